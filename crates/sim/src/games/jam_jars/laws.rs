//! What holds in every state, for the conformance checks.

use super::Shelf;

pub(super) fn broken(shelf: &Shelf, start: &Shelf) -> Option<&'static str> {
    if shelf.jars().any(|layers| layers.len() > shelf.capacity().into()) {
        Some("no jar overflows")
    } else if shelf.layers_by_fruit() != start.layers_by_fruit() {
        Some("no layer is lost or made")
    } else {
        None
    }
}

#[test]
fn a_layer_too_many_is_seen() {
    let start: Shelf = "2 AB BA -".parse().unwrap();
    for (jar, law) in [(0, "no jar overflows"), (2, "no layer is lost or made")] {
        let mut shelf = start;
        shelf.push(jar, super::Fruit(0));
        assert_eq!(broken(&shelf, &start), Some(law));
    }
}
