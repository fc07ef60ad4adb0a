//! The Go screen's panels: the board, and beside it the problem or its proof.

use crate::games::go::{Move, Point, Proof, points};
use crate::notation::Error;
use crate::present::domains::go::diagram::{Diagram, Window};
use crate::present::domains::go::words::{self, Standing};
use crate::present::domains::go::{moves_by_verdict, proof};
use crate::present::draw::{Canvas, Ink, TreePlan};
use crate::present::words::sentence;
use crate::session::domains::go::{Request, Scene, Study};
use crate::session::domains::go_exchange::Exchange;

use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

const EXPLANATION_ROWS: u16 = 4;

pub(crate) enum Activity<'a> {
    Playing {
        exchange: Option<Exchange>,
        study: &'a Study,
    },
    Editing,
    Walking {
        proof: &'a Proof,
        at: usize,
    },
}

pub(crate) struct GoView<'a> {
    pub request: &'a Request,
    pub scene: Result<&'a Scene, &'a Error>,
    pub activity: Activity<'a>,
    pub cursor: Point,
}

impl GoView<'_> {
    pub fn draw(&self, area: Rect, frame: &mut Buffer) {
        let [left, right] = self.panels(area);
        let inside = paint::panel(frame, left, &self.title());
        paint::picture(frame, inside, &picture(&self.diagram(inside), inside));
        match (&self.activity, self.scene) {
            (Activity::Walking { proof, at }, _) => draw_proof(proof, *at, right, frame),
            (Activity::Playing { exchange, study }, Ok(scene)) => {
                paint::notes(
                    frame,
                    right,
                    phrase!("of Go" => "Problem"),
                    &self.playing_notes(scene, *exchange, study),
                );
            }
            (Activity::Playing { .. } | Activity::Editing, _) => paint::notes(
                frame,
                right,
                phrase!("of Go" => "Problem"),
                &self.editing_notes(),
            ),
        }
    }

    pub fn point_at(&self, click: Position, area: Rect) -> Option<Point> {
        let [left, _] = self.panels(area);
        let inside = paint::inside(left);
        let diagram = self.diagram(inside);
        let (x, y) = paint::locate(inside, &picture(&diagram, inside), click)?;
        diagram.point_at(x, y)
    }

    fn panels(&self, area: Rect) -> [Rect; 2] {
        match self.activity {
            Activity::Walking { .. } => paint::beside(area, area.width * 3 / 5),
            Activity::Playing { .. } | Activity::Editing => paint::with_notes(area),
        }
    }

    fn title(&self) -> String {
        let name = self.request.problem.name.as_deref();
        let name = name.map_or_else(|| tr!("Go"), words::title);
        let place = points::name(self.request.grid(), self.cursor);
        match self.activity {
            Activity::Playing { .. } => format!("{name} · {place}"),
            Activity::Editing => tr!("Editing · {place}", place),
            Activity::Walking { .. } => name,
        }
    }

    fn diagram(&self, area: Rect) -> Diagram<'_> {
        let cursor = Some(self.cursor);
        let diagram = match (&self.activity, self.scene) {
            (_, Err(_)) => Diagram {
                cursor,
                ..Diagram::bare(&self.request.problem.start)
            },
            (Activity::Editing, Ok(scene)) => Diagram {
                cursor,
                window: Window::whole(self.request.grid()),
                ..Diagram::of(scene)
            },
            (Activity::Playing { study, .. }, Ok(scene)) => Diagram {
                cursor,
                last_move: self.request.moves.last().copied(),
                rated: study.rated.as_deref().unwrap_or_default(),
                ..Diagram::of(scene)
            },
            (Activity::Walking { proof, at }, Ok(scene)) => {
                let node = &proof.nodes[*at];
                Diagram {
                    last_move: node.reached_by,
                    ..Diagram::at(&scene.fight, &node.position)
                }
            }
        };
        diagram.fitted(paint::room(area))
    }

    fn playing_notes(&self, scene: &Scene, exchange: Option<Exchange>, study: &Study) -> Vec<Line> {
        let mut lines = match exchange {
            Some(exchange) => exchange_notes(scene, &exchange),
            None => vec![Line::new(Ink::Strong, words::task(scene))],
        };
        if let Some(rated) = &study.rated {
            lines.push(Line::default());
            lines.push(Line::new(Ink::Strong, words::answer(scene, study)));
            for row in moves_by_verdict(scene, rated).rows {
                lines.push(Line::plain(tr!(
                    "{verdict}: {moves}",
                    verdict = row[0],
                    moves = row[1]
                )));
            }
        }
        lines.push(Line::default());
        lines.extend(words::terms(scene).into_iter().map(Line::plain));
        if !self.request.moves.is_empty() {
            lines.push(Line::new(Ink::Faint, words::played(self.request)));
        }
        lines
    }

    fn editing_notes(&self) -> Vec<Line> {
        let turn = self.request.problem.start.turn;
        let mut lines = vec![
            Line::new(Ink::Strong, words::first_move(turn)),
            Line::default(),
        ];
        match self.scene {
            Ok(scene) => lines.extend(words::terms(scene).into_iter().map(Line::plain)),
            Err(fault) => {
                lines.push(Line::new(Ink::Bad, sentence(&fault.to_string())));
                lines.push(Line::plain(phrase!(
                    "In the editor (e), Enter places stones and m marks the target."
                )));
            }
        }
        lines
    }
}

fn picture(diagram: &Diagram, area: Rect) -> Canvas {
    let last_point = match diagram.last_move {
        Some(Move::Play(point)) => Some(point),
        _ => diagram.fight.map(|fight| fight.terms.target),
    };
    let focus = diagram.place(diagram.cursor.or(last_point).unwrap_or_default());
    diagram.draw(Canvas::around(focus, diagram.size(), paint::room(area)))
}

fn exchange_notes(scene: &Scene, exchange: &Exchange) -> Vec<Line> {
    let standing = words::standing(scene, exchange);
    let ink = match standing {
        Standing::OnCourse | Standing::Solved => Ink::Good,
        Standing::Lost | Standing::Hopeless => Ink::Bad,
    };
    let mut lines = vec![Line::new(ink, words::judgement(scene, exchange))];
    if let Some(response) = exchange.response {
        lines.push(Line::plain(words::response(
            scene.position.board.grid,
            exchange.mover.other(),
            response,
        )));
    }
    if let Some(settled) = exchange.settled {
        lines.push(Line::plain(words::settled(settled)));
    }
    match standing {
        Standing::Lost => lines.push(Line::plain(phrase!("Press u to take it back."))),
        Standing::Solved => lines.push(Line::plain(phrase!("Press n for the next problem."))),
        Standing::OnCourse | Standing::Hopeless => {}
    }
    lines
}

/// The line from the root to the node, with the node's siblings and its children.
fn neighbourhood(proof: &Proof, at: usize) -> Vec<usize> {
    let parent = proof.nodes[at].parent;
    let ancestors = std::iter::successors(parent, |node| proof.nodes[*node].parent);
    let mut shown: Vec<usize> = ancestors.collect();
    shown.reverse();
    match parent {
        Some(parent) => shown.extend(&proof.nodes[parent].children),
        None => shown.push(at),
    }
    for &child in &proof.nodes[at].children {
        shown.push(child);
    }
    shown
}

fn draw_proof(proof: &Proof, at: usize, area: Rect, frame: &mut Buffer) {
    let [upper, lower] = paint::above(area, EXPLANATION_ROWS);
    let title = tr!("How {} wins", words::player(proof.winner));
    let inside = paint::panel(frame, upper, &title);
    let shown = neighbourhood(proof, at);
    let place = shown
        .iter()
        .position(|node| *node == at)
        .unwrap_or_default();
    let mut figure = proof::figure(proof, &shown);
    figure.nodes[place].ink = Ink::Current;
    let plan = TreePlan::new(&figure);
    let canvas = Canvas::around(
        plan.place(place),
        (plan.width, plan.height),
        paint::room(inside),
    );
    paint::picture(frame, inside, &plan.draw(canvas));
    paint::notes(
        frame,
        lower,
        phrase!("This node"),
        &[Line::plain(proof::explanation(proof, at))],
    );
}
