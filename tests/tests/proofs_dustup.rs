//! Dustup's slow proofs, at their full size.

#[path = "../../crates/sim/tests/dustup/proofs.rs"]
mod proofs;

#[test]
fn over_100_seeds_on_every_track_every_rival_finishes_and_skills_are_in_order() {
    proofs::rivals_finish_in_order_of_skill(100);
}

#[test]
fn it_conforms_on_every_track() {
    proofs::conforms(6, 30);
}

#[test]
fn nothing_passes_through_under_any_tuning() {
    proofs::nothing_passes_through(120);
}
