use super::store::KEPT_A_SCREEN;
use super::*;
use std::fs;
use std::path::Path;
use std::sync::Arc;

const USUAL: &str = "the usual problem";

fn problem(text: &str) -> Snapshot {
    let values = vec![("problem".to_owned(), text.to_owned())];
    let field = None;
    Snapshot::new(Box::new(|| Content { values, field }))
}

/// One screen of one run of the program.
struct Window {
    saver: Saver,
    slot: Arc<Slot>,
}

impl Window {
    fn new(folder: &Path, resumed: Option<&Summary>) -> Self {
        let resumed = resumed.map(|summary| Resumed {
            saved_at: summary.saved_at,
            work: problem(&summary.beginning),
        });
        Self {
            saver: Saver::start(Ok(Store::new(folder.into())), drop),
            slot: Slot::new("Graph", problem(USUAL), resumed),
        }
    }

    fn saves(&self, text: &str) {
        self.saver.save(self.slot.clone(), problem(text));
        self.saver.flush().unwrap();
    }
}

fn listing(folder: &Path) -> Listing {
    Store::new(folder.into()).list()
}

fn texts(summaries: &[Summary]) -> Vec<&str> {
    summaries.iter().map(|it| it.beginning.as_str()).collect()
}

#[test]
fn windows_keep_their_own_work_and_untouched_work_has_no_file() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path();
    let first = Window::new(folder, None);
    let second = Window::new(folder, None);
    first.saves(USUAL);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
    first.saves("a");
    second.saves("b");
    first.saves("c");
    second.saves("b");
    assert_eq!(texts(&listing(folder).recent), ["c", "b"]);
    first.saves(USUAL);
    assert_eq!(texts(&listing(folder).latest()), ["b"]);
}

#[test]
fn finished_work_is_no_longer_offered_but_stays_in_the_list() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path();
    Window::new(folder, None).saves("a");
    Window::new(folder, listing(folder).latest().first()).saves(USUAL);
    assert!(listing(folder).latest().is_empty());
    assert!(texts(&listing(folder).recent).contains(&"a"));
}

#[test]
fn the_list_is_bounded_and_work_that_was_never_resumed_goes_last() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path();
    Window::new(folder, None).saves("never resumed");
    Window::new(folder, None).saves("first");
    for day in 0..2 * KEPT_A_SCREEN {
        Window::new(folder, listing(folder).latest().first()).saves(&day.to_string());
    }
    let kept = listing(folder).recent;
    assert_eq!(kept.len(), KEPT_A_SCREEN);
    assert_eq!(texts(&kept).first(), Some(&"39"));
    assert_eq!(texts(&kept).last(), Some(&"never resumed"));
}

#[test]
fn files_of_other_releases_are_never_changed() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path();
    let files = [
        (
            "state.json",
            r#"{"version":1,"screens":{"Graph":[["problem","old"]]}}"#,
        ),
        ("work-1.json", r#"{"version":3,"all":"new"}"#),
    ];
    for (name, json) in files {
        fs::write(folder.join(name), json).unwrap();
    }
    let found = listing(folder);
    assert_eq!(texts(&found.latest()), ["old"]);
    assert_eq!(
        found.unusable,
        [Unusable::Newer(folder.join("work-1.json"))]
    );
    for day in 0..=KEPT_A_SCREEN {
        Window::new(folder, listing(folder).latest().first()).saves(&day.to_string());
    }
    for (name, json) in files {
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), json);
    }
}

#[test]
fn a_save_that_failed_is_tried_again() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("state");
    fs::write(&folder, "a file in the way").unwrap();
    let window = Window::new(&folder, None);
    window.saver.save(window.slot.clone(), problem("a"));
    assert!(window.saver.flush().is_err());
    fs::remove_file(&folder).unwrap();
    window.saver.flush().unwrap();
    assert_eq!(texts(&listing(&folder).recent), ["a"]);
}
