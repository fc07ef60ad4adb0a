//! A constraint problem part of the way through its search: its graph, its domains, and the search
//! tree or the queue.

mod domains;
mod quiz;

use crate::csp::{Choice, Event, Failure, State};
use crate::present::domains::csp::{SearchTree, wording};
use crate::present::draw::{Canvas, Figure, Hue, Ink, TreePlan, network};
use crate::present::words::sentence;
use crate::problems::csp::Problem;
use crate::session::domains::csp::quiz::{CspQuestions, Question};
use crate::session::domains::csp::{Ending, Method, Report, Step};
use crate::session::quiz::{Questions, Quiz};
use crate::tui::framework::Playback;
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const BORDERS: usize = 2;
const NOTES_HEIGHT: u16 = 7;
const QUIZ_HEIGHT: u16 = 9;

/// A variable that takes one of these values is drawn in that colour.
const COLOURS: [(&str, Hue); 4] = [
    ("red", Hue::Red),
    ("green", Hue::Green),
    ("blue", Hue::Blue),
    ("yellow", Hue::Yellow),
];

pub(crate) struct CspView<'a> {
    pub report: &'a Report,
    pub graph: &'a Figure,
    pub playback: &'a Playback,
    pub quiz: Option<&'a Quiz<CspQuestions>>,
}

/// The ink of a value that its variable has taken.
fn assigned_ink(problem: &Problem, choice: Choice) -> Ink {
    let value = problem.value_text(choice);
    let colour = COLOURS.into_iter().find(|(name, _)| *name == value);
    Ink::Tile(colour.map_or(Hue::Cyan, |(_, hue)| hue))
}

impl CspView<'_> {
    pub fn draw(&self, area: Rect, frame: &mut Buffer) {
        let [left, right] = paint::beside(area, area.width / 2);
        let rows = self.problem().csp.variables.len() + BORDERS;
        let rows = rows.min(usize::from(area.height) / 2) as u16;
        let [graph, domains] = paint::above(left, rows);
        let state = self.state();
        self.draw_graph(&state, graph, frame);
        self.draw_domains(&state, domains, frame);
        let height = self.quiz.map_or(NOTES_HEIGHT, |_| QUIZ_HEIGHT);
        let [search, notes] = paint::above(right, height.min(area.height / 2));
        match self.report.task.method {
            Method::Backtrack => self.draw_tree(search, frame),
            Method::Forward | Method::Ac3 => self.draw_queue(&state, search, frame),
            Method::MinConflicts => self.draw_conflicts(&state, search, frame),
            Method::Auto => self.draw_problem(search, frame),
        }
        match self.quiz {
            Some(quiz) => quiz::draw(self.report, quiz, notes, frame),
            None => paint::notes(
                frame,
                notes,
                &self.playback.title(phrase!("Step")),
                &self.notes(),
            ),
        }
    }

    pub fn status(&self) -> Line {
        if let Some(quiz) = self.quiz {
            return quiz::status(self.report, quiz);
        }
        if self.playback.is_at_end() {
            return self.outcome();
        }
        let task = &self.report.task;
        let method = wording::method_name(task.method);
        let rules = task.rules;
        let text = match task.method {
            Method::Backtrack => tr!(
                "{method} · propagate {} · variables {} · values {}",
                rules.propagation,
                rules.variables,
                rules.values,
                method
            ),
            Method::Ac3 => tr!(
                "{method}: {rule}.",
                method,
                rule = wording::arc_back(rules.arc_back)
            ),
            _ => method.to_owned(),
        };
        Line::new(Ink::Faint, text)
    }

    fn outcome(&self) -> Line {
        let ink = match self.report.ending {
            Ending::Solved | Ending::Narrowed => Ink::Good,
            Ending::Unsolvable | Ending::Stopped(_) => Ink::Bad,
        };
        Line::new(ink, sentence(&wording::headline(self.report)))
    }

    fn problem(&self) -> &Problem {
        &self.report.task.problem
    }

    /// There is none if a limit came before the start.
    fn step(&self) -> Option<&Step> {
        self.report.steps.get(self.playback.at)
    }

    /// Whether the steps have run out, and the end of the search is on show in their place.
    fn has_skipped_to_end(&self) -> bool {
        let lacks_steps = !self.report.has_every_step || self.report.task.method == Method::Auto;
        lacks_steps && self.playback.is_at_end()
    }

    fn state(&self) -> State {
        let mut state = match self.step() {
            Some(step) if !self.has_skipped_to_end() => return step.state.clone(),
            _ => State::declared(&self.problem().csp),
        };
        if let Some(domains) = &self.report.domains {
            state.domains = domains.clone();
        }
        if let Some(solution) = &self.report.solution {
            state.assigned = solution.iter().copied().map(Some).collect();
        }
        state
    }

    fn removed(&self) -> &[Choice] {
        match self.step() {
            Some(step) if !self.has_skipped_to_end() => &step.removed,
            _ => &[],
        }
    }

    /// The step's event, or the arc that the quiz asks about.
    fn event_in_hand(&self) -> Option<Event> {
        match self.quiz.and_then(|quiz| quiz.questions.question()) {
            Some(Question::ValuesRemoved { arc }) => Some(Event::Revised { arc, requeued: 0 }),
            _ => Some(self.step()?.event),
        }
    }

    /// The variable that the step is about.
    fn focus(&self) -> Option<usize> {
        match self.event_in_hand()? {
            Event::Tried { choice, .. } | Event::TookBack { choice, .. } => Some(choice.variable),
            Event::Revised { arc, .. } => Some(self.problem().csp.arcs[arc].variable),
            Event::Repaired { moved, .. } => moved.map(|choice| choice.variable),
            Event::Started { .. } | Event::Scattered { .. } => None,
        }
    }

    /// The constraint that the step revises or breaks.
    fn constraint_in_hand(&self) -> Option<usize> {
        match self.event_in_hand()? {
            Event::Revised { arc, .. } => Some(self.problem().csp.arcs[arc].constraint),
            Event::Tried {
                failure: Some(Failure::Breaks { constraint }),
                ..
            } => Some(constraint),
            _ => None,
        }
    }

    /// A graph that does not fit gives way to the problem's text.
    fn draw_graph(&self, state: &State, area: Rect, frame: &mut Buffer) {
        let (width, height) = paint::room(paint::indented(paint::inside(area)));
        if self.graph.places.is_empty() || width == 0 || height == 0 {
            return self.draw_problem(area, frame);
        }
        let canvas = network(&self.inked_graph(state), width, height);
        let Some(canvas) = canvas.filter(|canvas| canvas.rows().count() <= height) else {
            return self.draw_problem(area, frame);
        };
        let inside = paint::panel(frame, area, phrase!("Constraint graph"));
        paint::picture(frame, inside, &canvas);
    }

    fn inked_graph(&self, state: &State) -> Figure {
        let problem = self.problem();
        let mut graph = self.graph.clone();
        for (variable, node) in graph.nodes.iter_mut().enumerate() {
            node.ink = match state.assigned[variable] {
                _ if state.domains.size(variable) == 0 => Ink::Bad,
                Some(value) => assigned_ink(problem, Choice { variable, value }),
                None if self.focus() == Some(variable) => Ink::Current,
                None => Ink::Waiting,
            };
        }
        if let Some(constraint) = self.constraint_in_hand() {
            let scope = &problem.csp.constraints[constraint].scope;
            for edge in &mut graph.edges {
                if scope.contains(&edge.from) && scope.contains(&edge.to) {
                    edge.ink = Ink::Good;
                }
            }
        }
        graph
    }

    fn draw_problem(&self, area: Rect, frame: &mut Buffer) {
        let constraints = &self.problem().csp.constraints;
        let inside = paint::indented(paint::panel(frame, area, phrase!("Constraints")));
        let height = usize::from(inside.height);
        let in_hand = self.constraint_in_hand();
        let first = paint::first_shown(in_hand.unwrap_or(0), constraints.len(), height);
        for (row, place) in (first..constraints.len()).take(height).enumerate() {
            let text = &constraints[place].text;
            if in_hand == Some(place) {
                paint::line(frame, inside, row, Ink::Current, &format!("► {text}"));
            } else {
                paint::line(frame, inside, row, Ink::Plain, &format!("  {text}"));
            }
        }
    }

    fn draw_tree(&self, area: Rect, frame: &mut Buffer) {
        let steps = &self.report.steps;
        let so_far = &steps[..steps.len().min(self.playback.at + 1)];
        let tree = SearchTree::new(self.problem(), so_far);
        let inside = paint::panel(frame, area, phrase!("Search tree"));
        let plan = TreePlan::new(&tree.figure);
        let size = (plan.width, plan.height);
        let canvas = Canvas::around(plan.place(tree.latest), size, paint::room(inside));
        paint::picture(frame, inside, &plan.draw(canvas));
    }

    fn draw_queue(&self, state: &State, area: Rect, frame: &mut Buffer) {
        let requeued = match self.step().map(|step| step.event) {
            Some(Event::Revised { requeued, .. }) => requeued,
            _ => 0,
        };
        let title = match requeued {
            0 => phrase!("Queue"),
            _ => phrase!("Queue · + has just returned"),
        };
        let inside = paint::indented(paint::panel(frame, area, title));
        let mut arcs = Vec::new();
        let room = inside.area() as usize;
        for (place, &arc) in state.queue.iter().enumerate().take(room) {
            let mark = if place + requeued >= state.queue.len() {
                "+"
            } else {
                ""
            };
            arcs.push(format!("{mark}{}", self.problem().arc_text(arc)));
        }
        paint::text(frame, inside, &[Line::new(Ink::Waiting, arcs.join("  "))]);
    }

    fn draw_conflicts(&self, state: &State, area: Rect, frame: &mut Buffer) {
        let csp = &self.problem().csp;
        let mut codes = Vec::new();
        for (variable, value) in state.assigned.iter().enumerate() {
            codes.extend(value.map(|value| csp.code(variable, value)));
        }
        let mut lines = Vec::new();
        if codes.len() == csp.variables.len() {
            let broken = csp.constraints.iter().filter(|it| !it.holds(&codes));
            for constraint in broken.take(area.height.into()) {
                lines.push(Line::new(Ink::Bad, format!("× {}", constraint.text)));
            }
        }
        paint::notes(frame, area, phrase!("Broken constraints"), &lines);
    }

    fn notes(&self) -> Vec<Line> {
        if self.report.task.method == Method::Auto {
            let text = phrase!("The fast solver has no steps to show. Press m for backtracking.");
            return vec![Line::plain(text)];
        }
        let Some(step) = self.step().filter(|_| !self.has_skipped_to_end()) else {
            return vec![
                Line::plain(phrase!("The steps after these were not kept.")),
                self.outcome(),
            ];
        };
        let mut lines = vec![Line::plain(wording::explain(&self.report.task, step))];
        if self.playback.at == 0 && !self.playback.is_at_end() {
            lines.push(Line::new(
                Ink::Strong,
                phrase!("Press → for the first step."),
            ));
        }
        lines
    }
}
