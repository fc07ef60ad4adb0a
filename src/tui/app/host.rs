//! A screen with its own types hidden, so that the application can hold any of them.

use crate::notation::{Result, bail};
use crate::present::Document;
use crate::session::Stored;
use crate::session::saved::Work;
use crate::tui::framework::{
    Binding, Command, Context, Key, Playback, ProblemFile, Prompt, Reply, Screen, Shared,
};
use crate::tui::widgets::{Line, MenuItem};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use std::any::Any;

/// A screen's [`Screen::Work`].
pub(in crate::tui) type AnyWork = Box<dyn Any + Send>;
/// Writes out a copy of a screen's work, on whichever thread calls it.
pub(in crate::tui) type WorkWriter = Box<dyn FnOnce() -> Stored + Send>;

/// Stands for one of a screen's own fields.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::tui) struct FieldId(usize);

/// What is left for the application to do after a key.
pub(in crate::tui) enum Pressed {
    Acted(Reply<FieldId>),
    Shared(Shared),
    Unbound,
}

/// [`Screen`], without its associated types.
pub(in crate::tui) trait AnyScreen {
    fn bindings(&self) -> Vec<Binding<()>>;
    fn press(&mut self, key: Key, context: &mut Context) -> Pressed;
    fn click(&mut self, place: Position, area: Rect, context: &mut Context) -> Reply<FieldId>;
    fn answer(&mut self, field: FieldId, text: &str, context: &mut Context) -> Reply<FieldId>;
    fn problem_field(&mut self) -> Option<FieldId>;
    fn menu(&self) -> Vec<MenuItem>;
    fn change_setting(&mut self, key: &str, text: &str, context: &mut Context) -> Result<()>;
    fn work(&self) -> WorkWriter;
    fn restore(&mut self, work: AnyWork, context: &mut Context) -> Result<()>;
    fn view(&self, area: Rect, frame: &mut Buffer);
    fn status(&self) -> Line;
    fn file(&self) -> Option<ProblemFile>;
    fn export(&self) -> Document;
    fn help(&self) -> Document;
    fn poll(&mut self, context: &mut Context);
    fn busy(&self) -> Option<String>;
    fn playback(&mut self) -> Option<&mut Playback>;
    fn wants_mouse(&self) -> bool;
}

pub(super) fn host(screen: impl Screen) -> Box<dyn AnyScreen> {
    Box::new(Host {
        screen,
        fields: Vec::new(),
    })
}

pub(super) fn read_work<S: Screen>(stored: &Stored, skipped: &mut Vec<String>) -> Result<AnyWork> {
    Ok(Box::new(S::Work::from_stored(stored, skipped)?))
}

struct Host<S: Screen> {
    screen: S,
    /// The fields that it has opened so far. A [`FieldId`] is a place in this list.
    fields: Vec<S::Field>,
}

impl<S: Screen> Host<S> {
    fn id_of(&mut self, field: S::Field) -> FieldId {
        if let Some(place) = self.fields.iter().position(|known| *known == field) {
            return FieldId(place);
        }
        self.fields.push(field);
        FieldId(self.fields.len() - 1)
    }

    fn with_id(&mut self, prompt: Option<Prompt<S::Field>>) -> Option<Prompt<FieldId>> {
        Some(prompt?.map(|field| self.id_of(field)))
    }

    fn act(&mut self, action: S::Action, context: &mut Context) -> Reply<FieldId> {
        let prompt = self.screen.act(action, context)?;
        Ok(self.with_id(prompt))
    }
}

impl<S: Screen> AnyScreen for Host<S> {
    fn bindings(&self) -> Vec<Binding<()>> {
        Binding::without_actions(self.screen.bindings())
    }

    fn press(&mut self, key: Key, context: &mut Context) -> Pressed {
        match Command::of(key, self.screen.bindings()) {
            Some(Command::Own(action)) => Pressed::Acted(self.act(action, context)),
            Some(Command::Shared(shared)) => Pressed::Shared(shared),
            None => Pressed::Unbound,
        }
    }

    fn click(&mut self, place: Position, area: Rect, context: &mut Context) -> Reply<FieldId> {
        match self.screen.action_at(place, area) {
            Some(action) => self.act(action, context),
            None => Ok(None),
        }
    }

    fn answer(&mut self, field: FieldId, text: &str, context: &mut Context) -> Reply<FieldId> {
        let FieldId(place) = field;
        let prompt = self.screen.answer(self.fields[place], text, context)?;
        Ok(self.with_id(prompt))
    }

    fn problem_field(&mut self) -> Option<FieldId> {
        let field = self.screen.problem_field()?;
        Some(self.id_of(field))
    }

    fn menu(&self) -> Vec<MenuItem> {
        self.screen.menu().into_iter().map(|row| row.item).collect()
    }

    fn change_setting(&mut self, key: &str, text: &str, context: &mut Context) -> Result<()> {
        let menu = self.screen.menu();
        let Some(row) = menu.iter().find(|row| row.item.key == key) else {
            bail!("{key} no longer applies here; press Esc", key);
        };
        (row.change)(&mut self.screen, row.item.value_shown_as(text), context)
    }

    fn work(&self) -> WorkWriter {
        let work = self.screen.work();
        Box::new(|| work.map(|work| work.to_stored()).unwrap_or_default())
    }

    fn restore(&mut self, work: AnyWork, context: &mut Context) -> Result<()> {
        let work = work
            .downcast()
            .expect("a screen gets the work that its own reader made");
        self.screen.restore(*work, context)
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        self.screen.view(area, frame);
    }

    fn status(&self) -> Line {
        self.screen.status()
    }

    fn file(&self) -> Option<ProblemFile> {
        self.screen.file()
    }

    fn export(&self) -> Document {
        self.screen.export()
    }

    fn help(&self) -> Document {
        self.screen.help()
    }

    fn poll(&mut self, context: &mut Context) {
        self.screen.poll(context);
    }

    fn busy(&self) -> Option<String> {
        self.screen.busy()
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        self.screen.playback()
    }

    fn wants_mouse(&self) -> bool {
        self.screen.wants_mouse()
    }
}
