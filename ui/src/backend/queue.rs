//! Calls that must reach the core in order.

use std::{collections::VecDeque, pin::Pin};

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

type Job = Pin<Box<dyn Future<Output = ()>>>;

/// Futures that run one at a time. The list is absent while none is running.
#[derive(Clone, Copy)]
pub(super) struct Queue(StoredValue<Option<VecDeque<Job>>, LocalStorage>);

impl Queue {
    pub(super) fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    /// Runs a job after those before it, even if the component that asked has gone by then.
    pub(super) fn push(self, job: Job) {
        let is_idle = self.0.read_value().is_none();
        self.0.write_value().get_or_insert_default().push_back(job);
        if is_idle {
            spawn_local(async move {
                while let Some(job) = self.pop() {
                    job.await;
                }
                self.0.set_value(None);
            });
        }
    }

    fn pop(self) -> Option<Job> {
        self.0.write_value().as_mut()?.pop_front()
    }
}
