//! Monte Carlo tree search after one phase: the children at each level on the round's way down,
//! beside the board, the pseudocode and the reason.

use crate::language::translated;
use crate::present::draw::{Hue, Ink};
use crate::present::games::GameWording;
use crate::present::games::mcts::ucb_text;
use crate::present::games::mcts_steps::{PSEUDOCODE, line_to, phase_name, why};
use crate::session::games::{MctsMoment, Phase};
use crate::text::{padded, width};
use crate::tui::widgets::{Line, draw_pseudocode, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};

const LOWER_HEIGHT: u16 = 6;
const CODE_WIDTH: u16 = 34;
/// A level's columns besides its moves' names, with its border.
const COUNTS_WIDTH: usize = 22;
const NARROWEST_NAME: usize = 4;

/// Gives the area that is left for the board.
pub(crate) fn draw<G: GameWording>(
    moment: &MctsMoment<G>,
    board_width: u16,
    area: Rect,
    frame: &mut Buffer,
) -> Rect {
    let [upper, lower] = paint::above(area, LOWER_HEIGHT.min(area.height / 2));
    let [board, levels] = paint::beside(upper, upper.width.saturating_sub(board_width));
    draw_levels(moment, levels, frame);
    let [code, notes] = paint::beside(lower, lower.width.saturating_sub(CODE_WIDTH));
    let inside = paint::panel(frame, code, &tr!("MCTS · playout {}", moment.number));
    let lit = Phase::ALL.iter().position(|phase| *phase == moment.phase);
    draw_pseudocode(frame, inside, &PSEUDOCODE.map(translated), lit);
    paint::notes(
        frame,
        notes,
        phase_name(moment.phase),
        &[Line::plain(why(moment))],
    );
    board
}

/// The root, and as many of the last levels of the way down as there is room for.
fn draw_levels<G: GameWording>(moment: &MctsMoment<G>, area: Rect, frame: &mut Buffer) {
    let mut parents = vec![0];
    parents.extend(
        moment
            .tree
            .path_to(moment.round.selected)
            .iter()
            .map(|edge| edge.child),
    );
    // A selection is explained by the UCBs above the node that it comes to.
    if moment.phase == Phase::Selection && parents.len() > 1 {
        parents.pop();
    }
    parents.retain(|node| !moment.position_of(*node).is_over());
    let names = moment
        .start
        .legal_moves()
        .into_iter()
        .map(|chosen| moment.start.move_name(chosen));
    let name_width = names
        .map(|name| width(&name))
        .fold(NARROWEST_NAME, usize::max);
    let room = (usize::from(area.width) / (name_width + COUNTS_WIDTH)).max(1);
    if parents.len() > room {
        parents.drain(1..=parents.len() - room);
    }
    let columns = Layout::horizontal(vec![Constraint::Fill(1); room]).split(area);
    for (parent, column) in parents.into_iter().zip(columns.iter()) {
        draw_children(moment, parent, name_width, *column, frame);
    }
}

fn draw_children<G: GameWording>(
    moment: &MctsMoment<G>,
    parent: usize,
    name_width: usize,
    area: Rect,
    frame: &mut Buffer,
) {
    let tree = &moment.tree;
    let position = moment.position_of(parent);
    let side = G::side_name(position.side_to_move());
    let title = match line_to(moment, parent).last() {
        Some(last) => tr!(
            "{side} after {last} · N={}",
            tree.nodes[parent].visits,
            side,
            last
        ),
        None => tr!("{side} at the root · N={}", tree.nodes[parent].visits, side),
    };
    let inside = paint::panel(frame, area, &title);
    let header = tr!(
        " {}  wins visits   UCB",
        padded(phrase!("a table's column of moves" => "move"), name_width)
    );
    paint::line(frame, inside, 0, Ink::Faint, &header);
    let way = tree.path_to(moment.node);
    let mut edges = tree.nodes[parent].edges.iter();
    let taken = edges.position(|edge| way.iter().any(|step| step.child == edge.child));
    let children = tree.visits(parent, &position.legal_moves());
    let rows = usize::from(inside.height.saturating_sub(1));
    let first = paint::first_shown(taken.unwrap_or(0), children.len(), rows);
    for (place, child) in children.iter().enumerate().skip(first).take(rows) {
        let is_taken = taken == Some(place);
        let ink = match moment.phase {
            Phase::BackingUp if is_taken => Ink::Tile(Hue::Green),
            _ if is_taken => paint::FOCUSED,
            _ if child.visits == 0 => Ink::Faint,
            _ => Ink::Plain,
        };
        let pointer = if is_taken { '►' } else { ' ' };
        let name = padded(&position.move_name(child.chosen), name_width);
        let ucb = ucb_text(child.ucb);
        let text = format!(
            "{pointer}{name}{:>6}{:>7}{ucb:>6}",
            child.wins, child.visits
        );
        paint::line(frame, inside, place - first + 1, ink, &text);
    }
}
