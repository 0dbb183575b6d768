//! Office files: the package, its readers and writers, and edits that leave the rest untouched.

pub mod deck;
pub mod document;
pub mod edit;
pub mod formatted;
pub mod package;
pub mod paper;
pub mod relationships;
pub mod sniff;
pub mod theme;
pub mod vba;
pub mod word_parts;
pub mod workbook;
pub mod xml;

pub use package::Package;
pub use sniff::Kind;
