//! `searchlab graph`.

use crate::cli::Run;
use crate::cli::console::{Console, Outcome};
use crate::cli::paths::PathArgs;
use crate::problems::graph::GraphDescription;
use crate::session::domains::graph::GraphDomain;
use clap::Args;

/// Search a graph
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab graph romania --algo astar --steps
  searchlab graph romania --from Lugoj --to Iasi --algo bfs,ucs --course aima4
  searchlab graph romania --algo greedy --check 'Arad, Sibiu, Fagaras'")]
pub(crate) struct GraphArgs {
    /// Edges as text, CSV, DOT or a Berkeley .test; or romania, or -
    file: String,
    /// Make every edge go both ways
    #[arg(long)]
    undirected: bool,
    #[command(flatten)]
    path: PathArgs<GraphDomain>,
}

impl Run for GraphArgs {
    const NAME: &str = "graph";

    fn run(self, console: &Console) -> Outcome {
        let graph = GraphDescription::load(&self.file, self.undirected)?;
        self.path.run(GraphDomain::new(graph), console)
    }
}
