//! Pins what the criteria find. `UPDATE_EXPECT=1 cargo test` writes the snapshots anew.

use std::fmt::Write;

use super::Findings;
use crate::base::i18n::Lang;

/// Compares verdicts, reasons and steps with `tests/snapshots/NAME.txt`.
pub fn assert_pinned(name: &str, findings: &Findings) {
    let mut text = String::new();
    for (id, outcome) in findings {
        let Err(fault) = outcome else {
            writeln!(text, "{id}: Pass").unwrap();
            continue;
        };
        writeln!(text, "{id}: {:?}: {}", fault.verdict, fault.reason.text(Lang::En)).unwrap();
        fault.steps.iter().for_each(|step| writeln!(text, "    {step}").unwrap());
    }
    let path = format!("{}/tests/snapshots/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::create_dir_all(std::path::Path::new(&path).parent().unwrap()).unwrap();
    expect_test::expect_file![path].assert_eq(&text);
}
