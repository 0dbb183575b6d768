//! A conditional format marks the cells that the solution's marks, in a colour of the same family.

use super::{Attempt, Pair};
use crate::base::address::Place;
use crate::base::colour::{Family, Rgb};
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::ooxml::workbook::rules::{Condition, FormatRule};
use crate::player::sheet::SheetPlayer;
use crate::probing::{Fault, Outcome};
use crate::tasks::own::workbook::plan::Check;
use crate::tasks::own::workbook::trials::Trial;

/// What a rule does that a person notices first.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Effect {
    /// As a fill or as the text's colour: a pupil may choose either.
    Colour(Family),
    Scale,
    Decoration,
    /// Bold, italics, a line, a border or a number format.
    Emphasis,
}

/// How rules have changed one cell.
#[derive(Debug, Default, PartialEq)]
struct Change {
    fill: Option<Rgb>,
    font: Option<Rgb>,
    decoration: Option<String>,
    is_emphasised: bool,
}

pub fn judge(
    attempt: &Attempt<'_>,
    check: &Check,
    rule: usize,
    played: &[(&Trial, Pair)],
) -> Outcome {
    let rules = &attempt.lesson.solution.features(check.cells.sheet).rules;
    let judge = Judge { attempt, rules, rule };
    let first = check.cells.first();
    let own = attempt.own(first);
    if attempt.opened.features(own.sheet).rules.is_empty() && judge.fires_at_all(check, played)? {
        let reason = msg!("learn-no-rule", cells = check.cells.text(&attempt.lesson.solution));
        return Err(Fault::fail(reason).after(attempt.opened.steps_showing(own.sheet, own.cell)));
    }
    let mut faults = Vec::new();
    // The rules that the pupil's workbook has been seen to follow somewhere.
    let mut followed = vec![false; rules.len()];
    for (trial, pair) in played {
        let pair = attempt.mended(pair, check);
        for place in check.cells.places(&pair.solved) {
            let Some(sight) = judge.sight(&pair, place)? else { continue };
            sight.firing.iter().for_each(|fired| followed[*fired] |= sight.shows(&rules[*fired]));
            faults.extend(judge.complaint(&sight).map(|_| (*trial, place, sight)));
        }
    }
    match faults.iter().find(|(_, _, sight)| judge.is_to_blame(sight, &followed)) {
        Some(&(trial, place, _)) => attempt
            .fault(check, trial, place, |pair| judge.complaint(&judge.sight(pair, place).ok()??)),
        None => Ok(()),
    }
}

struct Judge<'a> {
    attempt: &'a Attempt<'a>,
    rules: &'a [FormatRule],
    rule: usize,
}

/// One cell in both workbooks.
struct Sight {
    place: Place,
    /// The solution's rules that hold there.
    firing: Vec<usize>,
    right: Change,
    seen: Change,
}

impl Judge<'_> {
    fn fires_at_all(&self, check: &Check, played: &[(&Trial, Pair)]) -> Result<bool> {
        let mut cells = played.iter().flat_map(|(_, pair)| {
            check.cells.places(&pair.solved).into_iter().map(move |place| (pair, place))
        });
        let effect = Effect::of(&self.rules[self.rule]);
        Ok(cells.any(|(pair, place)| {
            pair.solved.true_rules(place).is_ok_and(|firing| firing.contains(&self.rule))
                && Change::at(&pair.solved, place).is_ok_and(|change| change.has(effect))
        }))
    }

    /// `None` where the solution itself cannot be read.
    fn sight(&self, pair: &Pair, place: Place) -> Result<Option<Sight>> {
        let (Ok(firing), Ok(right)) =
            (pair.solved.true_rules(place), Change::at(&pair.solved, place))
        else {
            return Ok(None);
        };
        Ok(Some(Sight {
            place,
            firing,
            right,
            seen: Change::at(&pair.game, self.attempt.own(place))?,
        }))
    }

    fn complaint(&self, sight: &Sight) -> Option<Message> {
        let rule = &self.rules[self.rule];
        let (effect, cell) = (Effect::of(rule), self.attempt.address(sight.place));
        let id = match (sight.right.has(effect), sight.firing.contains(&self.rule)) {
            (true, true) if !sight.shows(rule) => "learn-mark-missing",
            (false, _) if sight.seen.has(effect) && !sight.seen.has_the_fill_of(&sight.right) => {
                "learn-mark-extra"
            }
            _ => return None,
        };
        Some(msg!(id, cell = cell, mark = effect.name()))
    }

    /// Where one rule's mark stands in place of another's, one of them is wrong and not both: the
    /// higher rule if the lower is followed elsewhere, and otherwise the one that is missing.
    fn is_to_blame(&self, sight: &Sight, followed: &[bool]) -> bool {
        let covers =
            |rule: &FormatRule| rule.ranges.iter().any(|range| range.contains(sight.place.cell));
        let missing = sight.firing.iter().copied().find(|fired| {
            sight.right.has(Effect::of(&self.rules[*fired])) && !sight.shows(&self.rules[*fired])
        });
        let extra = self.rules.iter().position(|rule| {
            covers(rule) && sight.seen.has(Effect::of(rule)) && !sight.right.has(Effect::of(rule))
        });
        match missing.zip(extra) {
            Some((missing, extra)) => {
                self.rule == if extra < missing && followed[missing] { extra } else { missing }
            }
            None => true,
        }
    }
}

impl Sight {
    fn shows(&self, rule: &FormatRule) -> bool {
        match Effect::of(rule) {
            Effect::Scale => self.seen.fill.map(Rgb::family) == self.right.fill.map(Rgb::family),
            // Which icon of its set, whatever the set.
            Effect::Decoration => {
                let kind = |change: &Change| {
                    change
                        .decoration
                        .as_deref()
                        .and_then(|name| name.rsplit(' ').next())
                        .map(String::from)
                };
                kind(&self.seen) == kind(&self.right)
            }
            effect => self.seen.has(effect),
        }
    }
}

impl Effect {
    fn of(rule: &FormatRule) -> Self {
        let fill = rule.format.fill.map(Rgb::family).filter(|family| *family != Family::White);
        let font = rule.format.color.map(Rgb::family).filter(|family| *family != Family::Black);
        match rule.condition {
            Condition::ColourScale(_) => Self::Scale,
            Condition::Icons { .. } | Condition::Bar { .. } => Self::Decoration,
            _ => fill.or(font).map_or(Self::Emphasis, Self::Colour),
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
    Effect::of(rule).name()
}

impl Change {
    fn at(player: &SheetPlayer, place: Place) -> Result<Self> {
        let (look, own) = (player.look(place)?, &player.style(player.anchor(place)).format);
        let by_rules = player
            .true_rules(place)?
            .into_iter()
            .map(|index| &player.features(place.sheet).rules[index].format);
        let (mut is_emphasised, mut is_recoloured) = (false, false);
        for format in by_rules {
            is_emphasised |= [format.bold, format.italic, format.underline, format.strike]
                .contains(&Some(true))
                || format.border.is_some()
                || format.number.is_some();
            is_recoloured |= format.color.is_some();
        }
        Ok(Self {
            fill: Some(look.fill).filter(|fill| !fill.looks_like(own.fill.unwrap_or(Rgb::WHITE))),
            font: Some(look.color).filter(|font| {
                is_recoloured
                    && !look.text.is_empty()
                    && !font.looks_like(own.color.unwrap_or(Rgb::BLACK))
            }),
            decoration: look.decoration,
            is_emphasised,
        })
    }

    fn has(&self, effect: Effect) -> bool {
        match effect {
            Effect::Colour(family) => {
                [self.fill, self.font].into_iter().flatten().any(|colour| colour.family() == family)
            }
            Effect::Scale => self.fill.is_some(),
            Effect::Decoration => self.decoration.is_some(),
            Effect::Emphasis => self.is_emphasised,
        }
    }

    /// The right fill with a text style of the pupil's own on it, as Excel's presets have.
    fn has_the_fill_of(&self, right: &Change) -> bool {
        self.fill.is_some()
            && self.fill.map(Rgb::family) == right.fill.map(Rgb::family)
            && self.decoration == right.decoration
    }
}
