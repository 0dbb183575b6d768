//! Is a generated file sound, and does it play by the rules?

use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::finishing::{Label, soundness};
use crate::grading::{Criterion, Marks, Points, Scheme};
use crate::ooxml::Package;
use crate::player::sheet::SheetPlayer;
use crate::probing::{Fault, Findings, Outcome};

const SOUND: &str = "sound";
/// The editions that are not played: for them, soundness is all there is to prove.
const UNPLAYED: [&str; 2] = ["starter", "paper"];

/// The game's name and the file's marks.
pub fn verify(package: &Package) -> Result<(String, Marks)> {
    let label = Label::read(package)?
        .ok_or_else(|| Error::new(msg!("label-missing")).hint(msg!("label-missing-hint")))?;
    let worth = Criterion::of_game(&label.game);
    let is_present_game = !worth.is_empty() && !label.is_of_first_release();
    let mut findings = vec![(SOUND.to_owned(), is_sound(package, is_present_game))];
    match play(package, &label) {
        Ok(played) => findings.extend(played),
        // The soundness fault already says why the file cannot be played.
        Err(_) if findings[0].1.is_err() => {}
        Err(error) => return Err(error),
    }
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

/// Plays a workbook of ours. One that iterates must play as well when its cycles are swept in
/// Excel's documented order.
pub fn play_workbook(
    package: &Package,
    label: &Label,
    play: &dyn Fn(SheetPlayer) -> Result<Findings>,
) -> Result<Findings> {
    let player = SheetPlayer::open(package)?;
    let mut findings = play(player.clone())?;
    if player.workbook().iteration.is_some() && !label.is_of_first_release() {
        // A fault that shows in any order has been reported already.
        let is_new = |id: &String| findings.iter().any(|it| it.0 == *id && it.1.is_ok());
        let mut swept = play(SheetPlayer::open(package)?.swept())?.into_iter();
        let fault = swept.find_map(|(id, outcome)| outcome.err().filter(|_| is_new(&id)));
        let outcome = fault.map_or(Ok(()), |mut fault| {
            fault.reason = msg!("workbook-swept", fault = fault.reason.clone());
            Err(fault)
        });
        findings.push(("excel-sweep".to_owned(), outcome));
    }
    Ok(findings)
}

fn is_sound(package: &Package, counts_risks: bool) -> Outcome {
    let faults = soundness::faults(package).and_then(|faults| {
        if faults.is_empty() && counts_risks { soundness::risks(package) } else { Ok(faults) }
    });
    let faults = faults.unwrap_or_else(|error| vec![error.message()]);
    if faults.is_empty() {
        return Ok(());
    }

    Err(Fault::fail(msg!(
        "sound-faults",
        faults = Message::joined(faults.into_iter().take(5), "; ")
    )))
}

#[cfg(test)]
mod tests {
    use rust_xlsxwriter::{Formula, Workbook};

    use super::*;
    use crate::base::address::{Cell, Place};
    use crate::base::i18n::Lang;
    use crate::ooxml::workbook::write::{enable_iteration, into_package};

    /// A1 is typed in. One cell remembers it, a second copies that one, and a third remembers what
    /// the copy held when A1 was first typed.
    fn passes_sweep([memory, copy, latch]: [&str; 3]) -> bool {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet();
        for (cell, formula) in [
            (memory, format!("=IF(A1>0,A1,{memory})")),
            (copy, format!("={memory}")),
            (latch, format!("=IF(A1=0,0,IF({latch}>0,{latch},{copy}+1))")),
        ] {
            let Cell { row, column } = Cell::parse(cell).unwrap();
            sheet.write(row, column as u16, Formula::new(formula).set_result("0")).unwrap();
        }
        let mut package = into_package(book).unwrap();
        enable_iteration(&mut package).unwrap();
        let at = |cell| Place::new(0, Cell::parse(cell).unwrap());
        let findings = play_workbook(&package, &Label::new("", "", Lang::En), &|mut player| {
            player.type_in(at("A1"), 5)?;
            let is_right = player.value(at(latch))?.as_number() == Some(6.0);
            let outcome = if is_right { Ok(()) } else { Err(Fault::fail(msg!("not-judged"))) };
            Ok(vec![("latch".to_owned(), outcome)])
        });
        let [(_, usual), (_, swept)] = findings.unwrap().try_into().unwrap();
        assert!(usual.is_ok());
        swept.is_ok()
    }

    #[test]
    fn a_workbook_that_works_only_in_the_order_of_its_dependencies_is_caught() {
        assert!(passes_sweep(["A2", "A3", "A4"]));
        assert!(!passes_sweep(["A2", "A4", "A3"]));
    }
}
