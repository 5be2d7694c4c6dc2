//! The desktop's sound device, which a thread keeps open through unplugging and change.

use super::mixer::{BLOCK, MOST_VOICES};
use super::{Mixer, Orders, SAMPLE_RATE};
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, StreamError};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// The milliseconds of each of the device's two buffers: at first, and at most.
const BUFFER_MILLIS: [u32; 2] = [10, 40];
/// With this many gaps between two looks, the machine needs longer buffers.
const TOO_MANY_GAPS: u32 = 3;
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Shared {
    /// What is to be played; none while no device is open, so that tones do not pile up.
    orders: Mutex<Option<Orders>>,
    is_resting: AtomicBool,
    has_failed: AtomicBool,
    gaps: AtomicU32,
}

pub(super) struct Output(Arc<Shared>);

impl Output {
    pub(super) fn open() -> Self {
        let shared = Arc::<Shared>::default();
        let theirs = Arc::clone(&shared);
        std::thread::spawn(move || keep_open(&theirs));
        Self(shared)
    }

    /// Has `orders` played from now on. While the window `is_hidden`, the device is let go.
    pub(super) fn send(&mut self, mut orders: Orders, is_hidden: bool) {
        self.0.is_resting.store(is_hidden, Relaxed);
        if let Ok(Some(waiting)) = self.0.orders.lock().as_deref_mut() {
            orders.tones.append(&mut waiting.tones);
            orders.tones.truncate(MOST_VOICES);
            *waiting = orders;
        }
    }
}

fn keep_open(shared: &Arc<Shared>) {
    let (mut open, mut millis) = (None, BUFFER_MILLIS[0]);
    loop {
        // ALSA would print its complaints at every look.
        #[cfg(target_os = "linux")]
        let _quiet = alsa::Output::local_error_handler();
        let is_wanted = !shared.is_resting.load(Relaxed);
        let device = is_wanted.then(|| cpal::default_host().default_output_device()).flatten();
        let id = device.as_ref().map(|device| device.id().ok());
        let is_starved = shared.gaps.swap(0, Relaxed) >= TOO_MANY_GAPS && millis < BUFFER_MILLIS[1];
        millis *= if is_starved { 2 } else { 1 };
        let is_stale = open.as_ref().is_none_or(|(own, _)| *own != id);
        if shared.has_failed.load(Relaxed) || is_starved || is_stale {
            // The old one goes first, since a card may allow only one.
            drop(open.take());
            shared.has_failed.store(false, Relaxed);
            open = device.and_then(|device| play(device, millis, shared)).map(|sink| (id, sink));
            if let Ok(mut orders) = shared.orders.lock() {
                *orders = open.as_ref().map(|_| orders.take().unwrap_or_default());
            }
        }
        std::thread::sleep(BETWEEN_LOOKS);
    }
}

fn play(device: cpal::Device, millis: u32, shared: &Arc<Shared>) -> Option<MixerDeviceSink> {
    let rate = device.default_output_config().ok()?.sample_rate();
    let listener = Arc::clone(shared);
    let mut sink = DeviceSinkBuilder::from_device(device)
        .ok()?
        .with_buffer_size(BufferSize::Fixed((rate * millis).div_ceil(1000)))
        .with_error_callback(move |error| match error {
            StreamError::BufferUnderrun => _ = listener.gaps.fetch_add(1, Relaxed),
            _ => {
                listener.has_failed.store(true, Relaxed);
                // A dead stream reports again at once, and would take a whole core.
                std::thread::sleep(Duration::from_millis(millis.into()));
            }
        })
        .open_sink_or_fallback()
        .ok()?;
    sink.log_on_drop(false);
    let (shared, mixer) = (Arc::clone(shared), Mixer::default());
    sink.mixer().add(Stream { shared, mixer, block: [0.0; _], played: BLOCK });
    Some(sink)
}

struct Stream {
    shared: Arc<Shared>,
    mixer: Mixer,
    block: [f32; BLOCK],
    played: usize,
}

impl Iterator for Stream {
    type Item = f32;
    fn next(&mut self) -> Option<f32> {
        if self.played == BLOCK {
            // The device never waits for a frame: the orders keep until the next block.
            if let Ok(Some(orders)) = self.shared.orders.try_lock().as_deref_mut() {
                self.mixer.take(orders);
            }
            self.mixer.fill(&mut self.block);
            self.played = 0;
        }
        self.played += 1;
        Some(self.block[self.played - 1])
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
