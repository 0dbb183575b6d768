//! Several values made into one text.

use std::borrow::Cow;

use super::editing::require_room;
use crate::formula::block::Block;
use crate::formula::call::Call;
use crate::formula::functions::Class::{Matrix, Single, Whole};
use crate::formula::functions::domain::Result;
use crate::formula::functions::{Function, MANY};
use crate::formula::operand::Outcome;
use crate::formula::{Locale, Value};

pub static FUNCTIONS: &[Function] = &[
    Function::new("CONCATENATE", 1..=MANY, &[Single], concatenate),
    Function::new("CONCAT", 1..=MANY, &[Whole], concatenate),
    Function::new("TEXTJOIN", 3..=MANY, &[Whole, Single, Whole], join),
    Function::new("VALUETOTEXT", 1..=2, &[Single], value_to_text),
    Function::new("ARRAYTOTEXT", 1..=2, &[Matrix, Single], array_to_text),
];

/// Stops a text that is surely too long; the exact limit is applied to the result.
fn append(text: &mut String, piece: &str) -> Result<()> {
    const MAX_BYTES_IN_UNIT: usize = 3;
    text.push_str(piece);
    require_room(text.len() / MAX_BYTES_IN_UNIT)
}

/// Every value in reading order, empty ones too.
pub fn all_values<'a>(
    call: &Call,
    block: Block<'a>,
) -> Result<impl Iterator<Item = &'a Value> + use<'a>> {
    let cells = call.context.reserve(block.height(), block.width())?;
    Ok((0..cells).map(move |index| block.nth(index)))
}

pub fn texts<'a>(call: &Call<'a>, index: usize) -> Result<Vec<Cow<'a, str>>> {
    all_values(call, call.block(index)?)?
        .map(|value| value.to_text(call.settings().locale))
        .collect()
}

fn concatenate(call: &Call) -> Outcome {
    let mut text = String::new();
    call.each_value(|value, _| append(&mut text, &value.to_text(call.settings().locale)?))?;
    Ok(text.into())
}

fn join(call: &Call) -> Outcome {
    let delimiters = texts(call, 0)?;
    let skips_empty = call.truth_or(1, true)?;
    let mut before_each = std::iter::once("").chain(delimiters.iter().map(|text| &**text).cycle());
    let mut text = String::new();
    let mut add = |value: &Value| {
        let piece = value.to_text(call.settings().locale)?;
        if piece.is_empty() && skips_empty {
            return Ok(());
        }
        text.extend(before_each.next());
        append(&mut text, &piece)
    };
    if skips_empty {
        call.part(2..).each_value(|value, _| add(value))?;
    } else {
        for index in 2..call.count() {
            for block in call.blocks(index)? {
                all_values(call, block)?.try_for_each(&mut add)?;
            }
        }
    }
    Ok(text.into())
}

/// The strict form quotes text, so that a formula could read it back.
fn spelt(value: &Value, is_strict: bool, locale: Locale) -> String {
    match value {
        Value::Text(text) if is_strict => format!("\"{}\"", text.replace('"', "\"\"")),
        _ => value.to_text(locale).map_or_else(|error| error.to_string(), Cow::into_owned),
    }
}

fn value_to_text(call: &Call) -> Outcome {
    Ok(spelt(call.value(0), call.switch(1)?, call.settings().locale).into())
}

fn array_to_text(call: &Call) -> Outcome {
    let block = call.block(0).unwrap_or_else(|_| Block::of_value(call.value(0)));
    let (is_strict, locale) = (call.switch(1)?, call.settings().locale);
    let mut text = String::new();
    for (index, value) in all_values(call, block)?.enumerate() {
        text += match (is_strict, locale) {
            _ if index == 0 => "",
            (false, Locale::English) => ", ",
            (false, Locale::Ukrainian) => "; ",
            (true, _) if index % block.width() == 0 => ";",
            (true, Locale::English) => ",",
            (true, Locale::Ukrainian) => "\\",
        };
        append(&mut text, &spelt(value, is_strict, locale))?;
    }
    Ok(if is_strict { format!("{{{text}}}") } else { text }.into())
}
