//! How a riddle's answers are written.

use super::riddle_stories;
use crate::present::paths::Wording;
use crate::problems::riddles::Move;
use crate::search::Problem;
use crate::session::domains::riddle::RiddleDomain;

impl Wording for RiddleDomain {
    /// A state has commas of its own.
    const STATE_SEPARATOR: &str = " ";

    fn move_name(action: &Move) -> String {
        riddle_stories::move_name(*action)
    }

    fn title(&self) -> String {
        let title = self
            .riddle()
            .map(|riddle| riddle_stories::title(&riddle.kind));
        title.unwrap_or_default().into()
    }

    fn start_and_goal(&self) -> String {
        let told = self.riddle().map(|riddle| {
            let story = riddle_stories::story(&riddle.kind);
            let start = riddle.state_name(riddle.start());
            tr!("{story} The start is {start}.", story, start)
        });
        told.unwrap_or_default()
    }

    /// The story has said it all.
    fn fits_a_page(&self) -> bool {
        false
    }
}
