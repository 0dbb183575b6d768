//! What the papers of a pack have in common.

use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::finishing::{Draft, Label};
use crate::grading::{Block, Points, Round, RoundTask};
use crate::ooxml::paper::{Paper, Style};

/// The event's name, or failing that what the round is.
pub fn title(round: &Round) -> String {
    round.title.clone().unwrap_or_else(|| match &round.tasks[..] {
        [only] => only.task.title().text(round.lang),
        _ if round.is_play => tr!(round.lang, "pack-play-title"),
        _ => tr!(round.lang, "pack-title"),
    })
}

/// `index` counts from zero. The only task of a round has no number.
pub fn task_heading(round: &Round, index: usize, task: &RoundTask) -> String {
    let title = task.task.title();
    match (round.tasks.len(), round.is_play) {
        (1, _) => title.text(round.lang),
        (_, true) => tr!(round.lang, "pack-game-heading", number = index + 1, title = title),
        (_, false) => tr!(round.lang, "pack-task-heading", number = index + 1, title = title),
    }
}

pub fn max_points<'a>(tasks: impl IntoIterator<Item = &'a RoundTask>) -> Points {
    tasks.into_iter().flat_map(|task| &task.scheme.criteria).map(|criterion| criterion.points).sum()
}

/// With the language's decimal sign.
pub fn number(number: impl ToString, lang: Lang) -> String {
    number.to_string().replace('.', &tr!(lang, "pack-decimal-sign"))
}

/// «2 бали»
pub fn points(points: Points, lang: Lang) -> Message {
    msg!("pack-points", count = points.value(), shown = number(points, lang))
}

pub fn macro_rule(task: &RoundTask) -> Message {
    match task.scheme.allows_macros {
        true => task.task.macro_rule().unwrap_or_else(|| msg!("pack-macros-allowed")),
        false => msg!("pack-macros-banned"),
    }
}

pub fn texts(lang: Lang, ids: &[&str]) -> Vec<String> {
    ids.iter().map(|id| tr!(lang, *id)).collect()
}

/// `heading` is the style of the blocks' own headings.
pub fn add_blocks(paper: &mut Paper, blocks: &[Block], heading: Style) {
    for block in blocks {
        match block {
            Block::Heading(text) => paper.text(heading, text),
            Block::Paragraph(text) => paper.text(Style::Body, text),
            Block::Bullets(items) => paper.bullets(items),
            Block::Code(text) => paper.text(Style::Code, text),
            Block::Table(rows) => paper.table(rows),
            Block::Figures(figures) => paper.figures(figures),
        }
    }
}

pub fn draft(round: &Round, paper: Paper) -> Result<Draft> {
    let game = match &round.tasks[..] {
        [only] => only.task.game(),
        _ => "round",
    };
    Ok(Draft { package: paper.finish()?, label: Label::new(game, "paper", round.lang) })
}
