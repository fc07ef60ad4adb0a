//! Learned weights, in the form in which the search reads them.

use super::network::Network;
use super::policy::{Danger, Policy};
use super::position::Position;
use super::weights::Weights;
use std::sync::OnceLock;

pub(super) struct Knowledge {
    pub network: Network,
    policies: [Policy; Danger::COUNT],
}

impl Knowledge {
    pub fn new(weights: &Weights) -> Self {
        Self {
            network: Network::new(weights),
            policies: std::array::from_fn(|danger| Policy::new(weights, danger)),
        }
    }

    pub fn shipped() -> &'static Self {
        static SHIPPED: OnceLock<Knowledge> = OnceLock::new();
        SHIPPED.get_or_init(|| Self::new(&Weights::shipped()))
    }

    pub fn policy(&self, position: &Position) -> &Policy {
        &self.policies[Danger::of(position) as usize]
    }
}
