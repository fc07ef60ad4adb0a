//! Minimax, α-β or negamax as an engine.

use super::engine::{Choice, Engine, deepen};
use super::game::{Evaluator, Game};
use super::search::{Search, Settings, Strategy};
use crate::budget::{Budget, Limit, Meter};

/// How deep an engine reads.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    ToTheEnd,
    Plies(u32),
    /// One ply deeper each time, while the thinking time lasts.
    ByTime,
}

pub(crate) struct Textbook<E> {
    pub strategy: Strategy,
    pub evaluator: E,
    pub depth: Depth,
}

impl<G: Game + Clone, E: Evaluator<G>> Engine<G> for Textbook<E> {
    fn choose(&mut self, game: &G, budget: &Budget) -> Result<Choice<G::Move>, Limit> {
        match self.depth {
            Depth::ToTheEnd => self.search(game, None, &mut Meter::start(budget)),
            Depth::Plies(depth) => self.search(game, Some(depth.max(1)), &mut Meter::start(budget)),
            Depth::ByTime => {
                let mut meter = Meter::thinking(budget);
                deepen(game, None, |depth| {
                    self.search(game, Some(depth), &mut meter)
                })
            }
        }
    }
}

impl<E> Textbook<E> {
    fn search<G: Game + Clone>(
        &self,
        game: &G,
        depth_limit: Option<u32>,
        meter: &mut Meter,
    ) -> Result<Choice<G::Move>, Limit>
    where
        E: Evaluator<G>,
    {
        let settings = Settings {
            strategy: self.strategy,
            depth_limit,
            ..Settings::default()
        };
        let mut copy = game.clone();
        let mut search = Search::new(&mut copy, &self.evaluator, settings, meter, |_, _| ());
        let mut best = search.run()?;
        best.value *= game.turn().side().sign();
        Ok(Choice {
            nodes: search.nodes,
            depth: depth_limit,
            ..Choice::searched(best, search.hit_horizon)
        })
    }
}
