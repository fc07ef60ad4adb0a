//! The settings of checkers, and a training as the screen follows it.

use crate::adversarial::td_leaf::Learner;
use crate::budget::{Budget, Limit};
use crate::games::arena::Standing;
use crate::games::checkers::training::{self, Training, USUAL_DEPTH};
use crate::games::checkers::{Checkers, Evaluation, Weights};
use crate::notation::{Result, read_file};
use crate::session::games::ConfigurableGame;
use crate::session::setting::{Configurable, Setting};
use std::path::Path;
use std::sync::Arc;

const SHIPPED: &str = "shipped";
const MATERIAL: &str = "material";
const LEARNER: &str = "learner";
/// The games after which the learner is tested. It changes fastest at the start.
pub(crate) const STAGES: [u32; 23] = [
    0, 1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 40, 60, 80, 100, 150, 200, 300, 400, 500, 600, 800, 1000,
];
const TEST_PAIRS: u32 = 25;

impl ConfigurableGame for Checkers {
    const SIDE_KEYS: [&str; 2] = ["black", "white"];
    const FIRST_ENGINE_KEY: &str = "engine-black";
    const BOARD_HELP: &str = deferred!("Enter takes a FEN, such as B:WK6:BK5,18");
}

impl Configurable for Evaluation {
    fn settings() -> Vec<Setting<Self>> {
        let setting = Setting::checked(
            "weights",
            phrase!("What the computer judges by: shipped, material, or a file that train wrote"),
            |evaluation: &Self| name_of(evaluation).to_owned(),
            |evaluation, name: String| {
                if name != name_of(evaluation) {
                    *evaluation = named(name)?;
                }
                Ok(())
            },
        );
        let setting = setting.placeholder("FILE").required();
        vec![setting.suggesting(&[SHIPPED, MATERIAL])]
    }
}

fn name_of(evaluation: &Evaluation) -> &str {
    match evaluation {
        Evaluation::Shipped => SHIPPED,
        Evaluation::Material => MATERIAL,
        Evaluation::File { path, .. } => path,
        Evaluation::Learner { .. } => LEARNER,
    }
}

fn named(name: String) -> Result<Evaluation> {
    Ok(match name.as_str() {
        SHIPPED | "" => Evaluation::Shipped,
        MATERIAL => Evaluation::Material,
        path => {
            let text = read_file(Path::new(path))?;
            let weights = Weights::read(&text).map_err(|error| error.at(path))?;
            Evaluation::File {
                path: name,
                weights: Arc::new(weights),
            }
        }
    })
}

/// Asks for the training view.
#[derive(Clone, Copy)]
pub(crate) struct WatchTraining {
    pub seed: u64,
}

/// The learner after some games, and how it then did against the count of material.
#[derive(Clone)]
pub(crate) struct Stage {
    pub games: u32,
    pub weights: Arc<Weights>,
    pub standing: Standing,
}

#[derive(Clone)]
pub(crate) struct Lessons {
    pub seed: u64,
    learner: Learner<Training>,
    pub stages: Vec<Stage>,
}

impl Lessons {
    pub fn new(seed: u64) -> Self {
        let rules = Training {
            depth: USUAL_DEPTH,
            has_patterns: false,
        };
        Self {
            seed,
            learner: Learner::new(rules, seed),
            stages: Vec::new(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.stages.len() == STAGES.len()
    }

    /// Trains up to the next stage, and tests it.
    pub fn continued(mut self, budget: &Budget) -> std::result::Result<Self, Limit> {
        let games = STAGES[self.stages.len()];
        while self.learner.games < games {
            self.learner.play_and_learn(budget)?;
        }
        let weights = self.learner.learned();
        self.stages.push(Stage {
            games,
            standing: training::test(&weights, TEST_PAIRS, budget)?,
            weights: Arc::new(weights),
        });
        Ok(self)
    }
}
