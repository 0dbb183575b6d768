//! The paper that participants read.

use super::contents::{Names, Seat};
use super::wording::{self, add_blocks, max_points, number, points, texts};
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::finishing::Draft;
use crate::grading::RoundTask;
use crate::ooxml::paper::{Item, Paper, Style};

const GENERAL_RULES: [&str; 3] = ["pack-rule-behaviour", "pack-rule-partial", "pack-rule-reopen"];

pub fn write(seat: &Seat, names: &[Names]) -> Result<Draft> {
    let (round, lang) = (seat.round, seat.round.lang);
    let title = wording::title(round);
    let footer = match seat.variant {
        Some(variant) => tr!(lang, "pack-with-variant", name = &title, id = &variant.id),
        None => title.clone(),
    };
    let mut paper = Paper::new(lang, &title, &footer);
    let has_title_page = seat.tasks.len() > 1 && !round.is_play;
    if has_title_page {
        title_page(&mut paper, seat, names);
    } else {
        if round.title.is_some() || seat.tasks.len() > 1 {
            paper.text(Style::Title, &title);
        }
        add_pupil(&mut paper, seat);
        if round.protocol.date.is_some() || round.protocol.minutes.is_some() {
            add_time(&mut paper, seat);
        }
    }
    for (index, (task, names)) in seat.tasks.iter().zip(names).enumerate() {
        if has_title_page {
            paper.end_page();
        }
        paper.text(Style::Heading1, &wording::task_heading(round, index, task));
        if round.is_play {
            paper.text(Style::Body, &tr!(lang, "pack-play-open", file = &names.work));
        } else {
            add_task(&mut paper, task, names, lang)?;
        }
    }
    if round.is_play {
        paper.text(Style::Heading2, &tr!(lang, "pack-play-heading"));
        paper.bullets(&texts(lang, &["pack-play-editing", "pack-play-fair", "pack-play-submit"]));
    } else if !has_title_page {
        paper.bullets(&general_rules(seat));
    }
    wording::draft(round, paper)
}

fn title_page(paper: &mut Paper, seat: &Seat, names: &[Names]) {
    let lang = seat.round.lang;
    paper.text(Style::CoverTitle, &wording::title(seat.round));
    paper.text(Style::Subtitle, &tr!(lang, "pack-subtitle"));
    add_pupil(paper, seat);
    add_time(paper, seat);
    let header =
        ["pack-column-number", "pack-column-task", "pack-column-file", "pack-column-points"];
    let mut rows = vec![texts(lang, &header)];
    for (place, (task, names)) in (1..).zip(seat.tasks.iter().zip(names)) {
        let points = number(max_points([task]), lang);
        rows.push(vec![
            format!("{place}"),
            task.task.title().text(lang),
            names.work.clone(),
            points,
        ]);
    }
    let total = number(max_points(&seat.tasks), lang);
    rows.push(vec![String::new(), tr!(lang, "pack-total"), String::new(), total]);
    paper.table_with_total(&rows);
    paper.text(Style::Heading2, &tr!(lang, "pack-rules-heading"));
    paper.bullets(
        &[texts(lang, &["pack-rule-order", "pack-rule-unsigned"]), general_rules(seat)].concat(),
    );
    paper.end_title_page();
}

/// What the jury has not set is a line to fill in by hand.
fn add_time(paper: &mut Paper, seat: &Seat) {
    let (lang, blank) = (seat.round.lang, "_".repeat(16));
    let date = seat.round.protocol.date.clone().unwrap_or_else(|| blank.clone());
    let minutes = seat.round.protocol.minutes.map_or(blank, |minutes| minutes.to_string());
    paper.text(Style::Subtitle, &tr!(lang, "pack-date", date = date));
    paper.text(Style::Subtitle, &tr!(lang, "pack-time-allowed", minutes = minutes));
}

fn add_pupil(paper: &mut Paper, seat: &Seat) {
    if let Some(variant) = seat.variant {
        let line = msg!("pack-with-variant", name = &variant.pupil, id = &variant.id);
        paper.text(Style::Subtitle, &line.text(seat.round.lang));
    }
}

fn general_rules(seat: &Seat) -> Vec<String> {
    let mut rules = texts(seat.round.lang, &GENERAL_RULES);
    if seat.tasks.iter().all(|own| own.task.is_homework()) {
        rules[0] = tr!(seat.round.lang, "learn-rule-behaviour");
    }
    rules.extend(seat.variant.map(|_| tr!(seat.round.lang, "pack-rule-variant")));
    rules
}

fn add_task(paper: &mut Paper, own: &RoundTask, names: &Names, lang: Lang) -> Result<()> {
    let program = Message::new(format!("pack-program-{}", own.task.kind().extension()));
    let worth = points(max_points([own]), lang);
    paper.text(Style::Lead, &tr!(lang, "pack-task-summary", program = program, points = worth));
    if let Some(sample) = &names.sample {
        paper.text(Style::Body, &tr!(lang, "pack-sample", file = sample));
    }
    add_blocks(paper, &own.task.statement(lang)?, Style::Heading2);

    paper.text(Style::Heading2, &tr!(lang, "pack-requirements-heading"));
    let requirements = own.scheme.criteria.iter().map(|criterion| Item {
        lead: format!("{}.", criterion.title.text(lang).trim_end_matches('.')),
        text: criterion.requirement.text(lang),
        note: format!("({})", points(criterion.points, lang).text(lang)),
    });
    paper.closing_list(&requirements.collect::<Vec<_>>());

    paper.text(Style::Heading2, &tr!(lang, "pack-submit-heading"));
    let mut rules = vec![match names.work.strip_suffix('x').filter(|_| own.scheme.allows_macros) {
        Some(stem) => {
            tr!(lang, "pack-submit-macros", file = &names.work, other = format!("{stem}m"))
        }
        None => tr!(lang, "pack-submit", file = &names.work),
    }];
    if !names.data.is_empty() {
        rules.push(tr!(lang, "pack-data", count = names.data.len(), files = names.data.join(", ")));
    }
    rules.push(wording::macro_rule(own).text(lang));
    paper.bullets(&rules);
    Ok(())
}
