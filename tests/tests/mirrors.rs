//! Each thing of the rules is one named entity with its present state, which an inspector can read.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::reflect::{ReflectRef, TypeRegistry};
use fairstep::{Demo, Playable, Tuned};
use fairstep_render::barkeep::{Customer, Lane, Mug};
use fairstep_render::dustup::Car;
use fairstep_render::jam_jars::Jar;
use fairstep_render::retroburn::{Craft, CraftFigure, Pad};
use fairstep_render::{Figure, Frame, Mirror, PaintPlugin, Picture, Place, Port, Sitting, Studio};
use fairstep_render::{Surface, View, Workload};
use fairstep_sim::barkeep::{Barkeep, ItemKind};
use fairstep_sim::dustup::Dustup;
use fairstep_sim::jam_jars::JamJars;
use fairstep_sim::retroburn::{Phase, Retroburn};
use fairstep_sim::{Events, Game, Player, Run, Setup, Skill, Span, Tuning, V2};
use fairstep_tests::Rig;
use std::any::TypeId;
use std::collections::{BTreeMap, HashMap};

const STAGE: Rect = Rect { min: Vec2::ZERO, max: vec2(640.0, 360.0) };
const PORT: Port = Port { rect: STAGE, corner: 0.0, scale: 1.0, pixel_ratio: 1.0, z: 0.0 };

/// One surface, with no app round it, so that it is drawn at the very instant of the rules.
struct Scene {
    app: App,
    root: Entity,
    /// The entity of each thing that has been seen, by a key that the test gives it.
    seen: HashMap<String, Entity>,
}

impl Scene {
    fn new() -> Self {
        let mut app = App::new();
        let root = app.add_plugins(PaintPlugin).world_mut().spawn(Surface::default()).id();
        Self { app, root, seen: default() }
    }

    /// Draws a bot's run, with another as its ghost, and has `check` look after every frame.
    fn watch<G: View>(skill: Skill, frames: u32, mut check: impl FnMut(&G, &mut Self)) -> Self {
        type Subject<'a, G> = (In<Entity>, InMut<'a, Picture<G>>, InRef<'a, [Run<G>]>);
        fn draw<G: View>((In(root), InMut(picture), InRef(runs)): Subject<G>, mut studio: Studio) {
            let (game, ghost) = (runs[0].game(), Some(runs[1].game()));
            let sitting = Sitting { game, events: &[], ghost, label: None, overlay: false };
            let frame = Frame { size: STAGE.max, safe: STAGE, clear: STAGE, ..default() };
            let frame = Frame { at: game.now(), dt: 0.1, ..frame };
            studio.draw(root, PORT, |stage| picture.show(sitting, &frame, stage));
        }
        let (mut scene, mut picture) = (Self::new(), Picture::<G>::default());
        let played = |skill| Run::<G>::played_by(Setup::new(3), Player::Bot(skill));
        let mut runs = [skill, Skill::Expert].map(played);
        for _ in 0..frames {
            let input = (scene.root, &mut picture, &runs[..]);
            scene.app.world_mut().run_system_once_with(draw::<G>, input).unwrap();
            check(runs[0].game(), &mut scene);
            runs.iter_mut().for_each(|run| run.advance(Span::millis(130), &mut Events::default()));
        }
        scene
    }

    /// The states of the mirrors of type `C`, which must have just these `names`, in their order.
    /// Each must be the entity that had its name before in this `epoch`, and no other thing's.
    fn states<C: Component + Clone>(
        &mut self,
        epoch: u32,
        names: impl Iterator<Item = String>,
    ) -> Vec<C> {
        let world = self.app.world_mut();
        let mut query = world.query_filtered::<(Entity, &Name, &ChildOf, &C), With<Mirror>>();
        let mut found = BTreeMap::new();
        for (entity, name, child, state) in query.iter(world) {
            let key = format!("{name} of {epoch}");
            assert_eq!(child.parent(), self.root);
            assert!(
                self.seen.iter().all(|(other, own)| (*other == key) == (*own == entity)),
                "{key}"
            );
            self.seen.insert(key, entity);
            assert!(found.insert(name.to_string(), state.clone()).is_none(), "two of {name}");
        }
        let states = names.map(|name| found.remove(&name).expect(&name)).collect();
        assert_eq!(found.keys().next(), None);
        states
    }
}

fn numbered(noun: &str, count: usize) -> impl Iterator<Item = String> {
    (1..=count).map(move |number| format!("{noun} {number}"))
}

fn vector(of: V2) -> Vec2 {
    vec2(of.x as f32, of.y as f32)
}

#[test]
fn the_craft_is_one_entity_through_landings_and_crashes_and_each_site_has_its_own_pads() {
    let mut phases = Vec::new();
    let scene = Scene::watch(Skill::Newcomer, 3000, |game: &Retroburn, scene| {
        let craft = scene.states::<Craft>(0, ["Craft".to_owned()].into_iter())[0];
        let pose = game.pose(game.now());
        assert_eq!([craft.position, craft.velocity], [pose.position, pose.velocity].map(vector));
        let numbers = [pose.angle, game.power(), game.fuel()].map(|number| number as f32);
        assert_eq!([craft.tilt, craft.throttle, craft.fuel], numbers);
        assert_eq!(craft.phase, game.phase());
        phases.push(game.phase());
        let pads = scene.states::<Pad>(game.site().number, numbered("Pad", 3));
        for (pad, own) in pads.iter().zip(game.site().pads) {
            let expected = (vector(own.centre()), own.width() as f32, own.multiplier);
            assert_eq!((pad.position, pad.width, pad.multiplier), expected);
        }
    });
    assert!(phases.contains(&Phase::Landed) && phases.contains(&Phase::Crashed));
    assert!(scene.seen.len() >= 7);
}

#[test]
fn lanes_customers_and_mugs_come_and_go_with_the_rules() {
    let scene = Scene::watch(Skill::Regular, 900, |game: &Barkeep, scene| {
        for (bar, lane) in (0..).zip(scene.states::<Lane>(0, numbered("Lane", 4))) {
            assert_eq!((lane.bar, lane.is_tended), (bar, game.keeper().bar == bar));
            assert_eq!(lane.venue, game.venue());
        }
        let names = game.customers().iter().map(|one| format!("Customer {}", one.id.0));
        for (one, own) in scene.states::<Customer>(0, names).iter().zip(game.customers()) {
            let distance = own.line.at(game.now()) as f32;
            assert_eq!((one.bar, one.distance, one.thirst), (own.bar, distance, own.thirst));
            assert!(one.kind == own.kind && one.state == own.state);
        }
        let names = game.items().iter().map(|item| match item.kind {
            ItemKind::Drink | ItemKind::Empty => format!("Mug {}", item.id.0),
            kind => format!("{kind:?} {}", item.id.0),
        });
        for (mug, own) in scene.states::<Mug>(0, names).iter().zip(game.items()) {
            let expected = (own.bar, own.line.at(game.now()) as f32, own.teetering);
            assert_eq!((mug.bar, mug.distance, mug.is_teetering), expected);
            assert_eq!(mug.kind, own.kind);
        }
    });
    assert!(scene.seen.len() > 60);
}

#[test]
fn a_jar_holds_what_the_shelf_does_in_the_very_frame_of_a_pour() {
    let mut shelves = Vec::new();
    Scene::watch(Skill::Regular, 300, |game: &JamJars, scene| {
        let shelf = *game.shelf();
        let jars = scene.states::<Jar>(0, numbered("Jar", shelf.jar_count().into()));
        for (index, jar) in (0..).zip(jars) {
            assert_eq!(jar.fruits().collect::<Vec<_>>(), shelf.jar(index));
            assert_eq!((jar.index, jar.is_complete), (index, shelf.is_complete(index)));
        }
        shelves.push(shelf);
    });
    shelves.dedup();
    assert!(shelves.len() > 3);
}

#[test]
fn each_car_is_where_the_rules_have_it() {
    let mut fastest = 0.0f32;
    Scene::watch(Skill::Regular, 300, |race: &Dustup, scene| {
        let cars = scene.states::<Car>(0, numbered("Car", race.cars().len()));
        for (car, own) in cars.iter().zip(race.cars()) {
            let pose = race.pose(own.seat(), race.now());
            assert_eq!(car.position, vector(pose.at).extend(pose.z as f32));
            assert_eq!((car.velocity, car.heading), (vector(own.velocity()), pose.heading as f32));
            assert_eq!((car.lap, car.nitros), (race.lap(own.seat()), own.nitros()));
            fastest = fastest.max(car.velocity.length());
        }
    });
    assert!(fastest > 5.0);
}

#[test]
fn an_outside_games_mirror_changes_only_with_its_state_and_redraws_nothing() {
    #[derive(Component, Clone, Debug, PartialEq)]
    struct Ball(f32);

    #[derive(Component, Clone, PartialEq)]
    struct Disc;

    impl Figure for Disc {
        fn draw(&self, pen: &mut fairstep_render::Pen) {
            pen.disc(0.0, 0.0, 5.0, fairstep_render::Ink::WHITE);
        }
    }

    let Scene { mut app, root, .. } = Scene::new();
    let mut changed = |ball: Option<Ball>| {
        let draw = move |mut studio: Studio| {
            studio.draw(root, PORT, |stage| {
                if let Some(ball) = &ball {
                    stage.mirror(0u8, "Ball", ball);
                    stage.show(0u8, Disc, Place::world(Vec2::X * ball.0, 1.0));
                }
            });
        };
        let world = app.world_mut();
        world.clear_trackers();
        world.run_system_once(draw).unwrap();
        assert_eq!(world.resource::<Workload>().figures_drawn, 1);
        world.query::<Ref<Ball>>().single(world).ok().map(|ball| (ball.0, ball.is_changed()))
    };
    assert_eq!(changed(Some(Ball(1.0))), Some((1.0, true)));
    assert_eq!(changed(Some(Ball(1.0))), Some((1.0, false)));
    assert_eq!(changed(Some(Ball(2.0))), Some((2.0, true)));
    assert_eq!(changed(None), None);
}

/// How many craft are the player's, and how many the cards'.
fn craft_counts(rig: &mut Rig) -> (usize, usize) {
    let world = rig.app.world_mut();
    let own = world.query_filtered::<&Craft, Without<Demo>>().iter(world).count();
    (own, rig.count::<Craft>() - own)
}

#[test]
fn the_players_mirrors_are_those_without_demo_and_go_with_the_run() {
    let mut rig = Rig::new(None);
    rig.wait(1.0);
    assert_eq!(craft_counts(&mut rig), (0, 1));
    rig.click("retroburn");
    rig.wait_for("result");
    assert_eq!((craft_counts(&mut rig), rig.count::<CraftFigure>()), ((1, 0), 0));
    rig.go_home();
    rig.wait(0.5);
    assert_eq!(craft_counts(&mut rig).0, 0);
}

/// The field names of `value`, all of whose parts an inspector must be able to look up.
fn fields(value: &dyn PartialReflect, registry: &TypeRegistry) -> Vec<String> {
    let info = value.get_represented_type_info().unwrap();
    assert!(registry.contains(info.type_id()), "{}", info.type_path());
    let ReflectRef::Struct(value) = value.reflect_ref() else { return Vec::new() };
    let field = |(name, part): (&str, _)| (fields(part, registry), name.to_owned()).1;
    value.iter_fields().map(field).collect()
}

/// Has `visit` see a component of type `C`, or that resource, as an inspector does.
fn inspect<C: Component, T>(
    rig: &mut Rig,
    visit: impl FnOnce(Mut<dyn Reflect>, &TypeRegistry) -> T,
) -> T {
    let world = rig.app.world_mut();
    let registry = world.resource::<AppTypeRegistry>().clone();
    let registry = registry.read();
    let entity = world.query_filtered::<Entity, With<C>>().iter(world).next().unwrap();
    let reflect = registry.get_type_data::<ReflectComponent>(TypeId::of::<C>()).unwrap();
    visit(reflect.reflect_mut(world.entity_mut(entity)).unwrap(), &registry)
}

fn fields_of<C: Component>(rig: &mut Rig) -> Vec<String> {
    inspect::<C, _>(rig, |value, registry| fields(value.as_partial_reflect(), registry))
}

fn check_tuning<G: Playable>(rig: &mut Rig) {
    let names: Vec<_> = G::Tuning::FIELDS.iter().map(|field| field.name).collect();
    assert_eq!(fields_of::<Tuned<G>>(rig), names);
    inspect::<Tuned<G>, _>(rig, |tuned, registry| {
        assert!(registry.get_type_data::<ReflectResource>(TypeId::of::<Tuned<G>>()).is_some());
        for field in G::Tuning::FIELDS {
            let value = match field.whole {
                true => f64::from(*tuned.path::<u32>(field.name).unwrap()),
                false => *tuned.path::<f64>(field.name).unwrap(),
            };
            assert_eq!(value, field.default);
        }
    });
}

#[test]
fn every_mirror_and_every_tuning_is_reflected_by_field_name() {
    let mut rig = Rig::new(None);
    while rig.count::<Mug>() == 0 || rig.count::<Customer>() == 0 {
        rig.wait(0.1);
        assert!(rig.app.world().resource::<Time>().elapsed_secs() < 60.0);
    }
    let craft = fields_of::<Craft>(&mut rig);
    assert_eq!(craft[..5], ["position", "velocity", "tilt", "throttle", "fuel"]);
    for (fields, name) in [
        (fields_of::<Pad>(&mut rig), "multiplier"),
        (fields_of::<Lane>(&mut rig), "venue"),
        (fields_of::<Customer>(&mut rig), "state"),
        (fields_of::<Mug>(&mut rig), "distance"),
        (fields_of::<Jar>(&mut rig), "layers"),
        (fields_of::<Car>(&mut rig), "heading"),
    ] {
        assert!(fields.contains(&name.to_owned()), "{name} in {fields:?}");
    }
    check_tuning::<Barkeep>(&mut rig);
    check_tuning::<Retroburn>(&mut rig);
    check_tuning::<JamJars>(&mut rig);
    check_tuning::<Dustup>(&mut rig);
}

fn edit_gravity(rig: &mut Rig, value: f64) {
    inspect::<Tuned<Retroburn>, _>(rig, |mut tuned, registry| {
        assert!(registry.get_with_short_type_path("Tuned<Retroburn>").is_some());
        *tuned.path_mut::<f64>("gravity").unwrap() = value;
    });
    rig.frames(3);
}

#[test]
fn a_reflected_edit_retunes_the_run_and_a_bad_one_never_reaches_the_rules() {
    let mut rig = Rig::new(Some("retroburn"));
    let shipped = rig.run::<Retroburn>().game().tuning().gravity;
    for (typed, kept) in [(0.5, 0.5), (99.0, 10.0), (f64::NAN, shipped)] {
        edit_gravity(&mut rig, typed);
        assert_eq!(rig.run::<Retroburn>().game().tuning().gravity, kept);
    }
    let retunes = rig.trace.all("retune");
    let gravities: Vec<_> = retunes.iter().map(|line| line["tuning"]["gravity"].clone()).collect();
    assert_eq!(gravities, [0.5, 10.0, shipped]);
    let fault = |typed, kept: f64| {
        format!("`gravity` is {typed}, but must be a number from 0.2 to 10 m/s². It is now {kept}")
    };
    assert_eq!(rig.trace.notices(), [fault("99", 10.0), fault("NaN", shipped)]);
}

#[test]
fn a_bad_edit_on_the_menu_is_told_at_once() {
    let mut rig = Rig::new(None);
    edit_gravity(&mut rig, -1.0);
    assert!(rig.trace.notices()[0].starts_with("`gravity` is -1, but"));
    assert_eq!(rig.app.world().resource::<Tuned<Retroburn>>().gravity, 0.2);
}

#[test]
fn the_workbench_lists_the_mirrors_by_name_with_their_fields() {
    let mut rig = Rig::new(Some("retroburn"));
    rig.press(KeyCode::F1);
    rig.click_tool("State");
    rig.click_tool("Mirror components");
    let tools = rig.trace.tools();
    let listed: Vec<_> = tools.iter().filter_map(|(id, _)| id.strip_prefix("mirror-")).collect();
    assert_eq!(listed, ["Craft", "Pad 1", "Pad 2", "Pad 3"]);
    rig.click_tool("mirror-Craft");
    let fields = rig.trace.tools().into_iter().find(|(id, _)| id == "fields-Craft");
    assert!(fields.unwrap().1.height() > 100.0);
}
