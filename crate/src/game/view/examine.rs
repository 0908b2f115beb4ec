//! What a long press tells.

use super::gate::SeenCreature;
use super::words::{Slots, capitalised};
use super::{Answer, Entry, Known, Tag, Words};
use crate::content::rule::describe;
use crate::content::{Habit, Id, Monster};
use crate::game::rules::{Mind, What};
use crate::grid::Pos;

impl Known<'_> {
    pub(in crate::game) fn examine(self, at: Pos) -> Answer {
        let content = self.content;
        let mut entries = vec![];
        if at == self.player().body.at {
            entries.push(self.player_entry());
        }
        let creatures = self.creatures();
        let creature = creatures.iter().find(|seen| seen.creature.body.at == at);
        entries.extend(creature.map(|seen| self.creature_entry(seen)));
        entries.extend(
            self.company_views()
                .into_iter()
                .filter(|one| one.at == Some(at))
                .map(super::CompanionView::entry),
        );
        for blow in self.blows().iter().filter(|blow| blow.tiles.contains(&at)) {
            let key = if blow.follows { "examine.marked_you" } else { "examine.marked_tile" };
            let line = content.say(key, &[("damage", &blow.damage), ("turns", &blow.turns)]);
            entries.push(Entry {
                name: content.say("examine.mark", &[]),
                figure: None,
                lines: vec![line],
            });
        }
        entries.extend(self.clouds().filter(|(cloud, _)| cloud.at == at).map(|(cloud, _)| {
            let element = &content.elements[&cloud.element];
            let key = if cloud.turns == crate::game::rules::Cloud::LASTING {
                "examine.lasting"
            } else {
                "examine.lasts"
            };
            let lasts = content.say(key, &[("turns", &cloud.turns)]);
            let lines = vec![describe(&element.text, &element.rules), lasts];
            Entry { name: capitalised(&element.name), figure: Some(element.figure.clone()), lines }
        }));
        entries.extend(self.memory().things_at(at).map(|thing| {
            let look = self.look(&thing.what);
            let lines = self.description(&thing.what);
            Entry { name: capitalised(&look.name), figure: Some(look.figure), lines }
        }));
        entries.extend(self.zone_entry(at));
        entries.extend(self.plot_entry(at));
        if entries.is_empty() {
            let unseen = || (content.say("ground.unseen", &[]), content.say("ground.dark", &[]));
            let (name, text) =
                self.terrain_at(at).map_or_else(unseen, |known| self.terrain_words(known));
            entries.push(Entry { name: capitalised(&name), figure: None, lines: vec![text] });
        }
        Answer::Examine { entries }
    }

    fn player_entry(self) -> Entry {
        let (content, body) = (self.content, &self.player().body);
        let vitals =
            content.say("examine.vitals", &[("health", &body.health), ("stamina", &body.stamina)]);
        Entry {
            name: capitalised(content.phrase("name.you")),
            figure: Some(content.tuning.player.figure.clone()),
            lines: [vitals]
                .into_iter()
                .chain(self.tag_lines(&self.tags(body, self.max_stamina())))
                .chain(self.gasp_lines())
                .collect(),
        }
    }

    fn creature_entry(self, seen: &SeenCreature) -> Entry {
        let (content, creature) = (self.content, seen.creature);
        let (body, monster) = (&creature.body, &content.monsters[&creature.monster]);
        let mind = match creature.mind {
            Mind::Hunting { .. } if seen.fleeing => "examine.fleeing",
            Mind::Hunting { .. } => "examine.hunting",
            Mind::Returning => "examine.returning",
            _ if seen.senses == 0 => "examine.oblivious",
            Mind::Asleep { .. } => "examine.asleep",
            Mind::Unaware => "examine.unaware",
        };
        let vitals: &Slots = &[
            ("health", &body.health),
            ("max_health", &creature.max_health(content)),
            ("stamina", &body.stamina),
            ("max_stamina", &monster.stamina),
            ("strike", &seen.strike),
        ];
        let mut now = vec![
            content.say("examine.health", vitals),
            content.counted(mind, seen.senses.unsigned_abs()),
        ];
        now.extend(seen.airborne.then(|| content.say("examine.airborne", &[])));
        let key = creature.key.map(|lock| self.look(&What::Key { lock }).name);
        let carried =
            key.into_iter().chain(creature.stolen.iter().map(|item| self.item_name(item)));
        now.extend(carried.map(|name| content.say("examine.keeps", &[("name", &name)])));
        now.extend(self.tag_lines(&self.creature_tags(creature)));
        let mut entry = self.entry_with(monster, &seen.attacks);
        entry.lines.splice(..0, now);
        entry
    }

    /// What holds for every creature of a kind. A guardian's later phases are not given away.
    pub(super) fn monster_entry(self, id: &Id) -> Entry {
        let monster = &self.content.monsters[id];
        let attacks: Vec<_> =
            monster.attacks.iter().map(|id| (id, self.content.attacks[id].damage)).collect();
        self.entry_with(monster, &attacks)
    }

    fn entry_with(self, monster: &Monster, attacks: &[(&Id, i32)]) -> Entry {
        let content = self.content;
        let follow_ups = attacks.iter().filter_map(|(id, _)| content.attacks[*id].then.as_ref());
        let follow_ups = follow_ups.filter(|next| attacks.iter().all(|(id, _)| id != next));
        let attacks =
            attacks.iter().copied().chain(follow_ups.map(|id| (id, content.attacks[id].damage)));
        let attacks = attacks.map(|(id, damage)| {
            let attack = &content.attacks[id];
            let (name, text) = (capitalised(&attack.name), describe(&attack.text, &attack.rules));
            let key = if damage == 0 { "examine.status" } else { "examine.attack" };
            content.say(key, &[("name", &name), ("damage", &damage), ("text", &text)])
        });
        let hours = monster.wakes.map(|time| {
            content.say(
                if time == crate::content::Time::Day {
                    "examine.by_day"
                } else {
                    "examine.by_night"
                },
                &[],
            )
        });
        let heavy =
            monster.habits.contains(&Habit::Heavy).then(|| content.say("examine.heavy", &[]));
        Entry {
            name: capitalised(&monster.name),
            figure: Some(monster.figure.clone()),
            lines: [describe(&monster.text, &monster.rules)]
                .into_iter()
                .chain(heavy)
                .chain(hours)
                .chain(attacks)
                .collect(),
        }
    }

    fn tag_lines(self, tags: &[Tag]) -> Vec<String> {
        tags.iter().map(|tag| self.status_words(&tag.id.as_str().into())).collect()
    }
}
