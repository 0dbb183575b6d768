//! Working days.

use std::collections::BTreeSet;

use super::parts::whole;
use super::{Day, calendar};
use crate::base::gathering::Gather;
use crate::formula::calendar::Calendar;
use crate::formula::call::Call;
use crate::formula::functions::Class::{OneCell, Whole};
use crate::formula::functions::domain::{Result, require, require_or};
use crate::formula::functions::{Class, Function};
use crate::formula::operand::Outcome;
use crate::formula::{CellError, Value};

pub static FUNCTIONS: &[Function] = &[
    Function::new("NETWORKDAYS", 2..=3, USUAL, |call| count(call, Schedule::usual)),
    Function::new("NETWORKDAYS.INTL", 2..=4, CHOSEN, |call| count(call, Schedule::chosen)),
    Function::new("WORKDAY", 2..=3, USUAL, |call| advance(call, Schedule::usual)),
    Function::new("WORKDAY.INTL", 2..=4, CHOSEN, |call| advance(call, Schedule::chosen)),
];

const USUAL: &[Class] = &[OneCell, OneCell, Whole];
const CHOSEN: &[Class] = &[OneCell, OneCell, OneCell, Whole];

/// Whether each day from Sunday on is a day off.
type Weekend = [bool; 7];

const SATURDAY_AND_SUNDAY: Weekend = [true, false, false, false, false, false, true];

struct Schedule {
    calendar: Calendar,
    weekend: Weekend,
    holidays: BTreeSet<i64>,
}

impl Schedule {
    fn usual(call: &Call) -> Result<Self> {
        Self::new(&call.part(2..), SATURDAY_AND_SUNDAY)
    }

    fn chosen(call: &Call) -> Result<Self> {
        Self::new(&call.part(3..), weekend(call)?)
    }

    fn new(holidays: &Call, weekend: Weekend) -> Result<Self> {
        let days = holidays
            .toolpak_numbers()?
            .into_iter()
            .map(|serial| Ok(Day::of(holidays, serial)?.serial));
        let days = days.collect::<Result<Vec<_>>>()?.into_iter().gather();
        Ok(Self { calendar: calendar(holidays), weekend, holidays: days })
    }

    fn is_weekday(&self, serial: i64) -> bool {
        !self.weekend[self.calendar.weekday(serial) as usize]
    }
}

/// Reads a weekend's number, or seven digits from Monday on in which 1 is a day off.
fn weekend(call: &Call) -> Result<Weekend> {
    if let Value::Text(text) = call.value(2) {
        let digits = text.as_bytes();
        require_or(
            digits.len() == 7 && digits.iter().all(|digit| b"01".contains(digit)),
            CellError::Value,
        )?;
        return Ok(std::array::from_fn(|day| digits[(day + 6) % 7] == b'1'));
    }
    match call.integer_or(2, 1)? {
        pair @ 1..=7 => Ok(std::array::from_fn(|day| (pair - 1 - day as i64).rem_euclid(7) < 2)),
        single @ 11..=17 => Ok(std::array::from_fn(|day| day as i64 == single - 11)),
        _ => Err(CellError::Num),
    }
}

fn count(call: &Call, schedule: fn(&Call) -> Result<Schedule>) -> Outcome {
    let (start, end) = (Day::toolpak(call, 0)?.serial, Day::toolpak(call, 1)?.serial);
    let schedule = schedule(call)?;
    let (first, last) = (start.min(end), start.max(end));
    let first_week = (first..=last).take(7).filter(|&day| schedule.is_weekday(day));
    let weekdays: i64 = first_week.map(|day| (last - day) / 7 + 1).sum();
    let holidays = schedule.holidays.range(first..=last).filter(|&&day| schedule.is_weekday(day));
    let days = weekdays - holidays.count() as i64;
    whole(if start <= end { days } else { -days })
}

fn advance(call: &Call, schedule: fn(&Call) -> Result<Schedule>) -> Outcome {
    let mut day = Day::toolpak(call, 0)?.serial;
    let mut days_left = call.toolpak_number(1)?.floor() as i64;
    let schedule = schedule(call)?;
    require_or(schedule.weekend.contains(&false), CellError::Value)?;
    let step = days_left.signum();
    while days_left != 0 {
        call.spend(1)?;
        day += step;
        require(schedule.calendar.contains(day))?;
        if schedule.is_weekday(day) && !schedule.holidays.contains(&day) {
            days_left -= step;
        }
    }
    whole(day)
}
