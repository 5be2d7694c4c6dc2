//! What the real window shows of each game, before and after an input.
//!
//! Each game is tuned so that it stays as the test needs it for longer than a test will wait.

use bevy::math::{Rect, vec2};
use fairstep_sim::replay::{Notes, Replay};
use fairstep_sim::retroburn::{Phase, Retroburn};
use fairstep_sim::{Events, Player, Run, Setup, Skill, Span};
use fairstep_tests::{Desktop, Pixels};

const CREAM: u32 = 0xf6ecd4;
/// The readouts at the top left, and all that lies under their strip.
const READOUTS: Rect = Rect { min: vec2(0.0, 0.0), max: vec2(260.0, 60.0) };
const FIELD: Rect = Rect { min: vec2(0.0, 60.0), max: vec2(640.0, 360.0) };

/// Plays `game` with a file of `text`, which `option` names.
fn play(game: &str, option: &str, text: &str) -> Desktop {
    let mut desktop = Desktop::new(640, 360);
    std::fs::write(desktop.folder.path().join("file"), text).unwrap();
    desktop.start(&[game, option, "file", "--seed", "1"]);
    desktop
}

/// Waits for a picture that `wanted` accepts. It is also given the game's spots, from the trace.
#[track_caller]
fn see(desktop: &mut Desktop, what: &str, wanted: impl Fn(&Pixels, &[Rect]) -> bool) -> Pixels {
    desktop.wait_until(what, |desktop| {
        let controls = desktop.trace.controls().into_iter();
        let spots = controls.filter(|(id, _)| id.starts_with("spot-")).map(|(_, rect)| rect);
        let spots: Vec<_> = spots.collect();
        Some(desktop.pixels()).filter(|pixels| wanted(pixels, &spots))
    })
}

/// Waits for writing in `ink` among the readouts: thin strokes, and not a flood of it.
#[track_caller]
fn see_readouts(desktop: &mut Desktop, ink: u32) {
    see(desktop, "the readouts", |pixels, _| (30..3000).contains(&pixels.count(ink, READOUTS)));
}

#[test]
#[ignore = "needs Xvfb"]
fn barkeep_lights_the_keepers_bar_and_both_move_down_at_a_key() {
    const LIT_BAR: u32 = 0xffd57e;
    const WAISTCOAT: u32 = 0x2f9c95;
    let tuning = "first_customers = 1\ncustomer_speed = 1\nbar_length = 300\nmugs = 9";
    let mut desktop = play("barkeep", "--tuning", tuning);
    let tends = |pixels: &Pixels, bars: &[Rect], tended: usize| {
        let is_lit = |bar| pixels.longest_row(LIT_BAR, bar).is_some_and(|top| top.width() > 400.0);
        // At the taps, and below the awning, which is of the same colour.
        let has_keeper = |bar: Rect| {
            pixels.count(WAISTCOAT, Rect::new(0.0, bar.min.y + 20.0, 75.0, bar.max.y)) > 60
        };
        let is_right =
            |bar: usize| [is_lit(bars[bar]), has_keeper(bars[bar])] == [bar == tended; 2];
        bars.len() == 4 && (0..4).all(is_right)
    };
    see_readouts(&mut desktop, CREAM);
    see(&mut desktop, "the keeper at the top bar", |pixels, bars| tends(pixels, bars, 0));
    desktop.press("Down");
    see(&mut desktop, "the keeper at the second bar", |pixels, bars| tends(pixels, bars, 1));
}

#[test]
#[ignore = "needs Xvfb"]
fn retroburn_shows_the_craft_over_a_pad_and_a_flame_under_it_at_a_key() {
    const ICE: u32 = 0xcfe8ff;
    const PAD: u32 = 0x59e3a7;
    const HULL: u32 = 0xf2b83b;
    const FLAME: u32 = 0xff7a3c;
    let tuning = "gravity = 0.2\nthrust = 0\nstart_height = 40\nstart_drift = 0\ncraft = 9\n\
        tank = 2000\nwide_room = 30";
    let mut desktop = play("retroburn", "--tuning", tuning);
    // To the right of the gauges, whose ticks and fuel have these colours too.
    let flight = Rect { min: FIELD.min.with_x(110.0), ..FIELD };
    // How many pixels of flame lie well under a craft that is over a pad.
    let flame = |pixels: &Pixels| {
        // A pad's tag is as green, but only 40 pixels wide.
        let pad = pixels.longest_row(PAD, flight).filter(|pad| pad.width() > 50.0)?;
        let hull = pixels.bounds(HULL, flight).filter(|hull| hull.width() < 30.0)?;
        let under = Rect::from_center_size(hull.center() + vec2(0.0, 34.0), vec2(20.0, 30.0));
        (under.max.y < pad.min.y).then(|| pixels.count(FLAME, under))
    };
    see_readouts(&mut desktop, ICE);
    see(&mut desktop, "a coasting craft", |pixels, _| flame(pixels) == Some(0));
    desktop.xdotool(&["keydown", "space"]);
    see(&mut desktop, "a burning craft", |pixels, _| flame(pixels) > Some(15));
    desktop.xdotool(&["keyup", "space"]);
    see(&mut desktop, "the flame gone", |pixels, _| flame(pixels) == Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn jam_jars_shows_each_jars_fruit_and_a_pour_moves_the_top_layer() {
    const COCOA: u32 = 0x4a2f27;
    const JAMS: [(char, u32); 2] = [('A', 0xdf3a36), ('B', 0x3563c9)];
    let mut desktop = play("jam-jars", "--level", "2 AB BA -");
    // The jams in each jar from the bottom up, as a shelf's code has them.
    let shelf = |pixels: &Pixels, jars: &[Rect]| -> Vec<String> {
        let layers = |jar: &Rect| {
            let seen = JAMS.iter().filter(|(_, jam)| pixels.count(*jam, *jar) > 500);
            let mut seen: Vec<_> = seen.collect();
            seen.sort_by_key(|(_, jam)| -pixels.bounds(*jam, *jar).unwrap().max.y as i32);
            seen.into_iter().map(|(letter, _)| letter).collect()
        };
        jars.iter().map(layers).collect()
    };
    see_readouts(&mut desktop, COCOA);
    see(&mut desktop, "the shelf as dealt", |pixels, jars| shelf(pixels, jars) == ["AB", "BA", ""]);
    desktop.click("spot-0");
    desktop.click("spot-2");
    see(&mut desktop, "the layer poured", |pixels, jars| shelf(pixels, jars) == ["A", "BA", "B"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn dustup_shows_four_liveries_and_a_nitro_leaves_the_readouts_at_a_key() {
    const LIVERIES: [u32; 4] = [0xff5658, 0x45b8f5, 0xffd640, 0x5fe0a8];
    const BOLT: u32 = 0x6fe0f0;
    // No engine is strong enough to leave the grid.
    let tuning = "power = 2\nrolling = 10\ncountdown = 0\nlap_limit = 180\nstart_nitros = 3";
    let mut desktop = play("dustup", "--tuning", tuning);
    see_readouts(&mut desktop, CREAM);
    // More than the digit of a badge has, so that it takes the cars themselves.
    see(&mut desktop, "the cars", |pixels, _| {
        LIVERIES.iter().all(|livery| pixels.count(*livery, FIELD) > 25)
    });
    let bolts = |pixels: &Pixels| pixels.bounds(BOLT, READOUTS).unwrap_or_default();
    let three = bolts(&see(&mut desktop, "three bolts", |pixels, _| bolts(pixels).width() > 32.0));
    desktop.press("space");
    see(&mut desktop, "the first two bolts", |pixels, _| {
        let left = bolts(pixels);
        left.min == three.min && (0.5..0.75).contains(&(left.width() / three.width()))
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_lyon_shape_and_a_sprite_draw_in_the_games_world_and_under_its_pages() {
    const RING: u32 = 0xff00ff;
    const FLAG: u32 = 0xffff00;
    const PAD: u32 = 0x59e3a7;
    // A replay that ends just after a landing stands still there.
    let mut run = Run::<Retroburn>::played_by(Setup::new(3), Player::Bot(Skill::Expert));
    while run.game().phase() != Phase::Landed {
        run.advance(Span::millis(500), &mut Events::default());
    }
    let mut desktop = Desktop::new(640, 360);
    desktop.start_program("markers", &[&Replay::of(&run, Notes::default()).to_code()]);
    let flying = see(&mut desktop, "the ring", |pixels, _| pixels.count(RING, FIELD) > 20);
    assert_eq!(flying.count(FLAG, FIELD), 0);
    (0..2).for_each(|_| desktop.click("speed"));
    desktop.wait_for("replayed", |_| true);
    see(&mut desktop, "the ring about the pad, and the flag within it", |pixels, _| {
        let (Some(ring), Some(flag)) = (pixels.bounds(RING, FIELD), pixels.bounds(FLAG, FIELD))
        else {
            return false;
        };
        // The ring is 15 m across, and the flag 4 m to the right of its middle.
        let (metre, middle) = (ring.width() / 15.0, vec2(ring.center().x, flag.center().y));
        let under_feet = Rect::new(ring.min.x, middle.y, ring.max.x, middle.y + 5.0 * metre);
        (flag.center().x - middle.x - 4.0 * metre).abs() < 2.0
            && (middle.y - ring.min.y - 7.5 * metre).abs() < 2.0
            && pixels.count(PAD, under_feet) > 10
    });
    desktop.click("close");
    desktop.wait_for_screen("home");
    see(&mut desktop, "neither", |pixels, _| {
        [RING, FLAG].map(|it| pixels.count(it, FIELD)) == [0; 2]
    });
    desktop.click("play");
    see(&mut desktop, "the ring again", |pixels, _| pixels.count(RING, FIELD) > 20);
    desktop.press("Escape");
    see(&mut desktop, "the ring veiled", |pixels, _| pixels.count(RING, FIELD) == 0);
}
