//! What many formulas ask of one long range is worked out once, for as long as the range stands.
//!
//! A column of `=B2/SUM($B$2:$B$9999)` or of `=RANK(B2,$B$2:$B$9999)` then costs as much as its
//! rows, and not as their square.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::call::Call;
use super::functions::Function;
use super::functions::search::Key;
use super::operand::{Area, Operand, Outcome};
use super::{CellError, Value};

/// Reading fewer cells than this again is about as quick as remembering.
const LONG: u64 = 128;

#[derive(Default)]
pub struct Memo {
    results: RefCell<FxHashMap<(&'static str, Arguments), Value>>,
    /// `None` for a range that was asked about only once.
    tallies: RefCell<FxHashMap<Area, Option<Rc<Tally>>>>,
}

type Arguments = SmallVec<[Argument; 4]>;

#[derive(PartialEq, Eq, Hash)]
enum Argument {
    Missing,
    Area(Area),
    Text(std::sync::Arc<str>),
    Other(Key),
}

/// The values of a range, ready to be counted.
#[derive(Default)]
pub struct Tally {
    /// Ascending.
    pub numbers: Vec<f64>,
    /// Each of the other values, with how many times it occurs in any case.
    pub others: FxHashMap<Key, (Value, u64)>,
    pub first_error: Option<CellError>,
    pub empty: u64,
}

impl Call<'_> {
    pub fn has_long_range(&self) -> bool {
        self.arguments.iter().any(|it| matches!(it, Operand::Area(area) if is_long(*area)))
    }

    /// The result of the same call in another cell, or else what `calculate` gives.
    #[inline(never)]
    pub fn remembered(&self, function: &Function, calculate: impl FnOnce() -> Outcome) -> Outcome {
        let Some(arguments) = self.as_key(function) else { return calculate() };
        let (context, key) = (self.context, (function.name, arguments));
        let results = &context.progress.memo.results;
        if let Some(value) = results.borrow().get(&key) {
            return Ok(value.clone().into());
        }
        let (was_tied, steps) = (context.is_tied_to_home.take(), context.progress.steps.get());
        let outcome = calculate();
        let is_tied = context.is_tied_to_home.get();
        context.is_tied_to_home.set(was_tied || is_tied);
        let is_final = |it: &Argument| match it {
            Argument::Area(area) => context.is_settled(*area),
            _ => true,
        };
        if let Ok(Operand::Value(value)) = &outcome
            && context.progress.steps.get() - steps >= LONG
            && !is_tied
            && key.1.iter().all(is_final)
            && self.spend(1).is_ok()
        {
            results.borrow_mut().insert(key, value.clone());
        }
        outcome
    }

    /// `None` if more than the arguments may bear on the result.
    fn as_key(&self, function: &Function) -> Option<Arguments> {
        let mut sizes = self.arguments.iter().filter_map(|it| match it {
            Operand::Area(area) => Some((area.range.height(), area.range.width())),
            _ => None,
        });
        // `SUMIF` reads past its last argument only where the sizes differ.
        let first = sizes.next();
        if function.is_volatile || (function.reaches_out && sizes.any(|it| Some(it) != first)) {
            return None;
        }
        let arguments = self.arguments.iter().map(|operand| match operand {
            Operand::Missing => Some(Argument::Missing),
            Operand::Area(area) => Some(Argument::Area(*area)),
            Operand::Value(Value::Text(text)) => Some(Argument::Text(text.clone())),
            Operand::Value(value) => Some(Argument::Other(Key::of(value))),
            _ => None,
        });
        arguments.collect()
    }

    /// Of an argument that is a long range, from the second time that it is asked for.
    #[inline]
    pub fn tally(&self, index: usize) -> Result<Option<Rc<Tally>>, CellError> {
        match self.operand(index) {
            Operand::Area(area) if is_long(*area) => self.tally_of(*area),
            _ => Ok(None),
        }
    }

    fn tally_of(&self, area: Area) -> Result<Option<Rc<Tally>>, CellError> {
        self.context.open(area)?;
        if !self.context.is_settled(area) {
            return Ok(None);
        }
        let mut tallies = self.context.progress.memo.tallies.borrow_mut();
        let Some(known) = tallies.get_mut(&area) else {
            tallies.insert(area, None);
            return Ok(None);
        };
        if known.is_none() {
            let mut tally = Tally { empty: area.range.cell_count(), ..Tally::default() };
            self.context.read(area)?.used().for_each(|(_, _, value)| tally.add(value));
            tally.numbers.sort_unstable_by(f64::total_cmp);
            *known = Some(Rc::new(tally));
        }
        Ok(known.clone())
    }
}

impl Tally {
    fn add(&mut self, value: &Value) {
        self.empty -= 1;
        self.first_error = self.first_error.or(value.checked().err());
        match value {
            Value::Number(number) => self.numbers.push(*number),
            _ => self.others.entry(Key::of(value)).or_insert_with(|| (value.clone(), 0)).1 += 1,
        }
    }

    /// The numbers that `SUM` would add.
    pub fn sorted(&self) -> Result<&[f64], CellError> {
        self.first_error.map_or(Ok(&self.numbers), Err)
    }
}

pub fn is_long(area: Area) -> bool {
    area.range.cell_count() >= LONG
}
