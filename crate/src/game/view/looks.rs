//! The name, figure and description of each thing, item and status.

use super::words::fill;
use super::{Known, Tag, ThingKind, Words};
use crate::cave::{Curio, Danger, LockKind, Terrain};
use crate::content::rule::describe;
use crate::content::{Emblem, Figure, Id, Role, StatusThreshold};
use crate::game::rules::{Body, What};

/// A status that lasts longer than this shows no count of turns.
const LONGEST_COUNTDOWN: i32 = 99;

pub struct Look {
    pub kind: ThingKind,
    pub name: String,
    pub figure: Figure,
    pub emblem: Option<Figure>,
    pub done: bool,
}

impl<'a> Known<'a> {
    pub(super) fn look(self, what: &What) -> Look {
        let (kind, done, emblem) = self.classify(what);
        let plain = |name, figure| Look { kind, name, figure, emblem: None, done };
        let (name, figure) = match what {
            What::Item { item, .. } | What::Snare { item } => {
                return plain(self.item_name(item), self.item_figure(item));
            }
            What::Site(site) => return plain(self.site_name(site), self.site_figure(site)),
            What::Trap { trap, .. } => {
                (self.content.traps[trap].name.clone(), &self.content.traps[trap].figure)
            }
            What::Curio(curio) => {
                let (name, figure) = curio.look(self.content).expect("a sound run's curios exist");
                (self.curio_name(curio, name), figure)
            }
            What::Prop(id) => (self.content.props[id].name.clone(), &self.content.props[id].figure),
            What::Person(id) => {
                (self.content.people[id].name.clone(), &self.content.people[id].figure)
            }
            What::Recruit(id) => {
                (self.content.companions[id].name.clone(), &self.content.companions[id].figure)
            }
            What::Book { id, .. } => (
                self.content.readables[id].name.clone(),
                &self.content.items[&self.content.waystations.book].figure,
            ),
            What::Corpse { monster, .. } => {
                let monster = &self.content.monsters[monster];
                (self.content.say("name.corpse", &[("name", &monster.name)]), &monster.figure)
            }
            _ => {
                let fixture = &self.content.fixtures[fixture_id(what, kind)];
                (with_emblem(&fixture.name, emblem), &fixture.figure)
            }
        };
        let tint = emblem.map_or(figure, |emblem| &emblem.figure).tint.clone();
        let figure = Figure { icon: figure.icon.clone(), tint };
        Look { kind, name, figure, emblem: emblem.map(|emblem| emblem.figure.clone()), done }
    }

    pub(super) fn description(self, what: &What) -> Vec<String> {
        let content = self.content;
        let (kind, done, emblem) = self.classify(what);
        match what {
            What::Item { item, .. } | What::Snare { item } => self.item_lines(item),
            What::Site(site) => self.site_lines(site),
            What::Trap { trap, armed: true } => {
                vec![describe(&content.traps[trap].text, &content.traps[trap].rules)]
            }
            What::Trap { .. } => vec![content.say("examine.sprung", &[])],
            What::Corpse { holds, rots_at, .. } => {
                let names: Vec<String> = holds.iter().map(|item| self.item_name(item)).collect();
                let key = if holds.is_empty() { "examine.corpse_empty" } else { "examine.corpse" };
                vec![content.say(
                    key,
                    &[
                        ("things", &content.list(&names)),
                        ("turns", &rots_at.saturating_sub(self.turn())),
                    ],
                )]
            }
            What::Sign { branch, .. } => {
                vec![self.sign_words(*branch), content.fixtures["sign"].text.clone()]
            }
            What::Prop(id) => vec![content.props[id].text.clone()],
            What::Curio(curio) => self.curio_lines(curio),
            What::Person(id) => {
                let person = &content.people[id];
                let home =
                    self.waystation().and_then(|(_, station)| station.zones.get(&person.home));
                [person.text.clone()]
                    .into_iter()
                    .chain(home.map(|zone| content.say("examine.home", &[("zone", &zone.name)])))
                    .collect()
            }
            What::Recruit(id) => {
                vec![
                    content.say("examine.for_hire", &[]),
                    self.companion_words(id),
                    self.wage_words(id),
                ]
            }
            What::Book { .. } => {
                vec![content.say(if done { "talk.no_book" } else { "examine.book" }, &[])]
            }
            What::Cannon { shots } => vec![
                content.counted("examine.shots", (*shots).into()),
                content.fixtures["cannon"].text.clone(),
            ],
            What::Opener { .. } if done => vec![content.say("examine.worked", &[])],
            _ if done => vec![content.say("examine.open", &[])],
            _ => vec![with_emblem(&content.fixtures[fixture_id(what, kind)].text, emblem)],
        }
    }

    fn classify(self, what: &What) -> (ThingKind, bool, Option<&'a Emblem>) {
        match *what {
            What::Item { .. } => (ThingKind::Item, false, None),
            What::Key { lock } => (ThingKind::Key, false, Some(self.lock(lock).1)),
            What::BoneKey => (ThingKind::Key, false, None),
            What::Opener { lock, worked } => {
                let (kind, emblem) = self.lock(lock);
                (parts_of(kind).0, worked, Some(emblem))
            }
            What::Gate { lock, open } => {
                let (kind, emblem) = self.lock(lock);
                (parts_of(kind).1, open, Some(emblem))
            }
            What::Shortcut { open, .. } => (ThingKind::Shortcut, open, None),
            What::Bars { open, .. } => (ThingKind::Bars, open, None),
            What::Sign { read, .. } => (ThingKind::Sign, read, None),
            What::Trap { armed, .. } => (ThingKind::Trap, !armed, None),
            What::Corpse { ref holds, .. } => (ThingKind::Corpse, holds.is_empty(), None),
            What::Site(ref site) => (self.site_kind(site), site.hauls.is_empty(), None),
            What::Snare { .. } => (ThingKind::Snare, false, None),
            What::Exit => (ThingKind::Exit, false, None),
            What::Flap => (ThingKind::Flap, false, None),
            What::Prop(_) | What::Curio(Curio::Structure(_) | Curio::Sprite(_)) => {
                (ThingKind::Prop, false, None)
            }
            What::Curio(Curio::Writing(_)) => (ThingKind::Book, false, None),
            What::Curio(Curio::Curse(_)) => (ThingKind::Trap, false, None),
            What::Curio(_) => (ThingKind::Item, false, None),
            What::Strongbox { .. } => (ThingKind::Strongbox, !what.is_loose(), None),
            What::FortGate { open } => (ThingKind::FortGate, open, None),
            What::Cannon { shots } => (ThingKind::Cannon, shots == 0, None),
            What::Person(_) => (ThingKind::Person, false, None),
            What::Recruit(_) => (ThingKind::Recruit, false, None),
            What::Book { taken, .. } => (ThingKind::Book, taken, None),
        }
    }

    pub(super) fn sign_words(self, branch: u8) -> String {
        let content = self.content;
        let sign = self.sign(branch);
        if let Some((camp, view)) = sign.camp.as_ref().zip(self.camp_view(branch)) {
            let key = if view.bounty { "sign.bounty" } else { "sign.camp" };
            return content.say(
                key,
                &[
                    ("name", &content.indefinite(&view.name)),
                    ("hint", &content.camps.kinds[&camp.kind].sign),
                ],
            );
        }
        let treasure = sign.treasure.as_ref().map(|item| match content.items[item].role {
            Role::Food { .. } | Role::Draught { .. } => "sign.food",
            Role::Thrown { .. } | Role::Snare { .. } => "sign.thrown",
            Role::Weapon { .. } => "sign.weapon",
            Role::Shield { .. } | Role::Armour { .. } => "sign.shield",
            Role::Lamp { .. } | Role::Mattock { .. } | Role::Rod { .. } | Role::Material { .. } => {
                "sign.tools"
            }
        });
        let danger = sign.danger.as_ref().map(|danger| match danger {
            Danger::Monster(monster) => content.monsters[monster].spoor.clone(),
            Danger::Trap(_) => content.say("sign.trap", &[]),
        });
        let treasure = content.phrase(treasure.unwrap_or("sign.no_treasure"));
        let danger = danger.unwrap_or_else(|| content.say("sign.no_danger", &[]));
        content.say("sign.reads", &[("treasure", &treasure), ("danger", &danger)])
    }

    /// Its name and what the player knows of it.
    pub(super) fn terrain_words(self, terrain: Terrain) -> (String, String) {
        let (name, text) = match terrain {
            Terrain::Rock if self.is_indoors() => ("ground.wall", "ground.solid"),
            Terrain::Floor if self.is_indoors() => ("ground.boards", "ground.walkable"),
            Terrain::Rock => ("ground.rock", "ground.solid"),
            Terrain::Pillar => ("ground.pillar", "ground.solid"),
            Terrain::Outcrop => ("ground.outcrop", "ground.solid"),
            Terrain::Furniture => ("ground.furniture", "ground.solid"),
            Terrain::Clutter => ("ground.furniture", "ground.low"),
            Terrain::Floor => ("ground.floor", "ground.walkable"),
            Terrain::Growth => ("ground.growth", "ground.walkable"),
            Terrain::Shallows => ("ground.shallows", "ground.walkable"),
            Terrain::Bridge => ("ground.bridge", "ground.walkable"),
            Terrain::Ice => ("ground.ice", "ground.walkable"),
            Terrain::Water => ("ground.water", "ground.a_drop"),
            Terrain::Chasm => ("ground.chasm", "ground.a_drop"),
            Terrain::Lava => ("ground.lava", "ground.a_drop"),
        };
        (self.content.say(name, &[]), self.content.say(text, &[]))
    }

    pub(super) fn status_words(self, id: &Id) -> String {
        let status = &self.content.statuses[id];
        let name = super::words::capitalised(&status.name);
        let text = describe(&status.text, &status.rules);
        self.content.say("examine.status", &[("name", &name), ("text", &text)])
    }

    /// Its afflictions, then its strain.
    pub(super) fn tags(self, body: &Body, max_stamina: i32) -> Vec<Tag> {
        let lasting = |turns| Some(turns).filter(|&turns| turns <= LONGEST_COUNTDOWN);
        let afflictions =
            body.afflictions.iter().map(|one| self.tag(&one.status, lasting(one.turns)));
        let strain = self.step_tag(&self.content.tuning.stamina.strain, body.stamina, max_stamina);
        afflictions.chain(strain.filter(|_| body.stamina > 0)).collect()
    }

    /// The tag of the last of `steps` that `amount` has fallen to.
    pub(super) fn step_tag(self, steps: &[StatusThreshold], amount: i32, most: i32) -> Option<Tag> {
        steps[..steps_fallen(steps, amount, most)].last().map(|step| self.tag(&step.status, None))
    }

    pub(super) fn strain(self, body: &Body, max_stamina: i32) -> usize {
        steps_fallen(&self.content.tuning.stamina.strain, body.stamina, max_stamina)
    }

    fn tag(self, id: &Id, turns: Option<i32>) -> Tag {
        let status = &self.content.statuses[id];
        Tag { id: id.to_string(), name: status.name.clone(), figure: status.figure.clone(), turns }
    }

    pub(super) fn nearest_stop(self, level: i32) -> usize {
        let stops = self.content.tuning.power.stops.iter().enumerate();
        stops.min_by_key(|(_, stop)| (stop.level - level).abs()).map_or(0, |(index, _)| index)
    }
}

fn steps_fallen(steps: &[StatusThreshold], amount: i32, most: i32) -> usize {
    steps.iter().take_while(|step| amount * 100 <= most * step.percent).count()
}

/// A lock's opener and its gate.
fn parts_of(kind: LockKind) -> (ThingKind, ThingKind) {
    match kind {
        LockKind::Key | LockKind::Keeper => (ThingKind::Key, ThingKind::Door),
        LockKind::Switch => (ThingKind::Switch, ThingKind::Portcullis),
        LockKind::Valve => (ThingKind::Valve, ThingKind::Flood),
        LockKind::Braziers => (ThingKind::Brazier, ThingKind::Seal),
    }
}

fn fixture_id(what: &What, kind: ThingKind) -> &'static str {
    match kind {
        ThingKind::Key if *what == What::BoneKey => "bone_key",
        ThingKind::Key => "key",
        ThingKind::Switch => "switch",
        ThingKind::Valve => "valve",
        ThingKind::Brazier => "brazier",
        ThingKind::Door => "door",
        ThingKind::Portcullis => "portcullis",
        ThingKind::Flood => "flood",
        ThingKind::Seal => "seal",
        ThingKind::Shortcut => "shortcut",
        ThingKind::Bars => "bars",
        ThingKind::Sign => "sign",
        ThingKind::Flap => "flap",
        ThingKind::Strongbox => "strongbox",
        ThingKind::FortGate => "fort_gate",
        ThingKind::Cannon => "cannon",
        // All but the first have entries of their own.
        ThingKind::Exit
        | ThingKind::Corpse
        | ThingKind::Item
        | ThingKind::Trap
        | ThingKind::Outcrop
        | ThingKind::Pool
        | ThingKind::Snare
        | ThingKind::Prop
        | ThingKind::Person
        | ThingKind::Recruit
        | ThingKind::Book => "exit",
    }
}

fn with_emblem(text: &str, emblem: Option<&Emblem>) -> String {
    emblem.map_or_else(|| text.to_owned(), |emblem| fill(text, &[("emblem", &emblem.name)]))
}
