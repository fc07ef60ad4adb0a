//! From a file, a pipe or an argument to clean text.

use super::{Result, bail, error};
use std::borrow::Cow;
use std::io::{BufRead, Read};
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

const MAX_BYTES: u64 = 128 << 20;
const MAX_LINE: u64 = 1 << 20;

/// The text that an argument stands for: standard input for `-`, a file's content, or itself.
pub(crate) fn load(argument: &str) -> Result<String> {
    if argument == "-" {
        read(std::io::stdin().lock()).map_err(|error| error.at("standard input"))
    } else if Path::new(argument).exists() || looks_like_file_name(argument) {
        read_file(Path::new(argument))
    } else {
        Ok(argument.to_owned())
    }
}

/// Reads what an argument stands for. A fault in a file is put down to that file.
pub(crate) fn parse<T>(argument: &str, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let text = load(argument)?;
    read(&text).map_err(|error| {
        if text == argument || argument == "-" {
            error
        } else {
            error.at(argument)
        }
    })
}

/// For an argument that can only be a file or `-`.
pub(crate) fn load_file(argument: &str) -> Result<String> {
    if argument == "-" {
        load(argument)
    } else {
        read_file(Path::new(argument))
    }
}

/// For a hand trace, whose states may look like file names without being any.
pub(crate) fn load_answer(argument: &str) -> Result<String> {
    if argument == "-" || argument.contains('.') && Path::new(argument).is_file() {
        load(argument)
    } else {
        Ok(argument.to_owned())
    }
}

/// The next line of standard input, for a dialogue.
pub(crate) fn next_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    let count = std::io::stdin()
        .lock()
        .take(MAX_LINE)
        .read_until(b'\n', &mut line)
        .map_err(|cause| error!("cannot read standard input ({cause})"))?;
    if count as u64 == MAX_LINE {
        bail!("a line of standard input is longer than the limit of {MAX_LINE} bytes");
    }
    Ok((count > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

fn looks_like_file_name(argument: &str) -> bool {
    let Some((stem, extension)) = argument.rsplit_once('.') else {
        return false;
    };
    // Rows of a game or a maze have dots and letters too: `XO./.X./.ox`.
    let is_board = extension.chars().all(|c| "xoXOSG".contains(c));
    let is_extension =
        (2..=6).contains(&extension.len()) && extension.chars().all(|c| c.is_ascii_lowercase());
    is_extension && !is_board && !stem.ends_with('.') && !argument.contains(['\n', '>'])
}

pub(crate) fn read_file(path: &Path) -> Result<String> {
    let file = std::fs::File::open(path)
        .map_err(|cause| error!("cannot open it ({cause}); check the name"));
    file.and_then(read)
        .map_err(|error| error.at(path.display()))
}

fn read(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| error!("cannot read it ({cause})"))?;
    if bytes.len() as u64 > MAX_BYTES {
        bail!("it is larger than the limit of {} MB", MAX_BYTES >> 20);
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed || text.contains('\0') {
        let line = text
            .split(['\u{fffd}', '\0'])
            .next()
            .map_or(0, |good| good.matches('\n').count())
            + 1;
        bail!(
            "line {line} is not UTF-8 text; save the file as UTF-8 (in a spreadsheet, \"CSV UTF-8\")"
        );
    }
    Ok(text.into_owned())
}

/// Folds away what editors add: line-end styles, full-width forms, odd spaces and typographic signs.
pub(crate) fn normalize(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if text.is_ascii() {
        return text;
    }
    let plain = |c| match c {
        '\u{feff}' | '\u{200b}' | '\u{2060}' => None,
        '−' => Some('-'),
        '、' => Some(','),
        '“' | '”' => Some('"'),
        other => Some(other),
    };
    text.nfkc().filter_map(plain).collect()
}

/// The lines that say something, numbered from 1, without their `#` comments.
pub(crate) fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text
        .lines()
        .map(|line| line.split('#').next().unwrap_or("").trim());
    (1..).zip(lines).filter(|(_, line)| {
        line.chars()
            .any(|c| !c.is_whitespace() && !",;".contains(c))
    })
}

/// Replaces control characters other than line ends, so that text cannot drive a terminal.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let drives = |c: char| {
        (c.is_control() && c != '\n')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(drives) {
        return Cow::Borrowed(text);
    }
    text.chars()
        .map(|c| {
            if c == '\t' {
                ' '
            } else if drives(c) {
                '\u{fffd}'
            } else {
                c
            }
        })
        .collect()
}

/// The start of a piece of input, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut shown: String = text
        .trim()
        .chars()
        .take(40)
        .map(|c| if c == '\n' { ' ' } else { c })
        .collect();
    if text.trim().chars().nth(40).is_some() {
        shown.push('…');
    }
    shown
}

/// A finite number, with a decimal point or a decimal comma.
pub(crate) fn number(text: &str) -> Result<f64> {
    let text = text.trim();
    let parsed = match text.split_once(',') {
        Some((whole, rest))
            if rest.len() == 3
                && whole != "0"
                && format!("{whole}{rest}").parse::<i64>().is_ok() =>
        {
            bail!("'{text}' could be {whole}{rest} or {whole}.{rest}; write it one of those ways")
        }
        Some((whole, rest)) => format!("{whole}.{rest}").parse::<f64>(),
        None => text.parse(),
    };
    parsed
        .ok()
        .filter(|value| value.is_finite())
        .ok_or_else(|| error!("'{}' is not a number", excerpt(text)))
}

/// `ROWSxCOLUMNS`, or one number for a square.
pub(crate) fn size(text: &str) -> Result<(usize, usize)> {
    let text = normalize(text);
    let (rows, columns) = text
        .split_once(['x', 'X', '×', '*'])
        .unwrap_or((&text, &text));
    match (rows.trim().parse(), columns.trim().parse()) {
        (Ok(rows @ 1..), Ok(columns @ 1..)) => Ok((rows, columns)),
        _ => bail!(
            "'{}' is not a size; write ROWSxCOLUMNS, such as 4x4",
            excerpt(&text)
        ),
    }
}

/// Whether a line above a grid is a title: it has a word that the grid's own `letters` cannot spell.
pub(crate) fn is_title(line: &str, letters: &str) -> bool {
    let is_foreign = |c: char| !letters.contains(c.to_ascii_lowercase());
    line.split(|c: char| !c.is_alphabetic())
        .any(|word| word.chars().filter(|c| is_foreign(*c)).count() >= 2)
}
