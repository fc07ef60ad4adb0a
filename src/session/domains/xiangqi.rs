//! Xiangqi's settings, a position that is being set up, and a table as the step view shows it.

use crate::budget::Budget;
use crate::games::xiangqi::geometry::{Point, can_stand, each};
use crate::games::xiangqi::piece::{BLACK, Kind, Piece, RED};
use crate::games::xiangqi::tables::{self, Material, Missing, Totals};
use crate::games::xiangqi::{Move, Notation, Position, Xiangqi, check_point};
use crate::notation::{Result, bail};
use crate::session::History;
use crate::session::games::ConfigurableGame;
use crate::session::setting::{Configurable, Setting};

impl ConfigurableGame for Xiangqi {
    const SIDE_KEYS: [&str; 2] = ["red", "black"];
    const FIRST_ENGINE_KEY: &str = "engine-red";
    const BOARD_HELP: &str = deferred!("Enter takes a FEN, or the name of a classic ending");
}

impl Configurable for Notation {
    fn settings() -> Vec<Setting<Self>> {
        let setting = Setting::new(
            "notation",
            phrase!("How moves are written; chinese also draws the pieces as characters"),
            |notation: &Self| *notation,
            |notation, value| *notation = value,
        );
        vec![setting.placeholder("NAME")]
    }
}

/// A position under the user's hands. It need not be legal until it is played.
pub(crate) struct SetUp {
    original: Position,
    edits: History<Position>,
}

impl SetUp {
    pub fn new(original: Position) -> Self {
        Self {
            original,
            edits: History::default(),
        }
    }

    pub fn position(&self) -> &Position {
        self.edits.latest().unwrap_or(&self.original)
    }

    pub fn is_changed(&self) -> bool {
        *self.position() != self.original
    }

    fn edit(&mut self, change: impl FnOnce(&mut Position)) {
        let mut position = self.position().clone();
        change(&mut position);
        self.edits.push(position);
    }

    /// A king is moved, since there is only one.
    pub fn place(&mut self, point: Point, piece: Piece) -> Result<()> {
        check_point(piece, point)?;
        let others = self.position().points_of(piece) & !point.bit();
        if piece.kind != Kind::King && others.count_ones() == piece.kind.most() {
            bail!("there is no {} left; take one off first", piece.name());
        }
        self.edit(|position| {
            if piece.kind == Kind::King {
                for old in each(others) {
                    position.put(old, None);
                }
            }
            position.put(point, Some(piece));
        });
        Ok(())
    }

    pub fn remove(&mut self, point: Point) {
        self.edit(|position| {
            position.put(point, None);
        });
    }

    /// Changes a point to the next spare piece that can stand there, and after the last to none.
    pub fn cycle(&mut self, point: Point) -> Result<()> {
        let first = self
            .position()
            .at(point)
            .map_or(0, |piece| piece.index() + 1);
        let is_spare =
            |piece: &Piece| self.position().points_of(*piece).count_ones() < piece.kind.most();
        let next = Piece::all()
            .skip(first)
            .filter(is_spare)
            .find(|piece| can_stand(*piece, point));
        if next == self.position().at(point) {
            bail!(
                "no spare piece fits {point}; take one off, or clear the board",
                point
            );
        }
        self.edit(|position| {
            position.put(point, next);
        });
        Ok(())
    }

    pub fn keep_only_kings(&mut self) {
        self.edit(|position| {
            for point in Point::all() {
                let king = position.at(point).filter(|piece| piece.kind == Kind::King);
                position.put(point, king);
            }
        });
    }

    pub fn pass_turn(&mut self) {
        self.edit(Position::pass_turn);
    }

    /// Says whether there was a change to take back.
    pub fn undo(&mut self) -> bool {
        self.edits.undo().is_some()
    }

    pub fn game(&self) -> Result<Xiangqi> {
        self.position().check()?;
        Ok(Xiangqi::new(self.position().clone(), 0))
    }
}

/// The positions that are the same number of plies from the mate.
pub(crate) struct Layer {
    pub positions: u64,
    pub example: Option<Example>,
}

pub(crate) struct Example {
    pub position: Position,
    /// It leads to the layer before.
    pub best_move: Option<Move>,
}

/// A table in the order in which retrograde analysis fills it, with either side to move.
pub(crate) struct Growth {
    pub material: Material,
    pub layers: Vec<Layer>,
    pub draws: u64,
}

impl Growth {
    /// `material` has the colours of a position, which the tables in use may have the other way.
    pub fn of(material: Material, budget: &Budget) -> std::result::Result<Self, Missing> {
        let tablebase = tables::find(material, tables::SMALL, budget)?;
        let is_flipped = !tablebase.material.includes(material);
        let table = tablebase.table(if is_flipped {
            material.flipped()
        } else {
            material
        });
        let totals: [Totals; 2] = [RED, BLACK].map(|side| table.totals(side));
        let mut layers = Vec::new();
        for (plies, position) in table.examples().into_iter().enumerate() {
            let example = position.map(|position| {
                let position = if is_flipped {
                    position.flipped()
                } else {
                    position
                };
                let best = tablebase.rated_moves(&position).first().copied();
                Example {
                    position,
                    best_move: best.map(|rated| rated.chosen),
                }
            });
            layers.push(Layer {
                positions: totals
                    .iter()
                    .filter_map(|side| side.layers.get(plies))
                    .sum(),
                example,
            });
        }
        Ok(Self {
            material,
            layers,
            draws: totals.iter().map(|side| side.draws).sum(),
        })
    }

    /// The positions in the first `layers` layers.
    pub fn known_after(&self, layers: usize) -> u64 {
        self.layers
            .iter()
            .take(layers)
            .map(|layer| layer.positions)
            .sum()
    }

    pub fn positions(&self) -> u64 {
        self.known_after(self.layers.len()) + self.draws
    }
}
