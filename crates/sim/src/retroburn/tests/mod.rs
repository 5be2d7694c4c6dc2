use super::*;
use crate::conformance::Suite;

#[test]
fn it_keeps_the_engines_promises() {
    Suite::<Retroburn>::default().check().unwrap();
}
