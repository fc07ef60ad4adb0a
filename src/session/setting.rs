//! A setting, declared once for its flag, its row in a menu and its saved form.

use crate::language::{SETTING_NAME, translated_in};
use crate::notation::{self, Named, Result, bail, error, excerpt, normalize};
use crate::problems::expression::Expression;
use crate::search::Cost;
use std::sync::Arc;

/// Settings as files hold them: each key with its value, in the order to apply them.
pub(crate) type Stored = Vec<(String, String)>;

/// A value as people type it and as files hold it.
pub(crate) trait Value: Sized + 'static {
    /// `key` names the setting in a refusal.
    fn read(key: &str, text: &str) -> Result<Self>;

    /// What [`Self::read`] reads back.
    fn write(&self) -> String;

    /// Every value, if there are few.
    fn choices() -> Vec<&'static str> {
        Vec::new()
    }
}

/// Something that has settings. `cli::Flags<Self>` gives it its flags.
pub(crate) trait Configurable: Sized + 'static {
    fn settings() -> Vec<Setting<Self>>;
}

/// How the command line gives a setting.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Flag {
    /// `--name VALUE`.
    Valued(&'static str),
    /// The same, where the value may be the name of a file that holds it.
    ValuedOrFile(&'static str),
    /// `--name A --name B`, to compare several values.
    Repeated(&'static str),
    /// The same, or `--name A,B`.
    List(&'static str),
    /// `--name` alone, which sets this value.
    Switch {
        name: &'static str,
        value: &'static str,
    },
    /// Only the menu has it.
    None,
}

/// What a setting changes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    /// How the problem is searched or played.
    Rules,
    /// The problem itself, so that moves played on it no longer stand.
    Problem,
    /// The problem's own text, which is saved anyway.
    ProblemText,
}

type Getter<T> = Arc<dyn Fn(&T) -> String + Send + Sync>;
type Condition<T> = Arc<dyn Fn(&T) -> bool + Send + Sync>;
type Setter<T> = Arc<dyn Fn(&mut T, &str) -> Result<()> + Send + Sync>;

/// One choice that the user can make about a `T`.
pub(crate) struct Setting<T> {
    /// Its name in menus and saved files, which never changes.
    pub key: &'static str,
    /// What it does, for `--help` and the menu.
    pub help: &'static str,
    /// What stands for the value in `--help`.
    pub placeholder: &'static str,
    /// What a menu's arrows go through, and a shell completes.
    pub choices: Vec<&'static str>,
    /// Whether there are values besides the choices.
    pub takes_others: bool,
    /// Unless changed, `--key VALUE`.
    pub flag: Flag,
    pub scope: Scope,
    /// Whether it may be empty, which leaves it to a course or a default.
    pub is_optional: bool,
    condition: Condition<T>,
    get: Getter<T>,
    set: Setter<T>,
}

impl<T: 'static> Setting<T> {
    pub fn new<V: Value>(
        key: &'static str,
        help: &'static str,
        get: fn(&T) -> V,
        set: fn(&mut T, V),
    ) -> Self {
        Self::checked(key, help, get, move |owner, value| {
            set(owner, value);
            Ok(())
        })
    }

    /// A setting whose owner may refuse a value. After a refusal the owner must be unchanged.
    pub fn checked<V: Value>(
        key: &'static str,
        help: &'static str,
        get: fn(&T) -> V,
        set: impl Fn(&mut T, V) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self {
            key,
            help,
            placeholder: "VALUE",
            choices: V::choices(),
            takes_others: V::choices().is_empty(),
            flag: Flag::Valued(key),
            scope: Scope::Rules,
            condition: Arc::new(|_| true),
            is_optional: V::read(key, "").is_ok_and(|value| value.write().is_empty()),
            get: Arc::new(move |owner| get(owner).write()),
            set: Arc::new(move |owner, text| set(owner, V::read(key, text.trim())?)),
        }
    }

    pub fn placeholder(self, placeholder: &'static str) -> Self {
        Self {
            placeholder,
            ..self
        }
    }

    /// For a setting that a menu should not offer to leave empty.
    pub fn required(self) -> Self {
        Self {
            is_optional: false,
            ..self
        }
    }

    pub fn flag(self, flag: Flag) -> Self {
        Self { flag, ..self }
    }

    pub fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// For a setting that matters only to some owners, such as the size of a jug.
    pub fn only_if(self, condition: fn(&T) -> bool) -> Self {
        Self {
            condition: Arc::new(condition),
            ..self
        }
    }

    pub fn applies_to(&self, owner: &T) -> bool {
        (self.condition)(owner)
    }

    /// Usual values, for a setting that takes others too.
    pub fn suggesting(self, choices: &[&'static str]) -> Self {
        Self {
            choices: choices.to_vec(),
            takes_others: true,
            ..self
        }
    }

    /// The same setting, of something that holds a `T`.
    pub fn within<Outer: 'static>(
        self,
        part: fn(&Outer) -> &T,
        part_mut: fn(&mut Outer) -> &mut T,
    ) -> Setting<Outer> {
        let Self {
            condition,
            get,
            set,
            ..
        } = self;
        Setting {
            key: self.key,
            help: self.help,
            placeholder: self.placeholder,
            choices: self.choices,
            takes_others: self.takes_others,
            flag: self.flag,
            scope: self.scope,
            condition: Arc::new(move |outer| condition(part(outer))),
            is_optional: self.is_optional,
            get: Arc::new(move |outer| get(part(outer))),
            set: Arc::new(move |outer, text| set(part_mut(outer), text)),
        }
    }

    /// The value as it is typed and saved. It is empty if it is left open.
    pub fn value(&self, owner: &T) -> String {
        (self.get)(owner)
    }

    /// Takes a value from a flag, a menu or a file.
    pub fn set(&self, owner: &mut T, text: &str) -> Result<()> {
        (self.set)(owner, text)
    }
}

pub(crate) fn find<'a, T>(settings: &'a [Setting<T>], key: &str) -> Option<&'a Setting<T>> {
    settings.iter().find(|setting| setting.key == key)
}

/// The settings that are not left open, for a file.
pub(crate) fn store<T: 'static>(settings: &[Setting<T>], owner: &T) -> Stored {
    let pairs = settings
        .iter()
        .filter(|setting| setting.scope != Scope::ProblemText)
        .map(|setting| (setting.key.to_owned(), setting.value(owner)));
    pairs.filter(|(_, value)| !value.is_empty()).collect()
}

/// Applies what [`store`] gave. A key that is no setting is refused.
pub(crate) fn restore<T: 'static>(
    settings: &[Setting<T>],
    owner: &mut T,
    stored: &[(String, String)],
) -> Result<()> {
    for (key, value) in stored {
        match find(settings, key) {
            Some(setting) => setting.set(owner, value)?,
            None => bail!("there is no setting '{}' here; leave it out", excerpt(key)),
        }
    }
    Ok(())
}

impl<N: Named> Value for N {
    fn read(key: &str, text: &str) -> Result<Self> {
        Self::from_name(translated_in(Some(SETTING_NAME), key), &normalize(text))
    }

    fn write(&self) -> String {
        self.name().to_owned()
    }

    fn choices() -> Vec<&'static str> {
        Self::names()
    }
}

impl<V: Value> Value for Option<V> {
    fn read(key: &str, text: &str) -> Result<Self> {
        if text.is_empty() {
            return Ok(None);
        }
        V::read(key, text).map(Some)
    }

    fn write(&self) -> String {
        self.as_ref().map(V::write).unwrap_or_default()
    }

    fn choices() -> Vec<&'static str> {
        V::choices()
    }
}

impl Value for bool {
    fn read(key: &str, text: &str) -> Result<Self> {
        match text.to_lowercase().as_str() {
            "yes" => Ok(true),
            "no" => Ok(false),
            _ => bail!("{key} '{}' must be yes or no", excerpt(text), key),
        }
    }

    fn write(&self) -> String {
        if *self { "yes" } else { "no" }.to_owned()
    }

    fn choices() -> Vec<&'static str> {
        vec!["no", "yes"]
    }
}

/// Text that only its owner can make sense of, such as a goal board.
impl Value for String {
    fn read(_key: &str, text: &str) -> Result<Self> {
        Ok(text.to_owned())
    }

    fn write(&self) -> String {
        self.clone()
    }
}

impl<N: Named> Value for Expression<N> {
    fn read(_key: &str, text: &str) -> Result<Self> {
        Self::parse(text)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for f64 {
    fn read(key: &str, text: &str) -> Result<Self> {
        notation::number(text).map_err(|error| error.at(key))
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for Cost {
    fn read(key: &str, text: &str) -> Result<Self> {
        let number = f64::read(key, text)?;
        if !(0.0..=1e9).contains(&number) {
            bail!("{key} {number} must be from 0 to 1e9", key, number);
        }
        Ok(Self::from_f64(number))
    }

    fn write(&self) -> String {
        self.exact()
    }
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Whole<const LEAST: u64, const MOST: u64 = { u32::MAX as u64 }>(pub u64);

impl<const LEAST: u64, const MOST: u64> Value for Whole<LEAST, MOST> {
    fn read(key: &str, text: &str) -> Result<Self> {
        let number = normalize(text).parse().ok();
        let number = number.filter(|number| (LEAST..=MOST).contains(number));
        number.map(Self).ok_or_else(|| {
            let text = excerpt(text);
            if MOST >= u32::MAX.into() {
                error!(
                    "{key} '{text}' must be a whole number from {LEAST}",
                    key, text, LEAST
                )
            } else {
                error!(
                    "{key} '{text}' must be a whole number from {LEAST} to {MOST}",
                    key, text, LEAST, MOST
                )
            }
        })
    }

    fn write(&self) -> String {
        self.0.to_string()
    }
}
