//! The triggers that fire when the player enters or leaves a drawn zone.

use crate::cave::drawn_floor;
use crate::content::rule::{Effect, Trigger};
use crate::game::rules::{Event, Source, State, Who};
use crate::grid::Pos;
use crate::sheet::{FloorZone, ZoneKind};

/// Without a limit, a stranger's overlapping zones could make one step as slow as they liked.
const TRIGGERS_A_STEP: usize = 4;

impl State {
    /// `from` is where the player was in this cave before they moved, or `None` on arriving.
    pub(in crate::game::rules) fn cross_zones(&mut self, from: Option<Pos>) {
        let (to, zones) = (self.place_in_cave(), self.cave().zones.clone());
        let mut left = TRIGGERS_A_STEP;
        for zone in zones.iter() {
            let Some(crossing) = zone.crossing(from, to) else { continue };
            if zone.kind == ZoneKind::Safe {
                self.emit(Event::SafeZoneCrossed { entered: crossing == Trigger::Enters });
            }
            for trigger in &zone.triggers {
                let Ok(mut rule) = drawn_floor::rule_of(&self.content, trigger) else { continue };
                let scope = self.actors().scope(Who::Player, None);
                let is_due = rule.waits_for(crossing)
                    && self.is_playing()
                    && self.rulebook().holds(&rule.conditions, scope);
                if left == 0 || !is_due {
                    continue;
                }
                left -= 1;
                if !trigger.says.is_empty() {
                    self.emit(Event::ZoneSpoke { says: trigger.says.clone() });
                    // A set piece may have smaller zones inside its own.
                    if from.is_some_and(|from| zones.iter().all(|other| !other.holds(from))) {
                        show_set_piece(self, zone);
                    }
                }
                if drawn_floor::is_harmful_rule(&self.content, &rule) {
                    self.emit(Event::Endangered { by: Source::Circumstance });
                }
                // A zone can be crossed any number of times, and its gifts must not pile up for
                // ever.
                let is_gift = |effect: &Effect| matches!(effect, Effect::Give(..));
                if rule.effects().iter().any(is_gift) && !self.litter().allows_gifts() {
                    self.emit(Event::GiftWithheld);
                    rule = rule.with_effects(|effect| !is_gift(effect));
                }
                self.fire_rules(&[rule], Source::Circumstance, crossing, scope);
            }
        }
    }
}

/// If `zone` is the set piece's, puts all of that on the map, so that it is seen as one place.
fn show_set_piece(state: &mut State, zone: &FloorZone) {
    let layout = state.section.layout.clone();
    let Some(piece) = layout.set_piece_at(state.here()) else { return };
    state.add_to_map(&layout.tiles_round(piece.area).collect::<Vec<_>>());
    let walls = zone.border(1).into_iter();
    if let (Some(from), Some(to)) = (walls.clone().min(), walls.max()) {
        state.emit(Event::SetPieceShown { from, to });
    }
}

/// A set piece notes that it has spoken, and must speak again when it comes back in the endless depths.
pub fn forget_zone_notes(state: &mut State) {
    let triggers = state.section.zones.iter().flat_map(|zone| &zone.triggers);
    for rule in triggers.filter_map(|trigger| drawn_floor::rule_of(&state.content, trigger).ok()) {
        for effect in rule.effects() {
            if let Effect::Note(note) = effect {
                state.notes.remove(note);
            }
        }
    }
}
