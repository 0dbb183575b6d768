//! What all our workbooks share: typed references for `rust_xlsxwriter`, the type scale, and
//! the iteration flag.

use rust_xlsxwriter::{
    ConditionalFormatFormula, DataValidation, DocProperties, ExcelDateTime, Format, FormatAlign,
    FormatBorder, Formula, IntoExcelData, Workbook, Worksheet,
};

use crate::base::address::{Cell, Range, quoted_sheet};
use crate::base::colour::Rgb;
use crate::base::error::Result;
use crate::base::palette;
use crate::ooxml::Package;
use crate::ooxml::xml::Element;

/// A workbook whose bytes do not depend on the clock.
pub fn new_workbook(title: &str) -> Result<Workbook> {
    let created = ExcelDateTime::from_ymd(2026, 1, 1)?;
    let mut workbook = Workbook::new();
    workbook.set_properties(
        &DocProperties::new()
            .set_title(title)
            .set_author("ludoffice")
            .set_creation_datetime(&created),
    );
    Ok(workbook)
}

pub fn into_package(mut workbook: Workbook) -> Result<Package> {
    Package::open(&workbook.save_to_buffer()?)
}

pub fn define_name(
    workbook: &mut Workbook,
    name: &str,
    sheet: &str,
    range: impl Into<Range>,
) -> Result<()> {
    workbook.define_name(name, &format!("={}!{}", quoted_sheet(sheet), range.into().absolute()))?;
    Ok(())
}

/// Lets cells refer to themselves, which is how they remember.
pub fn enable_iteration(package: &mut Package) -> Result<()> {
    package.edit(&package.main_part()?, |root, edits| {
        // No `fullCalcOnLoad`: the stored results are the memory, and must not be thrown away.
        let settings =
            r#"<calcPr calcId="191029" iterate="1" iterateCount="100" iterateDelta="0.001"/>"#;
        match root.child("calcPr") {
            Some(old) => edits.replace(old, settings),
            None => edits.append(root, settings),
        }
    })
}

pub trait SheetWriter {
    /// A range of several cells is merged. Text stays text, whatever it starts with.
    fn put(
        &mut self,
        area: impl Into<Range>,
        content: impl IntoExcelData,
        format: &Format,
    ) -> Result<()>;
    /// The result is filled in when the file is finished.
    fn put_formula(
        &mut self,
        area: impl Into<Range>,
        formula: impl AsRef<str>,
        format: &Format,
    ) -> Result<()>;
    /// Earlier rules win. Each stops the later ones, because LibreOffice shows only the first.
    fn add_rule(
        &mut self,
        area: impl Into<Range>,
        formula: impl AsRef<str>,
        format: Format,
    ) -> Result<()>;
    fn add_validation(&mut self, area: impl Into<Range>, validation: &DataValidation)
    -> Result<()>;
    /// No grid lines on the screen, and `area` on one A4 page.
    fn set_up_page(&mut self, area: Range) -> Result<()>;
}

impl SheetWriter for Worksheet {
    fn put(
        &mut self,
        area: impl Into<Range>,
        content: impl IntoExcelData,
        format: &Format,
    ) -> Result<()> {
        let (top, left, bottom, right) = bounds(area.into());
        if (top, left) != (bottom, right) {
            self.merge_range(top, left, bottom, right, "", format)?;
        }
        self.write_with_format(top, left, content, format)?;
        Ok(())
    }

    fn put_formula(
        &mut self,
        area: impl Into<Range>,
        formula: impl AsRef<str>,
        format: &Format,
    ) -> Result<()> {
        self.put(area, Formula::new(formula), format)
    }

    fn add_rule(
        &mut self,
        area: impl Into<Range>,
        formula: impl AsRef<str>,
        format: Format,
    ) -> Result<()> {
        let (top, left, bottom, right) = bounds(area.into());
        let rule = ConditionalFormatFormula::new()
            .set_rule(formula.as_ref())
            .set_format(format)
            .set_stop_if_true(true);
        self.add_conditional_format(top, left, bottom, right, &rule)?;
        Ok(())
    }

    fn add_validation(
        &mut self,
        area: impl Into<Range>,
        validation: &DataValidation,
    ) -> Result<()> {
        let (top, left, bottom, right) = bounds(area.into());
        self.add_data_validation(top, left, bottom, right, validation)?;
        Ok(())
    }

    fn set_up_page(&mut self, area: Range) -> Result<()> {
        const A4: u8 = 9;
        let (top, left, bottom, right) = bounds(area);
        self.set_screen_gridlines(false).set_paper_size(A4).set_print_fit_to_pages(1, 1);
        self.set_print_center_horizontally(true).set_print_area(top, left, bottom, right)?;
        Ok(())
    }
}

/// The four numbers by which `rust_xlsxwriter` names a range.
pub fn bounds(Range { first, last }: Range) -> (u32, u16, u32, u16) {
    let column = |cell: Cell| u16::try_from(cell.column).unwrap_or(u16::MAX);
    (first.row, column(first), last.row, column(last))
}

/// The type scale.
pub mod style {
    use super::{Format, FormatAlign, FormatBorder, Rgb, palette};

    pub fn body() -> Format {
        Format::new()
            .set_font_name(palette::FONT)
            .set_font_size(11)
            .set_font_color(palette::INK)
            .set_align(FormatAlign::VerticalCenter)
    }

    pub fn title() -> Format {
        body().set_font_size(22).set_bold().set_font_color(palette::NAVY)
    }

    pub fn heading() -> Format {
        body().set_font_size(13).set_bold().set_font_color(palette::NAVY)
    }

    /// The rules, in a line or two.
    pub fn note() -> Format {
        body().set_font_color(palette::MUTED).set_text_wrap()
    }

    pub fn table_cell() -> Format {
        body()
            .set_align(FormatAlign::Center)
            .set_border(FormatBorder::Thin)
            .set_border_color(palette::LINE)
    }

    pub fn table_header() -> Format {
        table_cell()
            .set_bold()
            .set_text_wrap()
            .set_font_color(palette::PAPER)
            .set_background_color(palette::NAVY)
    }

    /// A cell that the player fills in.
    pub fn input() -> Format {
        table_cell().set_unlocked().set_background_color(palette::CREAM)
    }

    /// What a formatting rule paints.
    pub fn painted(fill: Rgb, text: Rgb) -> Format {
        Format::new().set_background_color(fill).set_font_color(text)
    }
}
