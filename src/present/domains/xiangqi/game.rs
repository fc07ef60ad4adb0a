//! The words of a game of xiangqi.

use super::board::{Board, Script};
use crate::games::xiangqi::engine::EngineKind;
use crate::games::xiangqi::piece::side_name;
use crate::games::xiangqi::{Classic, End, Move, Notation, Xiangqi};
use crate::games::{BoardGame, Level};
use crate::present::games::GameWording;
use serde_json::{Value, json};

impl GameWording for Xiangqi {
    fn title(&self) -> String {
        let classic = Classic::with_fen(&self.at_start().to_string());
        classic.map_or(phrase!("Xiangqi"), classic_title).to_owned()
    }

    fn diagram(&self, notation: &Notation) -> String {
        let board = Board {
            pitch: Board::SMALLEST_PITCH,
            script: match notation {
                Notation::Chinese => Script::Chinese,
                Notation::Iccs | Notation::Wxf => Script::Letters,
            },
        };
        board.draw(self.position()).to_string()
    }

    fn instructions(&self, _: &Notation) -> String {
        phrase!(
            "Xiangqi. Red is at the bottom. Type a move as h2e2, C2=5 or in Chinese; \
         u takes one back, and q quits."
        )
        .into()
    }

    fn move_question() -> &'static str {
        phrase!("Type a move as h2e2, C2=5 or in Chinese.")
    }

    fn move_text(&self, chosen: Move, notation: &Notation) -> String {
        self.position().write_move(chosen, *notation)
    }

    fn played_json(&self, chosen: Move) -> Value {
        json!({
            "iccs": chosen.to_string(),
            "chinese": self.position().write_move(chosen, Notation::Chinese),
            "wxf": self.position().write_move(chosen, Notation::Wxf),
        })
    }

    fn engine_summary(engine: EngineKind) -> &'static str {
        match engine {
            EngineKind::Auto => phrase!("α-β with quiescence; perfect in small endings"),
            EngineKind::Mcts => {
                phrase!("plays random games, most of them after the moves that win most")
            }
            EngineKind::Minimax => phrase!("reads every line to a depth, then estimates"),
            EngineKind::AlphaBeta => phrase!("minimax, less the lines that cannot matter"),
        }
    }

    fn level_summary(level: Level) -> &'static str {
        match level {
            Level::Child => phrase!("moves at random, and likes to capture"),
            Level::Beginner => phrase!("looks one ply ahead, and misjudges a lot"),
            Level::Casual => phrase!("looks two plies ahead, and misjudges a little"),
            Level::Club => phrase!("looks four plies ahead"),
            Level::Full => phrase!("plays as well as its engine can"),
        }
    }
}

/// Why a game is over.
pub(crate) fn end_reason(game: &Xiangqi) -> Option<String> {
    let side = side_name(game.side_to_move());
    Some(match game.end()? {
        End::NoMove if game.position().is_in_check() => tr!("{side} is checkmated.", side),
        End::NoMove => tr!("{side} has no legal move, which loses.", side),
        End::Repetition => phrase!("The position has come for the third time.").into(),
        End::PerpetualCheck(checker) => {
            tr!(
                "{} checked through three repetitions, which loses.",
                side_name(checker)
            )
        }
        End::SixtyMoves => phrase!("Sixty moves each have passed with no capture.").into(),
    })
}

pub(crate) fn classic_title(classic: Classic) -> &'static str {
    match classic {
        Classic::RookAndGuards => phrase!("Rook v full guards"),
        Classic::RookAndLooseGuards => phrase!("Rook v full guards, harder"),
        Classic::RookAndFortress => phrase!("Rook v the fortress"),
        Classic::PawnAndKing => phrase!("Pawn v bare king"),
        Classic::HorseAndAdvisor => phrase!("Horse v advisor"),
        Classic::HorseAndElephant => phrase!("Horse v elephant"),
        Classic::PawnsAndAdvisors => phrase!("Two pawns v advisors"),
        Classic::CannonAndAdvisors => phrase!("Cannon v advisors"),
    }
}

pub(crate) fn classic_lesson(classic: Classic) -> &'static str {
    match classic {
        Classic::RookAndGuards => phrase!("A rook beats all four guards if they are out of place."),
        Classic::RookAndLooseGuards => {
            phrase!("The guards are almost home. Keep them from getting there.")
        }
        Classic::RookAndFortress => phrase!("These guards are in place. See that no move wins."),
        Classic::PawnAndKing => phrase!("A side with no legal move loses, so one pawn is enough."),
        Classic::HorseAndAdvisor => {
            phrase!("Leave Black without a good move, and the advisor falls.")
        }
        Classic::HorseAndElephant => {
            phrase!("This is mostly a draw, but not if the elephant is cut off.")
        }
        Classic::PawnsAndAdvisors => phrase!("A pawn never goes back, so do not push too soon."),
        Classic::CannonAndAdvisors => {
            phrase!("A cannon needs a screen, and your own advisor is one.")
        }
    }
}
