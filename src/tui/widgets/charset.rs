//! Whether the terminal has only ASCII.
//!
//! Most signs are swapped for ASCII after a frame is drawn. A view asks here only for what has no
//! such stand-in: half blocks, and names in Chinese.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_ASCII: AtomicBool = AtomicBool::new(false);

pub(crate) fn set_ascii(is_ascii: bool) {
    IS_ASCII.store(is_ascii, Ordering::Relaxed);
}

pub(crate) fn is_ascii() -> bool {
    IS_ASCII.load(Ordering::Relaxed)
}
