//! What one file may cost. It is counted in steps and bytes, so that results can be repeated.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Unsupported, limits};
use crate::base::i18n::Message;

/// A book shares it with all its clones.
#[derive(Debug)]
pub struct Budget {
    max_steps: u64,
    max_bytes: u64,
    steps: AtomicU64,
    bytes: AtomicU64,
    /// Names the limit that was passed. Nothing is calculated after that.
    spent: OnceLock<Unsupported>,
    /// The first limit on steps that stopped a formula, be it only that formula's own.
    first_stop: OnceLock<Unsupported>,
}

impl Budget {
    pub fn new(max_steps: u64) -> Self {
        let (steps, bytes, spent, first_stop) = Default::default();
        Self { max_steps, max_bytes: limits::TOTAL_BYTES, steps, bytes, spent, first_stop }
    }

    pub fn unlimited() -> Self {
        Self { max_bytes: u64::MAX, ..Self::new(u64::MAX) }
    }

    #[inline]
    pub fn steps_left(&self) -> u64 {
        if self.spent().is_some() { 0 } else { self.max_steps.saturating_sub(self.steps()) }
    }

    #[inline]
    pub fn steps(&self) -> u64 {
        self.steps.load(Relaxed)
    }

    #[inline]
    pub fn spent(&self) -> Option<&Unsupported> {
        self.spent.get()
    }

    /// Why some cell, in this book or in a clone, was not calculated to its end.
    pub fn shortfall(&self) -> Option<Message> {
        self.spent().or(self.first_stop.get()).map(Unsupported::message)
    }

    #[inline]
    pub fn charge(&self, steps: u64) {
        if self.steps.fetch_add(steps, Relaxed).saturating_add(steps) >= self.max_steps {
            self.run_out();
        }
    }

    pub(super) fn charge_bytes(&self, bytes: u64) {
        if self.bytes.fetch_add(bytes, Relaxed).saturating_add(bytes) > self.max_bytes {
            let cause = || msg!("engine-bytes", limit = self.max_bytes >> 20);
            self.spent.get_or_init(|| Unsupported::new(cause()));
        }
    }

    #[cold]
    pub(super) fn run_out(&self) -> Unsupported {
        let cause = || msg!("engine-steps-workbook", limit = self.max_steps);
        self.spent.get_or_init(|| Unsupported::new(cause())).clone()
    }

    /// Notes that a formula or a recalculation has passed a limit of its own.
    pub(super) fn stopped_by(&self, cause: Message) -> Unsupported {
        let cause = Unsupported::new(cause);
        self.first_stop.get_or_init(|| cause.clone());
        cause
    }
}
