//! What a developer's own systems get from the engine.

use bevy::prelude::*;
use fairstep::{Arcade, ArcadeSystems, GameEvent, Launch, Notice, OpenError, Screen};
use fairstep_sim::replay::ReplayError;
use fairstep_sim::retroburn::{Event, Retroburn};
use fairstep_sim::{Events, Game, Run, STEP, Timed};
use fairstep_tests::Rig;

#[derive(Resource, Default)]
struct Heard(Vec<Timed<Event>>);

fn listen(mut events: MessageReader<GameEvent<Retroburn>>, mut heard: ResMut<Heard>) {
    heard.0.extend(events.read().map(|event| Timed { at: event.at, what: event.what.clone() }));
}

#[test]
fn a_system_hears_every_event_of_the_players_run_and_none_of_the_cards() {
    let mut rig = Rig::new(None);
    rig.app.init_resource::<Heard>().add_systems(Update, listen.after(ArcadeSystems::DrawGames));
    rig.wait(25.0);
    rig.click("retroburn");
    rig.wait_for("result");
    let (mut again, mut events) =
        (Run::replay(rig.run::<Retroburn>().recording().clone()), Events::default());
    again.play_until(rig.run::<Retroburn>().game().now(), STEP, &mut events);
    assert!(events.len() >= 3);
    assert_eq!(rig.app.world().resource::<Heard>().0, events[..]);
}

#[test]
fn a_system_runs_as_a_screen_is_entered_and_can_tell_the_player() {
    let mut rig = Rig::new(Some("barkeep"));
    let greet = |mut notices: MessageWriter<Notice>| _ = notices.write(Notice("Rest".into()));
    rig.app.add_systems(OnEnter(Screen::Pause), greet);
    rig.follow(&["pause", "options", "back", "resume"]);
    assert_eq!(rig.trace.notices(), ["Rest", "Rest"]);
    assert_eq!(**rig.app.world().resource::<State<Screen>>(), Screen::Play);
}

#[test]
fn what_cannot_be_opened_is_refused_by_its_kind() {
    let refusal = |game: &str, level: Option<&str>| {
        let launch = Launch { game: Some(game.into()), level: level.map(Into::into), ..default() };
        Arcade::fairstep().plugins(&launch).err().unwrap()
    };
    assert!(matches!(refusal("pong", None), OpenError::UnknownGame(_)));
    assert!(matches!(refusal("dustup", Some("absent.toml")), OpenError::File(_)));
    assert!(matches!(refusal("#fairstep1-AAAA", None), OpenError::Replay(ReplayError::Damaged)));
    assert!(matches!(refusal("{\"format\": 9, \"data\": {}}", None), OpenError::Save(_)));
    assert!(matches!(refusal("absent.fairstep", None), OpenError::InFile { .. }));
}
