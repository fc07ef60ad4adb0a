//! What a kind of exercise must provide, so that it can be set and marked.

use super::headings::Heading;
use super::verdict::{Diagnosis, Halt};
use crate::budget::Budget;
use crate::notation::{Named, Result, bail, named_enum};
use crate::random::Random;
use crate::search::Course;
use crate::session::{Opening, Setting, Stored, setting};
use std::collections::BTreeMap;

named_enum! {
    pub(crate) enum Difficulty { Medium = "medium", Easy = "easy", Hard = "hard" }
}

impl Difficulty {
    pub fn pick<T>(self, easy: T, medium: T, hard: T) -> T {
        match self {
            Self::Easy => easy,
            Self::Medium => medium,
            Self::Hard => hard,
        }
    }
}

/// One of the answers that a student gives. Its name heads a column of the answers.
pub(crate) trait Question: Named {
    /// Whether the teacher chooses the questions, with `--algo`.
    const ARE_ALGORITHMS: bool;

    fn read_list(list: &str) -> Result<Vec<Self>>;

    /// The question that a column's heading names. It takes that name out of the heading.
    fn named_in(heading: &mut Heading) -> Option<Self>;
}

/// One problem to do by hand, under the terms that it was set on.
pub(crate) trait Exercise: Sized + Send + Sync + 'static {
    /// The word for it in `exercise NAME`, `mark --NAME` and `exercises.json`.
    const NAME: &'static str;

    /// Flags that choose a kind of problem, and not a rule of the search.
    const SWITCHES: &'static [Switch] = &[];

    type Question: Question;
    type Diagnosis: Diagnosis + Send;
    /// A question's right answer.
    type Key: PartialEq + Send + Sync;
    /// What its rules are settings of.
    type Task: 'static;

    fn usual_questions() -> Vec<Self::Question>;

    /// The rules that a teacher may set.
    fn rules() -> Vec<Setting<Self::Task>>;

    /// The rules that a sheet must fix for there to be one right answer, with their usual values.
    fn tie_breaks() -> Stored {
        Stored::new()
    }

    /// The text of the problem that a command's argument names.
    fn load(argument: &str, terms: &Terms<Self>) -> Result<String>;

    fn read(problem: &str, terms: &Terms<Self>) -> Result<Self>;

    /// What [`Self::read`] reads back.
    fn problem(&self) -> String;

    /// A random problem, which may not be fit to set.
    fn draw(terms: &Terms<Self>, draft: Draft, random: &mut Random) -> Result<Self>;

    fn is_fit(&self, draft: Draft) -> Result<bool>;

    /// One for each question.
    fn keys(&self) -> Result<Vec<Self::Key>>;

    /// How many items a student has to get right.
    fn length(key: &Self::Key) -> usize;

    /// The changes of one rule that a student might assume, if the sheet did not state it.
    fn variations() -> Vec<Variation<Self::Question>>;

    fn check(
        &self,
        question: Self::Question,
        answer: &str,
        budget: &Budget,
    ) -> std::result::Result<Self::Diagnosis, Halt>;

    /// The request that shows it on its screen.
    fn opening(&self) -> Opening;
}

/// One try at drawing a problem.
#[derive(Clone, Copy)]
pub(crate) struct Draft {
    pub difficulty: Difficulty,
    /// How many drafts were rejected before it.
    pub rejected: usize,
    /// How many different problems are needed, if it is for a class.
    pub class_size: Option<usize>,
}

impl Draft {
    pub fn first(difficulty: Difficulty) -> Self {
        Self {
            difficulty,
            rejected: 0,
            class_size: None,
        }
    }
}

/// `--key` alone, which [`Terms::rules`] then holds.
pub(crate) struct Switch {
    pub key: &'static str,
    /// It is `deferred!`.
    pub help: &'static str,
}

/// Another value for one rule.
pub(crate) struct Variation<Q> {
    pub rule: &'static str,
    pub value: &'static str,
    /// Other settings that go with it.
    pub with: Stored,
    pub concerns: fn(Q) -> bool,
}

impl<Q> Variation<Q> {
    pub fn new(rule: &'static str, value: &'static str) -> Self {
        Self {
            rule,
            value,
            with: Stored::new(),
            concerns: |_| true,
        }
    }

    /// Every usual value of each of these rules.
    pub fn all_of<T>(rules: &[&'static str], settings: &[Setting<T>]) -> Vec<Self> {
        let mut variations = Vec::new();
        for rule in rules {
            for setting in settings.iter().filter(|setting| setting.key == *rule) {
                variations.extend(setting.choices.iter().map(|value| Self::new(rule, value)));
            }
        }
        variations
    }
}

/// What the exercises of one set share.
pub(crate) struct Terms<E: Exercise> {
    pub questions: Vec<E::Question>,
    pub rules: Stored,
    /// Rules that hold for one question alone, by its name.
    pub rules_for: BTreeMap<String, Stored>,
}

impl<E: Exercise> Terms<E> {
    /// With no questions, it asks the usual ones.
    pub fn new(mut questions: Vec<E::Question>, rules: Stored) -> Self {
        if questions.is_empty() {
            questions = E::usual_questions();
        }
        Self {
            questions,
            rules,
            rules_for: BTreeMap::new(),
        }
    }

    pub fn rule(&self, key: &str) -> Option<&str> {
        let (_, value) = self.rules.iter().find(|(rule, _)| rule == key)?;
        Some(value)
    }

    pub fn course(&self) -> Result<Option<Course>> {
        let name = self.rule("course");
        name.map(|name| Course::from_name(phrase!("course"), name))
            .transpose()
    }

    /// Whether an option or a course settles this rule.
    pub fn states(&self, key: &str) -> bool {
        self.rule(key).is_some() || self.rule("course").is_some()
    }

    /// The same with ties and siblings fixed, as a sheet states them.
    pub fn fixed(&self) -> Self {
        let mut open = E::tie_breaks();
        open.retain(|(key, _)| !self.states(key));
        Self::new(self.questions.clone(), [self.rules.clone(), open].concat())
    }

    /// The rules that are among these settings. Any other but a course or a switch is refused.
    pub fn rules_among<T>(&self, settings: &[Setting<T>]) -> Result<Stored> {
        let mut among = Stored::new();
        for (key, value) in &self.rules {
            if setting::find(settings, key).is_some() {
                among.push((key.clone(), value.clone()));
            } else if key != "course" && E::SWITCHES.iter().all(|switch| switch.key != key) {
                bail!("a {} has no {key} to set; leave it out", E::NAME, key);
            }
        }
        Ok(among)
    }
}
