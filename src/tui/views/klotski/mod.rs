//! Klotski on screen.

mod names;
mod picture;

use super::path::{Act, Change, PathView, PlayAction, Room, Scene, ViewField, own_setting};
use crate::grid::Direction;
use crate::notation::{Result, bail};
use crate::present::draw::{Canvas, Ink};
use crate::present::words::paragraph;
use crate::problems::klotski::{EMPTY, Layout, Metric, TRADITIONAL};
use crate::session::by_hand::Play;
use crate::session::by_hand::klotski::Push;
use crate::session::domains::klotski::KlotskiDomain;
use crate::session::paths::Trace;
use crate::tui::framework::{Binding, Context, Key, MenuRow, Prompt};
use crate::tui::widgets::{Line, charset};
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

/// The first cell that way which is not of the same piece.
fn next_piece(layout: &Layout, cell: usize, direction: Direction) -> usize {
    let piece = layout.letters[cell];
    let mut onward = std::iter::successors(layout.grid.step(cell, direction), |cell| {
        layout.grid.step(*cell, direction)
    });
    let is_other = |cell: &usize| piece == EMPTY || layout.letters[*cell] != piece;
    onward.find(is_other).unwrap_or(cell)
}

impl PathView for KlotskiView {
    type Domain = KlotskiDomain;
    type Action = Action;
    type Field = Infallible;

    const ID: &str = "Klotski";
    const TITLE: &str = "Klotski";
    const FILE_NAME: Option<&str> = Some("klotski.txt");
    const SOLVE_KEY: Key = Key::Char('f');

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
            Some(known) if charset::is_ascii() => known.name.into(),
            Some(known) if names::is_chinese_read() => known.chinese.into(),
            Some(known) => format!("{} {}", known.chinese, known.name),
            None => phrase!("Your layout").into(),
        }
    }

    fn draw(&self, play: &Play<KlotskiDomain>, scene: &Scene<KlotskiDomain>, room: Room) -> Canvas {
        let layout = scene.focus().unwrap_or(play.position());
        let hand = matches!(scene, Scene::Play { .. }).then_some(self.hand);
        picture::draw(layout, hand, room)
    }

    fn least_room(&self, problem: &KlotskiDomain) -> Room {
        picture::least_room(&problem.layout)
    }

    fn notes(&self, play: &Play<KlotskiDomain>) -> Vec<Line> {
        let square = play.position().square();
        let counting = match play.problem().metric {
            Metric::Move => phrase!("A move takes one piece along any free path."),
            Metric::Step => phrase!("Each cell that a piece goes is one move."),
        };
        let aim = tr!(
            "Bring Cao Cao, the large piece {square}, to the exit.",
            square
        );
        vec![Line::plain(paragraph([&aim, counting]))]
    }

    fn invitation(&self, _play: &Play<KlotskiDomain>, _scene: &Scene<KlotskiDomain>) -> Line {
        Line::plain(if self.hand.is_holding {
            phrase!("Slide it with the arrows, then press Enter to let go.")
        } else {
            phrase!("Move to a piece and press Enter to hold it, or press f for a solution.")
        })
    }

    fn bindings(&self, _play: &Play<KlotskiDomain>) -> Vec<Binding<PlayAction<Action>>> {
        use PlayAction::Own;
        let mut bindings = if self.hand.is_holding {
            vec![
                Binding::arrows(|direction| Own(Action::Slide(direction)), phrase!("slide"))
                    .described(phrase!("slide the piece")),
                Binding::new(Key::Enter, Own(Action::HoldOrLetGo), phrase!("let go"))
                    .described(phrase!("let go of the piece")),
            ]
        } else {
            vec![
                Binding::arrows(
                    |direction| Own(Action::MoveCursor(direction)),
                    phrase!("choose"),
                )
                .described(phrase!("choose a piece")),
                Binding::new(Key::Enter, Own(Action::HoldOrLetGo), phrase!("hold"))
                    .described(phrase!("hold the piece")),
            ]
        };
        bindings.extend([
            PlayAction::solve(Self::SOLVE_KEY),
            Binding::new('p', Own(Action::NextLayout), phrase!("next layout"))
                .described(phrase!("open the next layout")),
            Binding::new('t', Own(Action::Type), phrase!("type"))
                .described(phrase!("type a layout")),
            PlayAction::hint(),
            PlayAction::undo(),
            PlayAction::reset(),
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
            Action::MoveCursor(direction) => hand.cell = next_piece(layout, hand.cell, direction),
            Action::Slide(direction) => {
                if layout.slid(piece, direction).is_none() {
                    bail!(
                        "{piece} is blocked that way; press Enter to let go of it",
                        piece
                    );
                }
                hand.cell = layout.grid.nudged(hand.cell, direction);
                return Ok(Change::Step(Push { piece, direction }));
            }
            Action::HoldOrLetGo if piece == EMPTY => {
                context.say(
                    Ink::Plain,
                    phrase!("That cell is empty. Move to a piece first."),
                );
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
                    phrase!("Type a layout: a letter for each piece, . for empty, / between rows.");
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
        let layout = context.told(Layout::read(text)?);
        self.act(Action::Open(layout), play, context)
    }

    fn menu<S: 'static>(&self, _problem: &KlotskiDomain, act: Act<S, Action>) -> Vec<MenuRow<S>> {
        let known = self.traditional.map(|place| TRADITIONAL[place]);
        let names = TRADITIONAL.map(|known| known.name);
        let row = MenuRow::new(
            own_setting("layout", phrase!("A traditional layout."), &names),
            known.map_or("", |known| known.name).to_owned(),
            move |screen, name, context| act(screen, Action::Open(Layout::parse(&name)?), context),
        );
        vec![row.in_force(phrase!("your own"), phrase!("typed"))]
    }

    fn step_undone(&mut self) {
        self.hand.is_holding = false;
    }

    fn label(_problem: &KlotskiDomain, _trace: &Trace<Layout>, node: usize) -> String {
        tr!("Node {node}", node)
    }
}
