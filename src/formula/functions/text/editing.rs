//! Parts of text, searching and replacing. Positions count UTF-16 units, as Excel's do.

use crate::formula::call::Call;
use crate::formula::functions::Class::Single;
use crate::formula::functions::Function;
use crate::formula::functions::domain::{Result, require_or};
use crate::formula::functions::wildcard::Pattern;
use crate::formula::operand::Outcome;
use crate::formula::{CellError, limits};

/// The names that end in B count bytes only under East Asian regional settings.
pub static FUNCTIONS: &[Function] = &[
    Function::new("LEN", 1..=1, &[Single], length),
    Function::new("LENB", 1..=1, &[Single], length),
    Function::new("LEFT", 1..=2, &[Single], left),
    Function::new("LEFTB", 1..=2, &[Single], left),
    Function::new("RIGHT", 1..=2, &[Single], right),
    Function::new("RIGHTB", 1..=2, &[Single], right),
    Function::new("MID", 3..=3, &[Single], middle),
    Function::new("MIDB", 3..=3, &[Single], middle),
    Function::new("FIND", 2..=3, &[Single], find),
    Function::new("FINDB", 2..=3, &[Single], find),
    Function::new("SEARCH", 2..=3, &[Single], search),
    Function::new("SEARCHB", 2..=3, &[Single], search),
    Function::new("REPLACE", 4..=4, &[Single], replace),
    Function::new("REPLACEB", 4..=4, &[Single], replace),
    Function::new("SUBSTITUTE", 3..=4, &[Single], substitute),
    Function::new("REPT", 2..=2, &[Single], repeat),
    Function::new("EXACT", 2..=2, &[Single], |call| Ok((call.text(0)? == call.text(1)?).into())),
    Function::new("UPPER", 1..=1, &[Single], |call| recase(call, |_| true)),
    Function::new("LOWER", 1..=1, &[Single], |call| recase(call, |_| false)),
    Function::new("PROPER", 1..=1, &[Single], |call| {
        recase(call, |previous| !previous.is_alphabetic())
    }),
    Function::new("TRIM", 1..=1, &[Single], trim),
    Function::new("CLEAN", 1..=1, &[Single], |call| {
        Ok(call.text(0)?.replace(|c| c < ' ', "").into())
    }),
];

fn units(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}

/// Splits text after `count` units, or at its end if it is shorter.
fn split(text: &str, count: usize) -> (&str, &str) {
    let mut passed = 0;
    let end = text.find(|letter: char| {
        passed += letter.len_utf16();
        passed > count
    });
    text.split_at(end.unwrap_or(text.len()))
}

/// Refuses text that is too long before it is built.
pub fn require_room(units: usize) -> Result<()> {
    require_or(units <= limits::TEXT_LENGTH, CellError::Value)
}

fn length(call: &Call) -> Outcome {
    Ok(units(&call.text(0)?).into())
}

fn count_or_one(call: &Call) -> Result<usize> {
    if call.count() > 1 { call.at_least(1, 0) } else { Ok(1) }
}

fn left(call: &Call) -> Outcome {
    Ok(call.text(0)?.chars().take(count_or_one(call)?).collect::<String>().into())
}

fn right(call: &Call) -> Outcome {
    let text = call.text(0)?;
    let start = text.char_indices().rev().take(count_or_one(call)?).last();
    Ok(start.map_or("", |(start, _)| &text[start..]).into())
}

fn middle(call: &Call) -> Outcome {
    let (text, start, count) = (call.text(0)?, call.at_least(1, 1)?, call.at_least(2, 0)?);
    Ok(split(split(&text, start - 1).1, count).0.into())
}

fn replace(call: &Call) -> Outcome {
    let (text, start, count) = (call.text(0)?, call.at_least(1, 1)?, call.at_least(2, 0)?);
    let (before, rest) = split(&text, start - 1);
    Ok([before, &call.text(3)?, split(rest, count).1].concat().into())
}

/// `locate` gives the byte at which the sought text begins.
fn position(call: &Call, locate: impl Fn(&str, &str) -> Result<Option<usize>>) -> Outcome {
    let (sought, text) = (call.text(0)?, call.text(1)?);
    let start = if call.count() > 2 { call.at_least(2, 1)? } else { 1 };
    require_or(start <= units(&text) + 1, CellError::Value)?;
    let (skipped, rest) = split(&text, start - 1);
    let found = locate(&sought, rest)?.ok_or(CellError::Value)?;
    Ok((units(skipped) + units(&rest[..found]) + 1).into())
}

fn find(call: &Call) -> Outcome {
    position(call, |sought, text| Ok(text.find(sought)))
}

fn search(call: &Call) -> Outcome {
    position(call, |sought, text| {
        call.spend(sought.len() as u64 * text.len() as u64)?;
        if sought.is_ascii()
            && text.is_ascii()
            && !sought.is_empty()
            && !Pattern::is_needed_for(sought)
        {
            let mut pieces = text.as_bytes().windows(sought.len());
            return Ok(pieces.position(|piece| piece.eq_ignore_ascii_case(sought.as_bytes())));
        }
        // One pass settles that there is no match, which would otherwise take one for each start.
        if !Pattern::new(&format!("*{sought}")).open_ended().matches(text) {
            return Ok(None);
        }
        let pattern = Pattern::new(sought).open_ended();
        let mut starts = text.char_indices().map(|(start, _)| start);
        Ok(starts.find(|&start| pattern.matches(&text[start..])).or(sought.is_empty().then_some(0)))
    })
}

fn substitute(call: &Call) -> Outcome {
    let (text, old, new) = (call.text(0)?, call.text(1)?, call.text(2)?);
    let instance = (call.count() > 3).then(|| call.at_least(3, 1)).transpose()?;
    if old.is_empty() {
        return Ok((*text).into());
    }
    let Some(instance) = instance else {
        require_room(text.matches(&*old).count() * units(&new))?;
        return Ok(text.replace(&*old, &new).into());
    };
    Ok(match text.match_indices(&*old).nth(instance - 1) {
        Some((start, _)) => [&text[..start], &new, &text[start + old.len()..]].concat().into(),
        None => (*text).into(),
    })
}

fn repeat(call: &Call) -> Outcome {
    let (text, count) = (call.text(0)?, call.at_least(1, 0)?);
    require_room(units(&text).saturating_mul(count))?;
    Ok(text.repeat(if text.is_empty() { 0 } else { count }).into())
}

/// `is_capital` sees the previous character. A letter with no single counterpart, like ß, stays.
fn recase(call: &Call, is_capital: fn(char) -> bool) -> Outcome {
    let text = call.text(0)?;
    let recased = text.chars().zip(" ".chars().chain(text.chars())).map(|(letter, previous)| {
        let mut capital = letter.to_uppercase();
        match (is_capital(previous), capital.len()) {
            (true, 1) => capital.next().unwrap_or(letter),
            (true, _) => letter,
            (false, _) => letter.to_lowercase().next().unwrap_or(letter),
        }
    });
    Ok(recased.collect::<String>().into())
}

fn trim(call: &Call) -> Outcome {
    let text = call.text(0)?;
    Ok(text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").into())
}
