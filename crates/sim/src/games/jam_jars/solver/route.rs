//! Turning an order in which borders can drop into pours.

use crate::jam_jars::{Pour, Poured, Shelf};

/// The pours that lift the top run of each jar of `order` in turn, and then gather what is left.
pub fn pours_for(mut shelf: Shelf, order: impl Iterator<Item = u8>) -> Vec<Pour> {
    let mut pours = Vec::new();
    let mut make = |shelf: &mut Shelf, poured: Poured| {
        pours.push(poured.into());
        shelf.pour(poured.into()).expect("the pour was previewed");
    };
    for jar in order {
        let fruit = shelf.jar(jar).last().copied();
        while shelf.jar(jar).last().copied() == fruit {
            let next = best_pour(&shelf, jar).or_else(|| toward_an_empty_jar(&shelf));
            make(&mut shelf, next.expect("a border only drops when there are jars enough"));
        }
    }
    while let Some(next) = toward_an_empty_jar(&shelf) {
        make(&mut shelf, next);
    }
    pours
}

fn pours_from(shelf: &Shelf, from: u8) -> impl Iterator<Item = Poured> {
    (0..shelf.jar_count()).filter_map(move |to| shelf.preview(Pour { from, to }).ok())
}

/// Onto its own fruit if it can, as many layers as it can, and into an unmixed jar if it can.
fn best_pour(shelf: &Shelf, from: u8) -> Option<Poured> {
    pours_from(shelf, from)
        .max_by_key(|pour| (pour.level > pour.count, pour.count, !shelf.is_mixed(pour.to)))
}

/// A pour from the emptiest unmixed jar whose layers all have room on their own fruit elsewhere.
fn toward_an_empty_jar(shelf: &Shelf) -> Option<Poured> {
    let can_be_emptied = |&jar: &u8| {
        let onto_its_fruit = pours_from(shelf, jar).filter(|pour| pour.level > pour.count);
        let room: usize = onto_its_fruit.map(|pour| usize::from(pour.count)).sum();
        (1..=room).contains(&shelf.jar(jar).len())
    };
    let unmixed = (0..shelf.jar_count()).filter(|&jar| !shelf.is_mixed(jar));
    best_pour(shelf, unmixed.filter(can_be_emptied).min_by_key(|&jar| shelf.jar(jar).len())?)
}
