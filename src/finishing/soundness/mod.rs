//! The faults that make Office ask to repair a file and that schema validators miss.

mod deck;
mod document;
mod package;
mod workbook;

use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::ooxml::{Kind, Package};

/// Each fault in a sentence that names its part.
pub fn faults(file: &Package) -> Result<Vec<Message>> {
    let mut faults = package::faults(file)?;
    if faults.is_empty() {
        faults = match file.kind()? {
            Kind::Workbook => workbook::faults(file)?,
            Kind::Deck => deck::faults(file)?,
            Kind::Document => document::faults(file)?,
        };
    }
    Ok(faults)
}

/// Where a file goes against what Microsoft says that Office needs, though the standard allows it.
/// Our games have none of these. A teacher's own file is handed out with them.
pub fn risks(file: &Package) -> Result<Vec<Message>> {
    match file.kind()? {
        Kind::Workbook => workbook::risks(file),
        Kind::Deck => deck::risks(file),
        Kind::Document => Ok(Vec::new()),
    }
}

fn at(place: impl ToString, fault: Message) -> Message {
    msg!("error-at", place = place.to_string(), cause = fault)
}

/// The first fault that the original does not have. What Office itself saved, it will open again.
pub fn new_fault(file: &Package, original: Option<&Package>) -> Result<Option<Message>> {
    let found = faults(file)?;
    let known = original.filter(|_| !found.is_empty()).map(faults).transpose()?.unwrap_or_default();
    Ok(found.into_iter().find(|fault| !known.contains(fault)))
}

#[cfg(test)]
mod tests {
    use crate::ooxml::{deck, paper};

    #[test]
    fn awkward_content_makes_sound_decks_and_papers() {
        for package in [deck::write::tests::sample(), paper::tests::sample()] {
            assert_eq!(super::faults(&package).unwrap(), []);
        }
    }
}
