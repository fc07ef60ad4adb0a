//! The UI without a terminal: keys go in, and the frame is read as text.

mod chinese;
pub(super) mod driver;
mod every_key;
mod faults;
mod go;
mod homework;
mod paths;
mod random_keys;
mod reading;
mod saved_work;

use super::terminal::fallback;
use driver::Driver;

/// One of the main views, and the keys that lead to it. None of them shows a time.
struct View {
    name: &'static str,
    screen: &'static str,
    keys: &'static str,
}

const fn view(name: &'static str, screen: &'static str, keys: &'static str) -> View {
    View { name, screen, keys }
}

const VIEWS: [View; 25] = [
    view("go", "Go", "v"),
    view("go-proof", "Go", "nnnnnnnf↓"),
    view("csp", "CSP", "→→→"),
    view("csp-quiz", "CSP", "nmz⏎"),
    view("puzzle", "Puzzle", ""),
    view("puzzle-steps", "Puzzle", "v.."),
    view("settings", "Puzzle", "a"),
    view("actions", "Puzzle", ":"),
    view("screens", "Puzzle", "/"),
    view("help", "Puzzle", "?"),
    view("game", "Tic-tac-toe", "⏎v"),
    view("game-won", "Tic-tac-toe", "d↓⏎⏎←⏎↑⏎→⏎↓↓→⏎"),
    view("gomoku", "Gomoku", "⏎→⏎↓"),
    view("tree", "Tree", "⏎"),
    view("tree-steps", "Tree", "→→→→→→→→→→→"),
    view("tree-quiz", "Tree", "z"),
    view("graph-steps", "Graph", "v..."),
    view("side-by-side", "Graph", "ducs⏎"),
    view("quiz", "Graph", "z⏎"),
    view("maze-steps", "Maze", "a←←←⎋v>"),
    view("maze-edit", "Maze", "e→"),
    view("riddle", "Riddles", "⏎"),
    view("queens", "Queens", "→→"),
    view("sudoku", "Sudoku", "v..."),
    view("klotski", "Klotski", ""),
];

impl View {
    fn open(&self) -> Driver {
        Driver::on(self.screen).press(self.keys).settled()
    }
}

#[test]
fn each_view_looks_as_it_did() {
    for view in VIEWS {
        insta::assert_snapshot!(view.name, view.open().text());
    }
}

#[test]
fn each_view_draws_in_any_room() {
    const SIDES: [u16; 9] = [0, 1, 2, 3, 5, 9, 17, 31, 70];
    for view in VIEWS {
        let driver = view.open();
        for width in SIDES {
            for height in SIDES {
                let area = ratatui::layout::Rect::new(0, 0, width, height);
                let mut frame = ratatui::buffer::Buffer::empty(area);
                driver.app.screen().view(area, &mut frame);
            }
        }
    }
}

#[test]
fn each_view_has_an_ascii_form() {
    // Klotski's layouts have Chinese names.
    for view in VIEWS.iter().filter(|view| view.screen != "Klotski") {
        let whole = view.open().frame();
        let mut plain = whole.clone();
        fallback::to_ascii(&mut plain);
        let question_marks = |frame| driver::text_of(frame).matches('?').count();
        let text = driver::text_of(&plain);
        assert!(text.is_ascii(), "{text}");
        assert_eq!(question_marks(&plain), question_marks(&whole), "{text}");
    }
}
