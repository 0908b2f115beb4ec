//! The flags that choose a cave which the first way does not lead to.

use hollowpack::cave::{CaveRequest, Location};
use hollowpack::content::{Content, Id};
use hollowpack::dice::Seed;

use crate::seeds::parse_id;

#[derive(clap::Args)]
pub struct Way {
    /// The network, where two share the depth. Without it, the first way's
    #[arg(long, value_parser = parse_network)]
    pub network: Option<Id>,
    /// The kind of place, or none. Without it, where the first way leads
    #[arg(long, value_parser = parse_destination)]
    destination: Option<Destination>,
}

#[derive(Clone)]
struct Destination(Option<Id>);

impl Way {
    /// Whether the network, if one is named, has this depth.
    pub fn has_depth(&self, content: &Content, depth: u32) -> bool {
        self.network.iter().all(|id| content.networks[id].depths.holds(depth as i32))
    }

    /// Says what is wrong, if the network is not found at `depth`.
    pub fn check_depth(&self, content: &Content, depth: u32) -> Result<(), String> {
        match self.network.as_ref().filter(|_| !self.has_depth(content, depth)) {
            Some(id) => {
                let depths = content.networks[id].depths;
                Err(format!(
                    "{id} lies at depths {} to {}, so give --depth",
                    depths.low, depths.high
                ))
            }
            None => Ok(()),
        }
    }

    pub fn request<'a>(&self, content: &'a Content, seed: &'a Seed, depth: u32) -> CaveRequest<'a> {
        let first = Location::at_depth(content, seed, depth);
        let location = Location {
            network: self.network.clone().unwrap_or(first.network),
            destination: self.destination.clone().map_or(first.destination, |chosen| chosen.0),
            ..first
        };
        CaveRequest::at(content, seed, location)
    }
}

fn parse_network(text: &str) -> Result<Id, String> {
    parse_id(&Content::builtin().networks, text)
}

fn parse_destination(text: &str) -> Result<Destination, String> {
    let parse = || parse_id(&Content::builtin().destinations, text);
    (text != "none").then(parse).transpose().map(Destination)
}
