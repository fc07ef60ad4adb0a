//! What a document in Chinese needs, and one in English is spared.

use crate::language::Language;
use unicode_width::UnicodeWidthChar;

pub(super) const LANGUAGE_TAG: &str = "zh-CN";
/// One each for macOS, Windows and Linux.
pub(super) const FONTS: &str = "PingFang SC,Microsoft YaHei,Noto Sans CJK SC";

pub(super) fn is_in_use() -> bool {
    Language::current().code() == "zh"
}

/// Whether it takes two columns in a Chinese document.
pub(super) fn is_wide(symbol: char) -> bool {
    symbol.width() == Some(2) && is_in_use()
}
