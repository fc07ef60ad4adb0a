//! Threat search: proving wins in which every move forces a reply.
//!
//! The attacker plays only fours and open threes. The defender tries every move that could help,
//! counter-fours included, so a win found here is a proof.

use super::position::Position;
use super::shape::Threat;
use super::spots::Spot;
use super::table::{Bound, Entry, Table};
use crate::budget::{Activity, Limit, Meter};
use crate::games::mnk::{Choice, Value};
use std::cmp::Reverse;

const MAX_DEPTH: i16 = 120;
/// A loss to an unstoppable four: any move, the four, one block, and the five.
const PLIES_WITH_NO_DEFENCE: i32 = 4;

/// What an attacking move takes from the depth. The fewer replies it leaves and the more it builds,
/// the less it costs, so the likeliest wins are found first.
fn cost(threat: Threat) -> i16 {
    match threat {
        Threat::FourThree => 0,
        Threat::FourAndMore | Threat::DoubleThree => 1,
        Threat::Four | Threat::ThreeAndMore => 2,
        _ => 4,
    }
}

/// How much a move makes and takes away. Proofs do not depend on anything learned.
fn appeal(position: &Position, spot: Spot) -> i32 {
    let force = |side| position.prospect(spot, side).force();
    3 * force(position.turn) + 2 * force(position.opponent())
}

/// A proved win or loss for the player to move, or else an unknown value. The count of nodes goes
/// on from `nodes`.
pub(super) fn prove(
    position: &mut Position,
    depth_limit: Option<u32>,
    meter: &mut Meter,
    nodes: u64,
) -> Choice {
    let deepest = depth_limit.map_or(MAX_DEPTH, |plies| plies.min(MAX_DEPTH as u32) as i16);
    let mut prover = Prover::new(position, meter, nodes);
    let mut choice = Choice::default();
    let is_threatened = prover.is_threatened();
    for depth in 0..=deepest {
        prover.hit_depth = false;
        let Ok(win) = prover.attack(depth) else { break };
        if let Some(win) = win {
            choice.chosen = win.first_move.map(|spot| prover.position.cell(spot));
            choice.value = Value::Win;
            choice.plies = Some(win.plies as u32);
            break;
        }
        if is_threatened && let Ok(Some(plies)) = prover.defend(depth) {
            choice.value = Value::Loss;
            choice.plies = Some(plies as u32);
            break;
        }
        if !prover.hit_depth {
            break;
        }
    }
    choice.nodes = prover.nodes.max(1);
    choice
}

/// The plies to a win that begins with `spot`, which need not force anything, if every reply loses.
pub(super) fn confirm(
    position: &mut Position,
    spot: Spot,
    meter: &mut Meter,
    nodes: &mut u64,
) -> Option<u32> {
    let mut prover = Prover::new(position, meter, *nodes);
    for depth in 0..=MAX_DEPTH {
        prover.hit_depth = false;
        let loss = prover.after(spot, |prover| prover.defend_freely(depth));
        *nodes = prover.nodes;
        match loss {
            Ok(Some(plies)) => return Some(plies as u32 + 1),
            Ok(None) if prover.hit_depth => {}
            Ok(None) | Err(_) => break,
        }
    }
    None
}

#[derive(Clone, Copy)]
struct Win {
    plies: i32,
    first_move: Option<Spot>,
}

/// What an earlier attack from the same position found.
enum Known {
    Win(Win),
    NoWinAtAnyDepth,
    NoWinAtThisDepth,
    Nothing,
}

struct Prover<'a> {
    position: &'a mut Position,
    table: Table,
    meter: &'a mut Meter,
    nodes: u64,
    /// More depth might have found more.
    hit_depth: bool,
}

impl<'a> Prover<'a> {
    fn new(position: &'a mut Position, meter: &'a mut Meter, nodes: u64) -> Self {
        Self {
            position,
            table: Table::new(&meter.budget),
            meter,
            nodes,
            hit_depth: false,
        }
    }

    fn is_threatened(&self) -> bool {
        let faces = |threat| self.position.can_make(self.position.opponent(), threat);
        faces(Threat::Five) || faces(Threat::Unstoppable)
    }

    /// Runs `search` on the position after a move.
    fn after<T>(
        &mut self,
        spot: Spot,
        search: impl FnOnce(&mut Self) -> Result<T, Limit>,
    ) -> Result<T, Limit> {
        self.meter.tick(self.nodes, || Activity::Proving)?;
        self.nodes += 1;
        self.position.play(spot);
        let found = search(self);
        self.position.undo();
        found
    }

    /// A win for the player to move. One move that wins is enough.
    fn attack(&mut self, depth: i16) -> Result<Option<Win>, Limit> {
        if let Some(end) = self.position.forced_end() {
            let win = Win {
                plies: end.plies(),
                first_move: self.position.move_towards(end),
            };
            return Ok(end.is_win().then_some(win));
        }
        if let Some(block) = self.position.forced_block() {
            return self.attack_with(block, depth);
        }
        match self.probe_table(depth) {
            Known::Win(win) => return Ok(Some(win)),
            Known::NoWinAtAnyDepth => return Ok(None),
            Known::NoWinAtThisDepth => {
                self.hit_depth = true;
                return Ok(None);
            }
            Known::Nothing => {}
        }
        // The table must learn whether this position alone hit the depth.
        let hit_before = std::mem::take(&mut self.hit_depth);
        let win = self.try_threats(depth)?;
        self.store(win, depth);
        self.hit_depth |= hit_before;
        Ok(win)
    }

    fn try_threats(&mut self, depth: i16) -> Result<Option<Win>, Limit> {
        let attacker = self.position.turn;
        let mut moves: Vec<Spot> = self
            .position
            .making(attacker, Threat::Three)
            .iter()
            .collect();
        moves.sort_by_key(|spot| Reverse(self.position.prospect(*spot, attacker).force()));
        for spot in moves {
            let cost = cost(self.position.prospect(spot, attacker).threat);
            if cost > depth {
                self.hit_depth = true;
            } else if let Some(win) = self.attack_with(spot, depth - cost)? {
                return Ok(Some(win));
            }
        }
        Ok(None)
    }

    fn attack_with(&mut self, spot: Spot, depth: i16) -> Result<Option<Win>, Limit> {
        let loss = self.after(spot, |prover| prover.defend(depth))?;
        Ok(loss.map(|plies| Win {
            plies: plies + 1,
            first_move: Some(spot),
        }))
    }

    /// Threats can be made in many orders, so most positions are met again and again.
    fn probe_table(&self, depth: i16) -> Known {
        let Some(entry) = self.table.get(self.position.key) else {
            return Known::Nothing;
        };
        match entry.bound {
            Bound::AtLeast => Known::Win(Win {
                plies: entry.score.into(),
                first_move: entry.spot,
            }),
            Bound::Exact => Known::NoWinAtAnyDepth,
            Bound::AtMost if entry.depth >= depth => Known::NoWinAtThisDepth,
            Bound::AtMost => Known::Nothing,
        }
    }

    /// A win scores its plies, and no win scores 0. That 0 is exact only if the depth cut no line.
    fn store(&mut self, win: Option<Win>, depth: i16) {
        let bound = match win {
            Some(_) => Bound::AtLeast,
            None if self.hit_depth => Bound::AtMost,
            None => Bound::Exact,
        };
        let entry = Entry {
            score: win.map_or(0, |win| win.plies as i16),
            depth,
            bound,
            spot: win.and_then(|win| win.first_move),
        };
        self.table.put(self.position.key, entry);
    }

    /// The plies in which the player to move loses to a threat. Every defence must lose.
    fn defend(&mut self, depth: i16) -> Result<Option<i32>, Limit> {
        if let Some(end) = self.position.forced_end() {
            return Ok((!end.is_win()).then_some(end.plies()));
        }
        if !self.is_threatened() {
            return Ok(None);
        }
        if let Some(block) = self.position.forced_block() {
            return self.defend_with(block, depth);
        }
        let mut longest = PLIES_WITH_NO_DEFENCE;
        for spot in self.ordered_defences() {
            let Some(plies) = self.defend_with(spot, depth)? else {
                return Ok(None);
            };
            longest = longest.max(plies);
        }
        Ok(Some(longest))
    }

    fn defend_with(&mut self, spot: Spot, depth: i16) -> Result<Option<i32>, Limit> {
        let win = self.after(spot, |prover| prover.attack(depth))?;
        Ok(win.map(|win| win.plies + 1))
    }

    /// One defence that holds ends the search, and blocks hold more often than counter-fours.
    fn ordered_defences(&self) -> Vec<Spot> {
        let position = &*self.position;
        let mut moves: Vec<Spot> = position.defences().iter().collect();
        moves.sort_by_key(|&spot| {
            let blocks = position.prospect(spot, position.opponent()).threat >= Threat::Four;
            (!blocks, -appeal(position, spot))
        });
        moves
    }

    /// As [`Self::defend`], but perhaps under no threat, so that every move must be tried.
    fn defend_freely(&mut self, depth: i16) -> Result<Option<i32>, Limit> {
        if self.is_threatened() || self.position.forced_end().is_some() {
            return self.defend(depth);
        }
        let mut moves: Vec<Spot> = self.position.empty.iter().collect();
        moves.sort_by_key(|spot| -appeal(self.position, *spot));
        let mut longest = None;
        for spot in moves {
            let Some(plies) = self.after(spot, |prover| prover.refute_free_move(depth))? else {
                return Ok(None);
            };
            longest = longest.max(Some(plies + 1));
        }
        Ok(longest)
    }

    /// The plies in which the attacker wins after a free move. A four only earns the defender
    /// another free move.
    fn refute_free_move(&mut self, depth: i16) -> Result<Option<i32>, Limit> {
        if let Some(block) = self.position.forced_block()
            && self.position.forced_end().is_none()
        {
            let loss = self.after(block, |prover| prover.defend_freely(depth))?;
            return Ok(loss.map(|plies| plies + 1));
        }
        // The shallowest win is by far the cheapest to find.
        for shallower in 0..=depth {
            if let Some(win) = self.attack(shallower)? {
                return Ok(Some(win.plies));
            }
        }
        Ok(None)
    }
}
