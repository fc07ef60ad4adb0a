//! The words of a game of checkers.

use crate::games::checkers::engine::EngineKind;
use crate::games::checkers::squares::{BLACK, SIZE, Square, side_name};
use crate::games::checkers::{Checkers, End, Evaluation, Position};
use crate::games::{BoardGame, Level};
use crate::present::games::GameWording;

/// `b` and `w` are men, and `B` and `W` kings.
pub(crate) fn piece_letter(position: &Position, square: Square) -> Option<char> {
    if position.empty() & square.bit() != 0 {
        return None;
    }
    let is_black = position.pieces_of(BLACK) & square.bit() != 0;
    let letter = if is_black { 'b' } else { 'w' };
    Some(match position.kings & square.bit() {
        0 => letter,
        _ => letter.to_ascii_uppercase(),
    })
}

impl GameWording for Checkers {
    fn title(&self) -> String {
        match self.evaluation {
            Evaluation::Learner { games, .. } => {
                tr!(
                    "Learner after {}",
                    counted!(games, "{n} game" | "{n} games")
                )
            }
            _ => phrase!("Checkers").into(),
        }
    }

    /// The pieces, and beside them the squares' numbers.
    fn diagram(&self, (): &()) -> String {
        let mut lines = Vec::new();
        for row in (0..SIZE).rev() {
            let mut pieces = String::new();
            let mut numbers = String::new();
            for column in (0..SIZE).rev() {
                if let Some(square) = Square::at(row, column) {
                    let letter = piece_letter(self.position(), square).unwrap_or('.');
                    pieces += &format!(" {letter}");
                    numbers += &format!("{square:>2}");
                } else {
                    pieces += "  ";
                    numbers += "  ";
                }
            }
            lines.push(format!("{pieces}     {}", numbers.trim_end()));
        }
        lines.join("\n")
    }

    fn instructions(&self, (): &()) -> String {
        phrase!(
            "Checkers. Black is at the bottom, and capitals are kings. Type a move as 11-15 or \
         26x17x10; u takes one back, and q quits."
        )
        .into()
    }

    fn move_question() -> &'static str {
        phrase!("Type a move as 11-15, or a capture as 26x17x10.")
    }

    fn engine_summary(engine: EngineKind) -> &'static str {
        match engine {
            EngineKind::Auto => phrase!("a deep search, with weights learned by self-play"),
            EngineKind::Material => phrase!("the same search, but it only counts the pieces"),
            EngineKind::Minimax => phrase!("reads every line to a depth, then estimates"),
            EngineKind::AlphaBeta => phrase!("minimax, less the lines that cannot matter"),
            EngineKind::Mcts => {
                phrase!("plays random games, most of them after the moves that win most")
            }
        }
    }

    fn level_summary(level: Level) -> &'static str {
        match level {
            Level::Child => phrase!("moves at random"),
            Level::Beginner => phrase!("looks one ply ahead, and only counts the pieces"),
            Level::Casual => phrase!("looks two plies ahead"),
            Level::Club => phrase!("looks four plies ahead"),
            Level::Full => phrase!("plays as well as its engine can"),
        }
    }
}

/// Why a game is over.
pub(crate) fn end_reason(game: &Checkers) -> Option<String> {
    let side = side_name(game.side_to_move());
    Some(match game.end()? {
        End::NoMove if game.position().own == 0 => tr!("{side} has no piece left.", side),
        End::NoMove => tr!("{side} cannot move, which loses.", side),
        End::Repetition => phrase!("The position has come for the third time.").into(),
        End::FortyMoves => {
            phrase!("Forty moves each have passed with no capture or man moved.").into()
        }
    })
}
