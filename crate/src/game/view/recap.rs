//! Answers the `briefing` query, a recap for a player who comes back to a run: where they are, what
//! they were doing, and what is about to break.

use super::artifacts::active_curses;
use super::event::Line;
use super::gate::Known;
use super::journal::LooseEnds;
use super::presenters::Presenters;
use super::shared::{Slots, ThingKind, Words};
use super::waystation::bounty_view;
use crate::game::rules::RunPhase;

pub fn recap(known: &Known, present: &Presenters, log: &[Line]) -> Vec<String> {
    let content = known.content;
    let mut lines = vec![whereabouts(known, present)];
    lines.extend(current_task(known, present));
    if known.descent.is_playing() && known.creatures.has_unseen_hunter() {
        lines.push(content.say("brief.unseen_hunter", &[]));
    }
    lines.extend(log.last().map(|line| content.say("brief.last", &[("text", &line.text)])));
    lines.extend(
        bounty_view(content, known.waystation, known.section.memory()).map(|bounty| bounty.text),
    );
    for item in known.pack.all_worn().filter(|item| known.pack.is_nearly_broken(item)) {
        lines.push(content.say("log.nearly_broken", &[("name", &present.names.name(item))]));
    }
    for curse in active_curses(content, known.artifacts) {
        lines.push(content.say("brief.cursed", &[("name", &curse.name), ("term", &curse.term)]));
    }
    lines
}

fn whereabouts(known: &Known, present: &Presenters) -> String {
    let place = present.place.view();
    let key = match (place.indoors, &place.waystation) {
        (true, _) => "brief.indoors",
        (_, Some(_)) => "brief.waystation",
        _ => "brief.place",
    };
    let slots: &Slots = &[
        ("place", &place.name),
        ("depth", &known.descent.depth()),
        ("health", &known.player.body().health),
        ("most", &known.player.max_health()),
    ];
    known.content.say(key, slots)
}

/// Says what the player is in the middle of: a choice, a fight or the most pressing loose end.
fn current_task(known: &Known, present: &Presenters) -> Option<String> {
    let (content, hunters) = (known.content, present.creatures.hunter_names());
    match known.descent.stage() {
        RunPhase::Choosing { .. } => Some(content.say("brief.choosing", &[])),
        RunPhase::Playing if !hunters.is_empty() => {
            Some(content.say("brief.fighting", &[("names", &content.list(&hunters))]))
        }
        RunPhase::Playing if known.player.is_hunted() => None,
        RunPhase::Playing => {
            let threads = LooseEnds::new(known, present).threads();
            threads.into_iter().min_by_key(|thread| priority(thread.kind)).map(|thread| thread.text)
        }
        RunPhase::Dead(_) | RunPhase::Won => present.ending.view().map(|ending| ending.cause),
    }
}

/// Ranks the loose ends, lowest first: openers, the exit, shut gates, and then whatever lies about.
fn priority(kind: ThingKind) -> u8 {
    match kind {
        ThingKind::Key | ThingKind::Switch | ThingKind::Valve | ThingKind::Brazier => 0,
        ThingKind::Exit => 1,
        ThingKind::Door | ThingKind::Portcullis | ThingKind::Flood | ThingKind::Seal => 2,
        _ => 3,
    }
}
