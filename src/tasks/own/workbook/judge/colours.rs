//! A conditional format marks the cells that the solution's marks, in a colour of the same family.

use std::collections::BTreeMap;

use super::evidence::{Replay, picture};
use super::{Attempt, State};
use crate::base::address::Place;
use crate::base::colour::{Family, Rgb};
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::ooxml::workbook::rules::{Condition, FormatRule};
use crate::ooxml::workbook::styles::Format;
use crate::player::sheet::{RuleEffect, SheetPlayer};
use crate::probing::{Fault, Outcome};
use crate::tasks::own::workbook::opened::spread;
use crate::tasks::own::workbook::plan::Check;
use crate::tasks::own::workbook::wording::subject;

/// Boundaries are tried in the first rows of a table. Of the later rows, some are enough.
const FIRST_CELLS: usize = 150;
const LATER_CELLS: usize = 100;

/// What a rule does that a person notices first.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Mark {
    /// As a fill or as the text's colour: a pupil may choose either.
    Colour(Family),
    Scale,
    Decoration,
    /// Bold, italics, a line, a border or a number format.
    Emphasis,
}

/// One cell in both workbooks.
struct Compared {
    places: [Place; 2],
    right: RuleEffect,
    seen: RuleEffect,
}

struct Judge<'a> {
    attempt: &'a Attempt<'a>,
    rules: &'a [FormatRule],
    /// The criterion's own, among them.
    judged: &'a [usize],
}

pub fn judge(attempt: &Attempt<'_>, check: &Check, judged: &[usize]) -> Outcome {
    let (solution, work) = (attempt.solution, attempt.work);
    let judge =
        Judge { attempt, rules: &solution.player.features(check.cells.sheet).rules, judged };
    let mut cells = check.cells.used(solution);
    let has_body = cells.iter().any(|place| !solution.is_heading(*place));
    cells.retain(|place| {
        !has_body || !solution.is_heading(*place) || check.cells.hull().height() == 1
    });
    cells.order();
    let pairs: Vec<_> = cells.iter().filter_map(|it| Some([*it, attempt.own(*it)?])).collect();
    if 2 * pairs.len() < cells.len() || pairs.is_empty() {
        return attempt.without_cells(check);
    }
    let rules_of = |own: Place| &work.player.features(own.sheet).rules;
    let is_covered = |[_, own]: &[Place; 2]| {
        rules_of(*own).iter().flat_map(|it| &it.ranges).any(|it| it.contains(own.cell))
    };
    if !pairs.iter().any(is_covered) {
        return judge.without_rule(check, &pairs);
    }
    let (first, later) = pairs.split_at(pairs.len().min(FIRST_CELLS));
    let sample = [first, &spread(later, LATER_CELLS)].concat();
    // A rule may suit results that the pupil keeps in another scale, so they are tried as they are.
    if !attempt.inexact.is_empty() && judge.first_fault(&attempt.states, &pairs, &sample)?.is_none()
    {
        return Ok(());
    }
    let fault = judge.first_fault(attempt.mended(), &pairs, &sample)?;
    fault.map_or(Ok(()), |(trial, places)| judge.fault(trial, places, &sample))
}

impl Judge<'_> {
    /// Cells that were coloured by hand look right until the data changes.
    fn without_rule(&self, check: &Check, pairs: &[[Place; 2]]) -> Outcome {
        let (attempt, own) = (self.attempt, pairs[0][1]);
        let compared = compare(&attempt.states[0], pairs)?;
        let painted = |own: Place| RuleEffect {
            format: attempt.work.player.style(own).format.clone(),
            ..RuleEffect::default()
        };
        let cases = compared.iter().flat_map(|cell| {
            self.judged.iter().map(move |rule| (cell, Mark::of(&self.rules[*rule])))
        });
        let cases: Vec<_> = cases
            .map(|(cell, mark)| (mark.is_in(&cell.right), mark.is_in(&painted(cell.places[1]))))
            .collect();
        if cases.contains(&(true, true)) && cases.iter().all(|(right, seen)| right == seen) {
            let reason = msg!("learn-painted", what = subject(attempt.solution, &check.cells));
            return attempt.unless_untold(attempt.fail_at(own, reason));
        }
        attempt.fail_at(own, msg!("learn-no-rule", what = subject(attempt.solution, &check.cells)))
    }

    fn first_fault(
        &self,
        states: &[State],
        all: &[[Place; 2]],
        sample: &[[Place; 2]],
    ) -> Result<Option<(usize, [Place; 2])>> {
        let mut faults = Vec::new();
        // The rules that the pupil's workbook has been seen to follow somewhere.
        let mut followed = vec![false; self.rules.len()];
        for (trial, state) in states.iter().enumerate() {
            for cell in compare(state, if trial == 0 { all } else { sample })? {
                cell.right
                    .rules
                    .iter()
                    .for_each(|it| followed[*it] |= cell.shows(&self.rules[*it]));
                faults.extend(self.complaint(&cell).map(|_| (trial, cell)));
            }
        }
        let blamed = faults.iter().find(|(_, cell)| self.is_to_blame(cell, &followed));
        Ok(blamed.map(|(trial, cell)| (*trial, cell.places)))
    }

    fn fault(&self, trial: usize, places: [Place; 2], sample: &[[Place; 2]]) -> Outcome {
        let attempt = self.attempt;
        let complaint = |state: &State| self.complaint(compare(state, &[places]).ok()?.first()?);
        let replay = Replay::shortest(attempt, trial, places, &attempt.inexact, &|it| {
            complaint(it).is_some()
        });
        let Some(seen) = complaint(&replay.state) else {
            return Err(Fault::review(msg!(
                "learn-unsteady",
                cell = attempt.work.address(places[1])
            )));
        };
        let seen_picture = picture(attempt, &replay.state.played, places[1]);
        let (mut expected, right) = (seen_picture.clone(), replay.state.solved.look(places[0])?);
        for tile in expected.rows.iter_mut().flatten().filter(|tile| tile.is_marked) {
            (tile.fill, tile.color, tile.bold) = (Some(right.fill), Some(right.color), right.bold);
        }
        let outcome = Err(replay.fault(attempt, places[1], seen).pictured(expected, seen_picture));
        if self.is_recoloured(sample)? { attempt.unless_untold(outcome) } else { outcome }
    }

    /// Whether a scale, or a set of colours for categories, is there in colours of the pupil's own.
    fn is_recoloured(&self, sample: &[[Place; 2]]) -> Result<bool> {
        let compared = compare(&self.attempt.mended()[0], sample)?;
        if self.judged.iter().all(|rule| Mark::of(&self.rules[*rule]) == Mark::Scale) {
            return Ok(compared.iter().all(|cell| cell.seen.is_scaled || !cell.right.is_scaled));
        }
        let mut colours = BTreeMap::new();
        let is_steady = compared.iter().all(|cell| {
            let seen = [cell.seen.format.fill, cell.seen.format.color].map(|it| it.map(|it| it.0));
            *colours.entry(cell.right.rules.first()).or_insert(seen) == seen
        });
        let distinct = colours.values().distinct();
        Ok(self.judged.len() > 2 && is_steady && distinct.len() == colours.len())
    }

    fn complaint(&self, cell: &Compared) -> Option<Message> {
        self.judged.iter().find_map(|index| {
            let rule = &self.rules[*index];
            let mark = Mark::of(rule);
            let id = match (mark.is_in(&cell.right), cell.right.rules.contains(index)) {
                (true, true) if !cell.shows(rule) => "learn-mark-missing",
                (false, _) if mark.is_in(&cell.seen) && !cell.has_right_fill() => {
                    "learn-mark-extra"
                }
                _ => return None,
            };
            Some(msg!(id, cell = self.attempt.work.address(cell.places[1]), mark = mark.name()))
        })
    }

    /// Where one rule's mark stands in place of another's, one of them is wrong and not both: the
    /// higher rule if the lower is followed elsewhere, and otherwise the one that is missing.
    fn is_to_blame(&self, cell: &Compared, followed: &[bool]) -> bool {
        let covers =
            |rule: &FormatRule| rule.ranges.iter().any(|it| it.contains(cell.places[0].cell));
        let missing = cell.right.rules.iter().copied().find(|fired| {
            Mark::of(&self.rules[*fired]).is_in(&cell.right) && !cell.shows(&self.rules[*fired])
        });
        let extra = self.rules.iter().position(|rule| {
            covers(rule) && Mark::of(rule).is_in(&cell.seen) && !Mark::of(rule).is_in(&cell.right)
        });
        missing.zip(extra).is_none_or(|(missing, extra)| {
            self.judged.contains(&if extra < missing && followed[missing] {
                extra
            } else {
                missing
            })
        })
    }
}

/// Cells that the solution itself cannot show are left out.
fn compare(state: &State, pairs: &[[Place; 2]]) -> Result<Vec<Compared>> {
    let effects =
        |player: &SheetPlayer, side: usize| player.rule_effects(pairs.iter().map(|it| it[side]));
    let both = effects(&state.solved, 0).into_iter().zip(effects(&state.played, 1)).zip(pairs);
    let readable = both.filter_map(|((right, seen), places)| Some((right.ok()?, seen, *places)));
    readable.map(|(right, seen, places)| Ok(Compared { places, right, seen: seen? })).collect()
}

impl Compared {
    fn shows(&self, rule: &FormatRule) -> bool {
        match (Mark::of(rule), &rule.condition) {
            // Between its ends, a scale's shades depend on settings that no statement gives.
            (Mark::Scale, Condition::ColourScale(stops)) => {
                let ends = [stops.first(), stops.last()].into_iter().flatten();
                let is_at_an_end =
                    ends.into_iter().any(|(_, colour)| Some(*colour) == self.right.format.fill);
                self.seen.is_scaled && (!is_at_an_end || self.has_right_fill())
            }
            // Which icon of its set, whatever the set.
            (Mark::Decoration, _) => {
                let kind = |it: &RuleEffect| {
                    it.decoration.as_deref()?.rsplit(' ').next().map(String::from)
                };
                kind(&self.seen) == kind(&self.right)
            }
            (mark, _) => mark.is_in(&self.seen),
        }
    }

    /// Perhaps with a text style of the pupil's own on it, as Excel's presets have.
    fn has_right_fill(&self) -> bool {
        let family = |effect: &RuleEffect| effect.format.fill.map(Rgb::family);
        family(&self.seen).is_some() && family(&self.seen) == family(&self.right)
    }
}

impl Mark {
    fn of(rule: &FormatRule) -> Self {
        let fill = rule.format.fill.map(Rgb::family).filter(|family| *family != Family::White);
        let font = rule.format.color.map(Rgb::family).filter(|family| *family != Family::Black);
        match rule.condition {
            Condition::ColourScale(_) => Self::Scale,
            Condition::Icons { .. } | Condition::Bar { .. } => Self::Decoration,
            _ => fill.or(font).map_or(Self::Emphasis, Self::Colour),
        }
    }

    fn is_in(self, effect: &RuleEffect) -> bool {
        let Format { fill, color, bold, italic, underline, strike, border, .. } = &effect.format;
        match self {
            Self::Colour(family) => [fill.filter(|_| !effect.is_scaled), *color]
                .into_iter()
                .flatten()
                .any(|it| it.family() == family),
            Self::Scale => effect.is_scaled,
            Self::Decoration => effect.decoration.is_some(),
            Self::Emphasis => {
                let has_border = border.is_some() && !effect.rules.is_empty();
                [*bold, *italic, *underline, *strike].contains(&Some(true))
                    || has_border
                    || effect.has_number_format
            }
        }
    }

    fn name(self) -> Message {
        match self {
            Self::Colour(family) => msg!("learn-mark-colour", colour = family.name()),
            Self::Scale => msg!("learn-mark-scale"),
            Self::Decoration => msg!("learn-mark-decoration"),
            Self::Emphasis => msg!("learn-mark-emphasis"),
        }
    }
}

pub fn mark_of(rule: &FormatRule) -> Message {
    Mark::of(rule).name()
}
