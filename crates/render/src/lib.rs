//! Components that mirror a Fairstep game, and their vector shapes
