//! The verbs that every board game has.

use super::arena::MatchArgs;
use super::command::GameCommand;
use super::play::PlayArgs;
use super::position::{PositionArgs, Reading, answer_with_move, open_for_study, usual_players};
use super::tree::answer_with_tree;
use crate::adversarial::Engine;
use crate::budget::Reached;
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::cli::{Flags, Run};
use crate::games::{Player, study};
use crate::present::games::census;

#[derive(clap::Args)]
#[command(about = G::HELP.about, after_help = G::HELP.best_example)]
#[command(arg_required_else_help = true)]
pub(crate) struct GameArgs<G: GameCommand> {
    #[command(subcommand)]
    verb: Verb<G>,
}

#[derive(clap::Subcommand)]
enum Verb<G: GameCommand> {
    /// Play in the console, a line at a time
    #[command(after_help = G::HELP.play_example)]
    Play(PlayArgs<G>),
    /// Choose a move
    #[command(after_help = G::HELP.best_example)]
    Best(BestArgs<G>),
    /// Count the game tree's nodes, games and positions
    #[command(after_help = G::HELP.count_example)]
    Count(CountArgs<G>),
    /// Play two engines against each other, over seeded openings with both colours
    #[command(after_help = G::HELP.match_example)]
    Match(MatchArgs<G>),
    #[command(flatten)]
    Own(G::Verbs),
}

impl<G: GameCommand> Run for GameArgs<G> {
    const NAME: &'static str = G::COMMAND;

    fn run(self, console: &Console) -> Outcome {
        match self.verb {
            Verb::Play(args) => args.run(console),
            Verb::Best(args) => args.run(console),
            Verb::Count(args) => args.run(console),
            Verb::Match(args) => args.run(console),
            Verb::Own(verb) => G::run_verb(verb, console),
        }
    }
}

#[derive(clap::Args)]
struct BestArgs<G: GameCommand> {
    #[command(flatten)]
    position: PositionArgs<G>,
    #[command(flatten)]
    player: Flags<Player<G::EngineKind>>,
    /// Draw the game tree to --depth-limit (usually 2), as alphabeta or minimax searches it
    #[arg(long)]
    tree: bool,
}

impl<G: GameCommand> BestArgs<G> {
    fn run(self, console: &Console) -> Outcome {
        let mut players = usual_players::<G>(console);
        self.player.apply(&mut players.computer)?;
        self.position
            .answer_each(Reading::LastPosition, console, |asked| {
                if console.common.tui {
                    return open_for_study(&asked.position, players.clone(), console);
                }
                if self.tree {
                    return answer_with_tree(asked, players.computer, console);
                }
                let budget = console.thinking_budget();
                answer_with_move(asked, console, || {
                    players.computer.choose(&asked.position, &budget)
                })
            })
    }
}

#[derive(clap::Args)]
struct CountArgs<G: GameCommand> {
    #[command(flatten)]
    position: PositionArgs<G>,
    /// Count only the move sequences of this length
    #[arg(long, value_name = "D")]
    depth_limit: Option<u32>,
}

impl<G: GameCommand> CountArgs<G> {
    fn run(self, console: &Console) -> Outcome {
        self.position
            .answer_each(Reading::LastPosition, console, |asked| {
                if console.common.tui {
                    return open_for_study(&asked.position, usual_players(console), console);
                }
                let counts = study::census(&asked.position, self.depth_limit, &console.budget())
                    .map_err(|cut| Failure::Stopped(cut.limit, Reached::Nodes(cut.nodes)))?;
                asked.answer(console, census::json(&counts), || census::document(&counts))?;
                Ok(Exit::Answered)
            })
    }
}
