//! Klotski on screen.

mod picture;

use super::path::{Act, Change, PathView, PlayAction, Room, Scene, ViewField, own_setting};
use crate::grid::Direction;
use crate::notation::{Result, bail};
use crate::present::draw::{Canvas, Ink};
use crate::problems::klotski::{EMPTY, Layout, Metric, TRADITIONAL};
use crate::session::by_hand::Play;
use crate::session::by_hand::klotski::Push;
use crate::session::domains::klotski::KlotskiDomain;
use crate::session::paths::Trace;
use crate::tui::framework::{Binding, Context, Key, MenuRow, Prompt};
use crate::tui::widgets::Line;
use picture::Hand;
use std::convert::Infallible;

#[derive(Default)]
pub(crate) struct KlotskiView {
    hand: Hand,
    /// The layout's place among the traditional ones.
    traditional: Option<usize>,
}

#[derive(Clone)]
pub(crate) enum Action {
    MoveCursor(Direction),
    Slide(Direction),
    HoldOrLetGo,
    NextLayout,
    Type,
    Open(Layout),
}

fn read_layout(text: &str) -> Result<Layout> {
    Layout::named(text).unwrap_or_else(|| Layout::parse(text))
}

impl PathView for KlotskiView {
    type Domain = KlotskiDomain;
    type Action = Action;
    type Field = Infallible;

    const ID: &str = "Klotski";
    const TITLE: &str = "Klotski";
    const FILE_NAME: Option<&str> = Some("klotski.txt");
    const SOLVE_KEY: Key = Key::Char('f');
    const MOVES_LISTED: usize = 8;

    fn reset(&mut self, problem: &KlotskiDomain) {
        let is_same = |text: &str| Layout::parse(text).is_ok_and(|it| it == problem.layout);
        self.traditional = TRADITIONAL.iter().position(|known| is_same(known.layout));
        self.hand = Hand {
            cell: problem.layout.grid.centre(),
            is_holding: false,
        };
    }

    fn title(&self, _play: &Play<KlotskiDomain>, _scene: &Scene<KlotskiDomain>) -> String {
        match self.traditional.map(|place| TRADITIONAL[place]) {
            Some(known) => format!("{} {}", known.chinese, known.name),
            None => "Your layout".into(),
        }
    }

    fn draw(&self, play: &Play<KlotskiDomain>, scene: &Scene<KlotskiDomain>, room: Room) -> Canvas {
        let layout = scene.focus().unwrap_or(play.position());
        let hand = matches!(scene, Scene::Play).then_some(self.hand);
        picture::draw(layout, hand, room)
    }

    fn notes(&self, play: &Play<KlotskiDomain>) -> Vec<Line> {
        let square = play.position().square();
        let counting = match play.problem().metric {
            Metric::Move => "A move takes one piece along any free path.",
            Metric::Step => "Each cell that a piece goes is one move.",
        };
        let aim = format!("Bring the 2×2 piece {square} to the exit.");
        vec![Line::plain(format!("{aim} {counting}"))]
    }

    fn invitation(&self, _play: &Play<KlotskiDomain>, _scene: &Scene<KlotskiDomain>) -> Line {
        Line::plain(if self.hand.is_holding {
            "Slide it with the arrows, then press Enter to let go."
        } else {
            "Move to a piece and press Enter to hold it, or press f for a solution."
        })
    }

    fn bindings(&self, _play: &Play<KlotskiDomain>) -> Vec<Binding<PlayAction<Action>>> {
        use PlayAction::Own;
        let mut bindings = if self.hand.is_holding {
            vec![
                Binding::arrows(|direction| Own(Action::Slide(direction)), "slide"),
                Binding::new(Key::Enter, Own(Action::HoldOrLetGo), "let go"),
            ]
        } else {
            vec![
                Binding::arrows(|direction| Own(Action::MoveCursor(direction)), "choose"),
                Binding::new(Key::Enter, Own(Action::HoldOrLetGo), "hold"),
            ]
        };
        bindings.extend([
            Binding::new(Self::SOLVE_KEY, PlayAction::Solve, "solve"),
            Binding::new('p', Own(Action::NextLayout), "next layout"),
            Binding::new('t', Own(Action::Type), "type"),
            Binding::new('i', PlayAction::Hint, "hint"),
            Binding::new('u', PlayAction::Undo, "undo"),
            Binding::new('r', PlayAction::Reset, "reset"),
        ]);
        bindings
    }

    fn act(
        &mut self,
        action: Action,
        play: &Play<KlotskiDomain>,
        context: &mut Context,
    ) -> Result<Change<Self>> {
        let layout = play.position();
        let hand = &mut self.hand;
        let piece = layout.letters[hand.cell];
        match action {
            Action::MoveCursor(direction) => hand.cell = layout.grid.nudged(hand.cell, direction),
            Action::Slide(direction) => {
                if layout.slid(piece, direction).is_none() {
                    bail!("{piece} is blocked that way; press Enter to let go of it");
                }
                hand.cell = layout.grid.nudged(hand.cell, direction);
                return Ok(Change::Step(Push { piece, direction }));
            }
            Action::HoldOrLetGo if piece == EMPTY => {
                context.say(Ink::Plain, "That cell is empty. Move to a piece first.");
            }
            Action::HoldOrLetGo => hand.is_holding = !hand.is_holding,
            Action::NextLayout => {
                let next = self.traditional.map_or(0, |place| place + 1);
                let layout = Layout::parse(TRADITIONAL[next % TRADITIONAL.len()].layout)?;
                return self.act(Action::Open(layout), play, context);
            }
            Action::Open(layout) => {
                let metric = play.problem().metric;
                return Ok(Change::Replace(KlotskiDomain { layout, metric }));
            }
            Action::Type => {
                let question =
                    "Type a layout: a letter for each piece, . for empty, / between rows.";
                let prompt = Prompt::new(ViewField::Problem, question).suggesting(layout);
                return Ok(Change::Ask(prompt));
            }
        }
        Ok(Change::Nothing)
    }

    fn answer(
        &mut self,
        _field: ViewField<Infallible>,
        text: &str,
        play: &Play<KlotskiDomain>,
        context: &mut Context,
    ) -> Result<Change<Self>> {
        self.act(Action::Open(read_layout(text)?), play, context)
    }

    fn menu<S: 'static>(&self, _problem: &KlotskiDomain, act: Act<S, Action>) -> Vec<MenuRow<S>> {
        let known = self.traditional.map(|place| TRADITIONAL[place]);
        let names = TRADITIONAL.map(|known| known.name);
        let row = MenuRow::new(
            own_setting("layout", "A traditional layout.", &names),
            known.map_or("", |known| known.name).to_owned(),
            move |screen, name, context| act(screen, Action::Open(read_layout(&name)?), context),
        );
        vec![row.noting(known.map_or("", |known| known.chinese))]
    }

    fn step_undone(&mut self) {
        self.hand.is_holding = false;
    }

    fn label(_problem: &KlotskiDomain, _trace: &Trace<Layout>, node: usize) -> String {
        format!("Node {node}")
    }
}
