//! What one of our files holds, as its label tells `verify`. Where the mines are stays out of it.

use serde::{Deserialize, Serialize};

use super::NAME;
use super::board::Board;
use super::generator::{Level, MineLayout, Minefield};
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::finishing::Label;

/// The games to be written: for each level, equally many layouts.
#[derive(Debug, Clone)]
pub struct Games {
    pub levels: Vec<Vec<MineLayout>>,
    pub has_timer: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub levels: Vec<Minefield>,
    pub layouts: usize,
    pub has_timer: bool,
    pub has_start: bool,
    /// Whether every layout can be cleared without guessing.
    pub is_proved: bool,
    /// The first release's decks played on after a win.
    #[serde(default)]
    pub ends_at_win: bool,
}

impl Games {
    pub fn on(board: &Board, has_timer: bool) -> Self {
        Self { levels: vec![vec![MineLayout::given(board.clone())]], has_timer }
    }

    pub fn plan(&self) -> Plan {
        let mut layouts = self.levels.iter().flatten();
        let firsts = self.levels.iter().filter_map(|layouts| layouts.first());
        Plan {
            levels: firsts.map(|layout| Minefield::of(&layout.board)).collect(),
            layouts: self.levels.first().map_or(0, Vec::len),
            has_timer: self.has_timer,
            has_start: layouts.clone().all(|layout| layout.start.is_some()),
            is_proved: layouts.all(|layout| layout.is_proved),
            ends_at_win: true,
        }
    }
}

impl Plan {
    pub fn label(&self, edition: &str, lang: Lang) -> Label {
        Label::new(NAME, edition, lang).with_data(serde_json::to_string(self).unwrap_or_default())
    }

    pub fn read(label: &Label) -> Result<Self> {
        let is_sound = |plan: &Self| {
            (1..=Level::ALL.len()).contains(&plan.levels.len())
                && (1..=super::make::MAX_LAYOUTS).contains(&plan.layouts)
                && plan.levels.iter().all(|level| level.size.ensure_fits().is_ok())
        };
        serde_json::from_str(&label.data).ok().filter(is_sound).ok_or_else(|| {
            Error::new(msg!("label-data-damaged")).hint(msg!("label-data-damaged-hint"))
        })
    }
}

impl Minefield {
    /// "Easy", or the size where it is no level's.
    pub fn caption(self, lang: Lang) -> String {
        match self.level() {
            Some(level) => tr!(lang, format!("minesweeper-level-{level:?}").to_lowercase()),
            None => format!("{}×{}", self.size.width, self.size.height),
        }
    }

    /// "9×9, 10 mines"
    pub fn summary(self, lang: Lang) -> String {
        let (width, height) = (self.size.width, self.size.height);
        tr!(lang, "minesweeper-field", width = width, height = height, mines = self.mines)
    }
}
