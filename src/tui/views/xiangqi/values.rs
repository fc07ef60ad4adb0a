//! What each move is worth, on the board and beside it.

use crate::adversarial::Value;
use crate::adversarial::retrograde::Verdict;
use crate::games::xiangqi::engine::Appraisal;
use crate::games::xiangqi::piece::Piece;
use crate::games::xiangqi::tables::Material;
use crate::games::xiangqi::{Move, Notation, Position, Xiangqi};
use crate::present::domains::xiangqi::values::{
    caveat, move_value, moves_to_mate, position_value, searched_value,
};
use crate::present::draw::{Hue, Ink};
use crate::text::padded;
use crate::tui::views::game::Scene;
use crate::tui::widgets::Line;

/// The largest number that fits on a point.
const MOST_ON_A_POINT: u32 = 99;
const CHINESE_MOVE_WIDTH: usize = 8;

struct Row {
    chosen: Move,
    value: Line,
}

fn verdict_ink(verdict: Verdict, best: Verdict) -> Ink {
    if verdict == best {
        Ink::Good
    } else if verdict.value() == best.value() {
        Ink::Plain
    } else {
        Ink::Colour(Hue::Red)
    }
}

fn rows(appraisal: &Appraisal) -> Vec<Row> {
    let mut rows = Vec::new();
    match appraisal {
        Appraisal::Exact(moves) => {
            for rated in moves {
                let best = moves[0].verdict;
                rows.push(Row {
                    chosen: rated.chosen,
                    value: Line::new(
                        verdict_ink(rated.verdict, best),
                        move_value(rated.verdict, best),
                    ),
                });
            }
        }
        Appraisal::Searched(choices) => {
            for choice in choices {
                let ink = match choice.value {
                    Value::Win => Ink::Good,
                    Value::Loss => Ink::Colour(Hue::Red),
                    Value::Draw | Value::Unknown => Ink::Plain,
                };
                if let Some(chosen) = choice.chosen {
                    let value = Line::new(ink, searched_value(choice));
                    rows.push(Row { chosen, value });
                }
            }
        }
    }
    rows
}

/// A move that wins soonest, if the tables know one.
pub(super) fn best_move(appraisal: &Appraisal) -> Option<Move> {
    let Appraisal::Exact(moves) = appraisal else {
        return None;
    };
    let best = moves
        .first()
        .filter(|best| best.verdict.value() == Value::Win)?;
    Some(best.chosen)
}

/// What stands on a point that the held piece can go to.
pub(super) fn mark(appraisal: Option<&Appraisal>, chosen: Move) -> Line {
    if let Some(Appraisal::Exact(moves)) = appraisal
        && let Some(rated) = moves.iter().find(|rated| rated.chosen == chosen)
    {
        let text = match rated.verdict {
            Verdict::Win(plies) if moves_to_mate(plies) > MOST_ON_A_POINT => "++".into(),
            Verdict::Win(plies) => moves_to_mate(plies).to_string(),
            Verdict::Draw => "=".into(),
            Verdict::Loss(_) => "×".into(),
        };
        return Line::new(verdict_ink(rated.verdict, moves[0].verdict), text);
    }
    Line::new(Ink::Good, "●")
}

/// The moves, the best first. With a piece in hand they are its moves, and the one that the cursor
/// is on comes first.
pub(super) fn list(
    position: &Position,
    appraisal: &Appraisal,
    aimed_at: Option<Move>,
) -> Vec<Line> {
    let mut rows = rows(appraisal);
    if let Some(aimed_at) = aimed_at {
        rows.retain(|row| row.chosen.from == aimed_at.from);
        rows.sort_by_key(|row| row.chosen != aimed_at);
    }
    let line = |Row { chosen, value }| {
        let pointer = if Some(chosen) == aimed_at { '►' } else { ' ' };
        let piece = match Notation::usual() {
            Notation::Chinese => padded(&position.move_name(chosen), CHINESE_MOVE_WIDTH),
            Notation::Iccs | Notation::Wxf => {
                position.at(chosen.from).map_or("", Piece::name).to_owned()
            }
        };
        Line::new(
            value.ink,
            format!("{pointer}{piece} {chosen} {}", value.text),
        )
    };
    rows.into_iter().map(line).collect()
}

pub(super) fn notes(scene: &Scene<Xiangqi, Appraisal>) -> Vec<Line> {
    let position = scene.game.position();
    let Some(Appraisal::Exact(moves)) = scene.analysis else {
        let text =
            phrase!("No table has these pieces, so each move was searched. A pawn scores 100.");
        return vec![Line::new(Ink::Faint, text)];
    };
    let Some(best) = moves.first() else {
        return Vec::new();
    };
    let legend = phrase!("Pick up a piece: a number is mate in so many, = a draw.");
    let caveat = caveat(Material::of(position), best.verdict.plies().unwrap_or(0));
    vec![
        Line::new(Ink::Strong, position_value(position, best.verdict)),
        Line::new(Ink::Faint, caveat.unwrap_or(legend)),
    ]
}
