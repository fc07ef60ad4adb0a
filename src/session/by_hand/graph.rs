//! A graph is edited by hand, but has no moves to play.

use super::Playable;
use crate::notation::{Result, bail};
use crate::problems::graph::GraphDescription;
use crate::search::{Algorithm, Course};
use crate::session::domains::graph::GraphDomain;
use crate::session::paths::{Domain, Method, Opened, Rule, SearchTask};
use std::convert::Infallible;

impl Playable for GraphDomain {
    type Position = ();
    type Step = Infallible;

    fn usual() -> Opened<Self> {
        Opened {
            task: SearchTask::new(Self::new(GraphDescription::romania())),
            method: Method::Search(Algorithm::AStar),
        }
    }

    fn start(&self) -> Result<()> {
        Ok(())
    }

    fn after(&self, (): &(), step: &Infallible) -> Result<()> {
        match *step {}
    }

    fn is_solved_at(&self, (): &()) -> bool {
        false
    }

    fn starting_at(&self, (): &()) -> Self {
        self.clone()
    }

    fn rules_in_force(&self, course: Option<Course>) -> Vec<Rule> {
        vec![Rule::ChildOrder(self.order_in_force(course).into())]
    }

    fn write_step(step: &Infallible) -> String {
        match *step {}
    }

    fn read_step(&self, (): &(), _text: &str) -> Result<Infallible> {
        bail!("a graph has no moves to play")
    }

    fn read_saved(text: &str) -> Result<Self> {
        if text.is_empty() {
            Ok(Self::new(GraphDescription::default()))
        } else {
            Self::read(text, None)
        }
    }
}
