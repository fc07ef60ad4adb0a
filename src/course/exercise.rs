//! One problem to do by hand: its sheet, its key, and the checking of an answer to it.

use super::check::Checker;
use super::{Diagnosis, clause, leaves};
use crate::adversarial::{CutRule, Fail, Settings};
use crate::budget::Budget;
use crate::export::{json, paths};
use crate::games::tree::{Analysis, Tree};
use crate::lab::{Choices, Kind, Lesson, Report, Request, Task, Watch};
use crate::notation::{Named, Result, bail, named_enum};
use crate::present::domains::tree as wording;
use crate::present::words::listed;
use crate::present::{Block, Document, Table};
use crate::search::{Algorithm, Course, DfsChild, Duplicates, GoalTest, Ties};
use crate::text::joined;
use serde_json::{Value, json};

/// No trace to do by hand is longer, and a search that loops for ever must end somewhere.
const MAX_STEPS: u64 = 2000;

named_enum! {
    pub(crate) enum Topic { Graph = "graph", Maze = "maze", Puzzle = "puzzle", Tree = "tree" }
}

/// What the exercises of one set share.
#[derive(Clone)]
pub(crate) struct Terms {
    pub topic: Topic,
    /// None for a tree.
    pub algorithms: Vec<Algorithm>,
    pub rules: Choices,
}

pub(crate) enum Exercise {
    Path(Box<Lesson>, Vec<Algorithm>),
    Tree(Analysis),
}

impl Terms {
    pub fn new(topic: Topic, algorithms: Vec<Algorithm>, rules: Choices) -> Self {
        let usual = match topic {
            Topic::Graph => Algorithm::CLASSIC.to_vec(),
            Topic::Maze => vec![
                Algorithm::Bfs,
                Algorithm::Dfs,
                Algorithm::Greedy,
                Algorithm::AStar,
            ],
            Topic::Puzzle => vec![Algorithm::Greedy, Algorithm::AStar],
            Topic::Tree => Vec::new(),
        };
        Self {
            topic,
            algorithms: if algorithms.is_empty() || topic == Topic::Tree {
                usual
            } else {
                algorithms
            },
            rules,
        }
    }

    fn rule<T: Named>(&self, name: &str) -> Result<Option<T>> {
        self.rules
            .iter()
            .find(|rule| rule.0 == name)
            .map(|rule| T::from_name(name, &rule.1))
            .transpose()
    }

    pub fn course(&self) -> Result<Option<Course>> {
        self.rule("course")
    }

    /// The same with ties and siblings fixed, as a sheet states them.
    pub fn fixed(mut self) -> Self {
        let open = [
            ("ties", "fifo"),
            (
                "child-order",
                if self.topic == Topic::Graph {
                    "file"
                } else {
                    "LURD"
                },
            ),
        ];
        for (rule, value) in open.into_iter().filter(|_| self.topic != Topic::Tree) {
            if !self
                .rules
                .iter()
                .any(|set| set.0 == rule || set.0 == "course")
            {
                self.rules.push((rule.into(), value.into()));
            }
        }
        self
    }

    /// The names of the answers that a student gives.
    pub fn questions(&self) -> Vec<&'static str> {
        if self.topic == Topic::Tree {
            vec!["leaves"]
        } else {
            self.algorithms
                .iter()
                .map(|algorithm| algorithm.name())
                .collect()
        }
    }

    pub fn exercise(&self, problem: &str) -> Result<Exercise> {
        if self.topic != Topic::Tree {
            let task = Task::parse(
                Kind::from_name("problem", self.topic.name())?,
                problem,
                self.course()?,
            )?;
            return Ok(Exercise::Path(
                Lesson::new(task).with(&self.rules)?.into(),
                self.algorithms.clone(),
            ));
        }
        if let Some((rule, _)) = self
            .rules
            .iter()
            .find(|rule| !["course", "cut", "fail", "root"].contains(&&*rule.0))
        {
            bail!("a tree has no {rule} to set; leave it out");
        }
        let tree = Tree {
            root: self.rule("root")?.unwrap_or_default(),
            ..Tree::parse(problem, None)?
        };
        let (cut, fail) = (
            self.rule("cut")?
                .unwrap_or(crate::session::domains::tree::cut_rule_of(self.course()?)),
            self.rule("fail")?.unwrap_or_default(),
        );
        Ok(Exercise::Tree(Analysis::new(
            tree,
            Settings {
                cut,
                fail,
                ..Settings::default()
            },
        )))
    }

    /// Each rule that is not stated but would change an answer: the algorithm, the rule, and the values that do.
    pub fn ambiguities(
        &self,
        problem: &str,
    ) -> Result<Vec<(&'static str, &'static str, Vec<&'static str>)>> {
        let base = self.exercise(problem)?;
        let rules = match &base {
            Exercise::Tree(_) => vec![("cut", CutRule::names()), ("fail", Fail::names())],
            Exercise::Path(lesson, _) => vec![
                ("goal-test", GoalTest::names()),
                ("duplicates", Duplicates::names()),
                ("ties", Ties::names()),
                ("dfs-child", DfsChild::names()),
                ("child-order", lesson.child_orders().to_vec()),
            ],
        };
        let (usual, mut found) = (base.keys()?, Vec::new());
        for (rule, values) in rules.into_iter().filter(|(rule, _)| {
            !self
                .rules
                .iter()
                .any(|set| set.0 == *rule || set.0 == "course")
        }) {
            let under = |more: &[(&str, &str)]| {
                let more = more
                    .iter()
                    .map(|(rule, value)| (rule.to_string(), value.to_string()));
                Self {
                    rules: more.chain(self.rules.clone()).collect(),
                    ..self.clone()
                }
                .exercise(problem)?
                .keys()
            };
            let mut answers: Vec<_> = values
                .iter()
                .map(|value| under(&[(rule, value)]))
                .collect::<Result<_>>()?;
            // Under lifo, siblings may be stacked either way.
            if rule == "ties" {
                let (lifo, stacked) = (
                    &mut answers[Ties::Lifo as usize],
                    under(&[(rule, "lifo"), ("dfs-child", "last")])?,
                );
                for index in (0..usual.len()).filter(|index| {
                    self.algorithms[*index].uses_priority() && stacked[*index] != usual[*index]
                }) {
                    lifo[index] = stacked[index].clone();
                }
            }
            for (index, question) in self.questions().into_iter().enumerate() {
                let changing: Vec<&str> = values
                    .iter()
                    .zip(&answers)
                    .filter(|(_, keys)| keys[index] != usual[index])
                    .map(|(value, _)| *value)
                    .collect();
                found.extend((!changing.is_empty()).then_some((question, rule, changing)));
            }
        }
        Ok(found)
    }
}

pub(super) fn worked(
    lesson: &Lesson,
    algorithms: &[Algorithm],
    steps: usize,
    most: u64,
) -> Result<Vec<Report>> {
    let (subject, budget) = (
        lesson.subject()?,
        Budget {
            nodes: Some(most),
            ..Budget::default()
        },
    );
    let watch = Watch {
        order: true,
        steps,
        frontier: paths::entries_shown(lesson.task.kind()),
        ..Watch::default()
    };
    algorithms
        .iter()
        .map(|algorithm| {
            subject.run(
                &Request::watching(*algorithm, &lesson.options, watch.clone()),
                &budget,
            )
        })
        .collect()
}

impl Exercise {
    pub fn problem(&self) -> String {
        match self {
            Self::Path(lesson, _) => lesson.task.text(),
            Self::Tree(analysis) => analysis.tree.to_string(),
        }
    }

    /// Each question's order of leaves, or of states without the goal at the end, and the path found.
    pub fn keys(&self) -> Result<Vec<(Vec<String>, Vec<String>)>> {
        Ok(match self {
            Self::Tree(analysis) => vec![(
                analysis
                    .reads()
                    .map(|read| read.value.to_string())
                    .collect(),
                Vec::new(),
            )],
            Self::Path(lesson, algorithms) => {
                let key = |report: Report| {
                    let (mut order, path) = (
                        report.order.unwrap_or_default(),
                        report.answer.map(|answer| answer.path).unwrap_or_default(),
                    );
                    order.pop_if(|last| Some(&*last) == path.last());
                    (order, path)
                };
                worked(lesson, algorithms, 1, MAX_STEPS)?
                    .into_iter()
                    .map(key)
                    .collect()
            }
        })
    }

    pub fn check(&self, question: usize, answer: &str) -> Result<Diagnosis> {
        match self {
            Self::Path(lesson, algorithms) => {
                Checker::new(lesson, algorithms[question], answer, &Budget::default())?.diagnose()
            }
            Self::Tree(analysis) => leaves::diagnose(analysis, answer),
        }
    }

    pub fn json(&self) -> Result<Value> {
        let answers: serde_json::Map<String, Value> = match self {
            Self::Path(lesson, algorithms) => worked(lesson, algorithms, 0, MAX_STEPS)?
                .iter()
                .map(|report| (report.method.name().into(), json::report(report)))
                .collect(),
            Self::Tree(analysis) => {
                let under = |strategy: &crate::adversarial::Strategy| {
                    (
                        strategy.to_string(),
                        wording::json::result(&Analysis::new(
                            analysis.tree.clone(),
                            Settings {
                                strategy: *strategy,
                                ..analysis.settings
                            },
                        )),
                    )
                };
                Named::ALL.iter().map(under).collect()
            }
        };
        // Times would make the same seed give different output.
        let timeless = |(name, mut answer): (String, Value)| {
            answer
                .as_object_mut()
                .map(|fields| fields.shift_remove("seconds"));
            (name, answer)
        };
        Ok(
            json!({"problem": self.problem(), "answers": Value::Object(answers.into_iter().map(timeless).collect())}),
        )
    }

    pub fn sheet(&self, title: &str) -> Result<Document> {
        let mut sheet = vec![Block::Heading(title.into())];
        let text = |words: &str| Block::Text(words.into());
        let (lesson, algorithms) = match self {
            Self::Path(lesson, algorithms) => (lesson, algorithms),
            Self::Tree(analysis) => {
                let rules = joined(
                    [
                        clause("cut", analysis.settings.cut.name()),
                        clause("fail", analysis.settings.fail.name()),
                    ],
                    ", and ",
                );
                let task = format!(
                    "Run α-β from left to right, with {} at the root. List the leaves that it reads, in order, and mark each cut.",
                    analysis.tree.root.name().to_uppercase()
                );
                sheet.extend([
                    Block::Text(task),
                    Block::Figure(wording::figure(analysis, 0)),
                    Block::Text(format!("Rules: {rules}.")),
                ]);
                return Ok(sheet);
            }
        };
        let titles: Vec<&str> = algorithms
            .iter()
            .map(|algorithm| algorithm.title())
            .collect();
        sheet.push(Block::Text(format!(
            "For {}, list the states in the order that the search takes them from the frontier.",
            listed(&titles, "and")
        )));
        sheet.push(paths::statement(&lesson.task));
        match &lesson.task {
            Task::Graph(_) => sheet.extend([text("The start has an arrow in front and the goal a double border. The same graph as text:"), Block::Code(self.problem()), text("Write an answer as S A B G.")]),
            Task::Maze(_) => sheet.push(text("Go from S to G. # is a wall, and a digit is the cost of entering its cell; any other step costs 1. Write an answer as cells (row,column): (0,0) (0,1) (1,1).")),
            _ => sheet.push(text("Each move of the blank costs 1. Write an answer as boards with 0 for the blank: 283104765 203184765.")),
        }
        let reports = worked(lesson, algorithms, 0, 1)?;
        let mut rules: Vec<_> = Vec::new();
        for rule in reports
            .iter()
            .flat_map(|report| &report.rules)
            .filter(|rule| rule.0 != "course")
        {
            rules.extend(Some(rule).filter(|rule| !rules.contains(rule)));
        }
        rules.sort_by_key(|rule| rule.0);
        let users = |rule| {
            joined(
                reports
                    .iter()
                    .filter(|report| report.rules.contains(rule))
                    .map(Report::title),
                ", ",
            )
        };
        sheet.push(Block::Table(Table::new(
            ["search", "rule"],
            rules
                .into_iter()
                .map(|rule| vec![users(rule), clause(rule.0, &rule.1)]),
        )));
        Ok(sheet)
    }

    pub fn key(&self, title: &str) -> Result<Document> {
        let mut key = vec![Block::Heading(format!("Key: {title}"))];
        match self {
            Self::Tree(analysis) => key.extend(wording::document(analysis)),
            Self::Path(lesson, algorithms) => {
                key.push(paths::statement(&lesson.task));
                for report in worked(lesson, algorithms, 200, MAX_STEPS)? {
                    key.push(Block::Heading(report.headline()));
                    key.extend(
                        report
                            .answer
                            .iter()
                            .filter(|_| report.kind == Kind::Graph)
                            .map(|answer| {
                                Block::Text(format!("Path: {}", answer.path.join(" → ")))
                            }),
                    );
                    key.extend(paths::details(&lesson.task, &report));
                    key.extend(
                        report
                            .trace
                            .iter()
                            .flat_map(|trace| paths::steps(&report, trace, 200)),
                    );
                }
            }
        }
        Ok(key)
    }
}

pub(crate) fn ambiguity_lines(found: &[(&str, &str, Vec<&str>)]) -> Vec<String> {
    if found.is_empty() {
        return vec!["No unstated rule changes an answer.".into()];
    }
    found
        .iter()
        .map(|(question, rule, values)| {
            format!(
                "State --{rule}: the answer for {question} changes under {}.",
                listed(values, "or")
            )
        })
        .collect()
}
