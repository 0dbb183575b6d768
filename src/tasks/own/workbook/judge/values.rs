//! A block of formulas gives the solution's results.

use super::{Attempt, Pair};
use crate::base::address::Place;
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::formula::{Locale, Value};
use crate::player::sheet::plain_text;
use crate::probing::{Fault, Outcome};
use crate::tasks::own::workbook::plan::{Check, DEFAULT_TOLERANCE};
use crate::tasks::own::workbook::trials::Trial;

/// The noise of arithmetic done in another order.
const RELATIVE_NOISE: f64 = 1e-11;

struct Comparison<'a> {
    attempt: &'a Attempt<'a>,
    tolerance: f64,
    /// Where the solution does not round, a result rounded to what its cell shows is right too.
    allows_rounding: bool,
}

pub fn judge(attempt: &Attempt<'_>, check: &Check, played: &[(&Trial, Pair)]) -> Outcome {
    let (plan, solution, opened) =
        (&attempt.lesson.plan, &attempt.lesson.solution, &attempt.opened);
    let places = check.cells.places(solution);
    let fail = |place: Place, reason: Message| {
        Err(Fault::fail(reason).after(opened.steps_showing(attempt.own(place).sheet, place.cell)))
    };
    let formula = |place: Place| opened.book().formula(attempt.own(place));
    let is_blank = |place: &Place| {
        formula(*place).is_none()
            && opened.value(attempt.own(*place)).is_ok_and(|value| value.is_empty())
    };
    if places.iter().all(is_blank) {
        return fail(
            check.cells.first(),
            msg!("learn-empty", cell = attempt.address(check.cells.first())),
        );
    }

    let comparison = Comparison {
        attempt,
        tolerance: check.demands.tolerance.or(plan.demands.tolerance).unwrap_or(DEFAULT_TOLERANCE),
        allows_rounding: !check.solved_with(solution).iter().any(|name| name.contains("ROUND")),
    };
    for (trial, pair) in played {
        if matches!(comparison.first_difference(pair, &places), Ok(None)) {
            continue;
        }
        if let Some(place) = comparison.first_difference(&attempt.mended(pair, check), &places)? {
            return attempt
                .fault(check, trial, place, |pair| comparison.difference(pair, place).ok()?);
        }
    }

    let (required, forbidden) = (plan.required(check, solution), plan.forbidden(check));
    for &place in places.iter().filter(|place| solution.book().formula(**place).is_some()) {
        let cell = attempt.address(place);
        let Some(formula) = formula(place) else {
            if is_blank(&place) {
                continue;
            }
            return fail(place, msg!("learn-typed", cell = cell));
        };
        let used = opened.book().functions_used(formula);
        if let Some(name) = required.iter().find(|name| !used.contains(name)) {
            return fail(place, msg!("learn-function-missing", cell = cell, name = name));
        } else if let Some(name) = forbidden.iter().find(|name| used.contains(name)) {
            return fail(place, msg!("learn-function-forbidden", cell = cell, name = name));
        }
    }
    Ok(())
}

impl Comparison<'_> {
    fn first_difference(&self, pair: &Pair, places: &[Place]) -> Result<Option<Place>> {
        for &place in places {
            if self.difference(pair, place)?.is_some() {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// Where the solution itself gives an error, anything goes.
    fn difference(&self, pair: &Pair, place: Place) -> Result<Option<Message>> {
        let Some(right) = pair.solved.value(place).ok().filter(|right| right.checked().is_ok())
        else {
            return Ok(None);
        };
        let seen = pair.game.value(self.attempt.own(place))?;
        if is_close(&right, &seen, self.tolerance)
            || self.is_rounded_as_shown(pair, place, &right, &seen)
        {
            return Ok(None);
        }
        let is_typed =
            pair.game.book().formula(self.attempt.own(place)).is_none() && !seen.is_empty();
        let id = if is_typed { "learn-typed-value" } else { "learn-wrong-value" };
        Ok(Some(msg!(
            id,
            cell = self.attempt.address(place),
            right = plain_text(&right),
            seen = plain_text(&seen)
        )))
    }

    fn is_rounded_as_shown(&self, pair: &Pair, place: Place, right: &Value, seen: &Value) -> bool {
        let format = pair
            .solved
            .number_format(place)
            .filter(|_| self.allows_rounding && seen.as_number().is_some());
        format.is_some_and(|format| {
            let [right, seen] =
                [right, seen].map(|value| format.show(value, Locale::English, false).text);
            right == seen && right.contains('.') && !format.is_date()
        })
    }
}

/// Case and outer spaces do not matter in text, and an empty text is an empty cell.
pub fn is_close(right: &Value, seen: &Value, tolerance: f64) -> bool {
    let words = |value: &Value| {
        matches!(value, Value::Text(_) | Value::Empty)
            .then(|| plain_text(value).trim().to_lowercase())
    };
    match (right, seen) {
        (Value::Number(right), Value::Number(seen)) => {
            (right - seen).abs() <= tolerance + right.abs() * RELATIVE_NOISE
        }
        _ => right == seen || words(right).is_some_and(|right| Some(right) == words(seen)),
    }
}
