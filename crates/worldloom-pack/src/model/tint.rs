//! Tint and environment providers.

use worldloom_derive::{Family, Record};

use super::{Density, Range};
use crate::read::{Field, Nullable};
use crate::spec::ValueSpec;
use crate::{Child, Code, Diagnostic, Json, Reader};

/// The environment of each block. Where nothing provides one it is `Unknown`.
#[derive(Debug, Family)]
#[node(family = "environment provider", skip, export)]
pub enum EnvironmentProvider {
    /// The same environment everywhere.
    Constant {
        /// The environment's id.
        #[node(default = "Unknown")]
        environment: String,
    },
    /// Chooses by the value of a density.
    DensityDelimited {
        /// The density.
        density: Child<Density>,
        /// The first range that holds the value decides.
        delimiters: Vec<EnvironmentDelimiter>,
    },
}

/// An environment provider for a range of values.
#[derive(Debug, Record)]
pub struct EnvironmentDelimiter {
    /// The values.
    pub range: Range,
    /// The provider there.
    pub environment: Child<EnvironmentProvider>,
}

/// The colour of each column's grass and leaves. One that is left out gives red; a skipped one, the default green.
#[derive(Debug, Family)]
#[node(family = "tint provider", skip, export)]
pub enum TintProvider {
    /// The same colour everywhere.
    Constant {
        /// The colour; `null` for white.
        color: Nullable<Colour>,
    },
    /// Chooses by the value of a density at y = 0.
    DensityDelimited {
        /// The density.
        density: Child<Density>,
        /// The first range that holds the value decides.
        delimiters: Vec<TintDelimiter>,
    },
    /// Fades from one colour to another as a density at y = 0 goes from 0 to 1.
    #[node(releases = 6..)]
    Mix {
        /// The colour at 0.
        tint_a: Child<TintProvider>,
        /// The colour at 1.
        tint_b: Child<TintProvider>,
        /// The density.
        density: Child<Density>,
    },
}

/// A tint provider for a range of values.
#[derive(Debug, Record)]
pub struct TintDelimiter {
    /// The values.
    pub range: Range,
    /// The provider there.
    pub tint: Child<TintProvider>,
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Default for Colour {
    fn default() -> Self {
        Self([0xff, 0, 0])
    }
}

impl Colour {
    /// Reads `#RGB`, `#RRGGBB`, either with an alpha that is dropped, or `rgb(R,G,B)`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        if let Some(numbers) = text.strip_prefix("rgb(") {
            let channel = |number: &str| number.trim().parse::<i32>().ok().map(|wide| wide as u8);
            let channels: Vec<u8> = numbers.strip_suffix(')')?.split(',').map(channel).collect::<Option<_>>()?;
            return channels.try_into().ok().map(Self);
        }
        let digit = |c: char| c.to_digit(16).map(|digit| digit as u8);
        let digits: Vec<u8> = text.strip_prefix('#')?.chars().map(digit).collect::<Option<_>>()?;
        match digits.len() {
            3 | 4 => Some(Self([0, 1, 2].map(|channel| digits[channel] * 17))),
            6 | 8 => Some(Self([0, 2, 4].map(|first| digits[first] * 16 + digits[first + 1]))),
            _ => None,
        }
    }
}

impl Field for Colour {
    const VALUE: ValueSpec = ValueSpec::Colour;

    fn read(json: &Json, reader: &mut Reader) -> Option<Self> {
        let text = String::read(json, reader)?;
        let colour = Self::parse(&text);
        if colour.is_none() {
            let error = Diagnostic::error(Code::InvalidValue, format!("`{text}` is not a colour"));
            reader.refuse(json.span, error.help("write `#RRGGBB`, `#RGB` or `rgb(R,G,B)`"));
        }
        colour
    }

    fn to_json(&self) -> Option<serde_json::Value> {
        let [red, green, blue] = self.0;
        Some(format!("#{red:02X}{green:02X}{blue:02X}").into())
    }
}
