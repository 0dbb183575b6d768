//! What the words in a file's or folder's name say.

use std::collections::BTreeSet;

use crate::base::gathering::Gather;
use crate::base::i18n::Lang;
use crate::base::text::fold;
use crate::grading::Round;

/// Words that anybody might put in the name of their work.
const COMMON: &str = "work task homework assignment solution answer answers game book workbook sheet \
    presentation document file files new my copy of final last old draft backup version v untitled \
    starter statement practical lab lesson olympiad excel word powerpoint xlsx pptx docx \
    desktop documents folder archive \
    робота завдання задача дз домашнє домашня розвязок розвязання відповідь гра книга аркуш лист \
    презентація документ файл файли новий нова нове мій моя моє копія фінал фінальна остаточна \
    остання стара старе старий чернетка версія заготовка умова практична лабораторна урок олімпіада \
    папка архів готово готова";
/// Words that name a gathering of pupils rather than one.
const COLLECTIVE: &str = "class group grade form school works submissions download downloads \
    participants pupils students round клас класу група школа ліцей роботи учасники учні \
    google classroom moodle canvas teams drive usb";
const EARLIER: &str = "old draft backup стара старе старий чернетка";
const LATEST: &str = "final last фінал фінальна остаточна остання";
const VERSION: [&str; 5] = ["version", "версія", "версия", "ver", "v"];

/// The words that tell nothing about whose a file is.
pub struct Vocabulary {
    common: BTreeSet<String>,
    collective: BTreeSet<String>,
    tasks: BTreeSet<String>,
}

impl Vocabulary {
    pub fn of(round: &Round) -> Self {
        let titles = round.tasks.iter().flat_map(|task| {
            let titles = Lang::ALL.map(|lang| task.task.title().text(lang));
            titles.into_iter().chain([task.task.game().to_owned(), task.name.clone()])
        });
        Self::with_tasks(&titles.collect::<Vec<_>>().join(" "))
    }

    pub fn with_tasks(titles: &str) -> Self {
        let set = |text: &str| words(text).filter(|word| !is_number(word)).map(fold).gather();
        Self { common: set(COMMON), collective: set(COLLECTIVE), tasks: set(titles) }
    }

    pub fn is_common(&self, word: &str) -> bool {
        let word = fold(word);
        [&self.common, &self.collective, &self.tasks].iter().any(|set| set.contains(&word))
    }

    /// The words that could tell one pupil's file from another's.
    pub fn telling(&self, name: &str) -> Vec<String> {
        let mut telling = Vec::new();
        let mut previous = String::new();
        for word in words(without_copy_number(name).0) {
            // Office offers «Книга1» as a name.
            let is_count = is_number(word)
                && (is_version_word(&previous)
                    || ["book", "книга", "presentation", "презентація"]
                        .contains(&previous.as_str()));
            if !is_count && !self.is_common(word) {
                telling.push(fold(word));
            }
            previous = word.to_lowercase();
        }
        telling
    }

    /// Whether a folder's name is that of a class or a task, or says nothing.
    pub fn is_impersonal(&self, name: &str) -> bool {
        let telling = self.telling(name);
        let is_class = match telling.as_slice() {
            [] => true,
            [year, letter] => {
                year.parse().is_ok_and(|year: u8| year <= 12) && letter.chars().count() == 1
            }
            _ => false,
        };
        is_class
            || (self.proper_words(name) == 0
                && words(name).any(|word| self.collective.contains(&fold(word))))
    }

    /// How many capitalised words the name opens with, such as a surname and a given name.
    pub fn proper_words(&self, name: &str) -> usize {
        let is_proper = |word: &&str| word.starts_with(char::is_uppercase) && !self.is_common(word);
        words(name).take_while(is_proper).count()
    }

    pub fn is_full_name(&self, name: &str) -> bool {
        (2..=5).contains(&self.proper_words(name))
    }

    /// `Lee_sudoku` without the task, so that a pupil's files for a round come together.
    pub fn without_task<'a>(&self, name: &'a str) -> String {
        let pieces: Vec<&'a str> = name.split_inclusive([' ', '_', '-', '.']).collect();
        let is_task = |piece: &&str| self.tasks.contains(&fold(piece));
        let rest: String = pieces.into_iter().filter(|piece| !is_task(piece)).collect();
        let rest = rest.trim_matches([' ', '_', '-', '.']);
        if self.telling(rest).is_empty() { name } else { rest }.to_owned()
    }
}

/// Whether a name is that of a group or a class, rather than of a person.
pub fn is_collective(name: &str) -> bool {
    const GROUPS: &str = "group team class pair група команда клас пара бригада підгрупа группа";
    words(name).any(|word| GROUPS.split(' ').any(|group| group == word.to_lowercase()))
}

/// Runs of letters and runs of digits.
pub fn words(name: &str) -> impl Iterator<Item = &str> {
    let is_letter = |letter: char| letter.is_alphabetic() || matches!(letter, '\'' | '’');
    let mut rest = name;
    std::iter::from_fn(move || {
        rest = rest
            .trim_start_matches(|letter: char| !letter.is_alphabetic() && !letter.is_ascii_digit());
        let is_digits = is_number(rest);
        let end = rest.find(
            |letter: char| if is_digits { !letter.is_ascii_digit() } else { !is_letter(letter) },
        );
        let word;
        (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
        (!word.is_empty()).then_some(word)
    })
}

pub fn is_number(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit())
}

/// Splits off the `(2)` that a system adds when two names clash.
pub fn without_copy_number(name: &str) -> (&str, u32) {
    let split = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
    split
        .and_then(|(name, number)| Some((name.trim_end(), number.parse().ok()?)))
        .unwrap_or((name, 0))
}

/// The N of `Version N` or `work_vN`.
pub fn version_number(name: &str) -> Option<u32> {
    let words: Vec<_> = words(name).collect();
    words
        .windows(2)
        .rev()
        .find_map(|pair| pair[1].parse().ok().filter(|_| is_version_word(pair[0])))
}

/// How late a version the names along a path claim to be.
pub fn lateness<'a>(names: impl Iterator<Item = &'a str> + Clone) -> (i8, u32, u32) {
    let says = |list: &str| {
        names
            .clone()
            .flat_map(words)
            .any(|word| list.split(' ').any(|listed| listed == word.to_lowercase()))
    };
    let version = names.clone().filter_map(version_number).max().unwrap_or(0);
    let copy = names.clone().map(|name| without_copy_number(name).1).max().unwrap_or(0);
    (i8::from(says(LATEST)) - i8::from(says(EARLIER)), version, copy)
}

fn is_version_word(word: &str) -> bool {
    VERSION.contains(&word.to_lowercase().as_str())
}

/// Orders names as a Ukrainian class register does, and `s2` before `s10`.
pub fn register_order(name: &str) -> Vec<(u64, Vec<u32>)> {
    let place = |letter: char| match letter {
        'ґ' => 'г' as u32 * 4 + 1,
        'є' => 'е' as u32 * 4 + 1,
        'і' => 'и' as u32 * 4 + 1,
        'ї' => 'и' as u32 * 4 + 2,
        other => other as u32 * 4,
    };
    let letters = |word: &str| {
        word.to_lowercase().chars().filter(|letter| letter.is_alphabetic()).map(place).collect()
    };
    words(name).map(|word| (word.parse().unwrap_or(u64::MAX), letters(word))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_by_the_ukrainian_alphabet_and_by_number() {
        let sorted = ["s2", "s10", "Гай", "Ґудзик", "Дуб", "Євген", "Іван", "Їжак", "Йосип", "Яр"];
        assert!(sorted.is_sorted_by_key(|name| register_order(name)));
    }

    #[test]
    fn later_versions_are_told_by_their_names() {
        let sorted = ["work old", "work", "work (2)", "work_v2", "Version 10", "робота ФІНАЛ"];
        assert!(
            sorted
                .windows(2)
                .all(|pair| lateness([pair[0]].into_iter()) < lateness([pair[1]].into_iter()))
        );
    }
}
