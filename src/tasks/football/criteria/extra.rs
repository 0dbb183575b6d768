//! `extra-match`
//!
//! A sign of it is whatever a sheet shows when teams are level, and never shows when points alone
//! decide. So a fixed heading is no sign, and neither is "no extra match is needed".

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::columns::Column;
use super::standings::{Case, Standings, some_tried};
use super::table::Table;
use super::trials::decider;
use super::words::EXTRA_MATCH;
use crate::base::address::Place;
use crate::base::gathering::Gather;
use crate::base::text::{fold, mentions};
use crate::formula::Value;
use crate::player::sheet::{Look, SheetPlayer};
use crate::probing::sheet::{shifted, shown, visible_places};
use crate::probing::{Fault, Outcome};

/// A cell as it shows, with the teams' names left out.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Sign {
    place: Place,
    text: String,
    colours: (u32, u32),
}

struct Signs<'a> {
    table: &'a Table<'a>,
    /// What is seen while points alone decide.
    usual: BTreeSet<Sign>,
}

/// A sheet that takes some ties for level has lost `tie-breaks` already, so a false alarm counts
/// only where `ties_are_broken`.
pub fn is_called_for(standings: &Standings, ties_are_broken: bool) -> Outcome {
    let table = standings.table;
    let sheet = table.survey.sheet_name(table.group.table_sheet);
    standings.by_either(|cases| {
        let of_kind = |is_wanted: fn(Option<usize>) -> bool| -> Vec<&Case> {
            cases.iter().filter(|(_, records)| is_wanted(decider(records))).collect()
        };
        let usual =
            of_kind(|it| it == Some(0)).into_iter().flat_map(|(trial, _)| sights(table, *trial));
        let (signs, level) = (Signs { table, usual: usual.gather() }, of_kind(|it| it.is_none()));
        let split = of_kind(|it| it > Some(0));
        some_tried(table, &level)?;

        let shown: Vec<_> = level.iter().map(|(trial, _)| signs.worded(*trial)).collect();
        if let Some((case, _)) = level.iter().zip(&shown).find(|(_, signs)| signs.is_empty()) {
            let game = &table.trials[case.0].game;
            let steps = game.steps_showing(
                table.group.table_sheet,
                table.lines.first().map(|it| table.area(*it)).unwrap_or_default(),
            );
            let names: Vec<_> = level_seats(case).map(|seat| table.name(seat)).collect();
            let is_hinted = shown.iter().all(Vec::is_empty) && signs.are_unworded(&level, &split);
            return Err(match is_hinted {
                true => Fault::review(msg!("football-extra-unworded", sheet = sheet)),
                false => table.survey.absent(msg!(
                    "football-extra-missing",
                    sheet = sheet,
                    teams = names.join(", ")
                )),
            }
            .after(steps));
        }
        signs.point_at_level_teams(&level, &shown)?;
        let known: FxHashSet<_> = shown.iter().flatten().map(|sign| &sign.text).collect();
        for (trial, _) in split.into_iter().filter(|_| ties_are_broken) {
            if let Some(sign) = signs.worded(*trial).iter().find(|sign| known.contains(&sign.text))
            {
                return Err(table.survey.wrong(
                    &table.trials[*trial].game,
                    sign.place,
                    msg!("football-extra-needless"),
                ));
            }
        }
        Ok(())
    })
}

fn level_seats((_, records): &Case) -> impl Iterator<Item = usize> {
    (0..4)
        .filter(|seat| records.iter().filter(|it| it.merit() == records[*seat].merit()).count() > 1)
}

fn sights(table: &Table, trial: usize) -> Vec<Sign> {
    let game = &table.trials[trial].game;
    let seen = visible_places(game, table.group.table_sheet).filter_map(|place| {
        let look = game.look(place).ok().filter(|it| it.is_legible() || it.decoration.is_some())?;
        let Look { text, fill, color, decoration, .. } = look;
        let is_error = matches!(game.value(place), Ok(Value::Error(_)));
        let words = table.survey.list.split(&text).1 + &decoration.unwrap_or_default();
        let text = words.split_whitespace().collect::<Vec<_>>().join(" ");
        (!is_error).then_some(Sign { place, text, colours: (fill.0, color.0) })
    });
    seen.collect()
}

impl Signs<'_> {
    /// What is new in its text, or else in its colours.
    fn novelties(&self, trial: usize) -> (Vec<Sign>, Vec<Sign>) {
        let usual_at = |place: Place| {
            let least = Sign { place, text: String::new(), colours: (0, 0) };
            self.usual.range(least..).take_while(move |it| it.place == place)
        };
        let (new_texts, mut others): (Vec<_>, Vec<_>) = sights(self.table, trial)
            .into_iter()
            .partition(|it| usual_at(it.place).all(|usual| usual.text != it.text));
        others.retain(|it| usual_at(it.place).all(|usual| usual.colours != it.colours));
        (new_texts, others)
    }

    /// The signs that speak of an extra match, or stand under or after words that do.
    fn worded(&self, trial: usize) -> Vec<Sign> {
        let game = &self.table.trials[trial].game;
        let (mut texts, mut colours) = self.novelties(trial);
        texts.retain(|sign| {
            mentions(&sign.text, EXTRA_MATCH) || self.is_captioned(game, sign.place)
        });
        colours.retain(|sign| mentions(&sign.text, EXTRA_MATCH));
        [texts, colours].concat()
    }

    fn is_captioned(&self, game: &SheetPlayer, place: Place) -> bool {
        let is_caption = |text: &str| text.chars().count() < 60 && mentions(text, EXTRA_MATCH);
        let is_typed = |place: &Place| game.book().formula(game.anchor(*place)).is_none();
        let nearest = |rows: i64, columns: i64, reach: i64| {
            let before = (1..=reach).filter_map(|it| shifted(place, -it * rows, -it * columns));
            before.filter(is_typed).map(|it| shown(game, it)).find(|text| !text.trim().is_empty())
        };
        [nearest(1, 0, 7), nearest(0, 1, 3)].iter().flatten().any(|text| is_caption(text))
    }

    /// Whether other words, a symbol or a colour mark every tie and nothing else. A shared place
    /// is not enough.
    fn are_unworded(&self, level: &[&Case], split: &[&Case]) -> bool {
        let marks = |(trial, _): &&Case| -> BTreeSet<_> {
            let (texts, colours) = self.novelties(*trial);
            let palette: FxHashSet<_> = self.usual.iter().map(|it| it.colours).collect();
            let new_colours = texts
                .iter()
                .chain(&colours)
                .map(|it| it.colours)
                .filter(|it| !palette.contains(it));
            let symbols = |sign: &Sign| {
                sign.text.replace(|it: char| it.is_ascii_digit() || " :+-–.,".contains(it), "")
            };
            let is_new = |sign: &&Sign| {
                !self.usual.iter().any(|it| it.place == sign.place && symbols(it) == symbols(sign))
            };
            let words = texts.iter().filter(is_new).map(symbols).filter(|it| {
                !fold(it).trim_matches(['i', 'v']).is_empty() || it.contains(['*', '!', '=', '?'])
            });
            words.chain(new_colours.map(|it| format!("{it:?}"))).gather()
        };
        let otherwise: BTreeSet<_> = split.iter().flat_map(marks).gather();
        level.iter().all(|case| !marks(case).is_subset(&otherwise))
    }

    /// A column that marks different rows in different ties must mark only the level teams.
    fn point_at_level_teams(&self, level: &[&Case], shown: &[Vec<Sign>]) -> Outcome {
        let table = self.table;
        let mut slips = Vec::new();
        let is_anothers = |column: &Column| {
            !column.is_attached
                && table.columns.iter().any(|it| it.is_attached && it.cells() == column.cells())
        };
        for column in table.columns.iter().filter(|it| it.half.is_none() && !is_anothers(it)) {
            let marked = level.iter().zip(shown).flat_map(|(case, signs)| {
                let cells = (0..4).filter_map(|seat| {
                    Some((*case, seat, table.place(case.0, column.line, column.aside, seat)?))
                });
                cells.filter(|(.., place)| signs.iter().any(|sign| sign.place == *place))
            });
            let marked: Vec<_> = marked.collect();
            if marked.iter().map(|(.., place)| place).distinct().len() == 4 {
                slips.push(
                    marked
                        .into_iter()
                        .find(|(case, seat, _)| level_seats(case).all(|it| it != *seat)),
                );
            }
        }
        // Two tables side by side share their rows, so the column need only suit one of them.
        match slips
            .into_iter()
            .collect::<Option<Vec<_>>>()
            .and_then(|slips| slips.into_iter().next())
        {
            Some((case, seat, place)) => {
                let reason = msg!("football-extra-astray", team = table.name(seat));
                Err(table.survey.wrong(&table.trials[case.0].game, place, reason))
            }
            None => Ok(()),
        }
    }
}
