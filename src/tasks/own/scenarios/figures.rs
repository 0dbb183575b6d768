//! What the statement shows of each scenario: states of the solution, or the entries that it refuses.

use super::play::{Move, Scenario};
use super::sides::{SOLUTION, Sides};
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::grading::Block;
use crate::ooxml::paper::Picture;
use crate::player::script::Step;

const MAX_FIGURES: usize = 2;
const MAX_ENTRIES: usize = 6;
/// More steps than these are summed up in a caption.
const MAX_STEPS_TOLD: usize = 4;

/// The story: a line is a paragraph, or an item of a list if it begins with a dash.
pub fn story(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        match (line.strip_prefix("- "), blocks.last_mut()) {
            (Some(item), Some(Block::Bullets(items))) => items.push(item.to_owned()),
            (Some(item), _) => blocks.push(Block::Bullets(vec![item.to_owned()])),
            (None, _) => blocks.push(Block::Paragraph(line.to_owned())),
        }
    }
    blocks
}

pub fn of(
    scenario: &Scenario,
    title: &str,
    solution: &dyn Sides,
    lang: Lang,
) -> Result<Option<Block>> {
    let (mut sides, mut steps) = (solution.fork(), Vec::new());
    let (mut figures, mut entries) = (Vec::<(Picture, String)>::new(), Vec::new());
    for next in scenario.plays.iter().take(1).flatten() {
        match next {
            Move::Act(step) => {
                let is_accepted = usize::from(sides.take(step, true)?.is_accepted);
                if matches!(step, Step::Type { .. } | Step::Paste { .. } | Step::Clear(_)) {
                    let answer = tr!(lang, "scenario-answer", accepted = is_accepted);
                    entries.push(vec![step.instruction().text(lang), answer]);
                }
                steps.push(step);
            }
            Move::Look(spots) => {
                let picture = sides.picture(SOLUTION, spots, None);
                let is_blank =
                    picture.rows.iter().flatten().all(|it| it.text.is_empty() && it.fill.is_none());
                // The state before anything is done shows no requirement at work.
                let is_early = steps.is_empty()
                    && scenario.plays[0].iter().any(|it| matches!(it, Move::Act(_)));
                if !is_blank && !is_early && figures.iter().all(|(known, _)| *known != picture) {
                    let caption = caption(title, &std::mem::take(&mut steps), figures.len());
                    figures.push((picture, caption.text(lang)));
                }
            }
        }
        if figures.len() == MAX_FIGURES {
            break;
        }
    }
    entries.truncate(MAX_ENTRIES);
    let heading = vec![title.to_owned(), tr!(lang, "scenario-answers")];
    Ok(match (figures.is_empty(), entries.is_empty()) {
        (false, _) => Some(Block::Figures(figures)),
        (true, false) => Some(Block::Table([vec![heading], entries].concat())),
        (true, true) => None,
    })
}

fn caption(title: &str, steps: &[&Step], number: usize) -> Message {
    let runs: Vec<_> = steps.chunk_by(|one, other| one == other).collect();
    let told = &runs[runs.len().saturating_sub(MAX_STEPS_TOLD)..];
    let skipped = (told.len() < runs.len()).then(|| msg!("scenario-figure-skipped"));
    let told_runs = told.iter().map(|run| match run.len() {
        1 => run[0].instruction(),
        count => msg!("scenario-figure-repeated", step = run[0].instruction(), count = count),
    });
    let steps = Message::joined(skipped.into_iter().chain(told_runs), ". ");
    match (told.is_empty(), number) {
        (true, _) => Message::verbatim(title),
        (false, 0) => msg!("scenario-figure", title = title, steps = steps),
        (false, _) => msg!("scenario-figure-next", steps = steps),
    }
}
