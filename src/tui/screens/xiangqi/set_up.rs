//! Setting up a position.

use crate::adversarial::Side;
use crate::games::xiangqi::Position;
use crate::games::xiangqi::geometry::Point;
use crate::games::xiangqi::piece::{Kind, Piece, RED, side_name};
use crate::grid::Direction;
use crate::notation::{Result, bail};
use crate::present::domains::xiangqi::board::ink;
use crate::present::draw::Ink;
use crate::present::words::sentence;
use crate::session::domains::xiangqi::SetUp;
use crate::tui::framework::{Binding, Context, Key};
use crate::tui::views::xiangqi::picture::{self, GRID, Panel, cell_of, point_of};
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};

pub(crate) enum Edit {
    MoveCursor(Direction),
    /// Enter or a click.
    Cycle(Point),
    /// 0 empties the point, and 1 to 7 are the kinds of piece.
    Digit(u8),
    OtherColour,
    OtherTurn,
    KeepOnlyKings,
    Undo,
}

pub(super) struct Editor {
    pub set_up: SetUp,
    cursor: Point,
    /// Whose pieces the digits put down.
    colour: Side,
}

impl Editor {
    pub fn new(position: Position) -> Self {
        Self {
            set_up: SetUp::new(position),
            cursor: point_of(GRID.centre()),
            colour: RED,
        }
    }

    pub fn pointing_bindings(&self) -> [Binding<Edit>; 2] {
        [
            Binding::arrows(Edit::MoveCursor, phrase!("move")),
            Binding::new(Key::Enter, Edit::Cycle(self.cursor), phrase!("next piece")),
        ]
    }

    pub fn other_bindings() -> [Binding<Edit>; 5] {
        [
            Binding::new('n', Edit::KeepOnlyKings, phrase!("clear"))
                .described(phrase!("keep only the kings")),
            Binding::digits(Edit::Digit, phrase!("a piece on the board" => "put")),
            Binding::new(
                'c',
                Edit::OtherColour,
                phrase!("the other side's pieces" => "colour"),
            )
            .described(phrase!("put the other side's pieces")),
            Binding::new('t', Edit::OtherTurn, phrase!("who moves first" => "turn"))
                .described(phrase!("give the other side the move")),
            Binding::new('u', Edit::Undo, phrase!("undo")),
        ]
    }

    pub fn apply(&mut self, edit: Edit, context: &mut Context) -> Result<()> {
        match edit {
            Edit::MoveCursor(direction) => {
                self.cursor = point_of(GRID.nudged(cell_of(self.cursor), direction));
            }
            Edit::Cycle(point) => {
                self.set_up.cycle(point)?;
                self.cursor = point;
            }
            Edit::Digit(0) => self.set_up.remove(self.cursor),
            Edit::Digit(digit) => match Kind::ALL.get(usize::from(digit) - 1) {
                Some(&kind) => self
                    .set_up
                    .place(self.cursor, Piece::new(self.colour, kind))?,
                None => bail!("the pieces are 1 to 7, and 0 empties a point"),
            },
            Edit::OtherColour => self.colour = self.colour.opponent(),
            Edit::OtherTurn => self.set_up.pass_turn(),
            Edit::KeepOnlyKings => self.set_up.keep_only_kings(),
            Edit::Undo => {
                if !self.set_up.undo() {
                    context.say_nothing_to_undo();
                }
            }
        }
        Ok(())
    }

    pub fn click(&self, place: layout::Position, area: Rect) -> Option<Edit> {
        let [left, _] = paint::with_notes(area);
        picture::point_at(place, paint::inside(left), self.cursor).map(Edit::Cycle)
    }

    pub fn draw(&self, is_ascii: bool, area: Rect, frame: &mut Buffer) {
        let [left, right] = paint::with_notes(area);
        let position = self.set_up.position();
        let mover = side_name(position.to_move());
        let panel = Panel {
            title: &tr!("Setting up · {mover} to move · {}", self.cursor, mover),
            position,
            shown_move: None,
            cursor: Some(self.cursor),
            is_ascii,
        };
        panel.draw(left, frame);

        let title = tr!("{}'s pieces · c changes", side_name(self.colour));
        let inside = paint::indented(paint::panel(frame, right, &title));
        for (row, kind) in Kind::ALL.into_iter().enumerate() {
            let piece = Piece::new(self.colour, kind);
            paint::line(
                frame,
                inside,
                row,
                Ink::Plain,
                &format!("{}     {}", row + 1, piece.name()),
            );
            let face = picture::script(is_ascii).face(piece).to_string();
            paint::line(frame, paint::from_column(inside, 3), row, ink(piece), &face);
        }
        let [_, rest] = paint::above(inside, inside.height.saturating_sub(Kind::ALL.len() as u16));
        let advice = phrase!(
            "Enter or a click goes through the pieces that fit a point. \
                      n keeps only the kings, and t changes who moves."
        );
        let lines = [
            Line::plain(phrase!("0     no piece")),
            Line::default(),
            Line::new(Ink::Faint, advice),
        ];
        paint::text(frame, rest, &lines);
    }

    pub fn status(&self) -> Line {
        match self.set_up.game() {
            Ok(_) => Line::plain(phrase!("The position is legal. Press p to play it.")),
            Err(error) => Line::new(Ink::Waiting, sentence(&error.to_string())),
        }
    }
}
