//! The incomplete gamma and beta functions, on which most distributions rest.

use libm::{lgamma, tgamma};

/// Enough for parameters up to about ten million. Past it the result is NaN.
const MAX_TERMS: u32 = 1 << 14;

/// The chances of falling below and above a point. Each is exact even where the other is nearly 1.
#[derive(Clone, Copy)]
pub struct Tails {
    pub below: f64,
    pub above: f64,
}

impl Tails {
    pub fn from_below(below: f64) -> Self {
        Self { below, above: 1.0 - below }
    }

    pub fn swapped(self) -> Self {
        Self { below: self.above, above: self.below }
    }
}

pub fn ln_beta(a: f64, b: f64) -> f64 {
    lgamma(a) + lgamma(b) - lgamma(a + b)
}

/// `ln(base^exponent)`, where anything to the power of zero is one.
pub fn ln_power(base: f64, exponent: f64) -> f64 {
    if exponent == 0.0 { 0.0 } else { exponent * base.ln() }
}

/// `b0 + a1/(b1 + a2/(b2 + ...))`, where `terms` gives each `a` and `b`. It is summed from the far
/// end, which damps rounding errors, and from twice as far until that changes nothing.
fn continued_fraction(first: f64, terms: impl Fn(f64) -> (f64, f64)) -> f64 {
    let cut_at = |depth: u32| {
        let from_far_end = (1..=depth).rev().map(|index| terms(f64::from(index)));
        first + from_far_end.fold(0.0, |tail, (a, b)| a / (b + tail))
    };
    let (mut depth, mut value) = (16, cut_at(16));
    while depth < MAX_TERMS && !value.is_nan() {
        depth *= 2;
        let previous = std::mem::replace(&mut value, cut_at(depth));
        if (value - previous).abs() <= value.abs() * 1e-14 {
            return value;
        }
    }
    f64::NAN
}

/// The regularised incomplete gamma function.
pub fn gamma(shape: f64, x: f64) -> Tails {
    if x <= 0.0 {
        return Tails::from_below(0.0);
    }
    // The direct product is the more exact, as long as its factors are in range.
    let front = Some(x.powf(shape) * (-x).exp() / tgamma(shape))
        .filter(|front| front.is_normal() && x < 700.0)
        .unwrap_or_else(|| (shape * x.ln() - x - lgamma(shape)).exp());
    if x < shape + 1.0 {
        let term =
            |n: f64| if n % 2.0 == 1.0 { -(shape + (n - 1.0) / 2.0) * x } else { n / 2.0 * x };
        Tails::from_below(front / continued_fraction(shape, |n| (term(n), shape + n)))
    } else {
        let first = x + 1.0 - shape;
        Tails::from_below(front / continued_fraction(first, |n| (n * (shape - n), first + 2.0 * n)))
            .swapped()
    }
}

/// The regularised incomplete beta function at `part / (part + rest)`.
pub fn beta(a: f64, b: f64, part: f64, rest: f64) -> Tails {
    let (x, y) = (part / (part + rest), rest / (part + rest));
    // The continued fraction converges quickly only on this side of the mean.
    if x <= (a + 1.0) / (a + b + 2.0) {
        Tails::from_below(beta_below(a, b, x, y))
    } else {
        Tails::from_below(beta_below(b, a, y, x)).swapped()
    }
}

fn beta_below(a: f64, b: f64, x: f64, one_less_x: f64) -> f64 {
    let front = (a * x.ln() + b * one_less_x.ln() - ln_beta(a, b)).exp() / a;
    let term = |n: f64| {
        let m = (n / 2.0).floor();
        let top = if n % 2.0 == 1.0 { -(a + m) * (a + b + m) } else { m * (b - m) };
        (top * x / ((a + n - 1.0) * (a + n)), 1.0)
    };
    front / continued_fraction(1.0, term)
}
