//! Playing a riddle by hand.

use super::{Hint, Playable};
use crate::budget::Budget;
use crate::notation::{Result, bail, error, excerpt};
use crate::problems::riddles::{Move, RiddleKind, State};
use crate::search::{Algorithm, Options};
use crate::session::domains::riddle::RiddleDomain;
use crate::session::paths::{Method, Opened, Request, SearchTask, Solver};

impl RiddleDomain {
    /// The rules alone, which is quick: no states are listed.
    pub fn kind(&self) -> Result<RiddleKind> {
        RiddleKind::new(self.name, &self.numbers)
    }
}

impl Playable for RiddleDomain {
    type Position = State;
    type Step = Move;

    const STEP_SEPARATOR: &str = ";";

    fn usual() -> Opened<Self> {
        Opened {
            task: SearchTask::new(Self::default()),
            method: Method::Search(Algorithm::Bfs),
        }
    }

    fn start(&self) -> Result<State> {
        Ok(self.kind()?.start())
    }

    fn after(&self, state: &State, action: &Move) -> Result<State> {
        for attempt in self.kind()?.attempts(*state) {
            if attempt.action == *action
                && let Ok(next) = attempt.outcome
            {
                return Ok(next);
            }
        }
        bail!("the move '{action}' is not legal here", action)
    }

    fn is_solved_at(&self, state: &State) -> bool {
        self.kind().is_ok_and(|kind| kind.is_goal(*state))
    }

    /// A riddle is always told from its own start.
    fn starting_at(&self, _state: &State) -> Self {
        self.clone()
    }

    fn write_step(action: &Move) -> String {
        action.to_string()
    }

    fn read_step(&self, state: &State, text: &str) -> Result<Move> {
        let attempts = self.kind()?.attempts(*state);
        let mut actions = attempts.into_iter().map(|attempt| attempt.action);
        let action = actions.find(|action| action.to_string() == text);
        action.ok_or_else(|| error!("there is no move '{}'", excerpt(text)))
    }

    /// The search begins where the player stands, which [`Self::starting_at`] cannot say.
    fn hint(task: &SearchTask<Self>, state: &State, budget: &Budget) -> Result<Hint<Self>> {
        let mut riddle = task.problem.riddle()?;
        riddle.start = *state;
        let request = Request::new(Method::AUTO, &Options::default());
        Solver::<Self>::run(&riddle, &request, budget).map(Hint::of)
    }
}
