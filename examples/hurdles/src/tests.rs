//! What the game gets from the engine without asking.

use super::*;
use fairstep::{Cabinet, Launch};
use fairstep_tests::Rig;

fn open(game: Option<String>) -> Rig {
    Rig::of(Arcade::fairstep().game::<Hurdles>(), Launch { game, ..Launch::default() })
}

#[test]
fn it_conforms() {
    fairstep_sim::conformance::Suite::<Hurdles>::default().check().unwrap();
}

#[test]
fn it_is_played_from_its_card_and_its_link_plays_back() {
    let mut rig = open(None);
    rig.click("hurdles");
    while rig.run::<Hurdles>().game().now().seconds() < 2.6 {
        rig.frames(1);
    }
    rig.press(KeyCode::Space);
    rig.wait_for("result");
    let result = rig.trace.last("result");
    assert_eq!(result["score"], 1);

    rig.click("copy-link");
    let mut friend = open(rig.trace.last("share")["text"].as_str().map(Into::into));
    friend.wait(8.0);
    assert_eq!(friend.trace.last("replayed")["hash"], result["hash"]);
}

#[test]
fn it_has_its_turn_in_the_attract_mode() {
    let mut rig = open(None);
    rig.wait_for("attract");
    assert_eq!(rig.count::<Cabinet<Hurdles>>(), 0);
    rig.wait(4.5 * 20.0);
    assert_eq!(rig.count::<Cabinet<Hurdles>>(), 1);
}

#[test]
fn it_is_tuned_and_play_tested_in_the_workbench() {
    let mut rig = open(Some("hurdles".into()));
    rig.press(KeyCode::F1);
    rig.fill_tool("value-air", "0.9");
    assert_eq!(rig.trace.last("retune")["tuning"]["air"], 0.9);
    ["Play-test", "100"].into_iter().for_each(|id| drop(rig.click_tool(id)));
    rig.wait(120.0);
    assert_eq!(rig.trace.last("playtest")["yours"]["success"]["name"], "Runs that clear ten");
}
