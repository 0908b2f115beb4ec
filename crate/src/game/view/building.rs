//! What could be built, how it would stand, and what it would cost.

use super::*;
use crate::content::{Id, Level, Need};
use crate::game::rules::Bill;
use crate::game::rules::{Action, Item, Misfit, Refusal, Structure};
use crate::grid::Dir;
use crate::stable_sort::StableSort as _;

impl Known<'_> {
    pub(in crate::game) fn blueprints(self, plot: usize) -> Result<Answer, GameError> {
        let house = self.house().ok_or_else(|| self.refusal(&Refusal::NoHouse))?;
        if !house.plots(self.content).any(|open| open == plot) {
            return Err(self.refusal(&Refusal::NoSuchChoice));
        }
        let unbuilt = self
            .content
            .structures
            .keys()
            .filter(|&id| self.structures().all(|(_, one)| one.kind != *id));
        let mut blueprints: Vec<Blueprint> = unbuilt.map(|id| self.blueprint(plot, id)).collect();
        blueprints.stable_sort_by_key(|one| (!one.cost.affordable, one.cost.gems));
        Ok(Answer::Blueprints { blueprints })
    }

    fn blueprint(self, plot: usize, id: &Id) -> Blueprint {
        let kind = &self.content.structures[id];
        let build = |facing| Action::Build { plot, structure: id.to_string(), facing };
        let mut ghosts: Vec<GhostView> = Dir::South
            .clockwise_from_here()
            .map(|facing| self.ghost(plot, id, facing, build(facing), "label.build"))
            .collect();
        let first = ghosts.iter().position(|ghost| ghost.fits).unwrap_or(0);
        ghosts.rotate_left(first);
        Blueprint {
            id: id.to_string(),
            name: kind.name.clone(),
            figure: kind.figure.clone(),
            levels: kind.levels.iter().map(|level| self.level_words(level)).collect(),
            bonuses: self.bonuses(plot, id),
            siege: self.siege_words(id),
            cost: self.cost(&kind.levels[0]),
            ghosts,
        }
    }

    pub(super) fn ghost(
        self,
        plot: usize,
        kind: &Id,
        facing: Dir,
        action: Action,
        label: &str,
    ) -> GhostView {
        GhostView {
            shape: self.shape(plot, kind, facing),
            fits: self
                .house()
                .is_some_and(|house| house.check_fit(self.content, plot, kind, facing).is_ok()),
            place: self.prospect(action, label, &[("name", &self.content.structures[kind].name)]),
        }
    }

    pub(super) fn bonuses(self, plot: usize, id: &Id) -> Vec<BonusView> {
        let (content, Some(house)) = (self.content, self.house()) else { return vec![] };
        let name = |id: &Id| &content.structures[id].name;
        let own = content.structures[id].beside.iter().map(|beside| BonusView {
            text: content.say(
                "house.beside",
                &[
                    ("name", name(&beside.structure)),
                    ("text", &self.explained(&beside.text, &beside.rules)),
                ],
            ),
            active: house.bonus(content, plot, id).is_some(),
        });
        let given = house.neighbours(content, plot).filter_map(|other| {
            let beside = content.structures[other]
                .beside
                .as_ref()
                .filter(|beside| beside.structure == *id)?;
            let text = content.say(
                "house.helps",
                &[("name", name(other)), ("text", &self.explained(&beside.text, &beside.rules))],
            );
            Some(BonusView { text, active: true })
        });
        own.chain(given).collect()
    }

    pub(super) fn cost(self, level: &Level) -> CostView {
        let bill = self.bill(level.gems, &level.materials);
        let terms = match &bill {
            Ok(bill) => self.content.say("house.takes", &[("things", &self.bill_words(bill))]),
            Err(refusal) => self.refusal(refusal).message,
        };
        CostView {
            gems: level.gems,
            text: self.cost_words(level.gems, &level.materials),
            terms,
            affordable: bill.is_ok(),
        }
    }

    pub(super) fn bill_words(self, bill: &Bill) -> String {
        let mut taken: Vec<Item> = vec![];
        for (item, left) in
            bill.claims.iter().filter_map(|&(slot, left)| Some((self.stores().nth(slot)?, left)))
        {
            match taken
                .iter_mut()
                .find(|other| other.stacks_with(item) && item.role(self.content).stack().is_some())
            {
                Some(same) => same.left = same.left.saturating_add(left.get()),
                None => taken.push(Item { left, ..item.clone() }),
            }
        }
        self.goods(bill.gems, taken.iter().map(|item| self.item_name(item)))
    }

    /// "2 gems, stone ×2 and cord ×1".
    pub(super) fn cost_words(self, gems: u32, needs: &[Need]) -> String {
        self.goods(gems, needs.iter().map(|need| self.part_words(&need.part, need.count.get())))
    }

    pub(super) fn part_words(self, part: &Id, count: u16) -> String {
        self.content
            .say("name.several", &[("name", &self.content.parts[part].stuff), ("count", &count)])
    }

    pub(super) fn goods(self, gems: u32, others: impl Iterator<Item = String>) -> String {
        let gems = (gems > 0).then(|| self.content.counted("house.gems", gems));
        self.content.list(&gems.into_iter().chain(others).collect::<Vec<_>>())
    }

    pub(super) fn refund_words(self, structure: &Structure) -> String {
        let (gems, materials) = structure.refund(self.content);
        match self.goods(gems, materials.iter().map(|item| self.item_name(item))) {
            things if things.is_empty() => self.content.say("house.no_refund", &[]),
            things => self.content.say("house.refund", &[("things", &things)]),
        }
    }

    pub(super) fn misfit_words(self, misfit: &Misfit) -> String {
        let (key, other) = match misfit {
            Misfit::Wall => ("house.in_wall", None),
            Misfit::Overlaps(other) => ("house.overlaps", Some(other)),
            Misfit::CoversPlot => ("house.covers_plot", None),
            Misfit::BlocksDoor => ("house.blocks_door", None),
            Misfit::CutsOff(other) => ("house.cuts_off", Some(other)),
        };
        self.content
            .say(key, &[("name", &other.map_or("", |id| &self.content.structures[id].name))])
    }
}
