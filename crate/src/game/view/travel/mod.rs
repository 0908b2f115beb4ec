//! Steps and Explore.

pub mod narration;

use super::section::ThingPresenter;
use super::shared::{Choice, ChoiceBuilder, Words};
use crate::content::Content;
use crate::game::rules::{Action, GatheringAction, Memory, PlannedAction, PlayerMove, ThingKind};
use crate::grid::{Dir, Pos};
use crate::puzzle::Piece;
use crate::terrain::Terrain;

const UNLIT_BRAZIER: ThingKind = ThingKind::Piece(Piece::Brazier { lit: false });

#[derive(Clone, Copy)]
pub struct TravelPresenter<'a> {
    pub content: &'a Content,
    pub here: Pos,
    pub memory: &'a Memory,
    pub things: ThingPresenter<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl TravelPresenter<'_> {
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

    fn puzzle_label(&self, at: Pos) -> &'static str {
        match self.memory.obstacle_at(at) {
            Some(ThingKind::Piece(Piece::Boulder)) => "label.push",
            Some(_) => "label.turn_piece",
            None if self.memory.terrain_at(at) == Some(Terrain::Ice) => "label.slide",
            None if self.memory.things_at(at).any(|thing| thing.kind == UNLIT_BRAZIER) => {
                "label.light"
            }
            None => "label.step",
        }
    }

    /// Labels a step with what it would really do, such as opening, mining or attacking.
    fn step_choice(&self, dir: Dir) -> Option<Choice> {
        let action = Action::Move { dir };
        let (label, at) = match self.offers.plan(&action).ok()?.action {
            PlannedAction::Step(at) => ("label.step", at),
            PlannedAction::Open(at) => ("label.open", at),
            PlannedAction::Drop(at) => ("label.drop_down", at),
            PlannedAction::Dig(at) => ("label.dig", at),
            PlannedAction::Tunnel(at) => ("label.tunnel", at),
            PlannedAction::Puzzle(_) => {
                (self.puzzle_label(self.here.step(dir)), self.here.step(dir))
            }
            PlannedAction::Talk(_) => ("label.meet", self.here.step(dir)),
            PlannedAction::Seize(_) => ("label.seize", self.here.step(dir)),
            PlannedAction::Gathering(GatheringAction::Work(at))
                if self.memory.terrain_at(at) == Some(Terrain::Water) =>
            {
                ("label.fish", at)
            }
            PlannedAction::Gathering(GatheringAction::Work(at)) => ("label.mine", at),
            PlannedAction::Perform(PlayerMove { at, .. }) => ("label.attack", at),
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
