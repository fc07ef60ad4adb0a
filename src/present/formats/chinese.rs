//! What a document in Chinese needs, and one in English is spared.

use crate::language::Language;
use crate::text;

pub(super) const LANGUAGE_TAG: &str = "zh-CN";
/// One each for macOS, Windows and Linux.
pub(super) const FONTS: &str = "PingFang SC,Microsoft YaHei,Noto Sans CJK SC";

pub(super) fn is_in_use() -> bool {
    Language::current().is_chinese()
}

/// Whether it takes two columns in a Chinese document.
pub(super) fn is_wide(symbol: char) -> bool {
    text::is_wide(symbol) && is_in_use()
}
