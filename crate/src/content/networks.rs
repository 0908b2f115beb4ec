//! The cave networks, and which of them each depth and each entry belongs to.

use serde::{Deserialize, Serialize};

use super::{Content, DigStyle, Id, Monster, PuzzleKind, Span};

/// A run of three depths that share a name, a look and a way of being dug.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Network {
    pub name: String,
    pub depths: Span,
    /// Whether it is the second way down from its waystation, beside another of the same depths.
    #[serde(default)]
    pub second_way: bool,
    /// The message shown when the player arrives.
    pub text: String,
    /// What is said of its guardian at the way down to it.
    #[serde(default)]
    pub rumour: String,
    /// The property that its own mineral always has.
    #[serde(default)]
    pub rock: Option<Id>,
    /// The id of the creature that guards its last room.
    pub guardian: Id,
    /// The middle of that room, drawn in the characters of a sheet's terrain.
    pub arena: Vec<String>,
    /// More drawings of that room. Each cave has one of all its guardian's.
    #[serde(default)]
    pub other_arenas: Vec<Vec<String>>,
    /// The guardians that a seed may have instead.
    #[serde(default)]
    pub other_guardians: Vec<Guardian>,
    /// The creatures that live in its camps.
    pub garrison: Vec<Id>,
    /// The kinds of puzzle that it leans on.
    pub puzzles: Vec<PuzzleKind>,
    pub style: DigStyle,
}

/// A guardian, and the drawings of its hall.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guardian {
    pub monster: Id,
    pub arenas: Vec<Vec<String>>,
}

impl Network {
    /// Each of its guardians, with the drawings of that one's hall.
    pub fn guardians(&self) -> Vec<(&Id, Vec<&[String]>)> {
        let halls = [&self.arena].into_iter().chain(&self.other_arenas).map(Vec::as_slice);
        let others = (self.other_guardians.iter())
            .map(|one| (&one.monster, one.arenas.iter().map(Vec::as_slice).collect()));
        [(&self.guardian, halls.collect())].into_iter().chain(others).collect()
    }

    fn is_guarded_by(&self, monster: &Id) -> bool {
        self.guardian == *monster || self.other_guardians.iter().any(|one| one.monster == *monster)
    }
}

impl Content {
    /// The last depth of a full descent.
    pub fn last_depth(&self) -> u32 {
        self.networks.values().map(|network| network.depths.high as u32).max().unwrap_or(1)
    }

    /// In the endless depths, returns how far `depth` is below the deepest at which `monster`
    /// usually lives. The creature grows stronger by that much. At any earlier depth it returns 0.
    pub fn might_of(&self, monster: &Id, depth: u32) -> i32 {
        let last = self.last_depth() as i32;
        if depth as i32 <= last {
            return 0;
        }
        let guarded = self.networks.values().find(|network| network.is_guarded_by(monster));
        let usual = self.monsters[monster].depths.or(guarded.map(|network| network.depths));
        depth as i32 - usual.map_or(last, |depths| depths.high)
    }

    /// The networks that are reached by always taking the first way, in the order of their ids.
    pub fn first_ways(&self) -> impl Iterator<Item = (&Id, &Network)> {
        self.networks.iter().filter(|(_, network)| !network.second_way)
    }

    /// The network that the first way leads to at `depth`, which is from 1 to `last_depth`.
    pub fn network_at(&self, depth: u32) -> (&Id, &Network) {
        self.first_ways()
            .find(|(_, network)| network.depths.holds(depth as i32))
            .expect("the checks leave no depth without a network")
    }

    /// Every network that holds `depth`, the first way first.
    pub fn networks_at(&self, depth: u32) -> Vec<&Id> {
        let is_second = |one: &Network| one.second_way && one.depths.holds(depth as i32);
        let others = self.networks.iter().filter(|(_, one)| is_second(one)).map(|(id, _)| id);
        [self.network_at(depth).0].into_iter().chain(others).collect()
    }

    /// Whether an entry whose `network` field is `home` belongs in `network`. An entry that names
    /// none belongs to the first way of its depths.
    pub fn belongs_in(&self, home: Option<&Id>, network: &Id) -> bool {
        home.map_or(!self.networks[network].second_way, |home| home == network)
    }

    pub fn lives_in(&self, monster: &Monster, network: &Id, depth: u32) -> bool {
        monster.lives_at(depth) && self.belongs_in(monster.network.as_ref(), network)
    }
}
