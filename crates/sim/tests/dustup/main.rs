//! Whole races of Dustup, through its public interface.

mod driving;
mod modes;
mod proofs;

#[test]
fn rivals_finish_in_order_of_skill() {
    proofs::rivals_finish_in_order_of_skill(1);
}

#[test]
fn it_conforms() {
    proofs::conforms(1, 8);
}

#[test]
fn nothing_passes_through() {
    proofs::nothing_passes_through(3);
}
