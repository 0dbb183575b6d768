//! The one error type: where, what, and what to do.

use std::fmt;
use std::io::ErrorKind;
use std::path::Path;

use crate::base::i18n::{Argument, Lang, Message};

pub type Result<T> = std::result::Result<T, Error>;

/// Why an input cannot be used. It prints as the place, the cause and a hint.
#[derive(Debug, Clone)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    /// Outermost first: the file, then the place in it.
    places: Vec<Argument>,
    cause: Message,
    hint: Option<Message>,
}

impl Error {
    pub(crate) fn new(cause: Message) -> Self {
        Self::from(cause)
    }

    pub(crate) fn io(path: &Path, error: &std::io::Error) -> Self {
        // What Windows says of a file that Office has open.
        const SHARING_VIOLATION: i32 = 32;
        let is_in_use = cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION);
        let described = if error.kind() == ErrorKind::NotFound {
            Self::new(msg!("path-missing")).hint(msg!("path-missing-hint"))
        } else if error.kind() == ErrorKind::PermissionDenied || is_in_use {
            Self::new(msg!("path-denied")).hint(msg!("path-denied-hint"))
        } else {
            Self::new(msg!("system-error", detail = error.to_string()))
        };
        described.in_file(path)
    }

    /// Names a place that holds the places named so far.
    #[inline(never)]
    pub(crate) fn at(mut self, place: impl Into<Argument>) -> Self {
        self.0.places.insert(0, place.into());
        self
    }

    /// The line is counted from 1.
    pub(crate) fn at_line(self, number: usize) -> Self {
        self.at(msg!("place-line", number = number))
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        self.at(path.display().to_string())
    }

    #[inline(never)]
    pub(crate) fn hint(mut self, remedy: Message) -> Self {
        self.0.hint = Some(remedy);
        self
    }

    /// A general remedy, for an error that brings none of its own.
    pub(crate) fn or_hint(mut self, remedy: Message) -> Self {
        self.0.hint.get_or_insert(remedy);
        self
    }

    pub(crate) fn remedy(&self) -> Option<&Message> {
        self.0.hint.as_ref()
    }

    pub(crate) fn is_placed(&self) -> bool {
        !self.0.places.is_empty()
    }

    /// For a file that the person never saw.
    pub(crate) fn unplaced(mut self) -> Self {
        self.0.places.clear();
        self
    }

    /// The place and the cause, for a report in either language.
    pub(crate) fn message(&self) -> Message {
        if self.0.places.is_empty() {
            return self.0.cause.clone();
        }
        msg!(
            "error-at",
            place = Message::joined(self.0.places.clone(), ", "),
            cause = self.0.cause.clone()
        )
    }
}

impl From<Message> for Error {
    #[inline(never)]
    fn from(cause: Message) -> Self {
        Self(Box::new(Details { places: Vec::new(), cause, hint: None }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message().text(Lang::En))?;
        match &self.0.hint {
            Some(hint) => write!(out, "\n  hint: {}", hint.text(Lang::En)),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {}

impl From<rust_xlsxwriter::XlsxError> for Error {
    #[inline(never)]
    fn from(error: rust_xlsxwriter::XlsxError) -> Self {
        Self::new(msg!("workbook-unwritable", detail = error.to_string()))
    }
}
