//! Asking one question of many seeds.

use std::ops::RangeInclusive;

use clap::Args;

#[derive(Args)]
pub struct SeedsOption {
    /// Every seed from A to B, both included
    #[arg(long, value_name = "A..B", value_parser = seeds, allow_hyphen_values = true, help_heading = "World")]
    #[arg(conflicts_with_all = ["seed", "seed_text"])]
    pub seeds: Option<RangeInclusive<i64>>,
}

impl SeedsOption {
    /// Without the option, the world's own.
    pub fn or(&self, own: i64) -> RangeInclusive<i64> {
        self.seeds.clone().unwrap_or(own..=own)
    }

    pub fn count(&self) -> u64 {
        self.seeds.as_ref().map_or(1, |seeds| seeds.end().abs_diff(*seeds.start()) + 1)
    }
}

fn seeds(text: &str) -> Result<RangeInclusive<i64>, &'static str> {
    let ends = text.split_once("..").and_then(|(first, last)| Some(first.parse::<i64>().ok()?..=last.parse().ok()?));
    let seeds =
        ends.filter(|seeds| !seeds.is_empty()).ok_or("expected two whole numbers, the lower first, such as 1..100")?;
    (seeds.end().abs_diff(*seeds.start()) < 1_000_000).then_some(seeds).ok_or("the limit is 1,000,000 seeds")
}
