//! The language of everything that people read.
//!
//! A message is written in English where it is used, inside one of the macros below, and each file
//! in `locales/` translates them all. A word with two meanings takes a context in front, as in
//! `phrase!("a game's turn" => "move")`.
//!
//! Each thread has its own language, which is English until it selects another.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::Once;
use tr::Translator;

/// A message as a `String`. Every placeholder needs its argument, and none has a format:
/// `tr!("{name} has {} children", grouped(count), name)`.
macro_rules! tr {
    ($($message:tt)*) => {{
        $crate::language::install();
        $crate::language::spacing::settled(::tr::tr!($($message)*))
    }};
}

/// A message without placeholders, as a `&'static str`.
macro_rules! phrase {
    ($context:literal => $message:literal $(,)?) => {
        $crate::language::translated_in(Some($context), $message)
    };
    ($message:literal $(,)?) => {
        $crate::language::translated($message)
    };
}

/// Marks a message in a constant, for the test of the catalogues to find. It stays in English until
/// it goes through [`translated`].
macro_rules! deferred {
    ($message:literal $(,)?) => {
        $message
    };
}

/// A number of things, with its thousands grouped: `counted!(length, "{n} move" | "{n} moves")`.
macro_rules! counted {
    ($number:expr, $one:literal | $several:literal $(,)?) => {
        $crate::language::counted($number, $one, $several)
    };
}

pub(crate) mod spacing;

/// `build.rs` makes this from the files in `locales/`.
#[allow(unused_variables, clippy::all, reason = "the code is generated")]
mod catalogues {
    include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
}

/// The contexts of the names that are translated only as they are shown.
pub(crate) const SCREEN_TITLE: &str = "a screen's title";
pub(crate) const SETTING_NAME: &str = "a setting's name";
pub(crate) const SETTING_VALUE: &str = "a setting's value";

/// English, or the place of a catalogue.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Language(Option<usize>);

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

impl Language {
    pub const ENGLISH: Self = Self(None);

    pub fn all() -> impl Iterator<Item = Self> {
        let others = (0..catalogues::ALL.len()).map(|place| Self(Some(place)));
        [Self::ENGLISH].into_iter().chain(others)
    }

    /// Its ISO 639 code, such as `zh`.
    pub fn code(self) -> &'static str {
        self.0.map_or("en", |place| catalogues::ALL[place].0)
    }

    /// Chinese has customs beyond its words: its fonts, and its names for pieces and moves.
    pub fn is_chinese(self) -> bool {
        self.code() == "zh"
    }

    /// What its speakers call it.
    pub fn own_name(self) -> &'static str {
        self.during(|| phrase!("the name of this catalogue's language" => "English"))
    }

    /// Reads a code, or a locale's name such as `zh_CN.UTF-8`.
    pub fn from_code(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['_', '-', '.', '@']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn of_locale() -> Self {
        let locale = locale_of("LC_MESSAGES");
        Self::from_code(&locale).unwrap_or(Self::ENGLISH)
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes it this thread's language.
    pub fn select(self) {
        CURRENT.set(self);
    }

    /// Does `work` in this language. JSON and stored files are made in English this way, and a new
    /// thread is given the language of the one that starts it.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        before.select();
        result
    }

    fn catalogue(self) -> Option<&'static dyn Translator> {
        self.0.map(|place| catalogues::ALL[place].1)
    }
}

/// The locale that the environment sets for a `category` such as `LC_CTYPE`. It may be empty.
pub(crate) fn locale_of(category: &str) -> String {
    let value_of = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", category, "LANG"].into_iter().find_map(value_of);
    locale.unwrap_or_default()
}

/// A [`deferred!`] message in this thread's language. Any other text comes back as it is.
pub(crate) fn translated(message: &str) -> &str {
    translated_in(None, message)
}

pub(crate) fn translated_in<'a>(context: Option<&'a str>, message: &'a str) -> &'a str {
    let Some(catalogue) = Language::current().catalogue() else {
        return message;
    };
    match catalogue.translate(message, context) {
        Cow::Borrowed(translation) => translation,
        Cow::Owned(_) => unreachable!("catalogues are compiled in"),
    }
}

pub(crate) fn counted(number: impl TryInto<u64>, one: &str, several: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    let form = ThreadsCatalogue.ntranslate(number, one, several, None);
    form.replace("{n}", &indicatif::HumanCount(number).to_string())
}

/// The `tr` library keeps one translator for the whole program. Ours asks the thread's language.
pub(crate) fn install() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| tr::set_translator!(ThreadsCatalogue));
}

struct ThreadsCatalogue;

impl Translator for ThreadsCatalogue {
    fn translate<'a>(&'a self, message: &'a str, context: Option<&'a str>) -> Cow<'a, str> {
        match Language::current().catalogue() {
            Some(catalogue) => spacing::marked(&catalogue.translate(message, context)).into(),
            None => message.into(),
        }
    }

    fn ntranslate<'a>(
        &'a self,
        number: u64,
        one: &'a str,
        several: &'a str,
        context: Option<&'a str>,
    ) -> Cow<'a, str> {
        match Language::current().catalogue() {
            Some(catalogue) => catalogue.ntranslate(number, one, several, context),
            None if number == 1 => one.into(),
            None => several.into(),
        }
    }
}

#[cfg(test)]
mod tests;
