//! What a manifest's `ServerVersion` says about the release.

use crate::Release;

/// The releases that a date, a version or a range of them allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub lowest: Release,
    pub highest: Release,
    /// Whether even the lowest version is later than the newest release.
    pub is_beyond_known: bool,
}

/// The first three numbers of a version or a date, with 0 for any that is missing.
type Numbers = [u32; 3];

impl Claim {
    /// Nothing for a text that decides nothing, such as `*` or a range without a lower end.
    pub fn parse(text: &str) -> Option<Self> {
        let choices: Vec<_> = text.split("||").map(Self::of_range).collect::<Option<_>>()?;
        let highest = choices.iter().map(|choice| choice.highest).max()?;
        Some(Self { highest, ..choices.into_iter().min_by_key(|choice| (choice.lowest, choice.is_beyond_known))? })
    }

    fn of_range(text: &str) -> Option<Self> {
        let text = text.replace(" - ", " <=");
        let (mut lowest, mut highest, mut cap) = (None, Release::NEWEST, None);
        let mut words = text.split([' ', ',']).filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            let (operator, version) =
                word.split_at(word.find(|letter| !"<>=^~".contains(letter)).unwrap_or(word.len()));
            let numbers = numbers(if version.is_empty() { words.next()? } else { version })?;
            match (operator, numbers) {
                ("<", [0, minor, 0]) => cap = release_of([0, minor.saturating_sub(1), 0]),
                ("<" | "<=", _) => cap = release_of(numbers),
                (">" | ">=", _) => lowest = Some(numbers),
                _ => (lowest, highest) = (Some(numbers), release_of(numbers)?),
            }
        }
        let numbers @ [major, minor, _] = lowest?;
        let lowest = release_of(numbers)?;
        Some(Self {
            lowest,
            highest: cap.unwrap_or(highest).max(lowest),
            is_beyond_known: major < 2000 && [major, minor] > [0, 7],
        })
    }
}

fn numbers(version: &str) -> Option<Numbers> {
    let mut parts = version.trim_start_matches('v').split(['.', '-', '+']).map_while(|part| part.parse().ok());
    Some([parts.next()?, parts.next().unwrap_or(0), parts.next().unwrap_or(0)])
}

fn release_of(numbers: Numbers) -> Option<Release> {
    Some(match numbers {
        [0, ..5, _] => return None,
        [0, 5, _] => Release::Update5,
        [0, 6, _] => Release::Update6,
        [..2000, ..] => Release::Update7,
        _ if numbers < [2026, 3, 0] => Release::Update3,
        // Packs for the pre-releases of Update 4 may or may not need it.
        _ if numbers < [2026, 3, 26] => return None,
        [2026, 3, 26] => Release::Update4,
        _ => Release::Update5,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_dates_versions_and_ranges() {
        let allowed = |text| Claim::parse(text).map(|claim| [claim.lowest.number(), claim.highest.number()]);
        for (text, expected) in [
            ("2026.02.19-1a311a592", [3, 3]),
            ("2026.03.26-89796e57b", [4, 4]),
            ("2026.04.09-abc", [5, 5]),
            ("0.7.0-pre.4", [7, 7]),
            ("0.6.x", [6, 6]),
            ("^0.5.1", [5, 5]),
            (">=0.5.4", [5, 7]),
            (">= 0.5.4, < 0.7.0", [5, 6]),
            ("0.5 - 0.6", [5, 6]),
            ("^0.7.0 || ^0.6.0", [6, 7]),
            ("1.0.0", [7, 7]),
        ] {
            assert_eq!(allowed(text), Some(expected), "{text}");
        }
        for text in ["*", "", "<0.7", "2026.03.19-c0865d17c", "latest", ">="] {
            assert_eq!(allowed(text), None, "{text}");
        }
        assert!(Claim::parse("0.8.1").unwrap().is_beyond_known && !Claim::parse("0.7.2").unwrap().is_beyond_known);
    }
}
