//! Iterative deepening with principal variation search, in negamax form.
//!
//! [`Search::value`] lists the techniques in the order in which they apply. Some prune by guesswork
//! (see `selectivity`), so wins and losses found here only guide the choice and are never claimed.

use super::fours;
use super::ordering::{Favourites, ordered_moves};
use super::position::Position;
use super::score::{self, DRAW, MAX_ESTIMATE, WIN};
use super::selectivity::{PLY, Situation};
use super::shape::Threat;
use super::spots::Spot;
use super::table::{Bound, Entry, Table};
use crate::budget::{Activity, Limit, Meter, Progress};
use crate::games::mnk::Choice;

/// The deepest iteration, in plies.
const MAX_DEPTH: u32 = 60;
/// The longest line, with its extensions and forced moves.
const MAX_PLIES: usize = 100;
const MAX_PLIES_SHOWN: usize = 12;
const VISITS_BETWEEN_CHECKS: u64 = 128;

/// Chooses a move. The count of nodes goes on from `nodes`.
pub(super) fn search(
    position: &mut Position,
    depth_limit: Option<u32>,
    meter: &mut Meter,
    nodes: u64,
) -> Result<Choice, Limit> {
    let moves = ordered_moves(position, Favourites::default());
    let end = position.forced_end();
    let unsearched_choice = match end {
        Some(end) => position.move_towards(end),
        None => moves.first().map(|first| first.spot),
    };
    let mut search = Search {
        position,
        table: Table::new(meter.budget.memory),
        meter,
        nodes,
        visits: 0,
        best: None,
        activity: Activity::Searching,
        killers: [None; MAX_PLIES + 1],
    };
    let mut choice = Choice::default();
    if moves.len() > 1 && end.is_none() {
        choice = search.deepen(depth_limit.unwrap_or(MAX_DEPTH).min(MAX_DEPTH))?;
    }
    choice.line = search.principal_variation();
    choice.nodes = search.nodes;
    choice.chosen = match search.best.or(unsearched_choice) {
        Some(spot) => Some(position.cell(spot)),
        None => nearest_centre(position),
    };
    Ok(choice)
}

fn nearest_centre(position: &Position) -> Option<usize> {
    let grid = position.grid;
    let cells = position.empty.iter().map(|spot| position.cell(spot));
    cells.min_by_key(|cell| grid.distance(*cell, grid.centre()))
}

/// What is asked of one position: its value to `depth`, if that is between α and β.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    alpha: i32,
    beta: i32,
    /// The distance from the root.
    ply: usize,
}

impl Node {
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Asks only whether the value is above α, which prunes far more.
    fn with_null_window(self) -> Self {
        Self {
            beta: self.alpha + 1,
            ..self
        }
    }

    fn bound_of(self, score: i32) -> Bound {
        if score >= self.beta {
            Bound::AtLeast
        } else if score <= self.alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        }
    }
}

struct Best {
    score: i32,
    /// `None` if no move was better than α.
    spot: Option<Spot>,
}

struct Search<'a> {
    position: &'a mut Position,
    table: Table,
    meter: &'a mut Meter,
    /// Every position seen, those of the threat searches included.
    nodes: u64,
    /// Calls of [`Self::value`].
    visits: u64,
    /// The best move at the root so far.
    best: Option<Spot>,
    activity: Activity,
    /// At each ply, the last move that caused a cutoff.
    killers: [Option<Spot>; MAX_PLIES + 1],
}

impl Search<'_> {
    /// Iterative deepening: a move is ready whenever time runs out, and each search orders the
    /// moves of the next. Gives the depth and the score of the last search that finished.
    fn deepen(&mut self, deepest: u32) -> Result<Choice, Limit> {
        let mut choice = Choice::default();
        for depth in 1..=deepest {
            let earlier_best = self.best;
            let root = Node {
                depth: depth as i32 * PLY,
                alpha: -WIN,
                beta: WIN,
                ply: 0,
            };
            let score = match self.value(root) {
                Ok(score) => score,
                Err(Limit::Cancelled) => return Err(Limit::Cancelled),
                Err(_) => break,
            };
            // Once all is lost, the move that shallower searches liked is the hardest to refute.
            if score::is_loss(score) {
                self.best = earlier_best.or(self.best);
            }
            choice.depth = Some(depth);
            choice.score = Some(score.into());
            self.activity = Activity::Deepening {
                depth,
                score: Some(score.into()),
            };
            if score::is_decided(score) {
                break;
            }
        }
        Ok(choice)
    }

    /// The position's value for the player to move.
    fn value(&mut self, node: Node) -> Result<i32, Limit> {
        self.count_visit()?;
        if let Some(score) = self.forced_score(node) {
            return Ok(score);
        }
        let estimate = self.position.evaluate().clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
        if node.ply >= MAX_PLIES {
            return Ok(estimate);
        }
        if let Some(block) = self.position.forced_block() {
            return self.block_four(block, node);
        }
        let known = self.table.get(self.position.key);
        if let Some(score) = table_cutoff(known, node) {
            return Ok(score);
        }
        if let Some(score) = self.win_by_fours(node) {
            return Ok(score);
        }
        let situation = self.situation(node);
        if situation.is_at_horizon() || situation.is_safely_above(node.beta, estimate) {
            return Ok(estimate);
        }
        let favourites = self.favourites(known, node);
        let Some(best) = self.try_moves(node, situation, favourites)? else {
            return Ok(DRAW);
        };
        self.store(node, best.score, best.spot.or(favourites.hint));
        Ok(best.score)
    }

    /// The α-β loop. Gives `None` if there is no move.
    fn try_moves(
        &mut self,
        mut node: Node,
        situation: Situation,
        favourites: Favourites,
    ) -> Result<Option<Best>, Limit> {
        let moves = ordered_moves(self.position, favourites);
        if moves.is_empty() {
            return Ok(None);
        }
        let mut best = Best {
            score: -WIN,
            spot: None,
        };
        for (tried, ranked) in moves.iter().enumerate() {
            if tried >= situation.move_limit(self.position, best.score) {
                break;
            }
            let score = self.try_move(ranked.spot, tried, node, situation)?;
            best.score = best.score.max(score);
            if score > node.alpha {
                node.alpha = score;
                best.spot = Some(ranked.spot);
                if situation.is_root {
                    self.best = best.spot;
                }
            }
            if node.alpha >= node.beta {
                self.remember_killer(ranked.spot, node);
                break;
            }
        }
        Ok(Some(best))
    }

    /// Principal variation search: the first move is probably the best, so a later one gets cheap
    /// searches that can only dismiss it. It is searched again in full if it passes them.
    fn try_move(
        &mut self,
        spot: Spot,
        tried: usize,
        node: Node,
        situation: Situation,
    ) -> Result<i32, Limit> {
        let depth = situation.depth_after_move();
        let reduction = situation.reduction(self.position, spot, tried);
        if reduction > 0 {
            let score = self.value_after(spot, depth - reduction, node.with_null_window())?;
            if score <= node.alpha {
                return Ok(score);
            }
        }
        if tried > 0 && situation.is_principal {
            let score = self.value_after(spot, depth, node.with_null_window())?;
            if score <= node.alpha {
                return Ok(score);
            }
        }
        self.value_after(spot, depth, node)
    }

    /// The value of a move at `node` for the player who makes it, with `depth` left after it.
    fn value_after(&mut self, spot: Spot, depth: i32, node: Node) -> Result<i32, Limit> {
        let child = Node {
            depth,
            alpha: -node.beta,
            beta: -node.alpha,
            ply: node.ply + 1,
        };
        self.position.play(spot);
        let score = self.value(child);
        self.position.undo();
        Ok(-score?)
    }

    fn count_visit(&mut self) -> Result<(), Limit> {
        self.nodes += 1;
        self.visits += 1;
        if self.visits.is_multiple_of(VISITS_BETWEEN_CHECKS) {
            let progress = || Progress::new(self.nodes, self.activity.clone());
            self.meter.check(self.nodes, 0, progress)?;
        }
        Ok(())
    }

    /// The position's counts of threats show the last three plies of a game without any search.
    fn forced_score(&self, node: Node) -> Option<i32> {
        let end = self.position.forced_end()?;
        let win = score::win_in(node.ply as i32 + end.plies());
        Some(if end.is_win() { win } else { -win })
    }

    /// A four leaves one reply, which widens the tree not at all and so costs no depth.
    fn block_four(&mut self, block: Spot, node: Node) -> Result<i32, Limit> {
        self.value_after(block, node.depth, node)
    }

    /// Threat search at every node, leaves included, sees wins far beyond the horizon.
    fn win_by_fours(&mut self, node: Node) -> Option<i32> {
        // The root must name its move, which this does not.
        if node.ply == 0 {
            return None;
        }
        let plies = fours::find_win(self.position, &mut self.nodes)?;
        Some(score::win_in(node.ply as i32 + plies))
    }

    fn situation(&self, node: Node) -> Situation {
        let opponent = self.position.opponent();
        Situation {
            depth: node.depth,
            is_root: node.ply == 0,
            is_principal: node.is_principal(),
            is_threatened: self.position.can_make(opponent, Threat::Unstoppable),
        }
    }

    fn favourites(&self, known: Option<Entry>, node: Node) -> Favourites {
        let hint = match node.ply {
            0 => self.best,
            _ => known.and_then(|entry| entry.spot),
        };
        Favourites {
            hint,
            killer: self.killers[node.ply],
        }
    }

    /// The killer heuristic: what refuted this position is tried early in its siblings.
    fn remember_killer(&mut self, spot: Spot, node: Node) {
        self.killers[node.ply] = Some(spot);
    }

    fn store(&mut self, node: Node, score: i32, spot: Option<Spot>) {
        let entry = Entry {
            score: score::to_stored(score, node.ply),
            depth: node.depth as i16,
            bound: node.bound_of(score),
            spot,
        };
        self.table.put(self.position.key, entry);
    }

    /// The cells of the expected line of play, read from the table.
    fn principal_variation(&mut self) -> Vec<usize> {
        let mut line = Vec::new();
        let mut next = self.best;
        while let Some(spot) = next
            && line.len() < MAX_PLIES_SHOWN
        {
            line.push(self.position.cell(spot));
            self.position.play(spot);
            next = self.expected_move();
        }
        for _ in &line {
            self.position.undo();
        }
        line
    }

    fn expected_move(&self) -> Option<Spot> {
        if self.position.forced_end().is_some() {
            return None;
        }
        let stored = || self.table.get(self.position.key)?.spot;
        self.position.forced_block().or_else(stored)
    }
}

/// The table probe: a position that was searched deep enough before needs no second search.
/// The principal variation is always searched, so that its line stays whole.
fn table_cutoff(known: Option<Entry>, node: Node) -> Option<i32> {
    let entry = known?;
    if node.is_principal() {
        return None;
    }
    let score = score::from_stored(entry.score, node.ply);
    let is_deep_enough = i32::from(entry.depth) >= node.depth || score::is_decided(score);
    let settles_it = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => score >= node.beta,
        Bound::AtMost => score < node.beta,
    };
    (is_deep_enough && settles_it).then_some(score)
}
