//! Finds a document's arrows, on the page or on its toolbar, and judges them.

use super::rules::Direction;
use crate::base::i18n::Message;
use crate::base::text::mentions;
use crate::ooxml::document::{Button, Commands, ControlKind};
use crate::player::fields::{FieldPlayer, plain_arrow};
use crate::probing::{Fault, Outcome};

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

/// The one direction that a caption, an icon's name or a macro's name points in.
pub fn direction(name: &str) -> Option<Direction> {
    if let Some(arrow) = plain_arrow(name) {
        return Direction::ALL.into_iter().find(|direction| direction.arrow() == arrow);
    }
    let drawn = [["<", "<-", "<="], ["v", "V", "\\/"], ["^", "˄", "/\\"], [">", "->", "=>"]];
    let words = spaced(name).to_lowercase().replace("set up", "");
    let words: Vec<_> = words.split(' ').filter(|word| !mentions(word, &FALSE_FRIENDS)).collect();
    let mut named = Direction::ALL.into_iter().filter(|direction| {
        let index = *direction as usize;
        drawn[index].contains(&name.trim()) || words.iter().any(|it| mentions(it, STEMS[index]))
    });
    named.next().filter(|_| named.next().is_none())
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

/// The check boxes, each with its direction if it has one.
pub fn check_boxes(player: &FieldPlayer) -> Vec<(usize, Option<Direction>)> {
    let boxes = player.controls().filter(|(_, it)| matches!(it.kind, ControlKind::CheckBox { .. }));
    let direction_of = |index| player.names_of(index).iter().find_map(|name| direction(name));
    boxes.map(|(index, _)| (index, direction_of(index))).collect()
}

/// The drop-down lists, each with its entries.
pub fn lists(player: &FieldPlayer) -> impl Iterator<Item = (usize, &[String])> {
    player.controls().filter_map(|(index, control)| match &control.kind {
        ControlKind::List { entries, .. } => Some((index, &entries[..])),
        _ => None,
    })
}

/// The icon is what a person sees, so it goes before the label and the macro's name.
fn direction_of(button: &Button) -> Option<Direction> {
    [&button.icon, &button.label, &button.action].into_iter().flatten().find_map(|it| direction(it))
}

pub fn judge(player: &FieldPlayer, commands: &Commands) -> Outcome {
    let buttons = commands.buttons.iter().filter(|button| {
        button.action.is_some() || (commands.has_macros && direction_of(button).is_some())
    });
    let toolbar: Vec<_> = buttons.map(direction_of).collect();
    let in_text = player.macro_buttons().into_iter();
    let in_text: Vec<_> =
        in_text.map(|(face, name)| direction(&face).or(direction(&name))).collect();
    let is_unnamed = [&toolbar, &in_text].iter().any(|row| row.len() >= 4 && row.contains(&None));

    let mut rows = vec![toolbar, in_text, check_boxes(player).into_iter().map(|it| it.1).collect()];
    rows.extend(lists(player).map(|(_, entries)| entries.iter().map(|it| direction(it)).collect()));
    let rows: Vec<Vec<_>> =
        rows.into_iter().map(|row| row.into_iter().flatten().collect()).collect();
    if rows.iter().any(|row| row.windows(4).any(|four| four == Direction::ALL)) {
        return Ok(());
    }
    let longest = rows.iter().max_by_key(|row| row.len()).cloned().unwrap_or_default();
    let found = longest.iter().map(|it| it.arrow().to_string()).collect::<Vec<_>>().join(" ");
    let document = player.document();
    // Arrows that are only drawn or typed count if a macro or a field stands behind them.
    let may_act = commands.has_macros || player.uses("SET") || player.uses("=");
    let is_typed = Direction::ALL.iter().all(|direction| {
        player.page_text().chars().any(|it| plain_arrow(&it.to_string()) == Some(direction.arrow()))
    });
    let is_unread = document.objects > 0
        || commands.has_legacy_toolbars
        || (may_act && longest.is_empty() && (document.drawings > 0 || is_typed));
    Err(match longest.len() {
        4.. => Fault::fail(msg!("fifteen-arrows-order", found = found)),
        _ if is_unnamed || is_unread => Fault::review(msg!(
            "fifteen-arrows-unread",
            buttons = describe_buttons(player, commands)
        )),
        0 => Fault::fail(msg!("fifteen-arrows-none")),
        _ => Fault::fail(msg!("fifteen-arrows-few", found = found)),
    })
}

/// The buttons of the toolbar and of the text, for a person who has to try them.
pub fn describe_buttons(player: &FieldPlayer, commands: &Commands) -> Message {
    let on_toolbar = commands.buttons.iter().map(|button| match &button.action {
        Some(action) if action != button.name() => format!("{} ({action})", button.name()),
        _ => button.name().to_owned(),
    });
    let in_text = player.macro_buttons().into_iter().map(|(face, name)| format!("{face} ({name})"));
    listed(on_toolbar.chain(in_text).collect())
}

pub fn listed(mut names: Vec<String>) -> Message {
    const MAX_NAMES: usize = 12;
    if names.len() > MAX_NAMES {
        names.splice(MAX_NAMES.., ["…".to_owned()]);
    }
    if names.is_empty() { msg!("fifteen-none-found") } else { Message::verbatim(names.join(", ")) }
}

#[cfg(test)]
mod tests {
    use super::Direction::*;
    use super::*;

    #[test]
    fn a_direction_is_read_from_a_sign_a_word_or_a_name() {
        for (name, expected) in [
            ("⇦", Some(Left)),
            ("Хід УНИЗ", Some(Down)),
            ("Project.NewMacros.MoveUp", Some(Up)),
            ("RightArrow2", Some(Right)),
            ("btn_vlivo", Some(Left)),
            ("->", Some(Right)),
            ("FieldsUpdate", None),
            ("Правила", None),
            ("SetUp", None),
            ("left or right", None),
        ] {
            assert_eq!(direction(name), expected, "{name}");
        }
    }
}
