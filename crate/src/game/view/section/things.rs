//! The things on the map. This module asks the system that owns each thing how it appears.

use serde::Serialize;
use tsify::Tsify;

use super::signs::sign_text;
use crate::content::rule::describe;
use crate::content::{Content, Figure};
use crate::game::rules::{Thing, What};
use crate::game::view::creatures::{CampView, camp_view, corpse_appearance, corpse_text};
use crate::game::view::dungeon::{curio_appearance, curio_description};
use crate::game::view::gate::{
    KnownCompany, KnownCreatures, KnownLocks, KnownSection, KnownWaystation,
};
use crate::game::view::gathering::{SitePresenter, SiteView};
use crate::game::view::locks::{
    bone_key_appearance, gate_appearance, key_appearance, opener_appearance,
};
use crate::game::view::pack::ItemPresenter;
use crate::game::view::shared::{Appearance, Entry, ThingKind, Words, capitalised};
use crate::game::view::waystation::{
    book_appearance, person_appearance, person_description, recruit_appearance, recruit_description,
};
use crate::grid::Pos;

/// Anything on the map that is not terrain, a creature or a cloud.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ThingView {
    /// An id that is given at first sight.
    pub id: u32,
    pub kind: ThingKind,
    /// For a prop, a person, a recruit or a book, the id of its entry in content/.
    pub entry: Option<String>,
    /// For a seized cannon, the shots that it has left.
    pub shots: Option<u8>,
    pub name: String,
    pub figure: Figure,
    pub x: i32,
    pub y: i32,
    /// The shape and colour that an opener shares with its gate.
    pub emblem: Option<Figure>,
    /// True for an open gate, a pulled switch, a turned valve, a lit brazier, a sprung trap, a sign
    /// that has been read, and a site with nothing left.
    pub done: bool,
    /// Whether it stops anyone from walking onto its tile.
    pub blocks: bool,
    /// For an outcrop or a pool, what is known of it.
    pub site: Option<SiteView>,
    /// For a sign, the camp that it tells of.
    pub camp: Option<CampView>,
}

#[derive(Clone, Copy)]
pub struct ThingPresenter<'a> {
    pub content: &'a Content,
    pub section: KnownSection<'a>,
    pub locks: KnownLocks<'a>,
    pub creatures: KnownCreatures<'a>,
    pub company: KnownCompany<'a>,
    pub waystation: KnownWaystation<'a>,
    pub turn: u32,
    pub items: ItemPresenter<'a>,
    pub sites: SitePresenter<'a>,
}

impl<'a> ThingPresenter<'a> {
    pub fn views(&self) -> Vec<ThingView> {
        self.section.memory().things.iter().map(|thing| self.view(thing)).collect()
    }

    /// Describes each thing that the player remembers on a tile.
    pub fn entries_at(&self, at: Pos) -> Vec<Entry> {
        let entries = self.section.memory().things_at(at).map(|thing| {
            let appearance = self.appearance(&thing.what);
            let lines = self.description(&thing.what, &appearance);
            Entry { name: capitalised(&appearance.name), figure: Some(appearance.figure), lines }
        });
        entries.collect()
    }

    /// Names what an action aimed at a tile would meet: a creature, a shut gate or a site.
    pub fn target_name(&self, at: Pos) -> Option<String> {
        if let Some(creature) = self.creatures.in_sight_at(at) {
            return Some(self.content.monsters[&creature.monster].name.clone());
        }
        let mut things = self.section.memory().things_at(at).map(|thing| &thing.what);
        let obstacle = things.find(|what| what.is_shut() || what.site_on(at).is_some())?;
        Some(self.appearance(obstacle).name)
    }

    pub fn appearance(&self, what: &What) -> Appearance<'a> {
        let Self { content, locks, .. } = *self;
        let fixture = |kind, id| Appearance::fixture(content, kind, id);
        match what {
            What::Item { item, .. } => self.items.names.appearance(ThingKind::Item, item),
            What::Snare { item } => self.items.names.appearance(ThingKind::Snare, item),
            What::Site(site) => self.sites.appearance(site),
            What::Key { lock } => key_appearance(content, locks, *lock),
            What::BoneKey => bone_key_appearance(content),
            What::Opener { lock, worked } => {
                opener_appearance(content, locks, *lock).done_if(*worked)
            }
            What::Gate { lock, open } => gate_appearance(content, locks, *lock).done_if(*open),
            What::Shortcut { open, .. } => fixture(ThingKind::Shortcut, "shortcut").done_if(*open),
            What::Bars { open, .. } => fixture(ThingKind::Bars, "bars").done_if(*open),
            What::FortGate { open } => fixture(ThingKind::FortGate, "fort_gate").done_if(*open),
            What::Sign { read, .. } => fixture(ThingKind::Sign, "sign").done_if(*read),
            What::Strongbox { .. } => {
                fixture(ThingKind::Strongbox, "strongbox").done_if(!what.is_loose())
            }
            What::Cannon { shots } => fixture(ThingKind::Cannon, "cannon").done_if(*shots == 0),
            What::Exit => fixture(ThingKind::Exit, "exit"),
            What::Flap => fixture(ThingKind::Flap, "flap"),
            What::Trap { trap, armed } => {
                let trap = &content.traps[trap];
                Appearance::new(ThingKind::Trap, &trap.name, trap.figure.clone()).done_if(!armed)
            }
            What::Prop(id) => {
                let prop = &content.props[id];
                Appearance::new(ThingKind::Prop, &prop.name, prop.figure.clone())
            }
            What::Corpse { monster, holds, .. } => corpse_appearance(content, monster, holds),
            What::Person(id) => person_appearance(content, id),
            What::Recruit(id) => recruit_appearance(content, id),
            What::Book { id, taken, .. } => book_appearance(content, id).done_if(*taken),
            What::Curio(curio) => curio_appearance(content, curio),
        }
    }

    fn description(&self, what: &What, appearance: &Appearance) -> Vec<String> {
        let content = self.content;
        let sentence = |key| vec![content.say(key, &[])];
        match what {
            What::Item { item, .. } | What::Snare { item } => self.items.description(item),
            What::Site(site) => self.sites.description(site),
            What::Trap { trap, armed: true } => {
                vec![describe(&content.traps[trap].text, &content.traps[trap].rules)]
            }
            What::Trap { armed: false, .. } => sentence("examine.sprung"),
            What::Prop(id) => vec![content.props[id].text.clone()],
            What::Corpse { holds, rots_at, .. } => {
                vec![corpse_text(self.items.names, holds, rots_at.saturating_sub(self.turn))]
            }
            What::Person(id) => person_description(content, self.waystation, id),
            What::Recruit(id) => recruit_description(content, self.company, id),
            What::Book { taken: true, .. } => sentence("talk.no_book"),
            What::Book { taken: false, .. } => sentence("examine.book"),
            What::Curio(curio) => curio_description(content, curio),
            What::Sign { branch, .. } => vec![
                sign_text(content, self.section, self.creatures, *branch),
                appearance.fixture_text(),
            ],
            What::Cannon { shots } => {
                vec![content.counted("examine.shots", (*shots).into()), appearance.fixture_text()]
            }
            What::Opener { worked: true, .. } => sentence("examine.worked"),
            _ if appearance.done => sentence("examine.open"),
            _ => vec![appearance.fixture_text()],
        }
    }

    fn view(&self, thing: &Thing) -> ThingView {
        let (what, appearance) = (&thing.what, self.appearance(&thing.what));
        let entry = match what {
            What::Prop(id) | What::Person(id) | What::Recruit(id) | What::Book { id, .. } => {
                Some(id)
            }
            _ => None,
        };
        let camp =
            if let What::Sign { branch, .. } = *what { self.creatures.camp(branch) } else { None };
        ThingView {
            id: thing.seen_as.unwrap_or(0),
            kind: appearance.kind,
            entry: entry.map(|id| id.to_string()),
            shots: if let What::Cannon { shots } = *what { Some(shots) } else { None },
            emblem: appearance.emblem_figure(),
            name: appearance.name,
            figure: appearance.figure,
            x: thing.at.x,
            y: thing.at.y,
            done: appearance.done,
            blocks: what.is_shut(),
            site: if let What::Site(site) = what { Some(self.sites.view(site)) } else { None },
            camp: camp.map(|camp| camp_view(self.content, &camp)),
        }
    }
}
