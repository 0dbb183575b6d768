//! What every written file goes through: stored results, the label, and soundness checks.

mod label;
mod results;
pub mod soundness;

pub use label::{Label, is_untouched};

use crate::base::error::{Error, Result};
use crate::formula::Locale;
use crate::ooxml::{Kind, Package};

/// A file as its writer left it.
#[derive(Debug, Clone)]
pub struct Draft {
    pub package: Package,
    pub label: Label,
}

impl Draft {
    /// The bytes to hand out. A file that Office might ask to repair is never written.
    pub fn finish(self) -> Result<Vec<u8>> {
        let Self { mut package, label } = self;
        let original = label.is_teachers.then(|| package.clone());
        if package.kind()? == Kind::Workbook {
            let locale = if label.is_teachers { Locale::of(label.lang) } else { Locale::English };
            results::store(&mut package, locale)?;
        }
        label.attach(&mut package)?;
        if let Some(fault) = soundness::new_fault(&package, original.as_ref())? {
            return Err(
                Error::new(msg!("file-unsound", fault = fault)).hint(msg!("file-unsound-hint"))
            );
        }
        package.to_bytes()
    }
}
