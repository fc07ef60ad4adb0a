//! Reading mazes: text, a program's lists, Pacman layouts and Moving AI maps.

mod legend;
mod note;
mod page;
mod rows;

pub(crate) use note::Note;

use super::map::{Diagonal, Maze, OPEN, WALL};
use crate::notation::grid::{Content, Source, Written};
use crate::notation::label::{self, End};
use crate::notation::lines::{self, Line};
use crate::notation::{Error, Reading, Result, bail, normalize};
use legend::{Legend, Square};
use page::{Page, StatedEnd};
use rows::Rows;
use std::sync::Arc;

impl Maze {
    /// Reads a maze in any of the formats that `searchlab maze` reads. It must mark its start.
    ///
    /// # Errors
    /// If the text is malformed; the message names the line.
    pub fn parse(text: &str) -> std::result::Result<Self, Error> {
        Self::read(text, None)?.problem.ready()
    }

    /// Reads a maze that need not have a start yet. `walls` are the symbols that are walls.
    pub(crate) fn read(text: &str, walls: Option<&str>) -> Result<Reading<Self, Note>> {
        let text = normalize(text);
        if text
            .trim_start()
            .get(..5)
            .is_some_and(|word| word.eq_ignore_ascii_case("type "))
        {
            return read_moving_ai(&text);
        }
        let walls = walls.map(|walls| {
            if walls.len() > 1 {
                normalize(walls).replace(',', "")
            } else {
                walls.to_owned()
            }
        });
        let walls = walls.as_deref();
        let source = Source::new(&text)?;
        let grids = source.written()?;
        let mut notes = Vec::new();
        let is_maze = |grid: &&Written| {
            let is_list = matches!(&grid.content, Content::Cells(rows) if rows.len() == 1 || rows.iter().flat_map(|row| &row.cells).any(|cell| *cell == "-1") && rows[0].cells.len() == 2);
            !is_list
                && label::end_named(grid.name).is_none()
                && !["diagram", "class", "algorithm", "layoutName"].contains(&grid.name)
        };
        let mut page;
        let rows = match grids
            .iter()
            .filter(is_maze)
            .max_by_key(|grid| grid.size())
            .map(|grid| &grid.content)
        {
            Some(Content::Cells(lists)) => {
                page = Page::default();
                rows::of_lists(lists)?
            }
            content => {
                page = match content {
                    Some(Content::Lines(lines)) => Page::of(lines.iter().copied(), walls)?,
                    _ => Page::of(lines::numbered(&text), walls)?,
                };
                rows::of_lines(
                    &page.rows,
                    walls
                        .or(page.walls)
                        .is_some_and(|walls| walls.contains('|')),
                    &mut notes,
                )?
            }
        };
        if page.ends.is_empty() {
            page.ends = ends_in_code(&grids);
        }
        let maze = read_rows(rows, &page, walls.or(page.walls), &mut notes)?;
        let is_plain = notes.len() == 1 && is_plain(&text);
        if is_plain {
            notes.clear();
        }
        Ok(Reading {
            problem: maze,
            notes,
        })
    }
}

fn is_plain(text: &str) -> bool {
    let is_row = |line: &str| line.bytes().all(|byte| b"#. SG123456789/".contains(&byte));
    let is_end = |line: &str| line.starts_with("start: ") || line.starts_with("goal: ");
    let has_size = text
        .lines()
        .next()
        .is_some_and(|line| line.contains(' ') && lines::whole_numbers(line).is_some());
    let is_indented = text.starts_with(' ') && text.contains('.');
    !has_size && !is_indented && text.lines().all(|line| is_row(line) || is_end(line))
}

/// `start = (0, 0)` and the like.
fn ends_in_code(grids: &[Written]) -> Vec<StatedEnd> {
    let mut ends = Vec::new();
    for grid in grids {
        if let (Some(end), Content::Cells(rows)) = (label::end_named(grid.name), &grid.content) {
            for row in rows {
                let cell = row.cells.join(",");
                if lines::whole_numbers(&cell).is_some_and(|numbers| numbers.len() == 2) {
                    ends.push(StatedEnd {
                        line: row.line,
                        end,
                        cell,
                    });
                }
            }
        }
    }
    ends
}

fn read_rows(
    mut rows: Rows,
    page: &Page,
    walls: Option<&str>,
    notes: &mut Vec<Note>,
) -> Result<Maze> {
    let has = |symbols: &str| rows.iter().any(|row| row.symbols.contains(symbols));
    let is_pacman = walls.is_none_or(|walls| walls == "%") && has("%%") && !has("S");
    let has_dots = !is_pacman
        && rows
            .iter()
            .any(|row| row.symbols.contains(['.', '0', '-', '_']));
    let width = rows::settle(&mut rows, has_dots, notes)?;
    if rows.is_empty() || width == 0 {
        bail!("this is neither a maze nor a file; write rows such as S..#/.#.G");
    }
    let grid = Maze::grid((rows.len(), width))?;
    let legend = if is_pacman {
        Legend::pacman()
    } else {
        Legend::of(&rows, walls, notes)?
    };
    let mut maze = fill(&rows, width, &legend)?;
    for StatedEnd { line, end, cell } in &page.ends {
        let cell = maze.read_cell(cell).map_err(|error| error.on_line(*line))?;
        match end {
            End::Start if maze.start.is_some_and(|start| start != cell) => {
                bail!("line {line}: a second start; keep one", line)
            }
            End::Start => maze.start = Some(cell),
            End::Goal if maze.goals.contains(&cell) => {}
            End::Goal => maze.goals.push(cell),
        }
    }
    let has_ends = maze.start.is_some() && !maze.goals.is_empty();
    page.check_numbers(grid.rows, grid.columns, has_ends, notes)?;
    let walls = legend.walls(&rows);
    notes.insert(
        0,
        if is_pacman {
            Note::Pacman { grid }
        } else {
            Note::Read { grid, walls }
        },
    );
    Ok(maze)
}

fn fill(rows: &Rows, width: usize, legend: &Legend) -> Result<Maze> {
    let mut maze = Maze::open_ground(Maze::grid((rows.len(), width))?);
    let ground = Arc::make_mut(&mut maze.ground);
    let ascii: [Option<Square>; 128] =
        std::array::from_fn(|code| legend.square(char::from(code as u8)));
    for (number, row) in rows.iter().enumerate() {
        for (column, symbol) in row.symbols.chars().take(width).enumerate() {
            let place = || tr!("line {}, column {}", row.line, column + 1);
            let cell = (number as u16, column as u16);
            match ascii
                .get(symbol as usize)
                .copied()
                .unwrap_or_else(|| legend.square(symbol))
            {
                Some(Square::Ground(cost)) => ground[number * width + column] = cost,
                Some(Square::Start) if maze.start.is_some() => {
                    bail!("{}: a second start; keep one", place())
                }
                Some(Square::Start) => maze.start = Some(cell),
                Some(Square::Goal) => maze.goals.push(cell),
                None => bail!(
                    "{}: unknown symbol '{symbol}'; {}",
                    place(),
                    legend.advice,
                    symbol
                ),
            }
        }
    }
    Ok(maze)
}

fn read_moving_ai(text: &str) -> Result<Reading<Maze, Note>> {
    let mut lines = lines::numbered(text)
        .filter(|line| !line.text.trim().is_empty())
        .peekable();
    let is_header = |line: &Line| {
        let key = line
            .text
            .split_whitespace()
            .next()
            .unwrap_or("")
            .to_lowercase();
        ["type", "height", "width", "map"].contains(&&*key)
    };
    let header: Vec<Line> = std::iter::from_fn(|| lines.next_if(is_header)).collect();
    let lines: Vec<Line> = lines.take(2 * super::map::MAX_SIDE).collect();
    let mut rows = rows::packed(&lines);
    let width = rows::settle(&mut rows, true, &mut Vec::new())?;
    let grid = Maze::grid((rows.len(), width))?;
    for Line { number, text } in header {
        let found = match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["height", stated] if stated != grid.rows.to_string() => grid.rows,
            ["width", stated] if stated != grid.columns.to_string() => grid.columns,
            _ => continue,
        };
        bail!(
            "line {number} says '{text}' but the map has {found}; is the file cut short?",
            number,
            text,
            found
        );
    }
    if grid.cells() == 0 {
        bail!("the map has no rows; is the file cut short?");
    }
    let mut maze = fill(&rows, width, &Legend::moving_ai())?;
    maze.diagonal = Diagonal::NoCorners;
    if rows.iter().any(|row| row.symbols.contains('W')) {
        let symbols = rows.iter().flat_map(|row| row.symbols.chars().take(width));
        let water = symbols.map(|symbol| if symbol == 'W' { OPEN } else { WALL });
        maze.other_terrain = Some(Arc::new(water.collect()));
    }
    let notes = vec![Note::MovingAi { grid }];
    Ok(Reading {
        problem: maze,
        notes,
    })
}
