//! Finding a roster's pupils in the names of files, however those are spelt.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::words::{Vocabulary, is_number, words};
use crate::base::text::fold;
use crate::classroom::roster::{Pupil, key};

/// A name is looked for in runs of up to this many words.
const MAX_RUN_WORDS: usize = 6;

/// How closely a spelling fits, from least to most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Transliterated,
    Spelt,
    WithPatronymic,
}

pub struct Register<'a> {
    pupils: &'a [Pupil],
    vocabulary: &'a Vocabulary,
    /// Whole names with nothing between their words.
    spellings: FxHashMap<String, Vec<(Fit, usize)>>,
    /// The pupils whose name has this word, in Latin letters.
    bearers: FxHashMap<String, BTreeSet<usize>>,
    /// Labels and the names of a pack's folders.
    exact: FxHashMap<String, usize>,
    /// The pupils who bear each name.
    namesakes: FxHashMap<String, Vec<usize>>,
    codes: FxHashMap<String, Vec<usize>>,
}

impl<'a> Register<'a> {
    pub fn new(pupils: &'a [Pupil], vocabulary: &'a Vocabulary) -> Self {
        let mut register = Self {
            pupils,
            vocabulary,
            spellings: FxHashMap::default(),
            bearers: FxHashMap::default(),
            exact: FxHashMap::default(),
            namesakes: FxHashMap::default(),
            codes: FxHashMap::default(),
        };
        for (index, pupil) in pupils.iter().enumerate() {
            register.exact.extend([(key(&pupil.label), index), (key(&pupil.file_name()), index)]);
            register.namesakes.entry(key(&pupil.name)).or_default().push(index);
            if let Some(code) = &pupil.code {
                register.codes.entry(code_key(words(code))).or_default().push(index);
                if !pupil.has_hidden_name() {
                    continue;
                }
            }
            for word in words(&pupil.name).filter(|word| !is_number(word)) {
                register.bearers.entry(latin(word)).or_default().insert(index);
            }
            let mailbox = pupil.email.iter().filter_map(|email| email.split('@').next());
            let spellings = orders(&pupil.name)
                .into_iter()
                .chain(mailbox.map(|name| (Fit::Transliterated, name.to_owned())));
            for (fit, name) in spellings {
                // A CP866 archive has no і or ґ, and writes `_` or `?` for them.
                let lossy = name.replace(['і', 'І', 'ґ', 'Ґ'], "");
                let keys = [
                    (squashed(&name), fit),
                    (latin(&name), Fit::Transliterated),
                    (squashed(&lossy), Fit::Transliterated),
                ];
                for (spelling, fit) in keys.into_iter().filter(|(spelling, _)| !spelling.is_empty())
                {
                    register.spellings.entry(spelling).or_default().push((fit, index));
                }
            }
        }
        register
    }

    /// The pupil whose label or folder this is, such as `Name (2)`.
    pub fn exactly(&self, text: &str) -> Option<usize> {
        self.exact.get(&key(text)).copied()
    }

    /// The pupils that a name fits best, in the roster's order.
    pub fn candidates(&self, text: &str) -> Vec<usize> {
        if let Some(pupil) = self.exactly(text) {
            let Pupil { name, code, .. } = &self.pupils[pupil];
            return if code.is_some() { vec![pupil] } else { self.namesakes[&key(name)].clone() };
        }
        self.by_code(text).unwrap_or_else(|| self.by_name(text))
    }

    /// What stands for a text that names somebody whose name is hidden.
    pub fn code_for(&self, text: &str) -> Option<String> {
        let named = self.by_name(text);
        let is_named = !named.is_empty()
            || self.by_code(text).is_some_and(|found| {
                let own: Vec<_> = found
                    .iter()
                    .map(|&it| &self.pupils[it])
                    .filter(|it| it.has_hidden_name())
                    .flat_map(|it| words(&it.name))
                    .map(latin)
                    .collect();
                words(text).any(|word| own.contains(&latin(word)))
            });
        is_named.then(|| match self.candidates(text)[..] {
            [only] => self.pupils[only].file_name(),
            _ => "…".to_owned(),
        })
    }

    /// A code with letters may stand anywhere in a name. A plain number must be all that it tells,
    /// since `Lee 9` and `work (2)` are not the works of 9 and 2.
    fn by_code(&self, text: &str) -> Option<Vec<usize>> {
        if self.codes.is_empty() {
            return None;
        }
        let words: Vec<_> = words(text).collect();
        let runs = (1..=MAX_RUN_WORDS).rev().flat_map(|length| words.windows(length));
        let lettered = runs.filter(|run| !run.iter().all(|word| is_number(word)));
        let mut telling = self.vocabulary.telling(text);
        telling
            .retain(|word| !["шифр", "код", "code", "учасник"].iter().any(|it| fold(it) == *word));
        let whole = code_key(telling.iter().map(String::as_str));
        let mut keys = lettered.map(|run| code_key(run.iter().copied())).chain([whole]);
        keys.find_map(|key| self.codes.get(&key).filter(|_| !key.is_empty())).cloned()
    }

    fn by_name(&self, text: &str) -> Vec<usize> {
        let words: Vec<_> = words(text).collect();
        let mut fits = BTreeSet::new();
        for run in (1..=MAX_RUN_WORDS).flat_map(|length| words.windows(length)).map(<[_]>::concat) {
            for (spelling, limit) in
                [(squashed(&run), Fit::WithPatronymic), (latin(&run), Fit::Transliterated)]
            {
                let found = self.spellings.get(&spelling).into_iter().flatten();
                fits.extend(found.map(|&(fit, pupil)| ((fit.min(limit), run.len()), pupil)));
            }
        }
        match fits.last() {
            Some(&(best, _)) => {
                fits.iter().filter(|(fit, _)| *fit == best).map(|&(_, pupil)| pupil).collect()
            }
            None => self.by_surname(&words),
        }
    }

    /// One word of the name will do, if every other word is an initial or says nothing.
    fn by_surname(&self, text: &[&str]) -> Vec<usize> {
        let is_class_letter =
            |at: usize| text[at].chars().count() == 1 && at > 0 && is_number(text[at - 1]);
        let telling: Vec<_> = (0..text.len())
            .filter(|&at| {
                !is_number(text[at]) && !is_class_letter(at) && !self.vocabulary.is_common(text[at])
            })
            .map(|at| text[at])
            .collect();
        let long = telling.iter().filter(|word| word.chars().count() > 2);
        // Every word must fit, so the bearers of the rarest are the only ones to try.
        let bearers =
            long.filter_map(|word| self.bearers.get(&latin(word))).min_by_key(|it| it.len());
        let fits = |pupil: &usize| {
            let own: Vec<_> = words(&self.pupils[*pupil].name).map(latin).collect();
            let is_own = |word: &&str| own.iter().any(|own| own.starts_with(&latin(word)));
            // The second initial may be of a patronymic that the roster leaves out.
            let is_spare = |at: usize| at > 1 && own.len() < 3 && telling[at].chars().count() == 1;
            telling.iter().enumerate().all(|(at, word)| is_own(word) || is_spare(at))
        };
        bearers.into_iter().flatten().copied().filter(fits).collect()
    }
}

/// The orders in which a name is written, with and without its patronymic.
fn orders(name: &str) -> Vec<(Fit, String)> {
    match name.split(' ').collect::<Vec<_>>()[..] {
        [first, second] => {
            vec![(Fit::Spelt, name.to_owned()), (Fit::Spelt, format!("{second} {first}"))]
        }
        [first, second, third] => vec![
            (Fit::WithPatronymic, name.to_owned()),
            (Fit::WithPatronymic, format!("{second} {third} {first}")),
            (Fit::WithPatronymic, format!("{third} {first} {second}")),
            (Fit::Spelt, format!("{first} {second}")),
            (Fit::Spelt, format!("{second} {first}")),
            (Fit::Transliterated, format!("{first} {third}")),
            (Fit::Transliterated, format!("{third} {first}")),
        ],
        // A code such as `7` must be the whole name of a file, not a number in it.
        _ if name.chars().filter(|letter| letter.is_alphabetic()).count() == 0 => Vec::new(),
        _ => vec![(Fit::Spelt, name.to_owned())],
    }
}

/// A code without its punctuation and leading zeros, in either alphabet.
fn code_key<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let twin =
        |letter| "АВЕКМНОРСТХІ".chars().zip("ABEKMHOPCTXI".chars()).find(|it| it.0 == letter);
    let word = |word: &str| -> String {
        let letters = word.to_uppercase();
        let digits = letters.trim_start_matches('0');
        let letters = if digits.is_empty() { "0" } else { digits }.chars();
        letters.map(|letter| twin(letter).map_or(letter, |it| it.1)).collect()
    };
    words.map(word).collect::<Vec<_>>().join("-")
}

fn squashed(text: &str) -> String {
    fold(text).replace(' ', "")
}

/// Latin letters, without what the systems of transliteration disagree about.
fn latin(text: &str) -> String {
    const CYRILLIC: &str = "абвгґдеєжзиіїйклмнопрстуфхцчшщюяыэё";
    const LATIN: &str =
        "a b v h h d e ie zh z i i i i k l m n o p r s t u f h ts ch sh shch iu ia i e e";
    let mut letters = String::new();
    for letter in text.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()) {
        match (CYRILLIC.chars().zip(LATIN.split(' ')).find(|pair| pair.0 == letter), letter) {
            (Some((_, spelling)), _) => letters.push_str(spelling),
            (_, 'ь' | 'ъ' | 'ʼ') => {}
            (_, 'y' | 'j') => letters.push('i'),
            (_, 'g') => letters.push('h'),
            (_, 'w') => letters.push('v'),
            (_, 'x') => letters.push_str("ks"),
            (_, other) => letters.push(other),
        }
    }
    let mut letters: Vec<_> = letters.replace("kh", "h").replace("ie", "e").chars().collect();
    letters.dedup_by(|letter, previous| letter == previous && letter.is_alphabetic());
    letters.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::roster::Roster;

    #[test]
    fn pupils_are_found_under_any_spelling_and_strangers_are_not() {
        let names = [
            "Зразковий Андрій",
            "Тестова Мар'яна Іванівна",
            "Прикладенко-Їжак Єва",
            "Ґудзик Йосип",
            "Зразковий Андрій",
            "Ґудзик Олег",
        ];
        let roster =
            Roster::of(names.map(|name| Pupil { name: name.into(), ..Pupil::default() }).into());
        let vocabulary = Vocabulary::with_tasks("Судоку");
        let register = Register::new(&roster.pupils, &vocabulary);
        let cases: [(&str, &[usize]); 14] = [
            ("Андрій Зразковий", &[0, 4]),
            ("Зразковий Андр_й", &[0, 4]),
            ("Zrazkovyi_Andrii_sudoku", &[0, 4]),
            ("Marjana Testova", &[1]),
            ("тестовамарʼяна", &[1]),
            ("Тестова 9-Б судоку", &[1]),
            ("prykladenkoyizhakyeva", &[2]),
            ("_удзик Йосип", &[3]),
            ("Ґудзик О.П.", &[5]),
            ("Ґудзик", &[3, 5]),
            ("Ґудзик Петро", &[]),
            ("Зразкова Андріана", &[]),
            ("Судоку (1)", &[]),
            ("", &[]),
        ];
        for (text, wanted) in cases {
            assert_eq!(register.candidates(text), wanted, "{text}");
        }
    }
}
