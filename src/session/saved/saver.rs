//! The thread that saves work soon after it changes, and sleeps otherwise.

use super::store::{Stamp, Store};
use super::work::Content;
use crate::language::Language;
use crate::notation::{Result, error};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// Changes are gathered for this long, so that a run of keys is one write.
const DELAY: Duration = Duration::from_millis(500);
/// A disk that has not answered by then is given up on, so that the program can end.
const PATIENCE: Duration = Duration::from_secs(20);

/// A copy of a screen's work. Writing out a large problem is slow, so that is left to the saver.
pub(crate) type Snapshot = LazyLock<Content, Box<dyn FnOnce() -> Content + Send>>;

/// Saved work that a screen was made from.
pub(crate) struct Resumed {
    pub saved_at: Stamp,
    pub work: Snapshot,
}

/// Where one screen's work is saved.
pub(crate) struct Slot {
    number: usize,
    screen: &'static str,
    /// What the screen had before anyone touched it, which is not worth a file.
    untouched: Snapshot,
    resumed: Option<Resumed>,
    /// What its file holds, if it has one.
    written: Mutex<Option<Content>>,
}

impl Slot {
    pub fn new(screen: &'static str, untouched: Snapshot, resumed: Option<Resumed>) -> Arc<Self> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        Arc::new(Self {
            number: COUNT.fetch_add(1, Ordering::Relaxed),
            screen,
            untouched,
            resumed,
            written: Mutex::new(None),
        })
    }

    /// What its file should hold, if there should be one.
    fn wanted(&self, work: &Content) -> Option<Content> {
        let is_nothing = work.is_empty() || *work == *self.untouched;
        match &self.resumed {
            Some(resumed) if *work == *resumed.work => None,
            Some(_) if is_nothing => Some(Content::default()),
            None if is_nothing => None,
            _ => Some(work.clone()),
        }
    }

    fn save(&self, work: &Content, store: &Result<Store>) -> Result<()> {
        let wanted = self.wanted(work);
        let mut written = self.written.lock().unwrap_or_else(PoisonError::into_inner);
        if wanted == *written {
            return Ok(());
        }
        let store = store.as_ref().map_err(Clone::clone)?;
        let continues = self.resumed.as_ref().map(|resumed| resumed.saved_at);
        match &wanted {
            Some(work) => store.write(self.number, self.screen, continues, work.clone())?,
            None => store.remove(self.number)?,
        }
        *written = wanted;
        Ok(())
    }
}

struct Change {
    slot: Arc<Slot>,
    work: Snapshot,
    /// What a failure is to be told in.
    language: Language,
}

enum Order {
    Save(Change),
    Flush(Sender<Result<()>>),
}

#[derive(Clone)]
pub(crate) struct Saver {
    orders: Sender<Order>,
}

impl Saver {
    /// `report` hears when saving begins to fail, and when it works again.
    pub fn start(store: Result<Store>, report: impl Fn(Result<()>) + Send + 'static) -> Self {
        let (orders, received) = mpsc::channel();
        std::thread::spawn(move || serve(&received, &store, report));
        Self { orders }
    }

    /// Returns at once. Nothing is written unless the work differs from what is saved.
    pub fn save(&self, slot: Arc<Slot>, work: Snapshot) {
        // `flush` tells if the thread has gone.
        let _ = self.orders.send(Order::Save(Change {
            slot,
            work,
            language: Language::current(),
        }));
    }

    /// Waits until every change so far is on disk.
    pub fn flush(&self) -> Result<()> {
        let (sender, outcome) = mpsc::channel();
        let _ = self.orders.send(Order::Flush(sender));
        let outcome = outcome.recv_timeout(PATIENCE);
        outcome.unwrap_or_else(|_| Err(error!("the disk did not answer")))
    }
}

fn serve(orders: &Receiver<Order>, store: &Result<Store>, report: impl Fn(Result<()>)) {
    // One that failed stays here, and is tried again with the next.
    let mut unsaved: Vec<Change> = Vec::new();
    let mut reported = Ok(());
    while let Ok(first) = orders.recv() {
        let waiting = gather(first, orders, &mut unsaved);
        let mut outcome = Ok(());
        for change in std::mem::take(&mut unsaved) {
            change.language.select();
            if let Err(fault) = change.slot.save(&change.work, store) {
                outcome = Err(fault);
                unsaved.push(change);
            }
        }
        if outcome.is_ok() != reported.is_ok() {
            reported = outcome.clone();
            report(outcome.clone());
        }
        if let Some(waiting) = waiting {
            let _ = waiting.send(outcome);
        }
    }
}

/// Keeps the latest change of each slot, until the delay is over or someone waits for them.
fn gather(
    first: Order,
    orders: &Receiver<Order>,
    unsaved: &mut Vec<Change>,
) -> Option<Sender<Result<()>>> {
    let due = Instant::now() + DELAY;
    let mut order = first;
    loop {
        match order {
            Order::Flush(waiting) => return Some(waiting),
            Order::Save(change) => {
                unsaved.retain(|earlier| earlier.slot.number != change.slot.number);
                unsaved.push(change);
            }
        }
        let time_left = due.saturating_duration_since(Instant::now());
        order = orders.recv_timeout(time_left).ok()?;
    }
}
