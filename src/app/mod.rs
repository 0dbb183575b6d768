//! The workflows that every front end calls: make, pack, learn and check.
//!
//! Each takes a typed request and an [`Observer`], which hears of its progress and can cancel it.
//! Each returns what it did, with its warnings as messages.
//!
//! `make` and `learn` are called inside `workers::run`. The others enter it themselves once they
//! hold their folder's lock, so a program that runs several jobs calls them from its own threads.

pub mod check;
pub mod criteria;
pub mod home;
pub mod learn;
pub mod make;
pub mod options;
pub mod pack;
pub mod results;
pub mod rosters;
pub mod rounds;
pub mod viewing;

#[cfg(test)]
mod tests;

pub use crate::classroom::progress::{Observer, Stage, Unobserved};

use crate::base::chance::Seed;

/// A fresh seed is announced, so that the run can be repeated.
fn given_or_fresh(seed: Option<Seed>, observer: &dyn Observer) -> Seed {
    seed.unwrap_or_else(|| {
        let seed = Seed::fresh();
        observer.note(msg!("seed-fresh", seed = seed.to_string()));
        seed
    })
}
