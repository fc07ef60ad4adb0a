//! Random input on every screen.

use super::driver::Driver;
use crate::notation::printable;
use crate::random::Random;
use crate::{catalog, fuzz};
use ratatui::layout::Rect;
use std::time::Duration;

const ROUNDS_A_SCREEN: u64 = 3;
const EVENTS_A_ROUND: usize = 400;
/// The commoner keys are here more than once.
const KEYS: &str = "←↑→↓←↑→↓⏎⏎⏎⏎⎋⎋⌫  ..,<>+-?/:aacdefgimnprstuvyzY0123456789é";
const PASTES: [&str; 14] = [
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

fn random_window(random: &mut Random) -> Rect {
    match random.below(6) {
        0 => Rect::new(0, 0, 80, 24),
        1 => Rect::new(0, 0, 60, 18),
        2 => Rect::new(0, 0, 160, 50),
        3 => Rect::new(
            0,
            0,
            random.between(1, 4) as u16,
            random.between(1, 4) as u16,
        ),
        _ => Rect::new(0, 0, random.below(100) as u16, random.below(45) as u16),
    }
}

fn random_event(driver: &mut Driver, random: &mut Random) {
    let keys: Vec<char> = KEYS.chars().collect();
    match random.below(30) {
        0 | 5 | 6 => driver.app.size = random_window(random),
        1 | 2 => driver.click(random.below(90) as u16, random.below(30) as u16),
        3 => driver.paste(random.pick(&PASTES).unwrap()),
        4 => driver.app.tick(),
        _ => driver.send(*random.pick(&keys).unwrap()),
    }
}

#[test]
fn random_keys_clicks_pastes_and_sizes_break_nothing() {
    let screens = catalog::screens();
    let rounds = fuzz::rounds(ROUNDS_A_SCREEN * screens.len() as u64);
    for (seed, entry) in (0..rounds).zip(screens.iter().cycle()) {
        let mut random = Random::new(seed);
        let mut driver = Driver::on(entry.id);
        driver.app.context.budget.nodes = Some(2000);
        for _ in 0..EVENTS_A_ROUND {
            random_event(&mut driver, &mut random);
            if driver.app.screens.place_of(entry.id) != Some(driver.app.screens.place()) {
                driver.send('⇥');
                driver = driver.go_to(entry.id);
            }
            // A quick job ends before the next event, and a slow one is interrupted by it.
            let is_busy = driver.app.screen().busy().is_some();
            if is_busy && driver.news.recv_timeout(Duration::from_millis(20)).is_ok() {
                driver.app.poll();
            }
            let text = driver.text();
            assert_eq!(printable(&text), text, "seed {seed}");
            assert!(!text.contains("a bug in"), "seed {seed}:\n{text}");
        }
    }
}
