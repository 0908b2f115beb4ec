//! Where you are, what you were doing, and what is about to break.

use super::*;
use crate::content::Id;
use crate::game::rules::Stage;

impl Known<'_> {
    pub(in crate::game) fn briefing(self, log: &[Line]) -> Answer {
        let (content, player) = (self.content, self.player());
        let place: &words::Slots = &[
            ("place", &self.place().name),
            ("depth", &self.depth()),
            ("health", &player.body.health),
            ("most", &self.max_health()),
        ];
        let whereabouts = match (self.is_indoors(), self.waystation()) {
            (true, _) => "brief.indoors",
            (_, Some(_)) => "brief.waystation",
            _ => "brief.place",
        };
        let mut lines = vec![content.say(whereabouts, place)];
        let hunters = self.hunters_by_kind();
        // What can be opened is more to the point than what is shut, and that more than what lies about.
        let rank = |thread: &Thread| match thread.kind {
            ThingKind::Key | ThingKind::Switch | ThingKind::Valve | ThingKind::Brazier => 0,
            ThingKind::Exit => 1,
            ThingKind::Door | ThingKind::Portcullis | ThingKind::Flood | ThingKind::Seal => 2,
            _ => 3,
        };
        lines.extend(match self.stage() {
            Stage::Choosing { .. } => Some(content.say("brief.choosing", &[])),
            Stage::Playing if !hunters.is_empty() => {
                Some(content.say("brief.fighting", &[("names", &content.list(&hunters))]))
            }
            Stage::Playing if self.is_hunted() => None,
            Stage::Playing => self.threads().into_iter().min_by_key(rank).map(|thread| thread.text),
            Stage::Dead(_) | Stage::Won => self.ending().map(|ending| ending.cause),
        });
        if *self.stage() == Stage::Playing && self.has_unseen_hunter() {
            lines.push(content.say("brief.unseen_hunter", &[]));
        }
        lines.extend(log.last().map(|line| content.say("brief.last", &[("text", &line.text)])));
        lines.extend(self.bounty_view().map(|bounty| bounty.text));
        let failing = player.worn.values().filter(|item| self.is_nearly_broken(item));
        lines.extend(
            failing
                .map(|item| content.say("log.nearly_broken", &[("name", &self.kind_name(item))])),
        );
        let curses = player.curses.iter().map(|(id, &left)| self.curse_view(id, left));
        lines.extend(curses.map(|curse| {
            content.say("brief.cursed", &[("name", &curse.name), ("term", &curse.term)])
        }));
        Answer::Briefing { lines }
    }

    fn hunters_by_kind(self) -> Vec<String> {
        let (content, seen) = (self.content, self.creatures());
        let mut kinds: Vec<(&Id, u32)> = vec![];
        for one in seen.iter().filter(|one| one.creature.is_hunting()) {
            match kinds.iter_mut().find(|(id, _)| **id == one.creature.monster) {
                Some((_, count)) => *count += 1,
                None => kinds.push((&one.creature.monster, 1)),
            }
        }
        let named = kinds.into_iter().map(|(id, count)| match grammar::introduced(content, id) {
            name if count == 1 => name,
            name => content.say("name.several", &[("name", &name), ("count", &count)]),
        });
        named.collect()
    }
}
