//! For `benches/app`, on Linux: plays as `fairstep` does, or with no game the empty app, at a
//! sixtieth of a second a frame, and prints what the frames cost.

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitSettings;
use clap::Parser;
use fairstep::{Arcade, Launch};
use std::time::Duration;

#[derive(Parser, Resource)]
struct Plan {
    #[command(flatten)]
    launch: Launch,
    /// The seconds of play to get through first
    #[arg(long, default_value_t = 1)]
    skip: u32,
    /// The frames to time
    #[arg(long, default_value_t = 240)]
    frames: u32,
}

/// Frames of a tenth of a second get through the skipped play quickly.
const SKIPPING_RATE: u32 = 10;

/// The CPU time of the thread that runs every system. A software driver draws on other threads.
fn cpu_time() -> Duration {
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").expect("this is Linux");
    let nanoseconds = figures.split(' ').next().and_then(|figure| figure.parse().ok());
    Duration::from_nanos(nanoseconds.expect("its first figure is the time spent running"))
}

fn time_frames(
    mut commands: Commands,
    plan: Res<Plan>,
    count: Res<bevy::diagnostic::FrameCount>,
    meshes: Query<(), With<Mesh2d>>,
    mut began: Local<Duration>,
    mut most_meshes: Local<usize>,
) {
    commands.insert_resource(WinitSettings::continuous());
    let Some(frame) = count.0.checked_sub(plan.skip * SKIPPING_RATE) else { return };
    *most_meshes = meshes.count().max(*most_meshes);
    if frame == 0 {
        *began = cpu_time();
        commands.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60));
    } else if frame == plan.frames {
        let microseconds = (cpu_time() - *began).as_micros() / u128::from(frame);
        println!("{microseconds} {}", *most_meshes);
        commands.write_message(AppExit::Success);
    }
}

fn main() -> AppExit {
    let plan = Plan::parse();
    let mut app = match plan.launch.game {
        Some(_) => Arcade::fairstep().windowed(&plan.launch).expect("the scene loads"),
        None => fairstep::empty_app(),
    };
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / SKIPPING_RATE));
    app.insert_resource(plan).add_systems(Last, time_frames).run()
}
