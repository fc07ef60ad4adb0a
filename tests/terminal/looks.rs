//! What the UI shows on terminals that can do less.

use crate::open;
use crate::session::{COLUMNS, ROWS, Session};
use vt100::{Cell, Color, Screen};

#[test]
fn in_ascii_a_bound_keeps_its_equals_sign() {
    open("", "tree --tui --ascii")
        .shows("cut when a >= b")
        .send("\r")
        .shows(">=100 b-cut")
        .shows("<=2 a-cut")
        .shows("a=-oo b=10");
}

#[test]
fn a_tiny_window_gets_a_notice_and_recovers() {
    open("", "")
        .resize(5, 30)
        .shows("too small")
        .resize(1, 1)
        .resize(50, 160)
        .shows("Klotski")
        .shows("q quit");
}

fn cells(screen: &Screen) -> Vec<&Cell> {
    let mut cells = Vec::new();
    for row in 0..ROWS {
        cells.extend((0..COLUMNS).filter_map(|column| screen.cell(row, column)));
    }
    cells
}

/// What the program used, over all its screens.
#[derive(Debug, PartialEq)]
struct Used {
    unicode: bool,
    colour: bool,
}

fn visit_every_screen(variable: &str) -> Used {
    let mut session = open(&format!("export {variable};"), "");
    let mut colour = false;
    loop {
        let top_row = |session: &Session| session.screen().rows(0, COLUMNS).next().unwrap();
        let before = top_row(&session);
        session.send("\t");
        session.until("the next screen", |session| top_row(session) != before);
        let tabs = top_row(&session);
        let cells = cells(session.screen());
        assert!(cells.iter().any(|cell| cell.inverse()), "{variable} {tabs}");
        for cell in cells {
            match (cell.fgcolor(), cell.bgcolor()) {
                (Color::Default, Color::Default) => {}
                // Black and white each vanish on some theme's own background.
                (Color::Idx(1..=6 | 8), Color::Default) => colour = true,
                (Color::Idx(0..16), Color::Idx(0..16)) => colour = true,
                other => panic!("{other:?} with {variable} on {tabs}"),
            }
        }
        if tabs.contains("[Puzzle]") {
            break;
        }
    }
    let unicode = !session.output.is_ascii();
    Used { unicode, colour }
}

#[test]
fn every_screen_keeps_to_what_the_terminal_can_show() {
    let check = |variable, unicode, colour| {
        let expected = Used { unicode, colour };
        assert_eq!(visit_every_screen(variable), expected, "{variable}");
    };
    check("NO_COLOR=1", true, false);
    check("LC_ALL=C", false, true);
    check("TERM=vt100", false, false);
    check("TERM=vte-256color", true, true);
    check("TERM=linux", true, true);
    check("TERM=screen", true, true);
    check("TERM=xterm", true, true);
}
