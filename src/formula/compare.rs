//! Excel's `=` and `<`.

use std::cmp::Ordering;

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::Value;
use super::coerce::round_to_15_digits;

/// Numbers come before text, and text before FALSE and TRUE. An empty value is the zero of the
/// other side's type. Errors, which no operator compares, come last.
#[inline(always)]
pub fn compare(left: &Value, right: &Value) -> Ordering {
    match (left, right) {
        (Value::Number(left), Value::Number(right)) => compare_numbers(*left, *right),
        (Value::Empty, Value::Number(number)) => compare_numbers(0.0, *number),
        (Value::Number(number), Value::Empty) => compare_numbers(*number, 0.0),
        _ => compare_other_than_numbers(left, right),
    }
}

fn compare_other_than_numbers(left: &Value, right: &Value) -> Ordering {
    match (left, right) {
        (Value::Text(left), Value::Text(right)) => compare_text(left, right),
        (Value::Bool(left), Value::Bool(right)) => left.cmp(right),
        (Value::Error(left), Value::Error(right)) => left.cmp(right),
        (Value::Empty, Value::Empty) => Ordering::Equal,
        (Value::Empty, Value::Text(text)) => 0.cmp(&text.len()),
        (Value::Empty, Value::Bool(truth)) => false.cmp(truth),
        (Value::Empty, Value::Error(_)) => Ordering::Less,
        (_, Value::Empty) => compare(right, left).reverse(),
        _ => type_rank(left).cmp(&type_rank(right)),
    }
}

/// The order of types in an ascending sort.
pub fn type_rank(value: &Value) -> u8 {
    match value {
        Value::Number(_) => 0,
        Value::Text(_) => 1,
        Value::Bool(_) => 2,
        Value::Error(_) => 3,
        Value::Empty => 4,
    }
}

/// Numbers that agree in 15 significant digits are equal.
#[inline(always)]
pub fn compare_numbers(left: f64, right: f64) -> Ordering {
    // Whether two digits are equal is a toss-up, on which a branch would often be mispredicted.
    let gap = (left - right).abs();
    let gap = if gap == 0.0 { f64::INFINITY } else { gap };
    if gap > left.abs() * 1e-14 {
        (left > right).cmp(&(left < right))
    } else {
        compare_rounded(left, right)
    }
}

/// A number that is farther than this from the given one is unequal to it, however they round.
#[inline(always)]
pub fn margin(number: f64) -> f64 {
    number.abs() * 2e-14
}

#[cold]
fn compare_rounded(left: f64, right: f64) -> Ordering {
    round_to_15_digits(left).total_cmp(&round_to_15_digits(right))
}

/// The one form of a letter's two cases.
#[inline]
pub fn fold_case(letter: char) -> char {
    if letter.is_ascii() {
        return letter.to_ascii_lowercase();
    }
    letter.to_lowercase().next().unwrap_or(letter)
}

/// Unequal texts mostly differ in their first letters, so nothing is asked of them as a whole.
#[inline]
pub fn equal_text(left: &str, right: &str) -> bool {
    left == right || left.chars().map(fold_case).eq(right.chars().map(fold_case))
}

/// Dictionary order without regard to case. Hyphens, apostrophes and accents only break ties.
pub fn compare_text(left: &str, right: &str) -> Ordering {
    if left == right {
        return Ordering::Equal;
    }
    let tie_breaker = |letter: char| (is_passed_over(letter), fold_case(letter));
    (left.chars().filter_map(weight).cmp(right.chars().filter_map(weight)))
        .then_with(|| left.chars().map(tie_breaker).cmp(right.chars().map(tie_breaker)))
}

fn is_passed_over(letter: char) -> bool {
    matches!(letter, '-' | '\'' | '’' | 'ʼ') || (!letter.is_ascii() && is_combining_mark(letter))
}

/// A character's group (signs, digits, Latin, Cyrillic, the rest) and its place in the group.
fn weight(letter: char) -> Option<(u8, u32)> {
    const SIGNS: &str = " !\"#$%&()*,./:;?@[\\]^_`{|}~+<=>";
    const CYRILLIC: &str = "абвгґдеєжзиіїйклмнопрстуўфхцчшщъыьэюя";
    if is_passed_over(letter) {
        return None;
    }
    let mut base = fold_case(letter);
    if !base.is_ascii() && !CYRILLIC.contains(base) {
        let mut first = None;
        decompose_canonical(base, |part| first = first.or(Some(part)));
        base = first.unwrap_or(base);
    }
    let placed = |group, order: &str| order.find(base).map(|place| (group, place as u32));
    Some(match base {
        '0'..='9' => (3, base.into()),
        'a'..='z' => (4, base.into()),
        _ if base.is_alphanumeric() => placed(5, CYRILLIC).unwrap_or((6, base.into())),
        _ if base.is_control() => (0, base.into()),
        _ => placed(1, SIGNS).unwrap_or((2, base.into())),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ukrainian_words_sort_by_the_alphabet() {
        let words = [
            "",
            " ",
            "_",
            "10",
            "9",
            "apple",
            "Éclair",
            "zebra",
            "Гуска",
            "ґанок",
            "Дім",
            "ера",
            "Єва",
            "жук",
            "ирій",
            "Іван",
            "їжак",
            "йод",
            "мята",
            "м'ята",
            "мяч",
            "Яр",
        ];
        for pair in words.windows(2) {
            assert_eq!(compare_text(pair[0], pair[1]), Ordering::Less, "{pair:?}");
        }
    }

    #[test]
    fn case_does_not_matter_but_letters_do() {
        assert_eq!(compare_text("ҐЄІЇ", "ґєії"), Ordering::Equal);
        assert_ne!(compare_text("е", "ё"), Ordering::Equal);
        assert_ne!(compare_text("a-b", "ab"), Ordering::Equal);
    }

    #[test]
    fn empty_equals_the_zero_of_each_type() {
        for zero in [Value::Number(0.0), Value::text(""), Value::Bool(false)] {
            assert_eq!(compare(&Value::Empty, &zero), Ordering::Equal);
        }
        assert_eq!(compare(&Value::Number(0.0), &Value::text("")), Ordering::Less);
        assert_eq!(compare(&Value::Number(0.1 + 0.2), &Value::Number(0.3)), Ordering::Equal);
    }
}
