//! Reading keys, and mending those that a slow link has split.
//!
//! An arrow key is Esc and two more bytes. If the Esc arrives alone, crossterm takes it for the
//! Esc key, and the rest for letters.

use crossterm::event::{self, Event, KeyCode};
use std::io;
use std::time::Duration;

/// An Esc is held back this long, in case more of a key follows.
const WAIT_AFTER_ESC: Duration = Duration::from_millis(120);
/// Once a key is known to be split, each further part may take this long.
const WAIT_FOR_REST: Duration = Duration::from_secs(1);
const START_OF_PASTE: &str = "200~";

/// Waits for the next event, and gives it with any that had to be read after it.
pub(in crate::tui) fn read() -> io::Result<Vec<Event>> {
    let mut events = vec![event::read()?];
    while events.last().and_then(code_of) == Some(KeyCode::Esc)
        && let Some(next) = read_within(WAIT_AFTER_ESC)?
    {
        if matches!(code_of(&next), Some(KeyCode::Char('[' | 'O'))) {
            events.pop();
            events.extend(read_rest()?);
            break;
        }
        events.push(next);
    }
    Ok(events)
}

fn read_within(wait: Duration) -> io::Result<Option<Event>> {
    event::poll(wait)?.then(event::read).transpose()
}

fn code_of(event: &Event) -> Option<KeyCode> {
    event.as_key_event().map(|key| key.code)
}

/// Reads a sequence up to its final character. One that we have no use for is dropped.
fn read_rest() -> io::Result<Option<Event>> {
    let mut rest = String::new();
    while let Some(event) = read_within(WAIT_FOR_REST)? {
        let Some(KeyCode::Char(character)) = code_of(&event) else {
            return Ok(Some(event));
        };
        rest.push(character);
        if ('@'..='~').contains(&character) {
            break;
        }
    }
    let code = match rest.as_str() {
        START_OF_PASTE => return read_paste().map(Some),
        "A" => KeyCode::Up,
        "B" => KeyCode::Down,
        "C" => KeyCode::Right,
        "D" => KeyCode::Left,
        "Z" => KeyCode::BackTab,
        "H" | "1~" => KeyCode::Home,
        "F" | "4~" => KeyCode::End,
        "3~" => KeyCode::Delete,
        "5~" => KeyCode::PageUp,
        "6~" => KeyCode::PageDown,
        _ => return Ok(None),
    };
    Ok(Some(Event::Key(code.into())))
}

/// crossterm drops the end of a paste whose start it missed, so a pause has to end it.
fn read_paste() -> io::Result<Event> {
    let mut text = String::new();
    while let Some(event) = read_within(WAIT_FOR_REST)? {
        let Some(key) = event.as_key_event() else {
            continue;
        };
        let is_control = key.modifiers.contains(event::KeyModifiers::CONTROL);
        match key.code {
            KeyCode::Enter => text.push('\r'),
            KeyCode::Tab => text.push('\t'),
            KeyCode::Char('j') if is_control => text.push('\n'),
            KeyCode::Char(character) if !is_control => text.push(character),
            _ => {}
        }
    }
    Ok(Event::Paste(text))
}
