//! Work on another thread.

use super::context::{Context, Message};
use crate::budget::{Budget, Progress};
use crate::language::Language;
use crate::notation::{Error, Result, error};
use crate::present::limits;
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// As much as the main thread has, for the recursive searches.
const STACK_BYTES: usize = 8 << 20;
/// Work that takes longer than this gets a bar. Where nobody knows how much is left, a block goes
/// to and fro in the bar, a cell at a time.
pub(crate) const BAR_STEP: Duration = Duration::from_millis(250);
const BAR_CELLS: usize = 8;

type Finish<S> = Box<dyn FnOnce(&mut S, &mut Context) + Send>;

/// Work whose result goes to a screen `S`. Dropping the job cancels the work and leaves its result
/// nowhere to go, so a late result never lands on a newer board.
pub(crate) struct Job<S> {
    cancel: Arc<AtomicBool>,
    progress: Arc<Mutex<Option<Progress>>>,
    result: Receiver<Result<Finish<S>>>,
    /// The result, if [`Self::wait`] has taken it from the channel.
    arrived: Option<Result<Finish<S>>>,
    title: String,
    started: Instant,
}

impl<S: 'static> Job<S> {
    /// Runs `work` on a thread of its own. [`Self::poll`] later gives its result to `then`.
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
            arrived: None,
            started: Instant::now(),
        };
        let budget = job.budget(context);
        let event_loop = context.sender.clone();
        let worker = move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&budget)));
            let outcome = outcome.unwrap_or_else(|panic| Err(bug(&*panic)));
            let finish = outcome.map(|value| -> Finish<S> {
                Box::new(move |screen, context| then(screen, value, context))
            });
            // Nobody listens if the job was dropped or the program is ending.
            let _ = sender.send(finish);
            let _ = event_loop.send(Message::News);
        };
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        let language = Language::current();
        thread.spawn(move || language.during(worker)).ok()?;
        Some(job)
    }

    /// The application's limits, with this job's own way to cancel and to report progress.
    fn budget(&self, context: &Context) -> Budget {
        let latest = self.progress.clone();
        let event_loop = context.sender.clone();
        let listener = move |progress| {
            *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress);
            let _ = event_loop.send(Message::Progress);
        };
        Budget {
            cancel: self.cancel.clone(),
            listener: Some(Arc::new(listener)),
            ..context.budget.clone()
        }
    }

    /// If the job in the screen's `slot` has ended, empties the slot and applies the result.
    pub fn poll(screen: &mut S, slot: fn(&mut S) -> &mut Option<Self>, context: &mut Context) {
        let Some(job) = slot(screen) else {
            return;
        };
        let Some(result) = job.arrived.take().or_else(|| job.result.try_recv().ok()) else {
            return;
        };
        *slot(screen) = None;
        match result {
            Ok(finish) => finish(screen, context),
            Err(error) => context.complain(&error),
        }
    }

    /// Blocks until the next poll would find the result, but for no longer than `patience`.
    pub fn wait(&mut self, patience: Duration) {
        if self.arrived.is_none() {
            self.arrived = self.result.recv_timeout(patience).ok();
        }
    }

    /// Asks the work to stop. What it has so far still arrives.
    pub fn stop(&self) {
        self.cancel.store(true, Ordering::Relaxed);
    }

    pub fn status(&self) -> String {
        let title = &self.title;
        let bar = moving_bar(self.started.elapsed());
        match &*self.progress.lock().unwrap_or_else(PoisonError::into_inner) {
            Some(progress) if progress.share.is_some() => working(title, progress),
            Some(progress) => format!("{bar}{}", working(title, progress)),
            None => format!("{bar}{title}…"),
        }
    }
}

fn moving_bar(elapsed: Duration) -> String {
    let Some(steps) = (elapsed.div_duration_f32(BAR_STEP) as usize).checked_sub(1) else {
        return String::new();
    };
    let last = BAR_CELLS - 1;
    let after = (steps % (2 * last)).abs_diff(last);
    format!("{}█{} ", "░".repeat(last - after), "░".repeat(after))
}

impl<S> Drop for Job<S> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

fn bug(panic: &(dyn Any + Send)) -> Error {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let literal = panic.downcast_ref::<&str>().copied();
    let message = formatted.or(literal).unwrap_or(phrase!("no message"));
    error!("a bug in searchlab stopped the search: {message}", message)
}

fn working(title: &str, progress: &Progress) -> String {
    tr!(
        "{title}: {progress}",
        title,
        progress = limits::progress(progress)
    )
}
