//! Exercises on a constraint problem: list the values that backtracking tries, and AC-3's arcs.

use crate::budget::Budget;
use crate::course::csp_trace::{self, TraceDiagnosis};
use crate::course::{Draft, Exercise, Halt, Heading, Question, Terms, Variation};
use crate::notation::{Named, Result, bail, named_enum};
use crate::problems::csp::Problem;
use crate::random::Random;
use crate::session::domains::csp::{CspTask, Detail, Ending, Item, Method, Report};
use crate::session::{Opening, Setting, setting};
use crate::text::joined;
use std::time::Duration;

const NAMES: [&str; 5] = ["A", "B", "C", "D", "E"];
const COMPARISONS: [&str; 5] = ["<", ">", "!=", "!=", "="];
/// Nobody can be asked for a longer trace, or for one that takes a computer longer than this.
const MOST_ITEMS: usize = 500;
const MOST_TIME: Duration = Duration::from_secs(10);

named_enum! {
    pub(crate) enum CspQuestion { Backtrack = "backtrack", Ac3 = "ac3" }
}

impl CspQuestion {
    fn method(self) -> Method {
        match self {
            Self::Backtrack => Method::Backtrack,
            Self::Ac3 => Method::Ac3,
        }
    }
}

impl Question for CspQuestion {
    const ARE_ALGORITHMS: bool = true;

    fn read_list(list: &str) -> Result<Vec<Self>> {
        if list.trim() == "all" {
            return Ok(Self::ALL.to_vec());
        }
        let mut questions = Vec::new();
        for name in list.split(',') {
            let question = Self::from_name(phrase!("algorithm"), name)?;
            if !questions.contains(&question) {
                questions.push(question);
            }
        }
        Ok(questions)
    }

    fn named_in(heading: &mut Heading) -> Option<Self> {
        if heading.take("backtrack|backtracking|values tried|回溯") {
            return Some(Self::Backtrack);
        }
        let names_ac3 = heading.take("ac3|ac 3|arc consistency|arcs|弧");
        names_ac3.then_some(Self::Ac3)
    }
}

pub(crate) struct CspExercise {
    pub task: CspTask,
    pub questions: Vec<CspQuestion>,
}

impl CspExercise {
    fn new(problem: Problem, terms: &Terms<Self>) -> Result<Self> {
        let settings = Self::rules();
        let mut task = CspTask::new(problem, Method::Backtrack, terms.course()?);
        setting::restore(&settings, &mut task, &terms.rules_among(&settings)?)?;
        Ok(Self {
            task,
            questions: terms.questions.clone(),
        })
    }

    /// The search that answers a question, with its trace and every step.
    pub fn report(&self, question: CspQuestion) -> Result<Report> {
        let detail = Detail {
            has_order: true,
            steps: Some(usize::MAX),
        };
        let budget = Budget {
            nodes: Some(MOST_ITEMS as u64),
            time: Some(MOST_TIME),
            ..Budget::default()
        };
        let report = self.task.by(question.method()).record(detail, &budget);
        if let Ending::Stopped(_) = report.ending {
            bail!(
                "{question} is too long to do by hand here, where the limit is {MOST_ITEMS} \
                 steps; use a smaller problem, or other rules",
                question,
                MOST_ITEMS
            );
        }
        Ok(report)
    }
}

impl Exercise for CspExercise {
    const NAME: &str = "csp";

    type Question = CspQuestion;
    type Diagnosis = TraceDiagnosis;
    /// Each value or arc, as it is written.
    type Key = Vec<String>;
    type Task = CspTask;

    fn usual_questions() -> Vec<CspQuestion> {
        CspQuestion::ALL.to_vec()
    }

    fn rules() -> Vec<Setting<CspTask>> {
        CspTask::rule_settings()
    }

    fn load(argument: &str, _: &Terms<Self>) -> Result<String> {
        Ok(Problem::load(argument, None)?.problem.text)
    }

    fn read(problem: &str, terms: &Terms<Self>) -> Result<Self> {
        Self::new(Problem::parse(problem)?, terms)
    }

    fn problem(&self) -> String {
        self.task.problem.text.clone()
    }

    /// Each variable is linked to an earlier one, and one more constraint may close a cycle.
    fn draw(terms: &Terms<Self>, draft: Draft, random: &mut Random) -> Result<Self> {
        let mut names = NAMES[..draft.difficulty.pick(3, 4, 5)].to_vec();
        let mut text = format!("{}: 1..4\n", joined(&names, ", "));
        random.shuffle(&mut names);
        let mut pairs: Vec<[usize; 2]> =
            (1..names.len()).map(|it| [random.below(it), it]).collect();
        let last = names.len() - 1;
        let extra = [random.below(last), last];
        if !pairs.contains(&extra) {
            pairs.push(extra);
        }
        for [first, second] in pairs {
            let comparison = COMPARISONS[random.below(COMPARISONS.len())];
            text += &format!("{} {comparison} {}\n", names[first], names[second]);
        }
        Self::read(&text, terms)
    }

    /// It has a solution, a value fails, and an arc returns to the queue.
    fn is_fit(&self, draft: Draft) -> Result<bool> {
        let csp = &self.task.problem.csp;
        let longest = draft.difficulty.pick(10, 15, 22);
        let solved = self.task.by(Method::Auto);
        if solved.record(Detail::default(), &Budget::default()).ending != Ending::Solved {
            return Ok(false);
        }
        for &question in &self.questions {
            let straight = match question {
                CspQuestion::Backtrack => csp.variables.len(),
                CspQuestion::Ac3 => csp.arcs.len(),
            };
            let length = self
                .report(question)
                .map_or(usize::MAX, |it| it.nodes as usize);
            if length <= straight || length > longest {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn keys(&self) -> Result<Vec<Vec<String>>> {
        let text = |item: Item| item.text(&self.task.problem);
        let mut keys = Vec::new();
        for &question in &self.questions {
            let order = self.report(question)?.order.unwrap_or_default();
            keys.push(order.into_iter().map(text).collect());
        }
        Ok(keys)
    }

    fn length(trace: &Vec<String>) -> usize {
        trace.len()
    }

    fn variations() -> Vec<Variation<CspQuestion>> {
        Variation::all_of(
            &["propagate", "variables", "values", "arc-back"],
            &Self::rules(),
        )
    }

    fn check(
        &self,
        question: CspQuestion,
        answer: &str,
        budget: &Budget,
    ) -> std::result::Result<TraceDiagnosis, Halt> {
        csp_trace::check(&self.task.by(question.method()), answer, budget)
    }

    fn opening(&self) -> Opening {
        Opening::new(self.task.by(self.questions[0].method()))
    }
}
