//! The empty Bevy app that `benches/web` measures the arcade against.

fn main() {
    fairstep::empty_app().run();
}
