//! `searchlab gomocup`.

use crate::cli::Run;
use crate::cli::console::{Console, Exit, Outcome};
use crate::games::mnk::gomocup::Brain;
use crate::language::Language;
use crate::notation;

/// Play five in a row over the Gomocup protocol, on standard input and output
#[derive(clap::Args)]
#[command(after_help = "Example:\n  printf 'START 15\\nBEGIN\\nEND\\n' | searchlab gomocup")]
pub(crate) struct GomocupArgs;

impl Run for GomocupArgs {
    const NAME: &str = "gomocup";
    const HAS_SCREEN: bool = false;

    fn run(self, console: &Console) -> Outcome {
        // Another program reads every reply, refusals included.
        Language::ENGLISH.select();
        let mut brain = Brain::new(console.thinking_budget());
        while !brain.has_ended
            && !console.is_interrupted()
            && let Some(text) = notation::next_line()?
        {
            // A line may end in CR alone.
            for line in text.split('\r') {
                if let Some(reply) = brain.hear(line) {
                    console.line(&reply)?;
                }
            }
        }
        Ok(Exit::Answered)
    }
}
