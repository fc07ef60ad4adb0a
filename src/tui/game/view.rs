//! Drawing the game screen.

use super::super::paint::{self, Lines};
use super::GameScreen;
use crate::games::mnk::{Level, Mark, Value, cell_name, column_letter, greedy, study};
use crate::present::draw::{BoardLayout, Canvas, Ink};
use crate::present::words::{counted, grouped};
use crate::text::joined;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

const LARGE_MARKS: [[&str; 3]; 2] = [["╲ ╱", " X ", "╱ ╲"], ["╭───╮", "│ O │", "╰───╯"]];

impl GameScreen {
    /// The board's area and the notes' area. The tallest boards do without a border.
    fn split(&self, area: Rect) -> ([Rect; 2], bool) {
        let [board, notes] = paint::with_notes(area);
        let grid = self.board.variant.grid;
        (
            [board, notes],
            usize::from(board.height) >= grid.rows + 3
                && usize::from(board.width) >= 2 * grid.columns + 6,
        )
    }

    fn board_area(&self, area: Rect) -> (Rect, BoardLayout) {
        let ([board, _], has_border) = self.split(area);
        let inner = if has_border {
            paint::inside(board)
        } else {
            board
        };
        (
            inner,
            BoardLayout::labelled(self.board.variant.grid, paint::room(inner), 2, (3, 1)),
        )
    }

    pub(super) fn cell_under(&self, place: Position, area: Rect) -> Option<usize> {
        let (inner, layout) = self.board_area(area);
        layout.cell_at(paint::locate(
            inner,
            &layout.canvas(self.cursor, paint::room(inner)),
            place,
        )?)
    }

    pub(super) fn draw(&self, area: Rect, frame: &mut Buffer) {
        let (([board, notes], has_border), (inner, layout)) =
            (self.split(area), self.board_area(area));
        if has_border {
            paint::panel(frame, board, &self.board.variant.to_string());
        }
        paint::picture(frame, inner, &self.picture(layout, paint::room(inner)));
        paint::notes(
            frame,
            notes,
            &if has_border {
                "Game".into()
            } else {
                self.board.variant.to_string()
            },
            &self.notes(),
        );
    }

    fn picture(&self, layout: BoardLayout, room: (usize, usize)) -> Canvas {
        let (board, grid) = (&self.board, self.board.variant.grid);
        let (mut canvas, winning) = (layout.canvas(self.cursor, room), board.winning_line());
        (0..grid.columns).for_each(|column| {
            canvas.put(
                layout.centre(column).0,
                0,
                &column_letter(column).to_string(),
                Ink::Faint,
            )
        });
        (0..grid.rows).for_each(|row| {
            canvas.put(
                0,
                layout.centre(grid.cell(row, 0)).1,
                &format!("{:2}", row + 1),
                Ink::Faint,
            )
        });
        let mut framed = Vec::new();
        for cell in 0..grid.cells() {
            let (x, y) = layout.centre(cell);
            let (text, ink) = match board.cells[cell] {
                Some(mark) if winning.contains(&cell) => (mark.to_string(), Ink::Current),
                Some(mark) => (
                    mark.to_string(),
                    if mark == Mark::X {
                        Ink::Waiting
                    } else {
                        Ink::Bad
                    },
                ),
                None => self
                    .appraisal(cell, layout.pitch.0)
                    .unwrap_or((if layout.has_lines { " " } else { "·" }.into(), Ink::Faint)),
            };
            match board.cells[cell].filter(|_| layout.pitch.1 >= 4) {
                Some(mark) => LARGE_MARKS[mark as usize]
                    .iter()
                    .enumerate()
                    .for_each(|(row, line)| canvas.centre(x, y + row - 1, line, ink)),
                None => canvas.centre(x, y, &text, ink),
            }
            let reach = if layout.pitch.1 >= 4 {
                layout.pitch.0 / 2 - 1
            } else {
                text.chars().count() / 2 + 1
            };
            match () {
                () if cell == self.cursor && !board.is_over() => {
                    framed.push((1, x, y, reach, ["[", "]"], text, Ink::Cursor))
                }
                () if winning.contains(&cell) => {
                    framed.push((0, x, y, reach, ["*", "*"], text, ink))
                }
                () if board.history.last() == Some(&cell) => {
                    framed.push((0, x, y, reach, ["(", ")"], text, Ink::Strong))
                }
                () => {}
            }
        }
        // On a tight board neighbours share the gap between them, so the cursor is drawn last.
        framed.sort_by_key(|frame| frame.0);
        for (_, x, y, reach, [left, right], text, ink) in framed {
            canvas.put(x - reach, y, left, ink);
            canvas.put(x + reach, y, right, ink);
            canvas.centre(x, y, &text, ink);
        }
        canvas
    }

    /// What the analysis writes in an empty cell that is `columns` wide.
    fn appraisal(&self, cell: usize, columns: usize) -> Option<(String, Ink)> {
        if !self.shows_analysis || self.board.is_over() {
            return None;
        }
        if !self.shows_values() {
            let score = greedy::score(&self.board, cell);
            let heat = (2.0 * (score.max(1) as f64).log10()).min(9.0) as usize;
            let ink = [Ink::Faint, Ink::Faint, Ink::Plain, Ink::Done, Ink::Good][heat / 2];
            return (score >= 10).then(|| {
                (
                    if columns >= 8 {
                        score.to_string()
                    } else {
                        heat.to_string()
                    },
                    ink,
                )
            });
        }
        let choice = &self
            .analysis
            .as_ref()?
            .values
            .iter()
            .find(|value| value.0 == cell)?
            .1;
        let (letter, ink) = match choice.value {
            Value::Win => ("W", Ink::Good),
            Value::Draw => ("=", Ink::Plain),
            Value::Loss => ("L", Ink::Bad),
            Value::Unknown => ("?", Ink::Faint),
        };
        let short = format!(
            "{letter}{}",
            choice
                .plies
                .filter(|_| columns >= 4)
                .map_or(String::new(), |plies| plies.to_string())
        );
        Some((
            if columns >= 10 && choice.outlook().len() < columns {
                choice.outlook()
            } else {
                short
            },
            ink,
        ))
    }

    fn notes(&self) -> Lines {
        let (grid, mut lines) = (self.board.variant.grid, Lines::new());
        for (mark, player) in [Mark::X, Mark::O].into_iter().zip(self.players) {
            let turn = if self.board.turn == mark && !self.board.is_over() {
                '→'
            } else {
                ' '
            };
            lines.push((
                Ink::Strong,
                format!(
                    "{turn} {mark}  {}",
                    if self.humans.play(mark) {
                        "you".into()
                    } else {
                        player.name()
                    }
                ),
            ));
            let summary = if player.level == Level::Full {
                player.engine.summary()
            } else {
                player.level.summary()
            };
            lines.extend((!self.humans.play(mark)).then(|| (Ink::Faint, summary.into())));
        }
        let [x, draws, o] = self.score();
        lines.extend([
            Default::default(),
            (Ink::Plain, format!("Score: X {x} · O {o} · draws {draws}")),
            (
                Ink::Faint,
                format!("Cursor {} · ( ) last move", cell_name(grid, self.cursor)),
            ),
            Default::default(),
        ]);
        if let Some((mark, choice)) = self.last_choice.as_ref().filter(|_| self.future.is_empty()) {
            let depth = choice
                .depth
                .map_or(String::new(), |depth| format!(", depth {depth}"));
            lines.push((
                Ink::Plain,
                format!(
                    "{mark} played {}: {}",
                    choice
                        .chosen
                        .map_or(String::new(), |cell| cell_name(grid, cell)),
                    choice.outlook()
                ),
            ));
            lines.push((
                Ink::Faint,
                format!("{}{depth}", counted(choice.nodes, "node")),
            ));
            lines.extend((choice.line.len() > 1).then(|| {
                (
                    Ink::Faint,
                    format!(
                        "Line: {}",
                        joined(
                            choice
                                .line
                                .iter()
                                .take(6)
                                .map(|cell| cell_name(grid, *cell)),
                            " "
                        )
                    ),
                )
            }));
        }
        match &self.analysis {
            _ if !self.shows_analysis || self.board.is_over() => {}
            _ if !self.shows_values() => lines.push((
                Ink::Waiting,
                format!(
                    "Greedy's heat map for {}: hotter cells make or block longer rows. Here: {}.",
                    self.board.turn,
                    self.board.cells[self.cursor].map_or(
                        grouped(greedy::score(&self.board, self.cursor) as u64),
                        |_| "taken".into()
                    )
                ),
            )),
            Some(analysis) => {
                let [minimax, alphabeta] = analysis.nodes.map(|nodes| {
                    nodes.map_or(format!("over {}", grouped(study::TECHNIQUE_NODES)), grouped)
                });
                lines.push((
                    Ink::Waiting,
                    format!("Values are for {}, in plies.", self.board.turn),
                ));
                lines.extend(
                    [
                        format!("Minimax needs {minimax} nodes"),
                        format!("α-β needs {alphabeta} nodes"),
                    ]
                    .map(|line| (Ink::Waiting, line)),
                );
            }
            None => {}
        }
        lines
    }
}
