//! The riddles on screen.

mod picture;

use super::path::{
    Act, Change, Finished, MAP_ROOM, Marked, Overview, Patch, PathView, PlayAction, Room, Scene,
    ViewField, draw_map, search_legend,
};
use crate::budget::{Budget, Meter};
use crate::notation::{Named, Result, bail, error};
use crate::present::Block;
use crate::present::domains::riddle_stories;
use crate::present::draw::{Canvas, Figure, Ink};
use crate::present::limits;
use crate::present::paths::{Wording, answer, figures};
use crate::problems::riddles::{RiddleKind, RiddleName, State};
use crate::session::Setting;
use crate::session::by_hand::Play;
use crate::session::domains::riddle::{RiddleDomain, RiddleState};
use crate::session::paths::{Region, Solvable, StateGraph};
use crate::text::width;
use crate::tui::framework::{Binding, Context, Key, MenuRow, Step};
use crate::tui::widgets::{Line, paint};
use std::convert::Infallible;

const SOLUTIONS_LISTED: usize = 200;
/// The search for all solutions gives up after so many steps.
const SOLUTION_STEPS: u64 = 200_000;
/// A riddle that may have more states than this is stepped through without its state graph.
const MOST_STATES_MAPPED: usize = 500;
/// Below the picture: the state, and the moves of most riddles.
const LIST_ROWS: usize = 10;

pub(crate) struct RiddleView {
    kind: RiddleKind,
    graph: Option<DrawnGraph>,
    /// The place of the chosen move in the list.
    choice: usize,
}

struct DrawnGraph {
    graph: StateGraph<RiddleDomain>,
    places: Vec<(f64, f64)>,
}

impl DrawnGraph {
    /// Made afresh each time, since the moves on its edges are in the reader's language.
    fn figure(&self) -> Figure {
        Figure {
            places: self.places.clone(),
            ..figures::unarranged_state_graph(&self.graph)
        }
    }

    fn draw(&self, scene: &Scene<RiddleDomain>, marked: Option<Marked>, room: Room) -> Canvas {
        let node_of = |state: &RiddleState| self.graph.states.iter().position(|it| it == state);
        draw_map(&self.figure(), scene, node_of, marked, room)
    }
}

#[derive(Clone)]
pub(crate) enum Action {
    Choose(Step),
    Move,
    Open(RiddleName),
    StateGraph,
    AllSolutions,
}

impl Default for RiddleView {
    fn default() -> Self {
        Self {
            kind: RiddleKind::Farmer,
            graph: None,
            choice: 0,
        }
    }
}

/// A graph with twice as many edges as states ends as a table, so it is not worth arranging.
fn places_on_screen(graph: &StateGraph<RiddleDomain>) -> Vec<(f64, f64)> {
    let figure = figures::unarranged_state_graph(graph);
    if figure.edges.len() > 2 * figure.nodes.len() {
        Vec::new()
    } else {
        figures::state_graph(graph).places
    }
}

fn state_shown(play: &Play<RiddleDomain>, scene: &Scene<RiddleDomain>) -> State {
    scene.focus().map_or(*play.position(), |it| it.numbers)
}

fn state_graph(problem: &RiddleDomain, budget: &Budget) -> Result<StateGraph<RiddleDomain>> {
    let solver = problem.solver(None)?;
    let graph = solver.state_graph(Region::Reachable, usize::MAX, budget);
    graph.map_err(|limit| error!("the states are not listed. {}", limits::stopped(limit)))
}

/// No fewer than the states that it has.
fn state_bound(kind: &RiddleKind) -> usize {
    let values = |most: u16| usize::from(most) + 1;
    match kind {
        RiddleKind::Farmer => 16,
        RiddleKind::Monkey(_) => 36,
        RiddleKind::Jugs(jugs) => jugs.sizes.iter().map(|size| values(*size)).product(),
        RiddleKind::Missionaries(riddle) => {
            2 * values(riddle.everyone.missionaries) * values(riddle.everyone.cannibals)
        }
    }
}

fn state_graph_page(problem: &RiddleDomain, budget: &Budget) -> Result<Finished<RiddleDomain>> {
    let graph = state_graph(problem, budget)?;
    let states = counted!(graph.states.len(), "{n} state" | "{n} states");
    Ok(Finished::Page {
        title: tr!("State graph · {states} · →start «goal»", states),
        document: vec![Block::Figure(figures::state_graph(&graph))],
    })
}

fn solutions_page(problem: &RiddleDomain, budget: &Budget) -> Result<Finished<RiddleDomain>> {
    let graph = state_graph(problem, budget)?;
    let mut meter = Meter::start(&budget.or_nodes(SOLUTION_STEPS));
    let Ok(solutions) = graph.solutions(SOLUTIONS_LISTED, &mut meter) else {
        bail!("there are too many solutions to list here; try 'searchlab riddle --all-solutions'");
    };
    Ok(Finished::Page {
        title: phrase!("All solutions").into(),
        document: answer::solutions(&graph, &solutions),
    })
}

impl RiddleView {
    /// The moves to choose from, scrolled to the chosen one.
    fn move_lines(&self, state: State, rows: usize) -> Vec<Line> {
        let attempts = self.kind.attempts(state);
        let first = paint::first_shown(self.choice, attempts.len(), rows);
        let mut lines = Vec::new();
        for (place, attempt) in attempts.iter().enumerate().skip(first).take(rows) {
            let name = riddle_stories::move_name(attempt.action);
            lines.push(if place == self.choice {
                Line::new(Ink::Cursor, format!("► {name} "))
            } else {
                Line::plain(format!("  {name}"))
            });
        }
        lines
    }

    fn play_chosen(&self, state: State) -> Result<Change<Self>> {
        let attempts = self.kind.attempts(state);
        let Some(attempt) = attempts.get(self.choice).or(attempts.last()) else {
            return Ok(Change::Nothing);
        };
        match attempt.outcome {
            Ok(_) => Ok(Change::Step(attempt.action)),
            Err(obstacle) => bail!("{}", riddle_stories::refusal(attempt.action, obstacle)),
        }
    }
}

impl PathView for RiddleView {
    type Domain = RiddleDomain;
    type Action = Action;
    type Field = Infallible;

    const ID: &str = "Riddles";
    const TITLE: &str = "Riddles";
    const FILE_NAME: Option<&str> = None;
    const SOLVE_KEY: Key = Key::Char('f');

    fn reset(&mut self, problem: &RiddleDomain) {
        *self = Self {
            kind: problem.kind().unwrap_or(RiddleKind::Farmer),
            ..Self::default()
        };
        if state_bound(&self.kind) <= MOST_STATES_MAPPED
            && let Ok(graph) = state_graph(problem, &Budget::default())
        {
            self.graph = Some(DrawnGraph {
                places: places_on_screen(&graph),
                graph,
            });
        }
    }

    fn title(&self, _play: &Play<RiddleDomain>, scene: &Scene<RiddleDomain>) -> String {
        if matches!(scene, Scene::Search(_)) && self.graph.is_some() {
            tr!("State graph · {legend}", legend = search_legend())
        } else {
            riddle_stories::title(&self.kind).into()
        }
    }

    fn draw(&self, play: &Play<RiddleDomain>, scene: &Scene<RiddleDomain>, room: Room) -> Canvas {
        if let (Scene::Search(_), Some(graph)) = (scene, &self.graph) {
            return graph.draw(scene, None, room);
        }
        let (columns, rows) = room;
        let state = state_shown(play, scene);
        let is_goal = self.kind.is_goal(state);
        let ink = if is_goal { Ink::Good } else { Ink::Strong };
        let name = Line::new(ink, tr!("State {}", self.kind.state_name(state)));
        let mut lines = vec![name];
        if matches!(scene, Scene::Play { .. }) {
            lines.push(Line::default());
            lines.extend(self.move_lines(state, rows.saturating_sub(picture::LEAST_ROWS + 3)));
        }
        // The picture keeps its size while the list of moves changes.
        let picture_rows = rows.saturating_sub(LIST_ROWS).max(picture::LEAST_ROWS);
        let picture_rows = picture_rows.min(rows.saturating_sub(lines.len() + 1));
        let mut canvas = Canvas::new(columns, rows);
        let area = Patch {
            x: 1,
            y: 1,
            width: columns.saturating_sub(2),
            height: picture_rows.saturating_sub(1),
        };
        picture::draw(&mut canvas, area, &self.kind, state);
        let widest = lines.iter().map(|line| width(&line.text)).max();
        let left = columns.saturating_sub(widest.unwrap_or(0)) / 2;
        for (row, line) in lines.iter().enumerate() {
            canvas.put(left, picture_rows + 1 + row, &line.text, line.ink);
        }
        canvas
    }

    fn least_room(&self, _problem: &RiddleDomain) -> Room {
        MAP_ROOM
    }

    fn overview(
        &self,
        play: &Play<RiddleDomain>,
        scene: &Scene<RiddleDomain>,
        room: Room,
    ) -> Option<Overview> {
        let drawn = self.graph.as_ref()?;
        let state = state_shown(play, scene);
        let node = drawn
            .graph
            .states
            .iter()
            .position(|it| it.numbers == state)?;
        let here = Marked {
            node,
            ink: Ink::Current,
        };
        let legend = format!("{{{}}} «{}»", phrase!("you are here"), phrase!("goal"));
        Some(Overview {
            title: tr!("State graph · {legend}", legend),
            canvas: drawn.draw(scene, Some(here), room),
        })
    }

    fn notes(&self, _play: &Play<RiddleDomain>) -> Vec<Line> {
        vec![Line::plain(riddle_stories::story(&self.kind))]
    }

    fn invitation(&self, _play: &Play<RiddleDomain>, _scene: &Scene<RiddleDomain>) -> Line {
        Line::plain(phrase!(
            "Choose a move and press Enter, or press f for a solution."
        ))
    }

    fn bindings(&self, play: &Play<RiddleDomain>) -> Vec<Binding<PlayAction<Action>>> {
        use PlayAction::Own;
        let next_riddle = play.problem().name.cycled(1);
        vec![
            Binding::up_down(|step| Own(Action::Choose(step)), phrase!("choose"))
                .described(phrase!("choose a move")),
            Binding::new(
                Key::Enter,
                Own(Action::Move),
                phrase!("make a move in a riddle" => "move"),
            )
            .described(phrase!("make the chosen move")),
            PlayAction::solve(Self::SOLVE_KEY),
            Binding::new('p', Own(Action::Open(next_riddle)), phrase!("next riddle"))
                .described(phrase!("open the next riddle")),
            Binding::new('g', Own(Action::StateGraph), phrase!("state graph"))
                .described(phrase!("show the state graph")),
            Binding::new('m', Own(Action::AllSolutions), phrase!("all solutions"))
                .described(phrase!("list all solutions")),
            PlayAction::hint(),
            PlayAction::undo(),
            PlayAction::reset(),
        ]
    }

    fn act(
        &mut self,
        action: Action,
        play: &Play<RiddleDomain>,
        _context: &mut Context,
    ) -> Result<Change<Self>> {
        let problem = play.problem().clone();
        let state = *play.position();
        Ok(match action {
            Action::Choose(step) => {
                let last = self.kind.attempts(state).len().saturating_sub(1);
                self.choice = self.choice.saturating_add_signed(step.offset()).min(last);
                Change::Nothing
            }
            Action::Move => self.play_chosen(state)?,
            Action::Open(name) => Change::Replace(RiddleDomain { name, ..problem }),
            Action::StateGraph => Change::background(phrase!("State graph"), move |it| {
                state_graph_page(&problem, it)
            }),
            Action::AllSolutions => Change::background(phrase!("All solutions"), move |it| {
                solutions_page(&problem, it)
            }),
        })
    }

    fn answer(
        &mut self,
        _field: ViewField<Infallible>,
        text: &str,
        play: &Play<RiddleDomain>,
        context: &mut Context,
    ) -> Result<Change<Self>> {
        let name = RiddleName::from_name(phrase!("riddle"), text)?;
        self.act(Action::Open(name), play, context)
    }

    fn menu<S: 'static>(&self, problem: &RiddleDomain, act: Act<S, Action>) -> Vec<MenuRow<S>> {
        vec![MenuRow::new(
            Setting::new(
                "riddle",
                phrase!("Which riddle."),
                Clone::clone,
                |it, new| *it = new,
            ),
            problem.name,
            move |screen, name, context| act(screen, Action::Open(name), context),
        )]
    }

    fn statement(&self, problem: &RiddleDomain) -> Block {
        match &self.graph {
            Some(graph) => Block::Figure(graph.figure()),
            None => problem.statement(),
        }
    }
}
