//! Reaching everything with the arrows and Enter. An arrow pushed past the top of a screen goes to
//! the tabs, and one pushed past its bottom goes to the buttons.
//!
//! A screen has no part in this. Its edge is wherever an arrow changes nothing that it shows.

use super::bar::{self, Button, Hint};
use super::global::{self, Request};
use super::overlay::Focus;
use super::state::App;
use crate::grid::Direction;
use crate::present::draw::Ink;
use crate::tui::framework::{Binding, Key, Keys, Prominence, Step};
use crate::tui::widgets::Line;
use ratatui::buffer::Buffer;

/// What stands beside the buttons.
pub(super) fn button_hints() -> [Hint; 2] {
    [
        Hint::new(Key::Enter, phrase!("press")),
        Hint::new(Key::Arrow(Direction::Up), phrase!("leave")),
    ]
}

/// All that a screen shows.
#[derive(PartialEq)]
struct Appearance {
    frame: Buffer,
    status: Line,
}

impl App {
    /// A key, when nothing stands in front of the screen.
    pub(super) fn focused_key(&mut self, key: Key) -> Option<Request> {
        let edge = self.edge.take();
        match (&self.focus, key) {
            (Focus::Screen, Key::Arrow(way @ (Direction::Up | Direction::Down))) => {
                self.push(way, edge);
            }
            (Focus::Tabs, Key::Arrow(Direction::Up))
            | (Focus::Buttons { .. }, Key::Arrow(Direction::Down)) => {}
            (Focus::Tabs, Key::Arrow(Direction::Down) | Key::Enter | Key::Esc)
            | (Focus::Buttons { .. }, Key::Arrow(Direction::Up) | Key::Esc) => {
                self.focus = Focus::Screen;
            }
            (Focus::Tabs, Key::Arrow(way)) => self.screens.show_neighbour(Step::of(way)),
            (Focus::Buttons { .. }, Key::Arrow(way)) => self.choose_button(Step::of(way)),
            (Focus::Buttons { .. }, Key::Enter) => {
                let buttons = self.buttons();
                return self.press(buttons[self.chosen_button(&buttons)].key);
            }
            _ => {
                self.focus = Focus::Screen;
                self.screen_key(key);
            }
        }
        None
    }

    /// It takes two pushes to leave a screen that uses the arrow, since a cursor often overshoots.
    /// `edge` is where the last key pushed in vain.
    fn push(&mut self, way: Direction, edge: Option<Direction>) {
        let arrow = Key::Arrow(way);
        let bindings = self.screen().bindings();
        if !bindings.iter().any(|binding| binding.has(arrow)) {
            return self.leave_screen(way);
        }
        let before = self.appearance();
        self.screen_key(arrow);
        if self.is_covered() || self.appearance() != before {
            return;
        }
        if edge == Some(way) {
            self.context.notice = None;
            return self.leave_screen(way);
        }
        self.edge = Some(way);
        let advice = match way {
            Direction::Up => phrase!("Press ↑ again to change screen."),
            _ => phrase!("Press ↓ again for the menu."),
        };
        match &mut self.context.notice {
            Some(notice) => notice.text = format!("{} {advice}", notice.text),
            None => self.context.say(Ink::Waiting, advice),
        }
    }

    fn appearance(&self) -> Appearance {
        let mut frame = Buffer::empty(self.body());
        self.screen().view(frame.area, &mut frame);
        let status = self.screen().status();
        Appearance { frame, status }
    }

    fn leave_screen(&mut self, way: Direction) {
        self.focus = match way {
            Direction::Up => Focus::Tabs,
            _ => Focus::Buttons {
                chosen: global::MENU_KEY,
                steering: self.steering(),
            },
        };
    }

    /// What the arrows and Enter do on the screen.
    fn steering(&self) -> Vec<Hint> {
        let steers = |binding: &&Binding<()>| {
            binding.keys.are_arrows() || binding.keys == Keys::One(Key::Enter)
        };
        let bindings = self.screen().bindings();
        bindings.iter().filter(steers).map(Hint::of).collect()
    }

    /// A screen gets the focus back when it has a new use for the arrows or Enter, as on going
    /// from playing to stepping.
    pub(super) fn follow_screen(&mut self) {
        if let Focus::Buttons { steering, .. } = &self.focus
            && !self.is_covered()
            && *steering != self.steering()
        {
            self.focus = Focus::Screen;
        }
    }

    /// After going back, the user is likelier to want another button than to move a piece.
    pub(super) fn stay_on_buttons(&mut self) {
        if matches!(self.focus, Focus::Buttons { .. }) {
            self.leave_screen(Direction::Down);
        }
    }

    pub(super) fn buttons(&self) -> Vec<Button> {
        let menu = Binding::new(global::MENU_KEY, (), phrase!("menu")).shown(Prominence::Always);
        let bindings = [vec![menu], self.screen_bindings()].concat();
        bar::buttons(bindings, self.bar_area(), &button_hints())
    }

    /// The menu's button stands in for one that has gone.
    pub(super) fn chosen_button(&self, buttons: &[Button]) -> usize {
        let Focus::Buttons { chosen, .. } = self.focus else {
            return 0;
        };
        let place = buttons.iter().position(|button| button.key == chosen);
        place.unwrap_or(0)
    }

    fn choose_button(&mut self, step: Step) {
        let buttons = self.buttons();
        let next = step.wrapping(self.chosen_button(&buttons), buttons.len());
        if let Focus::Buttons { chosen, .. } = &mut self.focus {
            *chosen = buttons[next].key;
        }
    }
}
