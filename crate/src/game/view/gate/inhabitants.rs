//! Companions, people and the climate.

use super::*;

impl<'a> Known<'a> {
    pub(in crate::game::view) fn company(self) -> &'a [Companion] {
        &self.state.company
    }

    /// What one of this kind would deal at this depth.
    pub(in crate::game::view) fn companion_damage(self, kind: &Id) -> i32 {
        self.state.companion_damage(kind)
    }

    pub(in crate::game::view) fn waystation(self) -> Option<(&'a Id, &'a Waystation)> {
        self.state.cave().station.as_ref().map(|station| &station.id).zip(self.state.station_plan())
    }

    pub(in crate::game::view) fn dungeon(self) -> Option<(&'a String, u32)> {
        self.state.dungeon.as_ref().map(|dungeon| (&dungeon.name, dungeon.number))
    }

    pub(in crate::game::view) fn is_on_the_last_floor(self) -> bool {
        self.state.is_on_the_last_floor()
    }

    pub(in crate::game::view) fn talk(self) -> Option<(Pos, &'a What)> {
        self.state.talk.as_ref().map(|talk| talk.at).zip(self.state.talking_to())
    }

    pub(in crate::game::view) fn saying(self) -> Option<&'a str> {
        self.state.saying()
    }

    pub(in crate::game::view) fn replies(self) -> impl Iterator<Item = &'a Reply> {
        self.state.replies().map(|(reply, _)| reply)
    }

    pub(in crate::game::view) fn wares(self) -> &'a [Item] {
        self.state.wares()
    }

    pub(in crate::game::view) fn suggest_payment(self, price: u32) -> Vec<usize> {
        self.state.suggest_payment(price)
    }

    /// The one that is taken, or else the one on offer.
    pub(in crate::game::view) fn bounty(self) -> Option<(Bounty, BountyFact)> {
        self.state
            .bounty
            .clone()
            .or_else(|| self.state.bounty_on_offer())
            .zip(self.state.bounty_fact())
    }

    /// The phase of the glow, and the tiles of new ground that it has lasted.
    pub(in crate::game::view) fn glow(self) -> (usize, u32) {
        (self.state.phase(), self.state.ground_seen % self.content.climate.hour)
    }

    pub(in crate::game::view) fn season(self) -> &'a str {
        &self.state.season().name
    }

    pub(in crate::game::view) fn weather(self) -> Option<&'a Id> {
        self.state.section.weather.as_ref()
    }

    pub(in crate::game::view) fn sensed_from(self, steady_range: i32) -> i32 {
        self.state.sensed_from(steady_range)
    }

    pub(in crate::game::view) fn missile(self) -> Option<&'a Item> {
        self.state.missile().map(|slot| &self.player().pack[slot])
    }
}
