//! What the player has seen in this section and not yet dealt with.

use serde::Serialize;
use tsify::Tsify;

use crate::cave::Site;
use crate::content::{Content, Figure};
use crate::game::rules::{self, Action, Thing};
use crate::game::view::camps::camp_view;
use crate::game::view::gate::{
    Known, KnownCreatures, KnownGathering, KnownLocks, KnownSection, KnownWaystation,
};
use crate::game::view::pack::ItemNames;
use crate::game::view::presenters::Presenters;
use crate::game::view::puzzles::PuzzlePresenter;
use crate::game::view::section::{ThingPresenter, sign_contents};
use crate::game::view::shared::{Appearance, ThingKind, Words, capitalised, paragraph};
use crate::game::view::waystation::descending_forfeits_bounty;
use crate::grid::Pos;

/// A loose end: something that the player has seen in this section and not yet dealt with.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Thread {
    pub kind: ThingKind,
    pub text: String,
    pub figure: Figure,
    /// The action that travels to it.
    pub travel: Action,
}

pub struct LooseEnds<'a> {
    content: &'a Content,
    section: KnownSection<'a>,
    locks: KnownLocks<'a>,
    creatures: KnownCreatures<'a>,
    gathering: KnownGathering<'a>,
    waystation: KnownWaystation<'a>,
    names: ItemNames<'a>,
    things: ThingPresenter<'a>,
    puzzles: PuzzlePresenter<'a>,
}

impl<'a> LooseEnds<'a> {
    pub fn new(known: &Known<'a>, present: &Presenters<'a>) -> Self {
        let Known { content, section, locks, creatures, gathering, waystation, .. } = *known;
        let Presenters { names, things, puzzles, .. } = *present;
        Self { content, section, locks, creatures, gathering, waystation, names, things, puzzles }
    }

    pub fn threads(&self) -> Vec<Thread> {
        let mut threads: Vec<Thread> = vec![];
        for thing in &self.section.memory().things {
            let Some(thread) = self.camp_thread(thing).or_else(|| self.thread(thing)) else {
                continue;
            };
            // A flooded passage is several gate tiles, which share one thread.
            let is_gate = matches!(thing.kind, rules::ThingKind::Gate { .. });
            if !is_gate || threads.iter().all(|earlier| earlier.text != thread.text) {
                threads.push(thread);
            }
        }
        threads.extend(self.puzzles.views().into_iter().map(|puzzle| Thread {
            kind: ThingKind::Piece,
            text:
                self.content.say(
                    "puzzle.met",
                    &[("name", &capitalised(&puzzle.name)), ("goal", &puzzle.goal)],
                ),
            figure: puzzle.figure,
            travel: Action::Travel { x: puzzle.at.x, y: puzzle.at.y },
        }));
        threads
    }

    /// Names what the player would give up by descending now.
    pub fn left_behind(&self) -> Vec<String> {
        let (content, memory) = (self.content, self.section.memory());
        let things = || memory.things.iter().map(|thing| &thing.kind);
        // What is behind a grate was never the player's to take. An unused bone key is named below.
        let in_reach = memory.things.iter().filter(|thing| !self.section.is_locked_away(thing.at));
        let missed = in_reach
            .map(|thing| &thing.kind)
            .filter(|kind| self.would_be_missed(kind))
            .map(|kind| match kind {
                rules::ThingKind::Item { item, .. } => {
                    (self.names.name(item), self.names.portions(item))
                }
                _ => (self.things.appearance(kind).name, 1),
            });
        let mut names = content.tallied(missed);
        let is_workable =
            |site: &Site| !site.hauls.is_empty() && self.gathering.can_work(site).is_ok();
        let sites = things()
            .filter(|kind| matches!(kind, rules::ThingKind::Site(site) if is_workable(site)))
            .count();
        names.extend((sites > 0).then(|| content.counted("journal.sites", sites as u32)));
        if descending_forfeits_bounty(content, self.waystation, memory) {
            names.push(content.say("journal.the_bounty", &[]));
        }
        if self.locks.has_bone_key() {
            names.push(content.say("journal.unused_bone_key", &[]));
        }
        let is_unexplored = |kind: &&rules::ThingKind| match **kind {
            rules::ThingKind::Sign { branch, .. } => self.section.is_unexplored(branch),
            _ => false,
        };
        match things().filter(is_unexplored).count() {
            0 => {}
            1 => names.push(content.say("journal.one_branch", &[])),
            count => names.push(content.say("journal.branches", &[("count", &count)])),
        }
        names
    }

    /// Returns the thread for the sign of a camp that has not been cleared.
    fn camp_thread(&self, thing: &Thing) -> Option<Thread> {
        let rules::ThingKind::Sign { branch, .. } = thing.kind else { return None };
        let camp = camp_view(self.content, &self.creatures.camp(branch)?);
        let key = if camp.bounty { "journal.bounty" } else { "journal.camp" };
        let Pos { x, y } = self.section.branch(branch).mouth;
        (!camp.cleared).then(|| Thread {
            kind: ThingKind::Sign,
            text: self.content.say(key, &[("name", &camp.name)]),
            figure: camp.figure,
            travel: Action::Travel { x, y },
        })
    }

    fn thread(&self, Thing { at, kind, .. }: &Thing) -> Option<Thread> {
        let (key, Pos { x, y }) = match kind {
            rules::ThingKind::Gate { open: false, .. }
            | rules::ThingKind::Bars { open: false, .. } => (
                if self.locks.can_open(kind, *at) { "journal.can_open" } else { "journal.shut" },
                *at,
            ),
            rules::ThingKind::Opener { worked: false, .. } => ("journal.unworked", *at),
            rules::ThingKind::Exit => ("journal.exit", *at),
            rules::ThingKind::Way(_) => ("journal.way", *at),
            rules::ThingKind::Person(_) | rules::ThingKind::Recruit(_) => ("journal.person", *at),
            rules::ThingKind::Sign { branch, .. } if self.section.is_unexplored(*branch) => {
                ("journal.branch", self.section.branch(*branch).mouth)
            }
            rules::ThingKind::Site(site) if site.hauls.is_empty() => return None,
            rules::ThingKind::Site(site) if self.gathering.can_work(site).is_ok() => {
                ("journal.site", *at)
            }
            rules::ThingKind::Site(_) => ("journal.site_beyond_you", *at),
            _ if kind.is_loose() => ("journal.lying", *at),
            _ => return None,
        };
        let sign = match *kind {
            rules::ThingKind::Sign { branch, read: true } => {
                Some(sign_contents(self.content, self.section, self.creatures, branch))
            }
            _ => None,
        };
        let Appearance { kind, name, figure, .. } = self.things.appearance(kind);
        let text = paragraph([Some(self.content.say(key, &[("name", &name)])), sign]);
        Some(Thread { kind, text, figure, travel: Action::Travel { x, y } })
    }

    /// Materials, and whatever the player put down on purpose, are not worth a warning.
    fn would_be_missed(&self, kind: &rules::ThingKind) -> bool {
        match kind {
            rules::ThingKind::Item { no_room: true, .. } => true,
            rules::ThingKind::Item { item, left, .. } => {
                !left && !item.role(self.content).is_material()
            }
            _ => kind.is_loose(),
        }
    }
}
