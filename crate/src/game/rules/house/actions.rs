//! Performing the house's actions.

use super::{House, Placement, Structure};
use crate::content::rule::Trigger;
use crate::game::rules::{Event, Payment, Source, State, Who};
use crate::grid::Dir;

/// Each bare `usize` is a plot.
#[derive(Clone, Debug, PartialEq)]
pub enum HouseAction {
    Grow(Payment),
    ClimbIn,
    ClimbOut,
    /// Builds or upgrades. `structure` is what will stand there, before this payment is added to
    /// it.
    Build {
        plot: usize,
        structure: Structure,
        payment: Payment,
    },
    /// `structure` is the one on `plot`, facing its new way.
    Turn {
        plot: usize,
        structure: Structure,
    },
    /// `house` is the house with a structure moved onto `plot`.
    Move {
        plot: usize,
        house: House,
    },
    TakeDown(usize),
    /// The player walks up to a structure, which changes nothing. The page opens its card.
    Approach(usize),
    UseService {
        plot: usize,
        service: usize,
        payment: Payment,
    },
    /// Uses the action that a structure lends against the last guardian.
    CallOn(usize),
}

impl HouseAction {
    pub(in crate::game::rules) fn perform(&self, state: &mut State) {
        let content = &state.content.clone();
        match *self {
            Self::Grow(ref payment) => {
                state.pack.pay(payment, &mut state.events);
                let old_bonus = state.house.as_ref().map_or(0, |house| house.health_bonus(content));
                let stage = House::next_stage(state.house.as_ref());
                let house = state.house.get_or_insert_with(|| House {
                    structures: [(
                        0,
                        Structure::new(&content.origins[&state.origin].structure, Dir::South),
                    )]
                    .into(),
                    ..House::bare(stage)
                });
                house.stage = stage;
                house.offer_gift(content, state.seed.dice("gift", stage as u32));
                state.player.body.health += house.health_bonus(content) - old_bonus;
                state.emit(Event::PackGrew);
                state.rebuild_interior();
            }
            Self::ClimbIn => state.climb_in(),
            Self::ClimbOut => state.climb_out(),
            Self::Build { plot, ref structure, ref payment } => {
                let mut structure = structure.clone();
                structure.gems += payment.gems;
                structure.materials.extend(state.pack.pay(payment, &mut state.events));
                if let Some(house) = &mut state.house {
                    house.gifts.retain(|choices| !choices.contains(&structure.kind));
                }
                set_up(state, plot, structure);
                state.emit(Event::Built { plot });
            }
            Self::Turn { plot, ref structure } => {
                set_up(state, plot, structure.clone());
                state.emit(Event::Placed { plot });
            }
            Self::Move { plot, ref house } => {
                state.house = Some(house.clone());
                state.emit(Event::Placed { plot });
                empty_surplus_of_chest(state);
            }
            Self::TakeDown(plot) => take_down(state, plot),
            Self::Approach(plot) => state.emit(Event::Approached { plot }),
            Self::UseService { plot, service, ref payment } => {
                let Some(house) = &mut state.house else { return };
                let (kind, level) =
                    (house.structures[&plot].kind.clone(), house.level_at(content, plot));
                house.used.insert(kind.clone());
                state.emit(Event::StructureUsed { plot });
                state.pack.pay(payment, &mut state.events);
                let scope = state.actors().scope(Who::Player, None);
                state.fire_rules(
                    &level.services[service].rules,
                    Source::Structure(kind),
                    Trigger::Used,
                    scope,
                );
            }
            Self::CallOn(plot) => {
                let Some(house) = &mut state.house else { return };
                let kind = house.structures[&plot].kind.clone();
                house.called.insert(kind.clone());
                state.emit(Event::StructureUsed { plot });
                let (actors, rules) = (state.actors(), &content.structures[&kind].siege.rules);
                let scope = actors.scope(Who::Player, actors.guardian().map(Who::Creature));
                state.fire_rules(rules, Source::Structure(kind), Trigger::Used, scope);
            }
        }
    }
}

/// A player who has climbed in ends on the structure's working side, which is never walled in.
fn set_up(state: &mut State, plot: usize, structure: Structure) {
    if state.is_at_home() {
        state.player.body.at =
            Placement::of(&state.content, plot, &structure.kind, structure.facing).side;
    }
    if let Some(house) = &mut state.house {
        house.structures.insert(plot, structure);
    }
    state.rebuild_interior();
}

fn take_down(state: &mut State, plot: usize) {
    let removed = state.house.as_mut().and_then(|house| house.structures.remove(&plot));
    let Some(structure) = removed else { return };
    let (gems, materials) = structure.refund(&state.content);
    state.pack.refund_gems(gems);
    let at = Placement::pivot(&state.content, plot);
    state.emit(Event::TakenDown { at, kind: structure.kind, gems });
    state.rebuild_interior();
    empty_surplus_of_chest(state);
    materials.into_iter().for_each(|item| state.give(item));
}

fn empty_surplus_of_chest(state: &mut State) {
    let surplus = state.inventory_mut().empty_surplus_of_chest();
    if !surplus.is_empty() {
        state.emit(Event::ChestEmptied { items: surplus.clone() });
    }
    surplus.into_iter().for_each(|item| state.store_or_drop(item));
}
