//! Reading numbers out of text: sums, percentages, telephone numbers and lone digits.

use unicode_normalization::UnicodeNormalization;

use crate::base::text::{fold, folded_mentions};

/// Runs of digits, each with the text that follows it up to the next.
fn digit_runs(text: &str) -> Vec<(&str, &str)> {
    let (mut runs, mut rest) = (Vec::new(), text.trim_start_matches(|c: char| !c.is_ascii_digit()));
    while !rest.is_empty() {
        let (digits, after) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        let (gap, next) =
            after.split_at(after.find(|c: char| c.is_ascii_digit()).unwrap_or(after.len()));
        runs.push((digits, gap));
        rest = next;
    }
    runs
}

/// The whole numbers in a line, however their thousands are marked: `1 000`, `1,000`, `1 тис.`
pub fn sums(text: &str) -> Vec<u64> {
    let runs = digit_runs(text);
    let joins = |(_, gap): &(&str, &str), (next, _): &(&str, &str)| {
        let is_separator = |mark: char| mark.is_whitespace() || ",.'’".contains(mark);
        next.len() == 3 && gap.parse().is_ok_and(is_separator)
    };
    let numbers = runs.chunk_by(joins).filter_map(|groups| {
        let number: u64 =
            groups.iter().map(|(digits, _)| *digits).collect::<String>().parse().ok()?;
        let unit = fold(groups.last()?.1.split_whitespace().next().unwrap_or_default());
        let is =
            |stems: &[&str]| folded_mentions(unit.split(' ').next().unwrap_or_default(), stems);
        match () {
            () if is(&["млн", "мільйон", "million"]) => number.checked_mul(1_000_000),
            () if is(&["тис", "thousand"]) || unit == "k" => number.checked_mul(1_000),
            () => Some(number),
        }
    });
    let mut sums: Vec<u64> = numbers.collect();
    let words = fold(text);
    let says = |phrases: &[&str]| folded_mentions(&words, phrases);
    if says(&["нічого", "нічим", "нуль", "без виграшу", "nothing", "zero", "empty handed"])
    {
        sums.push(0);
    }
    if runs.is_empty() && says(&["тисяч", "thousand"]) {
        sums.push(if says(&["сто", "hundred"]) { 100_000 } else { 1_000 });
    }
    sums
}

/// The length of each number that could be dialled: `241758`, `24-17-58`, `241 758`.
pub fn dialled_lengths(text: &str) -> Vec<usize> {
    let runs = digit_runs(text);
    let joins = |(first, gap): &(&str, &str), _: &(&str, &str)| {
        let is_separator = |mark: char| mark.is_whitespace() || "-–‑".contains(mark);
        first.len() <= 3 && gap.parse().is_ok_and(is_separator)
    };
    let lengths =
        runs.chunk_by(joins).map(|groups| groups.iter().map(|(digits, _)| digits.len()).sum());
    lengths.filter(|&length| length >= 5).collect()
}

/// Each percentage in a line, with the words beside it that may say whose it is.
pub fn percentages(text: &str) -> Vec<(String, f64)> {
    let mut pieces: Vec<&str> = text.split('%').collect();
    let tail = pieces.pop().unwrap_or_default();
    let read = pieces.iter().filter_map(|piece| {
        let piece = piece.trim_end();
        let before = piece.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
        let number = piece[before.len()..].trim_start_matches(['.', ',']);
        let words = if pieces.len() == 1 { format!("{before} {tail}") } else { before.to_owned() };
        Some((words, crate::input::number(number)?))
    });
    read.collect()
}

/// A lone digit in any of its printed forms: 3, ③, ❸, ３.
pub fn digit_in(text: &str) -> Option<u8> {
    let is_ornament = |sign: &char| sign.is_whitespace() || matches!(sign, '\u{FE0F}' | '\u{20E3}');
    let mut signs = text.nfkc().filter(|sign| !is_ornament(sign));
    let sign = signs.next().filter(|_| signs.next().is_none())?;
    let circled = ['❶', '➀', '➊'].into_iter().find_map(|one| {
        (sign as u32).checked_sub(one as u32).filter(|&step| step < 9).map(|step| step + 1)
    });
    u8::try_from(sign.to_digit(10).or(circled)?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_are_read_however_they_are_written() {
        assert_eq!(
            sums("Запитання 5: 1\u{A0}000 грн, далі 100.000 або 1 млн"),
            [5, 1_000, 100_000, 1_000_000]
        );
        assert_eq!(sums("You win nothing"), [0]);
        assert_eq!(sums("Сто тисяч ваші!"), [100_000]);
    }

    #[test]
    fn telephone_numbers_are_counted_by_their_digits() {
        assert_eq!(dialled_lengths("Мама 24-17-58, тато 241 758, 9 клас 12345"), [6, 6, 5]);
    }
}
