//! A replay holds a seed and not its mountains, so a seed must give the same ones for ever.

use super::*;
use crate::Level;

#[test]
fn a_seed_gives_the_site_that_stored_replays_were_flown_on() {
    let tuning = RetroburnTuning::default();
    let checksums = [(60, 0.0), (25, 0.05), (40, 0.7)].map(|(relief, plateau)| {
        let shape = format!("relief = {relief}\nroughness = 0.8\nplateau = {plateau}");
        let worlds =
            Worlds::parse(&format!("[[world]]\nname = 'A'\ngravity = 1\n{shape}")).unwrap();
        let sites = [1, 2, 3].map(|seed| Site::new(&tuning, &worlds, seed, 2).terrain);
        crc32fast::hash(&postcard::to_allocvec(&sites.each_ref().map(Terrain::points)).unwrap())
    });
    assert_eq!(checksums, [3_509_230_054, 3_639_154_487, 2_783_675_146]);
}
