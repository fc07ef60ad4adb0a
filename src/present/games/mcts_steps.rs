//! Monte Carlo tree search a phase at a time: its pseudocode, its tree, and why.

use super::choice::along_line;
use super::mcts::{ucb_text, visits_table};
use super::play::winner;
use super::wording::GameWording;
use crate::adversarial::Game;
use crate::present::{Block, Document};
use crate::session::games::{MctsMoment, Phase};

/// One line for each [`Phase`].
pub(crate) const PSEUDOCODE: [&str; 4] = [
    deferred!("leaf ← SELECT(tree)"),
    deferred!("child ← EXPAND(leaf)"),
    deferred!("result ← SIMULATE(child)"),
    deferred!("BACK-PROPAGATE(result, child)"),
];
const ROOT: usize = 0;

pub(crate) fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Selection => phrase!("Selection"),
        Phase::Expansion => phrase!("Expansion"),
        Phase::Playout => phrase!("Playout"),
        Phase::BackingUp => phrase!("Backing up"),
    }
}

/// The moves from the root to a node.
pub(crate) fn line_to<G: GameWording>(moment: &MctsMoment<G>, node: usize) -> Vec<String> {
    let path = moment.tree.path_to(node);
    let moves: Vec<G::Move> = path.iter().map(|edge| edge.chosen).collect();
    along_line(moment.start, &moves, G::move_name)
}

pub(crate) fn why<G: GameWording>(moment: &MctsMoment<G>) -> String {
    let round = moment.round;
    let ends_game = round.child == round.selected;
    let line = line_to(moment, moment.node);
    let last = line.last().cloned().unwrap_or_default();
    let line = line.join(" ");
    let winner = winner(&moment.position());
    let moves = counted!(round.playout.len(), "{n} random move" | "{n} random moves");
    match (moment.phase, winner) {
        (Phase::Selection, _) if round.selected == ROOT => {
            phrase!("The root still has an untried move, and those come first.").into()
        }
        (Phase::Selection, _) => {
            let sum = ucb_sum(moment, round.selected);
            tr!(
                "The highest UCB at each level leads by {line}. For {last} it is {sum}.",
                line,
                last,
                sum
            )
        }
        (Phase::Expansion, _) if ends_game => {
            phrase!("The game is over here, so no child is added.").into()
        }
        (Phase::Expansion, _) => {
            tr!(
                "{last} is the first untried move, so it becomes a child.",
                last
            )
        }
        (Phase::Playout, Some(side)) => tr!("After {moves}, {side} has won.", moves, side),
        (Phase::Playout, None) => tr!("After {moves}, it is a draw.", moves),
        (Phase::BackingUp, Some(side)) => {
            tr!(
                "Each node on the way gains a visit, and a win if {side} moved into it.",
                side
            )
        }
        (Phase::BackingUp, None) => {
            phrase!("Each node on the way gains a visit and half a win.").into()
        }
    }
}

/// `2/3 + 1.4·√(ln 9 / 3) = 1.865`.
fn ucb_sum<G: Game>(moment: &MctsMoment<G>, node: usize) -> String {
    let tree = &moment.tree;
    let wins = tree.nodes[node].wins;
    let visits = tree.nodes[node].visits;
    let above = tree.nodes[tree.nodes[node].parent.unwrap_or(ROOT)].visits;
    let c = tree.exploration;
    let ucb = ucb_text(tree.ucb(node));
    format!("{wins}/{visits} + {c}·√(ln {above} / {visits}) = {ucb}")
}

pub(crate) fn standing<G: GameWording>(moment: &MctsMoment<G>) -> String {
    let playouts = moment.tree.nodes[ROOT].visits;
    match moment.tree.most_visited(ROOT).filter(|_| playouts > 0) {
        Some(edge) => {
            let name = moment.start.move_name(edge.chosen);
            let playouts = counted!(playouts, "{n} playout" | "{n} playouts");
            tr!(
                "After {playouts} it would play {name}, the most visited move.",
                playouts,
                name
            )
        }
        None => phrase!("UCB = wins/visits + C·√(ln(the parent's visits) / visits)").into(),
    }
}

pub(crate) fn document<G: GameWording>(moment: &MctsMoment<G>) -> Document {
    let start = moment.start;
    let visits = moment.tree.visits(ROOT, &start.legal_moves());
    vec![
        Block::Heading(phrase!("Monte Carlo tree search").into()),
        start.figure(),
        Block::Text(standing(moment)),
        Block::Table(visits_table(start, &visits)),
    ]
}
