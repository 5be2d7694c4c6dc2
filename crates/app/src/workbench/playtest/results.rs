//! What the live play-tests have found so far, whatever their game, and what a click on it asks for.

use fairstep_sim::playtest::{Sample, Summary};

#[derive(Clone, Copy)]
pub(super) struct Findings<'a> {
    pub(super) samples: &'a [Sample],
    pub(super) summary: &'a Summary,
}

pub(super) struct Results<'a> {
    pub(super) yours: Findings<'a>,
    pub(super) baseline: Findings<'a>,
    pub(super) baseline_name: &'static str,
    /// Each value of the swept field. With a second field, all of them for each of its `rows`.
    pub(super) sweep: Vec<(f64, Findings<'a>)>,
    pub(super) rows: Vec<f64>,
    /// The swept field's value on its slider.
    pub(super) swept_value: f64,
    pub(super) progress: f32,
}

pub(super) enum Command {
    Watch { is_baseline: bool, seed: u64 },
    Set(Vec<(&'static str, f64)>),
}
