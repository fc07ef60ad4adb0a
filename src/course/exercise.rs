//! What a kind of exercise must provide, so that it can be set and marked.

use super::verdict::{Diagnosis, Halt};
use crate::budget::Budget;
use crate::notation::{Named, Result, bail, named_enum};
use crate::random::Random;
use crate::search::Course;
use crate::session::{Opening, Setting, Stored};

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

    /// The question that a column's heading names.
    fn in_heading(heading: &str) -> Option<Self>;
}

/// One problem to do by hand, under the terms that it was set on.
pub(crate) trait Exercise: Sized + Send + Sync + 'static {
    /// The word for it in `exercise NAME`, `mark --NAME` and `exercises.json`.
    const NAME: &'static str;

    type Question: Question;
    type Diagnosis: Diagnosis + Send;
    /// A question's right answer.
    type Key: PartialEq;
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
    fn load(argument: &str) -> Result<String>;

    fn read(problem: &str, terms: &Terms<Self>) -> Result<Self>;

    /// What [`Self::read`] reads back.
    fn problem(&self) -> String;

    /// The text of a random problem, which may not be fit to set.
    fn draw(terms: &Terms<Self>, draft: Draft, random: &mut Random) -> Result<String>;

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
}

impl<E: Exercise> Terms<E> {
    /// With no questions, it asks the usual ones.
    pub fn new(mut questions: Vec<E::Question>, rules: Stored) -> Self {
        if questions.is_empty() {
            questions = E::usual_questions();
        }
        Self { questions, rules }
    }

    pub fn rule(&self, key: &str) -> Option<&str> {
        let (_, value) = self.rules.iter().find(|(rule, _)| rule == key)?;
        Some(value)
    }

    pub fn course(&self) -> Result<Option<Course>> {
        let name = self.rule("course");
        name.map(|name| Course::from_name("course", name))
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

    /// Refuses a rule that this kind of exercise does not have.
    pub fn keep_to(&self, keys: &[&str]) -> Result<()> {
        for (rule, _) in &self.rules {
            if !keys.contains(&rule.as_str()) {
                bail!("a {} has no {rule} to set; leave it out", E::NAME);
            }
        }
        Ok(())
    }
}
