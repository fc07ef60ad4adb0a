//! `match`: two engines against each other.

use super::command::GameCommand;
use super::position::read_position;
use crate::adversarial::{MctsSettings, Side};
use crate::budget::{Activity, Progress};
use crate::cli::Flags;
use crate::cli::batch::in_order;
use crate::cli::console::{Console, Exit, Outcome};
use crate::files;
use crate::games::Level;
use crate::games::arena::{Entrant, Match, Standing};
use crate::games::sprt::Sprt;
use crate::notation::{Result, bail};
use crate::present::games::{arena, sprt};
use clap::builder::ArgPredicate;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

/// A sequential test ends the match itself, so it is allowed many games.
const GAMES_FOR_SPRT: &str = "20000";

#[derive(clap::Args)]
pub(super) struct MatchArgs<G: GameCommand> {
    /// A level, an engine with an optional :DEPTH, or the path of another program
    first: String,
    /// Its opponent
    second: String,
    /// The board or the position to start from
    #[arg(long, default_value = G::MATCH_START)]
    board: String,
    #[command(flatten)]
    options: Flags<G::Options>,
    #[command(flatten)]
    mcts: Flags<MctsSettings>,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    #[arg(default_value_if("sprt", ArgPredicate::IsPresent, GAMES_FOR_SPRT))]
    games: u64,
    /// Play until it is clear whether the first is this much stronger, or no stronger
    #[arg(long, value_name = "ELO")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1000))]
    sprt: Option<u32>,
    /// Games played at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    #[arg(long, value_name = "FOLDER")]
    #[arg(help = format!("Save each game as a .{} file in this folder", G::RECORD_EXTENSION))]
    save: Option<PathBuf>,
}

impl<G: GameCommand> MatchArgs<G> {
    pub fn run(self, console: &Console) -> Outcome {
        if console.common.tui {
            bail!(
                "a match has no screen; use '{command} play --human none --tui' \
                 to watch two engines",
                command = G::COMMAND
            );
        }
        let contest = self.contest(console)?;
        let rounds: Vec<u64> = (0..self.games).collect();
        let mut standing = Standing::default();
        let mut forfeits = Vec::new();
        console.show(&self.progress(standing));
        let mut test = self.sprt.map(Sprt::new);
        let is_clear = AtomicBool::new(false);
        let is_wanted = || !is_clear.load(Ordering::Relaxed);
        let play = |round: &u64| is_wanted().then(|| contest.play(*round));
        let threads = self.threads.into();
        in_order(&rounds, threads, console, play, |index, played| {
            // Games that other threads began meanwhile do not count, so threads change no result.
            if let Some(played) = played.filter(|_| is_wanted())
                && let Some(played) = played?
            {
                self.save(&contest, rounds[index], &played.game)?;
                standing.add(played.result);
                if let Some(test) = &mut test {
                    test.add(rounds[index], played.result);
                    is_clear.store(test.verdict().is_some(), Ordering::Relaxed);
                }
                forfeits.extend(played.forfeit);
                console.show(&self.progress(standing));
            }
            Ok(())
        })?;
        let mut object = arena::json(&contest, standing, &forfeits);
        if let Some(test) = &test {
            object["sprt"] = sprt::json(test);
        }
        console.answer(&object, || {
            let mut document = arena::document(&contest, standing, &forfeits);
            document.extend(test.map(|test| sprt::block(&test, &contest.first.name())));
            document
        })?;
        Ok(Exit::Answered)
    }

    /// Refuses all that it can before the first game begins.
    fn contest(&self, console: &Console) -> Result<Match<G>> {
        let budget = console.thinking_budget().quiet();
        let contest = Match {
            start: read_position(&self.board, &self.options)?,
            first: self.entrant(&self.first, console)?,
            second: self.entrant(&self.second, console)?,
            seed: console.seed(),
            budget: budget.for_each_of(self.threads.into()),
        };
        contest.check()?;
        if self.sprt.is_some() && !contest.varies_openings() {
            bail!(
                "--sprt needs many openings, and every game would start from this position; \
                 leave out one of --sprt and --board"
            );
        }
        let mut records = (0..self.games).filter_map(|round| self.record_path(round));
        if let Some(path) = records.find(|path| path.exists()) {
            bail!("{} exists already; choose another folder", path.display());
        }
        Ok(contest)
    }

    fn entrant(&self, text: &str, console: &Console) -> Result<Entrant<G::EngineKind>> {
        let mut entrant = Entrant::parse(text)?;
        if let Entrant::BuiltIn(player) = &mut entrant {
            self.mcts.apply(&mut player.mcts)?;
            if player.level != Level::Full && player.depth_limit.is_some() {
                let level = player.name();
                console.note(&tr!(
                    "{level} has a depth of its own, so yours is not used",
                    level
                ));
            }
        }
        Ok(entrant)
    }

    fn record_path(&self, round: u64) -> Option<PathBuf> {
        let folder = self.save.as_ref()?;
        let name = format!("game-{:04}.{}", round + 1, G::RECORD_EXTENSION);
        Some(folder.join(name))
    }

    fn save(&self, contest: &Match<G>, round: u64, game: &G) -> Result<()> {
        let Some(path) = self.record_path(round) else {
            return Ok(());
        };
        let max = contest.entrant(round, Side::Max).name();
        let min = contest.entrant(round, Side::Min).name();
        files::save(
            &path,
            &game.record(Some([&max, &min])),
            files::IfExists::Refuse,
        )
    }

    fn progress(&self, standing: Standing) -> Progress {
        let activity = Activity::Match {
            wins: standing.wins,
            draws: standing.draws,
            losses: standing.losses,
        };
        Progress::share(f64::from(standing.games()) / self.games as f64, activity)
    }
}
