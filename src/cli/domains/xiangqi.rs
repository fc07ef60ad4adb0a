//! `searchlab xiangqi`: the verbs that only it has.

use crate::budget::{Budget, Limit, Meter, Reached};
use crate::cli::batch::{Answered, BatchArgs};
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::cli::games::position::{Asked, PositionArgs, Reading, open_for_study, usual_players};
use crate::cli::games::{GameCommand, Help};
use crate::games::BoardGame;
use crate::games::xiangqi::mate::{Attack, Finding, LONGEST_MATE, shortest_mate};
use crate::games::xiangqi::piece::{BLACK, RED};
use crate::games::xiangqi::tables::{self, Material, Missing, Room, Tablebase};
use crate::games::xiangqi::{Position, Xiangqi};
use crate::notation::{bail, error};
use crate::present::domains::xiangqi::ending::Summary;
use crate::present::domains::xiangqi::mate::MateAnswer;
use crate::present::domains::xiangqi::values::{self, Solution};
use crate::session::Opening;

#[derive(clap::Subcommand)]
pub(crate) enum Verb {
    /// Look a position up in the endgame tables
    #[command(after_help = "Example:\n  searchlab xiangqi solve horse-v-advisor")]
    Solve(PositionArgs<Xiangqi>),
    /// Find the shortest forced mate
    #[command(after_help = "Example:\n  searchlab xiangqi mate pawn-v-king")]
    Mate(MateArgs),
    /// Work out every position of an ending, backward from the mates
    #[command(after_help = "Example:\n  searchlab xiangqi ending KNvKA --layers")]
    Ending(EndingArgs),
}

impl GameCommand for Xiangqi {
    type Verbs = Verb;

    const COMMAND: &str = "xiangqi";
    const HELP: Help = Help {
        about: "Chinese chess: endgame tables, mates and play",
        position: "A FEN, a PGN file, a classic ending such as rook-v-guards, start, or -",
        play_example: "Example:\n  searchlab xiangqi play --level beginner",
        best_example: "Example:\n  searchlab xiangqi best --moves 'h2e2 h9g7' --depth-limit 4",
        count_example: "Example:\n  searchlab xiangqi count --depth-limit 3",
        match_example: "Example:\n  searchlab xiangqi match casual child --games 2 --seed 1",
    };

    fn run_verb(verb: Verb, console: &Console) -> Outcome {
        match verb {
            Verb::Solve(position) => answer_each(&position, console, |asked| solve(asked, console)),
            Verb::Mate(args) => args.run(console),
            Verb::Ending(args) => args.run(console),
        }
    }
}

fn answer_each(
    position: &PositionArgs<Xiangqi>,
    console: &Console,
    answer: impl Fn(&Asked<Xiangqi>) -> Outcome,
) -> Outcome {
    position.answer_each(Reading::Problem, console, |asked| {
        if console.common.tui {
            return open_for_study(&asked.position, usual_players(console), console);
        }
        answer(asked)
    })
}

/// Refuses an ending that would not fit, before any work is done on it.
pub(crate) fn require_room(material: Material, budget: &Budget) -> Result<(), Failure> {
    let room = Room::of(material);
    let is_size_known = room.to_build < usize::MAX;
    if is_size_known && let Err(limit) = budget.require(room.to_build) {
        let bytes = room.to_build as u64;
        return Err(Failure::Stopped(limit, Reached::Sizing { bytes }));
    }
    if !room.can_be_numbered {
        bail!(
            "{material} has over 4 billion positions, which no table holds; take a piece off",
            material
        );
    }
    Ok(())
}

pub(crate) fn without_tables(material: Material, missing: Missing) -> Failure {
    match missing {
        Missing::Stopped(Limit::Memory) => {
            let bytes = Room::of(material).to_build as u64;
            Failure::Stopped(Limit::Memory, Reached::Sizing { bytes })
        }
        Missing::Stopped(Limit::Depth) => Failure::Input(error!(
            "{material} has mates longer than the 250 plies that a table holds",
            material
        )),
        Missing::Stopped(limit) => Failure::Stopped(limit, Reached::BuildingTables),
        missing => values::missing(material, missing).into(),
    }
}

fn solve(asked: &Asked<Xiangqi>, console: &Console) -> Outcome {
    let position = asked.position.position();
    let material = Material::of(position);
    let budget = console.budget();
    let meter = Meter::start(&budget);
    let tablebase = tables::find(material, tables::SMALL, &budget)
        .map_err(|missing| without_tables(material, missing))?;
    let solution = Solution {
        position,
        tablebase: &tablebase,
        seconds: meter.seconds(),
    };
    asked.answer(console, solution.json(), || solution.document())?;
    Ok(Exit::Answered)
}

#[derive(clap::Args)]
pub(crate) struct EndingArgs {
    /// Red's pieces, v and Black's: K, R, C, N, P, A and E
    #[arg(default_value = "KRvKAAEE")]
    ending: String,
    /// Also list how many positions each layer adds
    #[arg(long)]
    layers: bool,
    /// Threads that share the work
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

impl EndingArgs {
    fn run(self, console: &Console) -> Outcome {
        let material = Material::read(&self.ending)?;
        if console.common.tui {
            return console.open(Some(Opening::new(material)));
        }
        let budget = console.budget();
        require_room(material, &budget)?;
        let meter = Meter::start(&budget);
        let tablebase = Tablebase::build(material, self.threads.into(), &budget)
            .map_err(|limit| without_tables(material, Missing::Stopped(limit)))?;
        let summary = Summary {
            material,
            red: tablebase.table(material).totals(RED),
            black: tablebase.table(material).totals(BLACK),
            seconds: meter.seconds(),
        };
        console.answer(&summary.json(), || summary.document(self.layers))?;
        Ok(Exit::Answered)
    }
}

#[derive(clap::Args)]
#[command(mut_arg("threads", |threads| threads.help("Threads for a batch")))]
#[command(mut_arg("batch", |batch| batch.conflicts_with_all(["board", "moves", "ply", "game"])))]
pub(crate) struct MateArgs {
    #[command(flatten)]
    position: PositionArgs<Xiangqi>,
    /// Every move of the attacker must give check
    #[arg(long)]
    checks_only: bool,
    /// Look for mates of up to this many of the attacker's moves
    #[arg(long, value_name = "MOVES", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(LONGEST_MATE)))]
    depth_limit: u8,
    #[command(flatten)]
    batch: BatchArgs,
}

impl MateArgs {
    fn run(self, console: &Console) -> Outcome {
        let Some(file) = &self.batch.batch else {
            return answer_each(&self.position, console, |asked| {
                let answer = self.search(asked.position.position(), &console.budget());
                asked.answer(console, answer.json(), || answer.document())?;
                Ok(exit(&answer))
            });
        };
        if console.common.tui {
            bail!("a batch has no screen; give one position with --tui");
        }
        self.batch.run(
            file,
            |_| None,
            console,
            |number, text, budget| {
                let game = Xiangqi::read(text, &())?;
                let game = if game.is_set_up() {
                    game.at_start()
                } else {
                    game
                };
                let answer = self.search(game.position(), budget);
                let line = if console.common.json {
                    answer.json().to_string()
                } else {
                    format!("{number}: {}", answer.one_line())
                };
                Ok(Answered {
                    lines: vec![line],
                    exit: exit(&answer),
                })
            },
        )
    }

    fn search<'a>(&self, position: &'a Position, budget: &Budget) -> MateAnswer<'a> {
        let attack = if self.checks_only {
            Attack::ChecksOnly
        } else {
            Attack::AnyMove
        };
        MateAnswer {
            position,
            attack,
            search: shortest_mate(position, attack, self.depth_limit, budget),
        }
    }
}

fn exit(answer: &MateAnswer) -> Exit {
    match answer.search.finding {
        Finding::Mate(_) => Exit::Answered,
        Finding::NoMate => Exit::No,
        Finding::Stopped { .. } => Exit::Limit,
    }
}
