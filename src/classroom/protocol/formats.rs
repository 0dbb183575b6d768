//! The protocol's cell formats.

use rust_xlsxwriter::{Format, FormatAlign};

use crate::base::palette;
use crate::ooxml::workbook::write::style;

pub struct Formats {
    pub header: Format,
    pub upright_header: Format,
    pub criterion_id: Format,
    pub hidden_id: Format,
    pub most: Format,
    pub most_caption: Format,
    pub value: Format,
    pub lost: Format,
    pub pending: Format,
    pub corrected: Format,
    pub sum: Format,
    pub text: Format,
    pub remark: Format,
}

impl Formats {
    pub fn new() -> Self {
        let cell = style::table_cell;
        let text = cell().set_align(FormatAlign::Left).set_num_format("@");
        let small = style::body().set_font_size(7).set_font_color(palette::MUTED);
        Self {
            header: style::table_header(),
            upright_header: style::table_header().set_font_size(10).set_rotation(90),
            criterion_id: small.clone().set_align(FormatAlign::Center).set_shrink(),
            hidden_id: small.set_num_format(";;;"),
            most: cell().set_italic().set_background_color(palette::MIST),
            most_caption: text.clone().set_italic().set_background_color(palette::MIST),
            value: cell(),
            lost: cell().set_font_color(palette::RED),
            pending: cell().set_bold().set_background_color(palette::GOLD),
            corrected: cell().set_bold().set_italic().set_background_color(palette::SKY),
            sum: cell().set_bold().set_background_color(palette::MIST),
            remark: text.clone().set_font_size(9).set_text_wrap(),
            text,
        }
    }
}
