//! Stones on a ruled board, cropped to the problem.

use crate::games::go::{Colour, Fight, Move, Point, Position, Rated, RegionKind, Verdict, points};
use crate::grid::Grid;
use crate::present::draw::{BoardCell, BoardFigure, Boards, Canvas, Fill, Hue, Ink};
use crate::session::domains::go::Scene;
use std::ops::RangeInclusive;

pub(crate) fn legend() -> &'static str {
    phrase!("● Black  ○ White  ■ □ target  * its liberties  · rest of the region")
}

/// The columns that the rows' numbers take.
const LABEL_COLUMNS: usize = 2;
/// The lines that show beyond the region. An open fight needs room to run.
const MARGIN: usize = 1;
const OPEN_MARGIN: usize = 3;

const BOARD: Hue = Hue::Yellow;
const ON_BOARD: Ink = Ink::Over {
    front: Hue::Black,
    back: BOARD,
};

pub(super) fn stone(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "●",
        Colour::White => "○",
    }
}

fn target_stone(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "■",
        Colour::White => "□",
    }
}

/// The rows and columns that are drawn.
#[derive(Clone)]
pub(crate) struct Window {
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
}

impl Window {
    pub fn whole(grid: Grid) -> Self {
        Self {
            rows: 0..=grid.rows - 1,
            columns: 0..=grid.columns - 1,
        }
    }

    fn around(grid: Grid, points: &[Point], margin: usize) -> Self {
        let span = |lines: Vec<usize>, count: usize| {
            let first = lines
                .iter()
                .min()
                .map_or(0, |first| first.saturating_sub(margin));
            let last = lines.iter().max().map_or(count, |last| last + margin);
            first..=last.min(count - 1)
        };
        Self {
            rows: span(
                points.iter().map(|point| point / grid.columns).collect(),
                grid.rows,
            ),
            columns: span(
                points.iter().map(|point| point % grid.columns).collect(),
                grid.columns,
            ),
        }
    }

    /// All that matters to the fight in this position.
    pub fn of(fight: &Fight, position: &Position) -> Self {
        let board = &position.board;
        if fight.region_kind == RegionKind::WholeBoard {
            let stones: Vec<Point> = board
                .points()
                .filter(|point| board.stones[*point].is_some())
                .collect();
            return Self::around(board.grid, &stones, OPEN_MARGIN);
        }
        let points = [fight.region(), fight.target_in(&fight.start)].concat();
        Self::around(board.grid, &points, MARGIN)
    }

    pub fn holds(&self, grid: Grid, point: Point) -> bool {
        self.rows.contains(&(point / grid.columns))
            && self.columns.contains(&(point % grid.columns))
    }

    fn grid(&self) -> Grid {
        Grid::new(self.rows.clone().count(), self.columns.clone().count())
    }
}

pub(crate) struct Diagram<'a> {
    pub position: &'a Position,
    /// There is none while a problem is half made.
    pub fight: Option<&'a Fight>,
    pub window: Window,
    /// The rows from one line to the next. There are twice as many columns.
    pub scale: usize,
    pub last_move: Option<Move>,
    pub cursor: Option<Point>,
    /// Verdicts to write on the empty points.
    pub rated: &'a [Rated],
}

/// What stands on a point, apart from how it is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Stone(Colour),
    Target(Colour),
    Liberty,
    InRegion,
    Outside,
}

impl<'a> Diagram<'a> {
    pub fn of(scene: &'a Scene) -> Self {
        Self::at(&scene.fight, &scene.position)
    }

    pub fn at(fight: &'a Fight, position: &'a Position) -> Self {
        Self {
            fight: Some(fight),
            window: Window::of(fight, position),
            ..Self::bare(position)
        }
    }

    pub fn bare(position: &'a Position) -> Self {
        Self {
            position,
            fight: None,
            window: Window::whole(position.board.grid),
            scale: 1,
            last_move: None,
            cursor: None,
            rated: &[],
        }
    }

    /// As large as fits in so many columns and rows.
    pub fn fitted(mut self, (width, height): (usize, usize)) -> Self {
        self.scale = 2;
        let (needed_width, needed_height) = self.size();
        if needed_width > width || needed_height > height {
            self.scale = 1;
        }
        self
    }

    pub fn size(&self) -> (usize, usize) {
        let shown = self.window.grid();
        (
            LABEL_COLUMNS + 2 * self.scale * shown.columns + 1,
            self.scale * (shown.rows - 1) + 2,
        )
    }

    /// The columns' letters have the first row.
    pub fn place(&self, point: Point) -> (usize, usize) {
        let (row, column) = self.position.board.grid.place(point);
        let across = column.saturating_sub(*self.window.columns.start());
        let down = row.saturating_sub(*self.window.rows.start());
        (
            LABEL_COLUMNS + self.scale * (1 + 2 * across),
            1 + self.scale * down,
        )
    }

    pub fn point_at(&self, x: usize, y: usize) -> Option<Point> {
        self.points().find(|point| {
            let (across, down) = self.place(*point);
            (across - self.scale..across + self.scale).contains(&x)
                && (down..down + self.scale).contains(&y)
        })
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        let board = &self.position.board;
        board
            .points()
            .filter(|point| self.window.holds(board.grid, *point))
    }

    /// By point.
    fn contents(&self) -> Vec<Content> {
        let board = &self.position.board;
        let stones = board.stones.iter();
        let mut contents: Vec<Content> = stones
            .map(|stone| stone.map_or(Content::Outside, Content::Stone))
            .collect();
        let Some(fight) = self.fight else {
            return contents;
        };
        if fight.region_kind != RegionKind::WholeBoard {
            for point in fight
                .region()
                .into_iter()
                .filter(|point| board.stones[*point].is_none())
            {
                contents[point] = Content::InRegion;
            }
        }
        let target = fight.target_in(self.position);
        for liberty in board.liberties(&target) {
            contents[liberty] = Content::Liberty;
        }
        for stone in target {
            contents[stone] = Content::Target(fight.terms.defender);
        }
        contents
    }

    pub fn draw(&self, mut canvas: Canvas) -> Canvas {
        self.rule(&mut canvas);
        let contents = self.contents();
        for point in self.points() {
            let (x, y) = self.place(point);
            let Some(sign) = contents[point].sign() else {
                continue;
            };
            let padding = " ".repeat(self.scale - 1);
            let text = match contents[point] {
                Content::Stone(_) | Content::Target(_) => format!("{padding}{sign}{padding}"),
                _ => sign.into(),
            };
            canvas.centre(x, y, &text, contents[point].ink());
        }
        self.write_verdicts(&mut canvas);
        if let Some(Move::Play(point)) = self.last_move {
            self.bracket(&mut canvas, point, ["(", ")"], Ink::Tile(Hue::Magenta));
        }
        if let Some(cursor) = self.cursor {
            self.bracket(&mut canvas, cursor, ["[", "]"], Ink::Tile(Hue::Blue));
        }
        canvas
    }

    /// A line runs off the window wherever the board goes on.
    fn rule(&self, canvas: &mut Canvas) {
        let grid = self.position.board.grid;
        let (width, height) = self.size();
        for y in 1..height {
            canvas.put(
                LABEL_COLUMNS,
                y,
                &" ".repeat(width - LABEL_COLUMNS),
                ON_BOARD,
            );
        }
        let arm = "─".repeat(self.scale);
        for point in self.points() {
            let (row, column) = grid.place(point);
            let (x, y) = self.place(point);
            let ways = [
                column > 0,
                row > 0,
                column + 1 < grid.columns,
                row + 1 < grid.rows,
            ];
            let [left, _, right, down] = ways;
            if left {
                canvas.put(x - self.scale, y, &arm, ON_BOARD);
            }
            if right {
                canvas.put(x + 1, y, &arm, ON_BOARD);
            }
            if down && self.scale > 1 {
                canvas.put(x, y + 1, "│", ON_BOARD);
            }
            canvas.join(x, y, ways, ON_BOARD);
            canvas.put(x, 0, &points::column_letter(column).to_string(), Ink::Faint);
            canvas.put(
                0,
                y,
                &format!("{:2}", points::row_number(grid, row)),
                Ink::Faint,
            );
        }
    }

    fn write_verdicts(&self, canvas: &mut Canvas) {
        let attacks = self
            .fight
            .is_some_and(|fight| fight.terms.attacks(self.position.turn));
        for rated in self.rated {
            let Move::Play(point) = rated.chosen else {
                continue;
            };
            let good_for = |attacker| {
                if attacks == attacker {
                    Hue::Green
                } else {
                    Hue::Red
                }
            };
            let (letter, hue) = match rated.verdict {
                Verdict::Alive => ("A", good_for(false)),
                Verdict::Ko => ("K", Hue::Cyan),
                Verdict::Dead => ("D", good_for(true)),
            };
            if self.window.holds(self.position.board.grid, point) {
                let (x, y) = self.place(point);
                canvas.put(x, y, letter, Ink::Tile(hue));
            }
        }
    }

    fn bracket(&self, canvas: &mut Canvas, point: Point, [before, after]: [&str; 2], ink: Ink) {
        let (x, y) = self.place(point);
        canvas.put(x - 1, y, before, ink);
        canvas.put(x + 1, y, after, ink);
    }

    /// For a report: each point is a cell that bears its name.
    pub fn boards(&self) -> Boards {
        let grid = self.position.board.grid;
        let contents = self.contents();
        let cell = |point: Point| BoardCell {
            text: contents[point].sign().unwrap_or_default().into(),
            note: points::name(grid, point),
            fill: match contents[point] {
                Content::Target(_) => Fill::Marked,
                Content::Liberty | Content::InRegion => Fill::Shaded,
                Content::Stone(_) | Content::Outside => Fill::Empty,
            },
        };
        let figure = BoardFigure {
            caption: String::new(),
            grid: self.window.grid(),
            cells: self.points().map(cell).collect(),
            is_numbered: false,
        };
        let (width, height) = self.size();
        Boards {
            boards: vec![figure],
            text: self.draw(Canvas::new(width, height)).to_string(),
        }
    }
}

impl Content {
    fn sign(self) -> Option<&'static str> {
        match self {
            Self::Stone(colour) => Some(stone(colour)),
            Self::Target(colour) => Some(target_stone(colour)),
            Self::Liberty => Some("*"),
            Self::InRegion => Some("·"),
            Self::Outside => None,
        }
    }

    fn ink(self) -> Ink {
        match self {
            Self::Stone(Colour::White) | Self::Target(Colour::White) => Ink::Over {
                front: Hue::Black,
                back: Hue::White,
            },
            Self::Stone(Colour::Black) | Self::Target(Colour::Black) => Ink::Over {
                front: Hue::Grey,
                back: Hue::Black,
            },
            Self::Liberty | Self::InRegion | Self::Outside => ON_BOARD,
        }
    }
}
