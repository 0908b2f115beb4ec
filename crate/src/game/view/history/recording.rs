//! Writes down a run for the history: its story as it happens, and its entry once it is over.

use crate::game::rules::Event;
use crate::game::view::descent::Ending;
use crate::game::view::event::GameEvent;
use crate::game::view::gate::Known;
use crate::game::view::narration::narrate;
use crate::game::view::presenters::Presenters;
use crate::game::view::shared::Words;
use crate::grid::Cell;
use crate::profile::{Day, Keepsake, PastRun};

/// Returns a line of the story for each of `events` that is a turning point of the run.
pub fn story_lines(known: &Known, events: &[Event]) -> Vec<String> {
    let (content, depth) = (known.content, known.descent.depth());
    let lines = events.iter().filter_map(|event| {
        let text = turning_point(known, event)?;
        let first_sentence = text.split_inclusive(". ").next()?.trim_end();
        Some(content.say("history.at_depth", &[("depth", &depth), ("text", &first_sentence)]))
    });
    lines.collect()
}

/// Returns the history's entry for a run, or `None` while the run is still going.
pub fn past_run(known: &Known, day: Day, story: &[String]) -> Option<PastRun> {
    let Ending { cause, kills, won, .. } = Presenters::new(known).ending.view()?;
    let descent = known.descent;
    let keepsake = Keepsake {
        story: story.to_vec(),
        route: route_names(known),
        network: descent.network().to_string(),
        terrain: known.section.memory().terrain.map(Cell::to_byte),
        end: known.player.position(),
    };
    Some(PastRun {
        day,
        seed: descent.seed().to_owned(),
        depth: descent.depth(),
        won,
        cause,
        kills,
        turns: descent.turn(),
        vows: descent.vows().iter().cloned().collect(),
        gentle: known.player.is_gentle(),
        origin: Some(descent.origin().clone()),
        short: descent.is_short(),
        version: Some(env!("CARGO_PKG_VERSION").into()),
        daily: None,
        alive: false,
        keepsake: Some(keepsake),
    })
}

/// Names each network as it was entered, and each destination. The endless depths are left out.
fn route_names(known: &Known) -> Vec<String> {
    let (content, mut network, mut names) = (known.content, None, vec![]);
    for cave in known.descent.caves().iter().filter(|cave| cave.depth <= content.last_depth()) {
        if network.replace(&cave.network) != Some(&cave.network) {
            names.push(content.networks[&cave.network].name.clone());
        }
        names.extend(cave.destination.iter().map(|id| content.destinations[id].name.clone()));
    }
    names
}

/// Tells of an event if it belongs in the story.
fn turning_point(known: &Known, event: &Event) -> Option<String> {
    let content = known.content;
    match event {
        Event::Arrived => {
            let place = Presenters::new(known).place.view();
            let is_new = place.waystation.is_some() || known.descent.has_entered_a_network();
            let destination = place.destination.map(|one| content.indefinite(&one.name));
            let name = is_new.then_some(place.name).or(destination)?;
            Some(content.say("history.reached", &[("place", &name)]))
        }
        Event::Died { who }
            if who.monster.as_ref().is_some_and(|id| !content.monsters[id].is_guardian()) =>
        {
            None
        }
        Event::Died { .. }
        | Event::ArtifactTaken { .. }
        | Event::ArtifactBroken { .. }
        | Event::Cursed { .. }
        | Event::Blessed { .. }
        | Event::SetChanged { complete: true, .. }
        | Event::PackGrew
        | Event::Hired { .. }
        | Event::CampCleared { .. }
        | Event::Besieged { .. } => first_log_line(known, event),
        _ => None,
    }
}

fn first_log_line(known: &Known, event: &Event) -> Option<String> {
    narrate(known, std::slice::from_ref(event)).into_iter().find_map(|told| match told {
        GameEvent::Said { line } => Some(line.text),
        _ => None,
    })
}
