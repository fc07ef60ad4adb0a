//! Klotski on screen.

use super::super::keys::{ARROWS, Binding, Key};
use super::super::paint::Lines;
use super::super::screen::{Context, Setting};
use super::world::{Change, Scene, World};
use crate::grid::Direction;
use crate::lab::{Task, Trace};
use crate::notation::{Named, Result, error};
use crate::present::draw::{Canvas, Ink};
use crate::problems::klotski::{EMPTY, Klotski, Layout, Metric, TRADITIONAL};

#[derive(Default)]
pub(super) struct KlotskiWorld {
    /// The start, and the layout after each step.
    layouts: Vec<Layout>,
    steps: Vec<(char, Direction)>,
    metric: Metric,
    cursor: usize,
    is_holding: bool,
}

impl KlotskiWorld {
    fn layout(&self) -> &Layout {
        &self.layouts[self.steps.len()]
    }

    fn traditional(&self) -> Option<usize> {
        TRADITIONAL
            .iter()
            .position(|known| known.layout == self.layouts[0].to_string())
    }

    fn slide(&mut self, letter: char, direction: Direction) -> Result<()> {
        let next = self
            .layout()
            .slid(letter, direction)
            .ok_or_else(|| error!("{letter} is blocked that way; press Enter to let go of it"))?;
        self.layouts.push(next);
        self.steps.push((letter, direction));
        Ok(())
    }

    fn opened(&self, text: &str) -> Result<Change> {
        let layout = Layout::named(text).unwrap_or_else(|| Layout::parse(text))?;
        Klotski::new(layout.clone(), self.metric)
            .map(|_| Change::Replaced(Task::Klotski(layout, self.metric)))
    }
}

impl World for KlotskiWorld {
    fn reset(&mut self, task: &Task) {
        if let Task::Klotski(layout, metric) = task {
            *self = Self {
                layouts: vec![layout.clone()],
                metric: *metric,
                cursor: layout.grid.centre(),
                ..Self::default()
            };
        }
    }

    fn title(&self, _: &Task, _: Scene) -> String {
        self.traditional().map_or("Your layout".into(), |index| {
            format!("{} {}", TRADITIONAL[index].chinese, TRADITIONAL[index].name)
        })
    }

    /// Each piece is an outline round its own cells.
    fn draw(&self, _: &Task, scene: Scene, room: (usize, usize)) -> Canvas {
        let layout = scene
            .focus()
            .and_then(|name| Layout::parse(name).ok())
            .unwrap_or_else(|| self.layout().clone());
        let grid = layout.grid;
        let tall = (room.1.saturating_sub(1) / grid.rows)
            .min(room.0 / grid.columns / 2)
            .clamp(2, 6);
        let wide = (2 * tall + 1).min(room.0 / grid.columns).max(4);
        let (row, column) = grid.place(self.cursor);
        let mut canvas = Canvas::around(
            (column * wide, row * tall),
            (grid.columns * wide, grid.rows * tall + 1),
            room,
        );
        let letter_at = |x: usize, y: usize| {
            (x < grid.columns * wide && y < grid.rows * tall)
                .then(|| layout.letters[grid.cell(y / tall, x / wide)])
        };
        let (square, chosen) = (
            layout.square(),
            layout
                .letters
                .get(self.cursor)
                .copied()
                .filter(|_| matches!(scene, Scene::Play)),
        );
        let ink = |letter| match letter {
            _ if self.is_holding && Some(letter) == chosen => Ink::Good,
            _ if letter == square => Ink::Bad,
            _ => Ink::Plain,
        };
        for (x, y) in
            (0..grid.rows * tall).flat_map(|y| (0..grid.columns * wide).map(move |x| (x, y)))
        {
            let Some(letter) = letter_at(x, y).filter(|letter| *letter != EMPTY) else {
                continue;
            };
            let has = |right: isize, down: isize| {
                letter_at(x.wrapping_add_signed(right), y.wrapping_add_signed(down)) == Some(letter)
            };
            // A line runs toward a neighbour in the piece if the piece ends on one side of the two.
            let runs = |(down, right): (isize, isize)| {
                has(right, down)
                    && [1, -1].iter().any(|side| {
                        !has(side * down, side * right)
                            || !has(right + side * down, down + side * right)
                    })
            };
            canvas.join(
                x,
                y,
                std::array::from_fn(|way| runs(Direction::ALL[way].offset())),
                ink(letter),
            );
        }
        for (cell, &letter) in layout.letters.iter().enumerate() {
            let (x, y) = (
                grid.place(cell).1 * wide + wide / 2,
                grid.place(cell).0 * tall + (tall - 1) / 2,
            );
            match letter {
                _ if cell == self.cursor && chosen.is_some() => canvas.centre(
                    x,
                    y,
                    &if self.is_holding {
                        format!("◄{letter}►")
                    } else {
                        format!("[{letter}]")
                    },
                    Ink::Cursor,
                ),
                EMPTY => canvas.put(x, y, "·", Ink::Faint),
                _ => canvas.put(x, y, &letter.to_string(), ink(letter)),
            }
        }
        canvas.centre(
            grid.columns * wide / 2,
            grid.rows * tall,
            "↓ exit ↓",
            Ink::Faint,
        );
        canvas
    }

    fn notes(&self, _: &Task, _: Scene) -> Lines {
        let counting = if self.metric == Metric::Move {
            "A move takes one piece along any free path."
        } else {
            "Each cell that a piece goes is one move."
        };
        vec![(
            Ink::Plain,
            format!(
                "Bring the 2×2 piece {} to the exit. {counting}",
                self.layouts[0].square()
            ),
        )]
    }

    fn bindings(&self) -> Vec<Binding> {
        let (arrows, enter) = if self.is_holding {
            ("slide", "let go")
        } else {
            ("choose", "hold")
        };
        vec![
            (ARROWS, arrows),
            ("Enter", enter),
            ("p", "next layout"),
            ("t", "type"),
            ("i", "hint"),
            ("u", "undo"),
            ("r", "reset"),
        ]
    }

    fn key(&mut self, key: Key, _: &Task, context: &mut Context) -> Change {
        let (grid, letter) = (self.layout().grid, self.layout().letters[self.cursor]);
        match key {
            Key::Arrow(direction) if self.is_holding => match self.slide(letter, direction) {
                Ok(()) => {
                    self.cursor = grid.nudged(self.cursor, direction);
                    return Change::Moved;
                }
                Err(error) => context.complain(&error),
            },
            Key::Arrow(direction) => self.cursor = grid.nudged(self.cursor, direction),
            Key::Enter if letter == EMPTY => {
                context.say(Ink::Plain, "That cell is empty. Move to a piece first.")
            }
            Key::Enter => self.is_holding = !self.is_holding,
            Key::Char('p') => {
                return self
                    .opened(
                        TRADITIONAL[self
                            .traditional()
                            .map_or(0, |index| (index + 1) % TRADITIONAL.len())]
                        .layout,
                    )
                    .unwrap_or(Change::Nothing);
            }
            _ => context.ask(
                "problem",
                "Type a layout: a letter for each piece, . for empty, / between rows.",
                self.layout(),
            ),
        }
        Change::Nothing
    }

    fn invitation(&self, _: &Task, _: bool) -> (Ink, String) {
        (
            Ink::Plain,
            if self.is_holding {
                "Slide it with the arrows, then press Enter to let go."
            } else {
                "Move to a piece and press Enter to hold it, or press f for a solution."
            }
            .into(),
        )
    }

    fn settings(&self, _: &Task) -> Vec<Setting> {
        let (name, chinese) = self.traditional().map_or(("", ""), |index| {
            (TRADITIONAL[index].name, TRADITIONAL[index].chinese)
        });
        vec![
            Setting::new(
                "layout",
                name,
                &TRADITIONAL.map(|known| known.name),
                format!("A traditional layout. {chinese}"),
            ),
            Setting::named(
                "metric",
                self.metric,
                "Count a piece's whole move, or each step of it.",
            ),
        ]
    }

    fn set(
        &mut self,
        name: &str,
        value: &str,
        _: &Task,
        _: &mut Context,
    ) -> Option<Result<Change>> {
        matches!(name, "problem" | "layout").then(|| self.opened(value))
    }

    fn position(&self, _: &Task) -> Task {
        Task::Klotski(self.layout().clone(), self.metric)
    }

    fn played(&self, _: &Task) -> (usize, bool) {
        let moves = self
            .steps
            .chunk_by(|a, b| a.0 == b.0 && self.metric == Metric::Move)
            .count();
        (moves, self.layout().is_solved())
    }

    fn undo(&mut self) -> bool {
        self.is_holding = false;
        self.steps.pop().and_then(|_| self.layouts.pop()).is_some()
    }

    fn moves(&self) -> String {
        crate::text::joined(
            self.steps
                .iter()
                .map(|(letter, direction)| format!("{letter}{direction}")),
            " ",
        )
    }

    fn replay(&mut self, moves: &str) -> Result<()> {
        moves
            .split_whitespace()
            .map(str::chars)
            .try_for_each(|mut step| {
                self.slide(
                    step.next().unwrap_or(EMPTY),
                    Direction::from_name("move", step.as_str())?,
                )
            })
    }

    fn label(&self, _: &Trace, node: usize) -> String {
        format!("Node {node}")
    }
}
