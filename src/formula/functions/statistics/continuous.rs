//! Continuous probability distributions.

use std::f64::consts::{SQRT_2, TAU};

use libm::{erfc, expm1, lgamma};

use super::special::{self, Tails, ln_beta, ln_power};

/// A distribution without its location and scale.
#[derive(Clone, Copy)]
pub enum Family {
    Normal,
    Gamma { shape: f64 },
    ChiSquared { freedom: f64 },
    Beta { a: f64, b: f64 },
    Student { freedom: f64 },
    Fisher { top: f64, bottom: f64 },
    Weibull { shape: f64 },
}

impl Family {
    pub fn density(self, x: f64) -> f64 {
        match self {
            Family::Normal => (-x * x / 2.0).exp() / TAU.sqrt(),
            Family::Gamma { shape } => (ln_power(x, shape - 1.0) - x - lgamma(shape)).exp(),
            Family::ChiSquared { freedom } => {
                Family::Gamma { shape: freedom / 2.0 }.density(x / 2.0) / 2.0
            }
            Family::Beta { a, b } => {
                (ln_power(x, a - 1.0) + ln_power(1.0 - x, b - 1.0) - ln_beta(a, b)).exp()
            }
            Family::Student { freedom } => {
                let kernel = -(freedom + 1.0) / 2.0 * (x * x / freedom).ln_1p();
                (kernel - ln_beta(freedom / 2.0, 0.5)).exp() / freedom.sqrt()
            }
            Family::Fisher { top, bottom } => {
                let total = top * x + bottom;
                let beta = Family::Beta { a: top / 2.0, b: bottom / 2.0 };
                beta.density(top * x / total) * top * bottom / (total * total)
            }
            Family::Weibull { shape } => shape * (ln_power(x, shape - 1.0) - x.powf(shape)).exp(),
        }
    }

    pub fn tails(self, x: f64) -> Tails {
        match self {
            Family::Normal => {
                Tails { below: erfc(-x / SQRT_2) / 2.0, above: erfc(x / SQRT_2) / 2.0 }
            }
            Family::Gamma { shape } => special::gamma(shape, x),
            Family::ChiSquared { freedom } => special::gamma(freedom / 2.0, x / 2.0),
            Family::Beta { a, b } => special::beta(a, b, x, 1.0 - x),
            Family::Student { freedom } => {
                let outer = Tails::from_below(
                    special::beta(freedom / 2.0, 0.5, freedom, x * x).below / 2.0,
                );
                if x < 0.0 { outer } else { outer.swapped() }
            }
            Family::Fisher { top, bottom } => {
                special::beta(top / 2.0, bottom / 2.0, top * x, bottom)
            }
            Family::Weibull { shape } => Tails::from_below(-expm1(-x.powf(shape))),
        }
    }

    /// The point with these tails.
    pub fn quantile(self, wanted: Tails) -> f64 {
        const FARTHEST: f64 = 1e150;
        let is_symmetric = matches!(self, Family::Normal | Family::Student { .. });
        if is_symmetric && wanted.below < wanted.above {
            return -self.quantile(wanted.swapped());
        }
        let is_reached = |x: f64| match self.tails(x) {
            tails if wanted.below < 0.5 => tails.below >= wanted.below,
            tails => tails.above <= wanted.above,
        };
        // Positive numbers are ordered as their bits are, so 63 halvings find the very number.
        let last = if matches!(self, Family::Beta { .. }) { 1.0 } else { FARTHEST };
        let bits = first_where(last.to_bits(), |bits| is_reached(f64::from_bits(bits)));
        let has_converged = !self.tails(f64::from_bits(bits.saturating_sub(1))).below.is_nan();
        if has_converged { f64::from_bits(bits) } else { f64::NAN }
    }
}

/// The least number up to `last` from which on `holds` is true.
pub fn first_where(last: u64, holds: impl Fn(u64) -> bool) -> u64 {
    let (mut low, mut high) = (0, last);
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) { high = middle } else { low = middle + 1 }
    }
    low
}
