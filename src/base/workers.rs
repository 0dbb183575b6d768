//! The threads on which all work is done.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};

use rayon::prelude::*;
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

/// What the work gives for each item, in their order. The items are worked on in parallel.
pub fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    map_until(items.into_iter().collect(), &work, |_| false)
}

/// As [`map`]. The error is always that of the first item that fails, and later ones may be left out.
pub fn try_map<T: Send, R: Send, E: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    map_until(items.into_iter().collect(), &work, Result::is_err).into_iter().collect()
}

fn map_until<T: Send, R: Send>(
    items: Vec<T>,
    work: &(dyn Fn(T) -> R + Sync),
    is_last: fn(&R) -> bool,
) -> Vec<R> {
    let slots: Vec<_> = items.into_iter().map(|item| Mutex::new((Some(item), None))).collect();
    each_until(slots.len(), &|index| {
        let Ok(mut slot) = slots[index].lock() else { return true };
        slot.1 = slot.0.take().map(work);
        slot.1.as_ref().is_some_and(is_last)
    });
    slots.into_iter().map_while(|slot| slot.into_inner().ok()?.1).collect()
}

/// The one parallel loop: rayon's would be compiled anew for every closure.
#[inline(never)]
fn each_until(count: usize, is_last: &(dyn Fn(usize) -> bool + Sync)) {
    let last = AtomicUsize::new(count);
    // One at a time, because one item may take a thousand times as long as another.
    (0..count).into_par_iter().with_max_len(1).for_each(|index| {
        if index < last.load(Relaxed) && is_last(index) {
            last.fetch_min(index, Relaxed);
        }
    });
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_the_first_error_wins() {
        assert_eq!(map(0..500, |it| it * 2), Vec::from_iter((0..1000).step_by(2)));
        assert_eq!(try_map(0..3, Ok::<_, ()>), Ok(vec![0, 1, 2]));
        let failing = |it| if it < 240 { Ok(it) } else { Err(it) };
        (0..50).for_each(|_| assert_eq!(try_map(0..500, failing), Err(240)));
    }
}
