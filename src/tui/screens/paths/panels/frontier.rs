//! The nodes of a search at one moment: the frontier, the children in hand, and the closed list.

use super::cards::{self, Card};
use crate::present::draw::Ink;
use crate::present::paths::{Wording, explanation, steps};
use crate::present::words::grouped;
use crate::session::paths::{Domain, Happening, Trace};
use crate::text::{clipped, joined, padded, width};
use crate::tui::screens::paths::state::{PathScreen, State};
use crate::tui::views::path::{PathView, Search};
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// The node that this moment pops, or else the one that the next step takes.
fn leading<S>(search: &Search<S>) -> Option<usize> {
    match search.moment.happening {
        Happening::Skipped(dropped) => Some(dropped.node),
        Happening::Taken(node) => Some(node),
        _ if search.moment.begun > search.moment.done => None,
        _ => search.trace.steps.get(search.moment.done).map(|it| it.node),
    }
}

/// What a node is ranked by, or else how far it is from the start.
fn rank<S>(trace: &Trace<S>, node: usize) -> String {
    steps::working(trace, node).unwrap_or_else(|| format!("g={}", trace.nodes[node].g))
}

impl<V: PathView> PathScreen<V> {
    fn card(&self, trace: &Trace<State<V>>, node: usize, ink: Ink) -> Card {
        Card {
            caption: self.label(trace, node),
            ink,
            board: V::Domain::state_lines(trace.state(node)),
            notes: vec![rank(trace, node)],
        }
    }

    pub(super) fn draw_frontier(&self, search: &Search<State<V>>, area: Rect, frame: &mut Buffer) {
        let trace = search.trace;
        let frontier = search.moment.frontier(trace);
        let container = steps::container(trace.rules.algorithm);
        let count = grouped(frontier.count as u64);
        let title = tr!("Frontier: {count} · {container}", count, container);
        let inside = paint::indented(paint::panel(frame, area, &title));
        if frontier.count == 0 {
            return paint::line(frame, inside, 0, Ink::Faint, phrase!("It is empty."));
        }
        let leading = leading(search);
        if V::Domain::HAS_BOARDS {
            let mut row = Vec::new();
            for node in frontier.front {
                let mut card = self.card(trace, node, Ink::Waiting);
                if Some(node) == leading {
                    card.caption.insert(0, '►');
                    card.ink = Ink::Good;
                }
                row.push(card);
            }
            return cards::draw(frame, inside, &row, 0);
        }
        let (columns, rows) = paint::room(inside);
        let shown = &frontier.front[..frontier.front.len().min(rows)];
        let ranks: Vec<String> = shown.iter().map(|node| rank(trace, *node)).collect();
        let widest_rank = ranks.iter().map(|rank| width(rank)).max().unwrap_or(0);
        let name_room = columns.saturating_sub(widest_rank + 3);
        for (row, (&node, rank)) in shown.iter().zip(ranks).enumerate() {
            let name = padded(&clipped(&self.label(trace, node), name_room), name_room);
            let (sign, ink) = if Some(node) == leading {
                ('►', Ink::Good)
            } else {
                (' ', Ink::Waiting)
            };
            let text = format!("{sign} {name} {rank:>widest_rank$}");
            paint::line(frame, inside, row, ink, &text);
        }
    }

    pub(super) fn draw_children(&self, search: &Search<State<V>>, area: Rect, frame: &mut Buffer) {
        let trace = search.trace;
        let children = search.moment.children(trace);
        let title = tr!("Children: {}", grouped(children.len() as u64));
        let inside = paint::from_column(paint::panel(frame, area, &title), 1);
        if children.is_empty() {
            let note = if search.moment.done == search.moment.begun && search.moment.begun > 0 {
                phrase!("The node taken has none, or was not expanded.")
            } else {
                phrase!("They appear here as the node taken is expanded.")
            };
            paint::text(frame, inside, &[Line::new(Ink::Faint, note)]);
            return;
        }
        let mut row = Vec::new();
        for child in children {
            let mut card = self.card(trace, child, Ink::Waiting);
            let fate = trace.nodes[child].fate;
            if !fate.is_kept() {
                card.ink = Ink::Faint;
                card.caption.insert(0, '×');
                card.notes = vec![explanation::fate(fate).into()];
            }
            row.push(card);
        }
        let is_resting = search.moment.begun == search.moment.done;
        let focus = if is_resting { 0 } else { row.len() - 1 };
        cards::draw(frame, inside, &row, focus);
    }
}

/// As many of the newest states of the closed list as fit.
pub(super) fn draw_closed<S>(search: &Search<S>, area: Rect, frame: &mut Buffer)
where
    S: Eq + std::hash::Hash + std::fmt::Display,
{
    let moment = search.moment;
    let mut closed = search.trace.closed(moment.done);
    if moment.done == moment.round {
        closed.clear();
    }
    let title = tr!("Expanded: {}", grouped(closed.len() as u64));
    let inside = paint::indented(paint::panel(frame, area, &title));
    // Wrapping wastes some of each row.
    let mut room = inside.area() as usize * 3 / 4;
    let mut first = closed.len();
    while first > 0
        && let Some(left) = room.checked_sub(width(&closed[first - 1].to_string()) + 2)
    {
        room = left;
        first -= 1;
    }
    let newest = joined(&closed[first..], ", ");
    let line = match first {
        _ if closed.is_empty() => Line::new(Ink::Faint, phrase!("None yet.")),
        0 => Line::new(Ink::Done, newest),
        _ => Line::new(Ink::Done, format!("… {newest}")),
    };
    paint::text(frame, inside, &[line]);
}
