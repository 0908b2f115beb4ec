//! What has been seen and not dealt with, and what has been met.

use super::ThingKind;
use super::{Answer, Entry, Known, Thread, Words};
use crate::content::rule::BountyFact;
use crate::game::rules::{Action, Thing, What};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;

impl Known<'_> {
    pub(in crate::game) fn journal(self) -> Answer {
        let content = self.content;
        // A profile may be older than the content.
        let creatures =
            self.monsters_met().into_iter().filter(|&id| content.monsters.contains_key(id));
        let artifacts =
            self.artifacts_met().into_iter().filter(|&id| content.artifacts.contains_key(id));
        let artifacts = artifacts.map(|id| {
            let card = self.card(id);
            let gasp = content.say("journal.last_gasp", &[("gasp", &card.last_gasp)]);
            Entry { name: card.name, figure: Some(card.figure), lines: vec![card.text, gasp] }
        });
        Answer::Journal {
            threads: self.threads(),
            geology: self.deposits(),
            creatures: creatures.map(|id| self.monster_entry(id)).collect(),
            artifacts: artifacts.collect(),
            cues: self.cue_entries(),
            notes: self.notes().to_vec(),
        }
    }

    /// In the order of their words, since that of their properties would tell what they mean.
    fn cue_entries(self) -> Vec<Entry> {
        let entries = self.cues_met().filter_map(|(one, is_understood)| {
            let name = self.content.say("geology.one_cue", &[("cue", &one.cue(self.content)?)]);
            let meaning = is_understood.then(|| self.meaning(one, None));
            let figure = meaning.as_ref().map(|meaning| meaning.figure.clone());
            Some(Entry {
                name,
                figure,
                lines: self.meaning_lines(&[super::PropertyView { cue: None, meaning }]),
            })
        });
        let mut entries: Vec<Entry> = entries.collect();
        entries.stable_sort_by(|a, b| a.name.cmp(&b.name));
        entries
    }

    pub(super) fn threads(self) -> Vec<Thread> {
        let mut threads: Vec<Thread> = vec![];
        for Thing { at, what, .. } in &self.memory().things {
            let mut to = *at;
            let key = match *what {
                What::Gate { open: false, .. } if self.can_open(what, *at) => "journal.can_open",
                What::Bars { open: false, .. } if self.can_open(what, *at) => "journal.can_open",
                What::Gate { open: false, .. } | What::Bars { open: false, .. } => "journal.shut",
                What::Opener { worked: false, .. } => "journal.unworked",
                What::Exit => "journal.exit",
                What::Sign { branch, .. }
                    if let Some(camp) = self.camp_view(branch).filter(|camp| !camp.cleared) =>
                {
                    let text = self.content.say(
                        if camp.bounty { "journal.bounty" } else { "journal.camp" },
                        &[("name", &camp.name)],
                    );
                    let Pos { x, y } = self.sign(branch).mouth;
                    threads.push(Thread {
                        kind: ThingKind::Sign,
                        text,
                        figure: camp.figure,
                        travel: Action::Travel { x, y },
                    });
                    continue;
                }
                What::Person(_) | What::Recruit(_) => "journal.person",
                What::Sign { branch, .. } if self.is_unexplored(branch) => {
                    to = self.sign(branch).mouth;
                    "journal.branch"
                }
                What::Site(ref site) if site.hauls.is_empty() => continue,
                What::Site(ref site) if self.can_work(site).is_ok() => "journal.site",
                What::Site(_) => "journal.site_beyond_you",
                _ if what.is_loose() => "journal.lying",
                _ => continue,
            };
            let look = self.look(what);
            let text = self.content.say(key, &[("name", &look.name)]);
            // A flooded passage is several tiles and one thread.
            if !matches!(what, What::Gate { .. })
                || threads.iter().all(|thread| thread.text != text)
            {
                threads.push(Thread {
                    kind: look.kind,
                    text,
                    figure: look.figure,
                    travel: Action::Travel { x: to.x, y: to.y },
                });
            }
        }
        threads
    }

    /// What was put down on purpose, and loose materials, are not worth a warning.
    fn would_be_missed(self, what: &What) -> bool {
        match what {
            What::Item { no_room: true, .. } => true,
            What::Item { item, left, .. } => !left && !item.role(self.content).is_material(),
            _ => what.is_loose(),
        }
    }

    /// The seen things that descending gives up.
    pub(super) fn left_behind(self) -> Vec<String> {
        let things = || self.memory().things.iter().map(|thing| &thing.what);
        let missed = things().filter(|what| self.would_be_missed(what)).map(|what| match what {
            What::Item { item, .. } => (self.kind_name(item), self.portions(item)),
            _ => (self.look(what).name, 1),
        });
        let mut names = self.content.tallied(missed);
        let sites = things().filter(|what| matches!(what, What::Site(site) if !site.hauls.is_empty() && self.can_work(site).is_ok())).count();
        names.extend((sites > 0).then(|| self.content.counted("journal.sites", sites as u32)));
        let is_missed = |&(_, fact): &(_, BountyFact)| match fact {
            BountyFact::Offered | BountyFact::Cleared => self.waystation().is_some(),
            _ => self.bounty_view().is_some_and(|bounty| bounty.sign.is_some()),
        };
        names.extend(
            self.bounty().filter(is_missed).map(|_| self.content.say("journal.the_bounty", &[])),
        );
        if self.player().bone_key {
            names.push(self.content.say("journal.unused_bone_key", &[]));
        }
        let is_unexplored = |what: &&What| matches!(**what, What::Sign { branch, .. } if self.is_unexplored(branch));
        match things().filter(is_unexplored).count() {
            0 => {}
            1 => names.push(self.content.say("journal.one_branch", &[])),
            count => names.push(self.content.say("journal.branches", &[("count", &count)])),
        }
        names
    }
}
