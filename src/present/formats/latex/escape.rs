//! Keeping text as text in LaTeX.

use crate::present::formats::chinese;
use crate::present::formats::text::ascii;
use crate::text::joined;
use std::collections::BTreeSet;

/// The letters beyond ASCII that LaTeX's default fonts can build.
const ACCENTED_LATIN: &str = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ\
                              ĂăĆćČčĎďĚěĞğİıŁłŃńŇňŐőŒœŘřŚśŞşŠšŢţŤťŮůŰűŹźŻżŽžȘșȚț";

pub(super) fn escaped(text: &str) -> String {
    text.chars().map(escaped_symbol).collect()
}

fn escaped_symbol(symbol: char) -> String {
    if let Some(command) = math_command(symbol) {
        return format!("$\\{command}$");
    }
    match symbol {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{symbol}"),
        '\\' | '~' | '^' | '"' => format!("{{\\ttfamily\\char{}}}", u32::from(symbol)),
        // Bare, these could become part of the command or the character before them.
        '[' | ']' | '*' | '`' => format!("{{{symbol}}}"),
        '-' => "-{}".into(),
        '<' | '>' | '|' => format!("${symbol}$"),
        '\n' => " ".into(),
        '¶' => "\\P{}".into(),
        // The nearest ASCII may itself be special to LaTeX.
        _ => ascii(symbol).map_or_else(|| symbol.to_string(), escaped_symbol),
    }
}

fn math_command(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        'α' => "alpha",
        'β' => "beta",
        '∞' => "infty",
        '≥' => "geq",
        '≤' => "leq",
        '→' => "to",
        '·' => "cdot",
        '×' => "times",
        '…' => "ldots",
        '√' => "surd",
        _ => return None,
    })
}

/// Lines that keep their columns.
pub(super) fn code(lines: &str) -> String {
    let lines = lines.trim_end().lines().map(code_line);
    format!("{{\\ttfamily\n{}\\par}}\n", joined(lines, "\\\\\n"))
}

fn code_line(line: &str) -> String {
    let mut text = String::new();
    for symbol in line.chars() {
        match ascii(symbol).unwrap_or(symbol) {
            ' ' => text.push('~'),
            sign if sign.is_ascii_punctuation() => {
                text += &format!("{{\\char{}}}", u32::from(sign))
            }
            // In the typewriter font, an em is two letters.
            wide if chinese::is_wide(wide) => text += &format!("\\makebox[1em]{{{wide}}}"),
            other => text.push(other),
        }
    }
    format!("\\mbox{{{text}}}")
}

/// pdfLaTeX stops at a character that its fonts lack, so each of those shows as its code point.
pub(super) fn stand_ins(body: &str) -> String {
    let is_lacking = |symbol: &char| !symbol.is_ascii() && !ACCENTED_LATIN.contains(*symbol);
    let lacking: BTreeSet<char> = body.chars().filter(is_lacking).collect();
    let mut text = String::new();
    for code in lacking.into_iter().map(u32::from) {
        text += &format!("\\DeclareUnicodeCharacter{{{code:04X}}}{{{{\\tiny[U+{code:04X}]}}}}\n");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_never_turns_into_a_bare_special_character() {
        assert_eq!(escaped("¶1"), "\\P{}1");
        assert_eq!(escaped("█▲╲±"), escaped("#^\\~"));
    }
}
