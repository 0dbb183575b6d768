//! What every layer uses: addresses, colours, text, seeds, messages and errors.

#[macro_use]
pub mod i18n;

pub mod address;
mod catalogue;
pub mod chance;
pub mod colour;
pub mod error;
pub mod files;
pub mod gathering;
pub mod palette;
pub mod places;
pub mod sorting;
pub mod templates;
pub mod text;
pub mod workers;
