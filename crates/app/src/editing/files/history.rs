//! Undo and redo.

use std::collections::VecDeque;

const MOST_STEPS: usize = 500;

pub(super) struct History<T> {
    past: VecDeque<T>,
    /// The value when the last step ended.
    present: T,
    future: Vec<T>,
}

impl<T: Clone + PartialEq> History<T> {
    pub(super) fn new(present: T) -> Self {
        Self { past: VecDeque::new(), present, future: Vec::new() }
    }

    /// Ends a step, if `value` has changed. All that happened since the last one is undone as one.
    pub(super) fn commit(&mut self, value: &T) {
        if *value != self.present {
            self.past.push_back(std::mem::replace(&mut self.present, value.clone()));
            self.future.clear();
            if self.past.len() > MOST_STEPS {
                self.past.pop_front();
            }
        }
    }

    pub(super) fn undo(&mut self, value: &mut T) {
        self.commit(value);
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.present, earlier));
            value.clone_from(&self.present);
        }
    }

    pub(super) fn redo(&mut self, value: &mut T) {
        self.commit(value);
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.present, later));
            value.clone_from(&self.present);
        }
    }

    /// Whether there is a step to undo, and one to redo.
    pub(super) fn offers(&self) -> (bool, bool) {
        (!self.past.is_empty(), !self.future.is_empty())
    }
}
