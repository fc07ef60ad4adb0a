//! Every mode of every screen in the catalog: its keys work, and the arrows and Enter are enough.

use super::driver::Driver;
use crate::catalog;
use crate::grid::Direction;
use crate::tui::framework::{Key, Keys};
use std::time::Duration;

const UP: Key = Key::Arrow(Direction::Up);
const DOWN: Key = Key::Arrow(Direction::Down);
const LEFT: Key = Key::Arrow(Direction::Left);
const RIGHT: Key = Key::Arrow(Direction::Right);
/// No mode is more keys than this from its screen's first.
const DEEPEST_MODE: usize = 2;
/// No usual board or list has more rows.
const MOST_PRESSES: usize = 60;

/// A state of a screen with a set of keys of its own, and the keys that lead to it.
#[derive(Debug, Clone)]
pub(super) struct Mode {
    screen: &'static str,
    path: Vec<Key>,
}

impl Mode {
    pub(super) fn open(&self) -> Driver {
        let mut driver = Driver::on(self.screen);
        driver.app.context.budget.nodes = Some(1000);
        // Only the count of nodes ends a search, so the same keys always lead to the same mode.
        driver.app.context.budget.time = Some(Duration::from_secs(3600));
        for key in &self.path {
            driver.send_key(*key);
            driver.wait();
        }
        driver.app.context.notice = None;
        driver
    }
}

fn help_of(driver: &Driver) -> Vec<Keys> {
    let bindings = driver.app.bindings();
    bindings.iter().map(|binding| binding.keys).collect()
}

pub(super) fn modes_of(screen: &'static str) -> Vec<Mode> {
    let first = Mode {
        screen,
        path: Vec::new(),
    };
    let mut seen = vec![help_of(&first.open())];
    let mut modes = vec![first];
    let mut next = 0;
    while next < modes.len() && modes[next].path.len() < DEEPEST_MODE {
        for keys in seen[next].clone() {
            let Keys::One(key) = keys else {
                continue;
            };
            let mut mode = modes[next].clone();
            mode.path.push(key);
            let help = help_of(&mode.open());
            if !seen.contains(&help) {
                seen.push(help);
                modes.push(mode);
            }
        }
        next += 1;
    }
    modes
}

fn members(keys: Keys) -> Vec<Key> {
    match keys {
        Keys::One(key) | Keys::Twice(key) => vec![key],
        Keys::Two(first, second) => vec![first, second],
        Keys::Arrows => vec![LEFT, RIGHT, UP, DOWN],
        Keys::LeftRight => vec![LEFT, RIGHT],
        Keys::UpDown => vec![UP, DOWN],
        Keys::Digits => ('0'..='9').map(Key::Char).collect(),
    }
}

fn does_something(mode: &Mode, key: Key) -> bool {
    let mut driver = mode.open();
    let before = driver.frame();
    let pace = driver.app.pace();
    driver.send_key(key);
    // A short job may or may not be over by now, so only what it leaves counts.
    driver.wait();
    // Being told how to leave the screen is not the key's own work.
    let is_at_edge = driver.text().contains(&format!("Press {key} again"));
    (driver.frame() != before && !is_at_edge) || driver.app.pace() != pace
}

/// Presses `key` until the frame shows `sign`.
fn reaches(driver: &mut Driver, key: Key, sign: &str) -> bool {
    for _ in 0..MOST_PRESSES {
        if driver.text().contains(sign) {
            return true;
        }
        driver.send_key(key);
    }
    false
}

/// Closes a field, the settings or a page, as someone would who knows only the arrows and Enter.
fn uncover(driver: &mut Driver) {
    while driver.app.is_covered() {
        let text = driver.text();
        if text.contains("Enter accept") {
            assert!(reaches(driver, DOWN, "►cancel◄"));
        } else if text.contains(" Settings ─") {
            assert!(reaches(driver, UP, "► Done"));
        }
        driver.send_key(Key::Enter);
        assert_ne!(driver.text(), text);
    }
}

fn faults_of_arrows(mode: &Mode) -> Vec<String> {
    let mut faults = Vec::new();
    let mut driver = mode.open();
    uncover(&mut driver);
    let tab = format!("◄{}►", driver.app.screens.title());
    if !reaches(&mut driver, UP, &tab) {
        faults.push(format!("{mode:?}: ↑ never reaches the tabs"));
    }
    if !reaches(&mut driver, DOWN, "►menu◄") {
        faults.push(format!("{mode:?}: ↓ never reaches the buttons"));
        return faults;
    }
    let help = help_of(&driver);
    driver.send_key(Key::Enter);
    for keys in help {
        if let Keys::One(key) = keys
            // The longest name has one space before its key, and the longest key one after it.
            && !reaches(&mut driver, DOWN, &format!(" {key}  "))
            && !reaches(&mut driver, DOWN, &format!("  {key} "))
        {
            faults.push(format!("{mode:?}: the menu lacks {key}"));
        }
    }
    assert!(reaches(&mut driver, UP, "► Close this list"));
    driver.send_key(Key::Enter);
    assert!(!driver.app.is_covered());
    faults
}

#[test]
fn in_every_mode_each_key_does_something_and_the_arrows_lead_out() {
    let mut faults = Vec::new();
    for entry in catalog::screens() {
        for mode in modes_of(entry.id) {
            // One arrow of four may be against a wall.
            for keys in help_of(&mode.open()) {
                if !members(keys).iter().any(|key| does_something(&mode, *key)) {
                    faults.push(format!("{mode:?}: {keys} does nothing"));
                }
            }
            faults.extend(faults_of_arrows(&mode));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_screen_is_listed_and_opens_by_its_name_or_from_the_tabs() {
    let mut by_tabs = Driver::on("Puzzle").press("↑↑↑");
    for entry in catalog::screens() {
        let title = entry.title();
        assert!(!entry.summary.is_empty(), "{title}");
        Driver::on("Sudoku")
            .press("/")
            .shows(entry.summary)
            .press(&format!("{}⏎", title.to_lowercase()))
            .shows(&format!("[{title}]"));
        by_tabs = by_tabs.shows(&format!("◄{title}►")).press("→");
    }
}

#[test]
fn one_push_against_the_edge_keeps_the_cursor_on_the_board() {
    let game = Driver::on("Tic-tac-toe").press("↑↑").shows("Press ↑ again");
    game.press("←⏎").shows("[Tic-tac-toe]").shows("O played");
}

#[test]
fn a_button_that_starts_stepping_hands_the_arrows_to_the_steps() {
    let mut driver = Driver::on("Graph");
    assert!(reaches(&mut driver, DOWN, "►menu◄"));
    assert!(reaches(&mut driver, RIGHT, "►steps◄"));
    let mut driver = driver.press("⏎→→").shows("Arad is not a goal");
    assert!(reaches(&mut driver, DOWN, "►menu◄"));
    assert!(reaches(&mut driver, RIGHT, "►back◄"));
    driver.press("⏎").shows("►menu◄").shows("[steps]");
}
