//! Signals: hearing them, stopping for the shell, and ending even when the UI is stuck.

use crate::files;
use crate::session::saved::Saver;
use crate::tui::framework::Message;
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

const ENDING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// How long the UI has to end by itself.
const GRACE: Duration = Duration::from_secs(1);

pub(in crate::tui) fn forward(sender: Sender<Message>, saver: Saver) -> io::Result<()> {
    // crossterm hears of a resize only once its reader has started, which can be after the first
    // frame, so we listen for that too.
    let mut signals = Signals::new(ENDING.iter().chain(&[SIGTSTP, SIGCONT, SIGWINCH]))?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _ = sender.send(Message::Signal(signal));
            if ENDING.contains(&signal) {
                end_anyway(signal, &saver);
            }
        }
    });
    Ok(())
}

/// The UI hears a signal between two frames, so never while a frame waits on a stalled link.
fn end_anyway(signal: i32, saver: &Saver) {
    let _ = saver.flush();
    std::thread::sleep(GRACE);
    let _ = saver.flush();
    let _files = files::stop_writing();
    let _ = crossterm::terminal::disable_raw_mode();
    let _ = emulate_default_handler(signal);
}

/// Whether a shell would take the terminal if we stopped. After `ssh -t host searchlab` none would.
pub(in crate::tui) fn has_shell() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Does what Ctrl-Z does outside raw mode. A script that started us must stop too, or the shell
/// goes on waiting for it. All stop at once, since an `fg` that came before our own stop would
/// leave us stopped for ever.
pub(in crate::tui) fn suspend_job() -> io::Result<()> {
    Ok(process::kill_current_process_group(Signal::STOP)?)
}
