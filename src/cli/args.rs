//! Options that several commands share, and readers for their values.

use super::locale;
use crate::language::Language;
use crate::notation::{self, Encoding, Named, Result, bail, error, excerpt};
use crate::present::Format;
use clap::Args;
use clap::builder::{PossibleValue, TypedValueParser};
use std::marker::PhantomData;
use std::time::Duration;

// `Locale` reads `lang` and `ascii` before the arguments are parsed.
#[derive(Args)]
#[command(next_help_heading = "Output and limits", next_display_order = 100)]
pub(crate) struct Common {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// Write the answer for a report or slides
    #[arg(long, global = true, value_parser = named::<Format>(phrase!("format")))]
    pub format: Option<Format>,
    /// Open the same problem on its screen
    #[arg(long, global = true)]
    pub tui: bool,
    /// Speak English (en) or Chinese (zh), whatever the locale
    #[arg(long, global = true, value_name = "CODE", value_parser = locale::language)]
    lang: Option<Language>,
    /// Draw with ASCII only (chosen by itself in a locale without UTF-8)
    #[arg(long, global = true)]
    ascii: bool,
    /// Leave the mouse to the terminal
    #[arg(long, global = true)]
    pub no_mouse: bool,
    /// Read files that are not Unicode, such as gbk from Chinese Excel
    #[arg(long, global = true, value_name = "LABEL", value_parser = Encoding::from_label)]
    pub encoding: Option<Encoding>,
    /// Stop after this long; for large puzzles and games, the time to think [default there: 1]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Stop after this many expansions
    #[arg(long, global = true, value_name = "N")]
    pub max_nodes: Option<u64>,
    /// Stop when the search holds this much, such as 500M
    #[arg(long, global = true, value_name = "SIZE", default_value = "1G", value_parser = bytes)]
    pub max_memory: u64,
    /// Make anything random repeatable
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
}

impl Common {
    /// Output that programs read is the same in every language.
    pub(super) fn is_for_programs(&self) -> bool {
        !self.tui && (self.json || self.format == Some(Format::Csv))
    }
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = notation::number(text.trim_end_matches('s'))?;
    Duration::try_from_secs_f64(seconds.min(1e9)).map_err(|_| error!("a time cannot be negative"))
}

fn bytes(text: &str) -> Result<u64> {
    let upper = text.trim().to_uppercase();
    let digits = upper.trim_end_matches('B').trim_end_matches('I');
    let power = "KMGT"
        .chars()
        .position(|unit| digits.ends_with(unit))
        .map_or(0, |place| place + 1);
    match notation::number(&digits[..digits.len() - power.min(1)]) {
        Ok(count) if count > 0.0 => Ok((count * 1024f64.powi(power as i32)) as u64),
        _ => bail!("'{}' is not a size; write 500M or 2G", excerpt(text)),
    }
}

/// Reads a name in any letter case, hints at the nearest, and lists the names for help and completion.
#[derive(Clone)]
pub(crate) struct NameParser<T>(&'static str, PhantomData<T>);

pub(crate) fn named<T: Named>(what: &'static str) -> NameParser<T> {
    NameParser(what, PhantomData)
}

impl<T: Named> TypedValueParser for NameParser<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> std::result::Result<T, clap::Error> {
        let what = self.0;
        (move |text: &str| T::from_name(what, &notation::normalize(text)))
            .parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(T::names().into_iter().map(PossibleValue::new)))
    }
}
