//! Being at home, between caves or inside the pack: what there is to decide, and what the run has
//! left on the shelves.

use serde::Serialize;
use tsify::Tsify;

use crate::content::{Content, Figure};
use crate::game::rules::Action;
use crate::game::view::artifacts::ArtifactPresenter;
use crate::game::view::gate::{KnownDescent, KnownGeology, KnownHouse};
use crate::game::view::pack::cue_text;
use crate::game::view::shared::{ChoiceBuilder, Entry, Prospect, Words, capitalised};

/// The player's home, which is a campfire until the pack has grown.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct HomeView {
    pub name: String,
    pub figure: Figure,
    /// For each card of the snapshot's `offer`, the action that takes it and stays at home.
    pub picks: Vec<Prospect>,
    /// How many more offers follow this one, as one does on a short descent.
    pub more_offers: u8,
    /// Supper, which is had instead of an Artifact, or `null` once the choice is made.
    pub supper: Option<Prospect>,
    /// The most health that supper restores.
    pub supper_heals: i32,
    /// The action that goes on to the next cave, or climbs out into this one.
    pub leave: Prospect,
    /// The guardians that the player has got past.
    pub trophies: Vec<Entry>,
    /// The kinds of fish that the player knows.
    pub catch: Vec<Entry>,
}

#[derive(Clone, Copy)]
pub struct HomePresenter<'a> {
    pub content: &'a Content,
    pub house: KnownHouse<'a>,
    pub descent: KnownDescent<'a>,
    pub geology: KnownGeology<'a>,
    pub artifacts: ArtifactPresenter<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl HomePresenter<'_> {
    pub fn view(&self) -> Option<HomeView> {
        let (plan, known) = (&self.content.house, self.artifacts.artifacts);
        let leave = match self.descent.is_between_caves() {
            true => self.offers.prospect(Action::Descend, "label.go_on", &[]),
            false if self.house.is_at_home() => {
                self.offers.prospect(Action::ClimbOut, "label.climb_out", &[])
            }
            false => return None,
        };
        let stage = self.house.get().map(|house| &plan.stages[house.stage]);
        let (name, figure) = stage.map_or((&plan.campfire.name, &plan.campfire.figure), |stage| {
            (&stage.name, &stage.figure)
        });
        let cards = known.on_offer().len();
        Some(HomeView {
            name: name.clone(),
            more_offers: self.descent.offers_left(),
            figure: figure.clone(),
            picks: (0..cards).map(|index| self.artifacts.pick(Some(index))).collect(),
            supper: (cards > 0).then(|| self.artifacts.pick(None)),
            supper_heals: known.supper(),
            leave,
            trophies: self.trophies(),
            catch: self.catch(),
        })
    }

    fn trophies(&self) -> Vec<Entry> {
        let guardians = self.descent.guardians_passed().map(|id| &self.content.monsters[id]);
        let entries = guardians.map(|guardian| Entry {
            name: guardian.name.clone(),
            figure: Some(guardian.figure.clone()),
            lines: vec![self.content.say("house.trophy", &[])],
        });
        entries.collect()
    }

    fn catch(&self) -> Vec<Entry> {
        let raw = &self.content.items[&self.content.geology.fishing.item].figure;
        let entries = self.geology.species().map(|fish| Entry {
            name: capitalised(fish.name.unwrap_or_default()),
            figure: fish.tint.map(|tint| Figure { tint: tint.clone(), ..raw.clone() }),
            lines: Vec::from_iter(cue_text(self.content, &fish.traits)),
        });
        entries.collect()
    }
}
