//! `searchlab graph`.

use crate::cli::Run;
use crate::cli::args::named;
use crate::cli::console::{Console, Outcome};
use crate::cli::paths::PathArgs;
use crate::problems::graph::{Form, GraphDescription, ReadOptions};
use crate::session::domains::graph::GraphDomain;
use clap::Args;

/// Search a graph
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab graph romania --algo astar --steps
  searchlab graph romania --from Lugoj --to Iasi --algo bfs,ucs --course aima4
  searchlab graph romania --algo greedy --check 'Arad, Sibiu, Fagaras'")]
pub(crate) struct GraphArgs {
    /// Edges, adjacency lists, a matrix, a dict, CSV or DOT: as text, a file or -; or romania
    file: String,
    /// Make every edge go both ways
    #[arg(long)]
    undirected: bool,
    /// The form that the graph is written in, where the text could be read in two ways
    #[arg(long = "as", value_name = "FORM", value_parser = named::<Form>(phrase!("form")))]
    form: Option<Form>,
    /// List the least cost from the start to each node that it reaches
    #[arg(long, conflicts_with_all = ["check", "audit"])]
    distances: bool,
    #[command(flatten)]
    path: PathArgs<GraphDomain>,
}

impl Run for GraphArgs {
    const NAME: &str = "graph";

    fn run(mut self, console: &Console) -> Outcome {
        let options = ReadOptions {
            form: self.form,
            undirected: self.undirected,
        };
        let graph = console.told(GraphDescription::load(&self.file, options)?);
        self.path.distances = self.distances;
        self.path.run(GraphDomain::new(graph), console)
    }
}
