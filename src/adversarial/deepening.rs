//! α-β as a playing program uses it: iterative deepening, likely moves first, a transposition
//! table, and quiescence at the horizon. Every value here is for the player to move.

use super::engine::{Choice, Engine, deepen};
use super::game::{Best, Evaluator, Game, Score};
use super::search::{Searched, activity};
use super::table::{Entry, Table};
use super::window::Window;
use crate::budget::{Budget, Limit, Meter};
use std::cmp::Reverse;
use std::ops::Range;

/// Quiescence gives up this far beyond the horizon, since checks can go on for ever.
const MAX_QUIESCENCE_PLIES: u32 = 32;

/// A game that tells the search more than its rules. Its two players move in turn, with no chance.
pub(crate) trait Refinable: Game + Clone {
    /// A hash of the position and the side to move.
    fn key(&self) -> u64;

    /// How good a move looks for the player who makes it. Higher is tried sooner.
    fn promise(&self, chosen: Self::Move) -> i64;

    /// Adds the moves, such as captures, that must be played out before an estimate means much.
    fn noisy_moves(&self, _list: &mut Vec<Self::Move>) {}

    /// Whether the player has only noisy moves, as when in check or bound to capture.
    fn is_forced(&self) -> bool {
        false
    }

    /// Whether a game that is over ended by how it got here, as by repetition, and not by its
    /// position alone.
    fn is_ended_by_history(&self) -> bool {
        false
    }
}

/// How much is added to plain α-β. Each includes those before it.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Refinement {
    MoveOrdering,
    Table,
    /// The move that the table holds for a position is tried first.
    TableMoveFirst,
}

/// The iterative-deepening engine.
pub(crate) struct Deepening<E> {
    pub evaluator: E,
    pub depth_limit: Option<u32>,
}

impl<G: Refinable, E: Evaluator<G>> Engine<G> for Deepening<E> {
    fn choose(&mut self, game: &G, budget: &Budget) -> Result<Choice<G::Move>, Limit> {
        let mut meter = Meter::thinking(budget);
        let refinement = Refinement::TableMoveFirst;
        let mut search = RefinedSearch::new(game, &self.evaluator, refinement, &mut meter);
        deepen(game, self.depth_limit, |depth| search.run(Some(depth)))
    }
}

/// One search, to a depth or to the end of the game.
pub(crate) fn refined_search<G: Refinable>(
    game: &G,
    evaluator: &impl Evaluator<G>,
    refinement: Refinement,
    depth_limit: Option<u32>,
    meter: &mut Meter,
) -> Result<Choice<G::Move>, Limit> {
    RefinedSearch::new(game, evaluator, refinement, meter).run(depth_limit)
}

#[derive(Clone, Copy)]
struct RankedMove<M> {
    chosen: M,
    promise: i64,
}

struct RefinedSearch<'a, G: Game, E> {
    game: G,
    evaluator: &'a E,
    refinement: Refinement,
    meter: &'a mut Meter,
    table: Table<G::Move>,
    /// The list that the game puts its moves in.
    generated: Vec<G::Move>,
    /// The moves of every node from the root down to the current one, each node's in order.
    stack: Vec<RankedMove<G::Move>>,
    depth_limit: Option<u32>,
    ply: u32,
    nodes: u64,
    /// How often a value was an estimate, or rested on one.
    estimates: u64,
    /// How often a game ended by repetition or the like.
    endings_by_history: u64,
}

impl<'a, G: Refinable, E: Evaluator<G>> RefinedSearch<'a, G, E> {
    fn new(game: &G, evaluator: &'a E, refinement: Refinement, meter: &'a mut Meter) -> Self {
        Self {
            game: game.clone(),
            evaluator,
            refinement,
            table: Table::within(meter.budget.memory),
            meter,
            generated: Vec::new(),
            stack: Vec::new(),
            depth_limit: None,
            ply: 0,
            nodes: 0,
            estimates: 0,
            endings_by_history: 0,
        }
    }

    fn run(&mut self, depth_limit: Option<u32>) -> Result<Choice<G::Move>, Limit> {
        self.depth_limit = depth_limit;
        self.estimates = 0;
        let nodes_before = self.nodes;
        let best = self.alphabeta(Window::OPEN)?;
        Ok(Choice {
            nodes: self.nodes - nodes_before,
            depth: depth_limit,
            ..Choice::searched(best, self.estimates > 0)
        })
    }

    fn alphabeta(&mut self, window: Window) -> Searched<G> {
        self.meter.tick(self.nodes, || activity(self.depth_limit))?;
        self.nodes += 1;
        if let Some(outcome) = self.game.outcome() {
            self.endings_by_history += u64::from(self.game.is_ended_by_history());
            let value = self.game.turn().side().sign() * outcome.score(self.ply);
            return Ok(Best::without_move(value));
        }
        let horizon = self.depth_limit.unwrap_or(u32::MAX);
        if self.ply >= horizon {
            return self.quiescence(self.ply - horizon, window);
        }
        self.search_with_table(horizon - self.ply, window)
    }

    /// Searches `depth` plies deep, unless the table already has the answer.
    fn search_with_table(&mut self, depth: u32, window: Window) -> Searched<G> {
        let key = self.game.key();
        let known = self.table.get(key, self.ply);
        if let Some(entry) = known
            && entry.depth >= depth
            && let Some(value) = entry.settles(window)
        {
            self.estimates += u64::from(entry.hit_horizon);
            return Ok(Best::without_move(value));
        }

        let mut table_move = None;
        if self.refinement >= Refinement::TableMoveFirst {
            table_move = known.and_then(|entry| entry.best_move);
        }
        let estimates_before = self.estimates;
        let endings_before = self.endings_by_history;
        self.game.moves(&mut self.generated);
        let moves = self.order_moves(table_move);
        let best = self.best_of(moves, Best::without_move(Score::NEG_INFINITY), window)?;

        if self.refinement >= Refinement::Table {
            let mut entry = match known {
                Some(entry) if entry.depth > depth => return Ok(best),
                Some(entry) if entry.depth == depth => entry,
                _ => Entry::unbounded(depth, table_move),
            };
            // A value that rests on a repetition is not true of other ways to this position.
            if self.endings_by_history == endings_before {
                entry.learn(best, window);
            } else {
                entry.best_move = best.chosen;
            }
            entry.hit_horizon |= self.estimates > estimates_before;
            self.table.insert(key, self.ply, entry);
        }
        Ok(best)
    }

    /// At the horizon a player may stand on the estimate, or try for more with a noisy move.
    fn quiescence(&mut self, plies_beyond: u32, mut window: Window) -> Searched<G> {
        self.estimates += 1;
        let must_stop = plies_beyond >= MAX_QUIESCENCE_PLIES;
        let mut best = Best::without_move(Score::NEG_INFINITY);
        if must_stop || !self.game.is_forced() {
            best.value = self.game.turn().side().sign() * self.evaluator.evaluate(&self.game);
            window.alpha = window.alpha.max(best.value);
        }
        if must_stop || best.value >= window.beta {
            return Ok(best);
        }
        self.game.noisy_moves(&mut self.generated);
        if self.generated.is_empty() {
            return Ok(best);
        }
        let moves = self.order_moves(None);
        self.best_of(moves, best, window)
    }

    /// Puts the generated moves on the stack, the likeliest first, and says where they are.
    fn order_moves(&mut self, table_move: Option<G::Move>) -> Range<usize> {
        let start = self.stack.len();
        for chosen in self.generated.drain(..) {
            let promise = if Some(chosen) == table_move {
                i64::MAX
            } else {
                self.game.promise(chosen)
            };
            self.stack.push(RankedMove { chosen, promise });
        }
        self.stack[start..].sort_by_key(|ranked| Reverse(ranked.promise));
        start..self.stack.len()
    }

    /// The loop of negamax, over the moves at the top of the stack.
    fn best_of(
        &mut self,
        moves: Range<usize>,
        mut best: Best<G::Move>,
        mut window: Window,
    ) -> Searched<G> {
        for index in moves.clone() {
            let chosen = self.stack[index].chosen;
            self.game.play(chosen);
            self.ply += 1;
            let reply = self.alphabeta(window.negated());
            self.ply -= 1;
            self.game.undo();
            let value = -reply?.value;
            if value > best.value {
                best.chosen = Some(chosen);
                best.value = value;
                window.alpha = window.alpha.max(value);
            }
            if window.alpha >= window.beta {
                break;
            }
        }
        self.stack.truncate(moves.start);
        Ok(best)
    }
}
