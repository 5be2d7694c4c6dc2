//! For `benches/app`: plays as `fairstep` does, or with no game runs the empty app, at 60 frames
//! a second. It prints the mean and the 99th percentile of a frame's CPU time in
//! microseconds, and the most draw calls.
//!
//! A frame is timed from its first system until its drawing has been submitted. Presenting is left
//! out: with a software driver it is a large copy, which would flatter every ratio.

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
    /// The seconds of play to get through first
    #[arg(long, default_value_t = 1)]
    skip: u32,
    /// The frames to time
    #[arg(long, default_value_t = 600)]
    frames: usize,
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
    plan: Res<Plan>,
    count: Res<FrameCount>,
    workload: Option<Res<Workload>>,
    mut frames: Local<Vec<(u128, usize)>>,
    mut due: Local<Option<Instant>>,
) {
    if count.0 >= plan.skip * SKIPPING_RATE {
        commands.insert_resource(ManualDuration(FRAME));
        frames.push((
            (SUBMITTED.get() - BEGAN.get()).as_micros(),
            workload.map_or(0, |it| it.draw_calls),
        ));
    }
    if frames.len() == plan.frames {
        frames.sort();
        let mean = frames.iter().map(|(time, _)| time).sum::<u128>() / plan.frames as u128;
        let most_calls = frames.iter().map(|(_, calls)| *calls).max().unwrap_or_default();
        println!("{mean} {} {most_calls}", frames[plan.frames * 99 / 100].0);
        commands.write_message(AppExit::Success);
    }
    // Xvfb has no refresh to wait for, and frames that come back to back find warmer caches.
    std::thread::sleep(
        due.map_or(Duration::ZERO, |due| due.saturating_duration_since(Instant::now())),
    );
    *due = Some(Instant::now() + FRAME);
    BEGAN.set(ThreadTime::now().as_duration());
}

fn main() -> AppExit {
    let plan = Plan::parse();
    let mut app = match plan.launch.game {
        Some(_) => Arcade::fairstep().windowed(&plan.launch).expect("the scene loads"),
        None => fairstep::empty_app(),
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
