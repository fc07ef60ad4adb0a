//! `searchlab checkers`: the verbs that only it has.

use crate::adversarial::td_leaf::Learner;
use crate::adversarial::{Choice, Engine, Game};
use crate::budget::{Activity, Budget, Limit, Meter, Reached};
use crate::cli::Flags;
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::cli::games::position::{
    Asked, PositionArgs, Reading, open_for_study, unanswered, usual_players,
};
use crate::cli::games::{GameCommand, Help};
use crate::files::{self, IfExists};
use crate::games::checkers::endings::{Endings, MOST_PIECES, Material};
use crate::games::checkers::engine::EngineKind;
use crate::games::checkers::training::{Training, USUAL_DEPTH, USUAL_GAMES};
use crate::games::checkers::{Checkers, Evaluation, protocol};
use crate::games::{BoardGame, Player};
use crate::language::Language;
use crate::notation::{self, bail};
use crate::present::Block;
use crate::present::domains::checkers::endings::{self, Solved};
use crate::present::domains::checkers::learning::Trained;
use crate::present::games::choice;
use crate::session::Opening;
use crate::session::domains::checkers::WatchTraining;
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub(crate) enum Verb {
    /// Give the exact result of a position with up to four pieces
    #[command(after_help = "Example:\n  searchlab checkers solve B:WK6:BK5,18")]
    Solve(PositionArgs<Checkers>),
    /// Work out every ending of up to four pieces, and count the results
    #[command(after_help = "Example:\n  searchlab checkers endings --pieces 3")]
    Endings(EndingsArgs),
    /// Learn an evaluation by self-play, from weights of zero
    #[command(after_help = "Example:\n  searchlab checkers train --games 20 --seed 1")]
    Train(TrainArgs),
    /// Answer each line, a FEN and the moves since, with a move
    #[command(
        after_help = "Example:\n  echo 'B:W21-32:B1-12 11-15' | searchlab checkers engine \
                            --depth-limit 4"
    )]
    Engine(EngineArgs),
}

impl GameCommand for Checkers {
    type Verbs = Verb;

    const COMMAND: &str = "checkers";
    const HELP: Help = Help {
        about: "English draughts, with an evaluation that is learned by self-play",
        position: "A FEN, a PDN file, or -",
        play_example: "Example:\n  searchlab checkers play --level beginner",
        best_example: "Example:\n  searchlab checkers best --moves '11-15 23-19' --depth-limit 8",
        count_example: "Example:\n  searchlab checkers count --depth-limit 5",
        match_example: "Example:\n  searchlab checkers match auto:4 material:4 --games 2 --seed 1",
    };

    fn run_verb(verb: Verb, console: &Console) -> Outcome {
        match verb {
            Verb::Solve(position) => {
                let mut endings = Endings::default();
                position.answer_each(Reading::Problem, console, |asked| {
                    solve(asked, &mut endings, console)
                })
            }
            Verb::Endings(args) => args.run(console),
            Verb::Train(args) => args.run(console),
            Verb::Engine(args) => args.run(console),
        }
    }
}

fn unbuilt(limit: Limit) -> Failure {
    Failure::Stopped(limit, Reached::BuildingTables)
}

fn solve(asked: &Asked<Checkers>, endings: &mut Endings, console: &Console) -> Outcome {
    let game = &asked.position;
    if console.common.tui {
        return open_for_study(game, usual_players(console), console);
    }
    let mut meter = Meter::start(&console.budget());
    let pieces = game.position().piece_count();
    let found = match Choice::if_over(game) {
        Some(finished) => finished,
        None if pieces > MOST_PIECES => {
            bail!(
                "solve takes up to {MOST_PIECES} pieces, and this has {pieces}; try 'best'",
                MOST_PIECES,
                pieces
            )
        }
        None => {
            let solved = endings.solve(game.position(), &mut meter);
            solved.map_err(unbuilt)?
        }
    };
    let seconds = meter.seconds();
    asked.answer(console, choice::json(game, &found, seconds), || {
        let mut document = choice::document(game, &found, seconds);
        let caveat = phrase!("The tables do not apply the rule of forty moves.");
        document.push(Block::Text(caveat.into()));
        document
    })?;
    Ok(Exit::Answered)
}

#[derive(clap::Args)]
pub(crate) struct EndingsArgs {
    /// The most pieces on the board
    #[arg(long, value_name = "N", default_value_t = MOST_PIECES)]
    #[arg(value_parser = clap::value_parser!(u32).range(2..=i64::from(MOST_PIECES)))]
    pieces: u32,
}

impl EndingsArgs {
    fn run(self, console: &Console) -> Outcome {
        if console.common.tui {
            bail!("the endings have no screen; give one position to 'checkers solve' with --tui");
        }
        let mut meter = Meter::start(&console.budget());
        let mut tables = Endings::default();
        let mut solved = Vec::new();
        for material in Material::all(self.pieces) {
            let totals = tables.totals(material, &mut meter).map_err(unbuilt)?;
            solved.push(Solved { material, totals });
        }
        let seconds = meter.seconds();
        let object = endings::json(&solved, seconds);
        console.answer(&object, || endings::document(&solved, seconds))?;
        Ok(Exit::Answered)
    }
}

#[derive(clap::Args)]
pub(crate) struct TrainArgs {
    /// The games that it plays against itself; Ctrl-C or --time-limit stops it sooner
    #[arg(long, value_name = "N", default_value_t = USUAL_GAMES, conflicts_with = "tui")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The plies that it looks ahead
    #[arg(long, value_name = "D", default_value_t = USUAL_DEPTH, conflicts_with = "tui")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10))]
    depth_limit: u32,
    /// Also learn a weight for each pattern of men in a block of squares
    #[arg(long, conflicts_with = "tui")]
    patterns: bool,
    /// Write the weights to this file
    #[arg(long, value_name = "FILE", conflicts_with = "tui")]
    out: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "out")]
    force: bool,
}

impl TrainArgs {
    fn run(self, console: &Console) -> Outcome {
        let seed = console.seed();
        if console.common.tui {
            return console.open(Some(Opening::new(WatchTraining { seed })));
        }
        let rules = Training {
            depth: self.depth_limit,
            has_patterns: self.patterns,
        };
        let mut learner = Learner::new(rules, seed);
        if let Some(path) = &self.out {
            files::check_can_save(path, IfExists::by_flag(self.force))?;
        }
        let budget = console.thinking_budget();
        let mut meter = Meter::start(&budget);
        let total = self.games as usize;
        for done in 0..total {
            let played = meter.advance(done, total, Activity::Batch { done, total });
            if let Err(limit) = played.and_then(|()| learner.play_and_learn(&budget)) {
                // Weights that have learned nothing are not worth a file, least of all an old one.
                if done == 0 && self.out.is_some() {
                    return Err(Failure::Stopped(limit, Reached::Items { done, total }));
                }
                console.note(&tr!("stopped after {done} of {total} games", done, total));
                break;
            }
        }
        self.save(&learner, seed)?;
        let trained = Trained {
            weights: &learner.learned(),
            games: learner.games,
            seed,
            seconds: meter.seconds(),
            file: self.out.as_deref(),
        };
        console.answer(&trained.json(), || trained.document())?;
        Ok(Exit::Answered)
    }

    fn save(&self, learner: &Learner<Training>, seed: u64) -> notation::Result<()> {
        let Some(path) = &self.out else {
            return Ok(());
        };
        let command = format!(
            "searchlab checkers train --games {} --depth-limit {}{} --seed {seed}",
            learner.games,
            self.depth_limit,
            if self.patterns { " --patterns" } else { "" },
        );
        files::save(
            path,
            &learner.learned().write(&command),
            IfExists::by_flag(self.force),
        )
    }
}

#[derive(clap::Args)]
pub(crate) struct EngineArgs {
    #[command(flatten)]
    player: Flags<Player<EngineKind>>,
    #[command(flatten)]
    evaluation: Flags<Evaluation>,
}

impl EngineArgs {
    fn run(self, console: &Console) -> Outcome {
        if console.common.tui {
            bail!("the engine talks to another program; use 'checkers play --tui' to play it");
        }
        let mut player = usual_players::<Checkers>(console).computer;
        self.player.apply(&mut player)?;
        let mut evaluation = Evaluation::default();
        self.evaluation.apply(&mut evaluation)?;
        let budget = console.thinking_budget().quiet();
        // Another program reads every reply, refusals included.
        Language::ENGLISH.select();
        while !console.is_interrupted()
            && let Some(line) = notation::next_line()?
        {
            match line.trim() {
                "" => {}
                protocol::QUIT => break,
                line => match Checkers::read(line, &evaluation) {
                    Ok(game) => console.line(&reply(game, &mut player, &budget)?)?,
                    Err(error) => console.line(&format!("error: {error}"))?,
                },
            }
        }
        Ok(Exit::Answered)
    }
}

fn reply(
    mut game: Checkers,
    player: &mut Player<EngineKind>,
    budget: &Budget,
) -> Result<String, Failure> {
    // The other program is the referee, so a draw that it has not claimed is played on.
    if game.outcome().is_some() {
        game = Checkers::new(*game.position(), game.options());
    }
    let choice = player.choose(&game, budget).map_err(unanswered)?;
    Ok(match choice.chosen {
        Some(chosen) => chosen.to_string(),
        None => protocol::NO_MOVE.to_owned(),
    })
}
