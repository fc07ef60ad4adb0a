//! What happens when our own code panics, or its result is no longer wanted.

use crate::budget::Budget;
use crate::notation::Result;
use crate::session::Look;
use crate::tui::framework::{Context, Job};
use crate::tui::terminal::Tty;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use std::io::Read;
use std::sync::atomic::Ordering;
use std::sync::mpsc::channel;
use std::time::Duration;

struct Owner {
    job: Option<Job<Self>>,
}

#[test]
fn a_jobs_panic_becomes_a_notice() {
    let (sender, news) = channel();
    let mut context = Context::new(sender, Budget::default(), None);
    let faulty = |_: &Budget| -> Result<()> { panic!("boom") };
    let job = Job::start(&context, "Panicking", faulty, |_, (), _| ());
    let mut owner = Owner { job };
    news.recv().unwrap();
    Job::poll(&mut owner, |owner| &mut owner.job, &mut context);
    assert!(context.notice.unwrap().text.contains("boom"));
}

#[test]
fn a_dropped_job_is_cancelled() {
    let (sender, news) = channel();
    let context = Context::new(sender, Budget::default(), None);
    let endless = |budget: &Budget| {
        while !budget.cancel.load(Ordering::Relaxed) {
            std::thread::yield_now();
        }
        Ok(())
    };
    let job = Job::<Owner>::start(&context, "Waiting", endless, |_, (), _| ());
    drop(job);
    assert!(news.recv_timeout(Duration::from_secs(60)).is_ok());
}

/// The test runs itself again inside a pseudo-terminal, where it sets the terminal up and panics.
#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    const IS_INSIDE: &str = "PANIC_IN_TERMINAL";
    if std::env::var_os(IS_INSIDE).is_some() {
        let look = Look {
            ascii: false,
            mouse: true,
        };
        let _tty = Tty::open(look).unwrap();
        panic!("on purpose");
    }
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]);
    command.env(IS_INSIDE, "1");
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes_before = pty.master.get_termios();
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);

    let mut output = Vec::new();
    let mut reader = pty.master.try_clone_reader().unwrap();
    // A pseudo-terminal may end with an error when its program exits.
    let _ = reader.read_to_end(&mut output);
    assert!(!child.wait().unwrap().success());
    assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));

    let side = 200.try_into().unwrap();
    let mut parser = vt100::Parser::new(side, side, 0);
    parser.process(&output);
    assert!(!parser.screen().alternate_screen());
    assert!(!parser.screen().hide_cursor());
    assert!(parser.screen().contents().contains("on purpose"));
    assert_eq!(pty.master.get_termios(), modes_before);
}
