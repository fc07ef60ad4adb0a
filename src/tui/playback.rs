//! A place in a recording, moved by hand or by the clock.

use super::keys::{Binding, Key};
use std::time::Duration;

/// Steps a second.
const SPEEDS: [usize; 9] = [1, 2, 4, 10, 20, 60, 200, 1000, 5000];
const MOST_FRAMES: usize = 20;

#[derive(Clone, Copy, Default)]
pub(super) struct Playback {
    /// From 0 to `end`.
    pub at: usize,
    pub end: usize,
    pub is_running: bool,
    speed: usize,
}

impl Playback {
    /// Longer recordings start faster.
    pub fn new(end: usize) -> Self {
        Self {
            at: 0,
            end,
            is_running: false,
            speed: SPEEDS
                .iter()
                .position(|speed| end <= 25 * speed)
                .unwrap_or(6)
                .clamp(1, 6),
        }
    }

    pub fn bindings(&self) -> Vec<Binding> {
        vec![
            ("Space", if self.is_running { "pause" } else { "run" }),
            (", .", "step"),
            ("< >", "ends"),
            ("+ -", "speed"),
        ]
    }

    /// Says whether the key was one of its own.
    pub fn key(&mut self, key: Key) -> bool {
        match key {
            Key::Char(' ') => {
                (self.at, self.is_running) = (
                    if self.at == self.end { 0 } else { self.at },
                    !self.is_running && self.end > 0,
                )
            }
            Key::Char('.') => self.go(self.at + 1),
            Key::Char(',') => self.go(self.at.saturating_sub(1)),
            Key::Home => self.go(0),
            Key::End => self.go(self.end),
            Key::Char('+') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Key::Char('-') => self.speed = self.speed.saturating_sub(1),
            _ => return false,
        }
        true
    }

    pub fn go(&mut self, to: usize) {
        (self.at, self.is_running) = (to.min(self.end), false);
    }

    pub fn pace(&self) -> Option<Duration> {
        self.is_running
            .then(|| Duration::from_secs(1) / SPEEDS[self.speed].min(MOST_FRAMES) as u32)
    }

    pub fn tick(&mut self) {
        self.at = (self.at + SPEEDS[self.speed].div_ceil(MOST_FRAMES)).min(self.end);
        self.is_running = self.at < self.end;
    }

    /// `step 3 of 9 · 2/s`.
    pub fn title(&self, noun: &str) -> String {
        let [at, end] =
            [self.at, self.end].map(|count| crate::present::words::grouped(count as u64));
        format!("{noun} {at} of {end} · {}/s", SPEEDS[self.speed])
    }
}
