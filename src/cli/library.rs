//! The library's public face: make a game, and check a file.

use clap::Args;

use super::options::{TaskOptions, entered, maker_command};
use crate::app;
use crate::base::chance::Seed;
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::base::workers;
use crate::grading::Marks;
use crate::probing::Verdict;
use crate::tasks::{self, Order};

/// The marks of one file.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Report {
    /// The points earned so far.
    pub points: f64,
    /// The points that wait for a person's decision.
    pub pending_points: f64,
    /// The points of a faultless file.
    pub max_points: f64,
    /// In the order of the statement, after the `no-macros` gate.
    pub criteria: Vec<Finding>,
}

/// How a file did on one criterion.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Finding {
    /// The criterion's id, such as `conflict-box`.
    pub id: String,
    /// Whether it holds.
    pub verdict: Verdict,
    /// Why it did not pass.
    pub reason: Option<String>,
    /// The steps of `ludoffice play` that show the fault.
    pub steps: Vec<String>,
}

/// The bytes of a game. `file` is the game's name with the extension of the wanted edition, and
/// `options` are those of `ludoffice make` for that game.
///
/// ```
/// let workbook = ludoffice::make("sudoku.xlsx", &["--level", "hard"], 7, ludoffice::Lang::En)?;
/// assert!(workbook.starts_with(b"PK"));
/// # Ok::<(), ludoffice::Error>(())
/// ```
pub fn make(file: &str, options: &[&str], seed: u64, lang: Lang) -> Result<Vec<u8>> {
    let mut editions =
        tasks::makers().flat_map(|maker| maker.formats.iter().map(move |format| (maker, *format)));
    let (maker, format) =
        editions.find(|(maker, format)| file == maker.file_name(*format)).ok_or_else(|| {
            Error::new(msg!("make-no-edition", file = file)).hint(msg!("make-no-edition-hint"))
        })?;
    let options = entered(maker.options, &parse(maker_command(maker), options)?);
    let order = Order { format, seed: Seed(seed), lang };
    workers::run(|| Ok(app::make::game(maker, &options, order, None)?.bytes))
}

/// Marks a file by playing it, with the game's default points. `options` give the task's data, such
/// as `--board`. A file that cannot be read is not an error: all its criteria are for review.
///
/// ```
/// use ludoffice::Lang;
///
/// let work = ludoffice::make("sudoku.xlsx", &[], 7, Lang::Uk)?;
/// let report = ludoffice::check("sudoku", &[], &work, Lang::En)?;
/// assert_eq!((report.points, report.max_points), (25.0, 25.0));
///
/// assert_eq!(ludoffice::check("sudoku", &[], b"not a workbook", Lang::En)?.pending_points, 25.0);
/// # Ok::<(), ludoffice::Error>(())
/// ```
pub fn check(game: &str, options: &[&str], file: &[u8], lang: Lang) -> Result<Report> {
    let matches = parse(TaskOptions::augment_args(clap::Command::new("check")), options)?;
    let TaskOptions(options) = TaskOptions::of(&matches);
    let marks = workers::run(|| app::check::one_file(tasks::game(game)?, &options, file, lang))?;
    Ok(report(&marks, lang))
}

fn parse(command: clap::Command, options: &[&str]) -> Result<clap::ArgMatches> {
    command
        .no_binary_name(true)
        .try_get_matches_from(options)
        .map_err(|error| Error::new(msg!("options-refused", detail = error.to_string())))
}

fn report(marks: &Marks, lang: Lang) -> Report {
    let criteria = marks.criteria.iter().map(|mark| {
        let fault = mark.outcome.as_ref().err();
        Finding {
            id: mark.id.clone(),
            verdict: mark.verdict(),
            reason: fault.map(|fault| fault.reason.text(lang)),
            steps: fault.iter().flat_map(|fault| &fault.steps).map(ToString::to_string).collect(),
        }
    });
    Report {
        points: marks.points().value(),
        pending_points: marks.pending_points().value(),
        max_points: marks.max_points().value(),
        criteria: criteria.collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_recursion_in_a_work_cannot_overflow_the_callers_stack() {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        workbook.add_worksheet().write_formula(0, 0, "=itself").unwrap();
        workbook.define_name("itself", "=SUM(itself,1)").unwrap();
        let work = workbook.save_to_buffer().unwrap();
        let caller = std::thread::Builder::new().stack_size(256 << 10);
        let checking = caller.spawn(move || check("sudoku", &[], &work, Lang::En)).unwrap();
        assert_eq!(checking.join().unwrap().unwrap().points, 0.0);
    }
}
