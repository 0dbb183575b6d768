//! From points to the school mark, 1 to 12.

use super::Points;

/// The least percentage of the points that earns each mark from 2 to 12. They never fall.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Scale(pub [f64; 11]);

/// Twelve times the share of the points, rounded, with the thresholds in whole percent.
impl Default for Scale {
    fn default() -> Self {
        Self([13.0, 21.0, 29.0, 38.0, 46.0, 54.0, 63.0, 71.0, 79.0, 88.0, 96.0])
    }
}

impl Scale {
    /// Each mark from 2 to 12, with its threshold.
    pub fn thresholds(&self) -> impl DoubleEndedIterator<Item = (u8, f64)> {
        (2..13).zip(self.0)
    }

    pub fn mark(&self, points: Points, max_points: Points) -> u8 {
        // Whole hundredths on both sides, so that a total exactly on a threshold reaches it.
        let hundredths = |number: f64| (number * 100.0).round();
        let (got, most) = (hundredths(points.value()), hundredths(max_points.value()));
        let is_reached = |percent| most > 0.0 && got * 10_000.0 >= hundredths(percent) * most;
        self.thresholds().rfind(|&(_, percent)| is_reached(percent)).map_or(1, |(mark, _)| mark)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_on_a_threshold_earns_the_mark() {
        let mark = |got, most| Scale::default().mark(Points::whole(got), Points::whole(most));
        assert_eq!([mark(0, 25), mark(28, 100), mark(29, 100), mark(22, 25)], [1, 3, 4, 11]);
        assert_eq!([mark(24, 25), mark(25, 25), mark(0, 0)], [12, 12, 1]);
    }
}
