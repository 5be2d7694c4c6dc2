//! Seats, the pointer and each seat's result, as the engine gives them.

use super::*;
use fairstep::Launch;
use fairstep_tests::Rig;

#[test]
fn it_conforms() {
    fairstep_sim::conformance::Suite::<Darts>::default().check().unwrap();
}

#[test]
fn two_people_join_aim_in_the_games_own_units_and_throw_only_in_their_turn() {
    let launch = Launch { game: Some("darts/home".into()), ..Launch::default() };
    let mut rig = Rig::of(Arcade::new().game::<Darts>(), launch);
    // At this size a stage unit is a pixel, and the field's middle is the world's origin.
    rig.resize(800.0, 480.0);
    let origin = vec2(400.0, 270.0);
    rig.click("players");
    [KeyCode::Space, KeyCode::KeyW].into_iter().for_each(|key| rig.press(key));
    rig.press(KeyCode::Enter);
    for _ in 0..5 {
        let game = rig.run::<Darts>().game();
        let bull = game.board(game.now() + fairstep_sim::Span::millis(550)).round() as f32;
        rig.point_at(origin + vec2(bull, 0.0));
        rig.press(KeyCode::KeyW);
        assert!(rig.run::<Darts>().game().dart.is_none(), "it is the first player's turn");
        rig.press(KeyCode::Space);
        rig.wait(0.6);
        rig.click_at(origin + vec2(30.0, -150.0));
        assert_eq!(rig.run::<Darts>().game().dart.unwrap().0, Throw(30, -150));
        rig.wait(0.6);
    }
    rig.wait_for("result");
    assert!(
        rig.words().starts_with("Player 1 wins\nPlayer 1: 250\nPlayer 2: 0"),
        "{}",
        rig.words()
    );
}
