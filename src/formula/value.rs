//! What a cell can hold.

use crate::base::i18n::{Lang, Message};
use std::fmt;
use std::sync::Arc;

// Whole words, here and in errors, are copied much faster than a tag and a byte beside it.
#[derive(Clone, Debug, Default, PartialEq)]
#[repr(u64)]
pub enum Value {
    #[default]
    Empty,
    Number(f64),
    Text(Arc<str>),
    Bool(bool),
    Error(CellError),
}

impl Value {
    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }

    /// The number, if this is one. Nothing is converted.
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// The value itself, or its error for `?` to pass on.
    pub fn checked(&self) -> Result<&Self, CellError> {
        match self {
            Self::Error(error) => Err(*error),
            _ => Ok(self),
        }
    }
}

/// Infinity and NaN are `#NUM!`. Excel has no negative zero and no subnormal numbers.
impl From<f64> for Value {
    #[inline]
    fn from(number: f64) -> Self {
        if !number.is_finite() {
            return Self::Error(CellError::Num);
        }
        Self::Number(if number.abs() < f64::MIN_POSITIVE { 0.0 } else { number })
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Number(count as f64)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

/// Text that is too long for a cell is `#VALUE!`.
impl From<&str> for Value {
    fn from(text: &str) -> Self {
        let limit = super::limits::TEXT_LENGTH;
        if text.len() > limit && text.encode_utf16().count() > limit {
            return Self::Error(CellError::Value);
        }
        Self::text(text)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<CellError> for Value {
    fn from(error: CellError) -> Self {
        Self::Error(error)
    }
}

impl<T: Into<Value>> From<Result<T, CellError>> for Value {
    fn from(result: Result<T, CellError>) -> Self {
        result.map_or_else(Self::Error, Into::into)
    }
}

/// Excel's error values, numbered as `ERROR.TYPE` numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u64)]
pub enum CellError {
    Null = 1,
    Div0,
    Value,
    Ref,
    Name,
    Num,
    NA,
    GettingData,
    Spill,
    Connect,
    Blocked,
    Unknown,
    Field,
    Calc,
}

impl CellError {
    const SPELLINGS: [(Self, &str); 14] = [
        (Self::Null, "#NULL!"),
        (Self::Div0, "#DIV/0!"),
        (Self::Value, "#VALUE!"),
        (Self::Ref, "#REF!"),
        (Self::Name, "#NAME?"),
        (Self::Num, "#NUM!"),
        (Self::NA, "#N/A"),
        (Self::GettingData, "#GETTING_DATA"),
        (Self::Spill, "#SPILL!"),
        (Self::Connect, "#CONNECT!"),
        (Self::Blocked, "#BLOCKED!"),
        (Self::Unknown, "#UNKNOWN!"),
        (Self::Field, "#FIELD!"),
        (Self::Calc, "#CALC!"),
    ];

    pub fn parse(text: &str) -> Option<Self> {
        Self::at_start_of(text).filter(|error| error.spelling().len() == text.len())
    }

    pub(super) fn at_start_of(text: &str) -> Option<Self> {
        let starts = |spelling: &str| {
            text.get(..spelling.len()).is_some_and(|start| start.eq_ignore_ascii_case(spelling))
        };
        Self::SPELLINGS.iter().find(|(_, spelling)| starts(spelling)).map(|(error, _)| *error)
    }

    pub fn spelling(self) -> &'static str {
        Self::SPELLINGS[self as usize - 1].1
    }
}

impl fmt::Display for CellError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.spelling())
    }
}

/// Why the engine cannot tell what Excel would show. It is never a fault of the workbook.
#[derive(Clone, Debug, PartialEq)]
pub struct Unsupported(Arc<Message>);

impl Unsupported {
    pub fn new(cause: Message) -> Self {
        Self(cause.into())
    }

    pub fn message(&self) -> Message {
        Message::clone(&self.0)
    }
}

impl fmt::Display for Unsupported {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.text(Lang::En))
    }
}
