//! Builds the snapshot.

use super::gate::SeenCreature;
use super::*;
use crate::content::{Figure, Nature};
use crate::game::rules::{Action, Cause, Creature, Gear, Mind, Source, Stage, Thing, What};
use crate::grid::{Cell, Pos};

impl Known<'_> {
    pub(in crate::game) fn snapshot(self) -> Snapshot {
        let (phase, offer) = match self.stage() {
            Stage::Playing => (Phase::Playing, &[][..]),
            Stage::Choosing { offer } => (Phase::Choosing, &offer[..]),
            Stage::Dead(_) => (Phase::Dead, &[][..]),
            Stage::Won => (Phase::Won, &[][..]),
        };
        let (player, pack, moves) = (self.player_view(), self.pack_view(), self.move_views());
        let (company, talk) = (self.company_views(), self.talk_view());
        let mut actions: Vec<Choice> =
            talk.iter().flat_map(|talk| self.talk_choices(talk)).collect();
        actions.extend(self.choices(&player, &pack, &moves));
        actions.extend(self.company_choices(&company));
        let marks = self.blows().into_iter().map(|blow| Mark {
            by: blow.by,
            tiles: blow.tiles,
            damage: blow.damage,
            turns: blow.turns,
            follows: blow.follows,
        });
        Snapshot {
            phase,
            seed: self.seed().to_owned(),
            depth: self.depth(),
            turn: self.turn(),
            practice: self.is_practice(),
            place: self.place(),
            map: self.map_view(),
            creatures: self.creatures().iter().map(|seen| self.creature_view(seen)).collect(),
            things: self.memory().things.iter().map(|thing| self.thing_view(thing)).collect(),
            marks: marks.collect(),
            clouds: self
                .clouds()
                .map(|(cloud, harmful)| CloudView {
                    id: cloud.element.to_string(),
                    figure: self.content.elements[&cloud.element].figure.clone(),
                    x: cloud.at.x,
                    y: cloud.at.y,
                    turns: cloud.turns,
                    harmful,
                })
                .collect(),
            keys: self.key_views(),
            hooked: self.hooked_view(),
            artifacts: self.held_cards(),
            artifact_places: self.artifact_places(),
            curses: self
                .player()
                .curses
                .iter()
                .map(|(id, &left)| self.curse_view(id, left))
                .collect(),
            house: (self.is_indoors() || matches!(phase, Phase::Dead | Phase::Won))
                .then(|| self.house_view())
                .flatten(),
            lent: self.lent(),
            offer: offer.iter().map(|id| self.card(id)).collect(),
            lurkers: self.lurker_views(),
            bounty: self.bounty_view(),
            glow: self.glow_view(),
            weather: self.weather_view(),
            actions,
            company,
            talk,
            ending: self.ending(),
            player,
            pack,
            moves,
        }
    }

    pub(super) fn place(self) -> Place {
        let network = &self.content.networks[self.network()];
        let name = self.dungeon().map(|(name, _)| name).filter(|name| !name.trim().is_empty());
        let section =
            (self.depth() - 1) % (network.depths.high - network.depths.low + 1) as u32 + 1;
        Place {
            network: self.network().to_string(),
            name: name
                .or(self.waystation().map(|(_, station)| &station.name))
                .unwrap_or(&network.name)
                .clone(),
            waystation: self.waystation().map(|(id, _)| id.to_string()),
            last: self.is_on_the_last_floor(),
            section: self.dungeon().map_or(section, |(_, number)| number),
            indoors: self.is_indoors(),
            at_home: self.is_indoors() && !self.is_besieged(),
        }
    }

    fn map_view(self) -> MapView {
        let memory = self.memory();
        MapView {
            width: memory.terrain.width(),
            height: memory.terrain.height(),
            terrain: memory.terrain.cells().iter().map(|cell| cell.to_byte()).collect(),
            visible: memory.visible.cells().iter().map(|cell| cell.to_byte()).collect(),
        }
    }

    fn player_view(self) -> PlayerView {
        let (player, tuning) = (self.player(), &self.content.tuning);
        let max_stamina = self.max_stamina();
        let held = |gear| {
            let item = player.worn.get(&gear)?;
            Some(ItemView { choices: self.held_choices(item, gear), ..self.item_view(item) })
        };
        PlayerView {
            x: player.body.at.x,
            y: player.body.at.y,
            figure: tuning.player.figure.clone(),
            health: player.body.health,
            max_health: self.max_health(),
            stamina: player.body.stamina,
            max_stamina,
            incoming: self.incoming(),
            hunted: self.is_hunted(),
            airborne: self.is_airborne(),
            asleep: player.asleep,
            strain: self.strain(&player.body, max_stamina),
            power: self.power_view(),
            sight: self.sight(),
            weapon: held(Gear::Weapon),
            shield: held(Gear::Shield),
            armour: held(Gear::Armour),
            lamp: held(Gear::Lamp),
            mattock: held(Gear::Mattock),
            rod: held(Gear::Rod),
            tags: [self.tags(&player.body, max_stamina), self.gasp_tags()].concat(),
        }
    }

    fn power_view(self) -> PowerView {
        let level = self.player().power;
        let stops = self.content.tuning.power.stops.iter().map(|stop| PowerStopView {
            level: stop.level,
            name: stop.name.clone(),
            figure: stop.figure.clone(),
            text: stop.text.clone(),
        });
        PowerView {
            level,
            burn: self.burn(),
            stop: self.nearest_stop(level),
            stops: stops.collect(),
        }
    }

    pub(super) fn creature_tags(self, creature: &Creature) -> Vec<Tag> {
        let (content, body) = (self.content, &creature.body);
        let mut tags = self.tags(body, content.monsters[&creature.monster].stamina);
        tags.extend(self.step_tag(
            &content.tuning.creatures.condition,
            body.health,
            creature.max_health(content),
        ));
        tags
    }

    fn creature_view(self, seen: &SeenCreature) -> CreatureView {
        let creature = seen.creature;
        let monster = &self.content.monsters[&creature.monster];
        CreatureView {
            id: seen.id,
            monster: creature.monster.to_string(),
            name: monster.name.clone(),
            figure: monster.figure.clone(),
            x: creature.body.at.x,
            y: creature.body.at.y,
            health: creature.body.health,
            max_health: creature.max_health(self.content),
            strike: seen.strike,
            stamina: creature.body.stamina,
            max_stamina: monster.stamina,
            strain: self.strain(&creature.body, monster.stamina),
            unconscious: creature.body.has(&self.content.tuning.creatures.unconscious),
            airborne: seen.airborne,
            guardian: monster.is_guardian(),
            fleeing: seen.fleeing,
            seizable: monster.habits.contains(&crate::content::Habit::Seizable),
            intent: creature.windup().map(|windup| Intent {
                name: self.content.attacks[&windup.attack].name.clone(),
                turns: windup.turns,
            }),
            mind: match creature.mind {
                Mind::Asleep { .. } => MindView::Asleep,
                Mind::Unaware | Mind::Returning => MindView::Unaware,
                Mind::Hunting { .. } => MindView::Hunting,
            },
            senses: seen.senses,
            keeps: creature.key.map(|lock| self.lock(lock).1.figure.clone()),
            stolen: creature.stolen.first().map(|item| self.item_figure(item)),
            tags: self.creature_tags(creature),
        }
    }

    fn thing_view(self, thing: &Thing) -> ThingView {
        let look = self.look(&thing.what);
        ThingView {
            id: thing.seen_as.unwrap_or(0),
            kind: look.kind,
            entry: match &thing.what {
                What::Prop(id) | What::Person(id) | What::Recruit(id) | What::Book { id, .. } => {
                    Some(id.to_string())
                }
                _ => None,
            },
            shots: if let What::Cannon { shots } = thing.what { Some(shots) } else { None },
            name: look.name,
            figure: look.figure,
            x: thing.at.x,
            y: thing.at.y,
            emblem: look.emblem,
            done: look.done,
            blocks: thing.what.is_shut(),
            camp: if let What::Sign { branch, .. } = thing.what {
                self.camp_view(branch)
            } else {
                None
            },
            site: if let What::Site(site) = &thing.what {
                Some(self.site_view(site))
            } else {
                None
            },
        }
    }

    fn key_views(self) -> Vec<KeyView> {
        let player = self.player();
        let keys = player.keys.iter().map(|&lock| What::Key { lock });
        let views = keys.chain(player.bone_key.then_some(What::BoneKey)).map(|key| {
            let opens = |thing: &&Thing| match (&key, &thing.what) {
                (What::Key { lock }, gate) => *gate == What::Gate { lock: *lock, open: false },
                (_, gate) => matches!(gate, What::Bars { open: false, .. }),
            };
            let doors = self.memory().things.iter().filter(opens).map(|thing| thing.at);
            let door = doors.min_by_key(|door| door.steps_to(player.body.at));
            let look = self.look(&key);
            let travel = door.map(|Pos { x, y }| Action::Travel { x, y });
            KeyView { name: look.name, figure: look.figure, emblem: look.emblem, travel }
        });
        views.collect()
    }

    fn pack_view(self) -> PackView {
        let mut items: Vec<ItemView> = (self.stores().enumerate())
            .map(|(slot, item)| ItemView {
                choices: self.pack_choices(item, slot),
                ..self.item_view(item)
            })
            .collect();
        let (chest, (slots, chest_slots)) =
            (items.split_off(self.player().pack.len()), self.slots());
        let wounds = self.max_health() - self.player().body.health;
        let in_reach = if self.is_hunted() { &[] } else { &chest[..] };
        let is_food = |item: &ItemView| item.role == ItemRole::Food;
        let is_meal = |item: &ItemView| is_food(item) && item.heals > Some(0);
        let foods = || items.iter().chain(in_reach).enumerate().filter(|(_, item)| is_meal(item));
        let no_meal = match foods().next() {
            None if chest.iter().any(is_meal) => Some("item.meals_in_chest"),
            None if items.iter().chain(&chest).any(is_food) => Some("item.no_meal_heals"),
            _ => None,
        };
        // The biggest that is not wasted, or else the smallest. A gamble or a known harm comes last.
        let best = foods().min_by_key(|(_, item)| {
            let is_doubtful = |one: &PropertyView| {
                one.meaning.as_ref().is_none_or(|known| known.nature != Nature::Good)
            };
            let heals = item.heals.unwrap_or(0);
            (item.properties.iter().any(is_doubtful), heals > wounds, (heals - wounds).abs())
        });
        PackView {
            slots,
            chest_slots,
            growth: self.growth(),
            climb: self.climb(),
            meals: foods().map(|(_, item)| item.count).sum(),
            no_meal: no_meal.map(|key| self.content.say(key, &[])),
            underfoot: self.underfoot_view(),
            overflow: self.no_room_words(&self.player().overflow),
            gems: self.player().gems,
            left_over: self.left_over().map(|item| self.item_view(item)),
            best_meal: best.map(|(slot, _)| slot),
            items,
            chest,
        }
    }

    pub(super) fn ending(self) -> Option<Ending> {
        let (cause, figure) = match self.stage() {
            Stage::Dead(cause) => self.epitaph(cause),
            Stage::Won if self.dungeon().is_some() => {
                (self.content.say("ending.dungeon", &[]), None)
            }
            Stage::Won => (self.content.say("ending.won", &[]), None),
            _ => return None,
        };
        Some(Ending {
            cause,
            figure: figure.cloned(),
            blow: self.last_blow(),
            kills: self.kills(),
            won: self.has_won(),
        })
    }
}

impl<'a> Known<'a> {
    fn epitaph(self, cause: &Cause) -> (String, Option<&'a Figure>) {
        let content = self.content;
        let (name, figure) = match cause {
            Cause::Blow { monster, attack } => {
                let (monster, attack) = (&content.monsters[monster], &content.attacks[attack]);
                let slots: &words::Slots = &[("monster", &monster.name), ("attack", &attack.name)];
                return (content.say("ending.blow", slots), Some(&monster.figure));
            }
            Cause::Rule(source) => self.source_look(source),
            Cause::Abandoned => return (content.say("ending.abandoned", &[]), None),
            Cause::PlayerMove(_) | Cause::Slam => return (content.say("ending.mishap", &[]), None),
        };
        (content.say("ending.killed", &[("name", &name)]), figure)
    }

    pub(super) fn source_look(self, source: &Source) -> (&'a str, Option<&'a Figure>) {
        let content = self.content;
        match source {
            Source::Artifact(id) => {
                (&content.artifacts[id].name, Some(&content.artifacts[id].figure))
            }
            Source::Attack(id) => (&content.attacks[id].name, None),
            Source::Circumstance => (content.phrase("name.cave"), None),
            Source::Companion(id) => {
                (&content.companions[id].name, Some(&content.companions[id].figure))
            }
            Source::Curse(id) => (&content.curses[id].name, Some(&content.curses[id].figure)),
            Source::Structure(id) => {
                (&content.structures[id].name, Some(&content.structures[id].figure))
            }
            Source::Element(id) => (&content.elements[id].name, Some(&content.elements[id].figure)),
            Source::Item(id) => (&content.items[id].name, Some(&content.items[id].figure)),
            Source::Monster(id) => (&content.monsters[id].name, Some(&content.monsters[id].figure)),
            Source::Move(id) => (&content.moves[id].name, Some(&content.moves[id].figure)),
            Source::Status(id) => (&content.statuses[id].noun, Some(&content.statuses[id].figure)),
            Source::Trap(id) => (&content.traps[id].name, Some(&content.traps[id].figure)),
        }
    }
}
