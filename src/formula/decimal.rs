//! Numbers as Excel shows and rounds them: as decimals of 15 significant digits.

use super::Locale;

const PRECISION: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    /// Halves go away from zero.
    Nearest,
    AwayFromZero,
    TowardZero,
}

/// The magnitude `0.DIGITS × 10^point`. Zero has no digits, and the last digit is never 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decimal {
    digits: String,
    point: i32,
}

impl Decimal {
    pub fn of(number: f64) -> Self {
        let text = format!("{:.*e}", PRECISION - 1, number.abs());
        let Some((mantissa, exponent)) = text.split_once('e') else {
            return Self::default();
        };
        Self::trimmed(mantissa.replace('.', ""), exponent.parse().unwrap_or(0) + 1)
    }

    fn trimmed(mut digits: String, point: i32) -> Self {
        digits.truncate(digits.trim_end_matches('0').len());
        let point = if digits.is_empty() { 0 } else { point };
        Self { digits, point }
    }

    pub fn is_zero(&self) -> bool {
        self.digits.is_empty()
    }

    /// The power of ten of the first digit.
    pub fn exponent(&self) -> i32 {
        if self.is_zero() { 0 } else { self.point - 1 }
    }

    /// The number times `10^power`.
    pub fn shifted(&self, power: i32) -> Self {
        Self::trimmed(self.digits.clone(), self.point.saturating_add(power))
    }

    pub fn rounded(&self, places: i32, rounding: Rounding) -> Self {
        let kept = self.point.saturating_add(places);
        if self.is_zero() || kept >= self.digits.len() as i32 {
            return self.clone();
        }
        let (head, tail) = self.digits.split_at(kept.max(0) as usize);
        let goes_up = match rounding {
            Rounding::Nearest => kept >= 0 && tail >= "5",
            Rounding::AwayFromZero => true,
            Rounding::TowardZero => false,
        };
        let digits = (head.parse().unwrap_or(0_u64) + u64::from(goes_up)).to_string();
        let point = (digits.len() as i32).saturating_sub(places);
        Self::trimmed(digits, point)
    }

    /// The digits before the point: none for a number below one.
    pub fn whole_digits(&self) -> String {
        let width = self.point.max(0) as usize;
        format!("{:0<width$.width$}", self.digits)
    }

    /// The digits after the point, without trailing zeros.
    pub fn fraction_digits(&self) -> String {
        let zeros = "0".repeat((-self.point).max(0) as usize);
        zeros + self.digits.get(self.point.max(0) as usize..).unwrap_or("")
    }

    pub fn value(&self) -> f64 {
        format!("0.{}0e{}", self.digits, self.point).parse().unwrap_or(0.0)
    }

    /// As `12.5`.
    pub fn plain(&self, locale: Locale) -> String {
        let mut text = format!("{:0>1}", self.whole_digits());
        let fraction = self.fraction_digits();
        if !fraction.is_empty() {
            text.push(locale.decimal_separator());
            text += &fraction;
        }
        text
    }

    /// As `1.25E+01`.
    pub fn scientific(&self, locale: Locale) -> String {
        let exponent = self.exponent();
        format!("{}E{exponent:+03}", self.shifted(-exponent).plain(locale))
    }
}

/// Rounds the decimal that a person sees, so that 2.675 goes up although its binary form is less.
pub fn round(number: f64, places: i32, rounding: Rounding) -> f64 {
    if places >= 0 && number.fract() == 0.0 {
        return number;
    }
    let magnitude = round_clear_case(number.abs(), places, rounding)
        .unwrap_or_else(|| Decimal::of(number).rounded(places, rounding).value());
    if number < 0.0 { 0.0 - magnitude } else { magnitude }
}

/// With no digits written out, for a number that lies so far from a half and from a whole unit of
/// its last place that neither the scaling nor the 15 digits can carry it across.
fn round_clear_case(magnitude: f64, places: i32, rounding: Rounding) -> Option<f64> {
    const MARGIN: f64 = 1e-4;
    let scale = f64::from(10_u32.checked_pow(places.try_into().ok()?)?);
    let scaled = magnitude * scale;
    let (whole, fraction) = (scaled.floor(), scaled - scaled.floor());
    let is_clear = [0.0, 0.5, 1.0].iter().all(|edge| (fraction - edge).abs() > MARGIN);
    let goes_up = match rounding {
        Rounding::Nearest => fraction > 0.5,
        Rounding::AwayFromZero => true,
        Rounding::TowardZero => false,
    };
    (is_clear && scaled < 1e9).then(|| (whole + f64::from(goes_up)) / scale)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(20_000))]
        #[test]
        fn the_quick_rounding_agrees_with_the_digits(
            (digits, point, nudge) in (1..10_000_000_u64, 0..12, -3..=3_i64),
            places in 0..10,
        ) {
            let number = digits as f64 / 10_f64.powi(point);
            let number = f64::from_bits(number.to_bits().wrapping_add_signed(nudge));
            for rounding in [Rounding::Nearest, Rounding::AwayFromZero, Rounding::TowardZero] {
                let by_digits = Decimal::of(number).rounded(places, rounding).value();
                prop_assert!(round_clear_case(number, places, rounding).is_none_or(|it| it == by_digits));
            }
        }
    }

    #[test]
    fn rounding_follows_the_decimal_digits() {
        assert_eq!(round(2.675, 2, Rounding::Nearest), 2.68);
        assert_eq!(round(-2.5, 0, Rounding::Nearest), -3.0);
        assert_eq!(round(999.5, 0, Rounding::Nearest), 1000.0);
        assert_eq!(round(0.05, 0, Rounding::Nearest), 0.0);
        assert_eq!(round(0.1 + 0.2, 1, Rounding::AwayFromZero), 0.3);
        assert_eq!(round(3.0, -2, Rounding::AwayFromZero), 100.0);
        assert_eq!(round(4.35 * 100.0, 0, Rounding::TowardZero), 435.0);
        assert_eq!(round(1.5, i32::MIN, Rounding::Nearest), 0.0);
    }
}
