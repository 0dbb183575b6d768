//! Two workbooks side by side.

use std::rc::Rc;

use super::aspects::{Sight, holds_phrase};
use super::controls::{Controls, is_ticked};
use super::layout::Layout;
use super::sides::{SOLUTION, Sides, Spot, Taken, WORK};
use crate::base::address::{Place, Range};
use crate::base::error::{Error, Result};
use crate::base::text::has_word;
use crate::formula::Value;
use crate::ooxml::paper::{Picture, Tile};
use crate::ooxml::workbook::charts::{Chart, ChartFamily};
use crate::player::Player;
use crate::player::script::Step;
use crate::player::sheet::{Entry, Look, SheetPlayer, TargetKind, plain_text};
use crate::probing::sheet::{Setting, enter, shown, value, visible_places};
use crate::probing::{Fault, Outcome};

const MAX_CELLS_SHOWN: u64 = 2_500;
/// Of a picture, in rows and in columns.
const LARGEST_PICTURE: (u32, u32) = (16, 12);

#[derive(Clone)]
pub struct Workbooks {
    players: [SheetPlayer; 2],
    layout: Rc<Layout>,
    /// The solution as it was saved.
    opened: Rc<SheetPlayer>,
}

impl Workbooks {
    pub fn new(solution: &SheetPlayer, work: SheetPlayer, layout: Layout) -> Self {
        Self {
            players: [solution.clone(), work],
            layout: layout.into(),
            opened: solution.clone().into(),
        }
    }

    /// With these inputs and the controls put as the solution has them, since a pupil saves a
    /// form with whatever was tried last. `None` if they are so already.
    pub fn reset(&self, inputs: &[Place]) -> Option<Self> {
        let Self { players: [solution, mut work], layout, opened } = self.clone();
        let own = Controls::of(&solution);
        for control in own.positions(&solution) {
            let setting = own.follow(&solution, control, &Controls::of(&work));
            match setting {
                Ok(Setting::Click(it)) if it.kind == TargetKind::CheckBox => {
                    Setting::Tick(it, is_ticked(&solution, &control.1)).force(&mut work);
                }
                Ok(Setting::Click(it)) => Setting::Choose(it).force(&mut work),
                Ok(other) => other.force(&mut work),
                Err(_) => {}
            }
        }
        for &input in inputs {
            let (wanted, place) = (value(&solution, input), layout.place(input));
            if work.book().formula(place).is_none() && value(&work, place) != wanted {
                Setting::Type(place, work.spelling(place, &wanted)).force(&mut work);
            }
        }
        (!work.steps().is_empty()).then_some(Self { players: [solution, work], layout, opened })
    }

    fn click(&mut self, label: &str) -> Result<Taken> {
        let [solution, work] = &mut self.players;
        let own = Controls::of(solution);
        let control = own.named(solution, label)?;
        control.1.apply(solution)?;
        let mut follow = || -> Outcome {
            let entry = own.follow(solution, &control, &Controls::of(work))?.apply(work)?;
            let locked = || Fault::fail(msg!("scenario-control-locked", caption = &control.0));
            if entry.is_accepted() { Ok(()) } else { Err(locked()) }
        };
        Ok(Taken::with(follow()))
    }

    fn edit(&mut self, step: &Step, place: &str, compares_refusals: bool) -> Result<Taken> {
        let [solution, work] = &mut self.players;
        let (sheet, area) = solution.find(place)?;
        if solution.is_hidden(Place::new(sheet, area.first)) {
            return Err(hidden(place));
        }
        if area.cell_count() > 1 && !matches!(step, Step::Clear(_)) {
            return Err(Error::new(msg!("play-not-one-cell", range = place)));
        }
        let is_accepted = apply(solution, step, (sheet, area))?.is_accepted();
        let (sheet, area) = self.layout.area(sheet, area);
        if compares_refusals {
            return Ok(match apply(work, step, (sheet, area)) {
                Ok(entry) => Taken::answered(step, [is_accepted, entry.is_accepted()]),
                Err(error) => Taken::with(Err(error.into())),
            });
        }
        match step {
            _ if !is_accepted => {}
            Step::Type { text, .. } => _ = enter(work, Place::new(sheet, area.first), text),
            _ => {
                // A refused try must not stay among the steps.
                let mut tried = work.fork();
                if apply(&mut tried, step, (sheet, area))?.is_accepted() {
                    *work = tried;
                } else {
                    work.unprotect();
                    apply(work, step, (sheet, area))?;
                }
            }
        }
        Ok(Taken { is_accepted, outcome: Ok(()) })
    }

    fn on(&self, side: usize, place: Place) -> Place {
        if side == SOLUTION { place } else { self.layout.place(place) }
    }

    /// Words that were typed once and for all, which a pupil may put in another way.
    fn is_label(&self, place: Place) -> bool {
        let solution = &self.players[SOLUTION];
        let own = value(solution, place);
        matches!(&own, Value::Text(text) if has_word(text))
            && own == value(&self.opened, place)
            && solution.book().formula(place).is_none()
            && solution.validation_at(place).is_none()
    }

    fn sight(&self, side: usize, spot: &Spot) -> Result<Sight> {
        let player = &self.players[side];
        match spot {
            Spot::Cell(place) => {
                let mut sight = cell_sight(player, self.on(side, *place))?;
                if side == WORK && self.is_label(*place) {
                    sight.tile.text = self.sight(SOLUTION, spot)?.tile.text;
                }
                Ok(sight)
            }
            Spot::Phrase(phrase) => {
                let found = place_of_phrase(player, phrase).map(|it| cell_sight(player, it));
                let Some(mut sight) = found.transpose()? else { return Ok(Sight::default()) };
                (sight.tile.text, sight.number) = (phrase.clone(), None);
                Ok(sight)
            }
            Spot::Chart(index) => {
                let (own, wanted) = (plotted(player), plotted(&self.players[SOLUTION]));
                let same = own.iter().find(|it| Some(*it) == wanted.get(*index));
                let chart = same.or(own.get(*index)).or(own.first());
                Ok(Sight::of_text(chart.cloned().unwrap_or_default()))
            }
            Spot::TableCell(..) => Ok(Sight::default()),
        }
    }

    /// The solution's cells that a picture shows: all that are looked at, or those round one.
    fn frame(&self, spots: &[Spot], marked: Option<&Spot>) -> Option<(usize, Range)> {
        let &Spot::Cell(centre) = marked.or(spots.first())? else { return None };
        let cells = spots.iter().filter_map(|spot| match spot {
            Spot::Cell(place) if place.sheet == centre.sheet => Some(Range::from(place.cell)),
            _ => None,
        });
        let (all, (height, width)) = (cells.reduce(Range::hull)?, LARGEST_PICTURE);
        let rows = (centre.cell.row - all.first.row) / height * height;
        let columns = (centre.cell.column - all.first.column) / width * width;
        let window = Range::sized(all.first.plus(rows, columns), height, width);
        Some((centre.sheet, all.intersection(window)?))
    }
}

impl Sides for Workbooks {
    fn fork(&self) -> Box<dyn Sides> {
        Box::new(self.clone())
    }

    fn take(&mut self, step: &Step, compares_refusals: bool) -> Result<Taken> {
        match step {
            Step::Click(label) => self.click(label),
            Step::Type { place, .. } | Step::Paste { place, .. } | Step::Clear(place) => {
                self.edit(step, place, compares_refusals)
            }
            _ => {
                self.players.iter_mut().try_for_each(|player| player.perform(step).map(drop))?;
                Ok(Taken::alike())
            }
        }
    }

    fn spots(&self, place: Option<&str>) -> Result<Vec<Spot>> {
        let solution = &self.players[SOLUTION];
        let Some(place) = place else {
            let is_own = |place: &Place| solution.linked_cells().all(|linked| linked != *place);
            let places = visible_places(solution, solution.active_sheet()).filter(is_own);
            let legible = places.filter(|it| solution.look(*it).is_ok_and(|it| it.is_legible()));
            return Ok(legible.take(MAX_CELLS_SHOWN as usize).map(Spot::Cell).collect());
        };
        let (sheet, area) = solution.find(place)?;
        if area.cell_count() > MAX_CELLS_SHOWN {
            let cause = msg!("play-range-large", range = place, limit = MAX_CELLS_SHOWN);
            return Err(Error::new(cause).hint(msg!("play-range-large-hint")));
        }
        let places = area.cells().map(|cell| Place::new(sheet, cell));
        let spots: Vec<_> = places.filter(|it| !solution.is_hidden(*it)).map(Spot::Cell).collect();
        if spots.is_empty() { Err(hidden(place)) } else { Ok(spots) }
    }

    fn charts(&self) -> Vec<Spot> {
        (0..charts(&self.players[SOLUTION]).count()).map(Spot::Chart).collect()
    }

    fn see(&self, side: usize, spots: &[Spot]) -> Result<Vec<Sight>> {
        spots.iter().map(|spot| self.sight(side, spot)).collect()
    }

    fn picture(&self, side: usize, spots: &[Spot], marked: Option<&Spot>) -> Picture {
        let tile = |spot: &Spot| Tile {
            is_marked: Some(spot) == marked,
            ..self.sight(side, spot).unwrap_or_default().tile
        };
        match self.frame(spots, marked) {
            Some((sheet, area)) => {
                Picture::new(area.height() as usize, area.width() as usize, |row, column| {
                    tile(&Spot::Cell(Place::new(sheet, area.first.plus(row as u32, column as u32))))
                })
            }
            None if matches!(marked.or(spots.first()), Some(Spot::Chart(_))) => {
                chart_table(&self.players[side])
            }
            None => {
                Picture::new(1, 1, |_, _| marked.or(spots.first()).map(tile).unwrap_or_default())
            }
        }
    }

    fn place(&self, spot: &Spot) -> Option<String> {
        let Spot::Cell(place) = spot else { return None };
        let place = self.layout.place(*place);
        Some(self.players[WORK].address(place.sheet, place.cell))
    }

    fn explain(&self, fault: Box<Fault>) -> Box<Fault> {
        fault.after(self.players[WORK].steps()).doubted_by(&self.players[WORK])
    }
}

fn hidden(place: &str) -> Error {
    Error::new(msg!("scenario-hidden", place = place)).hint(msg!("scenario-hidden-hint"))
}

fn apply(player: &mut SheetPlayer, step: &Step, (sheet, area): (usize, Range)) -> Result<Entry> {
    let place = Place::new(sheet, area.first);
    match step {
        Step::Type { text, .. } => player.type_in(place, text),
        Step::Paste { text, .. } => Ok(player.paste(place, text)),
        _ => Ok(player.clear(sheet, area)),
    }
}

fn cell_sight(player: &SheetPlayer, place: Place) -> Result<Sight> {
    let mut look: Look = player.look(place)?;
    let mut families = vec![look.fill.family()];
    let mut number = None;
    if look.is_legible() {
        number = value(player, place).as_number();
        // The colour that a cell's letters always have is decoration.
        let usual = player.style(place).format.color.map(|it| it.family());
        families.extend(Sight::family_of_ink(look.color).filter(|it| Some(*it) != usual));
    } else {
        look.text.clear();
    }
    Ok(Sight { tile: look.into(), number, families })
}

fn place_of_phrase(player: &SheetPlayer, phrase: &str) -> Option<Place> {
    let mut places = player.visible_sheets().flat_map(|sheet| visible_places(player, sheet));
    places.find(|&place| {
        holds_phrase(&plain_text(&value(player, place)), phrase)
            && holds_phrase(&shown(player, place), phrase)
            && player.look(place).is_ok_and(|look| look.is_legible())
    })
}

fn charts(player: &SheetPlayer) -> impl Iterator<Item = (usize, &Chart)> {
    let on_sheet = |sheet| player.features(sheet).charts.iter().map(move |chart| (sheet, chart));
    player.visible_sheets().flat_map(on_sheet)
}

/// A sign for each chart's kind, and its numbers in order of size: series may run either way.
fn plotted(player: &SheetPlayer) -> Vec<String> {
    let described = charts(player).map(|(sheet, chart)| {
        let values = chart.series.iter().flat_map(|it| player.values_of(&it.values, sheet));
        let mut numbers: Vec<_> = values.filter_map(|value| value.as_number()).collect();
        numbers.sort_unstable_by(f64::total_cmp);
        let numbers: Vec<_> =
            numbers.iter().map(|it| plain_text(&((it * 1e6).round() / 1e6).into())).collect();
        let sign = match chart.series.first().map(|series| &series.family) {
            Some(ChartFamily::Column | ChartFamily::Bar) => '▮',
            Some(ChartFamily::Pie) => '◔',
            Some(ChartFamily::Line | ChartFamily::Area | ChartFamily::Scatter) => '╱',
            _ => '◇',
        };
        format!("{sign} {}", numbers.join("; "))
    });
    described.collect()
}

/// What the first chart plots: its categories, and a column for each series.
fn chart_table(player: &SheetPlayer) -> Picture {
    let Some((sheet, chart)) = charts(player).next() else { return Picture::default() };
    let names = chart.series.first().and_then(|series| series.categories.as_ref());
    let sources = names.into_iter().chain(chart.series.iter().map(|series| &series.values));
    let columns: Vec<_> = sources.map(|source| player.values_of(source, sheet)).collect();
    let (height, width) = (columns.iter().map(Vec::len).max().unwrap_or(0), columns.len());
    let (most_rows, most_columns) = LARGEST_PICTURE;
    Picture::new(height.min(most_rows as usize), width.min(most_columns as usize), |row, column| {
        Sight::of_text(columns[column].get(row).map(plain_text).unwrap_or_default()).tile
    })
}
