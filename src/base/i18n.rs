//! Messages in each language. The wording is in `templates/locales/`.

use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize};

use crate::base::address::{Cell, Range};
use crate::base::catalogue::Catalogue;

/// A [`Message`] whose language is chosen later: `msg!("id", cell = cell, digit = 4)`.
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::i18n::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// A message's text in one language: `tr!(lang, "id", digit = 4)`.
macro_rules! tr {
    ($lang:expr, $($message:tt)+) => {
        msg!($($message)+).text($lang)
    };
}

/// The language inside files and reports.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Lang {
    /// Ukrainian
    #[default]
    Uk,
    /// English
    En,
}

impl Lang {
    pub(crate) const ALL: [Lang; 2] = [Lang::Uk, Lang::En];

    pub(crate) fn code(self) -> &'static str {
        match self {
            Lang::Uk => "uk",
            Lang::En => "en",
        }
    }

    /// The proofing language, as Office spells it.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Lang::Uk => "uk-UA",
            Lang::En => "en-GB",
        }
    }

    fn catalogue(self) -> &'static Catalogue {
        static UK: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Lang::Uk.code()));
        static EN: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Lang::En.code()));
        match self {
            Lang::Uk => &UK,
            Lang::En => &EN,
        }
    }
}

/// Something to tell a person, not yet put into a language.
#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    Catalogued {
        id: String,
        arguments: Vec<(&'static str, Argument)>,
    },
    Verbatim(String),
    /// Already in both languages, as a stored message is.
    Translated {
        uk: String,
        en: String,
    },
    Joined {
        items: Vec<Argument>,
        separator: &'static str,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Argument {
    Number(f64),
    Text(Message),
}

// Messages are made in two thousand places, where inlining would only lengthen the build.
impl Message {
    #[inline(never)]
    pub fn new(id: impl Into<String>) -> Self {
        Self::Catalogued { id: id.into(), arguments: Vec::new() }
    }

    /// Text that reads the same in every language, such as a teacher's own heading.
    #[inline(never)]
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self::Verbatim(text.into())
    }

    /// A list whose items each follow the language.
    pub fn joined(items: impl IntoIterator<Item: Into<Argument>>, separator: &'static str) -> Self {
        Self::Joined { items: items.into_iter().map(Into::into).collect(), separator }
    }

    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        if let Self::Catalogued { arguments, .. } = &mut self {
            arguments.push((name, value.into()));
        }
        self
    }

    #[inline(never)]
    pub fn text(&self, lang: Lang) -> String {
        let (id, arguments) = match self {
            Self::Verbatim(text) => return text.clone(),
            Self::Translated { uk, en } => return if lang == Lang::Uk { uk } else { en }.clone(),
            Self::Joined { items, separator } => {
                let texts: Vec<_> = items.iter().map(|item| item.text(lang)).collect();
                return texts.join(separator);
            }
            Self::Catalogued { id, arguments } => (id, arguments),
        };
        let values = arguments.iter().map(|(name, argument)| (*name, argument.value(lang)));
        lang.catalogue().text(id, &values.collect())
    }
}

/// It is stored as its two texts, so that it outlives any change to the catalogue.
impl Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.text(Lang::Uk), self.text(Lang::En)].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <[String; 2]>::deserialize(deserializer).map(|[uk, en]| Self::Translated { uk, en })
    }
}

impl Argument {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(message) => message.text(lang),
        }
    }

    fn value(&self, lang: Lang) -> FluentValue<'static> {
        match self {
            Self::Number(number) => (*number).into(),
            Self::Text(message) => message.text(lang).into(),
        }
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Text(message)
    }
}

macro_rules! arguments_from {
    (numbers $($number:ty),+; texts $($text:ty),+) => {
        $(impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        })+
        $(impl From<$text> for Argument {
            #[inline(never)]
            fn from(text: $text) -> Self {
                Self::Text(Message::Verbatim(text.to_string()))
            }
        })+
    };
}

arguments_from!(numbers u8, u16, u32, u64, usize, i32, i64, f64; texts &str, String, &String, char, Cell, Range);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nested_message_follows_the_language_and_braces_stay_text() {
        let message = msg!("error-at", place = "{ $x }", cause = msg!("file-empty"));
        assert!(message.text(Lang::Uk).starts_with("{ $x }: файл порожній"));
        assert!(message.text(Lang::En).starts_with("{ $x }: the file is empty"));
    }
}
