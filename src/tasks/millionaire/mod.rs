//! First Million: fifteen questions, a ladder of prizes and three lifelines.

mod bank;
mod criteria;
mod deck;
mod hints;
mod keyless;
mod kit;
mod rules;
mod scene;
mod task;
mod workbook;

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use super::{Format, Game, Made, Maker, Order};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::finishing::Label;
use crate::ooxml::Package;
use crate::probing::Findings;
use bank::Bank;
use rules::Ladder;

const NAME: &str = "millionaire";

pub static GAME: Game = Game {
    name: NAME,
    makers: &[Maker {
        name: NAME,
        formats: &[Format::Pptx, Format::Xlsx],
        showcase: &[Format::Pptx, Format::Xlsx],
        options: <Options as clap::Args>::augment_args,
        make,
    }],
    set: task::set,
    load: task::load,
    verify,
};

/// First Million, a quiz of fifteen questions with three lifelines (.pptx or .xlsx)
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ludoffice make millionaire -o quiz.pptx\n  \
    ludoffice make millionaire --questions Level1.dbf Level2.dbf Level3.dbf -o quiz.xlsx")]
struct Options {
    /// Question banks, or a folder of them: tables (.xlsx, .xls, .ods, .csv, Kahoot's template),
    /// Aiken, GIFT or dBASE [default: the built-in, model-written bank]
    #[arg(long, value_name = "FILE", num_args = 1..)]
    questions: Vec<PathBuf>,
    /// Fifteen rising prizes; the fifth and the tenth are safe [default: 100 to 1000000]
    #[arg(long, value_name = "N,N,...")]
    ladder: Option<String>,
}

fn make(matches: &clap::ArgMatches, Order { format, seed, lang }: Order) -> Result<Made> {
    let options: Options = Maker::read(matches)?;
    let ladder = ladder(options.ladder.as_deref())?;
    let bank = bank(&options.questions, lang)?.shuffled(seed);
    bank.ensure(deck::ensure_fits)?;
    let draft = match format {
        Format::Xlsx => workbook::draft(&workbook::Stock::new(&bank.mixed(seed), ladder), lang)?,
        _ => deck::draft(&bank.draw(ladder, seed), lang)?,
    };
    Made::finishing(draft, bank.warnings)
}

fn ladder(option: Option<&str>) -> Result<Ladder> {
    option.map_or(Ok(Ladder::default()), Ladder::parse).map_err(|error| error.at("--ladder"))
}

fn bank(files: &[PathBuf], lang: Lang) -> Result<Bank> {
    if files.is_empty() { Bank::built_in(lang) } else { Bank::read(files) }
}

fn verify(package: &Package, label: &Label) -> Result<Findings> {
    match label.edition.as_str() {
        workbook::EDITION => workbook::verify(package, label),
        _ => deck::verify(package, label),
    }
}
