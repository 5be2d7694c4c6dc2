//! Barkeep's proofs.

use super::*;

#[test]
fn barkeep_conforms() {
    crate::conformance::Suite::<Barkeep>::default().check().unwrap();
}
