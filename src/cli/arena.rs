//! `searchlab game match` and `searchlab gomocup`.

use super::Run;
use super::batch::in_order;
use super::console::{Console, Exit, Failure, Outcome};
use crate::budget::{Activity, Progress};
use crate::games::arena::protocol::Brain;
use crate::games::arena::{Entrant, Match, Standing};
use crate::games::mnk::{Board, psq};
use crate::notation::{self, bail};
use crate::present::Block;
use clap::Args;
use serde_json::json;
use std::path::PathBuf;

/// Play two engines against each other, over seeded openings with both colours
#[derive(Args)]
#[command(after_help = "Example:\n  searchlab game match club greedy --games 4 --seed 1")]
pub(crate) struct MatchArgs {
    /// An engine or a level, with an optional :DEPTH, or the path of a Gomocup program
    first: String,
    /// Its opponent
    second: String,
    /// A size, a name or a position to start from
    #[arg(long, default_value = "gomoku")]
    board: String,
    /// How many in a row win [default: the shorter side, at most 5]
    #[arg(long)]
    k: Option<usize>,
    /// A longer row does not win
    #[arg(long)]
    no_overline: bool,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    /// Games played at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Save each game as a .psq file in this folder
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
}

impl MatchArgs {
    pub fn run(&self, console: &Console) -> Outcome {
        if console.common.tui {
            bail!("a match has no screen; use 'game play --human none --tui' to watch two engines");
        }
        let start = notation::parse(&self.board, |text| {
            Board::parse(text, self.k, self.no_overline)
        })?;
        let contest = Match {
            entrants: [Entrant::parse(&self.first)?, Entrant::parse(&self.second)?],
            start,
            seed: console.seed(),
            budget: console.quiet_budget(),
        };
        contest.check()?;
        let (games, names): (Vec<u64>, _) = (
            (0..self.games).collect(),
            contest.entrants.each_ref().map(Entrant::name),
        );
        let record = |game: usize| {
            self.save
                .as_ref()
                .map(|folder| folder.join(format!("game-{:04}.psq", game + 1)))
        };
        if let Some(path) = (0..games.len())
            .filter_map(record)
            .find(|path| path.exists())
        {
            bail!("{} exists already; choose another folder", path.display());
        }
        let (mut standing, mut faults) = (Standing::default(), Vec::new());
        console.show(&Progress::share(
            0.0,
            Activity::Match {
                wins: 0,
                draws: 0,
                losses: 0,
            },
        ));
        in_order(
            &games,
            self.threads.into(),
            console,
            |game| contest.play(*game),
            |game, played| {
                let played = played
                    .map_err(|limit| Failure::Stopped(limit, format!("in game {}", game + 1)))?;
                standing.add(&played);
                faults.extend(
                    played
                        .fault
                        .iter()
                        .map(|fault| format!("Game {}: {fault}.", game + 1)),
                );
                record(game)
                    .map(|path| {
                        crate::files::save(
                            &path,
                            &psq::write(
                                &played.board,
                                Some([&names[played.x], &names[1 - played.x]]),
                            ),
                            false,
                        )
                    })
                    .transpose()?;
                console.show(&Progress::share(
                    (game + 1) as f64 / games.len() as f64,
                    Activity::Match {
                        wins: standing.wins,
                        draws: standing.draws,
                        losses: standing.losses,
                    },
                ));
                Ok(())
            },
        )?;
        let (
            (score, margin),
            Standing {
                wins,
                draws,
                losses,
            },
        ) = (standing.score(), standing);
        let object = json!({"first": names[0], "second": names[1], "games": wins + draws + losses, "wins": wins, "draws": draws, "losses": losses, "score": score, "margin": margin, "forfeits": faults, "seed": contest.seed});
        let summary = format!(
            "{} scores {:.1}% ± {:.1}% against {}: {wins} won, {draws} drawn, {losses} lost (95% margin).",
            names[0],
            100.0 * score,
            100.0 * margin,
            names[1]
        );
        console.answer(&object, || {
            faults
                .iter()
                .cloned()
                .chain([summary])
                .map(Block::Text)
                .collect()
        })?;
        Ok(Exit::Answered)
    }
}

/// Play five in a row over the Gomocup protocol, on standard input and output
#[derive(Args)]
#[command(after_help = "Example:\n  printf 'START 15\\nBEGIN\\nEND\\n' | searchlab gomocup")]
pub(crate) struct GomocupArgs;

impl Run for GomocupArgs {
    const NAME: &str = "gomocup";
    const HAS_SCREEN: bool = false;

    fn run(self, console: &Console) -> Outcome {
        let mut brain = Brain::default();
        while let Some(line) = notation::next_line()? {
            for reply in line.split('\r').filter_map(|line| brain.hear(line)) {
                console.line(&reply)?;
            }
            if brain.has_ended {
                break;
            }
        }
        Ok(Exit::Answered)
    }
}
