//! What every written file goes through: stored results, the label, and soundness checks.

mod label;
mod results;
pub mod soundness;

pub use label::{Label, is_untouched};

use crate::base::error::{Error, Result};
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
        if package.kind()? == Kind::Workbook {
            results::store(&mut package)?;
        }
        label.attach(&mut package)?;
        if let Some(fault) = soundness::faults(&package)?.first() {
            return Err(Error::new(msg!("file-unsound", fault = fault.clone()))
                .hint(msg!("file-unsound-hint")));
        }
        package.to_bytes()
    }
}
