//! Draws the README's pictures from the real screens:
//! `cargo build --release && cargo run --example pictures`.

#[path = "../tests/terminal/session.rs"]
mod session;

use session::{COLUMNS, ROWS, Session};
use std::fmt::{self, Write};
use std::path::Path;
use vt100::{Cell, Color, Screen};

struct Picture {
    name: &'static str,
    arguments: &'static str,
    /// The screen settles after each group of keys.
    keys: &'static [&'static str],
}

const PICTURES: &[Picture] = &[
    Picture {
        name: "puzzle",
        arguments: "",
        keys: &["v", ".."],
    },
    Picture {
        name: "graph",
        arguments: "graph romania --algo astar --tui",
        keys: &["v", "..."],
    },
    Picture {
        name: "tree",
        arguments: "tree --tui",
        keys: &["\r"],
    },
    Picture {
        name: "maze",
        arguments: "maze --random --size 11x17 --seed 3 --algo dfs --tui",
        keys: &["v", ">"],
    },
    Picture {
        name: "puzzle-zh",
        arguments: "--lang zh",
        keys: &["v", ".."],
    },
    Picture {
        name: "klotski",
        arguments: "klotski --tui",
        keys: &[],
    },
    Picture {
        name: "gomoku",
        arguments: "game play 'h8 i9 h9 h10 g9 i7 i8 j8 f10 e11' --tui",
        keys: &[],
    },
    Picture {
        name: "xiangqi",
        arguments: "xiangqi play --tui",
        keys: &["c", "\r", ""],
    },
    Picture {
        name: "checkers",
        arguments: "checkers play --moves '11-15 23-19' --tui",
        keys: &[],
    },
    Picture {
        name: "go",
        arguments: "go solve bulky-five --tui",
        keys: &["v"],
    },
    Picture {
        name: "csp",
        arguments: "csp australia --tui",
        keys: &["......"],
    },
];
const CELL_WIDTH: u16 = 9;
const CELL_HEIGHT: u16 = 18;
/// From the top of a cell to the foot of its letter.
const BASELINE: u16 = 14;
const BACKGROUND: &str = "#1d2025";
const FOREGROUND: &str = "#e2e5ea";
const FAINT: &str = "#858c96";
/// The terminal's eight named colours, from black to white.
const PALETTE: [&str; 8] = [
    "#111317", "#e8545e", "#8fd17b", "#e5c07b", "#4f83cc", "#b872de", "#6fd3e0", "#c8ccd4",
];
const FONT: &str = "DejaVu Sans Mono,Menlo,Consolas,monospace";

/// One element for each character, so that the grid holds in any font.
fn svg(screen: &Screen) -> Result<String, fmt::Error> {
    let width = (COLUMNS + 2) * CELL_WIDTH;
    let height = (ROWS + 1) * CELL_HEIGHT;
    let mut svg = String::new();
    writeln!(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' \
         font-family='{FONT}' font-size='15'>"
    )?;
    writeln!(
        svg,
        "<rect width='100%' height='100%' rx='8' fill='{BACKGROUND}'/>"
    )?;
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            if let Some(cell) = screen.cell(row, column)
                && !cell.is_wide_continuation()
            {
                let x = (column + 1) * CELL_WIDTH;
                let y = row * CELL_HEIGHT + CELL_HEIGHT / 2;
                write_cell(&mut svg, cell, x, y)?;
            }
        }
    }
    writeln!(svg, "</svg>")?;
    Ok(svg)
}

fn write_cell(svg: &mut String, cell: &Cell, x: u16, y: u16) -> fmt::Result {
    let usual = if cell.dim() { FAINT } else { FOREGROUND };
    let mut fill = colour(cell.fgcolor()).unwrap_or(usual);
    let mut ground = colour(cell.bgcolor()).unwrap_or(BACKGROUND);
    if cell.inverse() {
        std::mem::swap(&mut fill, &mut ground);
    }
    let width = CELL_WIDTH * if cell.is_wide() { 2 } else { 1 };
    let mut rectangle = |y, height, colour| {
        writeln!(
            svg,
            "<rect x='{x}' y='{y}' width='{width}' height='{height}' fill='{colour}' \
             shape-rendering='crispEdges'/>"
        )
    };
    if ground != BACKGROUND {
        rectangle(y, CELL_HEIGHT, ground)?;
    }
    let symbol = cell.contents().trim();
    let half = CELL_HEIGHT / 2;
    match symbol {
        "" => return Ok(()),
        "█" => return rectangle(y, CELL_HEIGHT, fill),
        "▀" => return rectangle(y, half, fill),
        "▄" => return rectangle(y + half, half, fill),
        _ => {}
    }
    let y = y + BASELINE;
    let weight = if cell.bold() {
        " font-weight='bold'"
    } else {
        ""
    };
    let text = symbol.replace('&', "&amp;").replace('<', "&lt;");
    writeln!(
        svg,
        "<text x='{x}' y='{y}' fill='{fill}'{weight}>{text}</text>"
    )
}

/// There is none for the terminal's default.
fn colour(colour: Color) -> Option<&'static str> {
    match colour {
        Color::Idx(8) => Some(FAINT),
        Color::Idx(15) => Some(FOREGROUND),
        Color::Idx(index) => Some(PALETTE[usize::from(index) % PALETTE.len()]),
        Color::Default | Color::Rgb(..) => None,
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let program = root.join("target/release/searchlab");
    for picture in PICTURES {
        let line = format!("exec \"$SEARCHLAB\" {}", picture.arguments);
        let home = tempfile::tempdir()?;
        let mut session = Session::start(&program, &line, home.path());
        session.shows("↓↓").settle();
        for keys in picture.keys {
            session.send(keys).settle();
        }
        let file = root.join(format!("docs/pictures/{}.svg", picture.name));
        std::fs::write(file, svg(session.screen())?)?;
    }
    Ok(())
}
