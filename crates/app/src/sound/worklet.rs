//! Sound in a browser. `web/page/mixer.js` runs a second instance of this program on the browser's
//! audio thread, where only the mixer is ever called. The two share no memory, so a static host
//! needs no special headers.

use super::cue::Cue;
use super::{Mixer, Orders, Tune};
use std::cell::RefCell;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = fairstepPage)]
extern "C" {
    #[wasm_bindgen(js_name = isSounding)]
    fn is_sounding() -> bool;
    #[wasm_bindgen(js_name = sendCue)]
    fn send_cue(cue: &[u8]);
}

/// The page's end.
pub(super) struct Output {
    tune: Tune,
    last: Vec<u8>,
}

impl Output {
    pub(super) fn open() -> Self {
        Self { tune: Tune::default(), last: Vec::new() }
    }

    /// Has `orders` played from now on. The page itself silences a hidden tab.
    pub(super) fn send(&mut self, orders: Orders, _is_hidden: bool) {
        if !is_sounding() {
            return;
        }
        let cue = Cue::new(&orders, &mut self.tune);
        let bytes = postcard::to_allocvec(&cue).expect("a cue is plain data");
        if bytes != self.last || !orders.tones.is_empty() {
            send_cue(&bytes);
            self.last = bytes;
        }
    }
}

/// The audio thread's end. The page writes to `inbox` and reads `samples`, by their addresses.
#[derive(Default)]
struct Worklet {
    mixer: Mixer,
    inbox: Vec<u8>,
    samples: Vec<f32>,
}

thread_local! {
    static WORKLET: RefCell<Worklet> = RefCell::default();
}

/// Makes room for a cue of `length` bytes, and gives its address.
#[wasm_bindgen]
pub fn mixer_inbox(length: usize) -> *mut u8 {
    WORKLET.with_borrow_mut(|Worklet { inbox, .. }| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

/// Follows the cue that has been written there.
#[wasm_bindgen]
pub fn mixer_follow() {
    WORKLET.with_borrow_mut(|Worklet { mixer, inbox, .. }| {
        mixer.follow(postcard::from_bytes(inbox).expect("this same program wrote the cue"));
    });
}

/// Mixes the next `count` samples, and gives their address.
#[wasm_bindgen]
pub fn mixer_fill(count: usize) -> *const f32 {
    WORKLET.with_borrow_mut(|Worklet { mixer, samples, .. }| {
        samples.resize(count, 0.0);
        mixer.fill(samples);
        samples.as_ptr()
    })
}
