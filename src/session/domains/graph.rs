//! An explicit graph as a path problem.

use crate::notation::{self, Result};
use crate::problems::Graph;
use crate::problems::graph::{EdgeOrder, GraphDescription};
use crate::search::{Algorithm, Course, Reversible};
use crate::session::paths::{ChildOrder, Domain, Rule, Searchable, Solvable, Solver};
use crate::session::setting::{Flag, Scope};
use crate::session::{Configurable, Setting};
use std::fmt;
use std::sync::Arc;

/// More goals than this are not listed in the setting.
const GOALS_SHOWN: usize = 100;

#[derive(Clone)]
pub(crate) struct GraphDomain {
    pub graph: Arc<GraphDescription>,
    /// Unless set, the course's order or the file's.
    pub child_order: Option<EdgeOrder>,
}

/// A node is known by its name, which outlives any edit of the graph.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct NodeName(String);

impl NodeName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for NodeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl From<EdgeOrder> for ChildOrder {
    fn from(order: EdgeOrder) -> Self {
        match order {
            EdgeOrder::File => Self::AsWritten,
            EdgeOrder::Name => Self::ByName,
        }
    }
}

impl GraphDomain {
    pub fn new(graph: GraphDescription) -> Self {
        Self {
            graph: Arc::new(graph),
            child_order: None,
        }
    }

    pub fn order_in_force(&self, course: Option<Course>) -> EdgeOrder {
        self.child_order.unwrap_or(match course {
            Some(Course::Mit | Course::Cs188Written) => EdgeOrder::Name,
            _ => EdgeOrder::File,
        })
    }

    fn start_name(&self) -> String {
        let start = self.graph.start.map(|start| &self.graph.nodes[start].name);
        start.cloned().unwrap_or_default()
    }

    fn goal_names(&self) -> String {
        self.graph.goal_list(GOALS_SHOWN)
    }
}

impl Configurable for GraphDomain {
    fn settings() -> Vec<Setting<Self>> {
        vec![
            Setting::checked(
                "from",
                phrase!("The start."),
                Self::start_name,
                |problem, name| Arc::make_mut(&mut problem.graph).set_start(&name),
            )
            .placeholder("A")
            .required()
            .scope(Scope::ProblemText),
            Setting::checked(
                "to",
                phrase!(
                    "The goal, or several. With none, the search visits all that it can reach."
                ),
                Self::goal_names,
                |problem, names| Arc::make_mut(&mut problem.graph).retarget(&names),
            )
            .placeholder("G[,G2]")
            .scope(Scope::ProblemText),
            Setting::checked(
                "heuristic",
                phrase!("New values of h, as A=3,B=1 or a file."),
                |_: &Self| String::new(),
                |problem, values| {
                    // A fault may come to light halfway through the values.
                    let mut graph = GraphDescription::clone(&problem.graph);
                    graph.set_heuristic(&notation::load(&values)?)?;
                    problem.graph = Arc::new(graph);
                    Ok(())
                },
            )
            .placeholder("H")
            .flag(Flag::Repeated("heuristic"))
            .scope(Scope::ProblemText),
            Setting::new(
                "child-order",
                phrase!("Whether children come as their edges are listed, or by name."),
                |problem: &Self| problem.child_order,
                |problem, order| problem.child_order = order,
            )
            .placeholder("ORDER"),
        ]
    }
}

impl Domain for GraphDomain {
    const NAME: &str = "graph";
    const HAS_NAMED_STATES: bool = true;

    type State = NodeName;
    /// The node that the move goes to.
    type Move = NodeName;
    type Finding = ();

    fn read(text: &str, _course: Option<Course>) -> Result<Self> {
        GraphDescription::parse(text).map(Self::new)
    }

    fn write(&self) -> String {
        self.graph.to_string()
    }

    fn named_states(&self) -> Vec<NodeName> {
        let nodes = self.graph.nodes.iter();
        nodes.map(|node| NodeName(node.name.clone())).collect()
    }

    fn fixes_child_order(&self) -> bool {
        self.child_order.is_some()
    }
}

impl Solvable for GraphDomain {
    fn solver(&self, course: Option<Course>) -> Result<Arc<dyn Solver<Self>>> {
        let order = self.order_in_force(course);
        Ok(Arc::new(Graph::new(&self.graph, order)?))
    }
}

impl Searchable<GraphDomain> for Graph {
    fn unpack(&self, state: &u32) -> NodeName {
        NodeName(self.name(*state).to_owned())
    }

    fn pack(&self, name: &NodeName) -> Result<u32> {
        self.find(name.as_str())
    }

    fn read_state(&self, text: &str) -> Result<u32> {
        self.find(text)
    }

    fn moves(&self, path: &[u32]) -> Vec<NodeName> {
        path[1..].iter().map(|node| self.unpack(node)).collect()
    }

    fn own_rules(&self, _algorithm: Algorithm) -> Vec<Rule> {
        vec![Rule::ChildOrder(self.order.into())]
    }

    fn has_goal(&self) -> bool {
        !self.goals().is_empty()
    }
}
