//! Any path problem as an exercise: give the order in which each search takes the states.

use super::check::{Checker, TraceDiagnosis};
use super::exercise::{Difficulty, Draft, Exercise, Question, Switch, Terms, Variation};
use super::generate::generate;
use super::headings::Heading;
use super::verdict::Halt;
use crate::budget::Budget;
use crate::notation::{self, Named, Result};
use crate::random::Random;
use crate::search::{Algorithm, DfsChild, Options, Status, Ties};
use crate::session::paths::{
    Domain, Method, Opened, Recording, Report, Request, SearchTask, Solvable,
};
use crate::session::{Configurable, Opening, Setting, Stored, setting};
use std::collections::HashMap;

/// No trace to do by hand is longer, and a search that loops for ever must end somewhere.
const MAX_EXPANSIONS: u64 = 2000;
/// The rules on which textbooks differ.
const DISPUTED_RULES: [&str; 5] = [
    "goal-test",
    "duplicates",
    "ties",
    "dfs-child",
    "child-order",
];

/// A path problem that can be drawn at a size to do by hand.
pub(crate) trait Drawable: Solvable {
    const USUAL_ALGORITHMS: &'static [Algorithm];

    /// The keys of its own settings that a teacher may set.
    const RULES: &'static [&'static str];

    const SWITCHES: &'static [Switch] = &[];

    /// The text of the problem that a command's argument names.
    fn load(argument: &str, _terms: &Terms<PathExercise<Self>>) -> Result<String> {
        notation::load(argument)
    }

    /// A random problem, which may not be fit to set.
    fn draw(terms: &Terms<PathExercise<Self>>, draft: Draft, random: &mut Random) -> Result<Self>;

    fn fitness(algorithms: &[Algorithm], draft: Draft) -> Fitness;
}

/// What each search must be like for a drawn problem to be set.
pub(crate) struct Fitness {
    pub most_expansions: usize,
    pub fewest_moves: usize,
    /// No ties may arise, and no two of the classic searches may give the same order.
    pub is_clear_cut: bool,
}

/// A problem to practise these algorithms on, or the usual ones if none is named.
pub(crate) fn draw_problem<D: Drawable>(
    algorithms: &[Algorithm],
    difficulty: Difficulty,
    seed: u64,
) -> Result<D> {
    let terms = Terms::<PathExercise<D>>::new(algorithms.to_vec(), Stored::new());
    match generate(&terms, Draft::first(difficulty), seed, &Budget::default()) {
        Ok(exercise) => Ok(exercise.checker.task.problem),
        Err(Halt::Refused(error)) => Err(error),
        Err(Halt::Stopped(_)) => unreachable!("drawing has no limit but time, and none is set"),
    }
}

impl Question for Algorithm {
    const ARE_ALGORITHMS: bool = true;

    fn read_list(list: &str) -> Result<Vec<Self>> {
        let methods = Method::parse_list(list)?.into_iter();
        methods.map(Method::require_trace).collect()
    }

    fn named_in(heading: &mut Heading) -> Option<Self> {
        heading.take_algorithm()
    }
}

pub(crate) struct PathExercise<D: Solvable> {
    checker: Checker<D>,
    pub algorithms: Vec<Algorithm>,
    /// For the searches that have rules of their own.
    own_options: HashMap<Algorithm, Options>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct PathKey<State> {
    /// The states in the order taken, without the goal at the end.
    pub order: Vec<State>,
    pub path: Vec<State>,
}

impl<D: Drawable> PathExercise<D> {
    fn new(problem: D, terms: &Terms<Self>) -> Result<Self> {
        let settings = SearchTask::<D>::settings();
        let mut task = SearchTask::new(problem);
        setting::restore(&settings, &mut task, &terms.rules_among(&settings)?)?;
        let mut own_options = HashMap::new();
        for (name, rules) in &terms.rules_for {
            let mut options = task.options.clone();
            setting::restore(&Options::settings(), &mut options, rules)?;
            own_options.insert(Algorithm::from_name(phrase!("algorithm"), name)?, options);
        }
        Ok(Self {
            checker: Checker::new(task)?,
            algorithms: terms.questions.clone(),
            own_options,
        })
    }

    fn options(&self, algorithm: Algorithm) -> &Options {
        self.own_options
            .get(&algorithm)
            .unwrap_or(&self.task().options)
    }

    pub fn task(&self) -> &SearchTask<D> {
        &self.checker.task
    }

    /// Each search with its order, and with what else `recording` asks for.
    pub fn worked(&self, recording: Recording) -> Result<Vec<Report<D>>> {
        let run = |algorithm: &Algorithm| self.run(*algorithm, recording, MAX_EXPANSIONS);
        self.algorithms.iter().map(run).collect()
    }

    fn run(&self, algorithm: Algorithm, recording: Recording, most: u64) -> Result<Report<D>> {
        let recording = Recording {
            order: true,
            ..recording
        };
        let budget = Budget {
            nodes: Some(most),
            ..Budget::default()
        };
        let request = Request::recorded(algorithm, self.options(algorithm), recording);
        self.checker.solver.run(&request, &budget)
    }
}

impl<D: Drawable> Exercise for PathExercise<D> {
    const NAME: &str = D::NAME;
    const SWITCHES: &[Switch] = D::SWITCHES;

    type Question = Algorithm;
    type Diagnosis = TraceDiagnosis<D>;
    type Key = PathKey<D::State>;
    type Task = SearchTask<D>;

    fn usual_questions() -> Vec<Algorithm> {
        D::USUAL_ALGORITHMS.to_vec()
    }

    fn rules() -> Vec<Setting<SearchTask<D>>> {
        let shared = Options::settings();
        let mut rules = SearchTask::settings();
        rules.retain(|rule| {
            D::RULES.contains(&rule.key) || setting::find(&shared, rule.key).is_some()
        });
        rules
    }

    fn tie_breaks() -> Stored {
        let mut rules = Stored::new();
        for key in ["ties", "child-order"] {
            if let Some(setting) = setting::find(&Self::rules(), key) {
                rules.push((key.to_owned(), setting.choices[0].to_owned()));
            }
        }
        rules
    }

    fn load(argument: &str, terms: &Terms<Self>) -> Result<String> {
        D::load(argument, terms)
    }

    fn read(problem: &str, terms: &Terms<Self>) -> Result<Self> {
        Self::new(D::read(problem, terms.course()?)?, terms)
    }

    fn problem(&self) -> String {
        self.task().problem.write()
    }

    fn draw(terms: &Terms<Self>, draft: Draft, random: &mut Random) -> Result<Self> {
        Self::new(D::draw(terms, draft, random)?, terms)
    }

    fn is_fit(&self, draft: Draft) -> Result<bool> {
        let fitness = D::fitness(&self.algorithms, draft);
        let mut orders = Vec::new();
        for &algorithm in &self.algorithms {
            let mut recording = Recording::default();
            let rules = self.options(algorithm).rules(algorithm);
            if fitness.is_clear_cut && rules.algorithm.uses_priority() {
                recording.steps = fitness.most_expansions;
                recording.frontier = Recording::WHOLE_FRONTIER;
            }
            let report = self.run(algorithm, recording, fitness.most_expansions as u64)?;
            let moves = report.answer().map_or(0, |answer| answer.route.moves.len());
            let repeats_another = fitness.is_clear_cut
                && Algorithm::CLASSIC.contains(&algorithm)
                && orders.contains(&report.recorded.order);
            if report.found.status != Status::Solved
                || moves < fitness.fewest_moves
                || repeats_another
                || has_tie(&report)
            {
                return Ok(false);
            }
            orders.push(report.recorded.order);
        }
        Ok(true)
    }

    fn keys(&self) -> Result<Vec<Self::Key>> {
        let reports = self.worked(Recording::default())?;
        Ok(reports.into_iter().map(key_of).collect())
    }

    fn length(key: &Self::Key) -> usize {
        key.order.len()
    }

    fn variations() -> Vec<Variation<Algorithm>> {
        let mut variations = Vec::new();
        for variation in Variation::all_of(&DISPUTED_RULES, &Self::rules()) {
            let is_lifo = variation.rule == "ties" && variation.value == Ties::Lifo.name();
            variations.push(variation);
            // Under lifo, siblings may be stacked either way.
            if is_lifo {
                variations.push(Variation {
                    with: vec![("dfs-child".into(), DfsChild::Last.to_string())],
                    concerns: Algorithm::uses_priority,
                    ..Variation::new("ties", Ties::Lifo.name())
                });
            }
        }
        variations
    }

    fn check(
        &self,
        algorithm: Algorithm,
        answer: &str,
        budget: &Budget,
    ) -> std::result::Result<TraceDiagnosis<D>, Halt> {
        self.checker
            .check_under(self.options(algorithm), algorithm, answer, budget)
    }

    fn opening(&self) -> Opening {
        Opening::new(Opened {
            task: self.task().clone(),
            method: Method::Search(self.algorithms[0]),
        })
    }
}

fn key_of<D: Domain>(report: Report<D>) -> PathKey<D::State> {
    let answer = report.found.answer;
    let path = answer.map_or(Vec::new(), |answer| answer.route.states);
    let mut order = report.recorded.order.unwrap_or_default();
    if order.last() == path.last() {
        order.pop();
    }
    // A search that loops is followed once round.
    if let Some(cycle) = &report.cycle {
        let mut arrivals = (0..order.len()).filter(|step| order[*step] == cycle[0]);
        let length = arrivals.nth(1).map_or(order.len(), |step| step + 1);
        order.truncate(length);
    }
    PathKey { order, path }
}

/// Whether two nodes ever wait with the same priority, in the steps that were recorded.
fn has_tie<D: Domain>(report: &Report<D>) -> bool {
    let Some(trace) = &report.recorded.trace else {
        return false;
    };
    let is_tied = |pair: &[usize]| trace.nodes[pair[0]].f == trace.nodes[pair[1]].f;
    let mut frontiers = trace.steps.iter().map(|step| &step.frontier.front);
    frontiers.any(|frontier| frontier.windows(2).any(is_tied))
}
