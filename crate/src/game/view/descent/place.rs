//! Where the player is in the descent, and the way on from there.

use serde::Serialize;
use tsify::Tsify;

use crate::content::rule::describe;
use crate::content::{Content, Figure};
use crate::game::rules::Action;
use crate::game::view::gate::{
    KnownDescent, KnownDungeon, KnownHouse, KnownPuzzles, KnownWaystation,
};
use crate::game::view::shared::{Choice, ChoiceBuilder};

/// Where the player is.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Place {
    /// The id of the network of caves.
    pub network: String,
    /// The name of the network, the waystation or the drawn floor.
    pub name: String,
    /// The kind of place that this cave is, if a sign led to it.
    pub destination: Option<DestinationView>,
    /// The name of the set piece that the player is in.
    pub room: Option<String>,
    /// The number of the cave within its network, or within a short descent, counting from 1.
    pub section: u32,
    /// How many caves that network or descent has.
    pub sections: u32,
    /// The player is in the house, and the snapshot's map is the house's.
    pub indoors: bool,
    /// The player is indoors and no siege has begun, so nothing takes a turn.
    pub at_home: bool,
    /// The id of the waystation that the player is in. A waystation has the depth of the cave after
    /// it.
    pub waystation: Option<String>,
    /// Leaving this cave by its exit wins the run.
    pub last: bool,
}

/// A kind of place, and what it changes.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct DestinationView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
}

#[derive(Clone, Copy)]
pub struct PlacePresenter<'a> {
    pub content: &'a Content,
    pub descent: KnownDescent<'a>,
    pub dungeon: KnownDungeon<'a>,
    pub waystation: KnownWaystation<'a>,
    pub house: KnownHouse<'a>,
    pub puzzles: KnownPuzzles<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl PlacePresenter<'_> {
    pub fn view(&self) -> Place {
        let (network, station) =
            (&self.content.networks[self.descent.network()], self.waystation.current());
        let floor_name = self.dungeon.floor_name().filter(|name| !name.trim().is_empty());
        let name =
            floor_name.or(station.map(|(_, station)| &*station.name)).unwrap_or(&network.name);
        let caves = (network.depths.high - network.depths.low + 1) as u32;
        Place {
            network: self.descent.network().to_string(),
            name: name.to_owned(),
            destination: self.descent.destination().map(|id| {
                let place = &self.content.destinations[id];
                let (name, figure) = (place.name.clone(), place.figure.clone());
                DestinationView {
                    id: id.to_string(),
                    name,
                    figure,
                    text: describe(&place.text, &place.rules),
                }
            }),
            room: self.puzzles.set_piece().map(|piece| piece.name.clone()),
            section: (self.dungeon.floor_number())
                .or(self.descent.is_short().then(|| self.descent.caves().len() as u32))
                .unwrap_or((self.descent.depth() - 1) % caves + 1),
            sections: if self.descent.is_short() {
                self.content.tuning.short.depths.len() as u32
            } else {
                caves
            },
            indoors: self.house.is_indoors(),
            at_home: self.house.is_at_home(),
            waystation: station.map(|(id, _)| id.to_string()),
            last: self.descent.is_on_last_floor(),
        }
    }

    pub fn descend_choice(&self) -> Option<Choice> {
        let label = match (self.descent.is_on_last_floor(), self.dungeon.is_drawn()) {
            (false, _) => "label.descend",
            (true, false) => "label.finish",
            (true, true) => "label.finish_dungeon",
        };
        self.offers.choice(Action::Descend, label, &[])
    }

    pub fn go_deeper_choice(&self) -> Option<Choice> {
        self.offers.choice(Action::GoDeeper, "label.go_deeper", &[])
    }
}
