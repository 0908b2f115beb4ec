//! The card of each Artifact, and the choices to take, use or break one.

use serde::Serialize;
use tsify::Tsify;

use super::curses::{CurseView, curse_view};
use super::last_gasps::{delay_text, gasp_summary, term_text};
use super::themes::{ThemeView, theme_view};
use crate::content::rule::describe;
use crate::content::{Content, Figure, Id, Recharge, RechargeDeed};
use crate::game::rules::{Action, HeldArtifact};
use crate::game::view::gate::KnownArtifacts;
use crate::game::view::rulebook::{rule_text, rule_text_after};
use crate::game::view::shared::{Choice, ChoiceBuilder, Entry, Prospect, Slots, Words, paragraph};

/// An Artifact that the player holds, is offered or has met.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ArtifactCard {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub themes: Vec<ThemeView>,
    pub rare: bool,
    /// What it does while it is held.
    pub text: String,
    /// What it does once, when it is broken.
    pub last_gasp: String,
    /// These two are `text` and `last_gasp` without their explanations of statuses and of timing.
    pub summary: String,
    pub gasp_summary: String,
    /// The gems that breaking it now would give. For one on offer, they are those that it would give
    /// once it had been carried through a cave.
    pub gems: i32,
    /// For a held Artifact that has not been carried through a cave, what it will then give.
    pub later_gems: Option<i32>,
    /// The percentage chance that breaking it releases its curse.
    pub risk: i32,
    pub curse: CurseView,
    /// Its charge, or `null` if it works without being invoked.
    pub charge: Option<ChargeView>,
}

/// How close an Artifact is to being ready to invoke.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ChargeView {
    /// A sentence such as "Recharges after 3 kills."
    pub text: String,
    /// The Artifact is ready when `done` equals `needed`.
    pub done: u32,
    pub needed: u32,
    /// The action that uses it, or `null` if the player does not hold it.
    pub invoke: Option<Prospect>,
}

#[derive(Clone, Copy)]
pub struct ArtifactPresenter<'a> {
    pub content: &'a Content,
    pub artifacts: KnownArtifacts<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl ArtifactPresenter<'_> {
    pub fn held_cards(&self) -> Vec<ArtifactCard> {
        (0..self.artifacts.held().len()).map(|index| self.held_card(index)).collect()
    }

    pub fn held_card(&self, index: usize) -> ArtifactCard {
        let held = &self.artifacts.held()[index];
        self.card(&held.id, Some((index, held)))
    }

    pub fn offered_cards(&self) -> Vec<ArtifactCard> {
        self.artifacts.on_offer().iter().map(|id| self.card(id, None)).collect()
    }

    pub fn journal_entry(&self, id: &Id) -> Entry {
        let card = self.card(id, None);
        let gasp = self.content.say("journal.last_gasp", &[("gasp", &card.last_gasp)]);
        Entry { name: card.name, figure: Some(card.figure), lines: vec![card.text, gasp] }
    }

    /// Returns the action that takes an Artifact of the offer, or with `None` supper, and stays home.
    pub fn pick(&self, index: Option<usize>) -> Prospect {
        let action = Action::Pick { index };
        match index.map(|index| &self.content.artifacts[&self.artifacts.on_offer()[index]]) {
            Some(artifact) => {
                self.offers.prospect(action, "label.take", &[("name", &artifact.name)])
            }
            None => self.offers.prospect(action, "label.supper", &[]),
        }
    }

    /// Returns each pick that can be made and then gone on from, and then each that stays home.
    pub fn offer_choices(&self) -> Vec<Choice> {
        let indexes = (0..self.artifacts.on_offer().len()).map(Some).chain([None]);
        let picks = indexes.filter_map(|index| Some((index, self.pick(index).choice()?)));
        let (leaving, staying): (Vec<_>, Vec<_>) = picks
            .map(|(index, pick)| {
                let label = self.content.say("label.and_go_on", &[("pick", &pick.label)]);
                (Choice { label, action: Action::ChooseArtifact { index } }, pick)
            })
            .unzip();
        [leaving, staying].concat()
    }

    pub fn held_choices(&self) -> Vec<Choice> {
        let mut choices = vec![];
        for (index, held) in self.artifacts.held().iter().enumerate() {
            let slots: &Slots = &[("name", &self.content.artifacts[&held.id].name)];
            choices.extend(self.offers.choice(Action::Invoke { index }, "label.invoke", slots));
            choices.extend(self.offers.choice(
                Action::BreakArtifact { index },
                "label.break",
                slots,
            ));
        }
        choices
    }

    fn card(&self, id: &Id, held: Option<(usize, &HeldArtifact)>) -> ArtifactCard {
        let (content, artifact) = (self.content, &self.content.artifacts[id]);
        let terms = self.artifacts.breaking_terms(id, held.map(|(_, held)| held));
        let gasp = rule_text_after(content, &artifact.rules, &artifact.gasp_text, &artifact.gasp);
        let waits = held.map_or(vec![], |_| self.artifacts.gasp_waits_for(id));
        let delays =
            waits.into_iter().map(|until| Some(delay_text(content, self.artifacts, id, until)));
        ArtifactCard {
            id: id.to_string(),
            name: artifact.name.clone(),
            figure: artifact.figure.clone(),
            themes: artifact
                .themes
                .iter()
                .map(|id| theme_view(content, self.artifacts, id))
                .collect(),
            rare: artifact.rare,
            text: rule_text(content, &artifact.text, &artifact.rules),
            last_gasp: paragraph(
                [Some(gasp), term_text(content, artifact, None)].into_iter().chain(delays),
            ),
            summary: describe(&artifact.text, &artifact.rules),
            gasp_summary: gasp_summary(content, artifact),
            gems: terms.gems,
            later_gems: terms.later_gems,
            risk: terms.risk,
            curse: curse_view(content, &artifact.curse, terms.curse_lasts),
            charge: artifact
                .recharge
                .map(|recharge| self.charge_view(&artifact.name, recharge, held)),
        }
    }

    fn charge_view(
        &self,
        name: &str,
        recharge: Recharge,
        held: Option<(usize, &HeldArtifact)>,
    ) -> ChargeView {
        let (content, needed) = (self.content, recharge.times.get());
        ChargeView {
            text: content
                .say("artifact.recharges", &[("deeds", &recharge_text(content, recharge, needed))]),
            done: needed.saturating_sub(held.map_or(0, |(_, held)| held.recharge_left)),
            needed,
            invoke: held.map(|(index, _)| {
                self.offers.prospect(Action::Invoke { index }, "label.invoke", &[("name", &name)])
            }),
        }
    }
}

/// Names `count` of whatever recharges an Artifact, such as "3 kills".
pub fn recharge_text(content: &Content, recharge: Recharge, count: u32) -> String {
    let (key, count) = match recharge.deed {
        RechargeDeed::Kills => ("artifact.kills", count),
        RechargeDeed::GateOpens => ("artifact.gates", count),
        RechargeDeed::Mines => ("artifact.outcrops", count),
        RechargeDeed::ItemBreaks => ("artifact.breakages", count),
        RechargeDeed::Catches => ("artifact.catches", count),
        RechargeDeed::Wins => ("artifact.fights", count),
        RechargeDeed::Explores => {
            ("artifact.tiles", count.saturating_mul(content.tuning.player.stretch))
        }
    };
    content.counted(key, count)
}
