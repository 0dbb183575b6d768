//! One homework that uses every skill, written in any layout and with any one fault.

use rust_xlsxwriter::{
    Chart, ChartTrendline, ChartTrendlineType, ChartType, ConditionalFormatCell,
    ConditionalFormatCellRule, DataValidation, DataValidationRule, FilterCondition, FilterCriteria,
    Format, FormatAlign, FormatBorder, PivotTable, PivotTableFunction, PivotTableValueField,
    Sparkline, Workbook, Worksheet, XlsxError,
};

use crate::base::address::{Cell, Range};

const HEADINGS: [&str; 7] = ["Item", "Shelf", "Price", "Count", "Cost", "Bonus", "Code"];
const GOODS: [(&str, &str, f64, f64); 8] = [
    ("Atlas", "books", 120.5, 3.0),
    ("Brush", "art", 18.0, 12.0),
    ("Crayons", "art", 64.0, 7.0),
    ("Diary", "books", 85.5, 2.0),
    ("Eraser", "desk", 6.5, 30.0),
    ("Folder", "desk", 22.0, 9.0),
    ("Globe", "desk", 410.0, 1.0),
    ("Handbook", "books", 97.0, 6.0),
];
/// From the dearest down.
pub const BY_PRICE: [usize; 8] = [6, 0, 7, 3, 2, 5, 1, 4];

#[derive(Debug, Clone)]
pub struct Shop {
    pub corner: Cell,
    /// How far from the corner each of the columns is.
    pub columns: [u32; 7],
    pub rows: [usize; 8],
    pub has_own_headings: bool,
    pub has_totals_apart: bool,
    pub sheet: &'static str,
    pub stage: Stage,
    pub fault: &'static str,
}

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub enum Stage {
    Starter,
    Formulas,
    EverySkill,
}

impl Shop {
    pub fn at(stage: Stage) -> Self {
        Self {
            corner: Cell::new(3, 0),
            columns: [0, 1, 2, 3, 4, 5, 6],
            rows: if stage == Stage::EverySkill { BY_PRICE } else { [0, 1, 2, 3, 4, 5, 6, 7] },
            has_own_headings: false,
            has_totals_apart: false,
            sheet: "Shop",
            stage,
            fault: "",
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.write().unwrap()
    }

    fn cell(&self, row: u32, column: usize) -> Cell {
        self.corner.plus(row, self.columns[column])
    }

    /// The data of a column, with its sheet.
    fn column(&self, column: usize, rows: u32) -> String {
        format!("{}!{}", self.sheet, Range::sized(self.cell(1, column), rows, 1).absolute())
    }

    fn unless(&self, fault: &str) -> bool {
        self.stage == Stage::EverySkill && self.fault != fault
    }

    fn pick<T>(&self, fault: &str, wrong: T, right: T) -> T {
        if self.fault == fault { wrong } else { right }
    }

    fn write(&self) -> Result<Vec<u8>, XlsxError> {
        let (mut sheet, mut apart, mut workbook) =
            (Worksheet::new(), Worksheet::new(), Workbook::new());
        sheet.set_name(self.sheet)?.write(1, 0, "Bonus from")?.write(1, 1, 400)?;
        self.write_table(&mut sheet)?;
        if self.stage > Stage::Starter {
            let (top, totals) = if self.has_totals_apart {
                (1, &mut apart)
            } else {
                (self.corner.row + 10, &mut sheet)
            };
            let [sum, names, costs] = [(4, self.pick("short-range", 7, 8)), (0, 8), (4, 8)]
                .map(|(it, rows)| self.column(it, rows));
            let best = format!("INDEX({names},MATCH(MAX({costs}),{costs},0))");
            let results = [
                ("Total", format!("SUM({sum})")),
                ("Best", self.pick("typed-name", "\"Handbook\"".into(), best)),
            ];
            for (row, (label, formula)) in (top..).zip(results) {
                totals
                    .write(row, 0, if self.has_own_headings { "Mine" } else { label })?
                    .write_formula(row, 1, &*formula)?;
            }
            self.add_rules(&mut sheet)?;
        }
        if self.stage == Stage::EverySkill {
            self.add_objects(&mut sheet, &mut apart)?;
            self.set_up(&mut sheet, &mut workbook)?;
        }
        if self.has_totals_apart || self.stage == Stage::EverySkill {
            workbook.push_worksheet(apart);
        }
        workbook.push_worksheet(sheet);
        workbook.save_to_buffer()
    }

    fn write_table(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let with = |format: Format, fault: &str, add: fn(Format) -> Format| {
            if self.unless(fault) { add(format) } else { format }
        };
        let heading = with(Format::new(), "bold", Format::set_bold);
        let heading = with(heading, "fill", |it| it.set_background_color(0xFFEE88));
        let heading = with(heading, "wrap", Format::set_text_wrap);
        let heading = with(heading, "border", |it| it.set_border(FormatBorder::Thin));
        let shelf = with(Format::new(), "alignment", |it| it.set_align(FormatAlign::Center));
        let money = with(Format::new(), "number", |it| it.set_num_format("#,##0.00 \"₴\""));
        let at = |row, column| (self.cell(row, column).row, self.cell(row, column).column as u16);
        let width = if self.stage == Stage::Starter { 4 } else { 7 };
        for (column, words) in HEADINGS.into_iter().enumerate().take(width) {
            let words =
                if self.has_own_headings { format!("Column {}", column + 1) } else { words.into() };
            sheet.write_with_format(at(0, column).0, at(0, column).1, words, &heading)?;
        }
        let rows = self.pick("sort", [0, 6, 7, 3, 2, 5, 1, 4], self.rows);
        for (row, (item, group, price, count)) in (1..).zip(rows.map(|it| GOODS[it])) {
            let (line, [name, unit, number, cost]) =
                (at(row, 0).0, [0, 2, 3, 4].map(|it| self.cell(row, it)));
            sheet.write(line, at(row, 0).1, item)?.write_with_format(
                line,
                at(row, 1).1,
                group,
                &shelf,
            )?;
            sheet.write_with_format(line, at(row, 2).1, price, &money)?;
            match self.fault {
                "text-for-number" if row == 2 => {
                    sheet.write(line, at(row, 3).1, count.to_string())?
                }
                _ => sheet.write(line, at(row, 3).1, count)?,
            };
            let formulas = [
                format!("{unit}{}{number}", self.pick("operator", "+", "*")),
                format!("IF({cost}{}$B$2,{cost}/10,0)", self.pick("boundary", ">", ">=")),
                format!("{}(LEFT({name},3))", self.pick("case", "LOWER", "UPPER")),
            ];
            for (column, formula) in (4..width).zip(formulas) {
                sheet.write_formula(line, at(row, column).1, &*formula)?;
            }
        }
        Ok(())
    }

    fn add_rules(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let rule = ConditionalFormatCellRule::GreaterThan(self.pick("rule", 250, 300));
        let green = ConditionalFormatCell::new()
            .set_rule(rule)
            .set_format(Format::new().set_background_color(0x92D050));
        let (cost, count) = (self.cell(1, 4), self.cell(1, 3));
        sheet.add_conditional_format(
            cost.row,
            cost.column as u16,
            cost.row + 7,
            cost.column as u16,
            &green,
        )?;
        let whole = DataValidation::new()
            .allow_whole_number(DataValidationRule::Between(1, self.pick("validation", 60, 50)));
        sheet.add_data_validation(
            count.row,
            count.column as u16,
            count.row + 7,
            count.column as u16,
            &whole,
        )?;
        Ok(())
    }

    fn add_objects(&self, sheet: &mut Worksheet, apart: &mut Worksheet) -> Result<(), XlsxError> {
        let mut chart = Chart::new(self.pick("chart-type", ChartType::Line, ChartType::Column));
        let values = self.column(self.pick("chart-series", 2, 4), self.pick("chart-range", 7, 8));
        let categories = self.column(self.pick("chart-categories", 1, 0), 8);
        let shifted = format!("{}!{}", self.sheet, Range::sized(self.cell(0, 0), 8, 1).absolute());
        let series = chart.add_series().set_values(&*values).set_categories(&*self.pick(
            "chart-shifted",
            shifted,
            categories,
        ));
        if self.unless("trend") {
            series.set_trendline(ChartTrendline::new().set_type(ChartTrendlineType::Linear));
        }
        if self.unless("chart-title") {
            chart.title().set_name(if self.has_own_headings { "My chart" } else { "Costs" });
        }
        if self.unless("chart") {
            sheet.insert_chart(20, 1, &chart)?;
        }
        sheet.add_sparkline(
            0,
            9,
            &Sparkline::new().set_range(&*self.column(self.pick("sparkline", 2, 3), 8)),
        )?;

        let table = Range::sized(self.corner, self.pick("pivot-source", 8, 9), 7);
        let function =
            self.pick("pivot-function", PivotTableFunction::Average, PivotTableFunction::Sum);
        let name = |column: usize| {
            if self.has_own_headings {
                format!("Column {}", column + 1)
            } else {
                HEADINGS[column].into()
            }
        };
        let pivot = PivotTable::new()
            .set_data_source(&*format!("{}!{table}", self.sheet))
            .add_row_field(&name(self.pick("pivot-rows", 2, self.pick("pivot-nesting", 0, 1))))
            .add_row_field(&name(self.pick("pivot-nesting", 1, 0)))
            .add_value_field(&PivotTableValueField::new(&name(3)).set_function(function));
        if self.unless("pivot") {
            apart.add_pivot_table(6, 4, &pivot)?;
        }
        Ok(())
    }

    fn set_up(&self, sheet: &mut Worksheet, workbook: &mut Workbook) -> Result<(), XlsxError> {
        let Cell { row, column } = self.corner;
        let cheap = FilterCondition::new()
            .add_custom_filter(FilterCriteria::LessThan, self.pick("filter", 10, 20));
        sheet
            .autofilter(row, column as u16, row + 8, column as u16 + 6)?
            .filter_column(self.cell(0, 3).column as u16, &cheap)?;
        if self.unless("merge") {
            sheet.merge_range(0, 0, 0, 3, "", &Format::new())?;
        }
        sheet.write(0, 0, "School shop")?;
        if self.unless("freeze") {
            sheet.set_freeze_panes(row + 1, 0)?;
        }
        if self.unless("landscape") {
            sheet.set_landscape();
        }
        if self.unless("protection") {
            sheet.protect();
        }
        if self.unless("outline") {
            sheet.group_rows(row + 10, row + 11)?;
        }
        workbook.define_name("Prices", &format!("={}", self.column(self.pick("name", 3, 2), 8)))?;
        Ok(())
    }
}
