//! Which way a caption points.

use crate::base::text::mentions;
use crate::player::fields::plain_arrow;

const ARROWS: [char; 4] = ['←', '↓', '↑', '→'];
/// The beginnings of the words for each direction, in captions and in macros' names.
const STEMS: [&[&str]; 4] = [
    &[
        "left",
        "лів",
        "влів",
        "улів",
        "налів",
        "злів",
        "лев",
        "влев",
        "налев",
        "liv",
        "vliv",
        "vlev",
        "nalivo",
    ],
    &["down", "вниз", "униз", "донизу", "низ", "vniz", "vnyz", "unyz", "niz", "nyz"],
    &[
        "up",
        "вгор",
        "угор",
        "догори",
        "вверх",
        "уверх",
        "наверх",
        "верх",
        "vgor",
        "vhor",
        "ugor",
        "vver",
        "verh",
    ],
    &["right", "прав", "вправ", "управ", "направ", "справ", "prav", "vprav", "naprav"],
];
/// Words that begin like a direction and are none.
const FALSE_FRIENDS: [&str; 6] = ["upd", "upp", "правил", "управл", "направл", "вправа"];

/// The one plain arrow that a caption, an icon's name or a macro's name stands for.
pub fn arrow_meant(name: &str) -> Option<char> {
    if let Some(arrow) = plain_arrow(name) {
        return Some(arrow);
    }
    let drawn = [["<", "<-", "<="], ["v", "V", "\\/"], ["^", "˄", "/\\"], [">", "->", "=>"]];
    let words = spaced(name).to_lowercase().replace("set up", "");
    let words: Vec<_> = words.split(' ').filter(|word| !mentions(word, &FALSE_FRIENDS)).collect();
    let mut named = (0..ARROWS.len()).filter(|&index| {
        drawn[index].contains(&name.trim()) || words.iter().any(|it| mentions(it, STEMS[index]))
    });
    named.next().filter(|_| named.next().is_none()).map(|index| ARROWS[index])
}

/// Parts `Module1.MoveLeft` into words.
fn spaced(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_direction_is_read_from_a_sign_a_word_or_a_name() {
        for (name, expected) in [
            ("⇦", Some('←')),
            ("Хід УНИЗ", Some('↓')),
            ("Project.NewMacros.MoveUp", Some('↑')),
            ("RightArrow2", Some('→')),
            ("btn_vlivo", Some('←')),
            ("->", Some('→')),
            ("FieldsUpdate", None),
            ("Правила", None),
            ("SetUp", None),
            ("left or right", None),
        ] {
            assert_eq!(arrow_meant(name), expected, "{name}");
        }
    }
}
