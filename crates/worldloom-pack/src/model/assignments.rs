//! Assignments: which prop a candidate gets.

use worldloom_derive::{Family, Record};

use super::{Density, Import, Prop};
use crate::Child;

/// Chooses a prop, or none, for each candidate. One that is left out or skipped chooses none.
#[derive(Debug, Family)]
#[node(family = "assignments", skip, export)]
pub enum Assignments {
    /// The same prop for every candidate.
    Constant {
        /// The prop.
        prop: Child<Prop>,
    },
    /// Chooses by the value of a density at the candidate.
    FieldFunction {
        /// The density.
        field_function: Child<Density>,
        /// The first range that holds the value decides.
        delimiters: Vec<FieldAssignments>,
    },
    /// Chooses by the height of the candidate, not that which its scanner finds later.
    Sandwich {
        /// The first range that holds the height decides.
        delimiters: Vec<HeightAssignments>,
    },
    /// Chooses at random.
    Weighted {
        /// Nodes with equal seeds make equal draws.
        seed: String,
        /// The chance of no prop, from 0 to 1.
        skip_chance: f64,
        /// The choices.
        weighted_assignments: Vec<WeightedAssignments>,
    },
    /// The assignments exported under a name.
    Imported(Import),
}

/// Assignments for a range of values.
#[derive(Debug, Record)]
pub struct FieldAssignments {
    /// The lowest value inside.
    pub min: f64,
    /// The first value beyond.
    pub max: f64,
    /// The assignments there.
    pub assignments: Child<Assignments>,
}

/// Assignments for a range of heights.
#[derive(Debug, Record)]
pub struct HeightAssignments {
    /// The lowest height inside.
    pub min_y: f64,
    /// The first height beyond.
    pub max_y: f64,
    /// The assignments there.
    pub assignments: Child<Assignments>,
}

/// A choice of `Weighted` assignments.
#[derive(Debug, Record)]
pub struct WeightedAssignments {
    /// Its share. The game cannot build a negative one.
    #[node(default = 1.0)]
    pub weight: f64,
    /// The assignments.
    pub assignments: Child<Assignments>,
}
