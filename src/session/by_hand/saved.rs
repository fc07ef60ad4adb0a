//! What a path screen keeps from one run to the next.

use super::{Play, Playable};
use crate::notation::Result;
use crate::session::paths::{Method, SearchTask};
use crate::session::saved::Work;
use crate::session::setting;
use crate::session::{Configurable, Setting, Stored};

const PROBLEM_KEY: &str = "problem";

pub(crate) struct SavedPlay<D> {
    task: SearchTask<D>,
    pub method: Method,
    steps: String,
}

impl<D: Playable> SavedPlay<D> {
    pub fn new(play: &Play<D>, method: Method) -> Self {
        Self {
            task: play.task().clone(),
            method,
            steps: play.write_steps(),
        }
    }

    pub fn resume(self) -> Result<Play<D>> {
        let mut play = Play::new(self.task)?;
        play.play_written(&self.steps)?;
        Ok(play)
    }
}

impl<D: Playable> Default for SavedPlay<D> {
    /// A rule that a file leaves out is open, even if the screen's usual task sets it.
    fn default() -> Self {
        let usual = D::usual();
        Self {
            task: SearchTask::new(usual.task.problem),
            method: usual.method,
            steps: String::new(),
        }
    }
}

impl<D: Playable> Work for SavedPlay<D> {
    fn settings() -> Vec<Setting<Self>> {
        let mut settings = vec![
            Setting::checked(
                PROBLEM_KEY,
                phrase!("The problem, as its command reads it."),
                |saved: &Self| saved.task.problem.write(),
                |saved, text| {
                    saved.task.problem = D::read_saved(&text)?;
                    Ok(())
                },
            ),
            Setting::new(
                "algorithm",
                phrase!("The method that solves it."),
                |saved: &Self| saved.method,
                |saved, method| saved.method = method,
            ),
        ];
        for setting in SearchTask::<D>::settings() {
            settings.push(setting.within(|saved: &Self| &saved.task, |saved| &mut saved.task));
        }
        settings.push(Setting::new(
            "moves",
            phrase!("The steps played by hand."),
            |saved: &Self| saved.steps.clone(),
            |saved, steps| saved.steps = steps,
        ));
        settings
    }

    /// An empty problem is stored too, or it would come back as the usual one.
    fn to_stored(&self) -> Stored {
        let mut stored = setting::store(&Self::settings(), self);
        if stored.iter().all(|(key, _)| key != PROBLEM_KEY) {
            stored.insert(0, (PROBLEM_KEY.to_owned(), String::new()));
        }
        stored
    }
}
