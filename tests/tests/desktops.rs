//! The real binary on desktops unlike the other tests': other keyboards, a window manager, Wayland,
//! no Vulkan, a screen saver and a sound server. A touchpad is simulated, with no window.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::{Entity, Rect, Window};
use fairstep_tests::{Desktop, Rig};
use std::time::Duration;

const SHELF: [&str; 3] = ["jam-jars", "--level", "shelf.txt"];

fn desktop(width: u32, height: u32) -> Desktop {
    let desktop = Desktop::new(width, height);
    std::fs::write(desktop.folder.path().join("shelf.txt"), "2 AB BA -").unwrap();
    desktop
}

/// Pours the first jar of [`SHELF`] into the last, by keys.
fn pour(desktop: &mut Desktop) {
    ["space", "Left", "space"].into_iter().for_each(|key| desktop.press(key));
    desktop.wait_for_event("poured");
}

/// Sees the readouts, and pours by a key.
fn play_barkeep(desktop: &mut Desktop) {
    const CREAM: u32 = 0xf6ecd4;
    let corner = Rect::new(0.0, 0.0, 260.0, 60.0);
    desktop.wait_until("the readouts", |desktop| {
        (30..3000).contains(&desktop.pixels().count(CREAM, corner)).then_some(())
    });
    desktop.wait_for_event("entered");
    desktop.press("space");
    desktop.wait_for_event("poured");
}

fn wait_for_file(desktop: &mut Desktop, name: &str, wanted: impl Fn(&[u8]) -> bool) {
    let path = desktop.folder.path().join(name);
    desktop.wait_until(name, |_| std::fs::read(&path).ok().filter(|bytes| wanted(bytes)));
}

fn wait_for_socket(desktop: &mut Desktop, name: &str) {
    let path = desktop.folder.path().join(name);
    desktop.wait_until(name, |_| path.exists().then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_french_keyboard_is_named_before_any_letter_is_pressed_and_z_undoes() {
    let mut desktop = desktop(640, 360);
    desktop.run("setxkbmap", &["fr"]).unwrap();
    desktop.start(&SHELF);
    desktop.press("F2");
    desktop.wait_for("screen", |line| line.to_string().contains("Left: Left / Q"));
    ["Escape", "Escape"].into_iter().zip(["pause", "play"]).for_each(|(key, screen)| {
        desktop.press(key);
        desktop.wait_for_screen(screen);
    });
    pour(&mut desktop);
    desktop.press("z");
    desktop.wait_for_event("undone");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_vulkan_driver_it_plays_on_opengl() {
    let mut desktop = desktop(640, 360);
    desktop.environment =
        vec![("VK_ICD_FILENAMES", "none".into()), ("VK_DRIVER_FILES", "none".into())];
    desktop.start(&["barkeep"]);
    play_barkeep(&mut desktop);
}

#[test]
#[ignore = "needs Xvfb"]
fn it_plays_under_wayland() {
    let mut desktop = desktop(640, 360);
    let weston = "--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config \
                  --socket=wayland --width=640 --height=360";
    desktop.start_neighbour("weston", &Vec::from_iter(weston.split_whitespace()));
    wait_for_socket(&mut desktop, "wayland");
    let focus = ["search", "--onlyvisible", "--class", "Weston", "windowfocus"];
    desktop.wait_until("Weston's window", |desktop| desktop.run("xdotool", &focus));
    desktop.environment = vec![("WAYLAND_DISPLAY", "wayland".into())];
    desktop.launch("fairstep", &["barkeep"]);
    play_barkeep(&mut desktop);
    assert_eq!(desktop.run("xdotool", &["search", "--name", "Fairstep"]), None, "it is on X11");
}

/// The hundredths of a second of CPU that the arcade takes in a second.
fn percent_of_a_core(desktop: &Desktop) -> u64 {
    let ticks = || -> u64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", desktop.process())).unwrap();
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
    };
    let before = ticks();
    std::thread::sleep(Duration::from_secs(1));
    ticks() - before
}

#[test]
#[ignore = "needs Xvfb"]
fn the_first_window_fits_a_dense_screen_and_rests_while_it_is_minimised() {
    let mut desktop = desktop(1920, 1080);
    desktop.environment = vec![("WINIT_X11_SCALE_FACTOR", "1.5".into())];
    desktop.start_neighbour("openbox", &[]);
    desktop.wait_until("openbox", |desktop| desktop.run("xdotool", &["get_desktop"]));
    desktop.launch("fairstep", &[]);
    let window = desktop.wait_until("the window", |it| it.run("xdotool", &["getactivewindow"]));
    desktop.wait_until("it fits", |desktop| {
        let geometry = desktop.run("xdotool", &["getwindowgeometry", "--shell", &window])?;
        let height = geometry.lines().find_map(|line| line.strip_prefix("HEIGHT="))?;
        (800..960).contains(&height.parse::<u32>().ok()?).then_some(())
    });

    desktop.xdotool(&["windowminimize", "--sync", &window]);
    desktop.wait_until("it rests", |desktop| (percent_of_a_core(desktop) == 0).then_some(()));
    desktop.xdotool(&["windowactivate", "--sync", &window]);
    desktop.wait_until("it wakes", |desktop| (percent_of_a_core(desktop) > 10).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_screen_saver_is_asked_to_wait_each_time_that_play_goes_on() {
    let mut desktop = desktop(640, 360);
    let address = format!("unix:path={}/bus", desktop.folder.path().display());
    desktop.start_neighbour("dbus-daemon", &["--session", "--address", &address]);
    wait_for_socket(&mut desktop, "bus");
    desktop.environment = vec![("DBUS_SESSION_BUS_ADDRESS", address)];
    desktop.start_neighbour("dbus-monitor", &[]);
    wait_for_file(&mut desktop, "dbus-monitor", |heard| !heard.is_empty());
    let requests = |heard: &[u8]| {
        String::from_utf8_lossy(heard)
            .matches("org.freedesktop.ScreenSaver; member=Inhibit")
            .count()
    };
    desktop.start(&SHELF);
    for count in [1, 2] {
        wait_for_file(&mut desktop, "dbus-monitor", |heard| requests(heard) == count);
        for screen in ["pause", "play"] {
            desktop.press("Escape");
            desktop.wait_for_screen(screen);
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn sound_starts_when_a_device_is_plugged_in_and_comes_back_after_it_is_unplugged() {
    let mut desktop = desktop(640, 360);
    std::fs::write(desktop.folder.path().join(".asoundrc"), "pcm.!default pulse").unwrap();
    desktop.environment = vec![("HOME", desktop.folder.path().display().to_string())];
    desktop.start(&SHELF);
    for _ in 0..2 {
        let modules = ["-L", "module-null-sink", "-L", "module-native-protocol-unix"];
        let options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no"];
        desktop.start_neighbour("pulseaudio", &[&options[..], &modules].concat());
        desktop.wait_until("the server", |desktop| desktop.run("pactl", &["info"]));
        desktop.start_neighbour("parec", &["--device=null.monitor", "--latency-msec=50"]);
        wait_for_file(&mut desktop, "parec", |samples| {
            samples.as_chunks().0.iter().any(|sample| i16::from_ne_bytes(*sample) > 500)
        });
        desktop.stop_neighbours();
    }
}

#[test]
fn a_touchpad_scrolls_a_page_as_far_as_the_fingers_go_on_a_screen_of_any_density() {
    for ratio in [1.0, 2.0, 3.0] {
        let mut rig = Rig::new(Some("jam-jars/home"));
        let world = rig.app.world_mut();
        let mut windows = world.query::<(Entity, &mut Window)>();
        let (window, mut own) = windows.single_mut(world).unwrap();
        own.resolution.set_scale_factor(ratio);
        rig.resize(320.0, 568.0);
        rig.click("levels");
        rig.wait(1.0);
        let before = rig.trace.controls();
        let (unit, phase) = (MouseScrollUnit::Pixel, TouchPhase::Moved);
        rig.send(MouseWheel { unit, x: 0.0, y: -30.0 * ratio, window, phase });
        rig.wait(1.0);
        let after = rig.trace.controls();
        let moved = before.iter().filter_map(|(id, was)| {
            Some(was.min.y - after.iter().find(|(own, _)| own == id)?.1.min.y)
        });
        let furthest = moved.fold(0.0, f32::max);
        assert!((furthest - 30.0).abs() <= 1.0, "{furthest} at {ratio}");
    }
}
