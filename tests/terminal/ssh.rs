//! The UI through OpenSSH. `.ci/ssh` starts a server and runs this.

use crate::session::Session;
use crate::{ENDLESS, PROGRAM};
use rustix::process::Signal;
use std::path::Path;
use std::time::{Duration, Instant};

/// The remote program's process id goes into `pid` in `home`.
fn connect(home: &Path, arguments: &str) -> Session {
    let config = std::env::var("SEARCHLAB_SSH_CONFIG").expect("run this through .ci/ssh");
    let folder = home.display();
    let variables = format!("LANG=C.UTF-8 SEARCHLAB_STATE={folder} SEARCHLAB_CACHE={folder}");
    let remote = format!("echo $$ > {folder}/pid; {variables} exec {PROGRAM} {arguments}");
    let line = format!("exec ssh -F {config} -t lab '{remote}'");
    let mut session = Session::start(PROGRAM.as_ref(), &line, home);
    session.shows("q quit");
    session
}

#[test]
#[ignore = "needs the server that .ci/ssh starts"]
fn over_ssh_the_ui_works_and_leaves_no_process_behind() {
    let home = tempfile::tempdir().unwrap();
    solve_play_and_resize(home.path());
    drop_the_link_during_a_search(home.path());
}

fn solve_play_and_resize(home: &Path) {
    let mut session = connect(home, "");
    session.send("\r").shows("4 moves · shortest possible");
    session.send("\t\r").shows("O played a1");
    session.send("0,1\r").shows("O played b3");
    session.send("1,0\r").shows("O played c2");
    session.send("0,2\r").shows("O played a3");
    session.send("2,2\r").shows("It is a draw");
    session.resize(40, 120);
    session.until("the help bar to move down", |session| {
        let mut last_rows = session.screen().rows(0, 120).skip(38);
        last_rows.any(|row| row.contains("q quit"))
    });
    assert!(session.send("q").ends().success());
    assert!(session.is_clean());
}

fn drop_the_link_during_a_search(home: &Path) {
    let mut session = connect(home, ENDLESS);
    session.send("\r").shows("k/s");
    let id = std::fs::read_to_string(home.join("pid")).unwrap();
    let command_line = format!("/proc/{}/cmdline", id.trim());
    // A process that has ended has no command line, even before its parent collects it.
    let is_running = || std::fs::read(&command_line).is_ok_and(|line| !line.is_empty());
    assert!(is_running());
    session.signal(Signal::KILL);
    let deadline = Instant::now() + Duration::from_secs(60);
    while is_running() {
        assert!(Instant::now() < deadline, "the search outlived its link");
        std::thread::sleep(Duration::from_millis(10));
    }
}
