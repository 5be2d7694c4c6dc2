//! Asking X11 what is printed on the keys. Under Wayland, XWayland answers.

use super::Incoming;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::protocol::xproto::ConnectionExt;

/// Each key's place, and what it types.
type Layout = Vec<(String, String)>;

/// X numbers the keys from here, and the kernel from 0.
const FIRST_KEY: u8 = 8;
/// Past the last key that types a character.
const KEYS: u8 = 90;

#[derive(Resource)]
struct Answers {
    sender: Sender<Layout>,
    receiver: Mutex<Receiver<Layout>>,
    last: Layout,
}

pub(super) fn plugin(app: &mut App) {
    let (sender, receiver) = channel();
    app.insert_resource(Answers { sender, receiver: receiver.into(), last: Vec::new() })
        .add_systems(First, (ask.run_if(run_once.or_eager(on_message::<WindowFocused>)), hear));
}

/// On a thread, since XWayland may first have to start.
fn ask(answers: Res<Answers>) {
    let sender = answers.sender.clone();
    std::thread::spawn(move || read_layout().map(|layout| sender.send(layout)));
}

fn hear(mut answers: ResMut<Answers>, mut incoming: MessageWriter<Incoming>) {
    let answer = answers.receiver.get_mut().ok().and_then(|receiver| receiver.try_iter().last());
    // X tells only of the first of several layouts, so an old answer must not undo what presses told.
    if let Some(layout) = answer.filter(|layout| *layout != answers.last) {
        incoming.write(Incoming::Layout(layout.clone()));
        answers.last = layout;
    }
}

fn read_layout() -> Option<Layout> {
    let (server, _) = x11rb::connect(None).ok()?;
    let mapping = server.get_keyboard_mapping(FIRST_KEY, KEYS).ok()?.reply().ok()?;
    let unshifted = mapping.keysyms.iter().step_by(usize::from(mapping.keysyms_per_keycode).max(1));
    let key = |(scancode, symbol): (u32, &u32)| {
        let PhysicalKey::Code(place) = PhysicalKey::from_scancode(scancode) else { return None };
        Some((format!("{place:?}"), xkeysym::Keysym::new(*symbol).key_char()?.to_string()))
    };
    Some((0..).zip(unshifted).filter_map(key).collect())
}
