use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

/// An empty folder in which the binary runs.
pub struct Desk(tempfile::TempDir);

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ludoffice"));
        command.args(arguments).current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.run_with_input(arguments, "")
    }

    /// The `steps` of `play --json`.
    pub fn play(&self, file: &str, script: &str) -> Vec<Value> {
        let played = self.run_with_input(&["play", file, "--json"], script).ok().json();
        played["steps"].as_array().unwrap().clone()
    }

    pub fn run_with_input(&self, arguments: &[&str], input: &str) -> Run {
        let mut command = self.command(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // A command that refuses its arguments never reads its input.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run {
            code: output.status.code().unwrap_or(-1),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.code, 0, "{}\n{}", self.out, self.err);
        self
    }

    /// The command must end with code 2 and an error that holds all these words.
    #[track_caller]
    pub fn refused(self, words: &[&str]) {
        assert_eq!(self.code, 2, "{}\n{}", self.out, self.err);
        assert!(words.iter().all(|word| self.err.contains(word)), "{words:?} in {}", self.err);
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// The full path of a file under `tests/fixtures/`.
pub fn fixture(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name).display().to_string()
}

/// Compares the JSON of `check` with a folder's `expected.tsv`, and lists the disagreements.
pub fn disagreements(checked: &Value, folder: &str) -> Vec<String> {
    let table = std::fs::read_to_string(Path::new(folder).join("expected.tsv")).unwrap();
    let mut rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let header = rows.next().unwrap();
    let mut found = Vec::new();
    for row in rows {
        let mut submissions = checked["submissions"].as_array().unwrap().iter();
        let work =
            submissions.find(|work| work["path"].as_str().unwrap().ends_with(row[0])).unwrap();
        for (id, wanted) in
            header.iter().zip(&row).filter(|(_, wanted)| matches!(**wanted, "pass" | "fail"))
        {
            let mark =
                work["criteria"].as_array().unwrap().iter().find(|mark| mark["id"] == *id).unwrap();
            if mark["verdict"] != *wanted {
                found.push(format!("{} {id}: wanted {wanted}, got {mark}", row[0]));
            }
        }
    }
    found
}

/// Compares the verdicts, reasons and steps in the JSON of `check` with a file of
/// `tests/snapshots/`. `UPDATE_EXPECT=1 cargo test` writes it anew.
pub fn assert_pinned(checked: &Value, snapshot: &str) {
    let mut lines = Vec::new();
    for work in checked["submissions"].as_array().unwrap() {
        let name = Path::new(work["path"].as_str().unwrap()).file_name().unwrap().display();
        for mark in work["criteria"].as_array().unwrap() {
            let text = |key: &str| mark[key].as_str().unwrap_or_default();
            let line = format!("{name} {} {} {}", text("id"), text("verdict"), text("reason"));
            lines.push(line.trim_end().to_owned());
            let steps = mark["steps"].as_array().into_iter().flatten();
            lines.extend(steps.map(|step| format!("    {}", step.as_str().unwrap())));
        }
    }
    let path = format!("{}/tests/snapshots/{snapshot}.txt", env!("CARGO_MANIFEST_DIR"));
    expect_test::expect_file![path].assert_eq(&(lines.join("\n") + "\n"));
}
