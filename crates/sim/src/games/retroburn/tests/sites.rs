//! Generated sites, and the level file.

use super::super::hull::{RADIUS, STANCE};
use super::*;
use crate::{Dice, Level, Tuning};

const PLAIN: &str = "[[world]]\nname = \"Plain\"\ngravity = 1.0\nrelief = 0.0\n";

fn assert_sound(site: &Site) {
    let points = site.terrain.points();
    assert!(points.windows(2).all(|pair| pair[0].x < pair[1].x && pair[0].y >= 0.0));
    assert!(points[0].x <= -HORIZON && points[points.len() - 1].x >= HORIZON);
    for (index, pad) in site.pads.iter().enumerate() {
        let ends = [pad.left, pad.right].map(|x| V2::new(x, pad.height));
        assert!(points.windows(2).any(|piece| piece == ends), "level: {site:?}");
        let other = site.pads[(index + 1) % 3];
        assert!(pad.right < other.left || other.right < pad.left, "disjoint: {site:?}");
        assert!(pad.width() > STANCE && -HALF_WIDTH < pad.left && pad.right < HALF_WIDTH);
    }
    assert!(site.launch.position.y - RADIUS > site.terrain.summit());
    assert!(site.range_left(site.launch.position) >= 9.9);
}

#[test]
fn every_pad_is_level_and_disjoint_on_10_000_sites() {
    let (tuning, worlds) = Default::default();
    for seed in 0..10_000 {
        let site = Site::new(&tuning, &worlds, seed, 1 + (seed % 20) as u32);
        assert_sound(&site);
        assert!(site.pads.is_sorted_by(|a, b| a.width() > b.width()));
        assert_eq!(site.pads.map(|pad| pad.multiplier), [1, 3, 5]);
    }
}

#[test]
fn sites_are_sound_under_any_tuning_on_the_most_extreme_worlds() {
    let wild = "[[world]]\nname='Wild'\ngravity=2.5\nwind=2\nrelief=60\nroughness=1\nplateau=1";
    let worlds = Worlds::parse(&format!("{PLAIN}{wild}")).unwrap();
    let dice = &mut Dice::new(1, "test");
    for seed in 0..1000 {
        assert_sound(&Site::new(&RetroburnTuning::random(dice), &worlds, seed, 1 + dice.below(25)));
    }
}

#[test]
fn sites_get_harder_and_pass_through_the_worlds_in_order() {
    let (tuning, worlds) = Default::default();
    let sites: Vec<_> = (1..=12).map(|number| Site::new(&tuning, &worlds, 1, number)).collect();
    let order: Vec<_> = sites.iter().map(|site| site.world).collect();
    assert_eq!(order, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 4]);
    assert!(sites.is_sorted_by(|a, b| (0..3).all(|pad| a.pads[pad].width() > b.pads[pad].width())));
    assert_eq!(sites[0].pull(&tuning), V2::new(0.0, -1.62));
    assert_eq!(sites[0].launch.position.y, 100.0 + LEG);

    let pull = sites[4].pull(&tuning);
    assert!((pull.x.abs() - 0.16 * 1.32).abs() < 1e-12 && (pull.y + 2.025).abs() < 1e-12);
}

#[test]
fn the_wind_pushes_the_craft_steadily() {
    let worlds = Worlds::parse(&format!("{PLAIN}wind = 0.5")).unwrap();
    let game = Retroburn::start(Default::default(), &worlds, 1);
    let flight = Flight { game, events: Events::default() }.wait(4.0);
    let gained = flight.pose().velocity.x - flight.game.site().launch.velocity.x;
    assert!((gained - 2.0 * flight.game.pull().x.signum()).abs() < 1e-12);
}

#[test]
fn a_level_as_people_save_it_reads_as_a_clean_one() {
    let typed = "\u{feff}[[world]]\r\n  name='Plain' # flat\r\ngravity=1\r\n\r\nrelief = 0";
    assert_eq!(Worlds::parse(typed).unwrap(), Worlds::parse(PLAIN).unwrap());
}

#[test]
fn a_level_survives_being_stored() {
    let bytes = postcard::to_allocvec(&Worlds::default()).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok(Worlds::default()));
}

#[test]
fn each_fault_of_a_level_names_its_line_and_its_cause() {
    let second = |from, to| format!("{PLAIN}{}", PLAIN.replace(from, to));
    for (text, start) in [
        (second("1.0", "9.8"), "line 7: `gravity` is 9.8, but must be from 0.1 to 2.5"),
        (second("0.0", "nan"), "line 8: `relief` is NaN, but must be from 0 to 60"),
        (second("1.0", "'low'"), "line 7: invalid type: string \"low\""),
        (second("Plain", " "), "line 6: `name` must be 1 to 16 characters on one line"),
        (second("relief", "hills"), "line 8: unknown field `hills`, expected one of `name`"),
        (second("relief = 0.0", ""), "line 5: missing field `relief`"),
        (format!("{PLAIN}wind = -1"), "line 5: `wind` is -1, but must be from 0 to 2"),
        (PLAIN.repeat(65), "line 1: there are 65 worlds, but there must be 1 to 64"),
        ("world = []".to_owned(), "line 1: there are 0 worlds"),
        (String::new(), "line 1: missing field `world`"),
    ] {
        let error = Worlds::parse(&text).unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn a_worlds_name_is_one_line_of_at_most_16_characters() {
    let reads = |name: &str| Worlds::parse(&PLAIN.replace("Plain", name)).is_ok();
    assert_eq!([&"é".repeat(16), &"é".repeat(17), "a\\nb"].map(reads), [true, false, false]);
}
