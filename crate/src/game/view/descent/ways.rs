//! The two ways down from a cave or a waystation, and what the player knows of where they lead.

use serde::Serialize;
use tsify::Tsify;

use crate::cave::Heading;
use crate::content::rule::describe;
use crate::content::{Content, Id, Usage};
use crate::game::rules::Action;
use crate::game::view::gate::{KnownDescent, KnownProfile};
use crate::game::view::shared::{Choice, ChoiceBuilder, Entry, Words, capitalised};

/// One of two ways down.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct WayView {
    pub x: i32,
    pub y: i32,
    /// Its sign, or the place that it is known to lead to, with what is known of that.
    pub card: Entry,
    /// The id of the network or the destination, or `null` for a sign that has never been followed.
    pub leads_to: Option<String>,
    /// The action that takes it, while the player stands on either way.
    pub take: Option<Choice>,
}

#[derive(Clone, Copy)]
pub struct WayPresenter<'a> {
    pub content: &'a Content,
    pub descent: KnownDescent<'a>,
    pub profile: KnownProfile<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl WayPresenter<'_> {
    pub fn views(&self) -> Vec<WayView> {
        let ways = self.descent.ways().iter().enumerate().map(|(index, way)| WayView {
            x: way.at.x,
            y: way.at.y,
            card: self.card(&way.heading),
            leads_to: self.known_id(&way.heading).map(Id::to_string),
            take: self.offers.choice(
                Action::TakeWay { index },
                "label.take_way",
                &[("name", &self.name(&way.heading))],
            ),
        });
        ways.collect()
    }

    /// The card of the way that was taken, while the player is at home before it.
    pub fn ahead(&self) -> Option<Entry> {
        self.descent.heading().map(|heading| self.card(heading))
    }

    /// Names a way for use in a sentence, as in "way down to a temple".
    pub fn name(&self, heading: &Heading) -> String {
        let content = self.content;
        let (key, name) = match heading {
            Heading::Network(id) => {
                ("name.way_to", content.networks[id].name.replacen("The ", "the ", 1))
            }
            Heading::Destination(id) if self.profile.knows_sign(id) => {
                ("name.way_to", content.indefinite(&content.destinations[id].name))
            }
            Heading::Destination(id) => ("name.way_by", content.destinations[id].sign.name.clone()),
        };
        content.say(key, &[("name", &name)])
    }

    pub fn card(&self, heading: &Heading) -> Entry {
        match heading {
            Heading::Network(id) => network_entry(self.content, id),
            Heading::Destination(id) if self.profile.knows_sign(id) => sign_entry(self.content, id),
            Heading::Destination(id) => {
                let sign = &self.content.destinations[id].sign;
                let lines = vec![sign.text.clone(), self.content.say("examine.unknown_sign", &[])];
                Entry { name: capitalised(&sign.name), figure: Some(sign.figure.clone()), lines }
            }
        }
    }

    fn known_id<'h>(&self, heading: &'h Heading) -> Option<&'h Id> {
        match heading {
            Heading::Network(id) => Some(id),
            Heading::Destination(id) => self.profile.knows_sign(id).then_some(id),
        }
    }
}

/// Says what a sign means: the place, what it trades, and where it tends to lead.
pub fn sign_entry(content: &Content, id: &Id) -> Entry {
    let place = &content.destinations[id];
    let likeliest = place.leads_to.iter().max_by_key(|(_, weight)| **weight);
    let onward = likeliest.map(|(next, _)| {
        content.say("examine.sign_onward", &[("sign", &content.destinations[next].sign.name)])
    });
    Entry {
        name: capitalised(&content.say(
            "name.sign_means",
            &[("sign", &place.sign.name), ("name", &content.indefinite(&place.name))],
        )),
        figure: Some(place.sign.figure.clone()),
        lines: [describe(&place.text, &place.rules)].into_iter().chain(onward).collect(),
    }
}

fn network_entry(content: &Content, id: &Id) -> Entry {
    let network = &content.networks[id];
    let rock = network.rock.as_ref().map(|id| {
        let property = &content.properties[id];
        let in_a_weapon = property.aspects.get(&Usage::Weapon).or(property.aspects.values().next());
        let effect =
            in_a_weapon.map(|aspect| describe(&aspect.text, &aspect.rules)).unwrap_or_default();
        content.say("examine.network_rock", &[("name", &property.name), ("effect", &effect)])
    });
    Entry {
        name: network.name.clone(),
        figure: Some(content.monsters[&network.guardian].figure.clone()),
        lines: [network.rumour.clone()].into_iter().chain(rock).collect(),
    }
}
