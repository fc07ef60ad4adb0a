//! A maze as rows of characters.

use crate::present::Block;
use crate::present::draw::{BoardCell, BoardFigure, Boards, Fill};
use crate::present::paths::Wording;
use crate::problems::Maze;
use crate::problems::maze::WALL;
use crate::session::domains::maze::{Heading, MazeDomain, Place};
use crate::session::paths::Report;
use crate::text::joined;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

/// Larger mazes are not drawn.
const MAX_DRAWN_CELLS: usize = 40_000;

/// What to write in some cells, by their indexes.
type Labels = FxHashMap<usize, String>;

impl Wording for MazeDomain {
    const STATE_SEPARATOR: &str = " ";

    const DRAWS_SOLUTION: bool = true;

    fn move_name(heading: &Heading) -> String {
        match heading {
            Heading::Left => phrase!("a move" => "Left"),
            Heading::Up => phrase!("a move" => "Up"),
            Heading::Right => phrase!("a move" => "Right"),
            Heading::Down => phrase!("a move" => "Down"),
            Heading::UpLeft => phrase!("a move" => "UpLeft"),
            Heading::UpRight => phrase!("a move" => "UpRight"),
            Heading::DownRight => phrase!("a move" => "DownRight"),
            Heading::DownLeft => phrase!("a move" => "DownLeft"),
        }
        .into()
    }

    fn move_separator() -> &'static str {
        " "
    }

    fn title(&self) -> String {
        tr!("Maze, {}", self.maze.grid)
    }

    fn start_and_goal(&self) -> String {
        let start = Place::of(self.maze.start.unwrap_or_default());
        let task = match self.maze.goals[..] {
            [] => tr!(
                "Start at {start}, and visit all that can be reached.",
                start
            ),
            [goal] => tr!("Start at {start}, and reach {}.", Place::of(goal), start),
            _ => tr!("Start at {start}, and reach any cell marked G.", start),
        };
        tr!("{task} A cell is (row,column), counted from 0.", task)
    }

    fn fits_a_page(&self) -> bool {
        self.maze.grid.cells() <= MAX_DRAWN_CELLS
    }

    fn statement(&self) -> Block {
        Block::Boards(Boards {
            boards: vec![drawn(&self.maze)],
            text: numbered_grid(&self.maze, &Labels::default()),
        })
    }

    fn state_json(place: &Place) -> Value {
        json!([place.row, place.column])
    }

    /// The cells numbered in the order taken if that was recorded, or else the path.
    fn picture(&self, report: &Report<Self>) -> Option<Block> {
        if !self.fits_a_page() {
            return None;
        }
        let maze = &self.maze;
        let order = report.recorded.order.as_deref();
        let path = report.answer().map(|answer| &answer.route.states[..]);
        let text = match order {
            Some(order) => with_order(maze, order),
            None => with_path(maze, path?),
        };
        let mut board = drawn(maze);
        for (step, place) in order.unwrap_or_default().iter().enumerate().rev() {
            let cell = &mut board.cells[maze.index(place.cell())];
            cell.fill = Fill::Shaded;
            cell.note = (step + 1).to_string();
        }
        for place in path.unwrap_or_default() {
            board.cells[maze.index(place.cell())].fill = Fill::Marked;
        }
        board.caption = match order {
            Some(_) => phrase!("small numbers: the order taken").into(),
            None => String::new(),
        };
        Some(Block::Boards(Boards {
            boards: vec![board],
            text,
        }))
    }

    /// A maze that has no solution is still worth seeing.
    fn solution_figure(&self, report: &Report<Self>) -> Option<Block> {
        self.picture(report)
            .or_else(|| self.fits_a_page().then(|| self.statement()))
    }
}

fn drawn(maze: &Maze) -> BoardFigure {
    let cell = |index: usize| match maze.symbol(index) {
        '#' => BoardCell {
            fill: Fill::Wall,
            ..BoardCell::default()
        },
        '.' => BoardCell::default(),
        symbol => BoardCell {
            text: symbol.into(),
            ..BoardCell::default()
        },
    };
    BoardFigure {
        caption: String::new(),
        grid: maze.grid,
        cells: (0..maze.grid.cells()).map(cell).collect(),
        is_numbered: true,
    }
}

fn with_order(maze: &Maze, order: &[Place]) -> String {
    let mut labels = Labels::default();
    for (step, place) in order.iter().enumerate() {
        // A cell that is taken twice keeps its first number.
        let label = labels.entry(maze.index(place.cell()));
        label.or_insert_with(|| (step + 1).to_string());
    }
    for (index, cost) in maze.ground.iter().enumerate() {
        // The brackets tell a cost from a step's number.
        if *cost > 1 {
            labels.entry(index).or_insert_with(|| format!("({cost})"));
        }
    }
    numbered_grid(maze, &labels)
}

fn with_path(maze: &Maze, path: &[Place]) -> String {
    let mut symbols: Vec<char> = (0..maze.grid.cells())
        .map(|index| maze.symbol(index))
        .collect();
    if let [_start, between @ .., _goal] = path {
        for place in between {
            symbols[maze.index(place.cell())] = '*';
        }
    }
    joined(
        symbols.chunks(maze.grid.columns).map(String::from_iter),
        "\n",
    )
}

/// The maze with its rows and columns numbered.
fn numbered_grid(maze: &Maze, labels: &Labels) -> String {
    let grid = maze.grid;
    let digits = (grid.columns - 1).to_string().len();
    let width = labels.values().map(String::len).fold(digits, usize::max);
    let cell = |index: usize| match labels.get(&index) {
        Some(label) => format!("{label:>width$}"),
        None if maze.ground[index] == WALL => "#".repeat(width),
        None => format!("{:>width$}", maze.symbol(index)),
    };
    let numbers = (0..grid.columns).map(|column| format!("{column:width$}"));
    let mut lines = vec![format!("      {}", joined(numbers, " "))];
    for row in 0..grid.rows {
        let cells = (0..grid.columns).map(|column| cell(grid.cell(row, column)));
        lines.push(format!("{row:3} │ {}", joined(cells, " ")));
    }
    lines.join("\n")
}
