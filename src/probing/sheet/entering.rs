//! Getting a value into a cell: by typing, or else by pasting.

use super::value;
use crate::base::address::Place;
use crate::player::sheet::SheetPlayer;

/// Pastes where typing is refused, so that a faulty validation costs only its own criterion. The
/// refused attempt stays among the steps.
pub fn type_or_paste(player: &mut SheetPlayer, place: Place, text: impl ToString) -> bool {
    let text = text.to_string();
    let is_accepted = player.type_in(place, &text).is_ok_and(|entry| entry.is_accepted());
    if !is_accepted {
        player.paste(place, text);
    }
    is_accepted
}

/// Types a value, and gets past protection and validation as a jury would. Tells whether
/// validation let it in.
pub fn enter(player: &mut SheetPlayer, place: Place, text: impl ToString) -> bool {
    if !player.is_editable(place) {
        player.unprotect();
    }
    let (before, text) = (player.clone(), text.to_string());
    let is_accepted = player.type_in(place, &text).is_ok_and(|entry| entry.is_accepted());
    if !is_accepted {
        *player = before;
        player.paste(place, text);
    }
    is_accepted
}

/// Pastes several cells, with one recalculation for all.
pub fn enter_all(player: &mut SheetPlayer, texts: impl IntoIterator<Item = (Place, String)>) {
    let texts: Vec<_> = texts.into_iter().collect();
    if texts.iter().any(|(place, _)| !player.is_editable(*place)) {
        player.unprotect();
    }
    player.paste_all(texts);
}

/// The Delete key, past protection.
pub fn empty(player: &mut SheetPlayer, place: Place) {
    if value(player, place).is_empty() {
        return;
    }
    if !player.is_editable(place) {
        player.unprotect();
    }
    player.clear(place.sheet, place.cell);
}
