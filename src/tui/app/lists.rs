//! The lists to pick from: every screen, and every action.

use super::global::{self, Request};
use super::overlay::{self, Focus, ListAction, Overlay, Pick};
use super::state::App;
use crate::language::translated;
use crate::present::words::{sentence, without_full_stop};
use crate::tui::framework::{Binding, Key, Keys, action_of};
use crate::tui::widgets::{Entry, Picker};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// No name is longer.
const LONGEST_FILTER: usize = 40;

pub(super) fn closing_entry(group: &'static str) -> Entry<Pick> {
    Entry {
        group,
        name: phrase!("Close this list").into(),
        detail: Key::Esc.to_string(),
        value: Pick::Nothing,
    }
}

/// An entry for each thing that the bindings do, apart from steering with the arrows.
fn action_entries<A>(group: &'static str, bindings: &[Binding<A>]) -> Vec<Entry<Pick>> {
    let mut entries: Vec<Entry<Pick>> = Vec::new();
    let mut add = |description: &str, keys: Keys, value| {
        // Only the first binding of a key gets it.
        if entries.iter().all(|entry| entry.value != value) {
            entries.push(Entry {
                group,
                name: without_full_stop(&sentence(description)).into(),
                detail: keys.to_string(),
                value,
            });
        }
    };
    for binding in bindings {
        match binding.keys {
            Keys::One(key) => add(binding.description, binding.keys, Pick::Key(key)),
            Keys::Two(first, second) => {
                let [back, forward] = binding.opposites();
                add(&back, Keys::One(first), Pick::Key(first));
                add(&forward, Keys::One(second), Pick::Key(second));
            }
            Keys::Digits => add(binding.description, binding.keys, Pick::Digits),
            Keys::Arrows | Keys::LeftRight | Keys::UpDown | Keys::Twice(_) => {}
        }
    }
    entries
}

fn digit_list() -> Picker<Pick> {
    let mut entries = Vec::new();
    for digit in '0'..='9' {
        entries.push(Entry {
            group: "",
            name: digit.into(),
            detail: String::new(),
            value: Pick::Key(Key::Char(digit)),
        });
    }
    entries.push(closing_entry(""));
    Picker::new(phrase!("Which digit?"), entries)
}

impl App {
    pub(super) fn list_actions(&mut self) {
        let everywhere = phrase!("Everywhere");
        let mut own = self.screen_bindings();
        own.retain(|binding| !binding.has(global::RESUME_KEY));
        let mut entries = action_entries(self.screens.title(), &own);
        entries.extend(action_entries(everywhere, &global::in_menu()));
        entries.push(closing_entry(everywhere));
        self.overlay = Some(Overlay::List(Picker::new(phrase!("Menu"), entries)));
    }

    pub(super) fn list_screens(&mut self) {
        let screens = self.screens.entries();
        let mut places: Vec<usize> = (0..screens.len()).collect();
        places.sort_by_key(|place| screens[*place].group);
        let open = places.iter().position(|it| *it == self.screens.place());
        let entry = |place: usize| Entry {
            group: screens[place].group.title(),
            name: screens[place].title().into(),
            detail: translated(screens[place].summary).into(),
            value: Pick::Screen(place),
        };
        let english_titles = places.iter().map(|place| screens[*place].english_title);
        let list = Picker::new(
            phrase!("All screens"),
            places.iter().copied().map(entry).collect(),
        );
        let list = list.with_filter(open.unwrap_or(0), english_titles.collect());
        self.overlay = Some(Overlay::List(list));
    }

    pub(super) fn list_key(&mut self, mut list: Picker<Pick>, event: KeyEvent) -> Option<Request> {
        let key = Key::of(&event);
        if let Some(filter) = edited_filter(&list, event) {
            list.set_filter(filter);
        } else if let Some(key) = key {
            match action_of(key, overlay::list_bindings()) {
                Some(ListAction::Close) => return None,
                Some(ListAction::Choose(step)) => list.move_by(step.offset()),
                Some(ListAction::Column(step)) => list.move_across(step.offset(), self.body()),
                Some(ListAction::Take) => {
                    if let Some(pick) = list.chosen() {
                        return self.take(pick.clone());
                    }
                }
                // The keys that the menu names work while it is open.
                None if self.screen_bindings().iter().any(|it| it.has(key)) => {
                    return self.press(key);
                }
                None => {}
            }
        }
        self.overlay = Some(Overlay::List(list));
        None
    }

    fn take(&mut self, pick: Pick) -> Option<Request> {
        match pick {
            Pick::Nothing => {}
            Pick::Key(key) => return self.press(key),
            Pick::Digits => self.overlay = Some(Overlay::List(digit_list())),
            Pick::Work(summary) => {
                let started = self.resume(|| vec![summary]);
                self.report(started);
            }
            Pick::Language(language) => {
                let kept = self.change_language(language);
                self.report(kept);
            }
            Pick::Screen(place) => {
                self.screens.show(place);
                self.focus = Focus::Screen;
            }
        }
        None
    }
}

/// The list's filter after this key, if it has one and the key is for it.
fn edited_filter(list: &Picker<Pick>, event: KeyEvent) -> Option<String> {
    let mut filter = list.filter()?.to_owned();
    match event.code {
        KeyCode::Backspace => drop(filter.pop()),
        KeyCode::Char(_) if event.modifiers.contains(KeyModifiers::CONTROL) => {}
        KeyCode::Char(_) if filter.len() >= LONGEST_FILTER => {}
        KeyCode::Char(letter) => filter.push(letter),
        _ => return None,
    }
    Some(filter)
}
