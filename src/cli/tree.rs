//! `searchlab tree`.

use super::Run;
use super::args::named;
use super::console::{Console, Exit, Outcome};
use crate::adversarial::{CutRule, Fail, Settings, Strategy};
use crate::course::leaves;
use crate::export::{games, json};
use crate::games::tree::{Analysis, Player, Tree};
use crate::notation;
use crate::present::{Block, Format};
use crate::random::Random;
use crate::search::Course;
use crate::session::Opening;
use clap::Args;

/// Run minimax or α-β on a game tree
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab tree '[[3,12,8],[2,4,6],[14,5,2]]'
  searchlab tree --random --depth 3 --branching 2 --seed 1 --steps
  searchlab tree --check '10 6 100 1 2'")]
pub(crate) struct TreeArgs {
    /// Nested lists, a row of leaves, a file or - [default: the classic tree]
    #[arg(allow_negative_numbers = true, conflicts_with = "random")]
    tree: Option<String>,
    /// The search
    #[arg(long, value_parser = named::<Strategy>("algorithm"), default_value_t)]
    algo: Strategy,
    /// Who moves at the root
    #[arg(long, value_parser = named::<Player>("player"), default_value_t)]
    root: Player,
    /// Cut when α ≥ β, or only when α > β [default: equal]
    #[arg(long, value_parser = named::<CutRule>("cut rule"))]
    cut: Option<CutRule>,
    /// Whether a node may return a value outside its window
    #[arg(long, value_parser = named::<Fail>("fail rule"), default_value_t)]
    fail: Fail,
    /// Use a course's rule for cuts
    #[arg(long, value_parser = named::<Course>("course"))]
    course: Option<Course>,
    /// Children of each node, for a row of leaves or a random tree
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    branching: Option<u32>,
    /// Draw a tree
    #[arg(long)]
    random: bool,
    /// The levels of a random tree
    #[arg(long, value_name = "D", default_value_t = 3)]
    depth: usize,
    /// List every step in words
    #[arg(long)]
    steps: bool,
    /// Check a hand trace: the leaves in the order read
    #[arg(long, value_name = "LEAVES", allow_hyphen_values = true)]
    check: Option<String>,
}

impl Run for TreeArgs {
    const NAME: &str = "tree";

    fn run(self, console: &Console) -> Outcome {
        let branching = self.branching.map(|count| count as usize);
        let tree = match &self.tree {
            _ if self.random => Tree::random(
                self.depth,
                branching.unwrap_or(2),
                &mut Random::new(console.seed()),
            ),
            Some(tree) => notation::parse(tree, |text| Tree::parse(text, branching)),
            None => Tree::parse(Tree::CLASSIC, None),
        };
        let settings = Settings {
            strategy: self.algo,
            cut: self.cut.unwrap_or(CutRule::of(self.course)),
            fail: self.fail,
            depth_limit: None,
        };
        let analysis = Analysis::new(
            Tree {
                root: self.root,
                ..tree?
            },
            settings,
        );
        if console.common.tui {
            return console.open(Some(Opening::new(analysis)));
        }
        let mut object = json::tree(&analysis);
        if let Some(answer) = &self.check {
            return super::paths::verdict(
                console,
                &leaves::diagnose(&analysis, &notation::load_answer(answer)?)?,
                (object["rules"].take(), games::tree_rules(settings)),
            );
        }
        if self.random {
            object["problem"] = analysis.tree.to_string().into();
        }
        if self.steps {
            object["steps"] = (0..analysis.events.len())
                .map(|step| analysis.explain(step))
                .collect();
        }
        let steps = (self.steps || console.format() == Format::Csv)
            .then(|| Block::Table(games::tree_steps(&analysis)));
        console.answer(&object, || {
            games::tree(&analysis).into_iter().chain(steps).collect()
        })?;
        Ok(Exit::Answered)
    }
}
