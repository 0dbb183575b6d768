//! Is a generated file sound, and does it play by the rules?

use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::finishing::{Label, soundness};
use crate::grading::{Criterion, Marks, Points, Scheme};
use crate::ooxml::Package;
use crate::probing::{Fault, Findings, Outcome};

const SOUND: &str = "sound";
/// The editions that are not played: for them, soundness is all there is to prove.
const UNPLAYED: [&str; 2] = ["starter", "paper"];

/// The game's name and the file's marks.
pub fn verify(package: &Package) -> Result<(String, Marks)> {
    let label = Label::read(package)?
        .ok_or_else(|| Error::new(msg!("label-missing")).hint(msg!("label-missing-hint")))?;
    let mut findings = vec![(SOUND.to_owned(), is_sound(package))];
    match play(package, &label) {
        Ok(played) => findings.extend(played),
        // The soundness fault already says why the file cannot be played.
        Err(_) if findings[0].1.is_err() => {}
        Err(error) => return Err(error),
    }
    let worth = Criterion::of_game(&label.game);
    let criteria = findings.iter().map(|(id, _)| {
        worth.iter().find(|criterion| criterion.id == *id).cloned().unwrap_or_else(|| Criterion {
            id: id.clone(),
            title: Message::verbatim(id),
            requirement: Message::verbatim(id),
            points: Points::ZERO,
        })
    });
    let scheme = Scheme { criteria: criteria.collect(), ..Scheme::default() };
    Ok((label.game, scheme.mark_by(package, || Ok(findings))))
}

fn play(package: &Package, label: &Label) -> Result<Findings> {
    if UNPLAYED.contains(&label.edition.as_str()) {
        return Ok(Findings::new());
    }
    (super::game(&label.game)?.verify)(package, label)
}

fn is_sound(package: &Package) -> Outcome {
    let faults = soundness::faults(package).unwrap_or_else(|error| vec![error.message()]);
    if faults.is_empty() {
        return Ok(());
    }

    Err(Fault::fail(msg!(
        "sound-faults",
        faults = Message::joined(faults.into_iter().take(5), "; ")
    )))
}
