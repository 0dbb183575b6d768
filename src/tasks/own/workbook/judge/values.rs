//! A table of formulas gives the solution's results.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::compare::{Agreement, is_blank};
use super::finding::{Finder, Sought};
use super::pool::{Answer, Pool};
use super::{Attempt, State, causes, evidence, pivots};
use crate::base::address::Place;
use crate::base::i18n::Message;
use crate::formula::Value;
use crate::player::sheet::plain_text;
use crate::probing::{Fault, Outcome};
use crate::tasks::own::workbook::opened::{is_same, spread};
use crate::tasks::own::workbook::plan::CheckKind;
use crate::tasks::own::workbook::wording::subject;

/// A column of typed words this long was more likely split by a tool than typed in.
const MIN_SPLIT_ROWS: usize = 50;

enum Search {
    /// For a criterion that has no answer yet.
    New(fn(&Finder<'_>) -> Option<Answer>),
    Better(fn(&Finder<'_>, &Answer) -> Option<Answer>),
}

/// One outcome for each criterion of formulas. It also tells `attempt` where the results are.
pub fn judge_all(attempt: &mut Attempt<'_>) -> Vec<Outcome> {
    let checks = attempt.homework.plan.checks.iter().filter(|it| it.kind == CheckKind::Values);
    let all: Vec<_> = checks.map(|check| Sought::new(attempt, check)).collect();
    let mut pool = Pool::new(attempt);
    let mut answers: Vec<Option<Answer>> = vec![None; all.len()];
    // What is right where it is expected is claimed first, so that no other criterion takes it.
    let searches: [Search; 5] = [
        Search::New(|it| Some(it.at_home()).filter(|home| it.fits(home, Agreement::Equivalent))),
        Search::New(|finder| finder.right(Agreement::Equivalent)),
        Search::New(|finder| finder.right(Agreement::Unstated)),
        Search::Better(|finder, found| finder.better_twin(found)),
        Search::New(|finder| Some(finder.wrong())),
    ];
    for search in searches {
        for (sought, answer) in all.iter().zip(&mut answers) {
            let states = attempt.states_for(sought.check, &attempt.states);
            let finder = Finder { attempt, sought, states, pool: &pool };
            let found = match (&search, &answer) {
                (Search::New(search), None) => search(&finder),
                (Search::Better(search), Some(earlier)) => search(&finder, earlier),
                _ => None,
            };
            let Some(found) = found else { continue };
            answer.iter().for_each(|earlier| pool.give_back(earlier));
            pool.take(&found);
            let pairs = sought.cells.iter().zip(&found);
            attempt.results.extend(pairs.filter_map(|(place, own)| Some((*place, (*own)?))));
            *answer = Some(found);
        }
    }
    let mut answers: Vec<_> = answers.into_iter().map(Option::unwrap_or_default).collect();
    let mut agreements = Vec::new();
    for (sought, answer) in all.iter().zip(&answers) {
        let states = attempt.states_for(sought.check, &attempt.states);
        let finder = Finder { attempt, sought, states, pool: &pool };
        let each: Vec<_> =
            answer.iter().enumerate().map(|(it, own)| finder.agreement(it, *own)).collect();
        agreements.push(each.iter().copied().max().unwrap_or(Agreement::Exact));
        let inexact = sought.cells.iter().zip(each).filter(|(_, it)| *it != Agreement::Exact);
        attempt.inexact.extend(inexact.map(|(place, _)| *place));
    }
    let mut outcomes = Vec::new();
    for ((sought, answer), agreement) in all.iter().zip(&mut answers).zip(agreements) {
        outcomes.push(match agreement {
            Agreement::Exact | Agreement::Equivalent => is_calculated(attempt, sought, answer),
            _ => judge_mended(attempt, sought, answer, &mut pool),
        });
        let found = sought.cells.iter().zip(answer.iter());
        attempt.results.extend(found.filter_map(|(place, own)| Some((*place, (*own)?))));
    }
    outcomes
}

/// Tries again with the right results in place of the wrong ones that this criterion rests on.
fn judge_mended(
    attempt: &Attempt<'_>,
    sought: &Sought<'_>,
    answer: &mut Answer,
    pool: &mut Pool,
) -> Outcome {
    let (solution, work) = (attempt.solution, attempt.work);
    let others = || attempt.inexact.iter().copied().filter(|it| !sought.check.cells.contains(*it));
    let mut mended: Vec<Place> = Vec::new();
    if others().next().is_some()
        && (pool.free().next().is_some() || answer.iter().flatten().any(|it| work.has_formula(*it)))
    {
        let wanted = solution.sources(
            spread(&sought.cells, 8).into_iter().flat_map(|it| solution.precedents(it)).collect(),
        );
        let owns: Vec<_> = answer.iter().flatten().copied().collect();
        let read =
            work.sources(spread(&owns, 8).into_iter().flat_map(|it| work.precedents(it)).collect());
        let is_read = |place: &Place| {
            wanted.places.contains(place)
                || attempt.results.get(place).is_some_and(|it| read.places.contains(it))
        };
        let read: Vec<_> = others().filter(is_read).collect();
        let checks = attempt.homework.plan.checks.iter().filter(|it| it.kind == CheckKind::Values);
        let upstream: Vec<_> =
            checks.filter(|it| read.iter().any(|place| it.cells.contains(*place))).collect();
        mended =
            others().filter(|place| upstream.iter().any(|it| it.cells.contains(*place))).collect();
    }
    let states = attempt.states_for(sought.check, &attempt.states);
    let states: Vec<State> = states.iter().map(|state| attempt.mend(state, &mended)).collect();
    let finder = Finder { attempt, sought, states: &states, pool };
    let is_right = finder.fits(answer, Agreement::Equivalent);
    let elsewhere = || (!mended.is_empty()).then(|| finder.right(Agreement::Equivalent)).flatten();
    if let Some(found) = is_right.then(|| answer.clone()).or_else(elsewhere) {
        *answer = found;
        pool.take(answer);
        return is_calculated(attempt, sought, answer);
    }
    // Words where a number is expected are a label of the pupil's, not an answer.
    let wants_words = matches!(solution.value(sought.cells[0]), Value::Text(_));
    let is_filled = |own: &Place| {
        work.has_formula(*own)
            || (work.constant(*own).is_some() && (wants_words || work.words(*own).is_none()))
    };
    if !answer.iter().flatten().any(is_filled) {
        return Err(absence(&finder));
    }
    let worst_first = [Agreement::Wrong, Agreement::Unstated]
        .into_iter()
        .flat_map(|worst| (0..states.len()).map(move |it| (worst, it)));
    for (worst, trial) in worst_first {
        for (index, own) in answer.iter().enumerate() {
            let place = sought.cells[index];
            let Some(own) = *own else {
                if finder.is_telling(index) {
                    let what = subject(solution, &sought.check.cells);
                    return Err(Fault::fail(msg!("learn-part-missing", what = what))
                        .in_doubt(lost_input(&finder, place).as_ref()));
                }
                continue;
            };
            if finder.in_state(&states[trial], place, own) == worst {
                states[trial].played.value(own)?;
                let fault = evidence::of_wrong_value(&finder, trial, [place, own], &mended, answer);
                let outcome = Err(fault.in_doubt(doubt(&finder, answer, index).as_ref()));
                let is_untold =
                    worst == Agreement::Unstated || is_worded_otherwise(&finder, answer);
                return if is_untold { attempt.unless_untold(outcome) } else { outcome };
            }
        }
    }
    is_calculated(attempt, sought, answer)
}

/// Nothing in the work gives the answer, unless it is in a form that we cannot follow.
fn absence(finder: &Finder<'_>) -> Box<Fault> {
    let Finder { attempt, sought, pool, .. } = finder;
    let (solution, work) = (attempt.solution, attempt.work);
    let right = |place: &Place| finder.states[0].solved.value(*place).unwrap_or_default();
    let sample: Vec<_> =
        spread(&sought.cells, 6).iter().map(right).filter(|it| !is_blank(it)).collect();
    let what = subject(solution, &sought.check.cells);
    let is_free = |own: &Place| !work.has_formula(*own) && attempt.mapping.origin(*own).is_none();
    let typed = |right: &Value| {
        work.all_places().find(|own| is_same(right, &work.value(*own)) && is_free(own))
    };
    let is_telling = sample
        .iter()
        .any(|it| it.as_number().is_none_or(|number| number.abs() > 12.0 || number.fract() != 0.0));
    if let Some(own) = sample
        .iter()
        .map(typed)
        .collect::<Option<Vec<_>>>()
        .and_then(|it| it.first().copied())
        .filter(|_| is_telling)
    {
        let steps = work.player.steps_showing(own.sheet, own.cell);
        return Fault::fail(msg!("learn-typed", cell = work.address(own))).after(steps);
    }
    let is_in_pivot = is_telling && pivots::show(work, &sample);
    let unknown = pool.free().find_map(|own| work.player.value(own).err()).map(|it| it.message());
    let lost = pool.free().next().and_then(|_| lost_input(finder, sought.cells[0]));
    let doubt = unknown.or(is_in_pivot.then(|| msg!("learn-doubt-pivot"))).or(lost);
    Fault::fail(msg!("learn-no-result", what = what)).in_doubt(doubt.as_ref())
}

/// Data that the solution calculates from, and that the work does not seem to have.
fn lost_input(finder: &Finder<'_>, place: Place) -> Option<Message> {
    let Attempt { solution, mapping, inputs, .. } = finder.attempt;
    let sources = solution.sources(solution.precedents(place)).places.into_iter();
    let followed: FxHashSet<_> = inputs.iter().map(|it| it.place).collect();
    let numbers =
        sources.filter(|it| solution.constant(*it).is_some_and(|it| it.as_number().is_some()));
    let lost = numbers.filter(|it| !mapping.has_value(*it) && !followed.contains(it)).min()?;
    Some(msg!("learn-doubt-data", cell = solution.address(lost)))
}

/// Why a result that differs may be right all the same.
fn doubt(finder: &Finder<'_>, answer: &Answer, index: usize) -> Option<Message> {
    let (place, own) = (finder.sought.cells[index], answer[index]);
    let Attempt { work, has_read_statement, .. } = finder.attempt;
    let is_typed_text = |own: &Option<Place>| {
        own.is_some_and(|own| matches!(work.constant(own), Some(Value::Text(_))))
    };
    let is_right_as_saved = |(place, own): (&Place, &Option<Place>)| {
        own.is_some_and(|own| finder.in_state(&finder.states[0], *place, own) == Agreement::Exact)
    };
    let is_split = !has_read_statement
        && answer.len() >= MIN_SPLIT_ROWS
        && answer.iter().all(is_typed_text)
        && finder.sought.cells.iter().zip(answer).all(is_right_as_saved);
    let of_formula = || {
        let own = own.filter(|own| work.has_formula(*own))?;
        causes::doubt(finder.attempt, place, own).or_else(|| lost_input(finder, place))
    };
    is_split.then(|| msg!("learn-doubt-split")).or_else(of_formula)
}

/// Whether the pupil sorts the cases just as the solution does, under names of their own.
fn is_worded_otherwise(finder: &Finder<'_>, answer: &Answer) -> bool {
    const MAX_WORDS: usize = 8;
    let (mut words, mut has_numbers) = (BTreeMap::new(), false);
    for state in finder.states {
        for (place, own) in finder.sought.cells.iter().zip(answer).take(200) {
            let right = state.solved.value(*place).unwrap_or_default();
            let seen = own.and_then(|own| state.played.value(own).ok()).unwrap_or_default();
            let is_right = |own| finder.in_state(state, *place, own) <= Agreement::Equivalent;
            if right.as_number().is_some() && own.is_some_and(is_right) {
                has_numbers = true;
                continue;
            }
            let [wanted, shown] = [&right, &seen].map(|it| plain_text(it).to_lowercase());
            let is_word = right.as_number().is_none() && seen.checked().is_ok();
            if !is_word
                || *words.entry(wanted).or_insert(shown.clone()) != shown
                || words.len() > MAX_WORDS
            {
                return false;
            }
        }
    }
    let distinct: FxHashSet<_> = words.values().collect();
    let is_swapped = words
        .iter()
        .any(|(wanted, shown)| wanted != shown && !shown.is_empty() && words.contains_key(shown));
    let book = finder.attempt.solution.player.book();
    let written =
        book.formula(finder.sought.cells[0]).map(|it| book.constants(it)).unwrap_or_default();
    let is_category = |wanted: &String| {
        ["", "true", "false"].contains(&wanted.as_str())
            || written.iter().any(|it| plain_text(it).to_lowercase() == *wanted)
    };
    words.len() + usize::from(has_numbers) > 1
        && words.keys().all(is_category)
        && distinct.len() == words.len()
        && !is_swapped
}

/// The results are right. They must also come from formulas, and from those that the task allows.
fn is_calculated(attempt: &Attempt<'_>, sought: &Sought<'_>, answer: &Answer) -> Outcome {
    let (solution, work, plan) = (attempt.solution, attempt.work, &attempt.homework.plan);
    let (required, forbidden) =
        (plan.required(sought.check, solution), plan.forbidden(sought.check));
    let pairs = sought.cells.iter().zip(answer).filter_map(|(place, own)| Some((*place, (*own)?)));
    let pairs: Vec<_> =
        pairs.filter(|(_, own)| work.has_formula(*own) || !work.value(*own).is_empty()).collect();
    let is_typed = |(place, own): &&(Place, Place)| {
        !work.has_formula(*own)
            || (work.precedents(*own).is_empty() && !solution.precedents(*place).is_empty())
    };
    // The first cell of a column often is a plain 0, which no input changes.
    let sample = spread(&pairs, 200);
    let typed: Vec<_> = sample.iter().filter(is_typed).collect();
    let is_excused = typed.len() == 1
        && sample.len() > 2
        && attempt.states.len() > 1
        && plan.varies(sought.check);
    if let Some((_, own)) = typed.first().filter(|_| !is_excused) {
        return attempt.fail_at(*own, msg!("learn-typed", cell = work.address(*own)));
    } else if pairs.is_empty() {
        return Err(Fault::fail(msg!(
            "learn-no-result",
            what = subject(solution, &sought.check.cells)
        )));
    }
    for (_, own) in pairs
        .into_iter()
        .filter(|(_, own)| work.has_formula(*own) && required.len() + forbidden.len() > 0)
    {
        let (used, cell) = (work.functions(own), work.address(own));
        if let Some(name) = required.iter().find(|name| !used.contains(name)) {
            return attempt.fail_at(own, msg!("learn-function-missing", cell = cell, name = name));
        } else if let Some(name) = forbidden.iter().find(|name| used.contains(name)) {
            return attempt
                .fail_at(own, msg!("learn-function-forbidden", cell = cell, name = name));
        }
    }
    Ok(())
}
