//! The creatures in sight: their place in the snapshot, and what examining one shows.

use serde::Serialize;
use tsify::Tsify;

use super::bestiary::monster_entry;
use crate::content::{Content, Figure, Habit, Id};
use crate::game::rules::{Activity, Awareness};
use crate::game::view::gate::{KnownClimate, KnownCreatures, KnownLocks, SeenCreature, SeenLurker};
use crate::game::view::locks::key_appearance;
use crate::game::view::pack::ItemNames;
use crate::game::view::rulebook::{Tag, body_tags, strain_level, tag_lines};
use crate::game::view::shared::{Entry, Slots, Words, attack_text, monster_with_article};
use crate::grid::Pos;

/// A creature that the player can see.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CreatureView {
    /// The id by which events name it. Ids count from 1 in the order of first sight, and 0 is the
    /// player.
    pub id: u32,
    /// The id of its kind.
    pub monster: String,
    pub name: String,
    pub figure: Figure,
    pub x: i32,
    pub y: i32,
    pub health: i32,
    pub max_health: i32,
    /// The damage that the player's strike would deal to it.
    pub strike: i32,
    pub stamina: i32,
    pub max_stamina: i32,
    /// How tired it is, from 0 (fresh) to 3 (about to be knocked out).
    pub strain: usize,
    pub unconscious: bool,
    pub airborne: bool,
    pub guardian: bool,
    pub fleeing: bool,
    /// It is a cannon, which the player takes over by walking into it.
    pub seizable: bool,
    pub intent: Option<Intent>,
    /// The turns that it will lose, recovering from an attack or from having one spoiled.
    pub recovering: i32,
    pub mind: MindView,
    /// How many tiles away it would notice the player at their present power, or 0 if it would not.
    pub senses: i32,
    /// The emblem of the key that it carries, if it carries one.
    pub keeps: Option<Figure>,
    /// The figure of an item that it has stolen from the player.
    pub stolen: Option<Figure>,
    /// What it will swallow once it hunts, unless the player robs or kills it first.
    pub prize: Option<Prize>,
    /// It is awake, and would be asleep after the player had slept.
    pub would_doze: bool,
    pub tags: Vec<Tag>,
}

/// Food or a draught that a creature carries in plain sight.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Prize {
    pub name: String,
    pub figure: Figure,
}

/// The attack that a creature is winding up. A call for help has an intent but no mark.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Intent {
    pub name: String,
    /// A sentence on what the attack does besides its damage.
    pub text: String,
    /// The turns until it lands.
    pub turns: i32,
}

/// How aware a creature is of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum MindView {
    Asleep,
    Unaware,
    Hunting,
}

/// A creature that is out of sight, and had not noticed the player when it was last seen.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LurkerView {
    /// Where it was last seen.
    pub at: Pos,
    pub name: String,
    pub figure: Figure,
    /// How many tiles away it would notice the player at their present power.
    pub senses: i32,
}

#[derive(Clone, Copy)]
pub struct CreaturePresenter<'a> {
    pub content: &'a Content,
    pub creatures: KnownCreatures<'a>,
    pub climate: KnownClimate<'a>,
    pub locks: KnownLocks<'a>,
    pub names: ItemNames<'a>,
}

impl CreaturePresenter<'_> {
    pub fn views(&self) -> Vec<CreatureView> {
        self.creatures.in_sight().iter().map(|seen| self.view(seen)).collect()
    }

    pub fn lurker_views(&self) -> Vec<LurkerView> {
        let views = self.creatures.lurkers().map(|SeenLurker { monster, at, senses }| {
            let monster = &self.content.monsters[monster];
            LurkerView { at, name: monster.name.clone(), figure: monster.figure.clone(), senses }
        });
        views.collect()
    }

    /// Describes the creature on a tile: its health, how to beat it, how else it is now, and its attacks.
    pub fn entry_at(&self, at: Pos) -> Option<Entry> {
        let seen =
            self.creatures.in_sight().into_iter().find(|seen| seen.creature.body.at == at)?;
        let monster = &self.content.monsters[&seen.creature.monster];
        let mut entry = monster_entry(self.content, monster, &seen.attacks);
        let mut conditions = self.condition_lines(&seen);
        entry.lines.splice(1..1, conditions.split_off(1));
        entry.lines.splice(..0, conditions);
        Some(entry)
    }

    /// Names each kind of hunter in sight once, with a count if there are several.
    pub fn hunter_names(&self) -> Vec<String> {
        let mut kinds: Vec<(&Id, u32)> = vec![];
        let creatures = self.creatures.in_sight().into_iter().map(|seen| seen.creature);
        for hunter in creatures.filter(|creature| creature.is_hunting()) {
            match kinds.iter_mut().find(|(id, _)| **id == hunter.monster) {
                Some((_, count)) => *count += 1,
                None => kinds.push((&hunter.monster, 1)),
            }
        }
        let names =
            kinds.into_iter().map(|(id, count)| match monster_with_article(self.content, id) {
                name if count == 1 => name,
                name => self.content.say("name.several", &[("name", &name), ("count", &count)]),
            });
        names.collect()
    }

    fn view(&self, seen: &SeenCreature) -> CreatureView {
        let (content, creature, body) = (self.content, seen.creature, &seen.creature.body);
        let monster = &content.monsters[&creature.monster];
        CreatureView {
            id: seen.id,
            monster: creature.monster.to_string(),
            name: monster.name.clone(),
            figure: monster.figure.clone(),
            x: body.at.x,
            y: body.at.y,
            health: body.health,
            max_health: creature.max_health(content),
            strike: seen.strike,
            stamina: body.stamina,
            max_stamina: monster.stamina,
            strain: strain_level(content, body, monster.stamina),
            unconscious: body.has(&content.tuning.creatures.unconscious),
            airborne: seen.airborne,
            guardian: monster.is_guardian(),
            fleeing: seen.fleeing,
            seizable: monster.habits.contains(&Habit::Seizable),
            intent: creature.windup().map(|windup| Intent {
                name: content.attacks[&windup.attack].name.clone(),
                text: attack_text(content, &content.attacks[&windup.attack]),
                turns: windup.turns,
            }),
            recovering: if let Activity::Recovering(turns) = creature.activity { turns } else { 0 },
            mind: match creature.awareness {
                Awareness::Asleep { .. } => MindView::Asleep,
                Awareness::Unaware | Awareness::Returning => MindView::Unaware,
                Awareness::Hunting { .. } => MindView::Hunting,
            },
            senses: seen.senses,
            keeps: creature.key.map(|lock| self.locks.emblem(lock).figure.clone()),
            stolen: creature.stolen.first().map(|item| self.names.figure(item)),
            prize: (creature.prize.as_ref())
                .map(|item| Prize { name: self.names.name(item), figure: self.names.figure(item) }),
            would_doze: matches!(creature.awareness, Awareness::Unaware | Awareness::Returning)
                && monster.wakes.is_some_and(|wakes| self.climate.sleep_would_lull(wakes)),
            tags: body_tags(content, &creature.body),
        }
    }

    fn condition_lines(&self, seen: &SeenCreature) -> Vec<String> {
        let (content, creature) = (self.content, seen.creature);
        let mind = match creature.awareness {
            Awareness::Hunting { .. } if seen.fleeing => "examine.fleeing",
            Awareness::Hunting { .. } => "examine.hunting",
            Awareness::Returning => "examine.returning",
            _ if seen.senses == 0 => "examine.oblivious",
            Awareness::Asleep { .. } => "examine.asleep",
            Awareness::Unaware => "examine.unaware",
        };
        let vitals: &Slots = &[
            ("health", &creature.body.health),
            ("max_health", &creature.max_health(content)),
            ("stamina", &creature.body.stamina),
            ("max_stamina", &content.monsters[&creature.monster].stamina),
            ("strike", &seen.strike),
        ];
        let mut lines = vec![
            content.say("examine.health", vitals),
            content.counted(mind, seen.senses.unsigned_abs()),
        ];
        lines.extend((!creature.is_hunting()).then(|| content.say("examine.off_guard", &[])));
        lines.extend(creature.summoned.then(|| content.say("examine.summoned", &[])));
        lines.extend(seen.airborne.then(|| content.say("examine.airborne", &[])));
        let key = creature.key.map(|lock| key_appearance(content, self.locks, lock).name);
        let carried =
            key.into_iter().chain(creature.stolen.iter().map(|item| self.names.counted_name(item)));
        lines.extend(carried.map(|name| content.say("examine.keeps", &[("name", &name)])));
        let prize = creature.prize.as_ref().map(|item| self.names.name(item));
        lines.extend(prize.map(|name| content.say("examine.prize", &[("name", &name)])));
        lines.extend(tag_lines(content, &body_tags(content, &creature.body)));
        lines
    }
}
