//! Which moves to try, and in what order. α-β prunes most when the best move comes first.

use super::policy::{Policy, Sight};
use super::position::Position;
use super::shape::Threat;
use super::spots::{SPOTS, Spot, Spots};

/// The most appeal that a move's history can add or take away.
const HISTORY_APPEAL: i32 = 113;
const KILLER_APPEAL: i32 = 70;
const COUNTER_APPEAL: i32 = 64;
const MAX_HISTORY: i32 = 1 << 12;
/// What a cutoff adds to a move's history, for each unit of depth.
const HISTORY_STEP: i32 = 5;

/// Forced replies: under a threat, all moves but a few lose at once and need no search.
pub(super) fn worth_trying(position: &Position) -> Spots {
    let opponent = position.opponent();
    if position.can_make(opponent, Threat::Five) {
        return position.making(opponent, Threat::Five);
    }
    if !position.is_threatened() {
        return position.candidates();
    }
    let defences = position.defences();
    if defences.is_empty() {
        // All is lost, but some move must be made.
        return position.making(opponent, Threat::Unstoppable);
    }
    defences
}

/// Which moves did well elsewhere in this search.
pub(super) struct Experience {
    /// By side and move: more for each cutoff, and less for each failure before one.
    history: Box<[[i16; SPOTS]; 2]>,
    /// By side and the opponent's last move: the reply that last refuted it.
    counters: Box<[[Option<Spot>; SPOTS]; 2]>,
    /// By the number of stones: the last move to refute a position. It often refutes the next too.
    killers: Box<[Option<Spot>; SPOTS]>,
}

impl Experience {
    pub fn new() -> Self {
        Self {
            history: Box::new([[0; SPOTS]; 2]),
            counters: Box::new([[None; SPOTS]; 2]),
            killers: Box::new([None; SPOTS]),
        }
    }

    /// Notes that `spot` caused a cutoff at `depth`, after the `failed` moves had not.
    pub fn learn(&mut self, position: &Position, spot: Spot, failed: &[Spot], depth: i32) {
        let side = position.turn as usize;
        let step = (HISTORY_STEP * depth).clamp(0, MAX_HISTORY / 2);
        let mut nudge = |spot: Spot, step: i32| {
            let history = &mut self.history[side][usize::from(spot)];
            // The further it is from zero, the harder it is pulled back.
            *history += (step - i32::from(*history) * step.abs() / MAX_HISTORY) as i16;
        };
        nudge(spot, step);
        for &other in failed {
            nudge(other, -step);
        }
        self.killers[position.stone_count] = Some(spot);
        if let Some(last) = position.recent_move(0) {
            self.counters[side][usize::from(last)] = Some(spot);
        }
    }
}

/// A move that has come up, and how much less appeal it has than the best.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub spot: Spot,
    pub shortfall: i32,
}

/// A position's moves, handed out best first. Few are ever needed, so they are not sorted.
#[derive(Default)]
pub(super) struct MoveList {
    /// Each is an appeal times [`SPOTS`], plus the spot.
    ranked: Vec<i32>,
    best_appeal: i32,
}

impl MoveList {
    pub fn fill(&mut self, position: &Position, policy: &Policy, experience: &Experience) {
        let side = position.turn as usize;
        let killer = experience.killers[position.stone_count];
        let last = position.recent_move(0);
        let counter = last.and_then(|last| experience.counters[side][usize::from(last)]);
        let sight = Sight::within(position);
        self.ranked.clear();
        let mut best_appeal = i32::MIN;
        for spot in worth_trying(position).iter() {
            let history = i32::from(experience.history[side][usize::from(spot)]);
            let appeal = policy.appeal(sight(spot))
                + history * HISTORY_APPEAL / MAX_HISTORY
                + i32::from(Some(spot) == killer) * KILLER_APPEAL
                + i32::from(Some(spot) == counter) * COUNTER_APPEAL;
            best_appeal = best_appeal.max(appeal);
            self.ranked.push(appeal * SPOTS as i32 + i32::from(spot));
        }
        self.best_appeal = best_appeal;
    }

    pub fn take_best(&mut self) -> Option<Candidate> {
        let best = self.ranked.iter().copied().max()?;
        let place = self.ranked.iter().position(|other| *other == best)?;
        self.ranked.swap_remove(place);
        Some(Candidate {
            spot: best.rem_euclid(SPOTS as i32) as Spot,
            shortfall: self.best_appeal - best.div_euclid(SPOTS as i32),
        })
    }
}
