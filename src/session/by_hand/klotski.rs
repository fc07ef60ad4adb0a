//! Sliding Klotski's pieces by hand, a cell at a time.

use super::Playable;
use crate::grid::Direction;
use crate::notation::{Named, Result, error, excerpt};
use crate::problems::klotski::{EMPTY, Klotski, Layout, Metric, TRADITIONAL};
use crate::session::domains::klotski::KlotskiDomain;
use crate::session::paths::{Method, Opened, SearchTask};

/// One piece goes one cell.
#[derive(Clone, Copy)]
pub(crate) struct Push {
    pub piece: char,
    pub direction: Direction,
}

impl Playable for KlotskiDomain {
    type Position = Layout;
    type Step = Push;

    fn usual() -> Opened<Self> {
        let layout = Layout::parse(TRADITIONAL[0].layout);
        Opened {
            task: SearchTask::new(Self::new(layout.expect("a traditional layout is valid"))),
            method: Method::AUTO,
        }
    }

    fn start(&self) -> Result<Layout> {
        Klotski::new(self.layout.clone(), self.metric)?;
        Ok(self.layout.clone())
    }

    fn after(&self, layout: &Layout, push: &Push) -> Result<Layout> {
        let Push { piece, direction } = *push;
        let next = layout.slid(piece, direction);
        next.ok_or_else(|| error!("{piece} is blocked that way", piece))
    }

    fn is_solved_at(&self, layout: &Layout) -> bool {
        layout.is_solved()
    }

    fn starting_at(&self, layout: &Layout) -> Self {
        Self {
            layout: layout.clone(),
            metric: self.metric,
        }
    }

    fn continues_move(&self, before: &Push, push: &Push) -> bool {
        self.metric == Metric::Move && before.piece == push.piece
    }

    fn write_step(push: &Push) -> String {
        format!("{}{}", push.piece, push.direction)
    }

    fn read_step(&self, layout: &Layout, text: &str) -> Result<Push> {
        let mut symbols = text.chars();
        let is_piece = |letter: &char| *letter != EMPTY && layout.letters.contains(letter);
        let piece = symbols.next().filter(is_piece);
        Ok(Push {
            piece: piece.ok_or_else(|| error!("the move '{}' names no piece", excerpt(text)))?,
            direction: Direction::from_name(phrase!("a way to go" => "move"), symbols.as_str())?,
        })
    }
}
