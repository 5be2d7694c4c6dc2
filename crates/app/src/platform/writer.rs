//! The thread that writes a desktop's saves, so that no frame waits for the disk.

use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

enum Order {
    Write,
    /// Dropping the sender says that every earlier order is done.
    Report(#[allow(dead_code, reason = "it is only dropped")] Sender<()>),
}

/// Runs `write` whenever it is woken, and once more as it is dropped.
pub(crate) struct Writer(Option<(Sender<Order>, JoinHandle<()>)>);

impl Writer {
    pub(crate) fn new(write: impl Fn() + Send + 'static) -> Self {
        let (orders, inbox) = channel();
        let work = move || {
            inbox.iter().filter(|order| matches!(order, Order::Write)).for_each(|_| write());
            write();
        };
        Self(Some((orders, std::thread::spawn(work))))
    }

    fn send(&self, order: Order) {
        if let Some((orders, _)) = &self.0 {
            orders.send(order).ok();
        }
    }

    pub(crate) fn wake(&self) {
        self.send(Order::Write);
    }

    /// Waits until it has done what it was woken for.
    pub(crate) fn settle(&self) {
        let (done, wait) = channel();
        self.send(Order::Report(done));
        wait.recv().ok();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((orders, thread)) = self.0.take() {
            drop(orders);
            thread.join().ok();
        }
    }
}
