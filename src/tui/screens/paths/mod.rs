//! The one screen for every path problem. A [`PathView`] adds a domain's look and its own keys.
//!
//! - `state`: the screen and its modes.
//! - `keys`: what each key does in each mode.
//! - `playing`: moves and edits by hand.
//! - `searches`: the searches that it starts in the background.
//! - `survey`: those that it runs unasked.
//! - `menu`, `status`, `export`: its settings, its status line, and what it writes.
//! - `panels`: how each mode is drawn.

mod export;
mod keys;
mod menu;
mod panels;
mod playing;
mod screen;
mod searches;
mod state;
mod status;
mod survey;

use crate::session::by_hand::Playable;
use crate::session::paths::Opened;
use crate::tui::ScreenEntry;
use crate::tui::views::path::PathView;
use state::PathScreen;

/// The screen of the path problem that `V` shows, for the catalog.
pub(crate) fn entry<V: PathView>() -> ScreenEntry {
    let usual = || PathScreen::<V>::new(V::Domain::usual()).expect("the usual problem is valid");
    ScreenEntry::new(V::ID, V::TITLE, usual, |opening, context| {
        let screen = PathScreen::new(opening.request::<Opened<V::Domain>>()?);
        screen.inspect_err(|error| context.complain(error)).ok()
    })
}
