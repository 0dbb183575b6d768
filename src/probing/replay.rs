//! Replays the steps of each failure in a fresh player, for a test to confirm its reason.

use super::{Findings, Verdict};
use crate::base::address::{Cell, Place, split_sheet};
use crate::base::i18n::{Argument, Lang, Message};
use crate::player::script::Step;
use crate::player::sheet::{Look, SheetPlayer};
use crate::player::{Player, Response};

pub struct Replay<P> {
    /// The id of the reason's message, without the game's name.
    pub id: String,
    /// After all the steps, and before the last one that does something.
    pub player: P,
    pub before: P,
    /// Whether that last step was refused.
    pub is_refused: bool,
    arguments: Vec<(&'static str, Argument)>,
}

/// `shows` tells whether the replayed file is as the reason says.
#[track_caller]
pub fn assert_replays<P: Player>(
    fresh: &P,
    findings: &Findings,
    shows: impl Fn(&Replay<P>) -> bool,
) {
    let faults = findings.iter().filter_map(|(_, outcome)| outcome.as_ref().err());
    for fault in faults.filter(|fault| fault.verdict == Verdict::Fail) {
        let (id, arguments) = unwrapped(&fault.reason);
        let (player, before) = (fresh.fork(), fresh.fork());
        let mut replay = Replay { id, player, before, is_refused: false, arguments };
        // As a person would copy them from the report.
        for step in fault.steps.iter().map(|step| step.to_string().parse().unwrap()) {
            let before = replay.player.fork();
            let response = replay.player.perform(&step).unwrap();
            if !matches!(step, Step::Show(_)) {
                replay.before = before;
                replay.is_refused = matches!(response, Response::Entered(it) if !it.is_accepted());
            }
        }
        let steps: Vec<_> = fault.steps.iter().map(Step::to_string).collect();
        assert!(shows(&replay), "{steps:?} do not show: {}", fault.reason.text(Lang::En));
    }
}

/// A reason may stand as `fault` inside a message that says where it was found.
fn unwrapped(reason: &Message) -> (String, Vec<(&'static str, Argument)>) {
    let Message::Catalogued { id, arguments } = reason else { panic!("{reason:?}") };
    match arguments.iter().find(|(name, _)| *name == "fault") {
        Some((_, Argument::Text(inner))) => {
            let (id, own) = unwrapped(inner);
            (id, [own, arguments.clone()].concat())
        }
        _ => (id.split_once('-').unwrap().1.to_owned(), arguments.clone()),
    }
}

impl<P> Replay<P> {
    pub fn has(&self, name: &str) -> bool {
        self.arguments.iter().any(|(own, _)| *own == name)
    }

    /// An argument of the reason, in English.
    pub fn text(&self, name: &str) -> String {
        match &self.arguments.iter().find(|(own, _)| *own == name).expect(name).1 {
            Argument::Number(number) => number.to_string(),
            Argument::Text(text) => text.text(Lang::En),
        }
    }
}

impl Replay<SheetPlayer> {
    /// The cell that an argument names. With no sheet, it is on the first visible one.
    pub fn place(&self, name: &str) -> Place {
        let address = self.text(name);
        let (sheet, cell) = split_sheet(&address);
        let sheet = match sheet {
            Some(name) => self.player.workbook().sheet_named(&name),
            None => self.player.visible_sheets().next(),
        };
        Place::new(sheet.unwrap(), Cell::parse(cell).unwrap())
    }

    pub fn look(&self, name: &str) -> Look {
        self.player.look(self.place(name)).unwrap()
    }
}
