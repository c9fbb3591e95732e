//! A chunk as text, for comparing and for other programs to read.

use std::fmt::Write;
use std::ops::Range;

use super::{Block, Chunk, Fluid};
use crate::space::CHUNK_SIZE;

impl Chunk {
    /// Everything in the chunk as text, in the format of `worldloom dump`: a line for each column, then for each entity.
    pub fn dump(&self) -> String {
        let mut text = Text(format!("chunk {} {}\n", self.position.x, self.position.z));
        for (x, z) in (0..CHUNK_SIZE).flat_map(|z| (0..CHUNK_SIZE).map(move |x| (x, z))) {
            let column = self.column(x, z);
            let _ = write!(text.number("", x).number(" ", z).0, " {:08x}", column.tint().argb());
            text.runs(column.runs().map(|run| (run.heights, ShownBlock::of(run.block))), Text::block);
            text.runs(column.runs().map(|run| (run.heights, run.fluid)), Text::fluid);
            text.runs(column.environments(), |text, name| text.0 += name);
            text.0.push('\n');
        }
        let coordinate = |value: f64| format!("{value:.4}").replace("-0.0000", "0.0000");
        let mut entities: Vec<_> = (self.entities())
            .map(|it| format!("entity {} {}#{}\n", it.position.map(coordinate).join(" "), it.prefab, it.index))
            .collect();
        entities.sort_unstable();
        text.0.extend(entities);
        text.0
    }
}

/// As much of a block as the text tells.
#[derive(PartialEq)]
struct ShownBlock<'a> {
    name: &'a str,
    numbers: [(&'static str, u16); 3],
    has_state: bool,
}

impl<'a> ShownBlock<'a> {
    fn of(block: Block<'a>) -> Self {
        let numbers = [(",r", block.rotation().into()), (",f", block.filler()), (",s", block.support().into())];
        Self { name: block.name(), numbers, has_state: block.state().is_some() }
    }
}

struct Text(String);

impl Text {
    fn number(&mut self, prefix: &str, number: impl itoa::Integer) -> &mut Self {
        self.0 += prefix;
        self.0 += itoa::Buffer::new().format(number);
        self
    }

    /// Writes a list of `count:value`, with equal neighbours merged.
    fn runs<T: PartialEq>(&mut self, runs: impl Iterator<Item = (Range<usize>, T)>, write: impl Fn(&mut Self, T)) {
        self.0 += " |";
        let mut runs = runs.peekable();
        while let Some((mut heights, value)) = runs.next() {
            while let Some((more, _)) = runs.next_if(|next| next.1 == value) {
                heights.end = more.end;
            }
            self.number(" ", heights.len()).0.push(':');
            write(self, value);
        }
    }

    fn block(&mut self, block: ShownBlock) {
        self.0 += block.name;
        for (prefix, number) in block.numbers.into_iter().filter(|&(_, number)| number != 0) {
            self.number(prefix, number);
        }
        if block.has_state {
            self.0 += ",state";
        }
    }

    fn fluid(&mut self, fluid: Option<Fluid>) {
        self.0 += fluid.map_or("Empty", |fluid| fluid.name());
        if let Some(fluid) = fluid {
            self.number(",l", fluid.level());
        }
    }
}
