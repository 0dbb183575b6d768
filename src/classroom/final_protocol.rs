//! The protocol that a jury prints, signs and publishes.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::results::{Entry, Results, shown};
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::i18n::{Lang, Message};
use crate::base::sorting::Sortable;
use crate::finishing::{Draft, Label};
use crate::grading::Points;
use crate::ooxml::paper::{Paper, Style};

pub const FILE: &str = "final-protocol.docx";

const DEGREES: [&str; 3] = ["I", "II", "III"];
const BLANK: &str = "______________________";
/// The lines for signatures where the task file names no jury.
const UNNAMED_JURY: usize = 3;

type Column<'a> = (Message, Box<dyn Fn(&Entry) -> Option<String> + 'a>);

pub fn write(results: &Results) -> Result<Vec<u8>> {
    let &Results { ref round, lang, .. } = results;
    let ranked = ranked(results);
    let is_draft = ranked.iter().any(|(entry, _)| entry.standing.is_provisional);
    let title = if is_draft { tr!(lang, "final-draft-title") } else { tr!(lang, "final-title") };
    let event = round.event().text(lang);
    let table = table(results, &ranked);
    let mut paper = Paper::new(lang, &title, &format!("{title}. {event}"));
    if table[0].len() > 6 {
        paper.turn_to_landscape();
    }
    paper.text(Style::Title, &title);
    paper.text(Style::Subtitle, &event);
    if is_draft {
        paper.text(Style::Lead, &tr!(lang, "final-draft-why"));
    }
    let or_blank = |text: Option<String>| text.unwrap_or_else(|| BLANK.to_owned());
    let classes: BTreeSet<_> = ranked.iter().filter_map(|it| it.0.person.class.as_deref()).gather();
    let classes = Some(Vec::from_iter(classes).join(", ")).filter(|classes| !classes.is_empty());
    let facts = msg!(
        "final-facts",
        date = or_blank(round.protocol.date.clone()),
        class = or_blank(round.protocol.class.clone().or(classes)),
        count = ranked.iter().filter(|(entry, _)| took_part(entry)).count(),
        most = shown(round.max_points(), lang),
    );
    paper.text(Style::Body, &facts.text(lang));
    paper.table(&table);
    paper.signatures(&signatures(&round.protocol.jury, lang));
    let game = round.tasks.first().map_or("", |task| &task.game);
    Draft { package: paper.finish()?, label: Label::new(game, "paper", lang) }.finish()
}

/// The participants in order of rank, each with the index of their diploma's degree.
pub fn ranked(results: &Results) -> Vec<(&Entry, Option<usize>)> {
    let mut entries: Vec<_> = results.entries.iter().collect();
    let place =
        |entry: &Entry| (entry.standing.rank.unwrap_or(usize::MAX), Reverse(entry.standing.points));
    entries.order_by_key(|entry| (place(entry), !took_part(entry)));
    let participants = entries.iter().filter(|entry| took_part(entry)).count();
    let (settings, most) = (&results.round.protocol, results.round.max_points());
    let mut ranked = Vec::new();
    // Those who share a rank share a diploma, so a quota never divides them.
    for tied in entries.chunk_by(|one, other| place(one) == place(other)) {
        let (points, so_far) = (tied[0].standing.points, ranked.len() + tied.len());
        let degree = settings.diploma(points, most, so_far, participants);
        ranked.extend(tied.iter().map(|&entry| (entry, degree.filter(|_| points > Points::ZERO))));
    }
    ranked
}

fn took_part(entry: &Entry) -> bool {
    !entry.has_no_work() || entry.standing.rank.is_some()
}

fn table(results: &Results, ranked: &[(&Entry, Option<usize>)]) -> Vec<Vec<String>> {
    let &Results { ref round, lang, .. } = results;
    let figure = move |points, is_open: bool| shown(points, lang) + if is_open { " ?" } else { "" };
    let name =
        |it: &Entry| if it.is_coded { it.person.name.clone() } else { Some(it.label.clone()) };
    let mut columns: Vec<Column> = vec![
        (msg!("final-code"), Box::new(|entry| entry.is_coded.then(|| entry.label.clone()))),
        (msg!("final-participant"), Box::new(name)),
        (msg!("final-school"), Box::new(|entry| entry.person.school.clone())),
        (msg!("final-class"), Box::new(|entry| entry.person.class.clone())),
        (msg!("final-teacher"), Box::new(|entry| entry.person.teacher.clone())),
    ];
    columns.retain(|(_, cell)| ranked.iter().any(|(entry, _)| cell(entry).is_some()));
    let rank = |entry: &Entry| Some(entry.standing.rank.map_or("–".into(), |it| it.to_string()));
    columns.insert(0, (msg!("check-rank"), Box::new(rank)));
    for (index, task) in round.tasks.iter().enumerate() {
        let cell = move |entry: &Entry| {
            let score = &entry.scores[index];
            let is_open = score.is_provisional(task);
            let is_known = is_open || score.is_marked(task);
            Some(if is_known { figure(score.points(task), is_open) } else { "–".into() })
        };
        columns.push((task.title.clone(), Box::new(cell)));
    }
    let total = move |entry: &Entry| {
        let standing = entry.standing;
        Some(if took_part(entry) {
            figure(standing.points, standing.is_provisional)
        } else {
            "–".into()
        })
    };
    columns.push((msg!("check-total"), Box::new(total)));
    // With no rule in the task file, the column is left for the jury's pen.
    let header = columns.iter().map(|(heading, _)| heading.text(lang));
    let mut rows = vec![header.chain([tr!(lang, "final-diploma")]).collect()];
    rows.extend(ranked.iter().map(|(entry, degree)| {
        let cells = columns.iter().map(|(_, cell)| cell(entry).unwrap_or_default());
        cells.chain([degree.map_or("", |degree| DEGREES[degree]).to_owned()]).collect()
    }));
    rows
}

/// The first of the jury is its chair.
fn signatures(jury: &[String], lang: Lang) -> Vec<[String; 2]> {
    let unnamed = vec![String::new(); UNNAMED_JURY];
    let names = if jury.is_empty() { &unnamed } else { jury };
    let roles = [tr!(lang, "final-chair"), tr!(lang, "final-members")];
    let roles = roles.into_iter().chain(std::iter::repeat(String::new()));
    roles.zip(names).map(|(role, name)| [role, name.clone()]).collect()
}
