//! Depth-first proof-number search (df-pn).
//!
//! It follows the most promising line for as long as its proof and disproof numbers stay under
//! their thresholds, and leaves the numbers in a table for its next visit.
//!
//! # Endless play
//!
//! A line that returns to a state on the path is life. But that rests on the state above being
//! life too, which is not known yet. So such results stay *pending*, on a stack as in Tarjan's
//! search for strong components. If the highest state that they rest on lives, they all go into the
//! table together. Otherwise they are forgotten. The table thus holds nothing that depends on a path.

use super::bits::Bits;
use super::estimate::estimate;
use super::eyeless::Siege;
use super::field::{Field, Index, NOWHERE, State};
use super::knowledge::Knowledge;
use super::moves::{Target, candidates, evident};
use super::table::{Key, Table};
use crate::budget::{Activity, Limit, Meter, Progress};
use crate::games::go::rules::Threats;
use rustc_hash::FxHashMap;

const INFINITE: u32 = u32::MAX;
/// No line of a real problem is nearly as long, and a longer one would overflow the call stack.
const MAX_DEPTH: usize = 1500;
/// Sets of the whole board make larger stack frames.
const MAX_DEPTH_ON_WHOLE_BOARD: usize = 500;
const RESTS_ON_NOTHING: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node<B> {
    state: State<B>,
    threats: Threats,
}

/// Proof and disproof numbers from the mover's side.
#[derive(Clone, Copy)]
struct Effort {
    to_win: u32,
    to_lose: u32,
}

#[derive(Clone, Copy)]
struct Child<B> {
    node: Node<B>,
    target: Target<B>,
    played: Index,
    is_retake: bool,
    /// As the parent sees it.
    knowledge: Knowledge,
}

#[derive(Clone, Copy)]
struct Finding {
    knowledge: Knowledge,
    /// The lowest place in the pending stack that a life rests on.
    rests_on: usize,
}

struct Pending<B> {
    node: Node<B>,
    knowledge: Knowledge,
}

pub(super) struct Search<B> {
    pub field: Field<B>,
    pub table: Table<B>,
    pub nodes: u64,
    /// The children of every state on the path.
    children: Vec<Child<B>>,
    /// The states on the path, and those whose life rests on them.
    pending: Vec<Pending<B>>,
    places: FxHashMap<Node<B>, usize>,
}

impl<B: Bits> Search<B> {
    pub fn new(field: Field<B>) -> Self {
        Self {
            field,
            table: Table::new(),
            nodes: 0,
            children: Vec::new(),
            pending: Vec::new(),
            places: FxHashMap::default(),
        }
    }

    /// Settles a state whose target is on the board.
    pub fn solve(
        &mut self,
        state: State<B>,
        threats: Threats,
        meter: &mut Meter,
    ) -> Result<Knowledge, Limit> {
        let target = Target::grown(&self.field, &state, self.field.target);
        if let Some(knowledge) =
            evident(&self.field, &state, target, Siege::of(&self.field, &state))
        {
            return Ok(knowledge);
        }
        // A limit may have ended the last search halfway.
        self.children.clear();
        self.forget_pending(0);
        let unlimited = Effort {
            to_win: INFINITE,
            to_lose: INFINITE,
        };
        let finding = self.visit(Node { state, threats }, target, unlimited, 0, meter)?;
        Ok(finding.knowledge)
    }

    fn visit(
        &mut self,
        node: Node<B>,
        target: Target<B>,
        threshold: Effort,
        depth: usize,
        meter: &mut Meter,
    ) -> Result<Finding, Limit> {
        crate::cpu::accelerated(
            #[inline(always)]
            || self.search(node, target, threshold, depth, meter),
        )
    }

    #[inline(always)]
    fn search(
        &mut self,
        node: Node<B>,
        target: Target<B>,
        threshold: Effort,
        depth: usize,
        meter: &mut Meter,
    ) -> Result<Finding, Limit> {
        let key = Key::of(&node.state);
        let mut knowledge = self.table.get(&key).unwrap_or(Knowledge::guess(1, 1));
        if knowledge.is_captured(node.threats).is_some() {
            return Ok(Finding {
                knowledge,
                rests_on: RESTS_ON_NOTHING,
            });
        }
        let place = self.pending.len();
        let earlier = *self.places.entry(node).or_insert(place);
        if earlier != place {
            knowledge.lives_from = node.threats.0;
            return Ok(Finding {
                knowledge,
                rests_on: earlier,
            });
        }
        self.pending.push(Pending { node, knowledge });
        let nodes_before = self.nodes;
        self.count_node(depth, meter)?;

        let first_child = self.children.len();
        self.expand(node, target);
        let mut rests_on = RESTS_ON_NOTHING;
        while let Some(next) = self.choose(node, first_child, threshold, &mut knowledge) {
            let child = self.children[next.child];
            let finding = self.visit(child.node, child.target, next.threshold, depth + 1, meter)?;
            rests_on = rests_on.min(finding.rests_on);
            self.children[next.child].learn(finding.knowledge);
        }
        self.children.truncate(first_child);

        let lives = knowledge.is_captured(node.threats) == Some(false);
        if lives && rests_on < place {
            self.pending[place].knowledge = knowledge;
            return Ok(Finding {
                knowledge,
                rests_on,
            });
        }
        if lives {
            self.settle_pending(place + 1);
        }
        self.forget_pending(place);
        self.table.put(&key, knowledge, self.nodes - nodes_before);
        Ok(Finding {
            knowledge,
            rests_on: RESTS_ON_NOTHING,
        })
    }

    #[inline(always)]
    fn count_node(&mut self, depth: usize, meter: &mut Meter) -> Result<(), Limit> {
        if meter.due(self.nodes) {
            self.table.grow_within(meter.budget.memory);
            meter.check(self.nodes, self.table.bytes(), || {
                Progress::new(self.nodes, Activity::Proving)
            })?;
        }
        self.nodes += 1;
        let is_whole_board = size_of::<B>() > size_of::<u128>();
        let deepest = if is_whole_board {
            MAX_DEPTH_ON_WHOLE_BOARD
        } else {
            MAX_DEPTH
        };
        if depth > deepest {
            Err(Limit::Depth)
        } else {
            Ok(())
        }
    }

    /// Lists the children, up to the first that is seen at once to win.
    #[inline(always)]
    fn expand(&mut self, node: Node<B>, target: Target<B>) {
        let field = &self.field;
        let state = &node.state;
        let first = self.children.len();
        let candidates = candidates(field, state, target);
        let pass = candidates.may_pass.then_some(NOWHERE);
        for played in candidates
            .points
            .indexes()
            .map(|index| index as Index)
            .chain(pass)
        {
            let is_retake = played == state.ban && played != NOWHERE;
            let threats = if is_retake {
                node.threats.spent(state.attacker_moves)
            } else {
                Some(node.threats)
            };
            let next = if played == NOWHERE {
                Some(state.passed())
            } else {
                field.play(state, played.into())
            };
            let (Some(next), Some(threats)) = (next, threats) else {
                continue;
            };
            self.table.prefetch(&Key::of(&next));
            let node = Node {
                state: next,
                threats,
            };
            self.children.push(Child {
                node,
                target,
                played,
                is_retake,
                knowledge: Knowledge::CAPTURED,
            });
        }
        for index in first..self.children.len() {
            let child = &mut self.children[index];
            let next = &child.node.state;
            let mut knowledge = Knowledge::CAPTURED;
            if next.defender.meets(field.target) {
                child.target = Target::grown(field, next, target.stones);
                knowledge = match self.table.get(&Key::of(next)) {
                    Some(known) => known,
                    None => {
                        let siege = Siege::of(field, next);
                        match evident(field, next, child.target, siege) {
                            Some(known) => known,
                            None => estimate(field, state, child.played, next, child.target, siege),
                        }
                    }
                };
            }
            child.learn(knowledge);
            if child.knowledge.is_captured(node.threats) == Some(state.attacker_moves) {
                self.children[first] = self.children[index];
                self.children.truncate(first + 1);
                return;
            }
        }
    }

    /// Updates what is known of a state from its children, and picks the child to search next.
    /// There is none once the state is settled, or has passed its threshold.
    #[inline(always)]
    fn choose(
        &self,
        node: Node<B>,
        first_child: usize,
        threshold: Effort,
        knowledge: &mut Knowledge,
    ) -> Option<Next> {
        let attacks = node.state.attacker_moves;
        let children = &self.children[first_child..];
        let mut best = None;
        let mut easiest = INFINITE;
        let mut second_easiest = INFINITE;
        let mut to_lose: u64 = 0;
        let mut hardest = 0;
        for (index, child) in children.iter().enumerate() {
            match child.knowledge.is_captured(node.threats) {
                Some(is_captured) if is_captured == attacks => {
                    win(knowledge, child, attacks);
                    return None;
                }
                Some(_) => continue,
                None => {}
            }
            let effort = Effort::of(&child.knowledge, attacks);
            to_lose += u64::from(effort.to_lose);
            hardest = hardest.max(effort.to_lose);
            if effort.to_win < easiest {
                second_easiest = easiest;
                easiest = effort.to_win;
                best = Some(index);
            } else {
                second_easiest = second_easiest.min(effort.to_win);
            }
        }
        let Some(best) = best else {
            lose(knowledge, children, node);
            return None;
        };
        let to_lose = to_lose.min(u64::from(INFINITE - 1)) as u32;
        Effort {
            to_win: easiest,
            to_lose,
        }
        .store(knowledge, attacks);
        if easiest >= threshold.to_win || to_lose >= threshold.to_lose {
            return None;
        }
        // The 1 + ε trick: a line is kept a little beyond its turn, which saves going to and fro.
        let patience = second_easiest.saturating_add(second_easiest / 2 + 1);
        let to_spare = if threshold.to_lose == INFINITE {
            INFINITE
        } else {
            threshold.to_lose - to_lose
        };
        Some(Next {
            child: first_child + best,
            threshold: Effort {
                to_win: to_spare.saturating_add(hardest),
                to_lose: threshold.to_win.min(patience),
            },
        })
    }

    /// Stores the lives that rested on a state which has now been found to live.
    fn settle_pending(&mut self, from: usize) {
        for Pending { node, knowledge } in &self.pending[from..] {
            self.table.put(&Key::of(&node.state), *knowledge, 1);
        }
    }

    #[inline(always)]
    fn forget_pending(&mut self, from: usize) {
        for Pending { node, .. } in self.pending.drain(from..) {
            self.places.remove(&node);
        }
    }
}

struct Next {
    child: usize,
    threshold: Effort,
}

impl Effort {
    #[inline(always)]
    fn of(knowledge: &Knowledge, attacks: bool) -> Self {
        if attacks {
            Self {
                to_win: knowledge.proof,
                to_lose: knowledge.disproof,
            }
        } else {
            Self {
                to_win: knowledge.disproof,
                to_lose: knowledge.proof,
            }
        }
    }

    #[inline(always)]
    fn store(self, knowledge: &mut Knowledge, attacks: bool) {
        [knowledge.proof, knowledge.disproof] = if attacks {
            [self.to_win, self.to_lose]
        } else {
            [self.to_lose, self.to_win]
        };
    }
}

impl<B> Child<B> {
    #[inline(always)]
    fn learn(&mut self, knowledge: Knowledge) {
        let by_attacker = !self.node.state.attacker_moves;
        self.knowledge = if self.is_retake {
            knowledge.before_retake(by_attacker)
        } else {
            knowledge
        };
    }
}

/// The mover wins wherever this child does.
#[inline(always)]
fn win<B>(knowledge: &mut Knowledge, child: &Child<B>, attacks: bool) {
    knowledge.best = child.played;
    if attacks {
        knowledge.captured_up_to = child.knowledge.captured_up_to;
    } else {
        knowledge.lives_from = child.knowledge.lives_from;
    }
}

/// The mover loses wherever all its children do, unless a threat would buy it one more.
#[inline(always)]
fn lose<B>(knowledge: &mut Knowledge, children: &[Child<B>], node: Node<B>) {
    let attacks = node.state.attacker_moves;
    let is_banned = node.state.ban != NOWHERE && node.threats.spent(attacks).is_none();
    let children = children.iter().map(|child| child.knowledge);
    if attacks {
        let Threats(least) = if is_banned {
            Threats::NONE
        } else {
            Threats::ATTACKERS
        };
        knowledge.lives_from = children.map(|child| child.lives_from).fold(least, i8::max);
    } else {
        let Threats(most) = if is_banned {
            Threats::NONE
        } else {
            Threats::DEFENDERS
        };
        knowledge.captured_up_to = children
            .map(|child| child.captured_up_to)
            .fold(most, i8::min);
    }
}
