//! A workbook as it opens, and how what is wrong in it becomes a verdict.

use super::list::TeamList;
use crate::base::address::{Place, Range};
use crate::base::i18n::{Argument, Message};
use crate::player::sheet::{SheetPlayer, TargetKind};
use crate::probing::Fault;
use crate::probing::sheet::{shown, visible_places};

#[derive(Clone)]
pub struct Survey {
    pub opened: SheetPlayer,
    pub list: TeamList,
    /// Whether the workbook calculates only on demand, as the player never does.
    pub is_manual: bool,
    /// A macro might do what no formula does.
    has_macros: bool,
    /// Why some visible cell cannot be calculated.
    unsupported: Option<Message>,
}

impl Survey {
    pub fn new(mut opened: SheetPlayer, list: TeamList, has_vba: bool, is_manual: bool) -> Self {
        let list = list.made_distinct(&mut opened);
        let mut targets = opened.visible_sheets().flat_map(|sheet| opened.targets(sheet));
        let has_macros = has_vba || targets.any(|target| target.kind == TargetKind::Foreign);
        let mut places = opened.visible_sheets().flat_map(|sheet| visible_places(&opened, sheet));
        let unsupported = places.find_map(|place| opened.value(place).err()).map(|it| it.message());
        drop((targets, places));
        Self { opened, list, is_manual, has_macros, unsupported }
    }

    /// Something is not there, unless it is what the player cannot run.
    pub fn absent(&self, reason: Message) -> Box<Fault> {
        match &self.unsupported {
            Some(doubt) => in_doubt(reason, doubt.clone()),
            None => self.unless_by_macro(reason),
        }
    }

    pub fn unless_by_macro(&self, reason: Message) -> Box<Fault> {
        if self.has_macros {
            in_doubt(reason, msg!("football-has-macros"))
        } else {
            Fault::fail(reason)
        }
    }

    /// A cell shows the wrong thing. The reason gets its address as `cell`, and its text as `seen`.
    pub fn wrong(&self, game: &SheetPlayer, place: Place, reason: Message) -> Box<Fault> {
        self.wrong_in(game, place, place.cell.into(), reason)
    }

    /// As [`Survey::wrong`], with steps that end in a look at the whole area.
    pub fn wrong_in(
        &self,
        game: &SheetPlayer,
        place: Place,
        area: Range,
        reason: Message,
    ) -> Box<Fault> {
        let seen: Argument = match shown(game, place) {
            text if text.trim().is_empty() => msg!("football-nothing").into(),
            text => msg!("football-quoted", text = text).into(),
        };
        let reason = reason.with("cell", game.address(place.sheet, place.cell)).with("seen", seen);
        let fault = match game.value(place) {
            Err(error) => error.into(),
            Ok(_) if game.book().formula(place).is_none() => self.unless_by_macro(reason),
            Ok(_) => Fault::fail(reason),
        };
        fault.after(game.steps_showing(place.sheet, area))
    }

    /// `sheets` are those of the groups that were found.
    pub fn groups_missing(&self, sheets: &[usize]) -> Box<Fault> {
        let names: Vec<_> = sheets.iter().map(|&sheet| self.sheet_name(sheet)).collect();
        self.absent(msg!("football-groups-missing", count = names.len(), sheets = names.join(", ")))
    }

    pub fn sheet_name(&self, sheet: usize) -> &str {
        &self.opened.workbook().sheets[sheet].name
    }
}

pub fn in_doubt(seen: Message, doubt: Message) -> Box<Fault> {
    Fault::review(msg!("football-in-doubt", seen = seen, doubt = doubt))
}
