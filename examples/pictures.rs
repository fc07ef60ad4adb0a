//! Draws the README's pictures from the real screens: `cargo build --release && cargo run --example pictures`.

#[path = "../tests/terminal/session.rs"]
mod session;

use session::Session;
use std::fmt::Write;
use vt100::{Color, Screen};

const PICTURES: [(&str, &str, &[&str]); 4] = [
    ("puzzle", "", &["v", ".."]),
    ("graph", "graph romania --algo astar --tui", &["v", "..."]),
    ("tree", "tree --tui", &["\r"]),
    (
        "maze",
        "maze --random --size 11x17 --seed 3 --algo dfs --tui",
        &["v", ">"],
    ),
];
const CELL: (u16, u16) = (9, 18);
const BACKGROUND: &str = "#1d2025";

/// One element for each character, so that the grid holds in any font.
fn svg(screen: &Screen) -> Result<String, std::fmt::Error> {
    let (width, height) = (82 * CELL.0, 25 * CELL.1);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='15'>\n"
    );
    writeln!(
        svg,
        "<rect width='100%' height='100%' rx='8' fill='{BACKGROUND}'/>"
    )?;
    for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
        let Some(cell) = screen.cell(row, column) else {
            continue;
        };
        let colour = match cell.fgcolor() {
            Color::Idx(1) => "#f07178",
            Color::Idx(2) => "#8fd17b",
            Color::Idx(5) => "#d39bf0",
            Color::Idx(6) => "#6fd3e0",
            _ if cell.dim() => "#858c96",
            _ => "#e2e5ea",
        };
        let (x, y, symbol) = (
            (column + 1) * CELL.0,
            row * CELL.1 + CELL.1 / 2,
            cell.contents().trim(),
        );
        if cell.inverse() || symbol == "█" {
            writeln!(
                svg,
                "<rect x='{x}' y='{y}' width='{}' height='{}' fill='{colour}' shape-rendering='crispEdges'/>",
                CELL.0, CELL.1
            )?;
        }
        if !["", "█"].contains(&symbol) {
            let (fill, weight) = (
                if cell.inverse() { BACKGROUND } else { colour },
                if cell.bold() {
                    " font-weight='bold'"
                } else {
                    ""
                },
            );
            writeln!(
                svg,
                "<text x='{x}' y='{}' fill='{fill}'{weight}>{}</text>",
                y + 14,
                symbol.replace('&', "&amp;").replace('<', "&lt;")
            )?;
        }
    }
    Ok(svg + "</svg>\n")
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for (name, arguments, keys) in PICTURES {
        let mut session = Session::start(
            &root.join("target/release/searchlab"),
            &format!("exec \"$SEARCHLAB\" {arguments}"),
            "/dev/null".as_ref(),
        );
        session.shows("q quit");
        for key in keys {
            session.send(key).settle();
        }
        std::fs::write(
            root.join(format!("docs/pictures/{name}.svg")),
            svg(session.screen())?,
        )?;
    }
    Ok(())
}
