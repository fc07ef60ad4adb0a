//! The shortest forced mate, by iterative deepening over an AND/OR tree.
//!
//! The attacker needs one move that mates, and the defender one reply that does not. A search that
//! fails says how many moves the mate must at least take, and a table keeps that for the next.

use super::evaluation::promise;
use super::position::{Move, Position};
use crate::budget::{Activity, Budget, Limit, Meter, Progress};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;

/// Counts of the attacker's moves.
type Moves = u8;
const NEVER: Moves = Moves::MAX;
pub(crate) const LONGEST_MATE: Moves = 100;
/// A hash map may be half empty, and holds its old slots too while it grows.
const BYTES_PER_POSITION: usize = 4 * size_of::<(u64, Bounds)>();

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Attack {
    AnyMove,
    ChecksOnly,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Finding {
    /// Both sides' best moves, to the mate.
    Mate(Vec<Move>),
    NoMate,
    /// No mate takes `searched` moves or fewer.
    Stopped {
        limit: Limit,
        searched: Moves,
    },
}

pub(crate) struct MateSearch {
    pub finding: Finding,
    pub nodes: u64,
    pub seconds: f64,
}

pub(crate) fn shortest_mate(
    position: &Position,
    attack: Attack,
    most_moves: Moves,
    budget: &Budget,
) -> MateSearch {
    let mut search = Search {
        position: position.clone(),
        attack,
        known: FxHashMap::default(),
        stack: Vec::new(),
        killers: [None; LONGEST_MATE as usize + 1],
        searched: 0,
        nodes: 0,
        meter: Meter::start(budget),
    };
    let finding = search
        .deepen(most_moves)
        .unwrap_or_else(|limit| Finding::Stopped {
            limit,
            searched: search.searched,
        });
    MateSearch {
        finding,
        nodes: search.nodes,
        seconds: search.meter.seconds(),
    }
}

/// On the length of the shortest mate from a position with the attacker to move.
#[derive(Clone, Copy)]
struct Bounds {
    at_least: Moves,
    at_most: Moves,
}

impl Bounds {
    const UNKNOWN: Self = Self {
        at_least: 1,
        at_most: NEVER,
    };
}

struct Search {
    position: Position,
    attack: Attack,
    known: FxHashMap<u64, Bounds>,
    /// The moves of every node from the root down.
    stack: Vec<Move>,
    /// The reply that last escaped, by the moves that were left.
    killers: [Option<Move>; LONGEST_MATE as usize + 1],
    searched: Moves,
    nodes: u64,
    meter: Meter,
}

impl Search {
    fn deepen(&mut self, most_moves: Moves) -> Result<Finding, Limit> {
        for moves in 1..=most_moves {
            let needed = self.attack(moves)?;
            if needed <= moves {
                return Ok(Finding::Mate(self.line(moves)?));
            }
            self.searched = moves;
            if needed == NEVER || self.can_escape_for_ever()? {
                return Ok(Finding::NoMate);
            }
        }
        Err(Limit::Depth)
    }

    /// Gives `moves` or less if the attacker mates within them, and else the least it could take.
    fn attack(&mut self, moves: Moves) -> Result<Moves, Limit> {
        let key = self.position.key();
        let mut bounds = self.bounds(key);
        if bounds.at_most <= moves {
            return Ok(bounds.at_most);
        }
        if bounds.at_least > moves {
            return Ok(bounds.at_least);
        }
        self.tick()?;
        let first = self.stack.len();
        match self.attack {
            Attack::AnyMove => self.position.add_moves(&mut self.stack),
            Attack::ChecksOnly => self.position.add_likely_checks(&mut self.stack),
        }
        let mut needed = NEVER;
        for index in first..self.stack.len() {
            let chosen = self.stack[index];
            let captured = self.position.play(chosen);
            if self.is_allowed() {
                needed = needed.min(self.defend(moves - 1)?.saturating_add(1));
            }
            self.position.undo(chosen, captured);
            if needed <= moves {
                break;
            }
        }
        self.stack.truncate(first);
        if needed <= moves {
            bounds.at_most = needed;
        } else {
            bounds.at_least = needed;
        }
        self.known.insert(key, bounds);
        Ok(needed)
    }

    /// The same with the defender to move. It is 0 if the defender is mated now.
    fn defend(&mut self, moves: Moves) -> Result<Moves, Limit> {
        if moves == 0 {
            return Ok(Moves::from(self.position.has_move()));
        }
        let first = self.stack.len();
        self.position.add_moves(&mut self.stack);
        let killer = self.killers[usize::from(moves)];
        let position = &self.position;
        self.stack[first..].sort_unstable_by_key(|reply| {
            Reverse((Some(*reply) == killer, promise(position, *reply)))
        });
        let mut needed = self.known_escape(first, moves);
        for index in first..self.stack.len() {
            if needed > moves {
                break;
            }
            let reply = self.stack[index];
            let captured = self.position.play(reply);
            needed = needed.max(self.attack(moves)?);
            self.position.undo(reply, captured);
            if needed > moves {
                self.killers[usize::from(moves)] = Some(reply);
            }
        }
        self.stack.truncate(first);
        Ok(needed)
    }

    /// Puts first the reply that has held out longest so far. Gives how long if that is enough.
    fn known_escape(&mut self, first: usize, moves: Moves) -> Moves {
        let mut longest = Bounds::UNKNOWN.at_least;
        for index in first..self.stack.len() {
            let bounds = self.bounds(self.position.key_after(self.stack[index]));
            if bounds.at_least > longest && bounds.at_most > moves {
                longest = bounds.at_least;
                self.stack[first..=index].rotate_right(1);
            }
        }
        if longest > moves { longest } else { 0 }
    }

    fn bounds(&self, key: u64) -> Bounds {
        self.known.get(&key).copied().unwrap_or(Bounds::UNKNOWN)
    }

    /// Of the attacker's move that was just played.
    fn is_allowed(&self) -> bool {
        self.attack == Attack::AnyMove || self.position.is_in_check()
    }

    fn tick(&mut self) -> Result<(), Limit> {
        if self.meter.due(self.nodes) {
            let activity = Activity::Deepening {
                depth: u32::from(self.searched) + 1,
                score: None,
            };
            let progress = Progress::new(self.nodes, activity);
            let bytes = self.known.len() * BYTES_PER_POSITION;
            self.meter.check(self.nodes, bytes, || progress)?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// Checks can go on for ever, so no depth disproves a mate. This looks for a set of searched
    /// positions in which every attack has a reply that stays in the set.
    fn can_escape_for_ever(&mut self) -> Result<bool, Limit> {
        let mut safe = FxHashSet::from_iter([self.position.key()]);
        let mut waiting = vec![self.position.clone()];
        while let Some(position) = waiting.pop() {
            self.tick()?;
            for chosen in position.legal_moves() {
                let attacked = position.after(chosen);
                if self.attack == Attack::ChecksOnly && !attacked.is_in_check() {
                    continue;
                }
                let mut keys = attacked
                    .legal_moves()
                    .into_iter()
                    .map(|reply| attacked.key_after(reply));
                if keys.any(|key| safe.contains(&key) || self.bounds(key).at_least == NEVER) {
                    continue;
                }
                let Some(reply) = self.longest_known_defence(&attacked) else {
                    return Ok(false);
                };
                safe.insert(attacked.key_after(reply));
                waiting.push(attacked.after(reply));
            }
        }
        Ok(true)
    }

    fn longest_known_defence(&self, position: &Position) -> Option<Move> {
        let bounds = |reply: &Move| self.bounds(position.key_after(*reply));
        let replies = position.legal_moves().into_iter();
        replies
            .filter(|reply| bounds(reply).at_most == NEVER && bounds(reply).at_least > 1)
            .max_by_key(|reply| bounds(reply).at_least)
    }

    /// The shortest mate takes exactly `moves`.
    fn line(&mut self, moves: Moves) -> Result<Vec<Move>, Limit> {
        let mut line = Vec::new();
        for left in (0..moves).rev() {
            line.extend(
                self.play_first(|search| Ok(search.is_allowed() && search.defend(left)? <= left))?,
            );
            if left > 0 {
                line.extend(self.play_first(|search| Ok(search.attack(left - 1)? >= left))?);
            }
        }
        Ok(line)
    }

    /// Plays the first move after which `holds`.
    fn play_first(
        &mut self,
        holds: impl Fn(&mut Self) -> Result<bool, Limit>,
    ) -> Result<Option<Move>, Limit> {
        for chosen in self.position.legal_moves() {
            let captured = self.position.play(chosen);
            if holds(self)? {
                return Ok(Some(chosen));
            }
            self.position.undo(chosen, captured);
        }
        Ok(None)
    }
}
