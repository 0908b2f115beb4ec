//! Steps and Explore.

pub mod narration;

use super::section::ThingPresenter;
use super::shared::{Choice, Offers, Words};
use crate::cave::Terrain;
use crate::content::Content;
use crate::game::rules::{Action, Deed, Knowledge};
use crate::grid::{Dir, Pos};

#[derive(Clone, Copy)]
pub struct MovementPresenter<'a> {
    pub content: &'a Content,
    pub here: Pos,
    pub memory: &'a Knowledge,
    pub things: ThingPresenter<'a>,
    pub offers: Offers<'a>,
}

impl MovementPresenter<'_> {
    /// Returns the choice to explore, and one for each direction in which a step would do
    /// something.
    pub fn choices(&self) -> Vec<Choice> {
        // Explore is not planned here: it is never refused during play, and planning it is costly.
        let explore =
            Choice { label: self.content.say("label.explore", &[]), action: Action::Explore };
        [explore]
            .into_iter()
            .chain(Dir::ALL.into_iter().filter_map(|dir| self.step_choice(dir)))
            .collect()
    }

    /// Labels a step with what it would really do, such as opening, mining or attacking.
    fn step_choice(&self, dir: Dir) -> Option<Choice> {
        let action = Action::Move { dir };
        let (label, at) = match self.offers.plan(&action).ok()?.deed {
            Deed::Step(at) => ("label.step", at),
            Deed::Open(at) => ("label.open", at),
            Deed::Talk(_) => ("label.meet", self.here.step(dir)),
            Deed::Seize(_) => ("label.seize", self.here.step(dir)),
            Deed::Gather(at) if self.memory.terrain_at(at) == Some(Terrain::Water) => {
                ("label.fish", at)
            }
            Deed::Gather(at) => ("label.mine", at),
            Deed::Perform { at, .. } => ("label.attack", at),
            _ => return None,
        };
        let direction = self.content.bearing(Pos::default(), dir.offset());
        let name = self.things.target_name(at).unwrap_or_default();
        Some(Choice {
            label: self.content.say(label, &[("dir", &direction), ("name", &name)]),
            action,
        })
    }
}
