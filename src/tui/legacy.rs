//! Temporary: runs the screens that are not yet written against `framework::Screen`.
//! When the last is ported, delete this file, `Context::legacy_prompt` and the `use` in `mod.rs`.
#![allow(dead_code, unused_imports)]

use super::framework::{
    self, Binding, Context, Control, Key, MenuRow, Playback, ProblemFile, Prompt, Reply, Step,
};
use super::widgets::{Line, MenuItem};
use crate::notation::{Named, Result};
use crate::present::{Block, Document, Table};
use crate::session::{Setting, Stored, saved};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub(super) mod job {
    pub(crate) use crate::tui::framework::Job;
}

pub(super) mod playback {
    pub(crate) use crate::tui::framework::Playback;
}

pub(super) mod paint {
    use crate::present::draw::Ink;
    pub(crate) use crate::tui::widgets::paint::*;
    use crate::tui::widgets::{Line, paint};
    use ratatui::{buffer::Buffer, layout::Rect};

    pub(crate) type Lines = Vec<(Ink, String)>;

    fn typed(lines: &[(Ink, String)]) -> Vec<Line> {
        lines
            .iter()
            .map(|(ink, text)| Line::new(*ink, text))
            .collect()
    }

    pub(crate) fn notes(frame: &mut Buffer, area: Rect, title: &str, lines: &[(Ink, String)]) {
        paint::notes(frame, area, title, &typed(lines));
    }

    pub(crate) fn text(frame: &mut Buffer, area: Rect, lines: &[(Ink, String)]) -> usize {
        paint::text(frame, area, &typed(lines))
    }
}

pub(super) mod keys {
    pub(crate) use crate::tui::framework::Key;

    pub(crate) type Binding = (&'static str, &'static str);
    pub(crate) const ARROWS: &str = "←↑↓→";

    pub(crate) fn covers(label: &'static str, key: Key) -> bool {
        crate::tui::framework::Command::of(key, vec![super::typed((label, ""))]).is_some()
    }
}

pub(super) mod screen {
    use super::keys::{Binding, Key};
    use crate::notation::{Named, Result};
    use crate::present::Document;
    use crate::present::draw::Ink;
    pub(crate) use crate::tui::framework::Context;
    use crate::tui::framework::Playback;
    use ratatui::buffer::Buffer;
    use ratatui::layout::{Position, Rect};

    pub(crate) type Work = Vec<(String, String)>;

    pub(crate) trait Screen {
        /// The keys that do something now, the most useful first. The application itself acts on
        /// `a` (settings), `o` (open), `w` (save) and `x` (export).
        fn bindings(&self) -> Vec<Binding>;
        fn key(&mut self, key: Key, context: &mut Context);
        fn view(&self, area: Rect, frame: &mut Buffer);
        fn status(&self) -> (Ink, String);

        fn settings(&self) -> Vec<Setting>;
        /// Takes a value from a prompt, the settings or the state file. After an error nothing has changed.
        fn set(&mut self, name: &str, value: &str, context: &mut Context) -> Result<()>;
        fn work(&self) -> Work;

        /// A usual file name, and the text to save.
        fn file(&self) -> Option<(&'static str, String)> {
            None
        }
        fn export(&self) -> Document {
            Vec::new()
        }
        /// Takes any results from its workers.
        fn poll(&mut self, _context: &mut Context) {}
        /// What its worker is doing, if it has one.
        fn busy(&self) -> Option<String> {
            None
        }
        fn playback(&mut self) -> Option<&mut Playback> {
            None
        }
        fn wants_mouse(&self) -> bool {
            false
        }
        fn click(&mut self, _place: Position, _area: Rect, _context: &mut Context) {}
        /// The rows that it needs, if the help bar must shrink for them.
        fn tall(&self) -> u16 {
            0
        }
    }

    pub(crate) struct Setting {
        pub name: &'static str,
        /// Empty where it is left to a default.
        pub value: String,
        /// What the arrows go through. Enter asks for any other value.
        pub choices: Vec<String>,
        pub note: String,
    }

    impl Setting {
        pub fn new(
            name: &'static str,
            value: impl ToString,
            choices: &[&str],
            note: impl ToString,
        ) -> Self {
            Self {
                name,
                value: value.to_string(),
                choices: choices.iter().map(|choice| choice.to_string()).collect(),
                note: note.to_string(),
            }
        }

        pub fn named<T: Named>(name: &'static str, value: T, note: impl ToString) -> Self {
            Self::new(name, value.name(), &T::names(), note)
        }
    }

    pub(crate) fn work<const N: usize>(pairs: [(&str, String); N]) -> Work {
        pairs
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value))
            .collect()
    }

    /// A whole number within limits.
    pub(crate) fn whole(
        name: &str,
        text: &str,
        range: std::ops::RangeInclusive<usize>,
    ) -> Result<usize> {
        let number = text
            .trim()
            .parse()
            .ok()
            .filter(|number| range.contains(number));
        number.ok_or_else(|| {
            crate::notation::error!(
                "{name} must be a whole number from {} to {}",
                range.start(),
                range.end()
            )
        })
    }
}

impl Key {
    pub fn step(self) -> isize {
        match self {
            Self::Arrow(direction) => Step::of(direction).offset(),
            _ => 0,
        }
    }

    pub fn moved(self, index: usize, count: usize) -> usize {
        (index as isize + self.step()).rem_euclid(count.max(1) as isize) as usize
    }

    pub fn digit(self) -> Option<u8> {
        match self {
            Self::Char(digit @ '0'..='9') => Some(digit as u8 - b'0'),
            _ => None,
        }
    }
}

impl Playback {
    pub fn bindings(&self) -> Vec<keys::Binding> {
        let run = if self.is_running { "pause" } else { "run" };
        vec![
            ("Space", run),
            (", .", "step"),
            ("< >", "ends"),
            ("+ -", "speed"),
        ]
    }

    pub fn key(&mut self, key: Key) -> bool {
        let command = framework::Command::of(key, self.controls(|control| control).into());
        if let Some(framework::Command::Own(control)) = command {
            self.apply(control);
        }
        command.is_some()
    }
}

impl Context {
    pub fn ask(&mut self, name: &'static str, question: impl ToString, text: impl ToString) {
        self.legacy_prompt = Some(Prompt::new(name, question.to_string()).suggesting(text));
    }

    pub fn ask_from(&mut self, name: &'static str, question: &str, first: char) {
        self.legacy_prompt = Some(Prompt::new(name, question).begun_with(first));
    }
}

pub(crate) enum Input {
    Key(Key),
    Click(Position, Rect),
}

fn typed((keys, label): keys::Binding) -> Binding<Input> {
    let one = |key| Binding::new(key, Input::Key(key), label);
    let pair = |keys: [Key; 2]| Binding::pair(keys, |step| Input::Key(keys[step as usize]), label);
    let arrows = |keys| {
        let mut binding = Binding::arrows(|direction| Input::Key(Key::Arrow(direction)), label);
        binding.keys = keys;
        binding
    };
    match keys {
        "a" => Binding::settings(),
        "o" => Binding::open(),
        "w" => Binding::save(),
        "x" => Binding::export(),
        keys::ARROWS => arrows(framework::Keys::Arrows),
        "←→" => arrows(framework::Keys::LeftRight),
        "↑↓" => arrows(framework::Keys::UpDown),
        "Enter" => one(Key::Enter),
        "Esc" => one(Key::Esc),
        "Space" => one(Key::SPACE),
        "< >" => pair([Key::Home, Key::End]),
        "0-9" => Binding::digits(|digit| Input::Key(Key::Char((b'0' + digit) as char)), label),
        _ => match keys.chars().map(Key::Char).collect::<Vec<_>>()[..] {
            [key] => one(key),
            [first, _, second] => pair([first, second]),
            _ => unreachable!("{keys}"),
        },
    }
}

#[derive(Default)]
pub(crate) struct OldWork(Stored);

impl saved::Work for OldWork {
    fn settings() -> Vec<Setting<Self>> {
        Vec::new()
    }

    fn to_stored(&self) -> Stored {
        self.0.clone()
    }

    fn from_stored(stored: &[(String, String)]) -> Result<Self> {
        Ok(Self(stored.to_vec()))
    }
}

pub(crate) struct Old<S>(pub S);

impl<S: screen::Screen + 'static> framework::Screen for Old<S> {
    type Action = Input;
    type Field = &'static str;
    type Work = OldWork;

    fn bindings(&self) -> Vec<Binding<Input>> {
        self.0.bindings().into_iter().map(typed).collect()
    }

    fn act(&mut self, input: Input, context: &mut Context) -> Reply<&'static str> {
        context.legacy_prompt = None;
        match input {
            Input::Key(key) => self.0.key(key, context),
            Input::Click(place, area) => self.0.click(place, area, context),
        }
        Ok(context.legacy_prompt.take())
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        self.0.view(area, frame);
    }

    fn status(&self) -> Line {
        let (ink, text) = self.0.status();
        Line { ink, text }
    }

    fn menu(&self) -> Vec<MenuRow<Self>> {
        let row = |setting: screen::Setting| MenuRow {
            change: Box::new(move |old: &mut Self, text, context| {
                old.0.set(setting.name, text, context)
            }),
            item: MenuItem {
                key: setting.name,
                value: setting.value,
                choices: setting
                    .choices
                    .into_iter()
                    .map(|choice| &*choice.leak())
                    .collect(),
                note: setting.note,
            },
        };
        self.0.settings().into_iter().map(row).collect()
    }

    fn answer(
        &mut self,
        name: &'static str,
        text: &str,
        context: &mut Context,
    ) -> Reply<&'static str> {
        self.0.set(name, text, context)?;
        Ok(context.legacy_prompt.take())
    }

    fn problem_field(&self) -> Option<&'static str> {
        self.0.file().map(|_| "problem")
    }

    fn file(&self) -> Option<ProblemFile> {
        let (usual_name, text) = self.0.file()?;
        Some(ProblemFile { usual_name, text })
    }

    fn export(&self) -> Document {
        self.0.export()
    }

    fn help(&self) -> Document {
        if !self
            .0
            .settings()
            .iter()
            .any(|setting| setting.name == "duplicates")
        {
            return Document::new();
        }
        let facts = crate::search::Algorithm::ALL[1..]
            .iter()
            .map(|algorithm| algorithm.facts().map(String::from).to_vec());
        vec![
            Block::Heading("Algorithms".into()),
            Block::Table(Table::new(
                ["", "complete", "optimal", "time", "space"],
                facts,
            )),
            Block::Text(LETTERS.into()),
        ]
    }

    fn work(&self) -> Option<OldWork> {
        Some(OldWork(self.0.work()))
    }

    fn restore(&mut self, work: OldWork, context: &mut Context) -> Result<()> {
        work.0
            .iter()
            .try_for_each(|(name, value)| self.0.set(name, value, context))
    }

    fn poll(&mut self, context: &mut Context) {
        self.0.poll(context);
    }

    fn busy(&self) -> Option<String> {
        self.0.busy()
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        self.0.playback()
    }

    fn wants_mouse(&self) -> bool {
        self.0.wants_mouse()
    }

    fn action_at(&self, place: Position, area: Rect) -> Option<Input> {
        Some(Input::Click(place, area))
    }

    fn rows_needed(&self) -> u16 {
        self.0.tall()
    }
}

const LETTERS: &str = "b is the branching factor, d the depth of the nearest goal, m the greatest \
    depth, C the best cost, e the cheapest step, and w the beam's width.";

use super::ScreenEntry;
use super::paths::PathScreen;
use crate::lab::{Kind, Lesson, Method};

fn opened<D: crate::session::paths::Solvable>(
    opening: &crate::session::Opening,
) -> Option<(Lesson, Method)> {
    let crate::session::paths::Opened::<D> { task, method } = opening.request()?;
    let kind = <Kind as crate::notation::Named>::from_name("problem", D::NAME).ok()?;
    let problem = crate::lab::Task::parse(kind, &task.problem.write(), None).ok()?;
    Some((
        Lesson::new(problem).with(&task.stored()).ok()?,
        Method::parse(method.name()).ok()?,
    ))
}

pub(crate) fn path(id: &'static str, kind: Kind) -> ScreenEntry {
    ScreenEntry::new(
        id,
        id,
        move || Old(PathScreen::usual(kind)),
        move |opening, _| {
            use crate::session::domains::{graph, klotski, maze, puzzle, riddle};
            let (lesson, method) = opening
                .request::<(Lesson, Method)>()
                .or_else(|| opened::<puzzle::PuzzleDomain>(opening))
                .or_else(|| opened::<graph::GraphDomain>(opening))
                .or_else(|| opened::<maze::MazeDomain>(opening))
                .or_else(|| opened::<riddle::RiddleDomain>(opening))
                .or_else(|| opened::<klotski::KlotskiDomain>(opening))?;
            (lesson.task.kind() == kind).then(|| Old(PathScreen::new(lesson, method)))
        },
    )
}
