//! The clouds of fire, gas and other elements that are in sight.

use crate::game::rules::{Cloud, State, Who};

pub struct SeenCloud<'a> {
    pub cloud: &'a Cloud,
    /// Ending a turn in the cloud would harm the player.
    pub harmful: bool,
}

#[derive(Clone, Copy)]
pub struct KnownElements<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownElements<'a> {
    pub fn clouds(self) -> impl Iterator<Item = SeenCloud<'a>> {
        let state = self.state;
        let in_sight =
            state.section.clouds.iter().filter(|cloud| state.section.memory.sees(cloud.at));
        in_sight.map(|cloud| SeenCloud {
            cloud,
            harmful: state.hazards().harmful_cloud(cloud.at, Who::Player).is_some(),
        })
    }
}
