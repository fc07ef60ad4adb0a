//! The UI through OpenSSH. `.ci/ssh` starts a server and runs this.

use crate::session::Session;
use crate::{ENDLESS, PROGRAM};
use rustix::process::Signal;
use std::path::Path;
use std::time::{Duration, Instant};

#[test]
#[ignore = "needs the server that .ci/ssh starts"]
fn over_ssh_the_ui_works_and_leaves_no_process_behind() {
    let (config, home) = (
        std::env::var("SEARCHLAB_SSH_CONFIG").expect("run this through .ci/ssh"),
        tempfile::tempdir().unwrap(),
    );
    let folder = home.path().display();
    let connect = |arguments: &str| {
        let remote = format!(
            "echo $$ > {folder}/pid; LANG=C.UTF-8 SEARCHLAB_STATE={folder} SEARCHLAB_CACHE={folder} exec {PROGRAM} {arguments}"
        );
        Session::start(
            PROGRAM.as_ref(),
            &format!("exec ssh -F {config} -t lab '{remote}'"),
            home.path(),
        )
    };
    let mut session = connect("");
    session
        .shows("q quit")
        .send("\r")
        .shows("4 moves · shortest possible")
        .send("\t\r")
        .shows("O played a1");
    for (own, reply) in [
        ("0,1\r", "O played b3"),
        ("1,0\r", "O played c2"),
        ("0,2\r", "O played a3"),
        ("2,2\r", "It is a draw"),
    ] {
        session.send(own).shows(reply);
    }
    session
        .resize(40, 120)
        .until("the help bar to move down", |session| {
            session
                .screen()
                .rows(0, 120)
                .skip(38)
                .any(|row| row.contains("q quit"))
        });
    assert!(session.send("q").ends().success() && session.is_clean());

    let mut session = connect(ENDLESS);
    session.shows("q quit").send("\r").shows("k/s");
    let process = Path::new("/proc").join(
        std::fs::read_to_string(home.path().join("pid"))
            .unwrap()
            .trim(),
    );
    // A process that has ended has no command line, even before its parent collects it.
    let is_running = || std::fs::read(process.join("cmdline")).is_ok_and(|line| !line.is_empty());
    assert!(is_running());
    session.signal(Signal::KILL);
    let killed = Instant::now();
    while is_running() {
        assert!(
            killed.elapsed() < Duration::from_secs(60),
            "the search outlived its link"
        );
        std::thread::sleep(Duration::from_millis(10));
    }
}
