//! How regional settings spell numbers, truth values and dates.

use super::Locale;
use crate::base::i18n::Lang;

impl Locale {
    /// The settings of a computer whose Office speaks this language.
    pub fn of(lang: Lang) -> Self {
        match lang {
            Lang::Uk => Locale::Ukrainian,
            Lang::En => Locale::English,
        }
    }

    pub fn decimal_separator(self) -> char {
        match self {
            Locale::English => '.',
            Locale::Ukrainian => ',',
        }
    }

    pub fn group_separator(self) -> char {
        match self {
            Locale::English => ',',
            Locale::Ukrainian => '\u{a0}',
        }
    }

    pub fn boolean(self, value: bool) -> &'static str {
        match (self, value) {
            (Locale::English, true) => "TRUE",
            (Locale::English, false) => "FALSE",
            (Locale::Ukrainian, true) => "ІСТИНА",
            (Locale::Ukrainian, false) => "ХИБНІСТЬ",
        }
    }

    /// Reads a truth value as English, Ukrainian or Russian Excel spells it.
    pub fn read_boolean(text: &str) -> Option<bool> {
        match text.to_uppercase().as_str() {
            "TRUE" | "ІСТИНА" | "ИСТИНА" => Some(true),
            "FALSE" | "ХИБНІСТЬ" | "ЛОЖЬ" => Some(false),
            _ => None,
        }
    }

    pub fn date_names(self) -> &'static DateNames {
        match self {
            Locale::English => &ENGLISH,
            Locale::Ukrainian => &UKRAINIAN,
        }
    }
}

/// The months from January and the weekdays from Sunday, separated by spaces.
#[derive(Debug, PartialEq)]
pub struct DateNames {
    pub months: &'static str,
    /// As a month is written after its day: «25 грудня».
    pub genitive_months: &'static str,
    pub short_months: &'static str,
    pub weekdays: &'static str,
    pub short_weekdays: &'static str,
}

const ENGLISH_MONTHS: &str =
    "January February March April May June July August September October November December";

pub static ENGLISH: DateNames = DateNames {
    months: ENGLISH_MONTHS,
    genitive_months: ENGLISH_MONTHS,
    short_months: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
    weekdays: "Sunday Monday Tuesday Wednesday Thursday Friday Saturday",
    short_weekdays: "Sun Mon Tue Wed Thu Fri Sat",
};

pub static UKRAINIAN: DateNames = DateNames {
    months: "січень лютий березень квітень травень червень липень серпень вересень жовтень \
             листопад грудень",
    genitive_months: "січня лютого березня квітня травня червня липня серпня вересня жовтня \
                      листопада грудня",
    short_months: "січ лют бер кві тра чер лип сер вер жов лис гру",
    weekdays: "неділя понеділок вівторок середа четвер п'ятниця субота",
    short_weekdays: "Нд Пн Вт Ср Чт Пт Сб",
};

pub static RUSSIAN: DateNames = DateNames {
    months: "Январь Февраль Март Апрель Май Июнь Июль Август Сентябрь Октябрь Ноябрь Декабрь",
    genitive_months: "января февраля марта апреля мая июня июля августа сентября октября ноября \
                      декабря",
    short_months: "янв фев мар апр май июн июл авг сен окт ноя дек",
    weekdays: "воскресенье понедельник вторник среда четверг пятница суббота",
    short_weekdays: "Вс Пн Вт Ср Чт Пт Сб",
};
