mod faults;
mod forms;
mod layouts;
mod samples;
mod shop;
mod skills;

use std::sync::Arc;

use super::GAME;
use crate::base::chance::Seed;
use crate::base::i18n::Lang;
use crate::grading::{Attachments, Task, TaskData};
use crate::input::InputFile;
use crate::ooxml::Package;
use crate::player::Player;
use crate::player::sheet::SheetPlayer;
use crate::probing::{Findings, Outcome, Verdict};
use crate::tasks::own::{Learnt, Start, learn};

/// A task, and a pupil's workbook.
#[derive(Clone)]
struct Work {
    task: Arc<dyn Task>,
    package: Package,
}

fn read(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn file(bytes: Vec<u8>) -> InputFile {
    InputFile { name: "file.xlsx".into(), bytes, encoding: None }
}

fn learnt(solution: Vec<u8>, start: Start) -> Learnt {
    learn(file(solution), start, None, "task", Seed(1), Lang::Uk).unwrap()
}

fn fixture(case: &str, name: &str) -> Vec<u8> {
    read(&format!("tests/fixtures/own-tasks/{case}/{name}.xlsx"))
}

fn fault_case(case: &str) -> Work {
    let task = learnt(fixture(case, "teacher"), Start::Stripped).task.task;
    Work { task, package: Package::open(&fixture(case, "pupil")).unwrap() }
}

impl Work {
    fn outcome(&self, id: &str) -> Outcome {
        let findings = self.task.judge(&self.package).unwrap();
        findings.into_iter().find(|(judged, _)| judged == id).unwrap().1
    }

    /// The ids that do not pass, with `?` after those for review. Each one's steps must be playable.
    fn unpassed(&self) -> String {
        self.unpassed_in(self.task.judge(&self.package).unwrap())
    }

    fn unpassed_in(&self, findings: Findings) -> String {
        let faults = findings.into_iter().filter_map(|(id, outcome)| {
            let fault = outcome.err()?;
            assert!(Lang::ALL.iter().all(|lang| !fault.reason.text(*lang).is_empty()));
            assert!(fault.steps.len() <= 20);
            println!("{id}: {}", fault.reason.text(Lang::En));
            let mut player = SheetPlayer::open(&self.package).unwrap();
            for step in &fault.steps {
                player.perform(&step.to_string().parse().unwrap()).unwrap();
            }
            Some(format!("{id}{}", if fault.verdict == Verdict::Review { "?" } else { "" }))
        });
        faults.collect::<Vec<_>>().join(" ")
    }

    /// The same work under a task file that a teacher has added to.
    fn under(&self, additions: &str) -> Self {
        let mut table = self.task.data();
        table.extend(additions.parse::<toml::Table>().unwrap());
        let data =
            TaskData { attachments: Attachments::of(self.task.attachments()), ..table.into() };
        Self { task: (GAME.load)(&data).unwrap(), package: self.package.clone() }
    }
}
