//! The threads on which all work is done.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// Deeply nested formulas need more stack than a caller's thread has, above all on Windows.
pub const STACK_BYTES: usize = 64 << 20;

/// Runs the work, and whatever it does in parallel, on threads with a deep stack.
pub fn run<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    static POOL: LazyLock<Option<ThreadPool>> =
        LazyLock::new(|| ThreadPoolBuilder::new().stack_size(STACK_BYTES).build().ok());
    match &*POOL {
        Some(pool) => pool.install(work),
        None => work(),
    }
}
