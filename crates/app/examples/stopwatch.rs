//! For `benches/app`: plays as `fairstep` does, or with `--empty` runs the empty app, and prints
//! each frame's times as a line of JSON. The game's clock moves a sixtieth of a second in a frame.
//!
//! A frame's CPU time is the main thread's, from its first system until its drawing has been
//! submitted. Presenting is left out: with a software driver it is a large copy, which would
//! flatter every ratio.

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{RenderGraph, RenderGraphSystems};
use bevy::time::{TimeSystems, TimeUpdateStrategy::ManualDuration};
use bevy::winit::WinitSettings;
use clap::Parser;
use cpu_time::ThreadTime;
use fairstep::{Arcade, Launch};
use fairstep_render::Workload;
use std::cell::Cell;
use std::time::{Duration, Instant};

#[derive(Parser, Resource)]
struct Plan {
    #[command(flatten)]
    launch: Launch,
    /// Run the empty app
    #[arg(long)]
    empty: bool,
    /// The seconds of play to get through first
    #[arg(long, default_value_t = 1)]
    skip: u32,
}

/// Long frames get through the skipped play quickly.
const SKIPPING_RATE: u32 = 10;
const FRAME: Duration = Duration::from_nanos(16_666_667);

thread_local! {
    /// When this thread, which runs every system, began and submitted its last frame.
    static BEGAN: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    static SUBMITTED: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

fn time_frames(
    mut commands: Commands,
    (plan, count): (Res<Plan>, Res<FrameCount>),
    workload: Option<Res<Workload>>,
    mut last: Local<Option<Instant>>,
) {
    let began = last.replace(Instant::now());
    if let Some(began) = began.filter(|_| count.0 >= plan.skip * SKIPPING_RATE) {
        commands.insert_resource(ManualDuration(FRAME));
        let work = workload.map_or(default(), |it| *it);
        let line = serde_json::json!({
            "ms": began.elapsed().as_secs_f64() * 1e3,
            "cpu_ms": SUBMITTED.get().saturating_sub(BEGAN.get()).as_secs_f64() * 1e3,
            "draw_calls": work.draw_calls,
            "tiles_baked": work.tiles_baked,
        });
        println!("{line}");
    }
    BEGAN.set(ThreadTime::now().as_duration());
}

fn main() -> AppExit {
    let plan = Plan::parse();
    let mut app = match plan.empty {
        true => fairstep::empty_app(),
        false => Arcade::fairstep().windowed(&plan.launch).expect("the scene loads"),
    };
    let submitted = || SUBMITTED.set(ThreadTime::now().as_duration());
    app.sub_app_mut(RenderApp)
        .add_systems(RenderGraph, submitted.in_set(RenderGraphSystems::Finish));
    app.insert_resource(ManualDuration(Duration::from_secs(1) / SKIPPING_RATE))
        .insert_resource(plan)
        .add_systems(First, time_frames.before(TimeSystems))
        .add_systems(Last, |mut pace: ResMut<WinitSettings>| *pace = WinitSettings::continuous())
        .run()
}
