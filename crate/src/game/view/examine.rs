//! What a long press tells.

use super::gate::SeenCreature;
use super::words::capitalised;
use super::{Answer, Entry, Known, Words};
use crate::content::Id;
use crate::content::rule::describe;
use crate::game::rules::{Body, Mind, What};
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
        for blow in self.blows().iter().filter(|blow| blow.tiles.contains(&at)) {
            let key = if blow.follows { "examine.marked_you" } else { "examine.marked_tile" };
            let line = content.say(key, &[("damage", &blow.damage), ("turns", &blow.turns)]);
            entries.push(Entry {
                name: content.say("examine.mark", &[]),
                figure: None,
                lines: vec![line],
            });
        }
        entries.extend(self.memory().things_at(at).map(|thing| {
            let look = self.look(&thing.what);
            let lines = self.description(&thing.what);
            Entry { name: capitalised(&look.name), figure: Some(look.figure), lines }
        }));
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
            lines: [vitals].into_iter().chain(self.affliction_lines(body)).collect(),
        }
    }

    fn creature_entry(self, seen: &SeenCreature) -> Entry {
        let (content, creature) = (self.content, seen.creature);
        let mut entry = self.monster_entry(&creature.monster);
        let most = content.monsters[&creature.monster].health;
        let mind = match creature.mind {
            Mind::Asleep { .. } => "examine.asleep",
            Mind::Unaware => "examine.unaware",
            Mind::Hunting { .. } => "examine.hunting",
        };
        let health = creature.body.health;
        let mut now = vec![
            content.say(
                "examine.health",
                &[("health", &health), ("most", &most), ("strike", &seen.strike)],
            ),
            content.say(mind, &[("senses", &seen.senses)]),
        ];
        now.extend(creature.key().map(|lock| {
            content.say("examine.keeps", &[("name", &self.look(&What::Key { lock }).name)])
        }));
        now.extend(self.affliction_lines(&creature.body));
        entry.lines.splice(..0, now);
        entry
    }

    /// What holds for every creature of a kind.
    pub(super) fn monster_entry(self, id: &Id) -> Entry {
        let content = self.content;
        let monster = &content.monsters[id];
        let attacks = monster.attacks.iter().map(|id| {
            let attack = &content.attacks[id];
            let (name, text) = (capitalised(&attack.name), describe(&attack.text, &attack.rules));
            content.say(
                "examine.attack",
                &[("name", &name), ("damage", &attack.damage), ("text", &text)],
            )
        });
        Entry {
            name: capitalised(&monster.name),
            figure: Some(monster.figure.clone()),
            lines: [describe(&monster.text, &monster.rules)].into_iter().chain(attacks).collect(),
        }
    }

    fn affliction_lines(self, body: &Body) -> Vec<String> {
        body.afflictions.iter().map(|affliction| self.status_words(&affliction.status)).collect()
    }
}
