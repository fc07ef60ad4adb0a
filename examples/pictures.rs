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

const PICTURES: [Picture; 4] = [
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
];
const CELL_WIDTH: u16 = 9;
const CELL_HEIGHT: u16 = 18;
/// From the top of a cell to the foot of its letter.
const BASELINE: u16 = 14;
const BACKGROUND: &str = "#1d2025";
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
            if let Some(cell) = screen.cell(row, column) {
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
    let colour = colour(cell);
    let symbol = cell.contents().trim();
    let is_block = symbol == "█";
    if cell.inverse() || is_block {
        writeln!(
            svg,
            "<rect x='{x}' y='{y}' width='{CELL_WIDTH}' height='{CELL_HEIGHT}' fill='{colour}' \
             shape-rendering='crispEdges'/>"
        )?;
    }
    if symbol.is_empty() || is_block {
        return Ok(());
    }
    let y = y + BASELINE;
    let fill = if cell.inverse() { BACKGROUND } else { colour };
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

fn colour(cell: &Cell) -> &'static str {
    match cell.fgcolor() {
        Color::Idx(1) => "#f07178",
        Color::Idx(2) => "#8fd17b",
        Color::Idx(5) => "#d39bf0",
        Color::Idx(6) => "#6fd3e0",
        _ if cell.dim() => "#858c96",
        _ => "#e2e5ea",
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let program = root.join("target/release/searchlab");
    for picture in PICTURES {
        let line = format!("exec \"$SEARCHLAB\" {}", picture.arguments);
        let mut session = Session::start(&program, &line, "/dev/null".as_ref());
        session.shows("q quit");
        for keys in picture.keys {
            session.send(keys).settle();
        }
        let file = root.join(format!("docs/pictures/{}.svg", picture.name));
        std::fs::write(file, svg(session.screen())?)?;
    }
    Ok(())
}
