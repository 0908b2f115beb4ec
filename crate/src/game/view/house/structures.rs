//! The card of each structure that has been built, and the choices that it gives.

use serde::Serialize;
use tsify::Tsify;

use super::building::{GhostView, ghost_view};
use super::costs::{CostPresenter, CostView};
use super::descriptions::{
    BonusView, bonus_views, level_text, passive_text, service_text, siege_text,
};
use crate::content::{Content, Figure, Id, Service};
use crate::game::rules::{Action, House, Structure};
use crate::game::view::gate::KnownHouse;
use crate::game::view::shared::{Choice, ChoiceBuilder, Prospect};

/// A structure that has been built: what it does, and all that can be done with it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct StructureCard {
    pub plot: usize,
    pub id: String,
    pub name: String,
    pub figure: Figure,
    /// The level at which it works, counting from 1.
    pub level: usize,
    /// How many levels it can have.
    pub levels: usize,
    pub text: String,
    /// The bonus that it gets or could get from a neighbour, and those that it gives its
    /// neighbours.
    pub bonuses: Vec<BonusView>,
    pub services: Vec<ServiceView>,
    /// A sentence on the action that it would lend against the last guardian.
    pub siege: String,
    /// Its next level, or `null` at the top level.
    pub upgrade: Option<UpgradeView>,
    /// The three other ways that it could face, clockwise.
    pub turns: Vec<GhostView>,
    /// A move to each other plot that is open, in the order of those plots.
    pub moves: Vec<Prospect>,
    pub take_down: Prospect,
    /// A sentence on what taking it down gives back.
    pub refund: String,
}

/// Something that a structure does when the player asks.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ServiceView {
    pub figure: Figure,
    /// What the service does, and its price.
    pub text: String,
    /// The action that asks for it.
    pub order: Prospect,
}

/// The next level of a structure.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct UpgradeView {
    pub text: String,
    pub cost: CostView,
    pub buy: Prospect,
}

#[derive(Clone, Copy)]
pub struct StructurePresenter<'a> {
    pub content: &'a Content,
    pub house: KnownHouse<'a>,
    pub costs: CostPresenter<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl StructurePresenter<'_> {
    pub fn cards(&self) -> Vec<StructureCard> {
        let Some(house) = self.house.get() else { return vec![] };
        self.house.structures().map(|(plot, structure)| self.card(house, plot, structure)).collect()
    }

    /// Returns the actions that the structures can still lend in a siege.
    pub fn siege_services(&self) -> Vec<ServiceView> {
        let is_ready =
            |plot| self.house.is_besieged() && self.offers.allows(&Action::CallOn { plot });
        let ready = self.house.structures().filter(|&(plot, _)| is_ready(plot));
        let services = ready.map(|(plot, one)| {
            self.service_view(
                &one.kind,
                &self.content.structures[&one.kind].siege,
                Action::CallOn { plot },
            )
        });
        services.collect()
    }

    /// Building and moving are not among these choices, because each needs more to be picked.
    pub fn choices(&self) -> Vec<Choice> {
        let Some(house) = self.house.get() else { return vec![] };
        let mut choices = vec![];
        for (plot, structure) in self.house.structures() {
            let kind = &self.content.structures[&structure.kind];
            let choice =
                |action, label, name: &str| self.offers.choice(action, label, &[("name", &name)]);
            for (service, one) in house.level_at(self.content, plot).services.iter().enumerate() {
                choices.extend(choice(
                    Action::UseStructure { plot, service },
                    "label.service",
                    &one.name,
                ));
            }
            choices.extend(choice(Action::CallOn { plot }, "label.service", &kind.siege.name));
            choices.extend(choice(Action::Upgrade { plot }, "label.upgrade", &kind.name));
            choices.extend(choice(Action::TakeDown { plot }, "label.take_down", &kind.name));
            let mut facings = structure.facing.clockwise_from_here().skip(1);
            choices.extend(facings.find_map(|facing| {
                choice(Action::Turn { plot, facing }, "label.turn", &kind.name)
            }));
        }
        choices
    }

    fn card(&self, house: &House, plot: usize, structure: &Structure) -> StructureCard {
        let (content, id) = (self.content, &structure.kind);
        let (kind, level) = (&content.structures[id], house.level_at(content, plot));
        let working_level = house.working_level(content, plot);
        let prospect = |action, label| self.offers.prospect(action, label, &[("name", &kind.name)]);
        let services = level.services.iter().enumerate().map(|(service, one)| {
            self.service_view(id, one, Action::UseStructure { plot, service })
        });
        let upgrade = kind.levels.get(working_level).map(|next| UpgradeView {
            text: level_text(content, next),
            cost: self.costs.view(&kind.levels[structure.level]),
            buy: prospect(Action::Upgrade { plot }, "label.upgrade"),
        });
        let turns = structure.facing.clockwise_from_here().skip(1).map(|facing| {
            let turn = prospect(Action::Turn { plot, facing }, "label.turn");
            ghost_view(content, house, plot, id, facing, turn)
        });
        StructureCard {
            plot,
            id: id.to_string(),
            name: kind.name.clone(),
            figure: kind.figure.clone(),
            level: working_level,
            levels: kind.levels.len(),
            text: passive_text(content, level),
            bonuses: bonus_views(content, house, plot, id),
            services: services.collect(),
            siege: siege_text(content, id),
            upgrade,
            turns: turns.collect(),
            moves: (house.plots(content).filter(|&to| to != plot))
                .map(|to| prospect(Action::MoveStructure { plot, to }, "label.move"))
                .collect(),
            take_down: prospect(Action::TakeDown { plot }, "label.take_down"),
            refund: self.costs.refund_text(structure),
        }
    }

    fn service_view(&self, kind: &Id, service: &Service, action: Action) -> ServiceView {
        ServiceView {
            figure: self.content.structures[kind].figure.clone(),
            text: service_text(self.content, service),
            order: self.offers.prospect(action, "label.service", &[("name", &service.name)]),
        }
    }
}
