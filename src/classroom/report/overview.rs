//! What the report says of the whole class, and of each pupil in a line.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::details::{sentence, state};
use crate::base::sorting::Sortable;
use crate::classroom::results::{Award, Entry, Results, shown};
use crate::grading::Points;

pub fn class(results: &Results) -> Value {
    let &Results { ref round, lang, .. } = results;
    let entries = || results.entries.iter();
    let numbered = |test: &dyn Fn(&Entry) -> bool| -> Vec<Value> {
        let chosen = (1..).zip(entries()).filter(|(_, entry)| test(entry));
        chosen.map(|(number, entry): (usize, _)| json!([number, entry.caption()])).collect()
    };
    let mut totals: Vec<_> = entries()
        .filter(|entry| entry.standing.mark.is_some())
        .map(|entry| entry.standing.points)
        .collect();
    totals.order();
    let middle = totals
        .len()
        .checked_sub(1)
        .map(|last| (totals[last / 2].value() + totals[totals.len() / 2].value()) / 2.0);
    let headings: Vec<_> = match round.tasks.as_slice() {
        [task] if !round.is_play => (1..)
            .zip(&task.criteria)
            .map(|(number, criterion): (usize, _)| json!([number, criterion.title.text(lang)]))
            .collect(),
        tasks => tasks
            .iter()
            .map(|task| task.title.text(lang))
            .map(|title| json!([title, title]))
            .collect(),
    };
    json!({
        "handed_in": entries().filter(|entry| !entry.has_no_work()).count(),
        "pupils": results.entries.len(),
        "median": middle.and_then(|middle| Points::try_from(middle).ok()).map(|middle| shown(middle, lang)),
        "most": shown(round.max_points(), lang),
        "missing": numbered(&Entry::has_no_work),
        "unlisted": numbered(&|entry| !entry.is_listed),
        "provisional": numbered(&|entry| entry.standing.is_provisional),
        "noted": numbered(&|entry| entry.is_listed && !entry.all_notes(round, lang).is_empty()),
        "skipped": results.skipped.iter().map(|(path, why)| [path.clone(), why.text(lang)]).collect::<Vec<_>>(),
        "headings": headings,
        "charts": (0..round.tasks.len()).filter(|_| !round.is_play).map(|task| chart(results, task)).collect::<Vec<_>>(),
    })
}

/// A task's criteria from the hardest to the easiest, among the works of which anything was judged.
fn chart(&Results { ref round, lang, ref entries, .. }: &Results, index: usize) -> Value {
    let task = &round.tasks[index];
    let mut counts = vec![(0_usize, 0_usize); task.criteria.len()];
    let mut works = 0;
    for score in
        entries.iter().map(|entry| &entry.scores[index]).filter(|score| score.is_marked(task))
    {
        works += 1;
        let is_open = score.is_undecided(task);
        for ((award, criterion), (lost, pending)) in
            score.awards(task).into_iter().skip(1).zip(&task.criteria).zip(&mut counts)
        {
            *lost += usize::from(award.points().is_some_and(|points| points < criterion.points));
            *pending += usize::from(award == Award::Pending && is_open);
        }
    }
    let mut bars: Vec<_> = (1..).zip(&task.criteria).zip(counts).collect();
    bars.order_by_key(|&(_, counts)| Reverse(counts));
    let bars = bars.into_iter().map(|((number, criterion), (lost, pending)): ((usize, _), _)| {
        json!({"title": format!("{number}. {}", criterion.title.text(lang)), "lost": lost, "pending": pending})
    });
    json!({"title": task.title.text(lang), "works": works, "bars": bars.collect::<Vec<_>>()})
}

/// What a pupil may see of their own standing.
pub fn pupil(entry: &Entry, &Results { ref round, lang, .. }: &Results) -> Value {
    json!({
        "name": entry.caption(),
        "points": entry.standing.mark.map(|_| shown(entry.standing.points, lang)),
        "most": shown(round.max_points(), lang),
        "pending": Some(entry.standing.pending_points).filter(|&points| points > Points::ZERO).map(|points| shown(points, lang)),
        "mark": entry.standing.mark,
        "is_provisional": entry.standing.is_provisional,
        "status": entry.status().map(|status| status.text(lang)),
    })
}

/// As [`pupil`], with what only the teacher sees.
pub fn row(number: usize, entry: &Entry, results: &Results) -> Value {
    let &Results { ref round, lang, .. } = results;
    let mut row = pupil(entry, results);
    let files = entry.scores.iter().filter_map(|score| Some(&score.file.as_ref()?.path));
    let comments =
        entry.all_corrections().flat_map(|it| [&it.comment].into_iter().chain(it.notes.values()));
    row["number"] = json!(number);
    row["rank"] = json!(entry.standing.rank);
    row["cells"] = json!(cells(entry, results));
    row["files"] = json!(files.collect::<Vec<_>>());
    row["notes"] = json!(entry.all_notes(round, lang));
    row["comments"] = json!(comments.filter(|comment| !comment.is_empty()).collect::<Vec<_>>());
    row
}

/// The state and the text of each cell: one for each criterion, or in a round for each task.
fn cells(entry: &Entry, &Results { ref round, lang, .. }: &Results) -> Vec<(&'static str, String)> {
    let cell = |award: Award, most: Points| match award {
        Award::Given(points) => (state(award, most), shown(points, lang)),
        Award::Pending => ("review", "?".to_owned()),
        Award::NoWork => ("none", "–".to_owned()),
    };
    let scores = entry.scores.iter().zip(&round.tasks);
    let cells = scores.flat_map(|(score, task)| match &score.file {
        Some(file) if round.is_play => vec![match &file.progress {
            Some(progress) if progress.is_solved && !progress.is_tampered => {
                ("pass", sentence(&progress.summary, lang))
            }
            Some(progress) => (
                if progress.is_tampered { "fail" } else { "part" },
                sentence(&progress.summary, lang),
            ),
            None => cell(Award::Pending, Points::ZERO),
        }],
        _ if round.tasks.len() == 1 && !round.is_play => {
            let awards = score.awards(task).into_iter().skip(1).zip(&task.criteria);
            let is_open = score.is_undecided(task);
            let shown =
                |award| if award == Award::Pending && !is_open { Award::NoWork } else { award };
            awards.map(|(award, criterion)| cell(shown(award), criterion.points)).collect()
        }
        _ if score.is_undecided(task) => {
            vec![("review", format!("{} + ?", shown(score.points(task), lang)))]
        }
        _ if score.is_marked(task) => {
            vec![cell(Award::Given(score.points(task)), task.max_points())]
        }
        _ => vec![cell(Award::NoWork, Points::ZERO)],
    });
    cells.collect()
}
