//! Graphs on screen.

use super::path::{Change, Finished, Map, PathView, PlayAction, Room, Scene, ViewField};
use crate::course::{Difficulty, draw_problem};
use crate::notation::Result;
use crate::present::domains::graph::figure;
use crate::present::draw::{Canvas, Ink};
use crate::present::words::counted;
use crate::problems::graph::GraphDescription;
use crate::session::by_hand::Play;
use crate::session::domains::graph::{GraphDomain, NodeName};
use crate::tui::framework::{Binding, Context, Prompt, Step};
use crate::tui::widgets::Line;
use std::sync::Arc;

const EDIT_HELP: &str =
    "A -> B 3, A -- B 3, h: A=2, start: A, goal: G, delete A, delete A B, or clear";
const SCROLL_ROWS: isize = 2;

#[derive(Default)]
pub(crate) struct GraphView {
    map: Map,
    scroll: usize,
}

#[derive(Clone)]
pub(crate) enum Action {
    Edit,
    Random,
    Romania,
    Scroll(Step),
}

/// A line of the plain format, to apply to the graph.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct EditLine;

/// Another graph under the same settings.
fn with_graph(problem: &GraphDomain, graph: GraphDescription) -> GraphDomain {
    GraphDomain {
        graph: Arc::new(graph),
        ..problem.clone()
    }
}

fn read_graph(text: &str) -> Result<GraphDescription> {
    if text.is_empty() {
        Ok(GraphDescription::default())
    } else if text.eq_ignore_ascii_case("romania") {
        Ok(GraphDescription::romania())
    } else {
        GraphDescription::parse(text, false)
    }
}

fn edited(graph: &GraphDescription, lines: &str) -> Result<GraphDescription> {
    if lines == "clear" {
        return Ok(GraphDescription::default());
    }
    let mut graph = graph.clone();
    for line in lines.lines() {
        graph.edit(line)?;
    }
    Ok(graph)
}

fn edit_prompt() -> Prompt<ViewField<EditLine>> {
    Prompt::new(ViewField::Own(EditLine), EDIT_HELP)
}

impl PathView for GraphView {
    type Domain = GraphDomain;
    type Action = Action;
    type Field = EditLine;

    const ID: &str = "Graph";
    const TITLE: &str = "Graph";
    const FILE_NAME: Option<&str> = Some("graph.txt");
    const IS_MAP: bool = true;
    const EXERCISE: Option<fn(u64) -> Result<GraphDomain>> =
        Some(|seed| draw_problem(&[], Difficulty::Easy, seed));

    fn reset(&mut self, problem: &GraphDomain) {
        self.map = Map::new(figure(&problem.graph));
        self.scroll = 0;
    }

    fn title(&self, play: &Play<GraphDomain>, scene: &Scene<GraphDomain>) -> String {
        if matches!(scene, Scene::Steps { .. }) {
            return "Graph · (frontier) {closed} «goal»".into();
        }
        let graph = &play.problem().graph;
        let nodes = counted(graph.nodes.len(), "node");
        let edges = counted(graph.edges.len(), "edge");
        format!("Graph · {nodes}, {edges} · [name h] →start «goal»")
    }

    fn draw(&self, play: &Play<GraphDomain>, scene: &Scene<GraphDomain>, room: Room) -> Canvas {
        let node_of = |name: &NodeName| play.problem().graph.find(name.as_str()).ok();
        self.map.draw(scene, node_of, self.scroll, room)
    }

    fn invitation(&self, play: &Play<GraphDomain>, _scene: &Scene<GraphDomain>) -> Line {
        let graph = &play.problem().graph;
        if graph.nodes.is_empty() {
            Line::plain("The graph is empty. Press e and type an edge, such as S -> A 2.")
        } else if graph.start.is_none() {
            let advice = "The graph has no start. Press e and type start: NAME.";
            Line::new(Ink::Bad, advice)
        } else {
            Line::plain("Press Enter to find a path, or v to step through the search.")
        }
    }

    fn bindings(&self, _play: &Play<GraphDomain>) -> Vec<Binding<PlayAction<Action>>> {
        use PlayAction::Own;
        vec![
            Binding::new(Self::SOLVE_KEY, PlayAction::Solve, "solve"),
            Binding::new('e', Own(Action::Edit), "edit"),
            Binding::new('n', Own(Action::Random), "random"),
            Binding::new('p', Own(Action::Romania), "Romania"),
            Binding::new('u', PlayAction::Undo, "undo"),
            Binding::up_down(|step| Own(Action::Scroll(step)), "scroll"),
        ]
    }

    fn act(
        &mut self,
        action: Action,
        play: &Play<GraphDomain>,
        context: &mut Context,
    ) -> Result<Change<Self>> {
        let problem = play.problem();
        Ok(match action {
            Action::Edit => Change::Ask(edit_prompt()),
            Action::Romania => Change::Replace(with_graph(problem, GraphDescription::romania())),
            Action::Random => {
                let seed = context.seed();
                let child_order = problem.child_order;
                Change::background("Drawing a graph", move |_| {
                    let mut drawn: GraphDomain = draw_problem(&[], Difficulty::Medium, seed)?;
                    drawn.child_order = child_order;
                    Ok(Finished::Problem(drawn))
                })
            }
            Action::Scroll(step) => {
                let last = problem.graph.nodes.len() + self.map.figure.places.len();
                let rows = SCROLL_ROWS * step.offset();
                self.scroll = self.scroll.saturating_add_signed(rows).min(last);
                Change::Nothing
            }
        })
    }

    fn answer(
        &mut self,
        field: ViewField<EditLine>,
        text: &str,
        play: &Play<GraphDomain>,
        context: &mut Context,
    ) -> Result<Change<Self>> {
        let problem = play.problem().clone();
        let text = text.trim().to_owned();
        match field {
            ViewField::Problem => Change::making(text.len(), move || {
                Ok(with_graph(&problem, read_graph(&text)?))
            }),
            ViewField::Own(EditLine) if text.is_empty() => Ok(Change::Nothing),
            ViewField::Own(EditLine) => {
                let graph = edited(&problem.graph, &text)?;
                context.say(
                    Ink::Good,
                    "Done. Type another line, or press Esc to finish.",
                );
                Ok(Change::Replace(with_graph(&problem, graph)))
            }
        }
    }

    fn next_prompt(&self, EditLine: EditLine) -> Option<Prompt<ViewField<EditLine>>> {
        Some(edit_prompt())
    }
}
