//! Types the same inputs into the solution and into a pupil's workbook, and compares the two.

mod colours;
mod validation;
mod values;

pub use colours::mark_of;

use super::Lesson;
use super::plan::{Check, CheckKind};
use super::survey::constant;
use super::trials::{Entries, Trial, entered};
use crate::base::address::{Cell, Place, Range};
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::formula::Value;
use crate::grading::{Picture, Tile};
use crate::ooxml::Package;
use crate::player::sheet::{SheetPlayer, plain_text};
use crate::probing::{Fault, Findings, Outcome, fewest};

/// One pupil's workbook. Places are the solution's, and `own` turns them into the pupil's.
struct Attempt<'a> {
    lesson: &'a Lesson,
    opened: SheetPlayer,
    /// For each of the solution's sheets.
    sheets: Vec<Option<usize>>,
}

/// The two workbooks on the same inputs.
struct Pair {
    solved: SheetPlayer,
    game: SheetPlayer,
}

/// Opens a workbook so that any cell can be typed in and chance stands still.
pub fn open(package: &Package) -> Result<SheetPlayer> {
    let mut player = SheetPlayer::open(package)?;
    if (0..player.workbook().sheets.len()).any(|sheet| player.features(sheet).is_protected) {
        player.unprotect();
    }
    player.hold_chance(true);
    Ok(player)
}

pub fn judge(lesson: &Lesson, work: &Package) -> Result<Findings> {
    let attempt = Attempt::new(lesson, open(work)?);
    let doubt = match work.macro_parts()?.is_empty() {
        true => (!attempt.keeps_the_layout()).then(|| msg!("learn-layout-moved")),
        false => Some(msg!("macros-not-run")),
    };
    let played: Vec<_> = lesson.trials().iter().map(|trial| (trial, attempt.pair(trial))).collect();
    let findings = lesson.plan.checks.iter().map(|check| {
        let outcome = match check.kind {
            _ if attempt.sheets[check.cells.sheet].is_none() => Err(Fault::review(msg!(
                "learn-sheet-missing",
                name = &lesson.solution.workbook().sheets[check.cells.sheet].name
            ))),
            CheckKind::Values => values::judge(&attempt, check, &played),
            CheckKind::Colours(rule) => colours::judge(&attempt, check, rule, &played),
            CheckKind::Validation => validation::judge(&attempt, check, &played[0].1),
        };
        (check.id.clone(), outcome.map_err(|fault| fault.in_doubt(doubt.as_ref())))
    });
    Ok(findings.collect())
}

pub fn keeps_the_layout(lesson: &Lesson, player: &SheetPlayer) -> bool {
    Attempt::new(lesson, player.clone()).keeps_the_layout()
}

impl<'a> Attempt<'a> {
    /// A sheet is found by its name, or else by its place among the tabs.
    fn new(lesson: &'a Lesson, opened: SheetPlayer) -> Self {
        let (ours, theirs) = (lesson.solution.workbook(), opened.workbook());
        let sheets = ours.sheets.iter().enumerate().map(|(index, sheet)| {
            let renamed =
                theirs.sheets.get(index).filter(|other| ours.sheet_named(&other.name).is_none());
            theirs.sheet_named(&sheet.name).or(renamed.map(|_| index))
        });
        Self { lesson, sheets: sheets.collect(), opened }
    }

    /// A sheet that the pupil lacks maps to their first; no criterion on it is judged.
    fn own(&self, place: Place) -> Place {
        Place::new(self.sheets[place.sheet].unwrap_or(0), place.cell)
    }

    fn address(&self, place: Place) -> String {
        self.opened.address(self.own(place).sheet, place.cell)
    }

    /// Whether most of the solution's headings stand where they did.
    fn keeps_the_layout(&self) -> bool {
        let solution = &self.lesson.solution;
        let inputs = &self.lesson.trials()[0].entries;
        let places = solution
            .visible_sheets()
            .flat_map(|sheet| solution.used_cells(sheet).map(move |cell| Place::new(sheet, cell)));
        let headings = places.filter(|place| !inputs.contains_key(place)).filter_map(|place| {
            let heading =
                constant(solution, place).filter(|value| matches!(value, Value::Text(_)))?;
            Some(self.opened.value(self.own(place)).is_ok_and(|value| value == heading))
        });
        let (kept, moved): (Vec<bool>, Vec<bool>) = headings.partition(|is_kept| *is_kept);
        kept.len() >= 2 * moved.len()
    }

    fn enter(
        &self,
        game: &SheetPlayer,
        entries: impl IntoIterator<Item = (Place, Value)>,
    ) -> SheetPlayer {
        let mut game = game.clone();
        let present = entries.into_iter().filter(|(place, _)| self.sheets[place.sheet].is_some());
        game.paste_values(present.map(|(place, value)| (self.own(place), value)));
        game
    }

    fn pair(&self, trial: &Trial) -> Pair {
        Pair { solved: trial.solved.clone(), game: self.enter(&self.opened, trial.entries.clone()) }
    }

    /// Pastes the right results over the pupil's wrong ones outside `check`, so that one mistake
    /// costs once. Taking the wrong ones as given would reward a whole sheet of pasted values.
    fn mended(&self, pair: &Pair, check: &Check) -> Pair {
        self.with_mends(pair, &self.mends(pair, check))
    }

    fn with_mends(&self, pair: &Pair, mends: &[(Place, Value)]) -> Pair {
        Pair { solved: pair.solved.clone(), game: self.enter(&pair.game, mends.to_vec()) }
    }

    fn mends(&self, pair: &Pair, check: &Check) -> Vec<(Place, Value)> {
        let others = self
            .lesson
            .plan
            .checks
            .iter()
            .filter(|other| other.kind == CheckKind::Values && other.id != check.id);
        let wrong = others.flat_map(|other| other.cells.places(&pair.solved)).filter_map(|place| {
            let right = pair.solved.value(place).ok()?;
            (!pair
                .game
                .value(self.own(place))
                .is_ok_and(|seen| values::is_close(&right, &seen, 0.0)))
            .then_some((place, right))
        });
        wrong.collect()
    }

    /// The failure at `place`, on as few changes to the pupil's own data as still show it.
    fn fault(
        &self,
        check: &Check,
        trial: &Trial,
        place: Place,
        differs: impl Fn(&Pair) -> Option<Message>,
    ) -> Outcome {
        const MAX_NAMED: usize = 8;
        let saved: Entries = trial
            .entries
            .keys()
            .map(|place| (*place, self.opened.value(self.own(*place)).unwrap_or_default()))
            .collect();
        let changed: Vec<_> = trial
            .entries
            .clone()
            .into_iter()
            .filter(|(place, value)| saved[place] != *value)
            .collect();
        let on_own_data = entered(&self.lesson.solution, &saved);
        let play = |entries: &[(Place, Value)]| Pair {
            solved: entered(&on_own_data, &entries.iter().cloned().collect()),
            game: self.enter(&self.opened, entries.to_vec()),
        };
        let shows = |entries: &[(Place, Value)]| differs(&self.mended(&play(entries), check));
        let entries = shortened(changed, |entries| shows(entries).is_some());
        let Some(seen) = shows(&entries) else {
            return Err(Fault::review(msg!("learn-unsteady", cell = self.address(place))));
        };
        let unmended = play(&entries);
        let mends = shortened(self.mends(&unmended, check), |mends| {
            differs(&self.with_mends(&unmended, mends)).as_ref() == Some(&seen)
        });
        let pair = self.with_mends(&unmended, &mends);
        let named = entries
            .iter()
            .take(MAX_NAMED)
            .map(|(place, value)| format!("{} = {}", self.address(*place), plain_text(value)));
        let named: Vec<_> =
            named.chain((entries.len() > MAX_NAMED).then(|| "…".to_owned())).collect();
        let reason = if entries.is_empty() {
            seen
        } else {
            msg!("learn-with-inputs", inputs = named.join(", "), seen = seen)
        };
        let own = self.own(place);
        let steps = pair.game.steps_showing(own.sheet, own.cell);
        Err(Fault::fail(reason)
            .after(steps)
            .pictured(picture(&pair.solved, place), picture(&pair.game, own)))
    }
}

/// Very many entries are left as they are, because each one costs a replay.
fn shortened(
    entries: Vec<(Place, Value)>,
    shows_fault: impl Fn(&[(Place, Value)]) -> bool,
) -> Vec<(Place, Value)> {
    const MAX_SHORTENED: usize = 400;
    let shortest = (entries.len() <= MAX_SHORTENED).then(|| fewest(entries.clone(), shows_fault));
    shortest.flatten().unwrap_or(entries)
}

/// The cell with a few rows and columns around it.
fn picture(player: &SheetPlayer, Place { sheet, cell }: Place) -> Picture {
    let first = Cell::new(cell.row.saturating_sub(3), cell.column.saturating_sub(4));
    let area = Range::between(first, cell.shifted(2, 0).unwrap_or(cell));
    Picture::new(area.height() as usize, area.width() as usize, |row, column| {
        let shown = first.plus(row as u32, column as u32);
        Tile {
            is_marked: shown == cell,
            ..player.look(Place::new(sheet, shown)).map(Tile::from).unwrap_or_default()
        }
    })
}
