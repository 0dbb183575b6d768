//! What a pack holds for a teacher's own task.

use super::plan::{Check, CheckKind};
use super::trials::entered;
use super::{Learned, Lesson, NAME, SOLUTION_FILE, judge, starter, survey};
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::finishing::{Draft, Label};
use crate::grading::{Block, Criterion, Handout, Kit, Points};
use crate::ooxml::Package;

/// Of each criterion, in a pupil's key.
const MAX_KEY_VALUES: usize = 12;

pub fn criterion(lesson: &Lesson, check: &Check) -> Criterion {
    let (title, cells) = (check.title.as_str(), check.cells.text(&lesson.solution));
    let (title, asked) = match check.kind {
        CheckKind::Values => (Message::verbatim(title), msg!("learn-asks-values", cells = cells)),
        CheckKind::Colours(rule) => {
            let mark = judge::mark_of(&lesson.solution.features(check.cells.sheet).rules[rule]);
            (
                msg!("learn-title-colours", title = title, mark = mark.clone()),
                msg!("learn-asks-colours", cells = cells, mark = mark),
            )
        }
        CheckKind::Validation => (
            msg!("learn-title-validation", title = title),
            msg!("learn-asks-validation", cells = cells),
        ),
    };
    let mut requirement = check.requirement.as_ref().map_or(asked, Message::verbatim);
    let limits = [
        ("learn-asks-functions", lesson.plan.required(check, &lesson.solution)),
        ("learn-asks-no-functions", lesson.plan.forbidden(check)),
    ];
    for (id, names) in
        limits.into_iter().filter(|(_, names)| !names.is_empty() && check.kind == CheckKind::Values)
    {
        requirement = msg!(id, requirement = requirement, names = names.join(", "));
    }
    let is_filled = check.kind == CheckKind::Values
        && check.cells.ranges.iter().any(|range| range.cell_count() > 1);
    Criterion {
        id: check.id.clone(),
        title,
        requirement,
        points: Points::whole(if is_filled { 2 } else { 1 }),
    }
}

impl Lesson {
    /// Charts, pivot tables, and the visible formulas and rules that no criterion covers.
    pub(super) fn left_to_a_person(&self) -> Vec<Message> {
        let (solution, checks) = (&self.solution, &self.plan.checks);
        let counted =
            [("learn-left-charts", "/charts/chart"), ("learn-left-pivots", "/pivotTables/")]
                .map(|(id, folder)| (id, starter::parts_in(&self.package, folder).len()));
        let mut notes: Vec<_> = counted
            .into_iter()
            .filter(|(_, count)| *count > 0)
            .map(|(id, count)| msg!(id, count = count))
            .collect();
        for block in
            survey::blocks(solution).iter().filter(|block| !solution.is_hidden(block.first()))
        {
            if !checks.iter().any(|check| {
                check.kind == CheckKind::Values && check.cells.first() == block.first()
            }) {
                let cause = solution
                    .value(block.first())
                    .err()
                    .map_or_else(|| msg!("learn-left-untestable"), |error| error.message());
                notes.push(msg!(
                    "learn-left-formulas",
                    cells = solution.address(block.sheet, block.range),
                    cause = cause
                ));
            }
        }
        for sheet in solution.visible_sheets() {
            let is_checked = |index: usize| {
                checks.iter().any(|check| {
                    check.cells.sheet == sheet && check.kind == CheckKind::Colours(index)
                })
            };
            let unchecked = solution
                .features(sheet)
                .rules
                .iter()
                .enumerate()
                .filter(|(index, _)| !is_checked(*index));
            notes.extend(unchecked.map(|(_, rule)| {
                msg!("learn-left-rule", cell = solution.address(sheet, rule.origin))
            }));
        }
        notes
    }
}

impl Learned {
    fn with_own_data(&self, mut package: Package, edition: &str, lang: Lang) -> Result<Draft> {
        starter::retype(&mut package, &self.lesson.solution, &self.own_data)?;
        Ok(Draft { package, label: Label::new(NAME, edition, lang) })
    }

    fn formula_checks(&self) -> impl Iterator<Item = &Check> {
        self.lesson.plan.checks.iter().filter(|check| check.kind == CheckKind::Values)
    }
}

impl Kit for Learned {
    fn statement(&self, lang: Lang) -> Result<Vec<Block>> {
        Ok(vec![
            Block::Paragraph(tr!(lang, "learn-statement")),
            Block::Paragraph(tr!(lang, "learn-statement-marking")),
        ])
    }

    fn starter(&self, lang: Lang) -> Result<Draft> {
        let Lesson { package, solution, plan, .. } = &*self.lesson;
        self.with_own_data(starter::strip(package, solution, plan)?, "starter", lang)
    }

    fn solution(&self, lang: Lang) -> Result<Draft> {
        self.with_own_data(self.lesson.package.clone(), "solution", lang)
    }

    fn attachments(&self) -> Vec<Handout> {
        vec![Handout { name: SOLUTION_FILE.to_owned(), bytes: self.lesson.bytes.clone() }]
    }

    fn walkthrough(&self, lang: Lang) -> Result<Vec<Block>> {
        let solution = &self.lesson.solution;
        let mut blocks = vec![Block::Paragraph(tr!(lang, "learn-walk-formulas"))];
        for check in self.formula_checks() {
            let text = solution
                .book()
                .formula(check.cells.first())
                .map(|formula| formula.text_at(solution.book(), check.cells.first()));
            blocks.extend(text.map(|text| {
                Block::Code(format!("{} ({}): ={text}", check.cells.text(solution), check.title))
            }));
        }
        let notes: Vec<_> =
            self.lesson.left_to_a_person().iter().map(|note| note.text(lang)).collect();
        if !notes.is_empty() {
            blocks.extend([Block::Paragraph(tr!(lang, "learn-walk-left")), Block::Bullets(notes)]);
        }
        Ok(blocks)
    }

    fn key(&self, lang: Lang) -> Result<Vec<Block>> {
        let solved = entered(&self.lesson.solution, &self.own_data);
        let rows = self.formula_checks().map(|check| {
            let shown = check
                .cells
                .places(&solved)
                .into_iter()
                .take(MAX_KEY_VALUES)
                .filter_map(|place| solved.look(place).ok());
            vec![
                format!("{} ({})", check.title, check.cells.text(&solved)),
                shown.map(|look| look.text).collect::<Vec<_>>().join("; "),
            ]
        });
        let header = vec![tr!(lang, "learn-key-cells"), tr!(lang, "learn-key-values")];
        Ok(vec![Block::Table(std::iter::once(header).chain(rows).collect())])
    }
}
