//! Between text, numbers and character codes.

use encoding_rs::{Encoding, WINDOWS_1251, WINDOWS_1252};

use crate::formula::call::Call;
use crate::formula::decimal::{self, Rounding};
use crate::formula::format::{self, NumberFormat};
use crate::formula::functions::Class::{Single, Whole};
use crate::formula::functions::Function;
use crate::formula::functions::domain::{Result, require_or};
use crate::formula::operand::Outcome;
use crate::formula::{CellError, Locale, Value, typed};

pub static FUNCTIONS: &[Function] = &[
    Function::new("TEXT", 2..=2, &[Single], text),
    Function::new("FIXED", 1..=3, &[Single], fixed),
    Function::new("DOLLAR", 1..=2, &[Single], currency),
    Function::new("VALUE", 1..=1, &[Single], value),
    Function::new("NUMBERVALUE", 1..=3, &[Single], number_value),
    Function::new("T", 1..=1, &[Whole], only_text),
    Function::new("CHAR", 1..=1, &[Single], character),
    Function::new("CODE", 1..=1, &[Single], code),
    Function::new("UNICHAR", 1..=1, &[Single], unicode_character),
    Function::new("UNICODE", 1..=1, &[Single], |call| {
        Ok(f64::from(u32::from(first_letter(call)?)).into())
    }),
];

fn text(call: &Call) -> Outcome {
    let settings = call.settings();
    let value = match call.value(0).checked()? {
        truth @ Value::Bool(_) => truth.clone(),
        other => other.to_number(settings).map_or_else(|_| other.clone(), Value::Number),
    };
    require_or(!matches!(call.value(1), Value::Bool(_)), CellError::Value)?;
    let shown = format::text(&value, &call.text(1)?, settings.locale, settings.date1904);
    Ok(shown.ok_or(CellError::Value)?.into())
}

/// The first argument's magnitude to the places in the second, and whether it is still negative.
fn with_places(call: &Call, is_grouped: bool) -> Result<(String, bool)> {
    const MAX_PLACES: i64 = 127;
    let number = call.number(0)?;
    let places = if call.count() > 1 { call.integer(1)? } else { 2 };
    require_or(places <= MAX_PLACES, CellError::Value)?;
    let rounded = decimal::round(number, places.max(-400) as i32, Rounding::Nearest);
    let mut code = String::from(if is_grouped { "#,##0" } else { "0" });
    if places > 0 {
        code = format!("{code}.{}", "0".repeat(places as usize));
    }
    let shown =
        NumberFormat::parse(&code).show(&rounded.abs().into(), call.settings().locale, false);
    Ok((shown.text, rounded < 0.0))
}

fn fixed(call: &Call) -> Outcome {
    let (digits, is_negative) = with_places(call, !call.truth(2)?)?;
    Ok(if is_negative { format!("-{digits}") } else { digits }.into())
}

fn currency(call: &Call) -> Outcome {
    let (digits, is_negative) = with_places(call, true)?;
    let text = match (call.settings().locale, is_negative) {
        (Locale::English, false) => format!("${digits}"),
        (Locale::English, true) => format!("(${digits})"),
        (Locale::Ukrainian, false) => format!("{digits} ₴"),
        (Locale::Ukrainian, true) => format!("-{digits} ₴"),
    };
    Ok(text.into())
}

fn value(call: &Call) -> Outcome {
    require_or(!matches!(call.value(0), Value::Bool(_)), CellError::Value)?;
    Ok(call.number(0).into())
}

fn number_value(call: &Call) -> Outcome {
    let (text, locale) = (call.text(0)?, call.settings().locale);
    let given = |index| call.has(index).then(|| first_letter(&call.part(index..))).transpose();
    let (point, group) = (given(1)?, given(2)?);
    require_or(point.is_none() || point != group, CellError::Value)?;
    let point = point.unwrap_or(locale.decimal_separator());
    let group = group.unwrap_or(locale.group_separator());

    let text = text.replace(char::is_whitespace, "");
    let digits = text.trim_end_matches('%');
    let percents = (text.len() - digits.len()) as i32;
    let numeral = match digits.split_once(point) {
        _ if text.is_empty() => "0".to_owned(),
        Some((whole, fraction)) => format!("{}.{fraction}", whole.replace(group, "")),
        None => digits.replace(group, ""),
    };
    let has_stray_separator =
        numeral.contains(',') || (digits.contains('.') && point != '.' && group != '.');
    require_or(!has_stray_separator, CellError::Value)?;
    let number = typed::number_in_text(&numeral, call.settings()).ok_or(CellError::Value)?;
    Ok((number / 100_f64.powi(percents)).into())
}

fn only_text(call: &Call) -> Outcome {
    match call.value(0).checked()? {
        text @ Value::Text(_) => Ok(text.clone().into()),
        _ => Ok("".into()),
    }
}

fn code_page(call: &Call) -> &'static Encoding {
    match call.settings().locale {
        Locale::English => WINDOWS_1252,
        Locale::Ukrainian => WINDOWS_1251,
    }
}

fn first_letter(call: &Call) -> Result<char> {
    call.text(0)?.chars().next().ok_or(CellError::Value)
}

fn character(call: &Call) -> Outcome {
    let byte = u8::try_from(call.at_least(0, 1)?).map_err(|_| CellError::Value)?;
    Ok((*code_page(call).decode_without_bom_handling(&[byte]).0).into())
}

/// A character that the code page lacks has the code of a question mark.
fn code(call: &Call) -> Outcome {
    let letter = first_letter(call)?.to_string();
    let byte = match *code_page(call).encode(&letter).0 {
        [byte] => byte,
        _ => b'?',
    };
    Ok(f64::from(byte).into())
}

fn unicode_character(call: &Call) -> Outcome {
    let code = call.at_least(0, 1)?;
    require_or(code <= char::MAX as usize, CellError::Value)?;
    Ok(char::from_u32(code as u32).ok_or(CellError::NA)?.to_string().into())
}
