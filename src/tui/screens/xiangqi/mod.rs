//! Xiangqi's screen: the game screen, and in front of it the classic endings, setting up a
//! position, or a table's layers.

mod classics;
mod set_up;
#[cfg(test)]
mod tests;

use super::game::{self, Field, GameScreen};
use crate::budget::Budget;
use crate::games::xiangqi::tables::{Material, Room};
use crate::games::xiangqi::{Classic, Xiangqi};
use crate::notation::{Named, Result};
use crate::present::Document;
use crate::present::domains::xiangqi::{end_reason, values};
use crate::present::draw::Ink;
use crate::present::words::paragraph;
use crate::session::Opening;
use crate::session::domains::xiangqi::Growth;
use crate::session::games::GameInProgress;
use crate::tui::ScreenEntry;
use crate::tui::framework::{
    Binding, Context, Control, Job, Key, MenuRow, Playback, ProblemFile, Reply, Screen, Step,
};
use crate::tui::views::game::BoardView;
use crate::tui::views::xiangqi::{XiangqiView, layers};
use crate::tui::widgets::Line;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use set_up::{Edit, Editor};

/// Where this screen's own keys go among the game's, so that the help bar has room for them.
const KEYS_BEFORE_OWN: usize = 2;

type Play = GameScreen<Xiangqi, XiangqiView>;

pub(crate) fn entry() -> ScreenEntry {
    let usual = || XiangqiScreen::new(Play::usual());
    ScreenEntry::new(
        XiangqiView::ID,
        XiangqiView::TITLE,
        usual,
        XiangqiScreen::opened,
    )
}

enum Action {
    Play(game::Action<Xiangqi>),
    PointAt(Classic),
    Begin(Classic),
    SetUp,
    Edit(Edit),
    PlaySetUp,
    ShowLayers,
    Control(Control),
    Back,
}

enum Mode {
    Playing,
    Choosing(Classic),
    SettingUp(Box<Editor>),
    Layers(Growth, Playback),
}

struct XiangqiScreen {
    play: Play,
    mode: Mode,
    /// A position that was left half set up.
    draft: Option<Box<Editor>>,
    /// Builds the table for the layers.
    job: Option<Job<Self>>,
}

impl XiangqiScreen {
    fn new(play: Play) -> Self {
        Self {
            play,
            mode: Mode::Playing,
            draft: None,
            job: None,
        }
    }

    fn opened(opening: &Opening, context: &mut Context) -> Option<Self> {
        let Some(material) = opening.request::<Material>() else {
            return Play::opened(opening, context).map(Self::new);
        };
        let mut screen = Self::new(Play::usual());
        screen.start_layers(material, context);
        Some(screen)
    }

    fn game(&self) -> &Xiangqi {
        self.play.position()
    }

    fn change_mode(&mut self, mode: Mode) {
        self.job = None;
        if let Mode::SettingUp(editor) = std::mem::replace(&mut self.mode, mode) {
            self.draft = Some(editor).filter(|editor| editor.set_up.is_changed());
        }
    }

    fn study(&mut self, game: &Xiangqi, context: &mut Context) {
        self.play.study(game, context);
        self.change_mode(Mode::Playing);
    }

    /// With too many pieces on the board for any table, it is that of the first classic ending.
    fn material_for_layers(&self) -> Material {
        let material = Material::of(self.game().position());
        if Room::of(material).can_be_numbered {
            return material;
        }
        Material::of(Classic::default().game().position())
    }

    fn start_layers(&mut self, material: Material, context: &Context) {
        let work = move |budget: &Budget| {
            Growth::of(material, budget).map_err(|missing| values::missing(material, missing))
        };
        let show = |screen: &mut Self, growth: Growth, _: &mut Context| {
            let playback = Playback::new(growth.layers.len());
            screen.change_mode(Mode::Layers(growth, playback));
        };
        self.job = Job::start(context, phrase!("Working backward"), work, show);
    }

    fn playing_bindings(&self) -> Vec<Binding<Action>> {
        let of_game = self.play.bindings().into_iter();
        let mut bindings: Vec<_> = of_game.map(|binding| binding.map(Action::Play)).collect();
        let own = [
            Binding::new('c', Action::PointAt(Classic::default()), phrase!("endings"))
                .described(phrase!("play a classic ending")),
            Binding::new(
                'b',
                Action::ShowLayers,
                phrase!("retrograde analysis" => "backward"),
            )
            .described(phrase!("see a table grow, layer by layer")),
            Binding::new('e', Action::SetUp, phrase!("set up"))
                .described(phrase!("set up a position")),
        ];
        if self.play.is_at_board() {
            let is_holding = self.play.board_view().held().is_some();
            let place = KEYS_BEFORE_OWN + usize::from(is_holding);
            bindings.splice(place..place, own);
        }
        if self.job.is_some() {
            bindings.insert(0, Binding::new(Key::Esc, Action::Back, phrase!("stop")));
        }
        bindings
    }

    fn playing_status(&self) -> Line {
        let usual = self.play.status();
        if let Some(reason) = end_reason(self.game()) {
            return Line::new(usual.ink, paragraph([reason, usual.text]));
        }
        let position = self.game().position();
        if let Some(point) = self.play.board_view().held()
            && let Some(piece) = position.at(point)
        {
            let kind = piece.name();
            return Line::plain(tr!(
                "Take the {kind} to a marked point and press Enter, or press Esc.",
                kind
            ));
        }
        if position.is_in_check() {
            return Line::new(Ink::Bad, tr!("Check! {}", usual.text));
        }
        usual
    }
}

impl Screen for XiangqiScreen {
    type Action = Action;
    type Field = Field;
    type Work = GameInProgress<Xiangqi>;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let back = Binding::new(Key::Esc, Action::Back, phrase!("back"));
        match &self.mode {
            Mode::Playing => self.playing_bindings(),
            Mode::Choosing(classic) => vec![
                Binding::up_down(
                    |step| Action::PointAt(neighbour(*classic, step)),
                    phrase!("choose"),
                ),
                Binding::new(
                    Key::Enter,
                    Action::Begin(*classic),
                    phrase!("begin a game" => "play"),
                ),
                back,
            ],
            Mode::SettingUp(editor) => {
                let edit = |binding: Binding<Edit>| binding.map(Action::Edit);
                let mut bindings = Vec::from(editor.pointing_bindings().map(edit));
                bindings.extend([
                    Binding::new('p', Action::PlaySetUp, phrase!("begin a game" => "play")),
                    back,
                ]);
                bindings.extend(Editor::other_bindings().map(edit));
                bindings
            }
            Mode::Layers(_, playback) => {
                let step = |step| Action::Control(Control::Step(step));
                let mut bindings = vec![Binding::left_right(step, phrase!("step")), back];
                bindings.extend(playback.controls(Action::Control));
                bindings
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply<Field> {
        match (action, &mut self.mode) {
            (Action::Play(action), _) => return self.play.act(action, context),
            (Action::PointAt(classic), _) => self.change_mode(Mode::Choosing(classic)),
            (Action::Begin(classic), _) => self.study(&classic.game(), context),
            (Action::SetUp, _) => {
                let fresh = Box::new(Editor::new(self.game().position().clone()));
                let editor = self.draft.take().unwrap_or(fresh);
                self.change_mode(Mode::SettingUp(editor));
            }
            (Action::Edit(edit), Mode::SettingUp(editor)) => editor.apply(edit, context)?,
            (Action::PlaySetUp, Mode::SettingUp(editor)) => {
                let game = editor.set_up.game()?;
                self.study(&game, context);
                self.draft = None;
            }
            (Action::ShowLayers, _) => self.start_layers(self.material_for_layers(), context),
            (Action::Control(control), Mode::Layers(_, playback)) => playback.apply(control),
            (Action::Back, _) => self.change_mode(Mode::Playing),
            (Action::Edit(_) | Action::PlaySetUp | Action::Control(_), _) => {}
        }
        Ok(None)
    }

    fn answer(&mut self, field: Field, text: &str, context: &mut Context) -> Reply<Field> {
        let reply = self.play.answer(field, text, context)?;
        self.change_mode(Mode::Playing);
        Ok(reply)
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        let is_ascii = self.play.is_ascii;
        match &self.mode {
            Mode::Playing => self.play.view(area, frame),
            Mode::Choosing(classic) => classics::draw(*classic, is_ascii, area, frame),
            Mode::SettingUp(editor) => editor.draw(is_ascii, area, frame),
            Mode::Layers(growth, playback) => layers::draw(growth, playback, is_ascii, area, frame),
        }
    }

    fn status(&self) -> Line {
        match &self.mode {
            Mode::Playing => self.playing_status(),
            Mode::Choosing(_) => {
                Line::plain(phrase!("Choose an ending, and press Enter to play it."))
            }
            Mode::SettingUp(editor) => editor.status(),
            Mode::Layers(growth, playback) => Line::plain(layers::explanation(growth, playback.at)),
        }
    }

    fn menu(&self) -> Vec<MenuRow<Self>> {
        let own = |MenuRow { item, change }: MenuRow<Play>| MenuRow {
            item,
            change: Box::new(move |screen: &mut Self, text, context| {
                change(&mut screen.play, text, context)
            }),
        };
        self.play.menu().into_iter().map(own).collect()
    }

    fn problem_field(&self) -> Option<Field> {
        self.play.problem_field()
    }

    fn file(&self) -> Option<ProblemFile> {
        self.play.file()
    }

    fn export(&self) -> Document {
        self.play.export()
    }

    fn work(&self) -> Option<Self::Work> {
        self.play.work()
    }

    fn restore(&mut self, work: Self::Work, context: &mut Context) -> Result<()> {
        self.play.restore(work, context)
    }

    fn poll(&mut self, context: &mut Context) {
        self.play.poll(context);
        Job::poll(self, |screen| &mut screen.job, context);
    }

    fn busy(&self) -> Option<String> {
        self.job.as_ref().map(Job::status).or(self.play.busy())
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        match &mut self.mode {
            Mode::Playing => self.play.playback(),
            Mode::Layers(_, playback) => Some(playback),
            Mode::Choosing(_) | Mode::SettingUp(_) => None,
        }
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    fn action_at(&self, place: Position, area: Rect) -> Option<Action> {
        match &self.mode {
            Mode::Playing => self.play.action_at(place, area).map(Action::Play),
            Mode::Choosing(_) => classics::at(place, area).map(Action::Begin),
            Mode::SettingUp(editor) => editor.click(place, area).map(Action::Edit),
            Mode::Layers(..) => None,
        }
    }
}

/// The next in the list, which stops at its ends.
fn neighbour(classic: Classic, step: Step) -> Classic {
    let place = (classic as usize).checked_add_signed(step.offset());
    place
        .and_then(|place| Classic::ALL.get(place).copied())
        .unwrap_or(classic)
}
