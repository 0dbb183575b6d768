//! Finding out how a stranger's document works.

mod directions;
mod table_area;

pub use directions::arrow_meant;
pub use table_area::TableArea;

use crate::player::fields::FieldPlayer;
use crate::player::script::Step;

/// A step for each letter of the rhythm: `c` clicks the check box, and `u` updates.
pub fn clicking(player: &FieldPlayer, control: usize, rhythm: &str) -> Vec<Step> {
    let click = Step::Click(player.label_of(control));
    rhythm.chars().map(|beat| if beat == 'c' { click.clone() } else { Step::Update }).collect()
}

/// An entry, and the update that makes it count.
pub fn typing(place: &str, text: &str) -> [Step; 2] {
    [Step::Type { place: place.to_owned(), text: text.to_owned() }, Step::Update]
}
