//! The editions files keep up with the fields that tunings and levels have.

use crate::*;
use toml::{Table, Value};

#[test]
fn every_edition_gives_every_tuning_field_and_every_level_field() {
    fn check<G: Game>() {
        let file: Table = G::EDITIONS.parse().unwrap();
        let mut names: Vec<_> = G::Tuning::FIELDS.iter().map(|field| field.name).collect();
        names.sort();
        for (number, edition) in (1..).zip(file["edition"].as_array().unwrap()) {
            let place = format!("edition {number} in editions/{}.toml", G::ID);
            let tuning = edition["tuning"].as_table().unwrap();
            let mut given: Vec<_> = tuning.keys().collect();
            given.sort();
            assert_eq!(given, names, "{place} must give each field the value that it played by");
            G::Tuning::parse(&tuning.to_string()).expect(&place);
            for frozen in edition["levels"].as_array().unwrap() {
                let level: G::Level = frozen.clone().try_into().expect(&place);
                assert!(level.is_sound(), "{place}: {level:?}");
                assert_eq!(&Value::try_from(level).unwrap(), frozen, "{place} lacks a level field");
            }
        }
    }
    every_game!(check);
}
