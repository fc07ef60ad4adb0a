//! A graph's sheet.

use crate::present::course::path_exercise::Instructions;
use crate::present::{Block, Document};
use crate::session::domains::graph::GraphDomain;
use crate::session::paths::Domain;

impl Instructions for GraphDomain {
    fn instructions(&self) -> Document {
        let legend =
            "The start has an arrow in front and the goal a double border. The same graph as text:";
        vec![
            Block::Text(legend.into()),
            Block::Code(self.write()),
            Block::Text("Write an answer as S A B G.".into()),
        ]
    }
}
