//! Functions that make references, or tell where they are.

use super::Class::{Cells, Matrix, Single, Whole};
use super::Function;
use super::search::{Direction, Source};
use crate::base::address::{COLUMNS, ROWS, Range, column_letters, quoted_sheet, split_sheet};
use crate::formula::CellError;
use crate::formula::call::Call;
use crate::formula::catalog::areas_named;
use crate::formula::evaluate::Scope;
use crate::formula::operand::{Area, Operand, Outcome};
use crate::formula::syntax::{Expr, is_plain_sheet_name, parse, parse_r1c1};

pub static FUNCTIONS: &[Function] = &[
    Function::new("INDEX", 2..=4, &[Matrix, Single], index),
    Function::new("OFFSET", 3..=5, &[Cells, Single], offset).reaching_out(),
    Function::new("INDIRECT", 1..=2, &[Single], indirect).reaching_out(),
    Function::new("ROW", 0..=1, &[Cells], |call| line_numbers(call, Direction::Down)),
    Function::new("COLUMN", 0..=1, &[Cells], |call| line_numbers(call, Direction::Across)),
    Function::new("ROWS", 1..=1, &[Matrix], |call| Ok(call.size(0)?.0.into())),
    Function::new("COLUMNS", 1..=1, &[Matrix], |call| Ok(call.size(0)?.1.into())),
    Function::new("AREAS", 1..=1, &[Whole], areas),
    Function::new("ADDRESS", 2..=5, &[Single], address),
    Function::new("HYPERLINK", 1..=2, &[Single], hyperlink),
];

fn index(call: &Call) -> Outcome {
    let number = |at| usize::try_from(call.integer(at)?).map_err(|_| CellError::Value);
    if let Operand::Value(value) = call.operand(0) {
        value.checked()?;
    }
    let (mut row, mut column) = (number(1)?, number(2)?);
    let which = if call.has(3) { number(3)? } else { 1 };
    let chosen;
    let operand = match (call.operand(0), which) {
        (_, 0) => return Err(CellError::Value),
        (Operand::Areas(areas), _) => {
            chosen = Operand::Area(*areas.get(which - 1).ok_or(CellError::Ref)?);
            &chosen
        }
        (operand, 1) => operand,
        _ => return Err(CellError::Ref),
    };
    let source = Source::of(call, operand)?;
    if call.count() == 2 && source.height == 1 {
        (row, column) = (0, row);
    } else if call.count() == 2 && source.width > 1 && row > 0 && operand.is_reference() {
        return Err(CellError::Ref);
    }
    let span = |number: usize, length: usize| match number {
        0 => Ok(0..length),
        _ if number <= length => Ok(number - 1..number),
        _ => Err(CellError::Ref),
    };
    source.part(span(row, source.height)?, span(column, source.width)?)
}

fn offset(call: &Call) -> Outcome {
    let Area { sheet, range } = call.area(0)?;
    let first = range.first.shifted(call.integer(1)?, call.integer(2)?);
    let length = |index, own: u32| match call.number_or(index, own.into())? {
        part if part != 0.0 && part.abs() < 1.0 => Ok(1),
        _ => call.integer_or(index, own.into()),
    };
    let (height, width) = (length(3, range.height())?, length(4, range.width())?);
    let first = first.filter(|_| height != 0 && width != 0).ok_or(CellError::Ref)?;
    let last = first.shifted(height - height.signum(), width - width.signum());
    let range = Range::between(first, last.ok_or(CellError::Ref)?);
    Ok(call.context.reach(Area { sheet, range }).into())
}

fn indirect(call: &Call) -> Outcome {
    let (context, text, is_a1) = (call.context, call.text(0)?, call.count() < 2 || call.truth(1)?);
    let (at, catalog) = (context.at(), &context.book.catalog);
    let (sheet, cells) = split_sheet(text.trim_end());
    if sheet.as_ref().is_some_and(|sheet| sheet.contains('[')) {
        return Err(call.refuse(msg!("engine-external")));
    }
    let area = match if is_a1 { Range::parse(cells) } else { parse_r1c1(cells, at.cell) } {
        Some(range) => {
            let needs_quotes = |name: &str| name.contains(' ') && !text.starts_with('\'');
            let named = |name: String| catalog.sheet(&name).filter(|_| !needs_quotes(&name));
            Area { sheet: sheet.map_or(Some(at.sheet), named).ok_or(CellError::Ref)?, range }
        }
        None => {
            call.spend(text.len() as u64)?;
            let expr = parse(&text, catalog, Some(at.sheet), at.cell);
            if !matches!(expr, Expr::Name(..) | Expr::Table(_)) {
                return Err(CellError::Ref);
            }
            // What the name itself reads is not spelled out in this formula either.
            catalog.walk(&expr, |part| {
                areas_named(part, at, |area| _ = context.reach(area));
            });
            match context.evaluate(&expr, Scope::ARRAY) {
                reference if reference.is_reference() => return Ok(reference),
                _ => return Err(CellError::Ref),
            }
        }
    };
    Ok(context.reach(area).into())
}

fn line_numbers(call: &Call, direction: Direction) -> Outcome {
    let range = if call.has(0) { call.area(0)?.range } else { call.context.home().range };
    let (first, height, width) = match direction {
        Direction::Down => (range.first.row, range.height(), 1),
        Direction::Across => (range.first.column, 1, range.width()),
    };
    let first = first as usize + 1;
    if !call.in_array || height * width == 1 {
        return Ok(first.into());
    }
    call.array(height as usize, width as usize, |row, column| (first + row + column).into())
}

fn areas(call: &Call) -> Outcome {
    match call.operand(0) {
        Operand::Areas(areas) => Ok(areas.len().into()),
        _ => call.area(0).map(|_| 1.0.into()),
    }
}

fn address(call: &Call) -> Outcome {
    let (row, column) = (call.integer(0)?, call.integer(1)?);
    let (fixed_row, fixed_column) = match call.integer_or(2, 1)? {
        1 => (true, true),
        2 => (true, false),
        3 => (false, true),
        4 => (false, false),
        _ => return Err(CellError::Value),
    };
    let is_a1 = call.truth_or(3, true)?;
    let part = |number: i64, is_fixed: bool, count: u32, letter: char| {
        let (count, dollar) = (i64::from(count), if is_fixed { "$" } else { "" });
        let allowed = if is_a1 || is_fixed { 1..=count } else { 1 - count..=count - 1 };
        Ok(match (is_a1, is_fixed) {
            _ if !allowed.contains(&number) => return Err(CellError::Value),
            (true, _) if letter == 'R' => format!("{dollar}{number}"),
            (true, _) => format!("{dollar}{}", column_letters(number as u32 - 1)),
            (false, true) => format!("{letter}{number}"),
            (false, false) if number == 0 => letter.to_string(),
            (false, false) => format!("{letter}[{number}]"),
        })
    };
    let (row, column) =
        (part(row, fixed_row, ROWS, 'R')?, part(column, fixed_column, COLUMNS, 'C')?);
    let cell = if is_a1 { column + &row } else { row + &column };
    if !call.has(4) {
        return Ok(cell.into());
    }
    let sheet = call.text(4)?;
    let is_plain = sheet.is_empty() || is_plain_sheet_name(&sheet.replace(['[', ']'], ""));
    Ok(format!("{}!{cell}", if is_plain { sheet.to_string() } else { quoted_sheet(&sheet) }).into())
}

fn hyperlink(call: &Call) -> Outcome {
    let target = call.text(0)?;
    call.context.notes().link.get_or_insert_with(|| target.into_owned());
    Ok(call.value(call.count() - 1).clone().into())
}
