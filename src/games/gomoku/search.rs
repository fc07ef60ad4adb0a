//! Iterative deepening with principal-variation search.
//!
//! It prunes by guesswork, so its wins and losses only guide the choice and are never claimed.

use super::patterns::Threat;
use super::position::{Position, Spot};
use super::table::{Bound, Entry, Table};
use super::threats::quick_fours;
use crate::budget::{Activity, Limit, Meter};
use crate::games::mnk::Choice;

const WIN: i32 = 30_000;
/// Scores beyond this are forced ends.
pub(super) const DECIDED: i32 = 29_000;
/// Depth is counted in quarters of a ply, so that forcing moves can cost less than one.
const PLY: i32 = 4;
const MAX_PLIES: usize = 100;

pub(super) fn search(
    position: &mut Position,
    depth_limit: Option<u32>,
    meter: &mut Meter,
    nodes: u64,
) -> Result<Choice, Limit> {
    let table = Table::new(meter.budget.memory);
    let mut search = Search {
        position,
        table,
        meter,
        nodes,
        visits: 0,
        best: None,
        status: Activity::Searching,
        killers: [None; MAX_PLIES + 1],
    };
    let moves = search.moves(None, 0);
    let fallback = search
        .position
        .forced_end()
        .and_then(|end| end.1)
        .or(moves.first().map(|first| first.1));
    let mut choice = Choice::default();
    let is_open = moves.len() > 1 && search.position.forced_end().is_none();
    for depth in (1..=depth_limit.unwrap_or(60).min(60)).take_while(|_| is_open) {
        let safest = search.best;
        let score = match search.node(depth as i32 * PLY, -WIN, WIN, 0) {
            Ok(score) => score,
            Err(Limit::Cancelled) => return Err(Limit::Cancelled),
            Err(_) => break,
        };
        // Once all is lost, the move that held out longest against shallower searches is the hardest to refute.
        if score < -DECIDED {
            search.best = safest.or(search.best);
        }
        choice = Choice {
            depth: Some(depth),
            score: Some(score.into()),
            line: search.line(),
            ..choice
        };

        search.status = Activity::Deepening {
            depth,
            score: Some(score.into()),
        };
        if score.abs() > DECIDED {
            break;
        }
    }
    let grid = search.position.grid;
    let spot = search
        .best
        .or(fallback)
        .map(|spot| search.position.cell(spot));
    let nearest_centre = || {
        search
            .position
            .empty
            .iter()
            .map(|spot| search.position.cell(spot))
            .min_by_key(|cell| grid.distance(*cell, grid.centre()))
    };
    Ok(Choice {
        chosen: spot.or_else(nearest_centre),
        line: search.line(),
        nodes: search.nodes,
        ..choice
    })
}

struct Search<'a> {
    position: &'a mut Position,
    table: Table,
    meter: &'a mut Meter,
    nodes: u64,
    visits: u64,
    /// The best move at the root so far.
    best: Option<Spot>,
    status: Activity,
    /// At each ply, the last move that refuted something.
    killers: [Option<Spot>; MAX_PLIES + 1],
}

impl Search<'_> {
    fn line(&mut self) -> Vec<usize> {
        let (mut line, mut next) = (Vec::new(), self.best);
        while let Some(spot) = next.filter(|_| line.len() < 12) {
            line.push(self.position.cell(spot));
            self.position.play(spot);
            let block = self.position.first(1 - self.position.turn, Threat::Five);
            next = block
                .or(self
                    .table
                    .get(self.position.key)
                    .and_then(|entry| entry.spot))
                .filter(|_| self.position.forced_end().is_none());
        }
        line.iter().for_each(|_| self.position.undo());
        line
    }

    /// The moves worth trying with their ranks, best first.
    fn moves(&self, hint: Option<Spot>, ply: usize) -> Vec<(i32, Spot)> {
        let (position, other) = (&*self.position, 1 - self.position.turn);
        let spots = match (
            position.count(other, Threat::Five),
            position.count(other, Threat::Unstoppable),
        ) {
            (1.., _) => position.making(other, Threat::Five),
            (_, 1..) => Some(position.defences())
                .filter(|spots| spots.iter().next().is_some())
                .unwrap_or_else(|| position.making(other, Threat::Unstoppable)),
            _ => position.candidates(),
        };
        let rank = |spot| {
            if Some(spot) == hint {
                1 << 20
            } else {
                position.appeal(spot)
                    + if Some(spot) == self.killers[ply] {
                        100
                    } else {
                        0
                    }
            }
        };
        let mut moves = Vec::with_capacity(128);
        spots
            .iter()
            .for_each(|spot| moves.push((-rank(spot), spot)));
        moves.sort_unstable();
        moves
    }

    fn after(
        &mut self,
        spot: Spot,
        depth: i32,
        alpha: i32,
        beta: i32,
        ply: usize,
    ) -> Result<i32, Limit> {
        self.position.play(spot);
        let score = self.node(depth, -beta, -alpha, ply + 1);
        self.position.undo();
        Ok(-score?)
    }

    fn node(&mut self, depth: i32, mut alpha: i32, beta: i32, ply: usize) -> Result<i32, Limit> {
        (self.nodes, self.visits) = (self.nodes + 1, self.visits + 1);
        if self.visits.is_multiple_of(128) {
            self.meter.check(self.nodes, 0, || {
                crate::budget::Progress::new(self.nodes, self.status.clone())
            })?;
        }
        let (own, key, is_pv) = (self.position.turn, self.position.key, beta - alpha > 1);
        if let Some((end, _)) = self.position.forced_end() {
            return Ok(end.signum() * (WIN - ply as i32) - end);
        }
        let estimate = self.position.evaluate().clamp(-DECIDED / 2, DECIDED / 2);
        if ply >= MAX_PLIES {
            return Ok(estimate);
        }
        if let Some(block) = self.position.first(1 - own, Threat::Five) {
            return self.after(block, depth, alpha, beta, ply);
        }
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|_| !is_pv) {
            let score = from_node(entry.score.into(), -(ply as i32));
            let is_enough = i32::from(entry.depth) >= depth || score.abs() > DECIDED;
            if is_enough
                && entry.bound
                    != if score >= beta {
                        Bound::AtMost
                    } else {
                        Bound::AtLeast
                    }
            {
                return Ok(score);
            }
        }
        let fours = self.position.making(own, Threat::FourAndMore);
        if ply > 0
            && let Some(plies) = quick_fours(self.position, fours, 10, &mut self.nodes)
        {
            return Ok(WIN - ply as i32 - plies);
        }
        let is_threatened = self.position.count(1 - own, Threat::Unstoppable) > 0;
        if depth <= if is_threatened { -2 * PLY } else { 0 } {
            return Ok(estimate);
        }
        if !is_pv && !is_threatened && beta.abs() < DECIDED && estimate - 25 * depth >= beta {
            return Ok(estimate);
        }

        let (given_alpha, mut best, mut best_spot) = (alpha, -WIN, None);
        let hint = if ply == 0 {
            self.best
        } else {
            known.and_then(|entry| entry.spot)
        };
        let is_pressed = self.position.count(1 - own, Threat::FourThree)
            + self.position.count(1 - own, Threat::DoubleThree)
            > 0;
        let enough = (5 + depth * 3 / 4 + if is_pv { 8 } else { 0 }) as usize;
        for (tried, (_, spot)) in self.moves(hint, ply).into_iter().enumerate() {
            // While everything loses, keep looking for a defence for longer.
            if ply > 0
                && !is_threatened
                && tried
                    >= if best < -DECIDED {
                        enough + if is_pressed { 12 } else { 24 }
                    } else {
                        enough
                    }
            {
                break;
            }
            let threat = self.position.prospect(spot, own).threat;
            let next = depth - if is_threatened { PLY / 2 } else { PLY };
            let is_weak_four = threat == Threat::Four
                && self.position.prospect(spot, 1 - own).threat < Threat::Four;
            let lateness = if is_threatened || tried < 2 {
                0
            } else {
                (tried.ilog2() * (depth as u32).max(1).ilog2()) as i32 / 2
            };
            let reduction = if tried == 0 {
                0
            } else {
                lateness + if is_weak_four { PLY } else { 0 }
            };
            let mut score = alpha + 1;
            if reduction > 0 {
                score = self.after(spot, next - reduction, alpha, alpha + 1, ply)?;
            }
            if score > alpha && tried > 0 && is_pv {
                score = self.after(spot, next, alpha, alpha + 1, ply)?;
            }
            if score > alpha {
                score = self.after(spot, next, alpha, beta, ply)?;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_spot) = (score, Some(spot));
                self.best = if ply == 0 { best_spot } else { self.best };
            }
            if alpha >= beta {
                self.killers[ply] = best_spot;
                break;
            }
        }
        if best == -WIN {
            return Ok(0);
        }
        let bound = match best {
            _ if best >= beta => Bound::AtLeast,
            _ if best <= given_alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(
            key,
            Entry {
                score: from_node(best, ply as i32) as i16,
                depth: depth as i16,
                bound,
                spot: best_spot.or(hint),
            },
        );
        Ok(best)
    }
}

/// Counts a forced end from `plies` further down, so that a stored score suits any path to the node.
fn from_node(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED {
        score + score.signum() * plies
    } else {
        score
    }
}
