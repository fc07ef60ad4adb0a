//! Work on another thread. A result has nowhere to go once its job is dropped, so a late one never
//! lands on a newer board.

use super::Message;
use super::screen::Context;
use crate::budget::{Budget, Progress};
use crate::notation::{Result, error};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};

type Finish<S> = Box<dyn FnOnce(&mut S, &mut Context) + Send>;

/// Work whose result goes to a screen `S`.
pub(super) struct Job<S> {
    cancel: Arc<AtomicBool>,
    progress: Arc<Mutex<Option<Progress>>>,
    result: Receiver<Result<Finish<S>>>,
    title: String,
}

impl<S: 'static> Job<S> {
    pub fn start<T: Send + 'static>(
        context: &Context,
        title: &str,
        work: impl FnOnce(&Budget) -> Result<T> + Send + 'static,
        then: impl FnOnce(&mut S, T, &mut Context) + Send + 'static,
    ) -> Option<Self> {
        let (sender, result) = mpsc::channel();
        let job = Self {
            cancel: Arc::default(),
            progress: Arc::default(),
            result,
            title: title.into(),
        };
        let (latest, waker, last_waker) = (
            job.progress.clone(),
            context.sender.clone(),
            context.sender.clone(),
        );
        let listener = move |progress| {
            *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress);
            let _ = waker.send(Message::News);
        };
        let budget = Budget {
            cancel: job.cancel.clone(),
            listener: Some(Arc::new(listener)),
            ..context.budget.clone()
        };
        let worker = move || {
            let outcome =
                catch_unwind(AssertUnwindSafe(|| work(&budget))).unwrap_or_else(|panic| {
                    let message = panic
                        .downcast_ref::<String>()
                        .map(String::as_str)
                        .or(panic.downcast_ref::<&str>().copied());
                    Err(error!(
                        "a bug in searchlab stopped the search: {}",
                        message.unwrap_or("no message")
                    ))
                });
            let _ = sender.send(outcome.map(|value| {
                Box::new(move |screen: &mut S, context: &mut Context| then(screen, value, context))
                    as Finish<S>
            }));
            let _ = last_waker.send(Message::News);
        };
        std::thread::Builder::new()
            .stack_size(8 << 20)
            .spawn(worker)
            .ok()
            .map(|_| job)
    }

    /// Applies the result to `screen` if it has come.
    pub fn poll(screen: &mut S, slot: fn(&mut S) -> &mut Option<Self>, context: &mut Context) {
        let Some(result) = slot(screen)
            .as_ref()
            .and_then(|job| job.result.try_recv().ok())
        else {
            return;
        };
        *slot(screen) = None;
        match result {
            Ok(finish) => finish(screen, context),
            Err(error) => context.complain(&error),
        }
    }

    /// Asks the work to stop. What it has so far still arrives.
    pub fn stop(&self) {
        self.cancel.store(true, Ordering::Relaxed);
    }

    pub fn status(&self) -> String {
        match &*self.progress.lock().unwrap_or_else(PoisonError::into_inner) {
            Some(progress) => format!(
                "{}: {}",
                self.title,
                crate::present::limits::progress(progress)
            ),
            None => format!("{}…", self.title),
        }
    }
}

impl<S> Drop for Job<S> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}
