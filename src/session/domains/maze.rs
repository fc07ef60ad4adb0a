//! A maze as a path problem.

use super::directions;
use crate::grid;
use crate::notation::{Named, Result, named_enum};
use crate::problems::Maze;
use crate::problems::maze::{Cell, Distance};
use crate::search::{Algorithm, Course};
use crate::session::paths::{ChildOrder, Domain, Rule, Searchable, Solvable, Solver};
use crate::session::setting::{Flag, Scope};
use crate::session::{Configurable, Setting};
use crate::text::joined;
use std::cmp::Ordering::{Equal, Greater, Less};
use std::fmt;
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct MazeDomain {
    pub maze: Maze,
    /// Unless set, the course's order or the usual one.
    pub child_order: Option<grid::ChildOrder>,
}

/// A cell of a maze, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub row: u16,
    pub column: u16,
}

impl Place {
    pub fn of((row, column): Cell) -> Self {
        Self { row, column }
    }

    pub fn cell(self) -> Cell {
        (self.row, self.column)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.column)
    }
}

named_enum! {
    /// The direction of a step.
    pub(crate) enum Heading {
        Left = "Left",
        Up = "Up",
        Right = "Right",
        Down = "Down",
        UpLeft = "UpLeft",
        UpRight = "UpRight",
        DownRight = "DownRight",
        DownLeft = "DownLeft",
    }
}

impl Heading {
    fn between(from: Place, to: Place) -> Self {
        match (to.row.cmp(&from.row), to.column.cmp(&from.column)) {
            (Less, Less) => Self::UpLeft,
            (Less, Equal) => Self::Up,
            (Less, Greater) => Self::UpRight,
            (Equal, Less) => Self::Left,
            (Equal, _) => Self::Right,
            (Greater, Less) => Self::DownLeft,
            (Greater, Equal) => Self::Down,
            (Greater, Greater) => Self::DownRight,
        }
    }
}

impl MazeDomain {
    pub fn new(maze: Maze) -> Self {
        Self {
            maze,
            child_order: None,
        }
    }
}

impl Configurable for MazeDomain {
    fn settings() -> Vec<Setting<Self>> {
        vec![
            Setting::new(
                "heuristic",
                phrase!("The distance to the nearest goal: manhattan, octile, euclidean, chebyshev, zero, \
                 or an expression over them."),
                |problem: &Self| problem.maze.estimate.clone(),
                |problem, estimate| problem.maze.estimate = estimate,
            )
            .placeholder("H")
            .flag(Flag::List("heuristic"))
            .suggesting(&Distance::names()),
            Setting::new(
                "diagonal",
                phrase!("A diagonal step costs √2. With no-corners, both cells beside it must be open."),
                |problem: &Self| problem.maze.diagonal,
                |problem, diagonal| problem.maze.diagonal = diagonal,
            )
            .placeholder("WHEN"),
            Setting::checked(
                "from",
                phrase!("The start, as row,column counting from 0."),
                |problem: &Self| joined(problem.maze.start.map(Place::of), ""),
                |problem, text| problem.maze.set_start(&text),
            )
            .placeholder("R,C")
            .required()
            .scope(Scope::ProblemText),
            Setting::checked(
                "to",
                phrase!("The goal, as row,column counting from 0."),
                |problem: &Self| joined(problem.maze.goals.first().copied().map(Place::of), ""),
                |problem, text| {
                    problem.maze.goals = vec![problem.maze.read_cell(&text)?];
                    Ok(())
                },
            )
            .placeholder("R,C")
            .required()
            .scope(Scope::ProblemText),
            directions::setting(
                |problem: &Self| problem.child_order,
                |problem, order| problem.child_order = order,
            ),
        ]
    }
}

impl Domain for MazeDomain {
    const NAME: &str = "maze";

    type State = Place;
    type Move = Heading;
    type Finding = ();

    fn read(text: &str, _course: Option<Course>) -> Result<Self> {
        Ok(Self::new(Maze::read(text, None)?.problem))
    }

    fn write(&self) -> String {
        self.maze.text()
    }

    fn fixes_child_order(&self) -> bool {
        self.child_order.is_some()
    }
}

impl Solvable for MazeDomain {
    fn solver(&self, course: Option<Course>) -> Result<Arc<dyn Solver<Self>>> {
        let maze = Maze {
            order: directions::in_force(self.child_order, course),
            ..self.maze.clone()
        };
        Ok(Arc::new(maze.ready()?))
    }
}

impl Searchable<MazeDomain> for Maze {
    fn unpack(&self, cell: &Cell) -> Place {
        Place::of(*cell)
    }

    fn pack(&self, place: &Place) -> Result<Cell> {
        Ok(place.cell())
    }

    fn read_state(&self, text: &str) -> Result<Cell> {
        let marked = match text.trim() {
            "S" | "s" => self.start,
            "G" | "g" => self.goals.first().copied(),
            _ => None,
        };
        marked.map_or_else(|| self.read_cell(text), Ok)
    }

    fn moves(&self, path: &[Cell]) -> Vec<Heading> {
        let heading = |step: &[Cell]| Heading::between(Place::of(step[0]), Place::of(step[1]));
        path.windows(2).map(heading).collect()
    }

    fn own_rules(&self, algorithm: Algorithm) -> Vec<Rule> {
        let mut rules = vec![
            Rule::ChildOrder(ChildOrder::ByDirection(self.order)),
            Rule::Own {
                key: "diagonal",
                value: self.diagonal.name(),
            },
        ];
        if algorithm.is_informed() {
            rules.push(Rule::Heuristic(self.estimate().to_string()));
        }
        rules
    }

    fn has_goal(&self) -> bool {
        !self.goals.is_empty()
    }
}
