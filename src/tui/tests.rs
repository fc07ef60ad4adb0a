use super::app::App;
use super::framework::{Context, Job, Message};
use super::terminal;
use crate::budget::Budget;
use crate::notation::printable;
use crate::random::Random;
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use std::io::Read;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

struct Driver {
    app: App,
    news: Receiver<Message>,
}

impl Driver {
    fn on(tab: &str) -> Self {
        let (sender, news) = channel();
        let mut app = App::new(
            crate::catalog::screens(),
            None,
            Context::new(
                sender,
                Budget {
                    nodes: Some(600_000),
                    ..Budget::default()
                },
                Some(1),
            ),
        );
        app.screens.show(app.screens.place_of(tab).unwrap());
        Self { app, news }
    }

    /// `⏎` is Enter, `⎋` Esc, `⇥` Tab, and the arrows are themselves.
    fn send(&mut self, key: char) {
        let special = [
            ('⏎', KeyCode::Enter),
            ('⎋', KeyCode::Esc),
            ('⇥', KeyCode::Tab),
            ('←', KeyCode::Left),
            ('↑', KeyCode::Up),
            ('→', KeyCode::Right),
            ('↓', KeyCode::Down),
            ('⌫', KeyCode::Backspace),
        ];
        self.app.handle(&Event::Key(KeyEvent::from(
            special
                .iter()
                .find(|pair| pair.0 == key)
                .map_or(KeyCode::Char(key), |pair| pair.1),
        )));
    }

    /// Presses each key, and waits for any work that it starts.
    fn press(mut self, keys: &str) -> Self {
        for key in keys.chars() {
            self.send(key);
            while self.app.screen().busy().is_some() {
                self.news.recv().unwrap();
                self.app.poll();
            }
        }
        self
    }

    fn click(&mut self, column: u16, row: u16) {
        self.app.handle(&Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }));
    }

    fn frame(&self) -> Buffer {
        let mut frame = Buffer::empty(self.app.size);
        self.app.draw(&mut frame);
        frame
    }

    fn text(&self) -> String {
        let frame = self.frame();
        let rows = frame.content.chunks(usize::from(frame.area.width).max(1));
        crate::text::joined(
            rows.map(|row| {
                row.iter()
                    .map(|cell| cell.symbol())
                    .collect::<String>()
                    .trim_end()
                    .to_owned()
            }),
            "\n",
        )
    }

    #[track_caller]
    fn shows(self, words: &str) -> Self {
        assert!(
            self.text().contains(words),
            "no {words:?} in\n{}",
            self.text()
        );
        self
    }
}

/// Keys that lead to each main view. None of them shows a time.
#[rustfmt::skip]
const VIEWS: [(&str, &str, &str); 16] = [
    ("Puzzle", "", "puzzle"), ("Puzzle", "v..", "puzzle-steps"), ("Puzzle", "a", "settings"), ("Puzzle", "?", "help"), ("Tic-tac-toe", "⏎v", "game"), ("Tree", "⏎", "tree"),
    ("Graph", "v...", "graph-steps"), ("Graph", "ducs⏎", "side-by-side"), ("Graph", "z⏎", "quiz"), ("Maze", "a←←←⎋v>", "maze-steps"), ("Maze", "e→", "maze-edit"),
    ("Riddles", "⏎", "riddle"), ("Queens", "⏎>", "queens"), ("Sudoku", "v...", "sudoku"), ("Klotski", "", "klotski"), ("Tree", "z", "tree-quiz"),
];

#[test]
fn each_view_looks_as_it_did_and_has_an_ascii_form() {
    for (tab, keys, name) in VIEWS {
        let driver = Driver::on(tab).press(keys);
        insta::assert_snapshot!(name, driver.text());
        let (whole, mut plain) = (driver.frame(), driver.frame());
        terminal::adapt(&mut plain, true, false);
        let lost = whole
            .content
            .iter()
            .zip(&plain.content)
            .find(|(whole, plain)| {
                plain.symbol() == "?" && whole.symbol() != "?" && tab != "Klotski"
            });
        assert_eq!(lost.map(|cells| cells.0.symbol()), None, "{name}");
    }
}

#[test]
fn every_letter_in_the_help_does_something() {
    for (tab, keys, name) in VIEWS {
        let before = Driver::on(tab).press(keys);
        for binding in before.app.bindings() {
            let label = &*binding.keys.to_string();
            let action = binding.label;
            if label.len() != 1 || ["r", "C"].contains(&label) || action == "Romania" {
                continue;
            }
            // Counting on every board is slow, and shows only that the page opens.
            if ![("c", "techniques"), ("c", "compare")].contains(&(label, action)) || tab == "Graph"
            {
                assert_ne!(
                    Driver::on(tab).press(keys).press(label).text(),
                    before.text(),
                    "{label} {action} in {name}"
                );
            }
        }
    }
}

#[test]
fn the_puzzle_is_played_hinted_edited_and_compared() {
    let played = Driver::on("Puzzle")
        .press("→←i")
        .shows("Hint: Up")
        .press("↑←↓→")
        .shows("Solved in 6 moves")
        .press("u")
        .shows("Moves 5");
    let stuck = played
        .press("t812043765⏎")
        .shows("Goal: spiral")
        .press("⏎")
        .shows("5 moves")
        .press("⎋e⏎→⏎⎋")
        .shows("Unsolvable");
    stuck
        .press("g")
        .shows("Goal: last")
        .press("uuu")
        .shows("Moves 5");
    Driver::on("Puzzle")
        .press("c")
        .shows("DFS ≤5         4        13")
        .press("y")
        .shows("Admissible: yes");
    Driver::on("Puzzle")
        .press("t4x4⏎a←⎋⏎")
        .shows("Row 1: bring 1 home");
}

#[test]
fn a_field_keeps_its_text_after_an_error_or_esc_and_letters_in_it_are_text() {
    let typed = Driver::on("Puzzle")
        .press("t1 2/3 q⏎")
        .shows("'q' is not a tile")
        .shows("> 1 2/3 q");
    typed
        .press("⎋t")
        .shows("> 1 2/3 q")
        .press("⎋[D")
        .shows("> 1 2/3 q")
        .press("→⌫0⏎")
        .shows("Board 2x2");
}

#[test]
fn a_game_takes_moves_three_ways_and_a_bad_one_changes_nothing() {
    let mut game = Driver::on("Tic-tac-toe").press("a↓↓→→⎋⏎ta1⏎");
    game.click(13, 10);
    let game = game
        .press("1,1⏎")
        .shows("b2 already has an X")
        .press("⎋0,1⏎1,2⏎")
        .shows("X wins.")
        .shows("Score: X 1");
    game.press("n")
        .shows("Score: X 1")
        .press("⏎nu")
        .shows("O to move");
}

#[test]
fn quizzes_judge_each_answer() {
    Driver::on("Graph")
        .press("z⏎→⏎")
        .shows("Not Timisoara (f 118+329=447): Sibiu has the lowest f (393)")
        .shows("score 1 of 2")
        .press("n")
        .shows("step 1");
    Driver::on("Tree")
        .press("z10 inf⏎")
        .shows("Right.")
        .press("c")
        .shows("No. α=10 β=∞ leaves room")
        .shows("score 1 of 2");
}

#[test]
fn a_graph_is_built_from_the_keyboard_and_saving_spares_an_existing_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("g.txt");
    let saved = Driver::on("Graph")
        .press("eclear⏎S -> A 2⏎A -- G 3⏎goal: G⏎⏎⏎")
        .shows("cost 5")
        .press(&format!("⎋w{}⏎", path.display()));
    saved
        .press(&format!("pw{}⏎", path.display()))
        .shows("exists")
        .press(&format!("⎋vx{}.dot⏎", path.display()))
        .shows("Wrote");
    assert_eq!(
        std::fs::read_to_string(&path).unwrap(),
        "start: S\ngoal: G\nS -> A 2\nA -- G 3\n"
    );
}

#[test]
fn unfinished_work_on_every_screen_is_resumed() {
    let mut before = Driver::on("Puzzle").press("s↑←⇥⏎⇥e7⏎⇥eArad -- X 5⏎⏎⇥e→⏎↓5⎋⇥p⏎⇥⇥r←5⇥↓⏎↓");
    let work = before.app.screens.work();
    assert_eq!(work.len(), 8, "{work:?}");
    let mut after = Driver::on("Puzzle");
    after.app.offer(Ok(work.clone()));
    let mut after = after.shows("Press R to resume").press("R").shows("Resumed");
    for tab in 0..9 {
        before.app.screens.show(tab);
        after.app.screens.show(tab);
        let words = |driver: &Driver| {
            driver
                .app
                .screen()
                .work()
                .iter()
                .flat_map(|pair| pair.1.split_whitespace().map(String::from))
                .collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(words(&after), words(&before), "{tab}");
    }
}

#[test]
fn random_keys_clicks_pastes_and_sizes_break_nothing() {
    let keys: Vec<char> = "←↑→↓←↑→↓⏎⏎⏎⏎⎋⎋⌫  ..,<>+-?aacdefgimnprstuvyzY0123456789é"
        .chars()
        .collect();
    let pastes = [
        "1 0",
        "7x9",
        "1x1",
        "20x20",
        "S",
        "A -> \u{1b}[2J 北",
        "[[1],2]",
        "5",
        "AA/AA",
        "",
        "XO./.X./...",
        "delete Arad",
        "dfs",
        "inf 1",
    ];
    for seed in 0..crate::fuzz::rounds(27) {
        let (mut driver, mut random) = (
            Driver::on(crate::catalog::screens()[seed as usize % 9].id),
            Random::new(seed),
        );
        driver.app.context.budget.nodes = Some(2000);
        for _ in 0..400 {
            match random.below(30) {
                0 => {
                    driver.app.size = *random
                        .pick(&[
                            Rect::new(0, 0, 80, 24),
                            Rect::new(0, 0, 60, 18),
                            Rect::new(0, 0, 160, 50),
                            Rect::new(0, 0, random.clone().below(100) as u16, seed as u16 % 45),
                        ])
                        .unwrap()
                }
                1 | 2 => driver.click(random.below(90) as u16, random.between(1, 30) as u16),
                3 => drop(
                    driver
                        .app
                        .handle(&Event::Paste(random.pick(&pastes).unwrap().to_string())),
                ),
                4 => driver.app.tick(),
                _ => driver.send(*random.pick(&keys).unwrap()),
            }
            if driver.app.screen().busy().is_some()
                && driver.news.recv_timeout(Duration::from_millis(20)).is_ok()
            {
                driver.app.poll();
            }
            let text = driver.text();
            assert!(
                printable(&text) == text && !text.contains("a bug in"),
                "seed {seed}:\n{text}"
            );
        }
    }
}

#[test]
fn a_workers_panic_becomes_a_notice_and_a_dropped_job_is_cancelled() {
    let (sender, news) = channel();
    let mut context = Context::new(sender, Budget::default(), None);
    struct Holder(Option<Job<Holder>>);
    let mut holder = Holder(Job::start(
        &context,
        "",
        |_| -> crate::notation::Result<()> { panic!("boom") },
        |_, (), _| (),
    ));
    news.recv().unwrap();
    Job::poll(&mut holder, |holder| &mut holder.0, &mut context);
    assert!(context.notice.take().unwrap().text.contains("boom"));
    let endless = |budget: &Budget| {
        while !budget.cancel.load(std::sync::atomic::Ordering::Relaxed) {
            std::thread::yield_now();
        }
        Ok(())
    };
    drop(Job::<Holder>::start(&context, "", endless, |_, (), _| ()));
    assert!(news.recv_timeout(Duration::from_secs(60)).is_ok());
}

/// The test runs itself again inside a pseudo-terminal, where it opens the UI's terminal and panics.
#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    if std::env::var_os("PANIC_IN_TERMINAL").is_some() {
        let _tty = terminal::Tty::open(crate::session::Look {
            ascii: false,
            mouse: true,
        })
        .unwrap();
        panic!("on purpose");
    }
    let pty = portable_pty::native_pty_system()
        .openpty(Default::default())
        .unwrap();
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]);
    command.env("PANIC_IN_TERMINAL", "1");
    let (modes, mut child) = (
        pty.master.get_termios(),
        pty.slave.spawn_command(command).unwrap(),
    );
    drop(pty.slave);
    let (mut output, mut screen) = (
        Vec::new(),
        vt100::Parser::new(200.try_into().unwrap(), 200.try_into().unwrap(), 0),
    );
    let _ = pty
        .master
        .try_clone_reader()
        .unwrap()
        .read_to_end(&mut output);
    screen.process(&output);
    assert!(
        !child.wait().unwrap().success() && output.windows(8).any(|bytes| bytes == b"\x1b[?1049h")
    );
    assert!(
        !screen.screen().alternate_screen()
            && !screen.screen().hide_cursor()
            && screen.screen().contents().contains("on purpose")
    );
    assert_eq!(pty.master.get_termios(), modes);
}

#[test]
fn the_engines_reply_lands_while_the_next_move_is_being_typed() {
    let mut game = Driver::on("Tic-tac-toe");
    game.send('⏎');
    game.press("0,1⏎").shows("O played b3");
}
