//! A random choice by weight.

use crate::Lcg;

/// Items with weights, in the order given. Zero weights are kept, since such an item can still be picked.
#[derive(Clone, Debug, PartialEq)]
pub struct WeightedList<T> {
    entries: Vec<(f64, T)>,
    total: f64,
}

impl<T> WeightedList<T> {
    /// Picks an item. Always draws one `f64`, even when there is no choice.
    ///
    /// # Panics
    /// If the list is empty.
    #[inline]
    pub fn pick(&self, lcg: &mut Lcg) -> &T {
        let ((_, last), others) = self.entries.split_last().expect("an empty list has nothing to pick");
        let mut rest = lcg.next_f64() * self.total;
        // One subtraction at a time: a search of running totals would round differently.
        for (weight, item) in others {
            rest -= weight;
            if rest <= 0.0 {
                return item;
            }
        }
        last
    }

    /// Whether there is nothing to pick.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The items in order, whatever their weight.
    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().map(|(_, item)| item)
    }
}

impl<T> FromIterator<(f64, T)> for WeightedList<T> {
    fn from_iter<I: IntoIterator<Item = (f64, T)>>(entries: I) -> Self {
        let entries = Vec::from_iter(entries);
        Self { total: entries.iter().map(|(weight, _)| weight).sum(), entries }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picks(weights: &[f64], seed: i64) -> [usize; 10] {
        let list: WeightedList<usize> = weights.iter().copied().zip(0..).collect();
        let mut lcg = Lcg::new(seed);
        std::array::from_fn(|_| *list.pick(&mut lcg))
    }

    #[test]
    fn makes_the_games_picks() {
        let weights = [1.0, 0.0, 2.5, 0.5];
        assert_eq!(picks(&weights, 0), [2, 0, 2, 2, 2, 2, 2, 3, 3, 3]);
        assert_eq!(picks(&weights, 42), [2, 2, 2, 2, 2, 3, 2, 2, 2, 2]);
        assert_eq!(picks(&weights, -1), [2, 0, 2, 2, 2, 2, 0, 0, 2, 2]);
    }

    #[test]
    fn picks_the_first_when_all_weights_are_zero() {
        assert_eq!(picks(&[0.0; 3], 7), [0; 10]);
    }

    #[test]
    fn draws_even_for_a_single_item() {
        let mut lcg = Lcg::new(0);
        WeightedList::from_iter([(1.0, ())]).pick(&mut lcg);
        assert_eq!(lcg.next_f64(), 0.24053641567148587);
    }
}
