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

use super::{Format, Game, GameOption, Made, Maker, OptionKind, Options, Order};
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::finishing::Label;
use crate::input::InputFile;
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
        options: OPTIONS,
        examples: &[
            "ludoffice make millionaire -o quiz.pptx",
            "ludoffice make millionaire --questions Level1.dbf Level2.dbf Level3.dbf -o quiz.xlsx",
        ],
        make,
    }],
    options: OPTIONS,
    set: task::set,
    load: task::load,
    verify,
};

const BANK_EXTENSIONS: &[&str] =
    &["dbf", "csv", "tsv", "xlsx", "xlsb", "xls", "ods", "txt", "gift"];
const OPTIONS: &[GameOption] = &[
    GameOption::new("questions", OptionKind::Files(BANK_EXTENSIONS)),
    GameOption::new("ladder", OptionKind::Text).shown_as("N,N,..."),
];

fn make(options: &Options, Order { format, seed, lang }: Order) -> Result<Made> {
    let ladder = ladder(options.text("ladder"))?;
    let bank = bank(options.files("questions"), lang)?.shuffled(seed);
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

fn bank(files: &[InputFile], lang: Lang) -> Result<Bank> {
    if files.is_empty() { Bank::built_in(lang) } else { Bank::read(files) }
}

fn verify(package: &Package, label: &Label) -> Result<Findings> {
    match label.edition.as_str() {
        workbook::EDITION => workbook::verify(package, label),
        _ => deck::verify(package, label),
    }
}
