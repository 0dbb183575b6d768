//! Judging a workbook fairly where we do not know what Excel does, or cannot calculate it all.

use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::player::sheet::SheetPlayer;
use crate::probing::{Findings, review_differing};

/// A verdict that turns on "ignore blank" becomes `review`. So does every failure in a workbook
/// that ran out of its budget of steps, because a cell that was not calculated reads as empty.
pub fn judge_each_way(
    opened: &SheetPlayer,
    judge: impl Fn(SheetPlayer) -> Result<Findings>,
) -> Result<Findings> {
    let mut findings = judge(opened.clone())?;
    if let Some(whole) = opened.book().has_read_left_out().then(|| opened.whole()).flatten() {
        return judge_each_way(&whole, judge);
    }
    if opened.has_met_blank_rule() {
        let waived = judge(opened.clone().waiving_blank_rules())?;
        let reword = |fault| msg!("workbook-doubt-blank", fault = fault);
        review_differing(&mut findings, &waived, &reword);
    }
    let doubt = budget_doubt(opened);
    for (_, outcome) in &mut findings {
        *outcome = outcome.clone().map_err(|fault| fault.in_doubt(doubt.as_ref()));
    }
    Ok(findings)
}

/// Names the limit that the workbook has run into, if it has.
pub fn budget_doubt(player: &SheetPlayer) -> Option<Message> {
    player.book().budget().shortfall().map(|limit| msg!("workbook-doubt-budget", limit = limit))
}

#[cfg(test)]
mod tests {
    use rust_xlsxwriter::{DataValidation, Formula, Workbook};

    use super::*;
    use crate::base::address::{Cell, Place, Range};
    use crate::ooxml::Package;
    use crate::probing::{Fault, Verdict};

    /// The verdicts of "A1 refuses 5" and of a criterion that always fails.
    fn verdicts(rule: &str, ignores_blank: bool, formula: &str) -> Vec<Option<Verdict>> {
        let mut book = Workbook::new();
        let rule = DataValidation::new().allow_custom(Formula::new(rule));
        let sheet = book.add_worksheet().write(0, 3, Formula::new(formula)).unwrap();
        sheet.add_data_validation(0, 0, 0, 0, &rule.ignore_blank(ignores_blank)).unwrap();
        let package = Package::open(&book.save_to_buffer().unwrap()).unwrap();
        let findings = judge_each_way(&SheetPlayer::open(&package).unwrap(), |mut player| {
            let fault = || Err(Fault::fail(msg!("not-judged")));
            let entry = player.type_in(Place::new(0, Cell::new(0, 0)), 5)?;
            let refuses = if entry.is_accepted() { fault() } else { Ok(()) };
            Ok(vec![("refuses".into(), refuses), ("other".into(), fault())])
        });
        findings.unwrap().into_iter().map(|(_, it)| it.err().map(|fault| fault.verdict)).collect()
    }

    #[test]
    fn only_a_refusal_that_reads_an_empty_cell_with_ignore_blank_on_is_in_doubt() {
        let (review, fail) = (Some(Verdict::Review), Some(Verdict::Fail));
        assert_eq!(verdicts("=B1<>\"\"", true, "=1"), [review, fail]);
        assert_eq!(verdicts("=B1<>\"\"", false, "=1"), [None, fail]);
        assert_eq!(verdicts("=D1=2", true, "=1"), [None, fail]);
    }

    #[test]
    fn a_formula_that_was_left_out_is_brought_back_for_a_computed_reference() {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet();
        sheet.write(0, 0, Formula::new("=INDIRECT(\"C\"&B1)")).unwrap();
        for row in 0..3_000 {
            sheet.write(row, 2, Formula::new("=ROW()*2")).unwrap();
        }
        let package = Package::open(&book.save_to_buffer().unwrap()).unwrap();
        let [result, row] = [0, 1].map(|column| Place::new(0, Cell::new(0, column)));
        let watched = |_: &SheetPlayer| |_, range: Range| range.contains(Cell::default());
        let opened = SheetPlayer::open_watching(&package, u64::MAX, watched).unwrap();
        assert_eq!(opened.book().formula_count(), 1);
        let findings = judge_each_way(&opened, |mut player| {
            player.type_in(row, 21)?;
            Ok(vec![(player.look(result)?.text, Ok(()))])
        });
        assert_eq!(findings.unwrap()[0].0, "42");
    }

    #[test]
    fn no_failure_stands_once_the_budget_is_spent() {
        let heavy = "=SUM(MMULT(SEQUENCE(600,600),SEQUENCE(600,600)))";
        assert_eq!(verdicts("=D2=2", false, heavy), [None, Some(Verdict::Review)]);
    }
}
