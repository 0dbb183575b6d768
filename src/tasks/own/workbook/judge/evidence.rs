//! Shows a fault on the fewest changes to the pupil's own data, and in the pupil's own layout.

use std::cell::Cell as Counter;

use super::compare::{Agreement, is_blank};
use super::finding::Finder;
use super::inputs::Shared;
use super::pool::Answer;
use super::{Attempt, State, causes};
use crate::base::address::{Cell, Place, column_letters};
use crate::base::i18n::Message;
use crate::base::palette;
use crate::formula::Value;
use crate::formula::format::NumberFormat;
use crate::grading::{Picture, Tile};
use crate::player::sheet::SheetPlayer;
use crate::probing::{Fault, fewest};
use crate::tasks::own::workbook::opened::is_same;
use crate::tasks::own::workbook::plan::Domain;
use crate::tasks::own::workbook::trials::{entered, is_allowed};

const MAX_STEPS: usize = 20;
const MAX_NAMED: usize = 4;
const MAX_FORMULA_LETTERS: usize = 160;
/// Of one shortening, as replays times the inputs that could matter.
const MAX_WORK: usize = 150_000;

/// A fault's state, reached by as few entries as were found.
pub struct Replay {
    pub state: State,
    /// Into the pupil's cells.
    entries: Vec<(Place, Value)>,
    inputs: Vec<(Place, Value)>,
}

/// A value as its cell shows it.
pub fn shown(player: &SheetPlayer, place: Place) -> String {
    shown_as(player, place, &player.value(place).unwrap_or_default())
}

pub fn shown_as(player: &SheetPlayer, place: Place, value: &Value) -> String {
    let format = player.number_format(place).unwrap_or(NumberFormat::general());
    let shown = format.show(value, player.book().settings().locale, player.workbook().date1904);
    shown.text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Replay {
    /// `mended` are the results that were put right for the fault to show.
    pub fn shortest(
        attempt: &Attempt<'_>,
        trial: usize,
        [place, own]: [Place; 2],
        mended: &[Place],
        shows: &dyn Fn(&State) -> bool,
    ) -> Self {
        let (solution, work, first) = (attempt.solution, attempt.work, &attempt.states[0]);
        let wanted = solution.sources(vec![(place.sheet, place.cell.into())]).places;
        let read = work.sources(vec![(own.sheet, own.cell.into())]).places;
        let outlier = Counter::new(None::<f64>);
        let value = |index: usize| {
            let drawn =
                || attempt.homework.trials().values[trial - 1][attempt.inputs[index].index].clone();
            outlier.get().map_or_else(drawn, Value::from)
        };
        let play = |chosen: &[usize], mended: &[Place]| {
            let inputs = chosen.iter().map(|it| (attempt.inputs[*it].place, value(*it)));
            let owns = chosen.iter().flat_map(|it| attempt.inputs[*it].entries(&value(*it)));
            let state = State {
                solved: entered(&first.solved, inputs),
                played: entered(&first.played, owns),
            };
            attempt.mend(&state, mended)
        };
        let all: Vec<_> = (0..if trial == 0 { 0 } else { attempt.inputs.len() }).collect();
        let matters = |index: &usize| {
            let Shared { place, owns, .. } = &attempt.inputs[*index];
            wanted.contains(place) || owns.iter().any(|own| read.contains(own))
        };
        let near: Vec<_> = all.iter().copied().filter(matters).collect();
        let chosen = if shows(&play(&near, mended)) { near } else { all };
        let cost = 100 + (wanted.len() + read.len()) / 20;
        let replays = Counter::new(MAX_WORK / (chosen.len() + mended.len() + cost));
        let may_replay =
            || replays.replace(replays.get().saturating_sub(1)) > 0 && attempt.limit_met.is_none();
        let mut chosen =
            fewest(chosen.clone(), |it| may_replay() && shows(&play(it, mended))).unwrap_or(chosen);
        // A maximum that misses a cell shows sooner on one value that is greater than all.
        if chosen.len() > MAX_NAMED {
            let is_missed = |index: &usize| {
                let Shared { place, owns, .. } = &attempt.inputs[*index];
                wanted.contains(place) && !read.contains(&owns[0])
            };
            let missed = (0..attempt.inputs.len()).find(is_missed);
            let mut tries = missed.into_iter().flat_map(|index| {
                outliers(attempt, attempt.inputs[index].place)
                    .into_iter()
                    .map(move |it| (index, it))
            });
            let found = tries.find(|(index, number)| {
                outlier.set(Some(*number));
                shows(&play(&[*index], mended))
            });
            outlier.set(found.map(|it| it.1));
            chosen = found.map_or(chosen, |it| vec![it.0]);
        }

        let state = play(&chosen, mended);
        let unmended = play(&chosen, &[]);
        let is_alike = |other: &State| {
            shows(other) && other.played.value(own).ok() == state.played.value(own).ok()
        };
        let is_needed = |(own, right): &(Place, Value)| {
            (read.contains(own) || work.value(*own).is_empty())
                && !unmended.played.value(*own).is_ok_and(|it| is_same(&it, right))
        };
        let mends = if is_alike(&unmended) { Vec::new() } else { attempt.mends(&state, mended) };
        let mut mends: Vec<_> = mends.into_iter().filter(is_needed).collect();
        let with = |mends: &[(Place, Value)]| State {
            solved: state.solved.clone(),
            played: entered(&unmended.played, mends.to_vec()),
        };
        replays.set((MAX_WORK / (mends.len() + cost)).min(200));
        mends = fewest(mends.clone(), |it| may_replay() && is_alike(&with(it))).unwrap_or(mends);
        let entries = |index: &usize| attempt.inputs[*index].entries(&value(*index));
        let inputs: Vec<_> = chosen.iter().flat_map(|it| entries(it).take(1)).collect();
        let copies = chosen.iter().flat_map(|it| entries(it).skip(1));
        let repairs = attempt.repairs.iter().filter(|(own, _)| read.contains(own)).cloned();
        let entries = repairs.chain(inputs.clone()).chain(copies).chain(mends).collect();
        Self { state, entries, inputs }
    }

    /// A failure with its steps, and with a reason that names the inputs.
    pub fn fault(&self, attempt: &Attempt<'_>, own: Place, seen: Message) -> Box<Fault> {
        let mut player = attempt.work.player.clone();
        let named = self.inputs.iter().map(|(own, value)| {
            format!("{} = {}", attempt.work.address(*own), shown_as(&player, *own, value))
        });
        let named: Vec<_> = named.take(MAX_NAMED + 1).collect();
        let reason = match named.len() {
            0 => seen,
            1..=MAX_NAMED => msg!("learn-with-inputs", inputs = named.join("; "), seen = seen),
            _ => msg!("learn-with-other-data", seen = seen),
        };
        // One step may be `unprotect`, and the last is the look.
        if self.entries.len() + 2 > MAX_STEPS {
            return Fault::fail(reason);
        }
        player.paste_values(self.entries.clone());
        Fault::fail(reason).after(player.steps_showing(own.sheet, own.cell))
    }
}

/// The numbers just past either end of an input's range, where the cell lets them in.
fn outliers(attempt: &Attempt<'_>, place: Place) -> Vec<f64> {
    let mut inputs = attempt.homework.plan.inputs.iter();
    let input = inputs.find(|it| it.sheet == place.sheet && it.range.contains(place.cell));
    let Some(&Domain::Numbers { min, max, .. }) = input.map(|it| &it.domain) else {
        return Vec::new();
    };
    let ends = [max.floor() + 1.0, min.ceil() - 1.0].into_iter();
    ends.filter(|it| is_allowed(&attempt.solution.player, place, &Value::from(*it))).collect()
}

pub fn of_wrong_value(
    finder: &Finder<'_>,
    trial: usize,
    [place, own]: [Place; 2],
    mended: &[Place],
    answer: &Answer,
) -> Box<Fault> {
    let Finder { attempt, .. } = finder;
    let worst = finder.in_state(&finder.states[trial], place, own).max(Agreement::Unstated);
    let shows = |state: &State| finder.in_state(state, place, own) >= worst;
    let replay = Replay::shortest(attempt, trial, [place, own], mended, &shows);
    let (state, work) = (&replay.state, attempt.work);
    let (right, seen) = (
        state.solved.value(place).unwrap_or_default(),
        state.played.value(own).unwrap_or_default(),
    );
    let mut texts = [shown(&state.solved, place), shown(&state.played, own)];
    let (format, own_format) = (state.solved.number_format(place), state.played.number_format(own));
    let scale = |format: Option<&NumberFormat>| {
        format.map(|it| (it.is_date(), it.is_percent())).unwrap_or_default()
    };
    if scale(format) == scale(own_format) && own_format.is_some() {
        texts[0] = shown_as(&state.played, own, &right);
    } else if own_format.is_none() && format.is_some_and(NumberFormat::is_date) {
        // A date is shown as a date, though the pupil has not formatted the cell as one.
        texts[1] = shown_as(&state.solved, place, &seen);
    }
    if texts[0] == texts[1] {
        let locale = state.solved.book().settings().locale;
        texts = [&right, &seen].map(|it| NumberFormat::general().show(it, locale, false).text);
    }
    let quoted = |value: &Value, text: &String| match value {
        _ if is_blank(value) => msg!("learn-nothing-shown"),
        Value::Text(_) => msg!("learn-quoted", text = text),
        _ => Message::verbatim(text),
    };
    let mut reason = msg!(
        "learn-wrong-value",
        cell = work.address(own),
        right = quoted(&right, &texts[0]),
        seen = quoted(&seen, &texts[1])
    );
    let book = work.player.book();
    if let Some(formula) = book.formula(own) {
        let text = formula.text_at(book, own).replace("_xlfn.", "").replace("_xlws.", "");
        let text: String = text
            .chars()
            .take(MAX_FORMULA_LETTERS)
            .chain(text.chars().nth(MAX_FORMULA_LETTERS).map(|_| '…'))
            .collect();
        reason = match causes::of(attempt, state, [place, own], answer, &replay.inputs) {
            Some(cause) => {
                msg!("learn-formula-cause", seen = reason, formula = text, cause = cause)
            }
            None => msg!("learn-formula", seen = reason, formula = text),
        };
    } else if !seen.is_empty() {
        reason = msg!("learn-cause-typed", seen = reason);
    }
    let picture = picture(attempt, &state.played, own);
    let mut expected = picture.clone();
    let marked = expected.rows.iter_mut().flatten().filter(|tile| tile.is_marked);
    marked.for_each(|tile| tile.text.clone_from(&texts[0]));
    replay.fault(attempt, own, reason).pictured(expected, picture)
}

/// The cell with a few before it, their headings and labels, and the letters and numbers of all.
pub fn picture(attempt: &Attempt<'_>, player: &SheetPlayer, own: Place) -> Picture {
    let Cell { row, column } = own.cell;
    let lines = |words: Option<u32>, near: std::ops::RangeInclusive<u32>| -> Vec<u32> {
        words.filter(|line| !near.contains(line)).into_iter().chain(near).collect()
    };
    let rows =
        lines(attempt.work.heading(own).map(|it| it.0.cell.row), row.saturating_sub(2)..=row + 1);
    let columns = lines(
        attempt.work.label(own).map(|it| it.0.cell.column),
        column.saturating_sub(3)..=column,
    );
    let edge = |text: String| Tile { text, fill: Some(palette::GREY), ..Tile::default() };
    let cells = rows.iter().flat_map(|row| columns.iter().map(|column| Cell::new(*row, *column)));
    let looks: Vec<_> = player.looks(own.sheet, cells).collect();
    Picture::new(rows.len() + 1, columns.len() + 1, |down, across| match (down, across) {
        (0, 0) => edge(String::new()),
        (0, _) => edge(column_letters(columns[across - 1])),
        (_, 0) => edge((rows[down - 1] + 1).to_string()),
        _ => {
            let look = looks[(down - 1) * columns.len() + across - 1].clone();
            let tile = look.map(Tile::from).unwrap_or_default();
            let is_marked = Cell::new(rows[down - 1], columns[across - 1]) == own.cell;
            Tile { is_marked, text: tile.text.trim().chars().take(24).collect(), ..tile }
        }
    })
}
