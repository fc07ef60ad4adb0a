//! From a file, a pipe or an argument to text.

use super::fault::{Result, bail, error};
use super::text::excerpt;
use crate::files::reason;
use std::fs::File;
use std::io::{BufRead, Read};
use std::path::Path;
use std::sync::OnceLock;

pub(crate) const MAX_INPUT_BYTES: u64 = 128 << 20;
const MAX_LINE: u64 = 1 << 20;
const STANDARD_INPUT: &str = "-";

/// How the user's files are encoded, for the whole run.
static CHOSEN: OnceLock<Encoding> = OnceLock::new();

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    const UTF_8: Self = Self(encoding_rs::UTF_8);

    /// By any of the labels that browsers know, such as `gbk`, `big5` or `latin1`.
    pub fn from_label(label: &str) -> Result<Self> {
        match encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()) {
            Some(encoding) => Ok(Self(encoding)),
            None => bail!(
                "unknown encoding '{}'; use a label such as gbk, big5, shift_jis or windows-1252",
                excerpt(label)
            ),
        }
    }

    /// Reads the user's files and standard input in this encoding from now on.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    fn chosen() -> Self {
        CHOSEN.get().copied().unwrap_or(Self::UTF_8)
    }

    /// A byte-order mark overrides the encoding.
    fn decode(self, bytes: &[u8]) -> Result<String> {
        if bytes.starts_with(b"PK\x03\x04") {
            bail!("it is a workbook or an archive, not text; save the sheet as \"CSV UTF-8\"");
        }
        let (text, used, is_malformed) = self.0.decode(bytes);
        if !is_malformed && !text.contains('\0') {
            return Ok(text.into_owned());
        }
        let fault = text.find([char::REPLACEMENT_CHARACTER, '\0']).unwrap_or(0);
        let line = text[..fault].matches('\n').count() + 1;
        bail!(
            "line {line} is not {} text; name the file's encoding with --encoding (Chinese Excel \
             saves gbk), or save it as UTF-8",
            used.name(),
            line
        )
    }
}

/// The text that an argument stands for: standard input for `-`, a file's content, or itself.
pub(crate) fn load(argument: &str) -> Result<String> {
    if argument == STANDARD_INPUT || Path::new(argument).exists() || looks_like_file_name(argument)
    {
        load_file(argument)
    } else {
        Ok(argument.to_owned())
    }
}

/// Reads what an argument stands for. A fault in a file is put down to that file.
pub(crate) fn parse<T>(argument: &str, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let text = load(argument)?;
    let is_file = text != argument && argument != STANDARD_INPUT;
    match read(&text) {
        Err(error) if is_file => Err(error.at(argument)),
        outcome => outcome,
    }
}

/// For an argument that can only be a file or `-`.
pub(crate) fn load_file(argument: &str) -> Result<String> {
    if argument == STANDARD_INPUT {
        let text = read(std::io::stdin().lock(), Encoding::chosen());
        text.map_err(|error| error.at(phrase!("standard input")))
    } else {
        read_file(Path::new(argument))
    }
}

/// For a hand trace, whose states may look like file names without being any.
pub(crate) fn load_answer(argument: &str) -> Result<String> {
    let is_file = argument.contains('.') && Path::new(argument).is_file();
    if is_file || argument == STANDARD_INPUT {
        load_file(argument)
    } else {
        Ok(argument.to_owned())
    }
}

/// The next line of standard input, for a dialogue.
pub(crate) fn next_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    let mut input = std::io::stdin().lock().take(MAX_LINE);
    match input.read_until(b'\n', &mut line) {
        Err(cause) => bail!(
            "cannot read standard input ({cause})",
            cause = reason(&cause)
        ),
        Ok(0) => Ok(None),
        Ok(length) if length as u64 == MAX_LINE => {
            bail!(
                "a line of standard input is longer than the limit of {MAX_LINE} bytes",
                MAX_LINE
            )
        }
        Ok(_) => Ok(Some(String::from_utf8_lossy(&line).into_owned())),
    }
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

/// A file of the user's.
pub(crate) fn read_file(path: &Path) -> Result<String> {
    open(path, Encoding::chosen())
}

/// A file that this program stored, which is UTF-8 whatever the user's files are.
pub(crate) fn read_stored(path: &Path) -> Result<String> {
    open(path, Encoding::UTF_8)
}

fn open(path: &Path, encoding: Encoding) -> Result<String> {
    let text = match File::open(path) {
        Ok(file) => read(file, encoding),
        Err(cause) => Err(error!(
            "cannot open it ({cause}); check the name",
            cause = reason(&cause)
        )),
    };
    text.map_err(|error| error.at(path.display()))
}

fn read(source: impl Read, encoding: Encoding) -> Result<String> {
    let mut bytes = Vec::new();
    if let Err(cause) = source.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes) {
        bail!("cannot read it ({cause})", cause = reason(&cause));
    }
    if bytes.len() as u64 > MAX_INPUT_BYTES {
        bail!(
            "it is larger than the limit of {} MB",
            MAX_INPUT_BYTES >> 20
        );
    }
    encoding.decode(&bytes)
}
