//! A sample class with a marked homework, for a first look. Its pupils are invented.

use rust_xlsxwriter::{Format, FormatBorder, Workbook};

use super::editing::Row;
use super::{Assignment, Home};
use crate::app::{Observer, learn};
use crate::base::address::Cell;
use crate::base::error::Result;
use crate::base::i18n::Lang;
use crate::base::palette;
use crate::grading::Points;
use crate::input::InputFile;

/// The price of each of the goods, and how many were sold.
const SALES: [(f64, u32); 6] =
    [(25.0, 14), (18.5, 22), (12.0, 35), (40.0, 9), (15.0, 27), (32.5, 6)];

#[derive(Clone, Copy, PartialEq)]
enum Manner {
    Starter,
    Solution,
    /// Right, though elsewhere on the sheet and with other formulas.
    OwnLayout,
    ShortRange,
    TypedValues,
    NoDollar,
    OtherFunctions,
}

/// In the order of the class's list. The last pupil but one has not named their file, and the
/// last has handed in nothing.
const WORKS: [Manner; 5] = [
    Manner::OwnLayout,
    Manner::ShortRange,
    Manner::NoDollar,
    Manner::TypedValues,
    Manner::OtherFunctions,
];

impl Home {
    /// The sample that is there already, or a new one.
    pub fn add_sample(&self, lang: Lang, observer: &dyn Observer) -> Result<Assignment> {
        let (title, class_name) = (tr!(lang, "sample-title"), tr!(lang, "sample-class"));
        if let Ok(task) = self.assignment(&title) {
            return Ok(task);
        }
        let names = tr!(lang, "sample-pupils").replace(", ", "\n");
        let class = self.class(&class_name).or_else(|_| {
            self.add_class(&class_name, &InputFile::new(&class_name, names.as_str()), lang)
                .map(|(class, _)| class)
        })?;
        let file = |name: &str, manner| {
            workbook(manner, lang).map(|bytes| InputFile::new(format!("{name}.xlsx"), bytes))
        };
        let start = learn::Start::File(file(&title, Manner::Starter)?);
        let request = learn::Request::new(file(&title, Manner::Solution)?, start, lang);
        let (task, _) = self.add_learnt(request, observer)?;
        task.set_class(Some(class.name))?;

        let (title, requirement) =
            (tr!(lang, "sample-manual-title"), tr!(lang, "sample-manual-requirement"));
        let by_hand =
            Row { id: None, title, requirement, points: Points::whole(1), is_counted: true };
        task.edit(&task.version()?, 0, &[by_hand], observer)?;

        let unnamed = tr!(lang, "sample-unnamed-file");
        let owners = names.lines().take(WORKS.len() - 1).chain([unnamed.as_str()]);
        let works: Result<Vec<_>> =
            owners.zip(WORKS).map(|(name, manner)| file(name, manner)).collect();
        task.add_works(&works?, observer)?;
        Ok(task)
    }
}

fn workbook(manner: Manner, lang: Lang) -> Result<Vec<u8>> {
    let plain = Format::new().set_border(FormatBorder::Thin).set_border_color(palette::LINE);
    let heading = plain.clone().set_bold().set_background_color(palette::SKY);
    let (money, share) = (plain.clone().set_num_format("0.00"), plain.clone().set_num_format("0%"));
    let corner = if manner == Manner::OwnLayout { Cell::new(3, 1) } else { Cell::new(2, 0) };
    let at = |row: u32, column: u32| corner.plus(row, column);
    let words = |id| tr!(lang, id).split(", ").map(String::from).collect::<Vec<_>>();

    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name(tr!(lang, "sample-sheet"))?;
    let (top, left) = (corner.row, corner.column as u16);
    sheet.set_column_width(left, 20)?.set_column_range_width(left + 1, left + 4, 11)?;
    sheet.write_with_format(
        0,
        left,
        tr!(lang, "sample-heading"),
        &Format::new().set_bold().set_font_size(14),
    )?;
    sheet.write_row_with_format(top, left, words("sample-columns"), &heading)?;
    sheet.write_column_with_format(top + 1, left, words("sample-rows"), &plain)?;
    sheet.write_column_with_format(top + 1, left + 1, SALES.map(|sale| sale.0), &money)?;
    sheet.write_column_with_format(top + 1, left + 2, SALES.map(|sale| sale.1), &plain)?;

    let count = SALES.len() as u32;
    let total = at(count + 1, 3);
    let mut formulas = Vec::new();
    for (row, (price, sold)) in (1..).zip(SALES) {
        let [price_cell, sold_cell, takings] = [1, 2, 3].map(|column| at(row, column));
        let product = match manner {
            Manner::TypedValues => (price * f64::from(sold)).to_string(),
            Manner::OwnLayout => format!("{sold_cell}*{price_cell}"),
            Manner::OtherFunctions => format!("PRODUCT({price_cell}:{sold_cell})"),
            _ => format!("{price_cell}*{sold_cell}"),
        };
        let whole = if manner == Manner::NoDollar {
            total.plus(row - 1, 0).to_string()
        } else {
            total.absolute()
        };
        formulas.extend([
            (takings, product, &money),
            (at(row, 4), format!("{takings}/{whole}"), &share),
        ]);
    }
    let last_summed = if manner == Manner::ShortRange { count - 1 } else { count };
    formulas.push((total, format!("SUM({}:{})", at(1, 3), at(last_summed, 3)), &money));
    let greatest = if manner == Manner::OtherFunctions { "LARGE(#,1)" } else { "MAX(#)" };
    formulas.push((
        total.plus(1, 0),
        greatest.replace('#', &format!("{}:{}", at(1, 3), at(count, 3))),
        &money,
    ));
    for (Cell { row, column }, formula, format) in formulas {
        match formula.parse::<f64>() {
            _ if manner == Manner::Starter => sheet.write_blank(row, column as u16, format),
            Ok(typed) => sheet.write_number_with_format(row, column as u16, typed, format),
            Err(_) => sheet.write_formula_with_format(row, column as u16, formula.as_str(), format),
        }?;
    }
    Ok(workbook.save_to_buffer()?)
}
