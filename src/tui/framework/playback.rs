//! A place in a recording, moved by hand or by the clock.

use super::binding::Binding;
use super::keys::{Key, Step};
use crate::present::words::grouped;
use std::time::Duration;

/// Steps a second.
const SPEEDS: [usize; 9] = [1, 2, 4, 10, 20, 60, 200, 1000, 5000];
/// A recording starts at a speed that plays it in this time, if one of the usual speeds does.
const USUAL_SECONDS: usize = 25;
const SLOWEST_USUAL: usize = 1;
const FASTEST_USUAL: usize = 6;
const MOST_FRAMES_A_SECOND: usize = 20;

/// What the user can do to a recording.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Control {
    RunOrPause,
    Step(Step),
    /// To the start or the end.
    Jump(Step),
    Speed(Step),
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Playback {
    /// From 0 to `end`.
    pub at: usize,
    pub end: usize,
    pub is_running: bool,
    /// A place in [`SPEEDS`].
    speed: usize,
}

impl Playback {
    /// Longer recordings start faster.
    pub fn new(end: usize) -> Self {
        let is_fast_enough = |speed: &usize| end <= USUAL_SECONDS * SPEEDS[*speed];
        let speed = (SLOWEST_USUAL..FASTEST_USUAL).find(is_fast_enough);
        Self {
            at: 0,
            end,
            is_running: false,
            speed: speed.unwrap_or(FASTEST_USUAL),
        }
    }

    /// The bindings to run, to step, to jump to the ends and to change the speed, in that order.
    pub fn controls<Action>(&self, action: impl Fn(Control) -> Action) -> [Binding<Action>; 4] {
        let run_label = if self.is_running {
            phrase!("pause")
        } else {
            phrase!("run")
        };
        let comma_and_stop = [Key::Char(','), Key::Char('.')];
        let plus_and_minus = [Key::Char('+'), Key::Char('-')];
        let change_speed = |key| match key {
            Step::Back => Control::Speed(Step::Forward),
            Step::Forward => Control::Speed(Step::Back),
        };
        let bindings = [
            Binding::new(Key::SPACE, Control::RunOrPause, run_label),
            Binding::pair(comma_and_stop, Control::Step, phrase!("step"))
                .each_described([phrase!("step back"), phrase!("step forward")]),
            Binding::pair([Key::Home, Key::End], Control::Jump, phrase!("ends"))
                .each_described([phrase!("go to the start"), phrase!("go to the end")]),
            Binding::pair(plus_and_minus, change_speed, phrase!("speed"))
                .each_described([phrase!("faster"), phrase!("slower")]),
        ];
        bindings.map(|binding| binding.map(&action))
    }

    pub fn apply(&mut self, control: Control) {
        match control {
            Control::RunOrPause => {
                if self.is_at_end() {
                    self.at = 0;
                }
                self.is_running = !self.is_running && self.end > 0;
            }
            Control::Step(step) => self.go(self.at.saturating_add_signed(step.offset())),
            Control::Jump(Step::Back) => self.go(0),
            Control::Jump(Step::Forward) => self.go(self.end),
            Control::Speed(step) => {
                let speed = self.speed.saturating_add_signed(step.offset());
                self.speed = speed.min(SPEEDS.len() - 1);
            }
        }
    }

    /// Pauses at a step, or at the end if that comes first.
    pub fn go(&mut self, step: usize) {
        self.at = step.min(self.end);
        self.is_running = false;
    }

    pub fn steps_a_second(&self) -> usize {
        SPEEDS[self.speed]
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.end
    }

    /// The time between ticks, while it runs.
    pub fn pace(&self) -> Option<Duration> {
        let frames_a_second = SPEEDS[self.speed].min(MOST_FRAMES_A_SECOND) as u32;
        self.is_running
            .then(|| Duration::from_secs(1) / frames_a_second)
    }

    pub fn tick(&mut self) {
        if self.is_running {
            let steps = SPEEDS[self.speed].div_ceil(MOST_FRAMES_A_SECOND);
            self.at = (self.at + steps).min(self.end);
            self.is_running = !self.is_at_end();
        }
    }

    /// `Step 3 of 9 · 2/s`.
    pub fn title(&self, noun: &str) -> String {
        let at = grouped(self.at as u64);
        let end = grouped(self.end as u64);
        let speed = SPEEDS[self.speed];
        tr!("{noun} {at} of {end} · {speed}/s", noun, at, end, speed)
    }
}
