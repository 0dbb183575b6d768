//! Collecting items without compiling a sort for each collection.
//!
//! `collect` into a `BTreeMap` or a `BTreeSet` brings its own copy of the standard sort, and those
//! copies lengthen a release build.

use super::sorting::Sortable;

pub trait Gather: Iterator + Sized {
    /// As `collect`, one item at a time.
    fn gather<C: Default + Extend<Self::Item>>(self) -> C {
        let mut all = C::default();
        all.extend(self);
        all
    }

    /// The different items, ascending.
    fn distinct(self) -> Vec<Self::Item>
    where
        Self::Item: Ord,
    {
        distinct(self.collect())
    }
}

impl<I: Iterator> Gather for I {}

fn distinct<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.order();
    items.dedup();
    items
}

/// The items that share a key, by ascending key. Those of a group keep their order.
pub fn grouped<T, K: Ord>(items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let mut keyed: Vec<_> = items.into_iter().map(|item| (key(&item), item)).collect();
    keyed.order_by(|one, other| one.0.cmp(&other.0));
    let (mut groups, mut last) = (Vec::<Vec<T>>::new(), None);
    for (key, item) in keyed {
        match groups.last_mut().filter(|_| last.as_ref() == Some(&key)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
        last = Some(key);
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_are_dropped_or_grouped() {
        assert_eq!([3, 1, 3, 2, 1].into_iter().distinct(), [1, 2, 3]);
        let by_length = grouped(vec!["cc", "b", "aa", "a"], |word| word.len());
        assert_eq!(by_length, [["b", "a"], ["cc", "aa"]]);
    }
}
