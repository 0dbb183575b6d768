//! Teachers' own spreadsheet tasks.
//!
//! [`propose`] reads a [`Plan`] out of what the solution adds to the starter. [`mapping`] finds the
//! solution's data in a pupil's workbook, [`trials`] draws other values for it, and [`judge`]
//! enters them into both workbooks and compares what the two show.

mod judge;
mod mapping;
mod opened;
mod plan;
mod plan_file;
mod properties;
mod propose;
mod starter;
mod survey;
mod trials;
mod wording;

#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use toml::Table;

use super::task::{self, OwnTask};
use super::{Example, Lesson, Subject};
use crate::base::address::Place;
use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::i18n::{Lang, Message};
use crate::base::places::PlaceMap;
use crate::grading::{Block, Criterion, Points, TaskData, Wording};
use crate::ooxml::{Kind, Package};
use crate::probing::Outcome;
use crate::tasks::Game;
use mapping::{Mapping, Region};
use opened::Opened;
use plan::{Check, CheckKind, Plan};
use trials::{Entries, Trials, entered};

const NAME: &str = "workbook";
/// Of each criterion, in a pupil's key.
const MAX_KEY_VALUES: usize = 12;

pub static GAME: Game = task::game(NAME, |data| Ok(Arc::new(OwnTask::load(&SUBJECT, data)?)));

pub(super) static SUBJECT: Subject = Subject {
    name: NAME,
    kind: Kind::Workbook,
    strip: starter::strip_all,
    blank: starter::blank,
    propose: propose::propose,
    load,
    keys: plan_file::KEYS,
};

/// A solution beside its starter.
struct Pair {
    solution: Opened,
    starter: Opened,
    regions: Vec<Region>,
    /// Where the starter has each typed value of the solution that it has too.
    given: PlaceMap<Place>,
    /// The regional settings under which both calculate.
    lang: Lang,
}

/// What every pupil's variant shares.
struct Homework {
    pair: Pair,
    plan: Plan,
    solution: Package,
    starter: Package,
    trials: OnceLock<Trials>,
}

struct Variant {
    homework: Arc<Homework>,
    /// One pupil's input data, in place of the teacher's.
    own_data: Entries,
}

impl Pair {
    fn new(solution: Opened, starter: &Package, lang: Lang) -> Result<Self> {
        let starter = Opened::new(starter, lang)?.with_series_as_data();
        let regions = Region::all(&solution, &solution.player);
        let mapping = Mapping::new(&solution, &regions, &starter, &|_| true);
        let given =
            regions.iter().flat_map(Region::constants).filter(|(it, _)| mapping.has_value(*it));
        let given = given.filter_map(|(place, _)| Some((place, mapping.home(place)?))).gather();
        Ok(Self { solution, starter, regions, given, lang })
    }

    fn is_given(&self, region: &Region) -> bool {
        2 * region.constants().filter(|(place, _)| self.given.contains_key(place)).count()
            > region.size()
    }
}

fn open_solution(package: &Package, lang: Lang) -> Result<Opened> {
    let mut solution = Opened::new(package, lang)?;
    solution.player.lift_total_limit();
    Ok(solution)
}

fn load(example: &Example, data: &TaskData, criteria: &[TaskData]) -> Result<Arc<dyn Lesson>> {
    let lang = data.optional("locale")?.unwrap_or(example.lang);
    let mut solution = open_solution(&example.solution, lang)?;
    let starter = match &example.starter {
        Some(starter) => {
            solution = solution.with_series_as_data();
            starter.clone()
        }
        None => {
            let plan = Plan::read(data, criteria, [&solution; 2], example.seed)?;
            starter::strip_criteria(&example.solution, &solution, &plan)?
        }
    };
    let pair = Pair::new(solution, &starter, lang)?;
    let plan = Plan::read(data, criteria, [&pair.solution, &pair.starter], example.seed)?;
    let (solution, trials) = (example.solution.clone(), OnceLock::new());
    let homework = Arc::new(Homework { pair, plan, solution, starter, trials });
    Ok(Arc::new(Variant { homework, own_data: Entries::new() }))
}

impl Homework {
    fn trials(&self) -> &Trials {
        self.trials.get_or_init(|| Trials::draw(&self.pair.solution, &self.plan))
    }

    fn formulas<'a>(
        &'a self,
        criteria: &'a [Criterion],
    ) -> impl Iterator<Item = (&'a Check, &'a Criterion)> {
        self.plan.checks.iter().zip(criteria).filter(|(check, _)| check.kind == CheckKind::Values)
    }
}

/// Whether the solution would no longer answer such a criterion on other data.
fn fixes_the_data(kind: &CheckKind) -> bool {
    use CheckKind::{Data, Filter, Pivot, Removed, Sort};
    matches!(kind, Data | Removed | Sort | Filter | Pivot(_))
}

impl Lesson for Variant {
    fn judge(&self, work: &Package) -> Result<Vec<Outcome>> {
        judge::judge(&self.homework, &self.own_data, work)
    }

    fn recognises(&self, work: &Package) -> bool {
        let Pair { solution, regions, lang, .. } = &self.homework.pair;
        Opened::new(work, *lang)
            .is_ok_and(|work| Mapping::new(solution, regions, &work, &|_| true).share() > 0.2)
    }

    fn starter(&self) -> Result<Package> {
        let Homework { pair, starter, .. } = &*self.homework;
        let own = self
            .own_data
            .iter()
            .filter_map(|(place, it)| Some((*pair.given.get(place)?, it.clone())));
        starter::retyped(starter, &pair.starter, &own.gather())
    }

    fn solution(&self) -> Result<Package> {
        starter::retyped(&self.homework.solution, &self.homework.pair.solution, &self.own_data)
    }

    fn criterion(&self, index: usize, written: &Wording) -> Criterion {
        let Homework { pair, plan, .. } = &*self.homework;
        let check = &plan.checks[index];
        let mut title = Message::verbatim(written.title.as_ref().unwrap_or(&written.id));
        let mut requirement =
            written.requirement.as_ref().map(Message::verbatim).unwrap_or_else(|| {
                // An entry with no requirement has only a heading for its title.
                title = wording::title_after(pair, check, title.clone());
                wording::requirement(pair, check)
            });
        let is_formula = check.kind == CheckKind::Values;
        let limits = [
            ("learn-asks-functions", plan.required(check, &pair.solution).join(", ")),
            ("learn-asks-no-functions", plan.forbidden(check).join(", ")),
            (
                "learn-asks-place",
                if plan.requires_place(check) {
                    check.cells.text(&pair.solution)
                } else {
                    String::new()
                },
            ),
        ];
        for (id, names) in limits.into_iter().filter(|(_, names)| is_formula && !names.is_empty()) {
            requirement = msg!(id, requirement = requirement, names = names);
        }
        let is_large = match check.kind {
            CheckKind::Values | CheckKind::Data => check.cells.hull().cell_count() > 1,
            CheckKind::Chart(_) | CheckKind::Pivot(_) => true,
            _ => false,
        };
        Criterion {
            id: written.id.clone(),
            title,
            requirement,
            points: Points::whole(1 + u32::from(is_large)),
        }
    }

    fn statement(&self, lang: Lang) -> Result<Vec<Block>> {
        let Homework { pair, plan, .. } = &*self.homework;
        let is_blank = pair.starter.all_places().next().is_none();
        let mut blocks =
            vec![Block::Paragraph(tr!(lang, "learn-statement", blank = usize::from(is_blank)))];
        if plan.checks.iter().any(|check| check.kind == CheckKind::Values) {
            blocks.push(Block::Paragraph(tr!(lang, "learn-statement-marking")));
        }
        blocks.extend(wording::data_to_enter(pair, plan, lang));
        Ok(blocks)
    }

    fn walkthrough(&self, criteria: &[Criterion], lang: Lang) -> Vec<Block> {
        let solution = &self.homework.pair.solution;
        let formulas = self.homework.formulas(criteria).filter_map(|(check, criterion)| {
            let (book, first) = (solution.player.book(), check.cells.first());
            let text = book.formula(first)?.text_at(book, first);
            let (cells, title) = (check.cells.text(solution), criterion.title.text(lang));
            Some(Block::Code(format!("{cells} ({title}): ={text}")))
        });
        std::iter::once(Block::Paragraph(tr!(lang, "learn-walk-formulas")))
            .chain(formulas)
            .collect()
    }

    fn key(&self, criteria: &[Criterion], lang: Lang) -> Vec<Block> {
        let solution = &self.homework.pair.solution;
        let solved = entered(&solution.player, self.own_data.clone());
        let rows = self.homework.formulas(criteria).map(|(check, criterion)| {
            let places = check.cells.used(solution).into_iter().take(MAX_KEY_VALUES);
            let shown: Vec<_> = places.map(|place| judge::shown(&solved, place)).collect();
            vec![
                format!("{} ({})", criterion.title.text(lang), check.cells.text(solution)),
                shown.join("; "),
            ]
        });
        let header = vec![tr!(lang, "learn-key-cells"), tr!(lang, "learn-key-values")];
        vec![Block::Table(std::iter::once(header).chain(rows).collect())]
    }

    fn data_note(&self) -> Message {
        msg!("learn-task-file-note")
    }

    fn draw_variant(&self, seed: Seed) -> Table {
        let Homework { pair, plan, .. } = &*self.homework;
        if plan.checks.iter().any(|check| fixes_the_data(&check.kind) || !plan.varies(check)) {
            return Table::new();
        }
        let own =
            trials::for_a_pupil(&pair.solution, plan, |it| pair.given.contains_key(&it), seed);
        plan_file::entries_to_table(&own, &pair.solution)
    }

    fn with_variant(&self, data: &TaskData) -> Option<Result<Arc<dyn Lesson>>> {
        let own = plan_file::read_entries(data, &self.homework.pair.solution);
        Some(own.map(|own_data| Arc::new(Self { homework: self.homework.clone(), own_data }) as _))
    }
}
