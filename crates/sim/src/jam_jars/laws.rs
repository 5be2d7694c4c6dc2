//! What holds in every state, for the conformance checks.

use super::JamJars;

pub(super) fn broken(game: &JamJars) -> Option<&'static str> {
    let shelf = game.shelf();
    if shelf.jars().any(|layers| layers.len() > shelf.capacity().into()) {
        Some("no jar overflows")
    } else if shelf.layers_by_fruit() != game.level().shelf.layers_by_fruit() {
        Some("no layer is lost or made")
    } else {
        None
    }
}
