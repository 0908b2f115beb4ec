//! The things on the map. This module asks the system that owns each thing how it appears.

use serde::Serialize;
use tsify::Tsify;

use super::signs::sign_text;
use crate::cave::Heading;
use crate::content::rule::describe;
use crate::content::{Content, Figure};
use crate::game::rules::{self, Thing};
use crate::game::view::camps::{CampView, camp_view};
use crate::game::view::creatures::{corpse_appearance, corpse_text};
use crate::game::view::descent::WayPresenter;
use crate::game::view::dungeon::{curio_appearance, curio_description};
use crate::game::view::gate::{KnownCompany, KnownCreatures, KnownLocks, KnownSection};
use crate::game::view::gathering::{SitePresenter, SiteView};
use crate::game::view::locks::{
    bone_key_appearance, gate_appearance, key_appearance, opener_appearance,
};
use crate::game::view::pack::ItemPresenter;
use crate::game::view::puzzles::{piece_appearance, raft_appearance};
use crate::game::view::shared::{Appearance, Entry, ThingKind, Words, capitalised};
use crate::game::view::waystation::{
    book_appearance, person_appearance, recruit_appearance, recruit_description,
};
use crate::grid::{Dir, Pos};

/// Anything on the map that is not terrain, a creature or a cloud.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ThingView {
    /// An id that is given at first sight.
    pub id: u32,
    pub kind: ThingKind,
    /// For a prop, a person, a recruit, a book, a tell or one of two doors, the id of its entry in
    /// content/.
    pub entry: Option<String>,
    /// For a seized cannon, the shots that it has left.
    pub shots: Option<u8>,
    pub name: String,
    pub figure: Figure,
    pub x: i32,
    pub y: i32,
    /// For a ledge, the way that it drops. For a tell, the way to the wall that it gives away.
    pub dir: Option<Dir>,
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
    pub turn: u32,
    pub items: ItemPresenter<'a>,
    pub sites: SitePresenter<'a>,
    pub ways: WayPresenter<'a>,
}

impl<'a> ThingPresenter<'a> {
    pub fn views(&self) -> Vec<ThingView> {
        self.section.memory().things.iter().map(|thing| self.view(thing)).collect()
    }

    /// Describes each thing that the player remembers on a tile.
    pub fn entries_at(&self, at: Pos) -> Vec<Entry> {
        let entries = self.section.memory().things_at(at).map(|thing| {
            let appearance = self.appearance(&thing.kind);
            let lines = self.description(&thing.kind, &appearance);
            Entry { name: capitalised(&appearance.name), figure: Some(appearance.figure), lines }
        });
        entries.collect()
    }

    /// Names what an action aimed at a tile would meet: a creature, a shut gate or a site.
    pub fn target_name(&self, at: Pos) -> Option<String> {
        if let Some(creature) = self.creatures.in_sight_at(at) {
            return Some(self.content.monsters[&creature.monster].name.clone());
        }
        let mut things = self.section.memory().things_at(at).map(|thing| &thing.kind);
        let obstacle = things.find(|kind| kind.blocks_the_way() || kind.site_on(at).is_some())?;
        Some(self.appearance(obstacle).name)
    }

    pub fn appearance(&self, kind: &rules::ThingKind) -> Appearance<'a> {
        let Self { content, locks, .. } = *self;
        let fixture = |kind, id| Appearance::fixture(content, kind, id);
        match kind {
            rules::ThingKind::Item { item, .. } => {
                self.items.names.appearance(ThingKind::Item, item)
            }
            rules::ThingKind::Snare { item } => self.items.names.appearance(ThingKind::Snare, item),
            rules::ThingKind::Site(site) => self.sites.appearance(site),
            rules::ThingKind::Key { lock } => key_appearance(content, locks, *lock),
            rules::ThingKind::BoneKey => bone_key_appearance(content),
            rules::ThingKind::Opener { lock, worked } => {
                opener_appearance(content, locks, *lock).done_if(*worked)
            }
            rules::ThingKind::Gate { lock, open } => {
                gate_appearance(content, locks, *lock).done_if(*open)
            }
            rules::ThingKind::TwinDoor { lock, guarded, open } => {
                let door = fixture(ThingKind::Door, twin_door_id(*guarded));
                door.with_emblem(locks.emblem(*lock)).done_if(*open)
            }
            rules::ThingKind::Lever { lock, mark, pulled } => {
                let lever = fixture(ThingKind::Lever, "lever");
                lever.with_emblem(locks.emblem_of_mark(*lock, *mark)).done_if(*pulled)
            }
            rules::ThingKind::Grille { lock, mark, open } => {
                let grille =
                    fixture(ThingKind::Grille, if *open { "open_grille" } else { "grille" });
                grille.with_emblem(locks.emblem_of_mark(*lock, *mark)).done_if(*open)
            }
            rules::ThingKind::FloodValve { lock, worked } => {
                let valve = fixture(ThingKind::Valve, "flood_valve");
                valve.with_emblem(locks.emblem(*lock)).done_if(*worked)
            }
            rules::ThingKind::Piece(piece) => piece_appearance(content, *piece),
            rules::ThingKind::Plate => fixture(ThingKind::Piece, "plate"),
            rules::ThingKind::Raft { pool, grounded } => raft_appearance(content, *pool, *grounded),
            rules::ThingKind::Ledge { .. } => fixture(ThingKind::Ledge, "ledge"),
            rules::ThingKind::Tell(id) => fixture(ThingKind::Tell, id),
            rules::ThingKind::Shortcut { open, .. } => {
                fixture(ThingKind::Shortcut, "shortcut").done_if(*open)
            }
            rules::ThingKind::Bars { open, .. } => fixture(ThingKind::Bars, "bars").done_if(*open),
            rules::ThingKind::FortGate { open } => {
                fixture(ThingKind::FortGate, "fort_gate").done_if(*open)
            }
            rules::ThingKind::Sign { read, .. } => fixture(ThingKind::Sign, "sign").done_if(*read),
            rules::ThingKind::Strongbox { .. } => {
                fixture(ThingKind::Strongbox, "strongbox").done_if(!kind.is_loose())
            }
            rules::ThingKind::Cannon { shots } => {
                fixture(ThingKind::Cannon, "cannon").done_if(*shots == 0)
            }
            rules::ThingKind::Exit => fixture(ThingKind::Exit, "exit"),
            rules::ThingKind::Way(heading) => Appearance::new(
                ThingKind::Exit,
                self.ways.name(heading),
                content.fixtures["exit"].figure.clone(),
            ),
            rules::ThingKind::WaySign(id) => {
                let sign = &content.destinations[id].sign;
                Appearance::new(ThingKind::WaySign, &sign.name, sign.figure.clone())
            }
            rules::ThingKind::Flap => fixture(ThingKind::Flap, "flap"),
            rules::ThingKind::Trap { trap, armed } => {
                let trap = &content.traps[trap];
                Appearance::new(ThingKind::Trap, &trap.name, trap.figure.clone()).done_if(!armed)
            }
            rules::ThingKind::Prop(id) => {
                let prop = &content.props[id];
                Appearance::new(ThingKind::Prop, &prop.name, prop.figure.clone())
            }
            rules::ThingKind::Corpse { monster, holds, .. } => {
                corpse_appearance(content, monster, holds)
            }
            rules::ThingKind::Person(id) => person_appearance(content, id),
            rules::ThingKind::Recruit(id) => recruit_appearance(content, id),
            rules::ThingKind::Book { id, taken, .. } => {
                book_appearance(content, id).done_if(*taken)
            }
            rules::ThingKind::Curio(curio) => curio_appearance(content, curio),
        }
    }

    fn description(&self, kind: &rules::ThingKind, appearance: &Appearance) -> Vec<String> {
        let content = self.content;
        let sentence = |key| vec![content.say(key, &[])];
        match kind {
            rules::ThingKind::Item { item, .. } | rules::ThingKind::Snare { item } => {
                self.items.description(item)
            }
            rules::ThingKind::Site(site) => self.sites.description(site),
            rules::ThingKind::Trap { trap, armed: true } => {
                vec![describe(&content.traps[trap].text, &content.traps[trap].rules)]
            }
            rules::ThingKind::Trap { armed: false, .. } => sentence("examine.sprung"),
            rules::ThingKind::Way(heading) => self.ways.card(heading).lines,
            rules::ThingKind::WaySign(id) => {
                self.ways.card(&Heading::Destination(id.clone())).lines
            }
            rules::ThingKind::Prop(id) => vec![content.props[id].text.clone()],
            rules::ThingKind::Corpse { holds, rots_at, .. } => {
                vec![corpse_text(self.items.names, holds, rots_at.saturating_sub(self.turn))]
            }
            rules::ThingKind::Person(id) => vec![content.people[id].text.clone()],
            rules::ThingKind::Recruit(id) => recruit_description(content, self.company, id),
            rules::ThingKind::Book { taken: true, .. } => sentence("talk.no_book"),
            rules::ThingKind::Book { taken: false, .. } => sentence("examine.book"),
            rules::ThingKind::Curio(curio) => curio_description(content, curio),
            rules::ThingKind::Sign { branch, .. } => vec![
                sign_text(content, self.section, self.creatures, *branch),
                appearance.fixture_text(),
            ],
            rules::ThingKind::Cannon { shots } => {
                vec![content.counted("examine.shots", (*shots).into()), appearance.fixture_text()]
            }
            rules::ThingKind::Lever { .. }
            | rules::ThingKind::Grille { .. }
            | rules::ThingKind::Piece(_) => vec![appearance.fixture_text()],
            rules::ThingKind::Opener { worked: true, .. }
            | rules::ThingKind::FloodValve { worked: true, .. } => sentence("examine.worked"),
            _ if appearance.done => sentence("examine.open"),
            _ => vec![appearance.fixture_text()],
        }
    }

    fn view(&self, thing: &Thing) -> ThingView {
        let (kind, appearance) = (&thing.kind, self.appearance(&thing.kind));
        let entry = match kind {
            rules::ThingKind::Prop(id)
            | rules::ThingKind::Person(id)
            | rules::ThingKind::Recruit(id)
            | rules::ThingKind::Tell(id)
            | rules::ThingKind::Book { id, .. } => Some(id.to_string()),
            rules::ThingKind::TwinDoor { guarded, .. } => Some(twin_door_id(*guarded).into()),
            _ => None,
        };
        let camp = if let rules::ThingKind::Sign { branch, .. } = *kind {
            self.creatures.camp(branch)
        } else {
            None
        };
        ThingView {
            id: thing.visible_id.unwrap_or(0),
            kind: appearance.kind,
            entry,
            shots: if let rules::ThingKind::Cannon { shots } = *kind { Some(shots) } else { None },
            emblem: appearance.emblem_figure(),
            name: appearance.name,
            figure: appearance.figure,
            x: thing.at.x,
            y: thing.at.y,
            dir: match *kind {
                rules::ThingKind::Ledge { top } => Some(top.facing(thing.at)),
                rules::ThingKind::Tell(_) => self.locks.way_to_secret(thing.at),
                _ => None,
            },
            done: appearance.done,
            blocks: kind.blocks_the_way(),
            site: if let rules::ThingKind::Site(site) = kind {
                Some(self.sites.view(site))
            } else {
                None
            },
            camp: camp.map(|camp| camp_view(self.content, &camp)),
        }
    }
}

fn twin_door_id(guarded: bool) -> &'static str {
    if guarded { "guarded_door" } else { "long_door" }
}
