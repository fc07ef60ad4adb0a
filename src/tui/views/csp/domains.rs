//! Each variable's values, which keep their places as they go.

use super::{CspView, assigned_ink};
use crate::csp::{Choice, State};
use crate::present::draw::Ink;
use crate::text::{clipped, width};
use crate::tui::widgets::paint;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const LONGEST_NAME: usize = 12;
/// The pointer and its space, and the space after a name.
const NAME_MARGINS: usize = 3;

struct Cell {
    text: String,
    ink: Ink,
}

impl CspView<'_> {
    pub(super) fn draw_domains(&self, state: &State, area: Rect, frame: &mut Buffer) {
        let problem = self.problem();
        let count = problem.csp.variables.len();
        let inside = paint::panel(frame, area, phrase!("Domains"));
        let height = usize::from(inside.height);
        let first = paint::first_shown(self.focus().unwrap_or(0), count, height);
        let shown = first..count.min(first + height);
        let name = |variable| clipped(problem.name(variable), LONGEST_NAME);
        let widest = shown.clone().map(|it| width(&name(it))).max().unwrap_or(0);
        for (row, variable) in shown.enumerate() {
            let (pointer, ink) = if state.domains.size(variable) == 0 {
                ('×', Ink::Bad)
            } else if self.focus() == Some(variable) {
                ('►', Ink::Strong)
            } else {
                (' ', Ink::Plain)
            };
            let label = format!("{pointer} {}", name(variable));
            paint::line(frame, inside, row, ink, &label);
            let values = paint::from_column(inside, (widest + NAME_MARGINS) as u16);
            self.draw_values(state, variable, values, row, frame);
        }
        if count > height {
            paint::scrollbar(frame, area, first, count - height + 1);
        }
    }

    /// Where they do not all fit, those that are long gone give up their places.
    fn draw_values(
        &self,
        state: &State,
        variable: usize,
        area: Rect,
        row: usize,
        frame: &mut Buffer,
    ) {
        let room = usize::from(area.width);
        let values = 0..self.problem().csp.variables[variable].values.len();
        let cells = values.map(|value| self.cell(state, Choice { variable, value }));
        let mut cells: Vec<Cell> = cells.collect();
        if cells.iter().map(|cell| width(&cell.text)).sum::<usize>() > room {
            cells.retain(|cell| cell.ink != Ink::Faint);
        }
        let mut column = 0;
        for cell in cells {
            if column >= room {
                break;
            }
            let rest = paint::from_column(area, column as u16);
            paint::line(frame, rest, row, cell.ink, &cell.text);
            column += width(&cell.text);
        }
    }

    fn cell(&self, state: &State, choice: Choice) -> Cell {
        let problem = self.problem();
        let value = problem.value_text(choice);
        let (text, ink) = if state.assigned[choice.variable] == Some(choice.value) {
            (format!("[{value}]"), assigned_ink(problem, choice))
        } else if state.is_open(choice.variable) && state.domains.contains(choice) {
            (format!(" {value} "), Ink::Plain)
        } else if self.removed().contains(&choice) {
            (format!("×{value} "), Ink::Bad)
        } else {
            (format!(" {:^1$} ", "·", width(&value)), Ink::Faint)
        };
        Cell { text, ink }
    }
}
