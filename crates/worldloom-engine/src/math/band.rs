//! Half-open ranges of values, by which many nodes choose.

use worldloom_pack::model;

/// The numbers from `min` to just short of `max`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub min: f64,
    pub max: f64,
}

impl Band {
    pub fn new(min: f64, max: f64) -> Self {
        Self { min, max }
    }

    #[inline(always)]
    pub fn contains(self, value: f64) -> bool {
        (self.min <= value) & (value < self.max)
    }
}

impl From<model::Range> for Band {
    fn from(range: model::Range) -> Self {
        Self::new(range.min_inclusive, range.max_exclusive)
    }
}

impl From<&model::Delimiter> for Band {
    fn from(delimiter: &model::Delimiter) -> Self {
        Self::new(delimiter.min, delimiter.max)
    }
}

/// Choices by the value of a field: the first whose band holds the value decides.
#[derive(Debug)]
pub struct Bands<T> {
    pub bands: Vec<Band>,
    pub choices: Vec<T>,
}

impl<T> Bands<T> {
    #[inline]
    pub fn choose(&self, value: f64) -> Option<&T> {
        self.bands.iter().position(|band| band.contains(value)).map(|index| &self.choices[index])
    }

    /// Each choice that some of the values make, with the indices of those.
    pub fn group(&self, values: &[f64]) -> impl Iterator<Item = (&T, Vec<usize>)> + use<'_, T> {
        let mut groups = vec![Vec::new(); self.bands.len()];
        for (index, &value) in values.iter().enumerate() {
            if let Some(band) = self.bands.iter().position(|band| band.contains(value)) {
                groups[band].push(index);
            }
        }
        self.choices.iter().zip(groups).filter(|(_, members)| !members.is_empty())
    }
}

impl<T> FromIterator<(Band, T)> for Bands<T> {
    fn from_iter<I: IntoIterator<Item = (Band, T)>>(pairs: I) -> Self {
        let (bands, choices) = pairs.into_iter().unzip();
        Self { bands, choices }
    }
}
