//! The football draw: sixteen teams go into pots and groups, and scores make the groups' tables.

mod criteria;
mod edition;
mod kit;
mod rules;
mod teams;
mod workbook;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{Format, Game, GameOption, Given, Made, Maker, OptionKind, Options, Order};
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::finishing::Label;
use crate::grading::{Criterion, Progress, Task, TaskData};
use crate::ooxml::{Kind, Package};
use crate::player::sheet::SheetPlayer;
use crate::probing::Findings;
use teams::Teams;

const NAME: &str = "football";

pub static GAME: Game = Game { name: NAME, makers: &[MAKER], options: &[TEAMS], set, load, verify };

const MAKER: Maker = Maker {
    name: NAME,
    formats: &[Format::Xlsx],
    showcase: &[Format::Xlsx],
    options: &[
        TEAMS,
        GameOption::new("draw", OptionKind::Choice(&["random", "numbered"])).by_default("random"),
    ],
    examples: &["ludoffice make football --teams teams.csv --draw numbered"],
    make,
};

const TEAMS: GameOption = GameOption::new("teams", OptionKind::File);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// By RAND, with a switch that fixes the draw; needs iterative calculation
    Random,
    /// From a typed number, so that anybody can repeat it
    Numbered,
}

impl Mode {
    /// The edition in the file's label.
    fn name(self) -> &'static str {
        match self {
            Mode::Random => "random",
            Mode::Numbered => "numbered",
        }
    }
}

fn make(options: &Options, Order { seed, lang, .. }: Order) -> Result<Made> {
    let is_numbered =
        options.text("draw").is_some_and(|mode| mode.eq_ignore_ascii_case(Mode::Numbered.name()));
    let mode = if is_numbered { Mode::Numbered } else { Mode::Random };
    Made::finishing(workbook::game(&choose(options, seed, lang)?, mode, seed, lang)?, Vec::new())
}

fn choose(options: &Options, seed: Seed, lang: Lang) -> Result<Teams> {
    options.files("teams").first().map_or_else(|| Ok(Teams::invented(seed, lang)), Teams::read)
}

fn set(given: &Given) -> Result<Arc<dyn Task>> {
    Ok(Arc::new(Football(choose(&given.options, given.seed, given.lang)?)))
}

fn load(data: &TaskData) -> Result<Arc<dyn Task>> {
    data.allow_only(&["teams"])?;
    // The criteria read the teams from the pupil's file, so a task that is only marked needs none.
    if !data.table.contains_key("teams") {
        return Ok(Arc::new(Football(Teams::invented(Seed(0), Lang::default()))));
    }
    Ok(Arc::new(Football(Teams::load(data)?)))
}

fn verify(package: &Package, label: &Label) -> Result<Findings> {
    let mode = if label.edition == Mode::Numbered.name() { Mode::Numbered } else { Mode::Random };
    super::verify::play_workbook(package, label, &|player| {
        let mut findings = criteria::judge_opened(package, player.clone())?;
        findings.extend(edition::judge(&player, mode, label.lang));
        Ok(findings)
    })
}

struct Football(Teams);

impl Task for Football {
    fn game(&self) -> &'static str {
        NAME
    }

    fn kind(&self) -> Kind {
        Kind::Workbook
    }

    fn allows_macros(&self) -> bool {
        true
    }

    fn criteria(&self) -> Vec<Criterion> {
        Criterion::of_game(NAME)
    }

    fn recognises(&self, work: &Package) -> bool {
        SheetPlayer::open(work).is_ok_and(|game| criteria::is_tournament(&game))
    }

    fn judge(&self, work: &Package) -> Result<Findings> {
        criteria::judge(work)
    }

    fn progress(&self, saved: &Package) -> Result<Option<Progress>> {
        edition::progress(&SheetPlayer::open(saved)?, &self.0).map(Some)
    }

    fn data(&self) -> toml::Table {
        toml::Table::from_iter([("teams".to_owned(), self.0.data())])
    }

    fn variant(&self, seed: Seed) -> Result<Arc<dyn Task>> {
        Ok(Arc::new(Self(self.0.rerated(seed))))
    }
}
