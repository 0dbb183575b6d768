//! Seeds. The generator is named, so a seed gives the same file on every machine.

use std::fmt;

use rand::SeedableRng;
use sha2::{Digest, Sha256};

pub type Chance = rand::rngs::ChaCha8Rng;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// A new seed, short enough to retype.
    pub fn fresh() -> Self {
        Self(rand::random_range(1..1_000_000_000))
    }

    /// An independent seed for one purpose, so that drawing more for one changes no other.
    pub fn derive(self, purpose: impl fmt::Display) -> Self {
        let digest = Sha256::digest(format!("{}/{purpose}", self.0));
        Self(digest.iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte)))
    }

    pub fn chance(self) -> Chance {
        Chance::seed_from_u64(self.0)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
