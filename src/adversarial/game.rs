//! What a search needs to know of a game.

use crate::notation::named_enum;

/// What a position is worth. It is from MAX's side, unless a comment says otherwise.
pub(crate) type Score = f64;

/// The score of a win at the root. It is far above any estimate, and each ply takes one off, so
/// that a search prefers the quickest win and the slowest loss.
const WIN: Score = 1e12;

/// The rules of a game, and its current position.
pub(crate) trait Game {
    type Move: Copy + PartialEq;

    fn turn(&self) -> Turn;

    /// Adds the legal moves to `list`. A game that is not over has at least one.
    fn moves(&self, list: &mut Vec<Self::Move>);

    fn play(&mut self, chosen: Self::Move);

    /// Takes back the last move that was played.
    fn undo(&mut self);

    /// How the game ended, if it is over.
    fn outcome(&self) -> Option<Outcome>;

    /// How likely a move is at a chance turn. `None` means that all are equally likely.
    fn probability(&self, _chosen: Self::Move) -> Option<f64> {
        None
    }

    /// How many legal moves there are. `spare` is an empty list to count them in, and stays empty.
    fn move_count(&self, spare: &mut Vec<Self::Move>) -> usize {
        self.moves(spare);
        spare.drain(..).count()
    }

    /// [`Self::moves`] in a new list.
    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut list = Vec::new();
        self.moves(&mut list);
        list
    }
}

/// Guesses what a position is worth, where a search stops before the end of the game.
pub(crate) trait Evaluator<G> {
    fn evaluate(&self, game: &G) -> Score;
}

/// The evaluator that knows nothing, for searches that read every line to its end.
pub(crate) struct Neutral;

impl<G> Evaluator<G> for Neutral {
    fn evaluate(&self, _: &G) -> Score {
        0.0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Max,
    Min,
}

impl Side {
    pub fn opponent(self) -> Self {
        match self {
            Self::Max => Self::Min,
            Self::Min => Self::Max,
        }
    }

    /// The factor that turns MAX's score into this side's, and back.
    pub fn sign(self) -> Score {
        match self {
            Self::Max => 1.0,
            Self::Min => -1.0,
        }
    }
}

named_enum! {
    /// Who picks the next move.
    pub(crate) enum Turn { Max = "max", Min = "min", Chance = "chance" }
}

impl Turn {
    /// The side to move. Chance has no side, so its values are seen from MAX's.
    pub fn side(self) -> Side {
        match self {
            Self::Max | Self::Chance => Side::Max,
            Self::Min => Side::Min,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Outcome {
    Win(Side),
    Draw,
    /// A payoff to MAX, as at the leaf of a tree.
    Utility(Score),
}

impl Outcome {
    /// The score of a game that ends this way, `ply` moves below the root.
    pub fn score(self, ply: u32) -> Score {
        match self {
            Self::Win(side) => side.sign() * (WIN - Score::from(ply)),
            Self::Draw => 0.0,
            Self::Utility(score) => score,
        }
    }
}

/// The plies to the win or loss that a score stands for; `None` for any other score.
pub(super) fn plies_to_end(score: Score) -> Option<u32> {
    let is_decided = score.abs() > WIN / 2.0;
    is_decided.then_some((WIN - score.abs()) as u32)
}

/// The best move found at a node, and its value.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Best<M> {
    /// `None` where no player has a choice: at a leaf, and at a chance node.
    pub chosen: Option<M>,
    pub value: Score,
}

impl<M> Best<M> {
    pub(super) fn without_move(value: Score) -> Self {
        Self {
            chosen: None,
            value,
        }
    }

    /// Takes the move if it is the first, or higher than all before it.
    pub(super) fn keep_higher(&mut self, chosen: M, value: Score) {
        if value > self.value || self.chosen.is_none() {
            self.chosen = Some(chosen);
            self.value = value;
        }
    }

    /// Takes the move if it is the first, or lower than all before it.
    pub(super) fn keep_lower(&mut self, chosen: M, value: Score) {
        if value < self.value || self.chosen.is_none() {
            self.chosen = Some(chosen);
            self.value = value;
        }
    }
}
