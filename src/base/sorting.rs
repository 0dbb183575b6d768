//! Stable sorts that share one copy of the algorithm.
//!
//! The standard library compiles its sort anew for every closure, and ours would come to a tenth of
//! a release build. Those copies are kept only where sorting is a good part of the work.

use std::cmp::Ordering;

pub trait Sortable<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);
    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
    /// Each key is worked out once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sortable<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|one, other| compare(&self[one], &self[other]));
        apply(self, &swaps);
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        let mut keys = Vec::with_capacity(self.len());
        for item in &*self {
            keys.push(key(item));
        }
        apply(self, &swaps(keys.len(), &|one, other| keys[one].cmp(&keys[other])));
    }
}

fn apply<T>(items: &mut [T], swaps: &[usize]) {
    for (place, &other) in swaps.iter().enumerate() {
        items.swap(place, other);
    }
}

/// For each place in turn, the place from which to swap its item in.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut wanted: Vec<_> = (0..count).collect();
    let (mut item_at, mut place_of) = (wanted.clone(), wanted.clone());
    wanted.sort_by(|&one, &other| compare(one, other));
    let swaps = wanted.into_iter().enumerate().map(|(place, item)| {
        let (from, displaced) = (place_of[item], item_at[place]);
        (item_at[from], place_of[displaced]) = (displaced, from);
        from
    });
    swaps.collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn the_order_is_that_of_a_stable_sort(keys in prop::collection::vec(0..9_u8, 0..60)) {
            let mut sorted: Vec<_> = keys.into_iter().enumerate().collect();
            let (mut by_key, mut compared) = (sorted.clone(), sorted.clone());
            sorted.sort_by_key(|item| item.1);
            by_key.order_by_key(|item| item.1);
            compared.order_by(|one, other| one.1.cmp(&other.1));
            prop_assert_eq!([&by_key, &compared], [&sorted; 2]);
        }
    }
}
