//! Turning the state's people and things into figures.

use super::body::{self, Mood};
use super::customer::DrinksWanted;
use super::inks::RED;
use super::layout::{FLOOR, Layout};
use super::mirrors::{Customer, Mug, seconds};
use super::mug::Warning;
use super::{CustomerFigure, Deed, Keeper, Look, MugFigure, marquee};
use crate::prelude::*;
use fairstep_sim::barkeep::{
    self as rules, Barkeep, CustomerKind, CustomerState, Id, ItemKind, Stage as RoundStage,
};
use fairstep_sim::{Game, Time};

const LEAVING_SECONDS: f32 = 0.45;
/// How long before it costs a mug a thing is marked.
const WARNING_SECONDS: f32 = 2.2;

/// A customer on the way out of the door.
pub(super) struct LeavingCustomer {
    pub id: Id,
    pub kind: CustomerKind,
    pub bar: u8,
    pub since: f32,
}

/// A figure, and how it stands.
struct Posed<F> {
    id: Id,
    figure: F,
    at: Vec2,
    angle: f32,
    size: f32,
}

impl<F> Posed<F> {
    /// What a figure of this `extent` covers, above the point on which it stands.
    fn area(&self, extent: Vec2) -> Rect {
        let extent = extent * self.size;
        Rect::from_center_size(self.at - Vec2::Y * extent.y / 2.0, extent)
    }
}

/// Shows `all`, the first in front, just behind depth `z`.
fn show_all<F: Figure>(all: Vec<Posed<F>>, z: f32, stage: &mut Stage) {
    let count = all.len() as f32;
    for (order, Posed { id, figure, at, angle, size }) in all.into_iter().enumerate() {
        stage.show(
            id.0,
            figure,
            Place::world(at, z - order as f32 / count).turned(angle).scaled(size),
        );
    }
}

pub(super) fn show(game: &Barkeep, look: &mut Look, frame: &Frame, stage: &mut Stage) {
    let layout = look.layout;
    look.leavers.retain(|leaver| frame.clock - leaver.since < LEAVING_SECONDS);
    let (mut people, mut orders) = (Vec::new(), Vec::new());
    for one in game.customers() {
        let one = Customer::of(one, frame.at);
        stage.mirror(one.id, format_args!("Customer {}", one.id), &one);
        let person = customer(game, &one, layout, frame);
        stage.pick_area::<Customer>(one.id, person.area(vec2(40.0, 70.0)));
        // One who has had enough, but was not pushed out, still takes a drink to be rid of.
        let wants = one.thirst.max(u32::from(!one.holds_mug));
        if one.kind == CustomerKind::Thirsty && wants > 0 {
            let at = person.at + vec2(-24.0, -57.0) * person.size;
            orders.push(Posed {
                id: person.id,
                figure: DrinksWanted(wants),
                at,
                angle: 0.0,
                size: person.size,
            });
        }
        people.push(person);
    }
    show_all(orders, 25.0, stage);
    people.extend(look.leavers.iter().map(|one| leaver(game, one, layout, frame)));
    show_all(people, 20.0, stage);
    let things = game.items().iter().map(|item| {
        let mug = Mug::of(item, frame.at);
        stage.mirror(mug.id, format_args!("{} {}", mug.noun(), mug.id), &mug);
        let posed = thing(&mug, layout);
        stage.pick_area::<Mug>(mug.id, posed.area(Vec2::splat(24.0)));
        posed
    });
    show_all(things.collect(), 50.0, stage);

    let reaction = look.reaction.filter(|(_, until)| frame.clock < *until);
    let (keeper, at) = keeper(game, reaction.map(|(deed, _)| deed), layout, frame);
    let stretch = if keeper.deed == Deed::Walk && !frame.calm { 1.12 } else { 1.0 };
    stage.show(0u8, keeper, Place::world(at, 40.0).stretched(1.0 / stretch, stretch));

    if let Some((seconds, at)) = danger(game, layout, frame.at) {
        let urgency = ease::progress(seconds, WARNING_SECONDS, 0.6);
        let throb = if frame.calm { 0.0 } else { (frame.clock * 14.0).sin() * 0.07 };
        let sign = Place::world(at + Vec2::Y * 21.0, 55.0).scaled(0.8 + 0.25 * urgency + throb);
        stage.show(0u8, Warning, sign);
        if !frame.calm {
            let glow = Place::world(at.with_x(layout.whole.min.x), 3.0).faded(urgency * urgency);
            stage.show(0u8, DangerGlow(layout), glow);
        }
    }
}

fn customer(
    game: &Barkeep,
    one: &Customer,
    layout: Layout,
    frame: &Frame,
) -> Posed<CustomerFigure> {
    let standing = CustomerFigure::new(one.kind.into(), game.venue(), one.id);
    let mut figure = CustomerFigure { mood: Mood::Merry, ..standing };
    match one.state.into() {
        CustomerState::Walking => {
            figure.mood = match f64::from(one.distance) / game.tuning().bar_length {
                ..0.3 => Mood::Cross,
                ..0.6 => Mood::Impatient,
                _ => Mood::Calm,
            };
            figure.pose = body::pose_at(one.distance / 7.5);
        }
        CustomerState::Held => figure.pose = body::pose_at(frame.clock * marquee::BEAT),
        CustomerState::Pushed | CustomerState::Leaving => figure.sip = Some(0),
        CustomerState::Drinking => figure.sip = Some(1 + (one.progress * 2.99) as u8),
    }

    let arrival = ease::out(one.age / 0.25);
    let at = layout.door(one.bar).lerp(layout.behind_bar(one.bar, one.distance.into()), arrival);
    in_doorway(Id(one.id), figure, at, 0.6 + 0.4 * arrival)
}

fn leaver(
    game: &Barkeep,
    one: &LeavingCustomer,
    layout: Layout,
    frame: &Frame,
) -> Posed<CustomerFigure> {
    let gone = (frame.clock - one.since) / LEAVING_SECONDS;
    let figure = CustomerFigure {
        mood: Mood::Merry,
        ..CustomerFigure::new(one.kind, game.venue(), one.id.0)
    };
    let from = layout.behind_bar(one.bar, game.tuning().bar_length);
    in_doorway(one.id, figure, from.lerp(layout.door(one.bar), ease::out(gone)), 1.0 - gone.powi(4))
}

/// A customer made smaller by distance, with feet still on the floor.
fn in_doorway(id: Id, figure: CustomerFigure, at: Vec2, size: f32) -> Posed<CustomerFigure> {
    Posed { id, figure, at: at + Vec2::Y * FLOOR * (1.0 - size), angle: 0.0, size }
}

fn thing(mug: &Mug, layout: Layout) -> Posed<MugFigure> {
    let at = layout.on_bar(mug.bar, mug.distance.into());
    let (age, left, rock) = (mug.age, mug.time_left, (mug.time_spent * 17.0).sin());
    let (figure, angle, size) = match (mug.kind.into(), mug.is_teetering) {
        (ItemKind::Drink, _) => (MugFigure::Full, -0.1 * (-4.0 * age).exp(), 1.0),
        (ItemKind::Empty, false) => (MugFigure::Empty, 0.0, 1.0),
        (ItemKind::Empty, true) => (MugFigure::Teetering, -0.2 - 0.3 * rock, 1.1),
        (ItemKind::Tip, teeters) => (MugFigure::Tip, rock * if teeters { 0.5 } else { 0.1 }, 1.0),
        (ItemKind::Can, _) => {
            let wobble = if left < 0.7 { rock * 0.12 } else { 0.0 };
            (MugFigure::Can, wobble, 1.1 * ease::pop(age / 0.2) * ease::out(left / 0.12))
        }
    };
    Posed { id: Id(mug.id), figure, at, angle, size: size * 1.1 }
}

/// The keeper's figure and place. What the rules have the keeper do comes before any `reaction`.
pub(super) fn keeper(
    game: &Barkeep,
    reaction: Option<Deed>,
    layout: Layout,
    frame: &Frame,
) -> (Keeper, Vec2) {
    let keeper = game.keeper();
    let bar = keeper.line.at(frame.at);
    let coming = |item: &rules::Item| {
        let homeward = matches!(item.kind, ItemKind::Empty | ItemKind::Tip);
        homeward && item.bar == keeper.bar && seconds(frame.at, item.line.ends()) < 0.6
    };
    let deed = match game.phase().stage {
        RoundStage::Over => Deed::Despair,
        _ if keeper.walking => Deed::Walk,
        _ if keeper.poured.is_some_and(|at| seconds(at, frame.at) < 0.16) => Deed::Pour,
        RoundStage::Cleared => Deed::Cheer,
        _ if game.items().iter().any(coming) => reaction.unwrap_or(Deed::Reach),
        _ => reaction.unwrap_or(Deed::Wait),
    };
    let pose = match deed {
        Deed::Walk => body::pose_at(bar as f32),
        Deed::Wait | Deed::Cheer => body::pose_at(frame.clock * 1.5),
        _ => 0,
    };
    (Keeper { deed, pose }, layout.keeper(bar))
}

/// What reaches the taps soonest with nobody to stop it: in how many seconds, and where it is.
fn danger(game: &Barkeep, layout: Layout, now: Time) -> Option<(f32, Vec2)> {
    let walking = game.customers().iter().filter(|one| one.state == CustomerState::Walking);
    let customers = walking
        .map(|one| (seconds(now, one.line.ends()), layout.behind_bar(one.bar, one.line.at(now))));
    let teeter = game.tuning().teeter_span().seconds() as f32;
    let unattended =
        |item: &&rules::Item| item.kind == ItemKind::Empty && item.bar != game.keeper().bar;
    let empties = game.items().iter().filter(unattended).map(|item| {
        let grace = if item.teetering { 0.0 } else { teeter };
        (seconds(now, item.line.ends()) + grace, layout.on_bar(item.bar, item.line.at(now)))
    });
    let soonest = customers.chain(empties).min_by(|a, b| a.0.total_cmp(&b.0));
    soonest.filter(|(seconds, _)| *seconds < WARNING_SECONDS && game.lives() > 0)
}

/// A red glow at the taps of the storey that is in danger.
#[derive(Component, Clone, PartialEq)]
struct DangerGlow(Layout);

impl Figure for DangerGlow {
    fn draw(&self, pen: &mut Pen) {
        let (top, reach) = (-self.0.headroom(), self.0.taps - self.0.whole.min.x + 130.0);
        let corners =
            [(0.0, top, 0.75), (reach, top, 0.0), (reach, FLOOR, 0.0), (0.0, FLOOR, 0.75)];
        pen.facet(&corners.map(|(x, y, glow)| (vec3(x, y, 0.0), RED.faded(glow))));
    }
}
