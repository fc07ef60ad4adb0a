//! A key binding: one value for both the dispatch and the help, so that they cannot disagree.

use super::keys::{Key, Keys, Step};
use crate::grid::Direction;

const DIRECTIONS: [Direction; 4] = [
    Direction::Left,
    Direction::Up,
    Direction::Down,
    Direction::Right,
];

/// What the application does for any screen that binds it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Shared {
    Settings,
    Open,
    Save,
    Export,
}

/// What a key does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Command<Action> {
    Own(Action),
    Shared(Shared),
}

/// Whether a binding is in the help bar. The menu and the help page have them all.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Prominence {
    /// The bar keeps room for it.
    Always,
    IfItFits,
    Never,
}

#[derive(Debug, Clone)]
struct Trigger<Action> {
    key: Key,
    command: Command<Action>,
}

/// A key or a group of keys, what each does, and what the help says of them.
#[derive(Debug, Clone)]
pub(crate) struct Binding<Action> {
    pub keys: Keys,
    /// A word or two, for the help bar.
    pub label: &'static str,
    /// A few words, for the menu and the help page.
    pub description: &'static str,
    pub prominence: Prominence,
    /// What the menu calls each key of a pair.
    opposites: Option<[&'static str; 2]>,
    triggers: Vec<Trigger<Action>>,
}

impl<Action> Binding<Action> {
    pub fn new(key: impl Into<Key>, action: Action, label: &'static str) -> Self {
        let key = key.into();
        Self::unbound(Keys::One(key), label).also(key, action)
    }

    /// Two keys that are opposites, with the action that each is given.
    pub fn pair(
        [back, forward]: [Key; 2],
        action: impl Fn(Step) -> Action,
        label: &'static str,
    ) -> Self {
        Self::unbound(Keys::Two(back, forward), label)
            .also(back, action(Step::Back))
            .also(forward, action(Step::Forward))
    }

    pub fn arrows(action: impl Fn(Direction) -> Action, label: &'static str) -> Self {
        let mut binding = Self::unbound(Keys::Arrows, label);
        for direction in DIRECTIONS {
            binding = binding.also(Key::Arrow(direction), action(direction));
        }
        binding
    }

    /// Moves along a row. Up and down are left to reach the tabs and the buttons.
    pub fn left_right(action: impl Fn(Step) -> Action, label: &'static str) -> Self {
        let arrows = [Direction::Left, Direction::Right].map(Key::Arrow);
        Self {
            keys: Keys::LeftRight,
            ..Self::pair(arrows, action, label)
        }
    }

    /// Moves along a column.
    pub fn up_down(action: impl Fn(Step) -> Action, label: &'static str) -> Self {
        let arrows = [Direction::Up, Direction::Down].map(Key::Arrow);
        Self {
            keys: Keys::UpDown,
            ..Self::pair(arrows, action, label)
        }
    }

    pub fn digits(action: impl Fn(u8) -> Action, label: &'static str) -> Self {
        let mut binding = Self::unbound(Keys::Digits, label);
        for digit in 0..=9 {
            binding = binding.also(char::from(b'0' + digit), action(digit));
        }
        binding
    }

    pub fn settings() -> Self {
        Self::shared('a', Shared::Settings, phrase!("settings"))
    }

    pub fn open() -> Self {
        Self::shared('o', Shared::Open, phrase!("open")).described(phrase!("open a file"))
    }

    pub fn save() -> Self {
        Self::shared('w', Shared::Save, phrase!("save")).described(phrase!("save to a file"))
    }

    pub fn export() -> Self {
        Self::shared('x', Shared::Export, phrase!("export")).described(phrase!("export to a file"))
    }

    fn shared(letter: char, shared: Shared, label: &'static str) -> Self {
        let key = Key::Char(letter);
        let command = Command::Shared(shared);
        Self {
            triggers: vec![Trigger { key, command }],
            ..Self::unbound(Keys::One(key), label)
        }
    }

    fn unbound(keys: Keys, label: &'static str) -> Self {
        Self {
            keys,
            label,
            description: label,
            prominence: Prominence::IfItFits,
            opposites: None,
            triggers: Vec::new(),
        }
    }

    /// Adds a key that the help does not name.
    pub fn also(mut self, key: impl Into<Key>, action: Action) -> Self {
        self.triggers.push(Trigger {
            key: key.into(),
            command: Command::Own(action),
        });
        self
    }

    pub fn described(self, description: &'static str) -> Self {
        Self {
            description,
            ..self
        }
    }

    /// Says what each key of a pair does.
    pub fn each_described(self, opposites: [&'static str; 2]) -> Self {
        Self {
            opposites: Some(opposites),
            ..self
        }
    }

    pub fn opposites(&self) -> [String; 2] {
        let description = self.description;
        match self.opposites {
            Some(opposites) => opposites.map(String::from),
            None => [
                tr!("{description}: back", description),
                tr!("{description}: forward", description),
            ],
        }
    }

    pub fn has(&self, key: Key) -> bool {
        self.triggers.iter().any(|trigger| trigger.key == key)
    }

    pub fn shown(self, prominence: Prominence) -> Self {
        Self { prominence, ..self }
    }

    /// All that the help needs of some bindings.
    pub fn without_actions(bindings: Vec<Self>) -> Vec<Binding<()>> {
        let bindings = bindings.into_iter();
        bindings.map(|binding| binding.map(drop)).collect()
    }

    /// The same binding, for a screen whose actions include these.
    pub fn map<Outer>(self, wrap: impl Fn(Action) -> Outer) -> Binding<Outer> {
        let mut triggers = Vec::new();
        for Trigger { key, command } in self.triggers {
            let command = match command {
                Command::Own(action) => Command::Own(wrap(action)),
                Command::Shared(shared) => Command::Shared(shared),
            };
            triggers.push(Trigger { key, command });
        }
        Binding {
            keys: self.keys,
            label: self.label,
            description: self.description,
            prominence: self.prominence,
            opposites: self.opposites,
            triggers,
        }
    }
}

impl<Action> Command<Action> {
    /// What `key` does under the first of the bindings that has it.
    pub fn of(key: Key, bindings: Vec<Binding<Action>>) -> Option<Self> {
        let mut triggers = bindings.into_iter().flat_map(|binding| binding.triggers);
        let trigger = triggers.find(|trigger| trigger.key == key)?;
        Some(trigger.command)
    }
}

/// [`Command::of`], for bindings that have only actions of their own.
pub(crate) fn action_of<Action>(key: Key, bindings: Vec<Binding<Action>>) -> Option<Action> {
    match Command::of(key, bindings)? {
        Command::Own(action) => Some(action),
        Command::Shared(_) => None,
    }
}
