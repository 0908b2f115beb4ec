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
    themes_held(content, artifacts, house).iter().filter(|&&one| one == theme).count()
}

/// Each theme, once for every Artifact held and every structure built that has it.
fn themes_held<'c>(
    content: &'c Content,
    artifacts: &Artifacts,
    house: Option<&House>,
) -> Vec<&'c Id> {
    let mut themes = vec![];
    for held in &artifacts.held {
        themes.extend(&content.artifacts[&held.id].themes);
    }
    if let Some(house) = house {
        themes.extend(house.themes(content));
    }
    themes
}

/// Reports each set that the player has just completed or broken up.
pub fn update_sets(state: &mut State) {
    let State { content, artifacts, house, events, .. } = state;
    let held = themes_held(content, artifacts, house.as_ref());
    for theme in content.themes.keys() {
        let count = held.iter().filter(|&&one| one == theme).count();
        let complete = count >= content.tuning.artifacts.set;
        if complete != artifacts.sets.contains(theme) {
            artifacts.sets.retain(|other| other != theme);
            artifacts.sets.extend(complete.then(|| theme.clone()));
            events.push(Event::SetChanged { theme: theme.clone(), complete });
        }
    }
}
