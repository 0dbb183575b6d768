//! The threads on which all work is done.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// Deeply nested formulas need more stack than a caller's thread has, above all on Windows.
pub const STACK_BYTES: usize = 64 << 20;

/// Runs the work, and whatever it does in parallel, on threads with a deep stack.
pub fn run<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
        let threads = ThreadPoolBuilder::new().stack_size(STACK_BYTES);
        threads.start_handler(|_| widen_heap()).build().ok()
    });
    match &*POOL {
        Some(pool) => pool.install(work),
        None => work(),
    }
}

/// The GNU allocator grows a thread's heap page by page, and gives it back as soon as it is free.
/// Once it has seen a large block, it keeps that much at hand. The block is never written to.
fn widen_heap() {
    const BYTES: usize = 24 << 20;
    // The first block only raises the size up to which blocks come from the heap.
    for _ in 0..2 {
        drop(std::hint::black_box(Vec::<u8>::with_capacity(BYTES)));
    }
}
