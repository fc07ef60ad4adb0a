//! Who the pieces are, in the story of Cao Cao's flight through Huarong Pass.

use crate::language::Language;
use crate::present::draw::Hue;
use crate::problems::klotski::{EMPTY, Layout};
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub(super) struct Character {
    pub name: &'static str,
    pub chinese: &'static str,
    pub hue: Hue,
}

const fn character(name: &'static str, chinese: &'static str, hue: Hue) -> Character {
    Character { name, chinese, hue }
}

const CAO_CAO: Character = character("Cao Cao", "曹操", Hue::Red);
const GENERALS: [Character; 5] = [
    character("Guan Yu", "关羽", Hue::Green),
    character("Zhang Fei", "张飞", Hue::Blue),
    character("Zhao Yun", "赵云", Hue::Magenta),
    character("Ma Chao", "马超", Hue::Magenta),
    character("Huang Zhong", "黄忠", Hue::Blue),
];
const ANY_GENERAL: Character = character("general", "将", Hue::Blue);
const SOLDIER: Character = character("soldier", "卒", Hue::Yellow);

/// Each piece's character, by its letter. Guan Yu is the first general who lies across.
pub(super) fn cast(layout: &Layout) -> BTreeMap<char, Character> {
    let mut cells: BTreeMap<char, Vec<usize>> = BTreeMap::new();
    for (cell, &letter) in layout.letters.iter().enumerate() {
        if letter != EMPTY {
            cells.entry(letter).or_default().push(cell);
        }
    }
    let mut pieces: Vec<_> = cells.into_iter().collect();
    pieces.sort_by_key(|(_, cells)| cells.get(1) != Some(&(cells[0] + 1)));

    let square = layout.square();
    let mut generals = GENERALS.into_iter();
    let mut cast = BTreeMap::new();
    for (letter, cells) in pieces {
        let character = match cells.len() {
            _ if letter == square => CAO_CAO,
            1 => SOLDIER,
            _ => generals.next().unwrap_or(ANY_GENERAL),
        };
        cast.insert(letter, character);
    }
    cast
}

/// To a reader of Chinese, the traditional names need no gloss.
pub(super) fn is_chinese_read() -> bool {
    Language::current().is_chinese()
}
