//! Threat search: proving wins in which every move forces a reply.
//!
//! The attacker plays only fours and open threes. The defender tries every move that could help,
//! counter-fours included, so a win found here is a proof.

use super::patterns::{Shape, Threat};
use super::position::{Position, Spot, Spots};
use super::table::{Bound, Entry, Table};
use crate::budget::{Activity, Limit, Meter};
use crate::games::mnk::{Choice, Value};

/// What an attacking move takes from the search's depth. Fours leave one reply, so they are cheap.
const FOUR_COST: i16 = 1;
const THREE_COST: i16 = 3;

/// A win by fours alone for the player to move, as its plies. Each four after the first must use
/// the one before, which misses a few wins and keeps this cheap enough for every leaf.
pub(super) fn quick_fours(
    position: &mut Position,
    among: Spots,
    depth: u32,
    nodes: &mut u64,
) -> Option<i32> {
    let side = position.turn;
    for spot in among.iter() {
        if position.prospect(spot, side).threat < Threat::FourAndMore
            && position.count(1 - side, Threat::Five) == 0
        {
            continue;
        }
        *nodes += 1;
        position.play(spot);
        let mut plies = None;
        if let (Some(block), 0) = (
            position.first(side, Threat::Five),
            position.count(1 - side, Threat::Five),
        ) {
            position.play(block);
            plies = match position.forced_end() {
                Some((end, _)) => (end > 0).then_some(end),
                None if depth == 0 => None,
                None if position.count(1 - side, Threat::Five) > 0 => quick_fours(
                    position,
                    position.making(1 - side, Threat::Five),
                    depth - 1,
                    nodes,
                ),
                None => quick_fours(
                    position,
                    position.partners(spot, side, Shape::Four),
                    depth - 1,
                    nodes,
                ),
            };
            position.undo();
        }
        position.undo();
        if plies.is_some() {
            return plies.map(|plies| plies + 2);
        }
    }
    None
}

/// A proved win or loss for the player to move, or else an unknown value.
pub(super) fn prove(
    position: &mut Position,
    depth_limit: Option<u32>,
    meter: &mut Meter,
) -> Choice {
    let table = Table::new(meter.budget.memory);
    let mut prover = Prover {
        position,
        table,
        meter,
        nodes: 0,
        hit_depth: false,
    };
    let mut choice = Choice::default();
    let is_threatened = prover.is_threatened();
    for depth in 0..=depth_limit.map_or(120, |plies| plies.min(120) as i16) {
        prover.hit_depth = false;
        let Ok(win) = prover.attack(depth) else { break };
        if let Some((plies, spot)) = win {
            choice = Choice {
                chosen: spot.map(|spot| prover.position.cell(spot)),
                value: Value::Win,
                plies: Some(plies as u32),
                ..choice
            };
            break;
        }
        if is_threatened && let Ok(Some(plies)) = prover.defend(depth) {
            choice = Choice {
                value: Value::Loss,
                plies: Some(plies as u32),
                ..choice
            };
            break;
        }
        if !prover.hit_depth {
            break;
        }
    }
    Choice {
        nodes: prover.nodes.max(1),
        ..choice
    }
}

/// The plies to a win that begins with `spot`, which need not force anything, if every reply loses.
pub(super) fn confirm(
    position: &mut Position,
    spot: Spot,
    meter: &mut Meter,
    nodes: &mut u64,
) -> Option<u32> {
    let table = Table::new(meter.budget.memory);
    let mut prover = Prover {
        position,
        table,
        meter,
        nodes: *nodes,
        hit_depth: false,
    };
    let plies = (0..=120).map_while(|depth| {
        prover.hit_depth = false;
        prover
            .after(spot, |prover| prover.outlast(depth))
            .ok()
            .filter(|plies| plies.is_some() || prover.hit_depth)
    });
    let plies = plies.flatten().next();
    *nodes = prover.nodes;
    plies.map(|plies| plies as u32 + 1)
}

struct Prover<'a> {
    position: &'a mut Position,
    table: Table,
    meter: &'a mut Meter,
    nodes: u64,
    /// More depth might have found more.
    hit_depth: bool,
}

impl Prover<'_> {
    fn is_threatened(&self) -> bool {
        let other = 1 - self.position.turn;
        self.position.count(other, Threat::Five) + self.position.count(other, Threat::Unstoppable)
            > 0
    }

    fn after<T>(
        &mut self,
        spot: Spot,
        look: impl FnOnce(&mut Self) -> Result<T, Limit>,
    ) -> Result<T, Limit> {
        self.meter.tick(self.nodes, || Activity::Proving)?;
        self.nodes += 1;
        self.position.play(spot);
        let seen = look(self);
        self.position.undo();
        seen
    }

    /// The plies in which the player to move wins, and the first move.
    fn attack(&mut self, depth: i16) -> Result<Option<(i32, Option<Spot>)>, Limit> {
        let (own, key) = (self.position.turn, self.position.key);
        if let Some((end, spot)) = self.position.forced_end() {
            return Ok((end > 0).then_some((end, spot)));
        }
        if let Some(block) = self.position.first(1 - own, Threat::Five) {
            return Ok(self
                .after(block, |prover| prover.defend(depth))?
                .map(|plies| (plies + 1, Some(block))));
        }
        match self.table.get(key) {
            Some(Entry {
                bound: Bound::AtLeast,
                score,
                spot,
                ..
            }) => return Ok(Some((score.into(), spot))),
            Some(Entry {
                bound: Bound::Exact,
                ..
            }) => return Ok(None),
            Some(known) if known.depth >= depth => {
                self.hit_depth = true;
                return Ok(None);
            }
            _ => {}
        }
        let hit_before = std::mem::take(&mut self.hit_depth);
        let mut moves: Vec<Spot> = self.position.making(own, Threat::Three).iter().collect();
        moves.sort_by_key(|spot| std::cmp::Reverse(self.position.prospect(*spot, own).appeal));
        let mut win = None;
        for spot in moves {
            let cost = match self.position.prospect(spot, own).threat {
                Threat::FourThree => 0,
                Threat::FourAndMore | Threat::DoubleThree => FOUR_COST,
                Threat::Four => FOUR_COST + 1,
                Threat::ThreeAndMore => THREE_COST - 1,
                _ => THREE_COST + 1,
            };
            if cost > depth {
                self.hit_depth = true;
            } else if let Some(plies) = self.after(spot, |prover| prover.defend(depth - cost))? {
                win = Some((plies + 1, Some(spot)));
                break;
            }
        }
        let bound = match win {
            Some(_) => Bound::AtLeast,
            None if self.hit_depth => Bound::AtMost,
            None => Bound::Exact,
        };
        self.table.put(
            key,
            Entry {
                score: win.map_or(0, |win| win.0 as i16),
                depth,
                bound,
                spot: win.and_then(|win| win.1),
            },
        );
        self.hit_depth |= hit_before;
        Ok(win)
    }

    /// As [`Self::defend`], but under no threat, so that every move must be tried.
    fn outlast(&mut self, depth: i16) -> Result<Option<i32>, Limit> {
        if self.is_threatened() || self.position.forced_end().is_some() {
            return self.defend(depth);
        }
        let (own, mut longest) = (self.position.turn, None);
        let mut moves: Vec<Spot> = self.position.empty.iter().collect();
        moves.sort_by_key(|spot| -self.position.appeal(*spot));
        for spot in moves {
            let win = self.after(spot, |prover| {
                match prover
                    .position
                    .first(own, Threat::Five)
                    .filter(|_| prover.position.forced_end().is_none())
                {
                    Some(block) => Ok(prover
                        .after(block, |prover| prover.outlast(depth))?
                        .map(|plies| plies + 1)),
                    // The shallowest win is by far the cheapest to find.
                    None => (0..=depth)
                        .find_map(|depth| prover.attack(depth).transpose())
                        .transpose()
                        .map(|win| win.map(|win| win.0)),
                }
            })?;
            let Some(plies) = win else { return Ok(None) };
            longest = longest.max(Some(plies + 1));
        }
        Ok(longest)
    }

    /// The plies in which the player to move loses, whatever it does.
    fn defend(&mut self, depth: i16) -> Result<Option<i32>, Limit> {
        let own = self.position.turn;
        if let Some((end, _)) = self.position.forced_end() {
            return Ok((end < 0).then_some(-end));
        }
        if !self.is_threatened() {
            return Ok(None);
        }
        let (mut moves, mut longest): (Vec<Spot>, _) =
            match self.position.first(1 - own, Threat::Five) {
                Some(block) => (vec![block], 0),
                None => (self.position.defences().iter().collect(), 4),
            };
        moves.sort_by_key(|spot| {
            (
                self.position.prospect(*spot, 1 - own).threat < Threat::Four,
                -self.position.appeal(*spot),
            )
        });
        for spot in moves {
            let Some((plies, _)) = self.after(spot, |prover| prover.attack(depth))? else {
                return Ok(None);
            };
            longest = longest.max(plies + 1);
        }
        Ok(Some(longest))
    }
}
