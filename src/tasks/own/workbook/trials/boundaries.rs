//! Inputs that land exactly on the limits which the solution's formulas and rules mention.
//!
//! A limit usually applies to a result, such as a price times a quantity, so the inputs are sought:
//! each in turn is moved to where a straight line through two tries meets the limit. Boundaries
//! that need different cells share a trial.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Draw, entered, is_allowed, rounded};
use crate::base::address::{Place, Range};
use crate::base::chance::Chance;
use crate::base::sorting::Sortable;
use crate::formula::{Formula, Part, Value, typed};
use crate::ooxml::workbook::rules::Condition;
use crate::player::sheet::SheetPlayer;
use crate::tasks::own::workbook::opened::Opened;
use crate::tasks::own::workbook::plan::Domain;
use crate::tasks::own::workbook::survey;

const MAX_BOUNDARIES: usize = 60;
const MAX_KEYS: usize = 12;
const MAX_MOVED: usize = 8;
/// How many rows are tried for one boundary, before the next trial takes it up.
const MAX_ROWS_TRIED: usize = 8;
/// Of all the searches together, as inputs moved times inputs in the workbook.
const MAX_WORK: usize = 3_000_000;

struct Boundary {
    subject: Formula,
    limit: Formula,
    /// The cell at which the limit is worked out, if that is not the subject's own.
    limit_at: Option<Place>,
    /// The cells at which the subject is worked out. Any of them will do.
    places: Vec<Place>,
}

/// An input cell that may be moved.
#[derive(Clone, Copy)]
struct Movable {
    index: usize,
    place: Place,
    min: f64,
    max: f64,
    decimals: u8,
}

/// One trial in the making.
struct Search<'a> {
    solution: &'a Opened,
    movables: &'a FxHashMap<Place, Movable>,
    values: Vec<Value>,
    player: SheetPlayer,
    /// The cells on which a boundary already rests.
    settled: FxHashSet<Place>,
    /// Whether a value may leave its input's range, which is a last resort.
    may_stray: bool,
    /// Whether the boundary in hand reads formulas, so that each move must be calculated.
    must_calculate: bool,
    moves: usize,
}

/// For each boundary that can be reached: on it, and one step to either side.
pub fn trials(
    draw: &Draw<'_>,
    places: &[Place],
    most: usize,
    chance: &mut Chance,
) -> Vec<Vec<Value>> {
    let cells =
        draw.inputs.iter().flat_map(|input| input.places().map(move |place| (input, place)));
    let movables = cells.enumerate().filter_map(|(index, (input, place))| match input.domain {
        Domain::Numbers { min, max, decimals } => {
            Some((place, Movable { index, place, min, max, decimals }))
        }
        _ => None,
    });
    let (movables, solution) = (movables.collect(), draw.solution);
    let boundaries = boundaries(solution);
    // One row of a long table meets only some of the other conditions of a `COUNTIFS`.
    let repeats =
        |it: &Boundary| if it.limit_at.is_some() { (it.places.len() / 100).clamp(1, 6) } else { 1 };
    let mut waiting: Vec<_> = [0.0, -1.0, 1.0]
        .into_iter()
        .flat_map(|side| boundaries.iter().map(move |boundary| (boundary, side, 0)))
        .flat_map(|target| std::iter::repeat_n(target, repeats(target.0)))
        .collect();
    let (mut trials, mut work) = (Vec::new(), 0);
    for round in 0..3 * most {
        if waiting.is_empty() || trials.len() == most || work > MAX_WORK {
            break;
        }
        let values = draw.ordinary(chance);
        let player = entered(&solution.player, places.iter().copied().zip(values.clone()));
        let (settled, movables) = (FxHashSet::default(), &movables);
        let mut search = Search {
            solution,
            movables,
            values,
            player,
            settled,
            may_stray: false,
            must_calculate: true,
            moves: 0,
        };
        let patience = if most > 8 { 12 } else { 1 };
        waiting.retain_mut(|(boundary, side, misses)| {
            if work + search.moves * places.len() > MAX_WORK {
                return true;
            }
            search.may_stray = *misses >= patience / 2;
            let is_met = search.meet(boundary, *side, round);
            *misses += usize::from(is_met == Some(false));
            is_met != Some(true) && *misses <= patience
        });
        work += (search.moves + 10) * places.len();
        trials.extend((!search.settled.is_empty()).then_some(search.values));
    }
    trials
}

fn boundaries(solution: &Opened) -> Vec<Boundary> {
    let mut found = Vec::new();
    for block in survey::blocks(solution, &|_| true) {
        found.extend(within(
            solution,
            block.formula,
            cells_of(solution, (block.sheet, block.range)),
        ));
    }
    for sheet in solution.player.visible_sheets() {
        for rule in &solution.player.features(sheet).rules {
            let at = Place::new(sheet, rule.origin);
            let places: Vec<_> =
                rule.ranges.iter().flat_map(|it| cells_of(solution, (sheet, *it))).collect();
            for formula in rule.formulas.iter().map(|text| survey::compile(solution, text, at)) {
                found.extend(within(solution, &formula, places.clone()));
                if matches!(rule.condition, Condition::Compare(_)) {
                    let (subject, places) = (own_cell(solution, at), places.clone());
                    found.push(Boundary { subject, limit: formula, limit_at: None, places });
                }
            }
        }
    }
    let mut seen = FxHashSet::default();
    found.retain(|it| {
        let mut measured =
            it.places.iter().take(3).filter_map(|at| Some((*at, it.sides(&solution.player, *at)?)));
        measured.next().is_some_and(|(at, sides)| seen.insert((at, sides.map(f64::to_bits))))
    });
    found.truncate(MAX_BOUNDARIES);
    found
}

fn cells_of(solution: &Opened, (sheet, range): (usize, Range)) -> Vec<Place> {
    solution.places_in(sheet, range).take(1_000).collect()
}

fn own_cell(solution: &Opened, at: Place) -> Formula {
    survey::compile(solution, &at.cell.to_string(), at)
}

/// Comparisons, the conditions of `COUNTIF` and its kin, and the keys of a table of thresholds.
fn within(solution: &Opened, formula: &Formula, places: Vec<Place>) -> Vec<Boundary> {
    let (book, mut found) = (solution.player.book(), Vec::new());
    let Some(&at) = places.first() else { return found };
    for (name, operands) in book.operations(formula) {
        let is_comparison = matches!(name, "<" | "<=" | ">" | ">=" | "=" | "<>");
        let pairs = if is_comparison { &operands[..] } else { survey::conditions(name, &operands) };
        for pair in pairs.chunks_exact(2) {
            let (subject, limit) = (pair[0].clone(), pair[1].clone());
            let range = book.evaluate_reference(&subject, at).filter(|(_, it)| it.cell_count() > 1);
            found.push(match range.filter(|_| matches!(subject.part(), Part::Reference)) {
                Some(range) => Boundary {
                    subject: own_cell(solution, at),
                    limit,
                    limit_at: Some(at),
                    places: cells_of(solution, range),
                },
                None => Boundary { subject, limit, limit_at: None, places: places.clone() },
            });
        }
    }
    for lookup in survey::lookups(solution, formula, at) {
        let keys = Some(cells_of(solution, lookup.keys)).filter(|keys| keys.len() <= MAX_KEYS);
        let keys = keys.into_iter().flatten().filter_map(|key| solution.constant(key)?.as_number());
        found.extend(keys.map(|key| Boundary {
            subject: lookup.sought.clone(),
            limit: survey::compile(solution, &key.to_string(), at),
            limit_at: None,
            places: places.clone(),
        }));
    }
    found
}

impl Boundary {
    /// The subject and the limit.
    fn sides(&self, player: &SheetPlayer, at: Place) -> Option<[f64; 2]> {
        let number = |formula: &Formula, at| match player.book().evaluate(formula, at).ok()? {
            Value::Text(condition) => typed::read(
                condition.trim_start_matches(['<', '>', '=']),
                player.workbook().date1904,
            )
            .as_number(),
            other => other.as_number(),
        };
        Some([number(&self.subject, at)?, number(&self.limit, self.limit_at.unwrap_or(at))?])
    }
}

impl Search<'_> {
    /// `None` if this trial has no cell left for the boundary.
    fn meet(&mut self, boundary: &Boundary, side: f64, round: usize) -> Option<bool> {
        let (book, mut tries) = (self.solution.player.book(), 0);
        let places = boundary.places.iter().cycle().skip(round).take(boundary.places.len());
        for &at in places {
            if self.settled.contains(&at) {
                continue;
            }
            let sides =
                [(&boundary.subject, at), (&boundary.limit, boundary.limit_at.unwrap_or(at))];
            let sources = sides
                .map(|(formula, at)| self.solution.sources(book.precedents(formula, at)).places);
            let free = sources.iter().flat_map(|places| {
                let mut places: Vec<_> =
                    places.iter().filter(|it| !self.settled.contains(it)).collect();
                places.order_by_key(|place| (place.cell.row.abs_diff(at.cell.row), **place));
                places.into_iter().filter_map(|place| self.movables.get(place).copied())
            });
            let free: Vec<_> = free.take(MAX_MOVED).collect();
            self.must_calculate = sources.iter().flatten().any(|it| self.solution.has_formula(*it));
            if self.must_calculate {
                self.player.set_values([]);
            }
            if self.close_gap(boundary, at, &free, side).is_some() {
                self.settled.extend(sources.into_iter().flatten());
                return Some(true);
            }
            tries += 1;
            if tries == MAX_ROWS_TRIED || (free.is_empty() && self.settled.is_empty()) {
                break;
            }
        }
        Some(false).filter(|_| self.settled.is_empty() || tries == MAX_ROWS_TRIED)
    }

    fn close_gap(
        &mut self,
        boundary: &Boundary,
        at: Place,
        free: &[Movable],
        side: f64,
    ) -> Option<()> {
        for cell in free {
            let here = self.values[cell.index].as_number()?;
            let [subject, limit] = boundary.sides(&self.player, at)?;
            let mut aimed = limit;
            if subject != here {
                let there = if here < cell.max { cell.max } else { cell.min };
                self.set(cell, there);
                let far = boundary.sides(&self.player, at).map(|[subject, limit]| subject - limit);
                let near = subject - limit;
                aimed = far
                    .filter(|far| *far != near)
                    .map_or(here, |far| here - near * (there - here) / (far - near));
            }
            let aimed = rounded(aimed, cell.decimals);
            let may_stray = self.may_stray && self.takes(cell, aimed);
            let moved = if may_stray { aimed } else { aimed.clamp(cell.min, cell.max) };
            self.set(cell, moved);
            if boundary.sides(&self.player, at).is_some_and(|[subject, limit]| subject == limit) {
                let beside =
                    rounded(moved + side * 0.1_f64.powi(cell.decimals.into()), cell.decimals);
                if side != 0.0 && self.takes(cell, beside) {
                    self.set(cell, beside);
                }
                return Some(());
            }
        }
        None
    }

    fn set(&mut self, cell: &Movable, number: f64) {
        self.moves += 1;
        self.values[cell.index] = number.into();
        self.player.set_uncalculated(cell.place, number.into());
        if self.must_calculate {
            self.player.set_values([]);
        }
    }

    /// A quantity that is never negative in the data does not become so.
    fn takes(&self, cell: &Movable, number: f64) -> bool {
        number.is_finite()
            && (number >= 0.0 || cell.min < 0.0)
            && is_allowed(&self.solution.player, cell.place, &number.into())
    }
}
