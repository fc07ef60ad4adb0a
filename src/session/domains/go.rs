//! A Go problem with its settings and moves, and what is worked out about it.

use crate::budget::{Budget, Limit, Meter};
use crate::games::go::{
    Assessment, Board, Colour, Fight, Judge, MAX_SIDE, Method, Move, Position, Problem, Proof,
    Rated, Region, Selection, lessons, points, read_problems, sgf,
};
use crate::grid::Grid;
use crate::notation::{self, Result};
use crate::session::saved::Work;
use crate::session::setting::{Flag, Scope, Whole};
use crate::session::{Configurable, Setting};
use crate::text::joined;

const MOST_LIBERTIES: u64 = (MAX_SIDE * MAX_SIDE) as u64;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Request {
    pub problem: Problem,
    pub method: Method,
    /// Played from the problem's start, under the target and the region that it has there.
    pub moves: Vec<Move>,
}

impl Default for Request {
    fn default() -> Self {
        Self::new(lessons::LESSONS[0].problem())
    }
}

impl Request {
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            method: Method::Auto,
            moves: Vec::new(),
        }
    }

    pub fn grid(&self) -> Grid {
        self.problem.start.board.grid
    }

    /// The fight, and the position after the moves.
    pub fn scene(&self) -> Result<Scene> {
        let fight = self.problem.fight()?;
        let mut position = fight.start.clone();
        for (number, chosen) in (1..).zip(&self.moves) {
            let next = fight.try_move(&position, *chosen);
            position = next.map_err(|error| error.at(tr!("move {number}", number)))?;
        }
        Ok(Scene {
            fight,
            position,
            method: self.method,
        })
    }

    pub fn read_moves(&mut self, text: &str) -> Result<()> {
        let grid = self.grid();
        let text = notation::normalize(text);
        let is_move_number = |word: &&str| word.parse::<u32>().is_ok();
        let words = points::words(&text).filter(|word| !is_move_number(word));
        self.moves = words
            .map(|word| points::read_move(grid, word))
            .collect::<Result<_>>()?;
        Ok(())
    }

    pub fn move_names(&self) -> Vec<String> {
        let names = self
            .moves
            .iter()
            .map(|chosen| points::move_name(self.grid(), *chosen));
        names.collect()
    }

    /// Changes the stones or the turn. Nothing then stands that followed from the old ones.
    pub fn set_up(&mut self, change: impl FnOnce(&mut Problem)) {
        change(&mut self.problem);
        self.problem.start.ban = None;
        self.moves.clear();
    }

    fn target_text(&self) -> String {
        let target = self
            .problem
            .target
            .map(|target| points::name(self.grid(), target));
        target.unwrap_or_default()
    }

    fn read_target(&mut self, text: String) -> Result<()> {
        self.problem.target = match text.as_str() {
            "" => None,
            text => Some(points::read(self.grid(), text)?),
        };
        Ok(())
    }

    fn region_text(&self) -> String {
        match &self.problem.region {
            Some(Region::All) => "all".into(),
            Some(Region::Points(region)) => points::list(self.grid(), region),
            None => String::new(),
        }
    }

    fn read_region(&mut self, text: String) -> Result<()> {
        self.problem.region = match text.to_lowercase().as_str() {
            "" => None,
            "all" => Some(Region::All),
            text => Some(Region::Points(points::read_list(self.grid(), text)?)),
        };
        Ok(())
    }

    fn read_size(&mut self, text: String) -> Result<()> {
        let grid = Grid::limited(notation::size(&text)?, MAX_SIDE, phrase!("Go board"))?;
        self.set_up(|problem| *problem = Problem::new(Board::empty(grid), problem.start.turn));
        Ok(())
    }

    fn read_problem(&mut self, text: String) -> Result<()> {
        let first = Selection {
            record: Some(1),
            ..Selection::default()
        };
        self.problem = read_problems(&text, first)?.remove(0)?;
        self.moves.clear();
        Ok(())
    }

    /// What only a screen can change.
    pub fn screen_settings() -> Vec<Setting<Self>> {
        let lessons = lessons::LESSONS.map(|lesson| lesson.name);
        vec![
            Setting::checked(
                "lesson",
                phrase!("A problem of the built-in course"),
                |request: &Self| request.problem.name.clone().unwrap_or_default(),
                Self::read_problem,
            )
            .suggesting(&lessons)
            .required()
            .flag(Flag::None),
            Setting::checked(
                "size",
                phrase!("Starts an empty board of this size, for a problem of your own"),
                |request: &Self| request.grid().to_string(),
                Self::read_size,
            )
            .suggesting(&["7x7", "9x9", "13x13", "19x19"])
            .required()
            .flag(Flag::None),
        ]
    }
}

impl Configurable for Request {
    fn settings() -> Vec<Setting<Self>> {
        vec![
            Setting::checked("target", phrase!("A stone of the string to capture [default: the marked one, or the enclosed group]"), Self::target_text, Self::read_target)
                .placeholder("POINT").scope(Scope::Problem),
            Setting::new("turn", phrase!("Who moves first"), |request: &Self| request.problem.start.turn, |request, turn: Colour| {
                if turn != request.problem.start.turn {
                    request.set_up(|problem| problem.start.turn = turn);
                }
            }).placeholder("COLOUR").scope(Scope::Problem),
            Setting::checked("region", phrase!("Where stones may be played: all, a rectangle such as A1:G2, or points [default: the enclosure]"), Self::region_text, Self::read_region)
                .placeholder("POINTS").suggesting(&["all"]).scope(Scope::Problem),
            Setting::new("escape", phrase!("The target escapes with this many liberties on the attacker's turn"),
                |request: &Self| request.problem.escape.map(|liberties| Whole::<2, MOST_LIBERTIES>(liberties as u64)),
                |request, escape| request.problem.escape = escape.map(|Whole(liberties)| liberties as usize))
                .placeholder("N").suggesting(&["3", "4", "5"]).scope(Scope::Problem),
            Setting::new("algo", phrase!("The tuned solver, or a textbook search for small regions"), |request: &Self| request.method, |request, method| request.method = method)
                .placeholder("NAME"),
        ]
    }
}

impl Work for Request {
    fn settings() -> Vec<Setting<Self>> {
        vec![
            Setting::checked(
                "problem",
                "The problem, as SGF.",
                |request: &Self| sgf::problem_text(&request.problem),
                Self::read_problem,
            ),
            Setting::new(
                "algo",
                "The search.",
                |request: &Self| request.method,
                |request, method| request.method = method,
            ),
            Setting::checked(
                "moves",
                "The moves played.",
                |request: &Self| joined(request.move_names(), " "),
                |request, text: String| request.read_moves(&text),
            ),
        ]
    }
}

/// A position of a fight, ready to be searched.
#[derive(Clone)]
pub(crate) struct Scene {
    pub fight: Fight,
    pub position: Position,
    pub method: Method,
}

/// What to work out besides the verdict.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wanted {
    pub all_moves: bool,
    /// About how many nodes the proof may have.
    pub proof: Option<usize>,
}

/// What is missing was not wanted, or else a limit came first.
#[derive(Clone, Default)]
pub(crate) struct Study {
    pub assessment: Option<Assessment>,
    pub rated: Option<Vec<Rated>>,
    pub proof: Option<Proof>,
    pub stopped: Option<Limit>,
    pub nodes: u64,
    pub seconds: f64,
}

impl Scene {
    pub fn judge(&self) -> Judge {
        Judge::new(self.method, &self.fight.terms, &self.fight.start)
    }

    pub fn study(&self, wanted: Wanted, budget: &Budget) -> Study {
        let mut meter = Meter::start(budget);
        let mut judge = self.judge();
        let mut study = Study::default();
        study.stopped = self.fill(&mut study, wanted, &mut judge, &mut meter).err();
        study.nodes = judge.nodes();
        study.seconds = meter.seconds();
        study
    }

    fn fill(
        &self,
        study: &mut Study,
        wanted: Wanted,
        judge: &mut Judge,
        meter: &mut Meter,
    ) -> std::result::Result<(), Limit> {
        let assessment = judge.assess(&self.position, meter)?;
        study.assessment = Some(assessment);
        if wanted.all_moves {
            study.rated = Some(judge.rate_moves(&self.position, meter)?);
        }
        if let Some(most) = wanted.proof {
            study.proof = Some(Proof::new(
                judge,
                &self.position,
                assessment.verdict,
                most,
                meter,
            )?);
        }
        Ok(())
    }
}

impl Study {
    /// The moves that keep the verdict.
    pub fn right_moves(&self) -> Option<Vec<Move>> {
        let verdict = self.assessment?.verdict;
        let right = self
            .rated
            .as_ref()?
            .iter()
            .filter(|rated| rated.verdict == verdict);
        Some(right.map(|rated| rated.chosen).collect())
    }
}
