//! The switches that format a result: `\#` for numbers and `\*` for case and numerals.

use ecow::{EcoString, eco_format};

use super::formula::number;

/// A number as Word shows it with no switch.
pub fn plain(value: f64) -> EcoString {
    if f64::from(value as i32) == value {
        return match char::from_digit(value as i32 as u32, 10) {
            Some(digit) => digit.into(),
            None => eco_format!("{}", value as i32),
        };
    }
    let rounded = (value * 100.0).round() / 100.0;
    // Adding zero turns -0 into 0.
    eco_format!("{}", if value.fract() == 0.0 { value } else { rounded } + 0.0)
}

/// Applies `\*`. `None` is a format that we do not know.
pub fn general(text: &str, format: &str) -> Option<EcoString> {
    let whole =
        || number(text).filter(|it| (0.0..=32767.0).contains(it)).map(|it| it.round() as usize);
    let numeral = |spell: fn(usize) -> String| {
        let spelt = whole().map_or_else(|| text.to_owned(), spell);
        if format.starts_with(char::is_lowercase) { spelt.to_lowercase() } else { spelt }
    };
    let changed: String = match EcoString::from(format).to_ascii_uppercase().as_str() {
        "CHARFORMAT" | "MERGEFORMAT" => return Some(text.into()),
        "UPPER" => text.to_uppercase(),
        "LOWER" => text.to_lowercase(),
        "FIRSTCAP" => capitalised(text),
        "CAPS" => text.split_inclusive(' ').map(capitalised).collect(),
        "ARABIC" => numeral(|number| number.to_string()),
        "HEX" => whole().map_or_else(|| text.to_owned(), |number| format!("{number:X}")),
        "ALPHABETIC" => numeral(alphabetic),
        "ROMAN" => numeral(roman),
        _ => return None,
    };
    Some(changed.into())
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// After Z come AA, BB and so on.
fn alphabetic(number: usize) -> String {
    let Some(index) = number.checked_sub(1) else { return String::new() };
    char::from(b'A' + (index % 26) as u8).to_string().repeat(index / 26 + 1)
}

fn roman(mut number: usize) -> String {
    let signs = ["M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"];
    let mut spelt = String::new();
    for (sign, worth) in signs.iter().zip([1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1]) {
        spelt += &sign.repeat(number / worth);
        number %= worth;
    }
    spelt
}

/// Applies `\#`, whose sections are for positive, negative and zero values.
pub fn picture(value: f64, picture: &str) -> EcoString {
    if picture == "0" && f64::from(value as i32) == value {
        return plain(value);
    }
    let sections: Vec<_> = picture.split(';').collect();
    let (section, shows_minus) = match sections[..] {
        [_, _, zero, ..] if value == 0.0 => (zero, false),
        [_, negative, ..] if value < 0.0 => (negative, false),
        _ => (sections[0], value < 0.0),
    };
    // Each character, and whether it stands outside the single quotes that make it plain text.
    let parts = section.split('\'').enumerate();
    let items: Vec<_> =
        parts.flat_map(|(index, part)| part.chars().map(move |it| (it, index % 2 == 0))).collect();
    let is_place = |item: &(char, bool)| matches!(item, ('0' | '#' | 'x', true));
    let point = items.iter().position(|item| *item == ('.', true)).unwrap_or(items.len());
    let decimals = items[point..].iter().filter(|item| is_place(item)).count().min(15);
    let scale = 10_f64.powi(decimals as i32);
    let digits = format!("{:.decimals$}", (value.abs() * scale).round() / scale);
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let (mut whole, mut fraction) = (whole.trim_start_matches('0'), fraction.chars());
    let mut places = items[..point].iter().filter(|item| is_place(item)).count();
    let is_grouped = items[..point].contains(&(',', true));
    let has_sign = items.iter().any(|item| matches!(item, ('+' | '-', true)));

    let mut shown = EcoString::from(if shows_minus && !has_sign { "-" } else { "" });
    for (index, item) in items.iter().enumerate() {
        match *item {
            _ if is_place(item) && index > point => shown.extend(fraction.next()),
            (place, _) if is_place(item) => {
                places -= 1;
                // The first place takes the digits that have none of their own, unless it is `x`.
                let surplus = whole.len().saturating_sub(places);
                let dropped = if place == 'x' { surplus.saturating_sub(1) } else { 0 };
                for (at, digit) in whole.char_indices().take(surplus).skip(dropped) {
                    shown.push(digit);
                    if is_grouped && (whole.len() - at) % 3 == 1 && whole.len() - at > 1 {
                        shown.push(',');
                    }
                }
                whole = &whole[surplus..];
                if surplus == 0 {
                    shown.push(if place == '0' { '0' } else { ' ' });
                }
            }
            (',', true) if places > 0 => {}
            ('+' | '-', true) if value < 0.0 => shown.push('-'),
            ('+', true) if value > 0.0 => shown.push('+'),
            ('+' | '-', true) => shown.push(' '),
            (letter, _) => shown.push(letter),
        }
    }
    shown
}
