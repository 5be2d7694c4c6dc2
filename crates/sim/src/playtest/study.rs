//! Work that takes many play-tests, each batch chosen by what the last one found.
//!
//! The work is written as an `async` function, only so that it can stop at each batch. Whoever
//! holds the [`Study`] plays the batch: on threads, or a slice in each frame.

use super::Playtest;
use crate::{Game, Span};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

/// A batch, and what it is for.
type Batch<G> = (Vec<Playtest<G>>, String);

/// What the work has its play-tests played by.
pub(super) struct Bots<G: Game>(Arc<Mutex<Batch<G>>>);

impl<G: Game> Bots<G> {
    fn batch(&self) -> MutexGuard<'_, Batch<G>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives `tests` back done. `purpose` is for the designer to read meanwhile.
    pub(super) async fn play(&self, purpose: &str, tests: Vec<Playtest<G>>) -> Vec<Playtest<G>> {
        *self.batch() = (tests, purpose.to_owned());
        let mut is_back = false;
        let wait = |_: &mut Context| match std::mem::replace(&mut is_back, true) {
            true => Poll::Ready(()),
            false => Poll::Pending,
        };
        std::future::poll_fn(wait).await;
        std::mem::take(&mut self.batch().0)
    }
}

/// Such work in progress, which in the end gives a `T`. Drop it to stop it.
pub struct Study<G: Game, T> {
    /// In a mutex only so that the study is `Sync`.
    work: Mutex<Pin<Box<dyn Future<Output = T> + Send>>>,
    bots: Bots<G>,
}

/// What a [`Study`] has come to.
pub enum Step<G: Game, T> {
    /// These are to be played to their ends, and given back in order.
    Play(Vec<Playtest<G>>),
    /// It is over, and must not be resumed.
    Done(T),
}

impl<G: Game, T> Study<G, T> {
    pub(super) fn new<F>(work: impl FnOnce(Bots<G>) -> F) -> Self
    where
        F: Future<Output = T> + Send + 'static,
    {
        let bots = Bots(Arc::default());
        Self { work: Mutex::new(Box::pin(work(Bots(Arc::clone(&bots.0))))), bots }
    }

    /// Goes on, given the last batch once it is `played`. At first there is none.
    pub fn resume(&mut self, played: Vec<Playtest<G>>) -> Step<G, T> {
        self.bots.batch().0 = played;
        let work = self.work.get_mut().unwrap_or_else(PoisonError::into_inner);
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(found) => Step::Done(found),
            Poll::Pending => Step::Play(std::mem::take(&mut self.bots.batch().0)),
        }
    }

    /// What the latest batch is for, in words for a designer.
    pub fn purpose(&self) -> String {
        self.bots.batch().1.clone()
    }

    /// Does all of it, having `play` finish each batch, of which it is told the purpose.
    pub fn finish_with(mut self, mut play: impl FnMut(&str, &mut [Playtest<G>])) -> T {
        let mut batch = Vec::new();
        loop {
            match self.resume(batch) {
                Step::Done(found) => return found,
                Step::Play(next) => batch = next,
            }
            play(&self.purpose(), &mut batch);
        }
    }

    /// Does all of it on this thread.
    pub fn finish(self) -> T {
        self.finish_with(|_, batch| batch.iter_mut().for_each(|it| it.advance(Span(i64::MAX))))
    }
}
