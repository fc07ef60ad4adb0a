//! Choosing the language, for this run and for later ones.

use super::lists::closing_entry;
use super::overlay::{Overlay, Pick};
use super::state::App;
use crate::language::Language;
use crate::notation::{Result, bail};
use crate::present::draw::Ink;
use crate::session::preferences;
use crate::tui::widgets::{Entry, Picker};

impl App {
    pub(super) fn list_languages(&mut self) -> Result<()> {
        if self.context.is_ascii {
            bail!("ASCII can show only English; use a UTF-8 locale, and leave out --ascii");
        }
        let entry = |name: &str, language: Option<Language>| Entry {
            group: "",
            name: name.into(),
            detail: language.map_or("", Language::code).into(),
            value: Pick::Language(language),
        };
        let mut entries = Vec::new();
        for language in Language::all() {
            entries.push(entry(language.own_name(), Some(language)));
        }
        entries.push(entry(phrase!("As the locale says"), None));
        entries.push(closing_entry(""));
        let mut list = Picker::new(phrase!("Language"), entries);
        let in_use = Language::all().position(|it| it == Language::current());
        list.move_by(in_use.unwrap_or(0) as isize);
        self.overlay = Some(Overlay::List(list));
        Ok(())
    }

    /// With no `choice`, the locale decides.
    pub(super) fn change_language(&mut self, choice: Option<Language>) -> Result<()> {
        choice.unwrap_or_else(Language::of_locale).select();
        let store = self.store.clone()?;
        let keep = move || preferences::keep_language(store.folder(), choice);
        self.start_file_job(phrase!("Writing the file"), keep, |app, kept| {
            kept?;
            let notice = phrase!("Commands and later runs will use this language too.");
            app.context.say(Ink::Good, notice);
            Ok(())
        })
    }
}
