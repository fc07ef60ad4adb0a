//! Which language and which characters the user gets.

use crate::files;
use crate::language::{Language, locale_of};
use crate::notation::{self, Result};
use crate::session::preferences;
use std::ffi::OsString;
use std::io::{self, IsTerminal};

#[derive(Clone, Copy)]
pub(super) struct Locale {
    pub language: Language,
    pub ascii: bool,
}

impl Locale {
    /// It comes before the arguments are parsed, since help and refusals need the language too.
    pub fn of(arguments: &[OsString]) -> Self {
        let options = arguments.iter().filter_map(|argument| argument.to_str());
        let options: Vec<&str> = options.take_while(|option| *option != "--").collect();
        let asked = asked_language(&options);
        // Whoever asks for Chinese can see it, whatever the locale says.
        let asks_for_unicode = asked.is_some_and(|language| language != Language::ENGLISH);
        let ascii = options.contains(&"--ascii") || (terminal_lacks_utf8() && !asks_for_unicode);
        let language = if ascii {
            Language::ENGLISH
        } else {
            asked.or_else(chosen).unwrap_or_else(Language::of_locale)
        };
        Self { language, ascii }
    }
}

fn asked_language(options: &[&str]) -> Option<Language> {
    let mut words = options.iter().flat_map(|option| option.splitn(2, '='));
    words.find(|word| *word == "--lang")?;
    Language::from_code(words.next()?)
}

fn chosen() -> Option<Language> {
    preferences::chosen_language(&files::state_folder().ok()?)
}

/// A file or a pipe is read elsewhere, so this terminal's locale says nothing about it.
fn terminal_lacks_utf8() -> bool {
    let locale = locale_of("LC_CTYPE").to_lowercase().replace('-', "");
    !locale.contains("utf8") && io::stdout().is_terminal()
}

pub(super) fn language(code: &str) -> Result<Language> {
    let codes = Language::all().map(Language::code);
    Language::from_code(code).ok_or_else(|| notation::unknown(phrase!("language"), code, codes))
}
