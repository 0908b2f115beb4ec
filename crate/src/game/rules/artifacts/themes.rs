//! Sets: having enough Artifacts and structures of one theme puts that theme's rules in force.

use super::Artifacts;
use crate::content::{Content, Id};
use crate::game::rules::{Event, House, State};

/// How many of the Artifacts held, and of the structures built, have `theme`.
pub fn theme_count(
    content: &Content,
    artifacts: &Artifacts,
    house: Option<&House>,
    theme: &Id,
) -> usize {
    let held = artifacts.held.iter().flat_map(|held| &content.artifacts[&held.id].themes);
    let built = house.into_iter().flat_map(|house| house.themes(content));
    held.chain(built).filter(|&one| one == theme).count()
}

/// Reports each set that the player has just completed or broken up.
pub fn update_sets(state: &mut State) {
    let State { content, artifacts, house, events, .. } = state;
    for theme in content.themes.keys() {
        let count = theme_count(content, artifacts, house.as_ref(), theme);
        let complete = count >= content.tuning.artifacts.set;
        if complete != artifacts.sets.contains(theme) {
            artifacts.sets.retain(|other| other != theme);
            artifacts.sets.extend(complete.then(|| theme.clone()));
            events.push(Event::SetChanged { theme: theme.clone(), complete });
        }
    }
}
