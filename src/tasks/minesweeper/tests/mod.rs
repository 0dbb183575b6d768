mod designs;
mod editions;
mod pupil;

use crate::probing::Findings;

/// Each criterion that did not pass, with its verdict.
fn unpassed(findings: &Findings) -> Vec<String> {
    let faults = findings.iter().filter_map(|(id, outcome)| Some((id, outcome.as_ref().err()?)));
    faults.map(|(id, fault)| format!("{id} {:?}", fault.verdict)).collect()
}

/// The faults of many files, for one snapshot.
#[derive(Default)]
struct Faults(Findings);

impl Faults {
    /// Keeps the faults under the file's name, and returns them as [`unpassed`] does.
    fn note(&mut self, name: impl std::fmt::Debug, findings: &Findings) -> Vec<String> {
        let faults = findings.iter().filter(|(_, outcome)| outcome.is_err());
        self.0.extend(faults.map(|(id, outcome)| (format!("{name:?} {id}"), outcome.clone())));
        unpassed(findings)
    }

    fn assert_pinned(&self, name: &str) {
        crate::probing::snapshot::assert_pinned(&format!("minesweeper/{name}"), &self.0);
    }
}
