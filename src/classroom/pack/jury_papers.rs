//! The papers that only the jury reads: the criteria, the walk-through and the keys.

use super::contents::solution_name;
use super::wording::{self, add_blocks, max_points, number, task_heading, texts};
use crate::base::error::Result;
use crate::grading::{Block, Handout, Round};
use crate::ooxml::paper::{Paper, Style};

/// A longer list of keys is cut into several files, which Word can still open quickly.
const KEYS_IN_A_FILE: usize = 100;

/// `keys` has each task's key for each variant, or once for everybody.
pub fn all(round: &Round, keys: &[Vec<Vec<Block>>]) -> Result<Vec<Handout>> {
    let mut papers = Vec::new();
    if !round.is_play {
        papers.push(("criteria".to_owned(), criteria(round)));
        papers.push(("walkthrough".to_owned(), walkthrough(round)?));
    }
    for (part, some) in keys.chunks(KEYS_IN_A_FILE).enumerate() {
        let name = match keys.len() {
            ..=KEYS_IN_A_FILE => "keys".to_owned(),
            _ => format!("keys-{}", part + 1),
        };
        papers.push((name, self::keys(round, part * KEYS_IN_A_FILE, some)));
    }
    let finished = papers.into_iter().map(|(name, paper)| {
        Ok(Handout { name: format!("{name}.docx"), bytes: wording::draft(round, paper)?.finish()? })
    });
    finished.collect()
}

fn begin(round: &Round, title_id: &str) -> Paper {
    let (title, event) = (tr!(round.lang, title_id), wording::title(round));
    let footer = tr!(round.lang, "pack-jury-only", event = event);
    let mut paper = Paper::new(round.lang, &title, &footer);
    paper.text(Style::Title, &title);
    paper.text(Style::Subtitle, &footer);
    paper
}

fn criteria(round: &Round) -> Paper {
    let lang = round.lang;
    let mut paper = begin(round, "pack-criteria-title");
    let header = [
        "pack-column-number",
        "pack-column-criterion",
        "pack-column-requirement",
        "pack-column-points",
    ];
    for (index, task) in round.tasks.iter().enumerate() {
        paper.text(Style::Heading1, &task_heading(round, index, task));
        let mut rows = vec![texts(lang, &header)];
        rows.extend((1..).zip(&task.scheme.criteria).map(|(place, criterion)| {
            vec![
                format!("{place}"),
                format!("{}\n({})", criterion.title.text(lang), criterion.id),
                criterion.requirement.text(lang),
                number(criterion.points, lang),
            ]
        }));
        let total = number(max_points([task]), lang);
        rows.push(vec![String::new(), tr!(lang, "pack-total"), String::new(), total]);
        paper.table_with_total(&rows);
        paper.text(Style::Body, &wording::macro_rule(task).text(lang));
    }

    paper.text(Style::Heading1, &tr!(lang, "pack-marking-heading"));
    paper.text(Style::Body, &tr!(lang, "pack-marking-command"));
    paper.text(Style::Code, &tr!(lang, "pack-marking-example"));
    paper.bullets(&texts(
        lang,
        &["pack-marking-whole", "pack-marking-review", "pack-marking-appeal"],
    ));
    paper.text(Style::Heading2, &tr!(lang, "pack-scale-heading"));
    let total = max_points(&round.tasks);
    paper.text(Style::Body, &tr!(lang, "pack-scale", points = wording::points(total, lang)));
    let mut rows = ["pack-scale-mark", "pack-scale-percent", "pack-scale-points"]
        .map(|id| vec![tr!(lang, id)]);
    for (mark, percent) in round.scale.thresholds() {
        let least = ((percent * 100.0).round() * (total.value() * 100.0).round() / 10_000.0).ceil();
        rows[0].push(mark.to_string());
        rows[1].push(number(percent, lang));
        rows[2].push(number(least / 100.0, lang));
    }
    paper.table(&rows);
    paper
}

fn walkthrough(round: &Round) -> Result<Paper> {
    let mut paper = begin(round, "pack-walkthrough-title");
    for (index, task) in round.tasks.iter().enumerate() {
        paper.text(Style::Heading1, &task_heading(round, index, task));
        paper.text(
            Style::Lead,
            &tr!(round.lang, "pack-walkthrough-file", file = solution_name(task)),
        );
        add_blocks(&mut paper, &task.task.walkthrough(round.lang)?, Style::Heading2);
    }
    Ok(paper)
}

/// `first` is the index of the first of these variants in the round.
fn keys(round: &Round, first: usize, keys: &[Vec<Vec<Block>>]) -> Paper {
    let lang = round.lang;
    let mut paper = begin(round, "pack-keys-title");
    for (index, of_tasks) in (first..).zip(keys) {
        let (task_style, inner_style) = match round.variants.get(index) {
            Some(variant) => {
                let heading =
                    tr!(lang, "pack-with-variant", name = &variant.pupil, id = &variant.id);
                paper.text(Style::Heading1, &heading);
                (Style::Heading2, Style::Heading3)
            }
            None => (Style::Heading1, Style::Heading2),
        };
        for (index, (task, key)) in round.tasks.iter().zip(of_tasks).enumerate() {
            if round.tasks.len() > 1 || round.variants.is_empty() {
                paper.text(task_style, &task_heading(round, index, task));
            }
            add_blocks(&mut paper, key, inner_style);
            if key.is_empty() {
                paper.text(Style::Body, &tr!(lang, "pack-no-key"));
            }
        }
    }
    paper
}
