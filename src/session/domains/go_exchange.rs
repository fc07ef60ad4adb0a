//! One try at a Go problem: the user's move, and the program's reply.

use super::go::Scene;
use crate::budget::{Budget, Limit, Meter};
use crate::games::go::{Colour, Move, Position, Settled, Verdict};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Response {
    Move(Move),
    /// The reply would be to retake a ko, which is not allowed at once. It stands as a pass.
    KoThreat,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Exchange {
    /// The user's colour.
    pub mover: Colour,
    pub tried: Move,
    /// The verdicts with best play, before and after the move that was tried.
    pub before: Verdict,
    pub after: Verdict,
    /// There is none if the move ended the fight.
    pub response: Option<Response>,
    /// Whether there is anything left to play for.
    pub settled: Option<Settled>,
}

impl Exchange {
    /// `next` is the position after `tried`.
    pub fn play(
        scene: &Scene,
        tried: Move,
        next: &Position,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let mut meter = Meter::start(budget);
        let mut judge = scene.judge();
        let before = judge.verdict(&scene.position, &mut meter)?;
        let assessment = judge.assess(next, &mut meter)?;
        let response = assessment.best.map(|best| {
            if next.is_retake(best) {
                Response::KoThreat
            } else {
                Response::Move(best)
            }
        });
        let last = match response {
            Some(response) => next.after(response.played()).expect("the reply is legal"),
            None => next.clone(),
        };
        Ok(Self {
            mover: scene.position.turn,
            tried,
            before,
            after: assessment.verdict,
            response,
            settled: judge.settled(&last),
        })
    }
}

impl Response {
    pub fn played(self) -> Move {
        match self {
            Self::Move(chosen) => chosen,
            Self::KoThreat => Move::Pass,
        }
    }
}
