//! The Go screen's searches, each on a worker thread.

use super::walk::Walk;
use super::{GoScreen, Mode};
use crate::budget::{Budget, Limit, Meter};
use crate::games::go::Move;
use crate::notation::{Error, Result, bail, error};
use crate::present::domains::go::words;
use crate::present::draw::Ink;
use crate::present::limits;
use crate::session::domains::go::{Study, Wanted};
use crate::session::domains::go_exchange::Exchange;
use crate::tui::framework::{Context, Job};

/// A proof is worked out this many nodes at a time, as the user walks down it.
const PROOF_NODES: usize = 200;

fn unknown(limit: Limit) -> Error {
    error!(
        "the verdict is unknown. {} Narrow the region in the editor.",
        limits::stopped(limit)
    )
}

impl GoScreen {
    pub(super) fn try_move(&mut self, tried: Move, context: &Context) -> Result<()> {
        let scene = self.scene.clone()?;
        if scene.fight.terms.ending(&scene.position).is_some() {
            bail!("the fight is over. Press r to start again, or n for the next problem");
        }
        let next = scene.fight.try_move(&scene.position, tried)?;
        let work =
            move |budget: &Budget| Exchange::play(&scene, tried, &next, budget).map_err(unknown);
        self.job = Job::start(
            context,
            phrase!("Reading"),
            work,
            |screen: &mut Self, exchange, _| {
                let mut request = screen.request.clone();
                request.moves.push(exchange.tried);
                request
                    .moves
                    .extend(exchange.response.map(|response| response.played()));
                screen.change(request);
                screen.exchange = Some(exchange);
            },
        );
        Ok(())
    }

    fn start_study(
        &mut self,
        wanted: Wanted,
        context: &Context,
        then: fn(&mut Self, Study, &mut Context),
    ) -> Result<()> {
        let scene = self.scene.clone()?;
        let work = move |budget: &Budget| {
            let study = scene.study(wanted, budget);
            study.stopped.map_or(Ok(study), |limit| Err(unknown(limit)))
        };
        self.job = Job::start(context, phrase!("Reading"), work, then);
        Ok(())
    }

    pub(super) fn hint(&mut self, context: &Context) -> Result<()> {
        self.start_study(Wanted::default(), context, |screen, study, context| {
            if let Some(Move::Play(point)) = study.assessment.and_then(|assessment| assessment.best)
            {
                screen.cursor = point;
            }
            if let Ok(scene) = &screen.scene {
                context.say(Ink::Good, words::answer(scene, &study));
            }
        })
    }

    pub(super) fn rate_moves(&mut self, context: &Context) -> Result<()> {
        let wanted = Wanted {
            all_moves: true,
            proof: None,
        };
        self.start_study(wanted, context, |screen, study, _| screen.study = study)
    }

    pub(super) fn prove(&mut self, context: &Context) -> Result<()> {
        let wanted = Wanted {
            all_moves: false,
            proof: Some(PROOF_NODES),
        };
        self.start_study(wanted, context, |screen, mut study, _| {
            if let Some(proof) = study.proof.take() {
                screen.mode = Mode::Walking(Walk { proof, at: 0 });
            }
            screen.study = study;
        })
    }

    pub(super) fn deepen_proof(&mut self, context: &Context) -> Result<()> {
        let scene = self.scene.clone()?;
        let Mode::Walking(walk) = &self.mode else {
            return Ok(());
        };
        let at = walk.at;
        let mut proof = walk.proof.clone();
        let work = move |budget: &Budget| {
            let grown = proof.grow(
                at,
                &mut scene.judge(),
                PROOF_NODES,
                &mut Meter::start(budget),
            );
            grown.map_err(unknown)?;
            Ok(proof)
        };
        self.job = Job::start(
            context,
            phrase!("Reading"),
            work,
            move |screen: &mut Self, proof, _| {
                let at = proof.nodes[at].children.first().copied().unwrap_or(at);
                screen.mode = Mode::Walking(Walk { proof, at });
            },
        );
        Ok(())
    }
}
