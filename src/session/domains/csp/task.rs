//! A constraint problem, with the way to search it.

use crate::csp::{ArcBack, Choice, Rules, Wanted};
use crate::local::Parameters;
use crate::notation::{Result, bail, named_enum};
use crate::problems::csp::Problem;
use crate::search::Course;
use crate::session::setting::{Flag, Whole};
use crate::session::{Configurable, Setting};
use crate::text::joined;
use std::sync::Arc;

named_enum! {
    pub(crate) enum Method {
        Auto = "auto",
        Backtrack = "backtrack",
        Forward = "forward",
        Ac3 = "ac3",
        MinConflicts = "min-conflicts",
    }
}

impl Method {
    /// Whether it only narrows the domains, and assigns nothing.
    pub fn only_narrows(self) -> bool {
        matches!(self, Self::Forward | Self::Ac3)
    }

    /// Whether its rules fix an order of values or arcs, which can be done by hand.
    pub fn has_trace(self) -> bool {
        self == Self::Backtrack || self.only_narrows()
    }
}

/// What `searchlab csp` and its screen are asked to do.
#[derive(Clone, PartialEq)]
pub(crate) struct CspTask {
    pub problem: Arc<Problem>,
    pub method: Method,
    pub rules: Rules,
    /// The assignments to start from.
    pub given: Vec<Choice>,
    pub wanted: Wanted,
    pub max_steps: u64,
    pub seed: u64,
}

pub(crate) fn arc_back_of(course: Option<Course>) -> ArcBack {
    match course {
        Some(Course::Cs188 | Course::Cs188Written) => ArcBack::Requeue,
        _ => ArcBack::Skip,
    }
}

impl Default for CspTask {
    fn default() -> Self {
        Self::new(Problem::australia(), Method::Backtrack, None)
    }
}

impl CspTask {
    pub fn new(problem: Problem, method: Method, course: Option<Course>) -> Self {
        Self {
            problem: Arc::new(problem),
            method,
            rules: Rules {
                arc_back: arc_back_of(course),
                ..Rules::default()
            },
            given: Vec::new(),
            wanted: Wanted::First,
            max_steps: Parameters::default().max_steps,
            seed: 0,
        }
    }

    pub fn by(&self, method: Method) -> Self {
        Self {
            method,
            ..self.clone()
        }
    }

    /// Another problem under the same rules.
    pub fn on(&self, problem: Problem) -> Self {
        Self {
            problem: Arc::new(problem),
            given: Vec::new(),
            ..self.clone()
        }
    }

    pub fn given_text(&self) -> String {
        let choices = self.given.iter();
        joined(choices.map(|it| self.problem.choice_text(*it)), ", ")
    }

    fn set_given(&mut self, text: String) -> Result<()> {
        let given = self.problem.read_choices(&text);
        let given = given.map_err(|error| error.at("assign"))?;
        let mut is_assigned = vec![false; self.problem.csp.variables.len()];
        for choice in &given {
            if std::mem::replace(&mut is_assigned[choice.variable], true) {
                let name = self.problem.name(choice.variable);
                bail!("{name} is assigned twice; give it one value", name);
            }
        }
        self.given = given;
        Ok(())
    }

    /// The settings that fix a trace.
    pub fn rule_settings() -> Vec<Setting<Self>> {
        let backtracks = |task: &Self| task.method == Method::Backtrack;
        vec![
            Setting::new(
                "propagate",
                phrase!(
                    "After each assignment, forward prunes its neighbours; singleton goes on from \
                     one cut to a single value, and arc from any that lost one."
                ),
                |task: &Self| task.rules.propagation,
                |task, propagation| task.rules.propagation = propagation,
            )
            .only_if(backtracks)
            .placeholder("RULE"),
            Setting::new(
                "variables",
                phrase!(
                    "mrv takes the variable with the fewest values left; mrv-degree breaks its \
                     ties by the most unassigned neighbours."
                ),
                |task: &Self| task.rules.variables,
                |task, order| task.rules.variables = order,
            )
            .only_if(backtracks)
            .placeholder("ORDER"),
            Setting::new(
                "values",
                phrase!(
                    "lcv first tries the value that rules out fewest of the neighbours' values."
                ),
                |task: &Self| task.rules.values,
                |task, order| task.rules.values = order,
            )
            .only_if(backtracks)
            .placeholder("ORDER"),
            Setting::new(
                "arc-back",
                phrase!(
                    "When X>Y prunes X, AC-3 skips Y>X, or requeues it as Berkeley CS 188 does."
                ),
                |task: &Self| task.rules.arc_back,
                |task, arc_back| task.rules.arc_back = arc_back,
            )
            .only_if(|task| task.method == Method::Ac3)
            .placeholder("RULE"),
        ]
    }
}

impl Configurable for CspTask {
    fn settings() -> Vec<Setting<Self>> {
        let is_local = |task: &Self| task.method == Method::MinConflicts;
        let mut settings = vec![
            Setting::new(
                "algorithm",
                phrase!(
                    "auto is the fastest; forward (from the assigned variables) and ac3 only \
                     narrow the domains."
                ),
                |task: &Self| task.method,
                |task, method| task.method = method,
            )
            .flag(Flag::Valued("algo"))
            .placeholder("ALGO"),
        ];
        settings.extend(Self::rule_settings());
        settings.extend([
            Setting::checked(
                "assign",
                phrase!("Values to start from, such as A=1,B=2."),
                Self::given_text,
                Self::set_given,
            )
            .placeholder("VALUES"),
            Setting::new(
                "max-steps",
                phrase!("Steps before min-conflicts gives up (20000 by default)."),
                |task: &Self| Whole::<0>(task.max_steps),
                |task, Whole(steps)| task.max_steps = steps,
            )
            .only_if(is_local)
            .placeholder("N"),
            Setting::new(
                "seed",
                phrase!("The same seed gives the same run."),
                |task: &Self| Whole::<0, { u64::MAX }>(task.seed),
                |task, Whole(seed)| task.seed = seed,
            )
            .only_if(is_local)
            .flag(Flag::None),
        ]);
        settings
    }
}
