//! The protocol as CSV, the way that Excel reads it under Ukrainian settings: a byte-order mark,
//! semicolons and decimal commas.

use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::classroom::output::Staged;
use crate::classroom::protocol::{PENDING, yes_or_no};
use crate::classroom::results::{Award, Entry, Results, shown};
use crate::grading::Points;

pub fn write(results: &Results, file: &mut Staged) -> Result<()> {
    file.put("\u{FEFF}")?;
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer(file);
    let has_names = results.entries.iter().any(|entry| entry.joined_name().is_some());
    let rows = results.entries.iter().map(|entry| row(results, entry, has_names));
    (std::iter::once(header(results, has_names)).chain(rows))
        .try_for_each(|row| writer.write_record(row.into_iter().map(as_text)))
        .and_then(|()| Ok(writer.flush()?))
        .map_err(|error| Error::new(msg!("export-unwritable", detail = error.to_string())))
}

fn header(&Results { ref round, lang, .. }: &Results, has_names: bool) -> Vec<String> {
    let mut cells = vec![tr!(lang, "check-pupil")];
    cells.extend(has_names.then(|| tr!(lang, "final-participant")));
    for task in &round.tasks {
        let headings: Vec<_> = if round.is_play {
            vec![msg!("check-solved"), msg!("check-mistakes"), msg!("check-tampered")]
        } else {
            let criteria = task.criteria.iter().map(|criterion| criterion.title.clone());
            let sum = (round.tasks.len() > 1).then(|| msg!("check-total"));
            std::iter::once(msg!("no-macros-title")).chain(criteria).chain(sum).collect()
        };
        cells.extend(headings.iter().map(|heading| match round.tasks.len() {
            1 => heading.text(lang),
            _ => format!("{}: {}", task.title.text(lang), heading.text(lang)),
        }));
    }
    let sums = ["check-total", "check-pending", "check-rank", "check-mark"]
        .into_iter()
        .filter(|_| !round.is_play);
    cells.extend(
        sums.chain(["check-status", "check-comment", "check-notes"])
            .map(|id| tr!(lang, id, judge = round.judge())),
    );
    cells
}

fn row(&Results { ref round, lang, .. }: &Results, entry: &Entry, has_names: bool) -> Vec<String> {
    let number = |points| shown(points, Lang::Uk);
    let mut cells = vec![entry.label.clone()];
    cells.extend(has_names.then(|| entry.joined_name().unwrap_or_default().to_owned()));
    for (score, task) in entry.scores.iter().zip(&round.tasks) {
        if round.is_play {
            let progress = score.file.as_ref().and_then(|file| file.progress.as_ref());
            let described = progress.map(|progress| {
                [
                    yes_or_no(progress.is_solved, lang),
                    progress.mistakes.to_string(),
                    yes_or_no(progress.is_tampered, lang),
                ]
            });
            cells.extend(described.unwrap_or_default());
            continue;
        }
        cells.extend(score.awards(task).into_iter().enumerate().map(
            |(index, award)| match award {
                Award::NoWork => String::new(),
                Award::Pending => PENDING.to_owned(),
                Award::Given(points) if index == 0 => yes_or_no(points > Points::ZERO, lang),
                Award::Given(points) => number(points),
            },
        ));
        cells.extend((round.tasks.len() > 1).then(|| number(score.points(task))));
    }
    let standing = entry.standing;
    if !round.is_play {
        cells.extend([number(standing.points), number(standing.pending_points)]);
        cells.extend(
            [standing.rank, standing.mark.map(usize::from)]
                .map(|place| place.map(|place| place.to_string()).unwrap_or_default()),
        );
    }
    cells.push(entry.status().map(|status| status.text(lang)).unwrap_or_default());
    cells.extend([
        entry.final_corrections().comment.clone(),
        entry.all_notes(round, lang).join(" "),
    ]);
    cells
}

/// Excel would compute a cell that starts like a formula, quoted or not.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
