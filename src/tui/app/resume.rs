//! Offering the work of an earlier run, and taking it up.

use super::state::App;
use crate::present::draw::Ink;
use crate::session::saved::{SavedWork, Unusable};
use crate::text::joined;

impl App {
    pub fn offer(&mut self, saved: Result<SavedWork, Unusable>) {
        match saved {
            Err(unusable) => self.context.say(Ink::Bad, unusable_notice(&unusable)),
            Ok(saved) if saved.is_empty() => {}
            Ok(saved) => {
                let titles = joined(saved.keys().map(|id| self.screens.title_of(id)), ", ");
                let notice = format!("Press R to resume your unfinished work: {titles}.");
                self.context.say(Ink::Waiting, notice);
                self.offered = saved;
            }
        }
    }

    pub(super) fn resume(&mut self) {
        let offered = std::mem::take(&mut self.offered);
        let mut resumed = Vec::new();
        let mut fault = None;
        // Backwards, so that the first screen named in the offer is left open.
        for (id, work) in offered.iter().rev() {
            let title = self.screens.title_of(id);
            match self.screens.restore(id, work, &mut self.context) {
                Ok(()) => resumed.push(title),
                Err(error) => fault = Some(error.at(format_args!("cannot resume {title}"))),
            }
        }
        match fault {
            Some(fault) => self.context.complain(&fault),
            None => {
                let notice = format!("Resumed: {}.", resumed.join(", "));
                self.context.say(Ink::Good, notice);
            }
        }
    }
}

fn unusable_notice(unusable: &Unusable) -> String {
    match unusable {
        Unusable::SetAsideAs(path) => format!(
            "The saved state is damaged or from a newer searchlab; it is set aside as {}.",
            path.display()
        ),
        Unusable::LeftAt(path) => format!(
            "The saved state is damaged or from a newer searchlab; {} is ignored.",
            path.display()
        ),
    }
}
