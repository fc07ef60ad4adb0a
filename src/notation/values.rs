//! Numbers and sizes as people write them.

use super::fault::{Result, bail};
use super::text::{excerpt, normalize};

/// A finite number, with a decimal point or a decimal comma.
pub(crate) fn number(text: &str) -> Result<f64> {
    let text = text.trim();
    let parsed = match text.split_once(',') {
        Some((whole, rest)) if could_group_thousands(whole, rest) => {
            bail!(
                "'{text}' could be {whole}{rest} or {whole}.{rest}; write it one of those ways",
                text,
                whole,
                rest
            )
        }
        Some((whole, rest)) => format!("{whole}.{rest}").parse::<f64>(),
        None => text.parse(),
    };
    match parsed {
        Ok(value) if value.is_finite() => Ok(value),
        _ => bail!("'{}' is not a number", excerpt(text)),
    }
}

/// Whether a word is a finite number with no comma in it.
pub(crate) fn is_number(word: &str) -> bool {
    word.parse().is_ok_and(f64::is_finite)
}

/// A whole number, also as a spreadsheet or numpy writes one: `2`, `2.0`, `2.` or `2e+00`.
pub(crate) fn whole_number(word: &str) -> Option<usize> {
    if let Ok(whole) = word.parse() {
        return Some(whole);
    }
    let number: f64 = word.parse().ok()?;
    let is_whole = number.fract() == 0.0 && (0.0..1e15).contains(&number);
    is_whole.then_some(number as usize)
}

/// Whether a comma between these digits could be the one in `1,500`.
fn could_group_thousands(before: &str, after: &str) -> bool {
    after.len() == 3 && before != "0" && format!("{before}{after}").parse::<i64>().is_ok()
}

/// `ROWSxCOLUMNS`, or one number for a square.
pub(crate) fn size(text: &str) -> Result<(usize, usize)> {
    let text = normalize(text);
    let sides = text.split_once(['x', 'X', '×', '*']);
    let (rows, columns) = sides.unwrap_or((&text, &text));
    match (rows.trim().parse(), columns.trim().parse()) {
        (Ok(rows @ 1..), Ok(columns @ 1..)) => Ok((rows, columns)),
        _ => bail!(
            "'{}' is not a size; write ROWSxCOLUMNS, such as 4x4",
            excerpt(&text)
        ),
    }
}
