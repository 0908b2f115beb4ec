//! The house as it stands, and what its structures offer.

use super::words::capitalised;
use super::*;
use crate::content::rule::describe;
use crate::content::{Id, Level, Service};
use crate::game::rules::{Action, House, Placing, Stage, Structure};
use crate::grid::{Cell, Dir, Pos};

impl<'a> Known<'a> {
    pub(in crate::game) fn house_answer(self) -> Answer {
        let structures =
            self.structures().map(|(plot, structure)| self.structure_card(plot, structure));
        Answer::House { house: self.house_view(), structures: structures.collect() }
    }

    pub(super) fn structures(self) -> impl Iterator<Item = (usize, &'a Structure)> {
        self.house()
            .into_iter()
            .flat_map(|house| &house.structures)
            .map(|(&plot, structure)| (plot, structure))
    }

    pub(super) fn house_view(self) -> Option<HouseView> {
        let (content, house) = (self.content, self.house()?);
        let (stage, floor) = (&content.house.stages[house.stage], house.furnished(content));
        let plots = house.plots(content).map(|plot| PlotView {
            at: Placing::pivot(content, plot),
            structure: house.structures.get(&plot).map(|one| StructureView {
                id: one.kind.to_string(),
                name: content.structures[&one.kind].name.clone(),
                level: one.level,
                shape: self.shape(plot, &one.kind, one.facing),
            }),
        });
        let terrain: Vec<u8> = floor.cells().iter().map(|tile| tile.to_byte()).collect();
        Some(HouseView {
            stage: house.stage,
            name: stage.name.clone(),
            figure: stage.figure.clone(),
            map: MapView {
                width: floor.width(),
                height: floor.height(),
                visible: vec![1; terrain.len()],
                terrain,
            },
            door: House::door(content),
            plots: plots.collect(),
        })
    }

    pub(super) fn shape(self, plot: usize, kind: &Id, facing: Dir) -> ShapeView {
        let Placing { pieces, side } = Placing::of(self.content, plot, kind, facing);
        ShapeView {
            facing,
            side,
            pieces: pieces
                .into_iter()
                .map(|(at, figure)| PieceView { at, figure: figure.clone() })
                .collect(),
        }
    }

    pub(super) fn growth(self) -> Option<GrowthView> {
        let stage = self.content.house.stages.get(self.next_stage())?;
        Some(GrowthView {
            name: stage.name.clone(),
            figure: stage.figure.clone(),
            text: stage.text.clone(),
            gems: stage.gems,
            grow: self.prospect(Action::GrowPack, "label.grow", &[("name", &stage.name)]),
        })
    }

    pub(super) fn climb(self) -> Option<Prospect> {
        self.house()?;
        Some(match self.is_indoors() {
            true => self.prospect(Action::ClimbOut, "label.climb_out", &[]),
            false => self.prospect(Action::ClimbIn, "label.climb_in", &[]),
        })
    }

    /// Its text, and then that of each of its services.
    pub(super) fn level_words(self, level: &Level) -> String {
        let services: Vec<String> =
            level.services.iter().map(|service| self.service_words(service)).collect();
        let key = match services.len() {
            0 => "house.no_service",
            1 => "house.service",
            _ => "house.services",
        };
        self.content.say(
            key,
            &[
                ("text", &self.explained(&level.text, &level.rules)),
                ("services", &services.join(" ")),
            ],
        )
    }

    fn service_words(self, service: &Service) -> String {
        let text = self.explained(&service.text, &service.rules);
        match &service.price[..] {
            [] => text,
            price => self.content.say(
                "house.priced",
                &[("text", &text.trim_end_matches('.')), ("price", &self.cost_words(0, price))],
            ),
        }
    }

    pub(super) fn siege_words(self, kind: &Id) -> String {
        let siege = &self.content.structures[kind].siege;
        self.content.say(
            "house.siege",
            &[("name", &siege.name), ("text", &describe(&siege.text, &siege.rules))],
        )
    }

    fn service_view(self, kind: &Id, service: &Service, action: Action) -> ServiceView {
        ServiceView {
            figure: self.content.structures[kind].figure.clone(),
            text: self.service_words(service),
            order: self.prospect(action, "label.service", &[("name", &service.name)]),
        }
    }

    pub(super) fn lent(self) -> Vec<ServiceView> {
        let able = self
            .structures()
            .filter(|&(plot, _)| self.is_besieged() && self.plan(&Action::CallOn { plot }).is_ok());
        able.map(|(plot, one)| {
            self.service_view(
                &one.kind,
                &self.content.structures[&one.kind].siege,
                Action::CallOn { plot },
            )
        })
        .collect()
    }

    fn structure_card(self, plot: usize, structure: &Structure) -> StructureCard {
        let (content, id) = (self.content, &structure.kind);
        let (kind, level) = (&content.structures[id], structure.at_level(content));
        let services = level.services.iter().enumerate();
        let upgrade = kind.levels.get(structure.level).map(|next| UpgradeView {
            text: self.level_words(next),
            cost: self.cost(next),
            buy: self.prospect(Action::Upgrade { plot }, "label.upgrade", &[("name", &kind.name)]),
        });
        StructureCard {
            plot,
            id: id.to_string(),
            name: kind.name.clone(),
            figure: kind.figure.clone(),
            level: structure.level,
            levels: kind.levels.len(),
            text: self.explained(&level.text, &level.rules),
            bonuses: self.bonuses(plot, id),
            services: services
                .map(|(service, one)| {
                    self.service_view(id, one, Action::UseStructure { plot, service })
                })
                .collect(),
            siege: self.siege_words(id),
            upgrade,
            turns: structure
                .facing
                .clockwise_from_here()
                .skip(1)
                .map(|facing| {
                    self.ghost(plot, id, facing, Action::Turn { plot, facing }, "label.turn")
                })
                .collect(),
            take_down: self.prospect(
                Action::TakeDown { plot },
                "label.take_down",
                &[("name", &kind.name)],
            ),
            refund: self.refund_words(structure),
        }
    }

    /// For a long press on a piece or an empty plot.
    pub(super) fn plot_entry(self, at: Pos) -> Option<Entry> {
        let (content, house) = (self.content, self.house().filter(|_| self.is_indoors())?);
        let Some(plot) = self.plot_on(at) else {
            house.plots(content).find(|&plot| Placing::pivot(content, plot) == at)?;
            return Some(Entry {
                name: content.say("house.plot", &[]),
                figure: None,
                lines: vec![content.say("house.plot_text", &[])],
            });
        };
        let structure = house.structures.get(&plot)?;
        let kind = &content.structures[&structure.kind];
        let name =
            content.say("house.titled", &[("name", &kind.name), ("level", &structure.level)]);
        let lines =
            vec![self.level_words(structure.at_level(content)), self.siege_words(&structure.kind)];
        Some(Entry { name: capitalised(&name), figure: Some(kind.figure.clone()), lines })
    }

    /// Building needs a plot, a kind and a facing chosen, so it is not among these.
    pub(super) fn house_choices(self, pack: &PackView) -> Vec<Choice> {
        let prospects = pack.growth.iter().map(|growth| &growth.grow).chain(&pack.climb);
        let mut all: Vec<Choice> = prospects.filter_map(Prospect::choice).collect();
        for (plot, structure) in self.structures().filter(|_| *self.stage() == Stage::Playing) {
            let kind = &self.content.structures[&structure.kind];
            let services = structure.at_level(self.content).services.iter().enumerate();
            let services = services.map(|(service, one)| {
                (Action::UseStructure { plot, service }, "label.service", &one.name)
            });
            let others = [
                (Action::CallOn { plot }, "label.service", &kind.siege.name),
                (Action::Upgrade { plot }, "label.upgrade", &kind.name),
                (Action::TakeDown { plot }, "label.take_down", &kind.name),
            ];
            all.extend(
                services.chain(others).filter_map(|(action, label, name)| {
                    self.offer(action, label, &[("name", name)])
                }),
            );
            all.extend(structure.facing.clockwise_from_here().skip(1).find_map(|facing| {
                self.offer(Action::Turn { plot, facing }, "label.turn", &[("name", &kind.name)])
            }));
        }
        all
    }
}
