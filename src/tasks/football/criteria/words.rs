//! The words by which pupils label their tables.

use crate::base::text::{fold, mentions};
use crate::tasks::football::rules::Stat::{self, *};

pub const TEAM: &[&str] = &["команд", "назв", "клуб", "збірн", "team", "name", "club"];
pub const RATING: &[&str] = &["рейтинг", "очк", "бал", "rating", "points", "pts"];
pub const POT: &[&str] = &["кошик", "корзин", "урн", "посів", "pot", "basket", "bowl", "urn"];
pub const GROUP: &[&str] = &["груп", "group"];
pub const DRAW: &[&str] = &["жереб", "жереб'ёвк", "draw"];
pub const EXTRA_MATCH: &[&str] = &[
    "додатк",
    "дод м",
    "дод г",
    "дм",
    "перегра",
    "перегр",
    "переігр",
    "дограв",
    "стиков",
    "плей",
    "золотий",
    "вирішальн",
    "повторн",
    "ще один",
    "дополнит",
    "доп м",
    "переигр",
    "extra",
    "additional",
    "play off",
    "playoff",
    "replay",
    "rematch",
    "decid",
    "tie break match",
    "another match",
    "one more",
];

const PLACE: &[&str] = &["місц", "мест", "позиц", "place", "position", "pos", "standing"];
const RANK: &[&str] = &["ранг", "rank"];
const DIFFERENCE: &[&str] = &["різниц", "разниц", "diff"];

/// Whole headings. Tables abbreviate differently, so one may mean several things.
const ABBREVIATIONS: [(Stat, &[&str]); 7] = [
    (Played, &["і", "и", "м", "з", "p", "pl", "pld", "mp", "gp", "g", "m"]),
    (Wins, &["в", "b", "п", "пер", "w"]),
    (Draws, &["н", "h", "d", "t", "dr"]),
    (Losses, &["п", "пр", "пор", "l"]),
    (Scored, &["з", "зм", "мз", "зг", "гз", "заб", "gf", "gs", "f", "for", "м", "г", "рм", "g"]),
    (Conceded, &["п", "пр", "пм", "мп", "пг", "гп", "ga", "gc", "a", "м", "г", "рм", "g"]),
    (Points, &["о", "оч", "б", "p", "pt", "pts"]),
];

/// Stems, of which the first that a heading holds decides: "games won" are wins.
const STEMS: [(&[&str], &[Stat]); 8] = [
    (&["очк", "очок", "бал", "points"], &[Points]),
    (&["перемог", "вигра", "побед", "выигр", "win", "won"], &[Wins]),
    (&["нічи", "ничь", "внічи", "draw", "tied", "ties"], &[Draws]),
    (&["пораз", "програ", "пораж", "проигр", "loss", "lost", "defeat"], &[Losses]),
    (&["заби", "scored", "goals for"], &[Scored]),
    (&["проп", "conceded", "against"], &[Conceded]),
    (&["мяч", "голи", "голів", "голы", "goals"], &[Scored, Conceded]),
    (&["ігр", "ігор", "игр", "зігра", "матч", "played", "games", "matches"], &[Played]),
];

fn is_one_of(folded: &str, words: &[&str]) -> bool {
    words.iter().any(|word| fold(word) == folded)
}

/// The figures that a column with this heading may hold.
pub fn stats_named(heading: &str) -> Vec<Stat> {
    let folded = fold(heading);
    if folded.is_empty() {
        return Vec::new();
    }
    let abbreviated = ABBREVIATIONS.iter().filter(|(_, words)| is_one_of(&folded, words));
    let abbreviated: Vec<_> = abbreviated.map(|(stat, _)| *stat).collect();
    if !abbreviated.is_empty() || [PLACE, RANK, EXTRA_MATCH].iter().any(|it| mentions(heading, it))
    {
        return abbreviated;
    }
    // "Goal difference" may head 5:3 as well as +2.
    let names_both_goals = STEMS[4..6].iter().all(|(stems, _)| mentions(heading, stems));
    if names_both_goals || mentions(heading, DIFFERENCE) {
        return vec![Scored, Conceded];
    }
    let found = STEMS.iter().find(|(stems, _)| mentions(heading, stems));
    found.map(|(_, stats)| stats.to_vec()).unwrap_or_default()
}

pub fn names_difference(heading: &str) -> bool {
    mentions(heading, DIFFERENCE)
        || is_one_of(&fold(heading), &["р", "рм", "рг", "gd"])
        || ["+/-", "±"].contains(&heading.trim())
}

pub fn names_place(heading: &str) -> bool {
    mentions(heading, PLACE)
}

/// "Rank" heads a helper column as often as it heads the places.
pub fn may_name_place(heading: &str) -> bool {
    names_place(heading) || mentions(heading, RANK) || is_one_of(&fold(heading), &["м"])
}

/// Whether a team of this name could be taken for a label.
pub fn is_label(name: &str) -> bool {
    let folded = fold(name);
    folded.chars().count() <= 2
        || is_one_of(&folded, &["команда", "місце", "рейтинг", "team", "place", "rating", "pts"])
        || (folded.split(' ').count() == 2 && pot_named(name).is_some())
        || group_named(name).is_some()
}

/// From 1 to 4, as a digit, a Roman numeral or a word.
pub fn small_number(text: &str) -> Option<usize> {
    const WORDS: [&[&str]; 4] = [
        &["перш", "перв", "first", "one"],
        &["друг", "втор", "second", "two"],
        &["трет", "third", "three"],
        &["четв", "fourth", "four"],
    ];
    let folded = fold(text);
    let mut numbers =
        folded.split(|letter: char| !letter.is_ascii_digit()).filter(|it| !it.is_empty());
    let roman = |word: &str| ["i", "ii", "iii", "iv"].iter().position(|numeral| *numeral == word);
    let in_words = || WORDS.iter().position(|stems| mentions(text, stems));
    match folded.split(' ').find_map(roman).or_else(in_words) {
        Some(index) => Some(index + 1),
        None => numbers.next()?.parse().ok().filter(|number| (1..=4).contains(number)),
    }
}

/// Counted from zero.
pub fn pot_named(text: &str) -> Option<usize> {
    let is_short = ["к", "k", "p"]
        .iter()
        .any(|it| fold(text).trim_end_matches(['1', '2', '3', '4']).trim() == *it);
    (is_short || mentions(text, POT)).then(|| small_number(text))?.map(|number| number - 1)
}

/// The letter or digit of `Група B`, `B` or `B2`. Cyrillic letters come back as their Latin twins.
pub fn group_named(text: &str) -> Option<char> {
    let folded = fold(text);
    let words: Vec<_> = folded.split(' ').collect();
    let is_group_word =
        |word: &&str| mentions(word, GROUP) || is_one_of(word, &["гр", "gr", "grp"]);
    let (word, takes_digit) = match words.iter().position(is_group_word) {
        // `GroupB` is one word.
        Some(index) => match words.get(index + 1) {
            Some(next) => (*next, true),
            None if index > 0 => (words[index - 1], true),
            None => {
                (["group", "група"].iter().find_map(|it| folded.strip_prefix(&fold(it)))?, true)
            }
        },
        None => (folded.trim_end_matches(['1', '2', '3', '4']), false),
    };
    match word.chars().collect::<Vec<_>>()[..] {
        ['в'] => Some('b'),
        ['д'] => Some('d'),
        [letter @ ('a'..='d' | 'б' | 'г')] => Some(letter),
        [digit @ '1'..='4'] if takes_digit => Some(digit),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_are_read_in_either_language() {
        assert_eq!(stats_named("Games won"), [Wins]);
        assert_eq!(stats_named("Пропущені м’ячі"), [Conceded]);
        assert_eq!(stats_named("П"), [Wins, Losses, Conceded]);
        assert_eq!(stats_named("Додатковий матч"), []);
        assert_eq!(stats_named("Місце за очками"), []);
    }

    #[test]
    fn the_statements_own_wording_is_understood() {
        for lang in crate::base::i18n::Lang::ALL {
            let rule = tr!(lang, "football-statement-extra");
            assert!(mentions(rule.split(['«', '»', '“', '”']).nth(1).unwrap(), EXTRA_MATCH));
            for stat in Stat::ALL {
                let heading = tr!(lang, format!("football-column-{}", stat.name()));
                assert!(stats_named(&heading).contains(&stat), "{heading}");
            }
            assert!(names_difference(&tr!(lang, "football-column-difference")));
        }
    }

    #[test]
    fn pots_and_groups_are_told_from_other_words() {
        for text in ["Кошик №2", "ІІ кошик", "Друга корзина", "Pot 2 (places 5–8)", "К2"]
        {
            assert_eq!(pot_named(text), Some(1), "{text}");
        }
        for text in ["Група В", "group b", "B", "B3", "GroupB", "← До групи «B»", "Гр. B"]
        {
            assert_eq!(group_named(text), Some('b'), "{text}");
        }
        assert_eq!(
            (pot_named("Кошики"), group_named("Групи"), group_named("3")),
            (None, None, None)
        );
    }
}
