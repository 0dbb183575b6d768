//! Reading a line on a pupil's slide: labels, captions, sums and telephone numbers.

use super::super::rules::Lifeline;
use crate::base::text::{fold, mentions};

const LETTERS: &str = "abcdабвгс";
const ANSWER_WORDS: [&str; 4] = ["варіант", "відповідь", "answer", "option"];
/// Marks that a slide adds to an answer to say that it is right or wrong.
const VERDICT_MARKS: [char; 10] = ['✓', '✔', '✅', '✗', '✘', '✖', '❌', '◆', '♦', '•'];

/// What a button is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Answer,
    Lifeline(Lifeline),
    Leave,
    Restart,
    /// "No" or "Cancel", where a deck asks whether the player is sure.
    Decline,
    Other,
}

impl Role {
    pub fn of(caption: &str) -> Self {
        let folded = fold(caption);
        let has_word = |words: &[&str]| {
            words.iter().any(|word| folded.split(' ').any(|found| found == fold(word)))
        };
        let says = |stems: &[&str]| mentions(caption, stems);
        if says(&["50 50", "50 на 50", "50x50", "5050", "50 to 50", "fifty", "п’ятдесят на"])
        {
            Role::Lifeline(Lifeline::FiftyFifty)
        } else if has_word(&["зал", "залу", "зала", "зали", "залі", "hall", "poll"])
            || says(&["audience", "глядач", "аудитор", "публік", "public", "голосуван"])
        {
            Role::Lifeline(Lifeline::Audience)
        } else if has_word(&["друг", "другу", "друга", "другові", "друзям", "call"])
            || says(&["дзвін", "подзвон", "зателефон", "телефон", "звонок", "phone", "friend"])
            || caption.contains(['☎', '📞', '✆'])
        {
            Role::Lifeline(Lifeline::Friend)
        } else if has_word(&["ні", "no", "cancel", "скасувати", "відміна", "змінити", "change"])
            && !caption.contains('!')
        {
            Role::Decline
        } else if says(&[
            "забра",
            "забер",
            "забир",
            "взяти",
            "візьм",
            "піти",
            "вийти",
            "вихід",
            "залишити",
        ]) || says(&["зупинит", "завершит", "закінчит", "стоп", "гроші", "здат"])
            || says(&["walk", "take", "cash", "leave", "quit", "stop", "exit", "money", "end game"])
        {
            Role::Leave
        } else if says(&["знову", "заново", "спочатку", "ще раз", "нова гра", "на початок", "меню"])
            || says(&["головн", "again", "restart", "new game", "start over", "menu", "home"])
        {
            Role::Restart
        } else {
            Role::Other
        }
    }
}

/// For comparing answers, in which signs matter: `C++` is not `C#`.
pub fn compact(text: &str) -> String {
    let text = text.trim().trim_matches(VERDICT_MARKS).trim();
    let bare = text.trim_end_matches(['.', ';']).trim_matches(['«', '»', '"', '“', '”']);
    let letters = (if bare.is_empty() { text } else { bare }).chars();
    (letters.filter(|letter| !letter.is_whitespace()))
        .map(|letter| match letter {
            '–' | '—' | '−' => "-".to_owned(),
            '’' | 'ʼ' | '`' => "'".to_owned(),
            _ if letter.is_alphanumeric() => fold(letter.encode_utf8(&mut [0; 4])),
            _ => letter.to_string(),
        })
        .collect()
}

pub fn has_verdict_mark(text: &str) -> bool {
    text.contains(&VERDICT_MARKS[..7])
}

/// Whether the two are the same but for a slip of the pen. A different number is no slip.
pub fn is_nearly(one: &str, other: &str) -> bool {
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
    let (length, other_length) = (one.chars().count(), other.chars().count());
    let slips = (length.min(other_length) / 8).min(4);
    slips > 0
        && length.abs_diff(other_length) <= slips
        && digits(one) == digits(other)
        && strsim::damerau_levenshtein(one, other) <= slips
}

/// The letter of a line that holds nothing else, such as `Б` or `(b)`.
pub fn lone_letter(text: &str) -> Option<char> {
    let text = text.to_lowercase();
    let mut words =
        text.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
    let word = words.rfind(|word| !ANSWER_WORDS.contains(word))?;
    let is_alone = words.all(|word| ANSWER_WORDS.contains(&word));
    word.parse().ok().filter(|letter| is_alone && LETTERS.contains(*letter))
}

/// Splits `Б: Київ`, `b) Kyiv` or `2. Kyiv` into the label and the answer.
pub fn labelled(text: &str) -> Option<(char, &str)> {
    let text = text.trim_start_matches(|mark: char| !mark.is_alphanumeric());
    let introduced = text
        .split_once(' ')
        .filter(|(word, _)| ANSWER_WORDS.contains(&word.to_lowercase().as_str()));
    let text = introduced.map_or(text, |(_, rest)| rest);
    let first = text.chars().next()?;
    let label =
        first.to_lowercase().next().filter(|l| LETTERS.contains(*l) || ('1'..='4').contains(l))?;
    let after = &text[first.len_utf8()..];
    let rest = match after.trim_start().strip_prefix([':', ')', '.', ']', '|', '·']) {
        Some(rest) => rest,
        None if after.starts_with(char::is_whitespace) && !label.is_ascii_digit() => {
            let after = after.trim_start();
            ["- ", "– ", "— "].iter().find_map(|dash| after.strip_prefix(dash)).unwrap_or(after)
        }
        None => return None,
    };
    let is_decimal =
        label.is_ascii_digit() && after.starts_with('.') && rest.starts_with(char::is_numeric);
    Some((label, rest.trim())).filter(|(_, rest)| !rest.is_empty() && !is_decimal)
}

/// The capital letters that name an answer in a sentence. А, В and A are also words, so at the
/// start of a sentence that goes on they do not count.
pub fn named_letters(sentence: &str) -> Vec<char> {
    let words: Vec<&str> = sentence.split_whitespace().collect();
    let named = words.iter().enumerate().filter_map(|(index, word)| {
        let letter = lone_letter(word).filter(|_| word.contains(char::is_uppercase))?;
        let starts = index == 0 || words[index - 1].ends_with(['.', '!', '?', ':', '…', '—', '–']);
        let goes_on = word.ends_with(char::is_alphabetic)
            && words.get(index + 1).is_some_and(|next| next.starts_with(char::is_alphabetic));
        (!(starts && goes_on)).then_some(letter)
    });
    named.collect()
}

/// A lower-case text without `phrase`, if it holds the phrase as whole words.
pub fn without(text: &str, phrase: &str) -> Option<String> {
    let phrase = phrase.to_lowercase();
    let (start, _) = text.match_indices(&phrase).find(|&(start, _)| {
        !text[..start].ends_with(char::is_alphanumeric)
            && !text[start + phrase.len()..].starts_with(char::is_alphanumeric)
    })?;
    Some(format!("{} {}", &text[..start], &text[start + phrase.len()..]))
}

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
        let is = |stems: &[&str]| stems.iter().any(|stem| unit.starts_with(&fold(stem)));
        match () {
            () if is(&["млн", "мільйон", "million"]) => number.checked_mul(1_000_000),
            () if is(&["тис", "thousand"]) || unit == "k" => number.checked_mul(1_000),
            () => Some(number),
        }
    });
    let mut sums: Vec<u64> = numbers.collect();
    if mentions(
        text,
        &["нічого", "нічим", "нуль", "без виграшу", "nothing", "zero", "empty handed"],
    ) {
        sums.push(0);
    }
    if runs.is_empty() && mentions(text, &["тисяч", "thousand"]) {
        sums.push(if mentions(text, &["сто", "hundred"]) { 100_000 } else { 1_000 });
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

/// A friend's words without the numbers that are no answer: a telephone's, or how sure they are.
pub fn without_figures(text: &str) -> String {
    let is_telephone = |word: &str| word.contains(['-', '–']) && !dialled_lengths(word).is_empty();
    let text = text.replace(" %", "%");
    let words = text.split_whitespace().filter(|word| !word.contains('%') && !is_telephone(word));
    words.collect::<Vec<_>>().join(" ")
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
    fn a_letter_that_is_a_word_names_no_answer() {
        assert_eq!(named_letters("А я думаю, що «В». В мене є підручник."), ['в']);
        assert_eq!(named_letters("A guess: B, or maybe D"), ['b', 'd']);
    }

    #[test]
    fn a_label_is_told_from_the_start_of_an_answer() {
        assert_eq!(labelled("◆ Б: -5"), Some(('б', "-5")));
        assert_eq!(labelled("A – Kyiv"), Some(('a', "Kyiv")));
        assert_eq!([labelled("3.14"), labelled("Atlas"), labelled("1 000")], [None; 3]);
    }

    #[test]
    fn captions_are_matched_loosely() {
        assert_eq!(Role::of("50 / 50"), Role::Lifeline(Lifeline::FiftyFifty));
        assert_eq!(Role::of("Підказка ЗАЛУ"), Role::Lifeline(Lifeline::Audience));
        assert_eq!(Role::of("Залишити гру"), Role::Leave);
        assert_eq!(Role::of("Друге запитання"), Role::Other);
    }

    #[test]
    fn telephone_numbers_are_counted_by_their_digits() {
        assert_eq!(dialled_lengths("Мама 24-17-58, тато 241 758, 9 клас 12345"), [6, 6, 5]);
    }
}
