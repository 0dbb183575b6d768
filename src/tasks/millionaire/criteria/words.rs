//! Reading a line on a pupil's slide: the captions of buttons and the letters of answers.

use super::super::rules::Lifeline;
use crate::base::text::{fold, folded_mentions, is_letter_or_digit, mentions};
use crate::probing::numerals::dialled_lengths;

const LETTERS: &str = "abcdабвгс";
const ANSWER_WORDS: [&str; 4] = ["варіант", "відповідь", "answer", "option"];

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
            let is_word = |word: &&str| {
                let word = fold(word);
                folded.split(' ').any(|found| found == word)
            };
            folded_mentions(&folded, words) && words.iter().any(is_word)
        };
        let says = |stems: &[&str]| folded_mentions(&folded, stems);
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

/// Whether it congratulates on the top prize. The game's own title does not.
pub fn tells_win(text: &str) -> bool {
    const CHEERS: &str = "мільйон, головний приз, головного приз, головний виграш, суперприз, \
        джекпот, перемог, перемож, переміг, вітаємо, вітаю, вітанн, ви виграли, ти вигра, чемпіон, million, top prize, \
        grand prize, main prize, jackpot, winner, you win, you won, you have won, congratul, \
        victory, champion";
    let is_title = ["Перший мільйон", "First Million"].iter().any(|name| fold(name) == fold(text));
    !is_title && mentions(text, &CHEERS.split(", ").collect::<Vec<_>>())
}

pub fn tells_loss(text: &str) -> bool {
    mentions(text, &["ви програ", "you lose", "you lost"])
}

/// Whether it says no more than any right answer, or any end of the game, might.
pub fn is_plain_verdict(text: &str) -> bool {
    let stems =
        ["правильн", "вірно", "далі", "кінець", "correct", "right", "next", "continue", "end"];
    mentions(text, &stems) && text.split_whitespace().count() <= 2
}

/// The letter of a line that holds nothing else, such as `Б` or `(b)`.
pub fn lone_letter(text: &str) -> Option<char> {
    let is_mark = |mark: char| !is_letter_or_digit(mark);
    if !text.split(is_mark).any(|word| word.chars().count() == 1) {
        return None;
    }
    let text = text.to_lowercase();
    let mut words = text.split(is_mark).filter(|word| !word.is_empty());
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

/// A friend's words without the numbers that are no answer: a telephone's, how sure they are, or
/// how long they need. An amount that is itself one of the answers stays.
pub fn without_figures(text: &str, answers: &[String]) -> String {
    const UNITS: [&str; 8] = ["сек", "хв", "відсот", "раз", "sec", "min", "per", "times"];
    let is_telephone = |word: &str| word.contains(['-', '–']) && !dialled_lengths(word).is_empty();
    let text = text.replace(" %", "%");
    let words: Vec<_> = text.split_whitespace().collect();
    let is_amount = |index: usize| {
        let unit = |next: &&str| UNITS.into_iter().find(|unit| mentions(next, &[unit]));
        let unit = words[index].parse::<u32>().ok().and(words.get(index + 1)).and_then(unit);
        unit.is_some_and(|unit| !answers.iter().any(|answer| mentions(answer, &[unit])))
    };
    let kept = words
        .iter()
        .enumerate()
        .filter(|&(index, word)| !word.contains('%') && !is_telephone(word) && !is_amount(index));
    kept.map(|(_, word)| *word).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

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
    fn a_length_of_time_is_no_answer_unless_the_answers_are_times() {
        let reply = "Дай 10 секунд… Мабуть, 8";
        assert_eq!(without_figures(reply, &["10".into()]), "Дай секунд… Мабуть, 8");
        assert_eq!(without_figures(reply, &["10 секунд".into()]), reply);
    }

    #[test]
    fn the_statements_own_wording_is_understood() {
        for lang in crate::base::i18n::Lang::ALL {
            let captions = tr!(lang, "millionaire-statement-captions");
            let roles = captions.split(['«', '»', '“', '”']).skip(1).step_by(2).map(Role::of);
            let wanted = Lifeline::ALL.map(Role::Lifeline).into_iter().chain([Role::Leave]);
            assert_eq!(roles.collect::<Vec<_>>(), wanted.collect::<Vec<_>>());
            assert!(tells_win(&tr!(lang, "millionaire-win-requirement")));
            assert!(!tells_win(&tr!(lang, "millionaire-title")));
        }
    }

    #[test]
    fn captions_are_matched_loosely() {
        assert_eq!(Role::of("50 / 50"), Role::Lifeline(Lifeline::FiftyFifty));
        assert_eq!(Role::of("Підказка ЗАЛУ"), Role::Lifeline(Lifeline::Audience));
        assert_eq!(Role::of("Залишити гру"), Role::Leave);
        assert_eq!(Role::of("Друге запитання"), Role::Other);
    }
}
