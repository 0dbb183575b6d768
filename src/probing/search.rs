//! A breadth-first search of a file's states, within a budget.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxHashSet;

use crate::base::i18n::Message;

/// The caller takes each state in turn with [`Search::visit`], and adds those that it leads to.
pub struct Search<T> {
    /// The nearest first, visited or not.
    pub states: Vec<T>,
    parents: Vec<Option<usize>>,
    keys: FxHashSet<u64>,
    visited: usize,
    max_visits: usize,
}

impl<T: Clone> Search<T> {
    pub fn new(max_visits: usize) -> Self {
        Self {
            states: Vec::new(),
            parents: Vec::new(),
            keys: FxHashSet::default(),
            visited: 0,
            max_visits,
        }
    }

    /// A state whose key has been met already is dropped.
    pub fn add(&mut self, key: impl Hash, state: T) {
        if self.keys.insert(hashed(key)) {
            self.states.push(state);
            self.parents.push(self.visited.checked_sub(1));
        }
    }

    pub fn has_met(&self, key: impl Hash) -> bool {
        self.keys.contains(&hashed(key))
    }

    /// The next state to go on from. `None` when there are no more, or the budget is spent.
    pub fn visit(&mut self) -> Option<T> {
        let state = self.states.get(self.visited).filter(|_| self.visited < self.max_visits)?;
        self.visited += 1;
        Some(state.clone())
    }

    /// If the budget ran out, what was not found may still be there.
    pub fn doubt(&self) -> Option<Message> {
        let is_spent = self.visited == self.max_visits && self.visited < self.states.len();
        is_spent.then(|| msg!("search-cut-short"))
    }

    /// The states from the start of the search to this one.
    pub fn path_to(&self, index: usize) -> Vec<T> {
        let indexes = std::iter::successors(Some(index), |&index| self.parents[index]);
        let mut path: Vec<_> = indexes.map(|index| self.states[index].clone()).collect();
        path.reverse();
        path
    }
}

fn hashed(key: impl Hash) -> u64 {
    std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default().hash_one(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn doubling_or_adding_one_up_to_ten(max_visits: usize) -> Search<u8> {
        let mut search = Search::new(max_visits);
        search.add(1_u8, 1);
        while let Some(number) = search.visit() {
            [number * 2, number + 1]
                .into_iter()
                .filter(|&next| next <= 10)
                .for_each(|next| search.add(next, next));
        }
        search
    }

    #[test]
    fn the_shortest_way_is_kept_and_a_spent_budget_is_a_doubt() {
        let whole = doubling_or_adding_one_up_to_ten(10);
        let ten = whole.states.iter().position(|&number| number == 10).unwrap();
        assert_eq!((whole.path_to(ten), whole.doubt()), (vec![1, 2, 4, 5, 10], None));
        assert!(doubling_or_adding_one_up_to_ten(9).doubt().is_some());
    }
}
