//! Linking the densities that choose among others: `MultiMix` and `Switch`.

use worldloom_noise::SeedText;
use worldloom_pack::{Node, Origin, model};

use super::inputs::{Handed, Input};
use super::{Density, DensityId};
use crate::linker::Linker;

impl Linker<'_> {
    pub(super) fn multi_mix(
        &mut self,
        node: &Node<model::Density>,
        written: &[model::MixKey],
        inputs: &[Input],
        seed: SeedText,
        handed: Option<Handed>,
    ) -> Input {
        let (&gauge, choices) = inputs.split_last()?;
        let mut keys: Vec<_> = written.iter().map(|key| (key.value, key.density_index as usize)).collect();
        keys.dedup_by_key(|key| key.0);
        keys.retain(|key| key.1 < choices.len());
        keys.sort_by(|a, b| a.0.total_cmp(&b.0));
        if let Some(pair) = keys.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            let cause = format!("two keys have the `Value` {}", pair[0].0);
            return self.cannot_build(&node.origin.field("Keys"), cause, "give each key a value of its own");
        }
        let gauge = match (&keys[..], handed) {
            ([], _) => return None,
            (&[(_, only)], None) => return choices[only],
            (&[(_, only)], Some(_)) => {
                return self.input(node.inputs.iter().filter(|input| !input.skip).nth(only)?, seed, handed);
            }
            (_, None) => gauge?,
            (_, Some(Handed { inputs: &[only], .. })) => self.or_zero(only),
            (_, Some(handed)) => return self.misfit_stage(node, 1, handed.inputs.len()),
        };
        // Two keys count as one input only if they name the same place or the same single instance. Imports that are
        // merely linked once must stay apart.
        let mut apart = |input: DensityId| match self.densities[input] {
            Density::Shared(_) => input,
            _ => self.add(Density::Shared(input)),
        };
        let choices: Vec<_> = choices.iter().flatten().map(|&choice| apart(choice)).collect();
        let keys = keys.into_iter().map(|(value, index)| (value, choices[index])).collect();
        Some(self.add(Density::MultiMix { keys, gauge }))
    }

    /// Where nothing can set the state, a `Switch` is its first case for state 0.
    pub(super) fn switch(
        &mut self,
        origin: &Origin,
        cases: &[model::SwitchCase],
        seed: SeedText,
        handed: Option<Handed>,
    ) -> Input {
        let link_case = |(index, case): (usize, &model::SwitchCase)| {
            if case.density.is_none() {
                let origin = origin.field("SwitchCases").item(index);
                return self.cannot_build(&origin, "this case has no `Density`", "give it one");
            }
            Some(self.density(&case.density, seed))
        };
        let own: Vec<_> = cases.iter().enumerate().map(link_case).collect();
        let inputs = handed.map_or(&own[..], |handed| handed.inputs);
        let mut cases = cases.iter().map(|case| state_number(&case.case_state)).zip(inputs.iter().copied());
        if !self.rules.switches_have_state {
            return cases.find(|case| case.0 == 0)?.1;
        }
        let cases = cases.map(|(state, input)| (state, self.or_zero(input))).collect();
        Some(self.add(Density::Switch(cases)))
    }
}

/// Adopted for Update 6: a `SwitchState` too takes `Default` as 0.
pub(super) fn state_number(state: &str) -> i32 {
    if state == "Default" { 0 } else { SeedText::default().child(state).string_hash().wrapping_add(31) }
}
