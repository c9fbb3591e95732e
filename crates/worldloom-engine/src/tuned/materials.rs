//! Material providers on sets of blocks: each provider splits the set that it is handed, and a constant paints its share.

use std::ops::Range;

use worldloom_pack::deeper;

use super::frame::Frame;
use super::ground::Ground;
use super::painter::Painter;
use super::selection::Selection;
use super::sift::Class;
use super::terrain::Blended;
use crate::material::{Cell, Counter, Layers, Place, Provider, Thickness, draw};
use crate::space::{TilePos, overlap};
use crate::world::{TileBlend, World};

pub struct Materials<'a, 'f> {
    pub world: &'a World,
    pub tile: TilePos,
    pub blend: &'a TileBlend,
    pub ground: &'a Ground,
    pub frame: &'a mut Frame<'f>,
    pub painter: &'a mut Painter<Cell>,
}

impl Materials<'_, '_> {
    /// Paints the blocks for which the provider has a result, and leaves the others in `blocks`.
    pub fn provide(&mut self, provider: &Provider, blocks: &mut Selection) {
        match provider {
            Provider::Constant(None) => {}
            &Provider::Constant(Some(cell)) => {
                self.painter.paint(blocks, cell);
                blocks.clear();
            }
            Provider::Queue(providers) => {
                for provider in providers {
                    deeper(|| self.provide(provider, blocks));
                    if blocks.is_empty() {
                        break;
                    }
                }
            }
            Provider::Solidity { solid, empty } => {
                let (ground, free) = (blocks.and(&self.ground.solid), self.free(blocks));
                self.hand_over(blocks, [(ground, &**solid), (free, &**empty)]);
            }
            &Provider::AtCount(counter, count, ref provider) => {
                let part = self.at_count(blocks, counter, count);
                self.hand_over(blocks, [(part, &**provider)]);
            }
            Provider::AtHeights(bands, provider) => {
                let mut part = blocks.blank();
                bands.iter().for_each(|ys| part.add(&blocks.between(ys.clone())));
                self.hand_over(blocks, [(part, &**provider)]);
            }
            Provider::ByValue(field, bands) => {
                let classes: Vec<_> = bands.bands.iter().map(|&band| Class::from(band)).collect();
                let parts = match field {
                    Some(field) => self.frame.classify(self.frame.machine.tape.root(*field), blocks, &classes),
                    None => {
                        self.frame.sift(Blended::new(self.frame, self.world, self.blend, u64::MAX), blocks, &classes)
                    }
                };
                self.hand_over(blocks, parts.into_iter().zip(&bands.choices));
            }
            Provider::Weighted { seeder, skip_chance, choices, members } => {
                let choice = |column, y| draw(seeder, *skip_chance, choices, self.tile.block(column, y)).copied();
                let parts = split(blocks, members.len(), choice);
                self.hand_over(blocks, parts.into_iter().zip(members));
            }
            Provider::Graph(layer) => self.provide_by_nodes(layer, blocks),
            Provider::Layers(layers) => {
                let is_regular = layers.layers.iter().all(|(thickness, _)| thickness.is_regular());
                let parts =
                    if is_regular { self.regular_layers(layers, blocks) } else { self.any_layers(layers, blocks) };
                self.hand_over(blocks, parts.into_iter().zip(layers.layers.iter().map(|(_, provider)| provider)));
            }
        }
    }

    /// Has other providers answer for some parts of the blocks.
    pub(super) fn hand_over<'p>(
        &mut self,
        blocks: &mut Selection,
        parts: impl IntoIterator<Item = (Selection, &'p Provider)>,
    ) {
        for (part, provider) in parts {
            let mut part = part.trimmed();
            if !part.ys().is_empty() {
                blocks.remove(&part);
                deeper(|| self.provide(provider, &mut part));
                blocks.add(&part);
            }
        }
    }

    fn free(&self, blocks: &Selection) -> Selection {
        let mut free = blocks.clone();
        free.remove(&self.ground.solid);
        free
    }

    fn at_count(&self, blocks: &Selection, counter: Counter, count: i32) -> Selection {
        match counter {
            Counter::IntoFloor | Counter::IntoCeiling if count == 0 => self.free(blocks),
            Counter::IntoFloor | Counter::IntoCeiling => {
                let mut part = blocks.blank();
                for (column, run) in self.ground.runs() {
                    mark(&mut part, column, at_depths(run, counter, count.saturating_sub(1)..count));
                }
                part.and(blocks)
            }
            Counter::AboveFloor | Counter::BelowCeiling => {
                let choice = |column, y| (self.ground.counters(column, y).get(counter) == count).then_some(0);
                split(blocks, 1, choice).swap_remove(0)
            }
        }
    }

    /// The solid runs whose surface meets the condition, and whose layers can reach these heights.
    fn covered_runs(&self, layers: &Layers, ys: Range<i32>) -> impl Iterator<Item = (usize, Range<i32>)> {
        self.ground.runs().filter(move |(column, run)| {
            let reached = overlap(at_depths(run.clone(), layers.depth, 0..layers.deepest), ys.clone());
            !reached.is_empty()
                && (layers.condition.is_trivial() || layers.condition.holds(&self.ground.counters(*column, run.start)))
        })
    }

    /// Layers that are equally thick all along a column, and never negative, are ranges of each solid run.
    fn regular_layers(&self, layers: &Layers, blocks: &Selection) -> Vec<Selection> {
        let mut parts = vec![blocks.blank(); layers.layers.len()];
        for (column, run) in self.covered_runs(layers, blocks.ys()) {
            let mut top = 0i32;
            for ((thickness, _), part) in layers.layers.iter().zip(&mut parts) {
                let bottom = top + thickness.at(self.tile.block(column, 0), &|_| 0.0);
                mark(part, column, at_depths(run.clone(), layers.depth, top..bottom.min(layers.deepest)));
                top = bottom;
            }
        }
        parts.iter().map(|part| part.and(blocks)).collect()
    }

    /// Any others are decided block by block, but with their fields in batches.
    fn any_layers(&mut self, layers: &Layers, blocks: &Selection) -> Vec<Selection> {
        let mut near = blocks.blank();
        for (column, run) in self.covered_runs(layers, blocks.ys()) {
            mark(&mut near, column, at_depths(run, layers.depth, 0..layers.deepest));
        }
        // Only a layer that follows a negative one can fill free blocks.
        if layers.layers.iter().rev().skip(1).any(|(thickness, _)| self.may_be_negative(thickness)) {
            near.add(&self.free(blocks));
        }
        let near = near.and(blocks).trimmed();
        let fields =
            layers.layers.iter().filter_map(|layer| if let Thickness::Field(id) = layer.0 { Some(id) } else { None });
        let values: Vec<_> =
            fields.map(|id| (id, self.frame.values_at(self.frame.machine.tape.root(id), &near))).collect();
        let mut lanes = 0..;
        split(&near, layers.layers.len(), |column, y| {
            let lane = lanes.next()?;
            let field = |id, _: &_| values.iter().find(|known| known.0 == id).map_or(f64::NAN, |known| known.1[lane]);
            let (position, counters) = (self.tile.block(column, y), self.ground.counters(column, y));
            layers.index_at(&Place::new(position, 0.0, counters, &self.frame.machine, &field))
        })
    }

    /// Or so large that a sum of layers may wrap round.
    fn may_be_negative(&self, thickness: &Thickness) -> bool {
        let tape = self.frame.machine.tape;
        match thickness {
            Thickness::Field(id) => tape[tape.root(*id)].bounds.lo <= -1.0 || tape[tape.root(*id)].bounds.hi > 1e3,
            _ => !thickness.is_regular(),
        }
    }
}

/// The heights of a solid run that lie deeper than `depths.start`, down to `depths.end`.
fn at_depths(run: Range<i32>, depth: Counter, depths: Range<i32>) -> Range<i32> {
    let [shallow, deep] = [depths.start, depths.end].map(|depth| depth.clamp(0, run.end - run.start));
    if depth == Counter::IntoFloor { run.end - deep..run.end - shallow } else { run.start + shallow..run.start + deep }
}

fn mark(blocks: &mut Selection, column: usize, ys: Range<i32>) {
    overlap(ys, blocks.ys()).for_each(|y| *blocks.layer(y) |= 1 << column);
}

/// Puts each block into the part that `choice` names, if any.
fn split(blocks: &Selection, parts: usize, mut choice: impl FnMut(usize, i32) -> Option<usize>) -> Vec<Selection> {
    let mut parts = vec![blocks.blank(); parts];
    for (column, y) in blocks.blocks() {
        if let Some(part) = choice(column, y) {
            *parts[part].layer(y) |= 1 << column;
        }
    }
    parts
}
