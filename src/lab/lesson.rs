//! A path problem together with the rules chosen for it.

use super::{Kind, Subject, puzzle};
use crate::grid::ChildOrder;
use crate::notation::{self, Named, Result, bail, error, excerpt};
use crate::problems::expression::Expression;
use crate::problems::graph::{EdgeOrder, GraphDescription};
use crate::problems::klotski::{Klotski, Layout, Metric};
use crate::problems::puzzle::{Board, Setup, UsualGoal};
use crate::problems::riddles::{Numbers, Riddle, RiddleName};
use crate::problems::{Graph, Maze};
use crate::search::{Cost, Course, Options};
use crate::text::text;
use std::sync::Arc;

#[derive(Clone)]
pub(crate) enum Task {
    Puzzle(Setup),
    Graph(Arc<GraphDescription>),
    Maze(Maze),
    Riddle(RiddleName, Numbers),
    Klotski(Layout, Metric),
}

impl Task {
    /// Reads a problem as its command does when given nothing else.
    pub fn parse(kind: Kind, text: &str, course: Option<Course>) -> Result<Self> {
        Ok(match kind {
            Kind::Puzzle => {
                let start = Board::parse(text, None)?;
                Self::Puzzle(Setup::new(
                    start.clone(),
                    Board::goal(start.grid, usual_goal(course)),
                ))
            }
            Kind::Graph => Self::Graph(GraphDescription::parse(text, false)?.into()),
            Kind::Maze => Self::Maze(Maze::read(text)?),
            Kind::Riddle => {
                Self::Riddle(RiddleName::from_name("riddle", text)?, Numbers::default())
            }
            Kind::Klotski => Self::Klotski(Layout::parse(text)?, Metric::default()),
        })
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Puzzle(_) => Kind::Puzzle,
            Self::Graph(_) => Kind::Graph,
            Self::Maze(_) => Kind::Maze,
            Self::Riddle(..) => Kind::Riddle,
            Self::Klotski(..) => Kind::Klotski,
        }
    }

    /// The text that [`Self::parse`] reads.
    pub fn text(&self) -> String {
        match self {
            // On its own, one row would be read as a square.
            Self::Puzzle(Setup { start, .. }) if start.grid.rows == 1 => {
                format!("{}\n{start}", start.grid)
            }
            Self::Puzzle(setup) => setup.start.to_string(),
            Self::Graph(graph) => graph.to_string(),
            Self::Maze(maze) => maze.text(),
            Self::Riddle(name, _) => name.to_string(),
            Self::Klotski(layout, _) => layout.to_string(),
        }
    }
}

pub(crate) fn usual_goal(course: Option<Course>) -> UsualGoal {
    if course == Some(Course::Columbia) {
        UsualGoal::First
    } else {
        UsualGoal::Last
    }
}

/// Rules by their option names, as flags, menus and stored files give them.
pub(crate) type Choices = Vec<(String, String)>;

#[derive(Clone)]
pub(crate) struct Lesson {
    pub task: Task,
    pub options: Options,
    compass: Option<ChildOrder>,
    edges: Option<EdgeOrder>,
}

impl Lesson {
    pub fn new(task: Task) -> Self {
        Self {
            task,
            options: Options::default(),
            compass: None,
            edges: None,
        }
    }

    pub fn with(mut self, choices: &[(impl AsRef<str>, impl AsRef<str>)]) -> Result<Self> {
        choices
            .iter()
            .try_for_each(|(rule, value)| self.set(rule.as_ref(), value.as_ref()))?;
        Ok(self)
    }

    /// Sets one rule. An empty value leaves it to the course or the default again.
    pub fn set(&mut self, rule: &str, value: &str) -> Result<()> {
        fn named<T: Named>(rule: &str, value: Option<&str>) -> Result<Option<T>> {
            value.map(|value| T::from_name(rule, value)).transpose()
        }
        let value = Some(value.trim()).filter(|value| !value.is_empty());
        let whole = |least: u32| {
            let read = |text: &str| text.parse().ok().filter(|number| *number >= least);
            value
                .map(|text| {
                    read(text).ok_or_else(|| {
                        error!(
                            "{rule} '{}' must be a whole number from {least}",
                            excerpt(text)
                        )
                    })
                })
                .transpose()
        };
        let amount = || match value
            .map(notation::number)
            .transpose()
            .map_err(|error| error.at(rule))?
        {
            Some(number) if !(0.0..=1e9).contains(&number) => {
                bail!("{rule} {number} must be from 0 to 1e9")
            }
            number => Result::Ok(number.map(Cost::from_f64)),
        };
        let options = &mut self.options;
        match (rule, &mut self.task) {
            ("course", _) => options.course = named(rule, value)?,
            ("goal-test", _) => options.goal_test = named(rule, value)?,
            ("duplicates", _) => options.duplicates = named(rule, value)?,
            ("ties", _) => options.ties = named(rule, value)?,
            ("dfs-child", _) => options.dfs_child = named(rule, value)?,
            ("depth-limit", _) => options.depth_limit = whole(0)?,
            ("width", _) => options.width = whole(1)?.map(|width| width as usize),
            ("weight", _) => options.weight = amount()?,
            ("bound", _) => options.bound = amount()?,
            ("direction", _) => options.backward = value == Some("backward"),
            ("child-order", Task::Graph(_)) => self.edges = named("child order", value)?,
            ("child-order", Task::Puzzle(_) | Task::Maze(_)) => {
                self.compass = value.map(ChildOrder::parse).transpose()?
            }
            ("heuristic", Task::Puzzle(setup)) => {
                setup.heuristic = Expression::parse(value.unwrap_or("manhattan"))?
            }
            ("heuristic", Task::Maze(maze)) => {
                maze.estimate = value.map(Expression::parse).transpose()?
            }
            ("heuristic", Task::Graph(graph)) => {
                Arc::make_mut(graph).set_heuristic(&notation::load(value.unwrap_or(""))?)?
            }
            ("goal", Task::Puzzle(setup)) => {
                setup.goal = Board::parse_goal(value.unwrap_or("last"), setup.start.grid)?
            }
            ("optimal", Task::Puzzle(setup)) => setup.prove = value == Some("yes"),
            ("notation", Task::Puzzle(setup)) => {
                setup.notation = named(rule, value)?.unwrap_or_default()
            }
            ("diagonal", Task::Maze(maze)) => {
                maze.diagonal = named(rule, value)?.unwrap_or_default()
            }
            ("metric", Task::Klotski(_, metric)) => {
                *metric = named(rule, value)?.unwrap_or_default()
            }
            (_, Task::Riddle(_, numbers)) if Numbers::NAMES.contains(&rule) => {
                numbers.set(rule, value.unwrap_or(""))?
            }
            _ => bail!("a {} has no {rule} to set; leave it out", self.task.kind()),
        }
        Ok(())
    }

    /// What [`Self::set`] needs to rebuild this lesson from its task's text.
    pub fn choices(&self) -> Choices {
        let options = &self.options;
        let mut all = vec![
            ("course", text(options.course)),
            ("goal-test", text(options.goal_test)),
            ("duplicates", text(options.duplicates)),
            ("ties", text(options.ties)),
            ("dfs-child", text(options.dfs_child)),
            ("depth-limit", text(options.depth_limit)),
            ("width", text(options.width)),
            ("weight", options.weight.map(Cost::exact)),
            ("bound", options.bound.map(Cost::exact)),
            ("direction", text(options.backward.then_some("backward"))),
            ("child-order", text(self.compass).or(text(self.edges))),
        ];
        match &self.task {
            Task::Puzzle(setup) => {
                let goal = text(setup.goal.usual_goal()).or(text(Some(&setup.goal)));
                all.extend([
                    ("goal", goal),
                    ("heuristic", text(Some(&setup.heuristic))),
                    ("notation", text(Some(setup.notation))),
                    ("optimal", text(setup.prove.then_some("yes"))),
                ]);
            }
            Task::Maze(maze) => all.extend([
                ("heuristic", text(maze.estimate.as_ref())),
                ("diagonal", text(Some(maze.diagonal))),
            ]),
            Task::Klotski(_, metric) => all.push(("metric", text(Some(metric)))),
            Task::Riddle(_, numbers) => {
                all.extend(Numbers::NAMES.into_iter().zip(numbers.values().map(Some)))
            }
            Task::Graph(_) => {}
        }
        all.into_iter()
            .filter_map(|(rule, value)| Some((rule.to_owned(), value?)))
            .collect()
    }

    pub fn choice(&self, rule: &str) -> Option<String> {
        self.choices()
            .into_iter()
            .find(|choice| choice.0 == rule)
            .map(|choice| choice.1)
    }

    /// The usual values of `--child-order`.
    pub fn child_orders(&self) -> &'static [&'static str] {
        match self.task {
            Task::Graph(_) => &["file", "name"],
            Task::Puzzle(_) | Task::Maze(_) => &["LURD", "UDLR", "UDRL", "URDL", "LRUD", "RDLU"],
            _ => &[],
        }
    }

    pub fn fixes_child_order(&self) -> bool {
        self.options.course.is_some() || self.compass.is_some() || self.edges.is_some()
    }

    pub fn subject(&self) -> Result<Arc<dyn Subject>> {
        let (compass, edges) = match self.options.course {
            Some(Course::Cs188) => ("UDRL", EdgeOrder::File),
            Some(Course::Columbia) => ("UDLR", EdgeOrder::File),
            Some(Course::Mit) => ("LURD", EdgeOrder::Name),
            _ => ("LURD", EdgeOrder::File),
        };
        let order = self
            .compass
            .map_or_else(|| ChildOrder::parse(compass), Ok)?;
        Ok(match &self.task {
            Task::Puzzle(setup) => puzzle(Setup {
                order,
                ..setup.clone()
            })?,
            Task::Graph(graph) => Arc::new(Graph::new(graph, self.edges.unwrap_or(edges))?),
            Task::Maze(maze) => Arc::new(
                Maze {
                    order,
                    ..maze.clone()
                }
                .ready()?,
            ),
            Task::Riddle(name, numbers) => Arc::new(Riddle::new(*name, numbers)?),
            Task::Klotski(layout, metric) => Arc::new(Klotski::new(layout.clone(), *metric)?),
        })
    }
}
