//! Finds a document's arrows, on the page or on its toolbar, and judges them.

use super::rules::Direction;
use crate::base::i18n::Message;
use crate::player::fields::{Button, Commands, FieldPlayer, plain_arrow};
use crate::probing::document::arrow_meant;
use crate::probing::{Fault, Outcome};

pub fn direction(name: &str) -> Option<Direction> {
    let arrow = arrow_meant(name)?;
    Direction::ALL.into_iter().find(|direction| direction.arrow() == arrow)
}

/// The check boxes, each with its direction if it has one.
pub fn check_boxes(player: &FieldPlayer) -> Vec<(usize, Option<Direction>)> {
    let direction_of = |index| player.names_of(index).iter().find_map(|name| direction(name));
    player.check_boxes().map(|index| (index, direction_of(index))).collect()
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
    rows.extend(
        player.lists().map(|(_, entries)| entries.iter().map(|it| direction(it)).collect()),
    );
    let rows: Vec<Vec<_>> =
        rows.into_iter().map(|row| row.into_iter().flatten().collect()).collect();
    if rows.iter().any(|row| row.windows(4).any(|four| four == Direction::ALL)) {
        return Ok(());
    }
    let longest = rows.iter().max_by_key(|row| row.len()).cloned().unwrap_or_default();
    let found = longest.iter().map(|it| it.arrow().to_string()).collect::<Vec<_>>().join(" ");
    // Arrows that are only drawn or typed count if a macro or a field stands behind them.
    let may_act = commands.has_macros || player.uses("SET") || player.uses("=");
    let is_typed = Direction::ALL.iter().all(|direction| {
        player.page_text().chars().any(|it| plain_arrow(&it.to_string()) == Some(direction.arrow()))
    });
    let is_unread = player.has_objects()
        || commands.has_legacy_toolbars
        || (may_act && longest.is_empty() && (player.has_drawings() || is_typed));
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
