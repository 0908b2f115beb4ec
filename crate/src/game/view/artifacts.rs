//! The cards of Artifacts and curses.

use std::collections::BTreeSet;

use super::*;
use crate::content::rule::{Rule, describe, statuses_granted};
use crate::content::{Id, Recharge, RechargeDeed};
use crate::game::rules::{Action, Held, Moment};

impl Known<'_> {
    /// It explains each status that the rules grant, so that the whole effect is there to read.
    pub(super) fn explained(self, text: &str, rules: &[Rule]) -> String {
        self.explained_after(&[], text, rules)
    }

    /// The same, leaving out those that the text of the `earlier` rules has explained.
    fn explained_after(self, earlier: &[Rule], text: &str, rules: &[Rule]) -> String {
        let is_obscure = |id: &&Id| {
            !self.content.statuses[*id].stuns && statuses_granted(earlier).all(|told| told != *id)
        };
        let statuses: BTreeSet<&Id> = statuses_granted(rules).filter(is_obscure).collect();
        statuses.into_iter().fold(describe(text, rules), |text, status| {
            format!("{text} {}", self.status_words(status))
        })
    }

    /// Of one that is not held.
    pub(super) fn card(self, id: &Id) -> ArtifactCard {
        self.card_of(id, None)
    }

    pub(super) fn held_cards(self) -> Vec<ArtifactCard> {
        self.player()
            .artifacts
            .iter()
            .enumerate()
            .map(|(index, held)| self.card_of(&held.id, Some((index, held))))
            .collect()
    }

    fn card_of(self, id: &Id, held: Option<(usize, &Held)>) -> ArtifactCard {
        let artifact = &self.content.artifacts[id];
        let terms = self.terms(id, held.map_or(0, |(_, held)| held.grown));
        let charge = artifact.recharge.map(|recharge| ChargeView {
            text: self.content.say(
                "artifact.recharges",
                &[("deeds", &self.deeds(recharge, recharge.times.get()))],
            ),
            done: recharge.times.get().saturating_sub(held.map_or(0, |(_, held)| held.owed)),
            needed: recharge.times.get(),
            invoke: held.map(|(index, _)| {
                self.prospect(Action::Invoke { index }, "label.invoke", &[("name", &artifact.name)])
            }),
        });
        let gasp = self.explained_after(&artifact.rules, &artifact.gasp_text, &artifact.gasp);
        let waits = held.map_or(vec![], |_| self.gasp_waits_for(id));
        let delays = waits.into_iter().map(|until| Some(self.delay_words(id, until)));
        ArtifactCard {
            id: id.to_string(),
            name: artifact.name.clone(),
            figure: artifact.figure.clone(),
            text: self.explained(&artifact.text, &artifact.rules),
            last_gasp: words::sentences([Some(gasp)].into_iter().chain(delays)),
            gems: terms.gems,
            risk: terms.risk,
            curse: self.curse_view(&artifact.curse, terms.curse_lasts),
            charge,
        }
    }

    fn delay_words(self, id: &Id, until: Moment) -> String {
        match until {
            Moment::Arrival => self.content.say("artifact.waits_for_cave", &[]),
            Moment::Fight => {
                self.content.counted("artifact.waits_for_fight", self.gasp_reach(id) as u32)
            }
        }
    }

    /// One for each last gasp that is waiting.
    pub(super) fn gasp_tags(self) -> Vec<Tag> {
        let tags = self.player().waiting_gasps.iter().enumerate().map(|(index, gasp)| Tag {
            id: format!("last_gasp_{index}"),
            name: self.content.say("artifact.waiting_gasp", &[]),
            figure: self.content.artifacts[&gasp.id].figure.clone(),
            turns: None,
        });
        tags.collect()
    }

    pub(super) fn gasp_lines(self) -> Vec<String> {
        let lines = self.player().waiting_gasps.iter().map(|gasp| {
            let artifact = &self.content.artifacts[&gasp.id];
            let slots: &words::Slots = &[
                ("name", &artifact.name),
                ("gasp", &self.explained(&artifact.gasp_text, &artifact.gasp)),
                ("delay", &self.delay_words(&gasp.id, gasp.until)),
            ];
            self.content.say("artifact.gasp_ahead", slots)
        });
        lines.collect()
    }

    /// "3 kills".
    pub(super) fn deeds(self, recharge: Recharge, count: u32) -> String {
        let (key, count) = match recharge.deed {
            RechargeDeed::Kills => ("artifact.kills", count),
            RechargeDeed::GateOpens => ("artifact.gates", count),
            RechargeDeed::Mines => ("artifact.outcrops", count),
            RechargeDeed::ItemBreaks => ("artifact.breakages", count),
            RechargeDeed::Explores => {
                ("artifact.tiles", count.saturating_mul(self.content.tuning.player.stretch))
            }
        };
        self.content.counted(key, count)
    }

    pub(super) fn curse_view(self, id: &Id, left: i32) -> CurseView {
        let curse = &self.content.curses[id];
        CurseView {
            id: id.to_string(),
            name: curse.name.clone(),
            figure: curse.figure.clone(),
            text: self.explained(&curse.text, &curse.rules),
            left,
            term: self.content.say(
                "artifact.curse_lifts",
                &[("tiles", &self.content.counted("artifact.tiles", left as u32))],
            ),
        }
    }
}
