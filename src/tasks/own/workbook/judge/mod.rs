//! Enters the same inputs into the solution and into a pupil's workbook, and compares the two.

mod causes;
mod charts;
mod colours;
mod compare;
mod data;
mod evidence;
mod finding;
mod formats;
mod inputs;
mod pivots;
mod pool;
mod validation;
mod values;

pub use charts::{is_asked, labels};
pub use colours::mark_of;
pub use evidence::{shown, shown_as};

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::mapping::{Mapping, Region};
use super::opened::Opened;
use super::plan::{Check, CheckKind};
use super::properties::Setting;
use super::trials::{Entries, entered};
use super::{Homework, Pair};
use crate::base::address::Place;
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::base::places::PlaceMap;
use crate::base::sorting::Sortable;
use crate::finishing::Label;
use crate::formula::Value;
use crate::ooxml::Package;
use crate::ooxml::workbook::charts::ChartFamily;
use crate::player::sheet::SheetPlayer;
use crate::probing::{Fault, Outcome};
use inputs::{Inputs, Shared};

/// What the trials of one work may take, or a few times what the solution's take if that is more.
const MAX_TRIAL_BYTES: usize = 100 << 20;
const MAX_TRIAL_STEPS: u64 = 100_000_000;

/// One pupil's workbook beside the solution. A place is the solution's unless it is called `own`.
struct Attempt<'a> {
    homework: &'a Homework,
    solution: &'a Opened,
    work: &'a Opened,
    mapping: Mapping<'a>,
    /// Whether the work was done on our starter, and so by our statement. Other pupils were told
    /// something that we do not know, so what only our statement fixes is left to a person.
    has_read_statement: bool,
    inputs: Vec<Shared>,
    /// What had to be entered into the pupil's own data before it could be calculated with.
    repairs: Vec<(Place, Value)>,
    /// The first is the pupil's own data, and the rest are the trials.
    states: Vec<State>,
    /// The limit that the work met before its last trial.
    limit_met: Option<Message>,
    /// Where the pupil's results are, right or wrong.
    results: PlaceMap<Place>,
    /// The results that are not exactly the solution's.
    inexact: Vec<Place>,
    mended: OnceCell<Vec<State>>,
    /// The single results that look something up, such as the name beside a maximum.
    searches: FxHashSet<Place>,
    /// Which of the pupil's charts, and pivot tables, answers for which of the solution's.
    chart_pairs: OnceCell<Vec<(usize, usize)>>,
    pivot_pairs: OnceCell<Vec<(usize, usize)>>,
}

/// The two workbooks on the same inputs.
#[derive(Clone)]
struct State {
    solved: SheetPlayer,
    played: SheetPlayer,
}

pub fn judge(homework: &Homework, own_data: &Entries, package: &Package) -> Result<Vec<Outcome>> {
    let Pair { solution, regions, lang, .. } = &homework.pair;
    let work = Opened::new(package, *lang)?;
    let handed_out = entered(&solution.player, own_data.clone());
    let own_regions = (!own_data.is_empty()).then(|| Region::all(solution, &handed_out));
    let regions = own_regions.as_ref().unwrap_or(regions);
    let mapping = Mapping::new(solution, regions, &work, &|it| homework.pair.is_given(it));
    let has_read_statement = Label::read(package).ok().flatten().is_some();
    let mut attempt = Attempt::new(homework, &work, mapping, &handed_out, has_read_statement);
    let mut formulas = values::judge_all(&mut attempt).into_iter();
    let doubt = (!package.macro_parts()?.is_empty()).then(|| msg!("macros-not-run"));
    let is_from_calc = package.saved_by().is_some_and(|it| it.contains("LibreOffice"));
    let outcomes = homework.plan.checks.iter().map(|check| {
        let outcome = match &check.kind {
            CheckKind::Values => formulas.next().unwrap_or(Ok(())),
            CheckKind::Colours(rules) => colours::judge(&attempt, check, rules),
            CheckKind::Validation => validation::judge(&attempt, check),
            CheckKind::Data => data::is_entered(&attempt, check),
            CheckKind::Removed => data::is_removed(&attempt, check),
            CheckKind::Sort => data::is_sorted(&attempt, check),
            CheckKind::Filter => data::is_filtered(&attempt, check),
            CheckKind::Table => formats::is_a_table(&attempt, check),
            CheckKind::Name => formats::is_named(&attempt, check),
            CheckKind::Format(property) => formats::has_format(&attempt, check, *property),
            CheckKind::Setup(setting) => formats::is_set_up(&attempt, check, *setting),
            CheckKind::Chart(index) => charts::plots_the_data(&attempt, check, *index),
            CheckKind::ChartLabels(index) => charts::is_labelled(&attempt, check, *index),
            CheckKind::TrendLine(index) => charts::has_trend_line(&attempt, check, *index),
            CheckKind::Sparklines => charts::has_sparklines(&attempt, check),
            CheckKind::Pivot(index) => pivots::judge(&attempt, check, *index),
        };
        let is_tried = matches!(check.kind, CheckKind::Values | CheckKind::Colours(_));
        if let Some(limit) = attempt.limit_met.clone().filter(|_| outcome.is_ok() && is_tried) {
            return Err(Fault::review(msg!("learn-too-heavy", limit = limit)));
        }
        // Formulas name the cell that could not be calculated. Other criteria only find it empty.
        let shortfall = work.player.book().budget().shortfall().filter(|_| !is_tried);
        let resaved =
            (is_from_calc && is_lost_in_calc(solution, check)).then(|| msg!("learn-doubt-calc"));
        outcome.map_err(|fault| fault.in_doubt(doubt.as_ref().or(resaved.or(shortfall).as_ref())))
    });
    Ok(outcomes.collect())
}

/// What LibreOffice may drop from a workbook that it saves, through no fault of the pupil's.
fn is_lost_in_calc(solution: &Opened, check: &Check) -> bool {
    let sheet = check.cells.sheet;
    match check.kind {
        CheckKind::Setup(Setting::Freeze | Setting::NoGridlines) => true,
        CheckKind::Chart(index) | CheckKind::ChartLabels(index) => {
            let mut series = solution.player.features(sheet).charts[index].series.iter();
            series.any(|it| matches!(it.family, ChartFamily::Other(_)))
        }
        CheckKind::Pivot(index) => {
            solution.pivots(sheet)[index].fields.iter().any(|it| it.grouping.is_some())
        }
        _ => false,
    }
}

impl<'a> Attempt<'a> {
    fn new(
        homework: &'a Homework,
        work: &'a Opened,
        mapping: Mapping<'a>,
        handed_out: &SheetPlayer,
        has_read_statement: bool,
    ) -> Self {
        let (solution, trials) = (&homework.pair.solution, homework.trials());
        let Inputs { shared: inputs, own_data, repairs } =
            Inputs::find(homework, work, &mapping, handed_out);
        let first = State {
            solved: entered(handed_out, own_data),
            played: entered(&work.player, repairs.clone()),
        };
        let mut states = vec![first.clone()];
        let (mut bytes, mut limit_met) = (0, None);
        let most_bytes = MAX_TRIAL_BYTES.max(2 * trials.bytes);
        let most_steps = MAX_TRIAL_STEPS.max(4 * trials.steps);
        for (values, solved) in
            trials.values.iter().zip(&trials.solved).filter(|_| !inputs.is_empty())
        {
            if bytes > most_bytes {
                limit_met = Some(msg!("learn-limit-bytes", limit = most_bytes >> 20));
                break;
            } else if work.player.book().budget().steps() > most_steps {
                limit_met = Some(msg!("learn-limit-steps", limit = most_steps));
                break;
            }
            let owns = inputs.iter().flat_map(|it| it.entries(&values[it.index]));
            let found = inputs.iter().map(|it| (it.place, values[it.index].clone()));
            let is_whole = inputs.len() == values.len();
            let solved = if is_whole { solved.clone() } else { entered(&first.solved, found) };
            let played = entered(&first.played, owns);
            bytes += played.book().bytes_beyond(first.played.book());
            states.push(State { solved, played });
        }
        let (results, inexact, mended, chart_pairs, pivot_pairs) = Default::default();
        let checks = homework.plan.checks.iter().filter(|it| it.kind == CheckKind::Values);
        let few = checks
            .filter(|it| it.cells.hull().cell_count() <= 100)
            .flat_map(|it| it.cells.used(solution));
        let looks_up = |name: &String| name.ends_with("MATCH") || name.ends_with("LOOKUP");
        let searches = few.filter(|it| solution.functions(*it).iter().any(looks_up)).collect();
        Self {
            homework,
            solution,
            work,
            mapping,
            has_read_statement,
            inputs,
            repairs,
            states,
            limit_met,
            results,
            inexact,
            mended,
            searches,
            chart_pairs,
            pivot_pairs,
        }
    }

    /// The pupil's cell for any cell of the solution.
    fn own(&self, place: Place) -> Option<Place> {
        self.results.get(&place).copied().or_else(|| self.mapping.home(place))
    }

    /// The same, if the pupil has put something there.
    fn filled(&self, place: Place) -> Option<Place> {
        self.own(place)
            .filter(|own| self.work.has_formula(*own) || !self.work.value(*own).is_empty())
    }

    /// Whether a number that the trials vary stands right beside these words.
    fn is_in_data(&self, words: Place) -> bool {
        let beside = Place::new(words.sheet, words.cell.plus(0, 1));
        let mut inputs = self.homework.plan.inputs.iter();
        inputs.any(|it| it.sheet == beside.sheet && it.range.contains(beside.cell))
    }

    /// Pastes the solution's results over the pupil's, so that one mistake costs once. Taking the
    /// wrong ones as given would reward a whole sheet of pasted values.
    fn mend(&self, state: &State, places: &[Place]) -> State {
        State {
            solved: state.solved.clone(),
            played: entered(&state.played, self.mends(state, places)),
        }
    }

    fn mends(&self, state: &State, places: &[Place]) -> Vec<(Place, Value)> {
        let right =
            |place: &Place| Some((*self.results.get(place)?, state.solved.value(*place).ok()?));
        places.iter().filter_map(right).collect()
    }

    /// Every state with all the results right.
    fn mended(&self) -> &[State] {
        if self.inexact.is_empty() {
            return &self.states;
        }
        self.mended
            .get_or_init(|| self.states.iter().map(|it| self.mend(it, &self.inexact)).collect())
    }

    fn states_for<'s>(&self, check: &Check, states: &'s [State]) -> &'s [State] {
        if self.homework.plan.varies(check) { states } else { &states[..1] }
    }

    /// A failure that can be seen in one of the pupil's cells.
    fn fail_at(&self, own: Place, reason: Message) -> Outcome {
        Err(Fault::fail(reason).after(self.work.player.steps_showing(own.sheet, own.cell)))
    }

    /// For a fault that only our statement makes one.
    fn unless_untold(&self, outcome: Outcome) -> Outcome {
        let doubt = (!self.has_read_statement).then(|| msg!("learn-doubt-untold"));
        outcome.map_err(|fault| fault.in_doubt(doubt.as_ref()))
    }

    /// The cells that a criterion is about are not in the work.
    fn without_cells(&self, check: &Check) -> Outcome {
        let what = super::wording::subject(self.solution, &check.cells);
        Err(Fault::fail(msg!("learn-cells-missing", what = what)))
    }
}

/// Pairs things off one to one, the lowest score first.
fn best_pairs<S: Ord>(mut scored: Vec<(S, usize, usize)>) -> Vec<(usize, usize)> {
    scored.order();
    let mut pairs: Vec<(usize, usize)> = Vec::new();
    for (_, one, other) in scored {
        if pairs.iter().all(|pair| pair.0 != one && pair.1 != other) {
            pairs.push((one, other));
        }
    }
    pairs
}
