//! The application: which screen is open and what stands in front of it. It knows no domain and
//! no terminal: events go in, and a frame comes out.
//!
//! Start with `state`. `dispatch` follows a key to its action, and `window` draws the frame.
//! `host` hides each screen's own types, and `resume` brings saved work back.

mod bar;
mod dispatch;
mod fields;
mod focus;
mod global;
mod help;
mod host;
mod languages;
mod lists;
mod overlay;
mod resume;
mod screens;
mod settings;
mod state;
mod tabs;
mod user_files;
mod window;

pub(super) use global::Request;
pub(crate) use screens::{Group, ScreenEntry};
pub(super) use state::App;
