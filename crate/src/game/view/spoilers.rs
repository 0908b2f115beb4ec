//! Hints and answers. Each is worked out from the run, and only if its level was asked for.

use super::words::{Slots, capitalised};
use super::*;
use crate::cave::Region;
use crate::content::{Figure, Nature};
use crate::game::rules::{State, Thing, What};
use crate::grid::Pos;

/// The key, the keeper or the unworked opener that the next gate is waiting for.
fn next_opener(state: &State) -> Option<Pos> {
    let cave = state.cave();
    let next = (0..cave.layout.locks.len() as u8)
        .find(|&lock| !cave.opened.contains(&Region::Lock(lock)))?;
    let lying = cave.things.iter().find(|thing| {
        [What::Key { lock: next }, What::Opener { lock: next, worked: false }].contains(&thing.what)
    });
    lying.map(|thing| thing.at).or(cave
        .creatures
        .iter()
        .find(|one| one.key == Some(next))
        .map(|one| one.body.at))
}

fn unseen(state: &State) -> impl Iterator<Item = &Thing> {
    state.cave().things.iter().filter(|thing| thing.seen_as.is_none())
}

impl Known<'_> {
    pub(super) fn hints(self) -> Vec<Fact> {
        let Some(state) = self.secrets(Spoilers::Hint) else { return vec![] };
        let (content, cave, here) = (self.content, state.cave(), state.place_in_cave());
        let towards = |key, at: Pos| content.say(key, &[("way", &content.compass(here, at))]);
        let nearest = |wanted: &dyn Fn(&What) -> bool| {
            unseen(state)
                .filter(|thing| wanted(&thing.what) && cave.is_unlocked(thing.at))
                .map(|thing| thing.at)
                .min_by_key(|at| at.steps_to(here))
        };
        let is_worth_a_look = |what: &What| matches!(what, What::Sign { branch, .. } if cave.layout.branches[usize::from(*branch)].treasure.is_some());
        let mut hints = vec![
            next_opener(state).map(|at| towards("hint.opener", at)),
            nearest(&|what| *what == What::Exit).map(|at| towards("hint.exit", at)),
            nearest(&|what| *what == What::BoneKey).map(|at| towards("hint.bone_key", at)),
            nearest(&is_worth_a_look).map(|at| towards("hint.branch", at)),
            cave.creatures
                .iter()
                .find(|one| content.monsters[&one.monster].is_guardian() && one.seen_as.is_none())
                .map(|one| towards("hint.guardian", one.body.at)),
        ];
        for (index, resource) in state
            .geology
            .at_depth(state.depth)
            .filter(|(_, one)| one.traits.iter().any(|one| !state.lore.understands(one)))
        {
            let all_are = |nature| {
                resource.traits.iter().all(|one| content.properties[&one.property].nature == nature)
            };
            let has_a_fault = resource
                .traits
                .iter()
                .any(|one| content.properties[&one.property].nature == Nature::Bad);
            let key = all_are(Nature::Good)
                .then_some("hint.good_site")
                .or(has_a_fault.then_some("hint.bad_site"));
            let is_glimpsed = state.lore.glimpsed.iter().any(|(_, seen, _)| *seen == index);
            hints.push(
                key.filter(|_| is_glimpsed)
                    .map(|key| content.say(key, &[("site", &self.terco_name(&resource.terco))])),
            );
        }
        hints
            .into_iter()
            .flatten()
            .map(|name| {
                self.fact(
                    Spoilers::Hint,
                    "topic.hints",
                    Entry { name, figure: None, lines: vec![] },
                )
            })
            .collect()
    }

    pub(super) fn answers(self) -> Vec<Fact> {
        let Some(state) = self.secrets(Spoilers::Full) else { return vec![] };
        let (content, here) = (self.content, state.place_in_cave());
        let answer = |topic, name: &str, figure: Figure, key, slots: &Slots| {
            self.fact(
                Spoilers::Full,
                topic,
                Entry {
                    name: capitalised(name),
                    figure: Some(figure),
                    lines: vec![content.say(key, slots)],
                },
            )
        };
        let prizes = unseen(state).filter(|thing| match &thing.what {
            What::Item { item, .. } => content.items[&item.kind].worth > 1,
            what => matches!(
                what,
                What::Key { .. }
                    | What::BoneKey
                    | What::Opener { .. }
                    | What::Strongbox { .. }
                    | What::Exit
            ),
        });
        let prizes = prizes.map(|thing| {
            let look = self.look(&thing.what);
            answer(
                "topic.unseen",
                &look.name,
                look.figure,
                "hint.lay",
                &[("where", &content.bearing(here, thing.at))],
            )
        });
        let curses = state.player.artifacts.iter().map(|held| {
            let artifact = &content.artifacts[&held.id];
            let key = if state.holds_its_curse(held) { "hint.cursed" } else { "hint.clean" };
            answer(
                "topic.inside",
                &artifact.name,
                artifact.figure.clone(),
                key,
                &[("curse", &content.curses[&artifact.curse].name)],
            )
        });
        let geology = state.geology.resources.iter().map(|one| {
            let properties: Vec<String> = one
                .traits
                .iter()
                .map(|one| content.properties[&one.property].name.clone())
                .collect();
            let figure = Figure {
                icon: content.tercos[&one.terco].figure.icon.clone(),
                tint: one.tint.clone(),
            };
            let slots: &Slots = &[
                ("site", &self.terco_name(&one.terco)),
                ("first", &one.depths[0]),
                ("last", &one.depths[1]),
                ("properties", &content.list(&properties)),
            ];
            answer("topic.table", &one.name, figure, "hint.resource", slots)
        });
        let guardian = self.fact(
            Spoilers::Full,
            "topic.guardian",
            self.monster_entry(&content.networks[self.network()].guardian),
        );
        prizes.chain(curses).chain([guardian]).chain(geology).collect()
    }
}
