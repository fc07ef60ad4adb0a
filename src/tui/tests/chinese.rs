//! The screens in Chinese at 80×24.

use super::driver::Driver;
use super::every_key::modes_of;
use crate::catalog;
use crate::language::Language;
use crate::session::{Stored, preferences};
use crate::text::width;

fn chinese() -> Language {
    Language::from_code("zh").unwrap()
}

/// They are in most English sentences, and are nobody's name.
const ENGLISH_WORDS: [&str; 8] = ["the", "The", "is", "to", "of", "and", "Press", "with"];

fn faults_of(driver: &Driver) -> Vec<String> {
    let mut faults = Vec::new();
    for line in driver.text().lines() {
        // A comment belongs to a problem's text, which is the same in every language.
        let ours = line.split("# ").next().unwrap();
        let mut words = ours.split(|symbol: char| !symbol.is_ascii_alphabetic() && symbol != '-');
        if words.any(|word| ENGLISH_WORDS.contains(&word)) || width(line) > 80 {
            faults.push(line.to_owned());
        }
    }
    for item in driver.app.screen().menu() {
        if item.name().is_ascii() {
            faults.push(format!("the setting {} has no name", item.key));
        }
    }
    faults
}

/// What a screen would save, and the values that its menu would set.
fn stored(driver: &Driver) -> (Stored, Vec<(String, Vec<&'static str>)>) {
    let screen = driver.app.screen();
    let settings = screen.menu().into_iter().map(|it| (it.value, it.choices));
    (screen.work()(), settings.collect())
}

#[test]
fn every_mode_shows_chinese_and_stores_what_it_does_in_english() {
    let mut faults = Vec::new();
    for entry in catalog::screens() {
        for mode in modes_of(entry.id) {
            let in_english = stored(&mode.open());
            chinese().during(|| {
                let driver = mode.open();
                assert_eq!(stored(&driver), in_english, "{mode:?}");
                let found = faults_of(&driver).into_iter();
                faults.extend(found.map(|fault| format!("{mode:?}: {fault}")));
            });
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_language_changes_at_once_and_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let driver = Driver::new(catalog::screens(), Some(folder.path()));
    let driver = driver.press("L↓⏎").shows("[八数码]");
    assert_eq!(preferences::chosen_language(folder.path()), Some(chinese()));
    driver.press("L↑⏎").shows("[Puzzle]");
}

#[test]
fn a_setting_takes_the_word_that_it_shows_and_refuses_nonsense() {
    chinese().select();
    let numbers = |keys| {
        let menu = Driver::on("Maze").press(keys).app.screen().menu();
        menu.into_iter()
            .find(|it| it.key == "numbers")
            .unwrap()
            .value
    };
    assert_eq!(numbers("a↓↓↓⏎否⏎"), "no");
    assert_eq!(numbers("a↓↓↓→⏎banana⏎"), "no");
}

#[test]
fn full_width_keys_do_what_the_plain_ones_do() {
    chinese().select();
    Driver::on("Puzzle").press("？").shows("八数码的按键");
    Driver::on("Puzzle").press("、数独⏎").shows("[数独]");
    Driver::on("Puzzle").press("／ｍａｚｅ⏎").shows("[迷宫]");
    let after = |keys| Driver::on("Tree").press(keys).text();
    assert_eq!(after("》，，。"), after(">,,."));
    assert_ne!(after("》，，。"), after(""));
}
