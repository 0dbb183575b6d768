//! Cuts the steps of a fault down to those that it needs.

/// Drops ever shorter runs of `items` for as long as the fault still shows. `None` if it does not
/// show to begin with.
pub fn fewest<T: Clone>(mut items: Vec<T>, shows_fault: impl Fn(&[T]) -> bool) -> Option<Vec<T>> {
    if !shows_fault(&items) {
        return None;
    }
    let mut run = items.len();
    while run > 0 {
        let mut first = 0;
        while first < items.len() {
            let shorter = [&items[..first], items.get(first + run..).unwrap_or_default()].concat();
            if shows_fault(&shorter) {
                items = shorter;
            } else {
                first += run;
            }
        }
        run /= 2;
    }
    Some(items)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_fault_needs_is_kept() {
        let needs_two = |items: &[u8]| items.contains(&7) && items.contains(&60);
        assert_eq!(fewest((0..81).collect(), needs_two), Some(vec![7, 60]));
        assert_eq!(fewest((0..9).collect(), needs_two), None);
    }
}
