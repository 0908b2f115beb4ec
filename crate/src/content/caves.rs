//! What caves are made of.

use serde::Deserialize;

use super::rule::Rule;
use super::{Figure, Id, Span};

/// Three sections that share a name, a look and a way of being dug.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Network {
    pub name: String,
    pub depths: Span,
    /// Said on arrival.
    pub text: String,
}

/// What a lock's opener and its gate share: a name, a colour and a shape.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Emblem {
    pub name: String,
    pub figure: Figure,
}

/// The name, look and description of a door, a sign or another built-in part of a cave.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fixture {
    pub name: String,
    pub figure: Figure,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trap {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// Said when it goes off.
    pub sprung: String,
    pub depths: Span,
    /// Whether it stays armed after going off.
    #[serde(default)]
    pub lasts: bool,
    pub rules: Vec<Rule>,
}

impl super::Content {
    /// The last depth of a run.
    pub fn last_depth(&self) -> u32 {
        self.networks.values().map(|network| network.depths.high as u32).max().unwrap_or(1)
    }

    /// The network that holds `depth`, which is from 1 to `last_depth`.
    pub fn network_at(&self, depth: u32) -> (&Id, &Network) {
        self.networks
            .iter()
            .find(|(_, network)| network.depths.holds(depth as i32))
            .expect("the checks leave no depth without a network")
    }
}
