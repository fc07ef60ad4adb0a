//! Graphs on screen.

mod edits;
mod listing;
#[cfg(test)]
mod tests;

use super::path::{
    Act, Change, Finished, MAP_ROOM, Marked, PathView, PlayAction, Room, Scene, ViewField,
    draw_map, search_legend,
};
use crate::course::{Difficulty, draw_problem};
use crate::notation::Result;
use crate::present::domains::graph::figure;
use crate::present::draw::{Canvas, Figure, Ink};
use crate::problems::graph::GraphDescription;
use crate::session::Configurable;
use crate::session::by_hand::Play;
use crate::session::domains::graph::{GraphDomain, NodeName};
use crate::session::setting::Scope;
use crate::tui::framework::{Binding, Context, Key, MenuRow, Prompt, Step};
use crate::tui::widgets::Line;

/// With more nodes and edges than this, no figure is made.
const LARGEST_FIGURE: usize = 200;
const NODES_A_PAGE: usize = 10;

#[derive(Default)]
pub(crate) struct GraphView {
    figure: Option<Figure>,
    /// The node whose edges the status line lists.
    chosen: Option<usize>,
}

#[derive(Clone)]
pub(crate) enum Action {
    Edit,
    Type,
    Random,
    Romania,
    Choose(Step),
    TurnPage(Step),
    StartAt(usize),
    GoalAt(usize),
    /// A new value for one of the domain's settings.
    Set {
        key: &'static str,
        value: String,
    },
}

/// A line of the plain format, to apply to the graph.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct EditLine;

fn edit_prompt() -> Prompt<ViewField<EditLine>> {
    let help =
        phrase!("A -> B 3, A -- B 3, h: A=2, start: A, goal: G, delete A, delete A B, or clear");
    Prompt::new(ViewField::Own(EditLine), help)
}

impl GraphView {
    /// The first press chooses the start.
    fn choose(&mut self, graph: &GraphDescription, step: Step, times: usize) {
        let Some(mut node) = self.chosen else {
            self.chosen = Some(graph.start.unwrap_or(0));
            return;
        };
        for _ in 0..times {
            node = step.wrapping(node, graph.nodes.len());
        }
        self.chosen = Some(node);
    }

    fn node_bindings(&self, graph: &GraphDescription) -> Vec<Binding<Action>> {
        let mut bindings = Vec::new();
        if let Some(node) = self.chosen {
            if graph.start != Some(node) {
                let start = Binding::new(
                    's',
                    Action::StartAt(node),
                    phrase!("put the start" => "start"),
                );
                bindings.push(start.described(phrase!("start at the chosen node")));
            }
            if !graph.nodes[node].is_goal {
                let goal =
                    Binding::new('g', Action::GoalAt(node), phrase!("put the goal" => "goal"));
                bindings.push(goal.described(phrase!("make the chosen node the goal")));
            }
        }
        if self.figure.is_none() {
            let page = Binding::pair(
                [Key::PageUp, Key::PageDown],
                Action::TurnPage,
                phrase!("page"),
            );
            bindings
                .push(page.each_described([phrase!("ten nodes back"), phrase!("ten nodes on")]));
        }
        bindings
    }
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
        let graph = &problem.graph;
        let is_small = graph.nodes.len() + graph.edges.len() <= LARGEST_FIGURE;
        self.figure = is_small.then(|| figure(graph));
        self.chosen = self.chosen.filter(|node| *node < graph.nodes.len());
    }

    fn title(&self, play: &Play<GraphDomain>, scene: &Scene<GraphDomain>) -> String {
        if matches!(scene, Scene::Search(_)) {
            return tr!("Graph · {legend}", legend = search_legend());
        }
        let graph = &play.problem().graph;
        let nodes = counted!(graph.nodes.len(), "{n} node" | "{n} nodes");
        let edges = counted!(graph.edges.len(), "{n} edge" | "{n} edges");
        tr!(
            "Graph · {nodes}, {edges} · [name h] →start «goal»",
            nodes,
            edges
        )
    }

    fn draw(&self, play: &Play<GraphDomain>, scene: &Scene<GraphDomain>, room: Room) -> Canvas {
        let graph = &play.problem().graph;
        let chosen = self.chosen.filter(|_| matches!(scene, Scene::Play { .. }));
        let marked = chosen.map(|node| Marked {
            node,
            ink: Ink::Cursor,
        });
        if graph.nodes.is_empty() {
            return edits::example(room);
        }
        let node_of = |name: &NodeName| graph.find(name.as_str()).ok();
        match &self.figure {
            Some(figure) => draw_map(figure, scene, node_of, marked, room),
            None => listing::draw(graph, scene, marked, room),
        }
    }

    fn least_room(&self, _problem: &GraphDomain) -> Room {
        MAP_ROOM
    }

    fn invitation(&self, play: &Play<GraphDomain>, _scene: &Scene<GraphDomain>) -> Line {
        let graph = &play.problem().graph;
        if let Some(node) = self.chosen {
            let name = &graph.nodes[node].name;
            let edges = listing::edges_from(graph, node..node + 1).concat();
            if edges.is_empty() {
                return Line::plain(tr!("No edge leaves {name}.", name));
            }
            return Line::plain(format!("{name}  {}", edges.join("  ")));
        }
        if graph.nodes.is_empty() {
            Line::plain(phrase!(
                "The graph is empty. Press e and type an edge, such as S -> A 2."
            ))
        } else if graph.start.is_none() {
            let advice = phrase!("The graph has no start. Press e and type start: NAME.");
            Line::new(Ink::Bad, advice)
        } else if !graph.nodes.iter().any(|node| node.is_goal) {
            Line::plain(phrase!(
                "With no goal, a search visits all it can reach. Press e and type goal: NAME."
            ))
        } else {
            Line::plain(phrase!(
                "Press Enter to find a path, or → to look at each node's edges."
            ))
        }
    }

    fn bindings(&self, play: &Play<GraphDomain>) -> Vec<Binding<PlayAction<Action>>> {
        let graph = &play.problem().graph;
        let mut own = Vec::new();
        if !graph.nodes.is_empty() {
            own.push(
                Binding::left_right(Action::Choose, phrase!("node"))
                    .described(phrase!("choose a node")),
            );
        }
        own.extend([
            Binding::new('e', Action::Edit, phrase!("edit"))
                .described(phrase!("edit the graph, line by line")),
            Binding::new('t', Action::Type, phrase!("type"))
                .described(phrase!("type or paste a graph")),
            Binding::new('n', Action::Random, phrase!("random"))
                .described(phrase!("draw a random graph")),
            Binding::new('p', Action::Romania, phrase!("Romania"))
                .described(phrase!("open the map of Romania")),
        ]);
        own.extend(self.node_bindings(graph));
        let mut bindings = vec![PlayAction::solve(Self::SOLVE_KEY)];
        bindings.extend(own.into_iter().map(|it| it.map(PlayAction::Own)));
        bindings.push(PlayAction::undo());
        bindings
    }

    fn act(
        &mut self,
        action: Action,
        play: &Play<GraphDomain>,
        context: &mut Context,
    ) -> Result<Change<Self>> {
        let problem = play.problem();
        let graph = &problem.graph;
        match action {
            Action::Choose(step) => self.choose(graph, step, 1),
            Action::TurnPage(step) => self.choose(graph, step, NODES_A_PAGE),
            Action::Edit => return Ok(Change::Ask(edit_prompt())),
            Action::Type => {
                let question = phrase!(
                    "Type or paste a graph, such as start: S; goal: G; S -> A 2; A -> G 3."
                );
                return Ok(Change::Ask(Prompt::new(ViewField::Problem, question)));
            }
            Action::Romania => {
                self.chosen = None;
                context.say(
                    Ink::Plain,
                    phrase!("This is the textbook's map of Romania."),
                );
                let romania = edits::with_graph(problem, GraphDescription::romania());
                return Ok(Change::Replace(romania));
            }
            Action::Random => {
                self.chosen = None;
                let seed = context.seed();
                let child_order = problem.child_order;
                return Ok(Change::background(phrase!("Drawing a graph"), move |_| {
                    let mut drawn: GraphDomain = draw_problem(&[], Difficulty::Medium, seed)?;
                    drawn.child_order = child_order;
                    Ok(Finished::Problem(drawn))
                }));
            }
            Action::StartAt(node) => return Ok(edits::set("from", graph.nodes[node].name.clone())),
            Action::GoalAt(node) => return Ok(edits::set("to", graph.nodes[node].name.clone())),
            Action::Set { key, value } => return Ok(edits::set(key, value)),
        }
        Ok(Change::Nothing)
    }

    fn answer(
        &mut self,
        field: ViewField<EditLine>,
        text: &str,
        play: &Play<GraphDomain>,
        _context: &mut Context,
    ) -> Result<Change<Self>> {
        let text = text.trim().to_owned();
        let is_whole = field == ViewField::Problem || text == "clear";
        if is_whole {
            self.chosen = None;
            let problem = edits::with_graph(play.problem(), GraphDescription::default());
            return Change::reading(text.len(), move || {
                let reading = edits::read_graph(&text)?;
                Ok(reading
                    .map(|graph| edits::with_graph(&problem, graph))
                    .into())
            });
        }
        if text.is_empty() {
            return Ok(Change::Nothing);
        }
        Ok(edits::lines(text))
    }

    fn next_prompt(&self, EditLine: EditLine) -> Option<Prompt<ViewField<EditLine>>> {
        Some(edit_prompt())
    }

    /// The domain's own rows would each keep a copy of the graph for undoing.
    fn menu<S: 'static>(&self, problem: &GraphDomain, act: Act<S, Action>) -> Vec<MenuRow<S>> {
        let mut rows = Vec::new();
        for setting in GraphDomain::settings() {
            if setting.scope != Scope::ProblemText {
                continue;
            }
            let key = setting.key;
            let row = MenuRow::new(
                super::path::own_setting(key, setting.help, &[]),
                setting.value(problem),
                move |screen, value, context| act(screen, Action::Set { key, value }, context),
            );
            rows.push(row.in_force(phrase!("unchanged"), phrase!("as in the graph")));
        }
        rows
    }
}
