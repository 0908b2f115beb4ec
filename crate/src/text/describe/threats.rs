//! The blows on their way, and what each step would cost according to its preview.

use std::collections::BTreeSet;
use std::iter::successors;

use super::map::{is_plain_step, terrain_at};
use crate::content::{Content, Style};
use crate::game::{
    Action, Answer, CreatureView, Intent, Mark, MindView, MoveTarget, MoveView, Query, Run, Slots,
    Snapshot, Words,
};
use crate::grid::{Dir, Pos};
use crate::terrain::Terrain;
use crate::text::lookup::{creature_number, player_position};

pub fn threat_lines(run: &Run, view: &Snapshot) -> Vec<String> {
    let content = run.content();
    let mut lines: Vec<String> =
        view.marks.iter().map(|mark| mark_line(content, view, mark)).collect();
    lines.extend(view.creatures.iter().filter_map(|one| call_line(content, view, one)));
    if view.player.hunted && view.creatures.iter().all(|one| one.mind != MindView::Hunting) {
        lines.push(content.say("brief.unseen_hunter", &[]));
    }
    if view.player.incoming > 0 {
        lines.push(escapes(run, view));
        lines.extend(other_answers(run, view));
    }
    lines
}

/// Tells of an attack that marks no tile, such as a summons.
fn call_line(content: &Content, view: &Snapshot, caller: &CreatureView) -> Option<String> {
    let is_marked = view.marks.iter().any(|mark| mark.by == Some(caller.id));
    let Intent { name, text, turns } = caller.intent.as_ref().filter(|_| !is_marked)?;
    let when = when(content, *turns);
    Some(content.say(
        "text.call",
        &[("whose", &caller.name), ("name", name), ("when", &when), ("text", text)],
    ))
}

fn when(content: &Content, turns: i32) -> String {
    content.counted(if turns == 1 { "text.lands_next" } else { "text.lands_later" }, turns as u32)
}

fn mark_line(content: &Content, view: &Snapshot, mark: &Mark) -> String {
    let at = player_position(view);
    let near = mark.tiles.iter().filter(|tile| tile.steps_to(at) <= 2);
    let near: Vec<String> = near.map(|&tile| content.bearing(at, tile)).collect();
    let key = if mark.follows {
        "text.mark_follows"
    } else if near.is_empty() {
        "text.mark_afar"
    } else {
        "text.mark"
    };
    let when = when(content, mark.turns);
    let attacker = view.creatures.iter().find(|one| Some(one.id) == mark.by);
    let whose = attacker.map_or(content.phrase("text.unseen_attacker"), |one| &one.name);
    let number = attacker.and_then(|one| creature_number(view, one));
    let blow = content.say(
        if mark.damage > 0 { "text.blow" } else { "text.harmless_blow" },
        &[("whose", &whose), ("name", &mark.name), ("damage", &mark.damage)],
    );
    let line = content.say(key, &[("blow", &blow), ("when", &when), ("where", &near.join("; "))]);
    let effect = (mark.damage == 0 || mark.unblockable).then(|| mark.text.clone());
    let line = number.map_or(line.clone(), |number| format!("({number}) {line}"));
    let sentences = [line].into_iter().chain(effect).chain(refuges(content, view, mark));
    sentences.collect::<Vec<_>>().join(" ")
}

/// For a blow that the player is deep under, names the unmarked ground that is near enough.
fn refuges(content: &Content, view: &Snapshot, mark: &Mark) -> Option<String> {
    let at = player_position(view);
    let is_free = |tile: &Pos| {
        terrain_at(view, *tile).is_some_and(Terrain::is_walkable)
            && view.creatures.iter().all(|one| Pos::new(one.x, one.y) != *tile)
            && view.things.iter().all(|one| !one.blocks || Pos::new(one.x, one.y) != *tile)
    };
    let step_out = |reached: &BTreeSet<Pos>| {
        let next = reached.iter().flat_map(|tile| tile.neighbours()).filter(is_free);
        Some(next.chain(reached.iter().copied()).collect())
    };
    let reach = successors(Some(BTreeSet::from([at])), step_out).take(mark.turns as usize + 1);
    let unmarked =
        reach.map(|reached| reached.into_iter().filter(|tile| !mark.tiles.contains(tile)));
    let places = unmarked.map(|tiles| Vec::from_iter(tiles.map(|tile| content.bearing(at, tile))));
    let (steps, places) = places.enumerate().find(|(_, places)| !places.is_empty())?;
    (steps > 1).then(|| content.say("text.refuges", &[("where", &places.join("; "))]))
}

/// Names each move but the dodge that would cost less health than staying put, with the least that it
/// would cost. The page shows the same on its buttons and lit tiles.
fn other_answers(run: &Run, view: &Snapshot) -> Option<String> {
    let content = run.content();
    let harm_of = |action: &Action| match run.read(&Query::Preview { action: action.clone() }) {
        Ok(Answer::Preview { harm, warning, still_marked, .. }) => {
            Some((harm, still_marked, warning))
        }
        _ => None,
    };
    let number_on = |target: &MoveTarget| {
        let creature = view.creatures.iter().find(|one| (one.x, one.y) == (target.x, target.y))?;
        creature_number(view, creature)
    };
    let is_another_answer = |one: &&MoveView| content.moves[&*one.id].style != Style::Dodge;
    let answers = view.moves.iter().filter(is_another_answer).filter_map(|one| {
        let unaimed = one.action.iter().map(|action| (action, None));
        let aimed = one.targets.iter().map(|target| (&target.action, number_on(target)));
        let costs =
            unaimed.chain(aimed).filter_map(|(action, number)| Some((harm_of(action)?, number)));
        let ((harm, still_marked, warning), number) =
            costs.min().filter(|((harm, ..), _)| *harm < view.player.incoming)?;
        let command = number.map_or(one.id.clone(), |number| format!("{} {number}", one.id));
        let slots: &Slots = &[
            ("id", &command),
            ("stamina", &one.stamina),
            ("damage", &harm),
            ("warning", &warning.as_deref().unwrap_or_default()),
        ];
        let key = match (&warning, still_marked) {
            (Some(_), _) => "text.risky_answer",
            (None, true) => "text.marked_answer",
            (None, false) => "text.answer",
        };
        Some(content.say(key, slots))
    });
    let answers: Vec<String> = answers.collect();
    let slots: &Slots = &[("stamina", &view.player.stamina), ("answers", &answers.join("; "))];
    (!answers.is_empty()).then(|| content.say("text.answers", slots))
}

/// Names the steps that are clear, which cost nothing and need no warning. A step that only costs
/// less than staying put is named with its cost.
fn escapes(run: &Run, view: &Snapshot) -> String {
    let (content, at, incoming) = (run.content(), player_position(view), view.player.incoming);
    let (mut clear, mut cheaper) = (vec![], vec![]);
    for dir in Dir::ALL.into_iter().filter(|&dir| is_plain_step(view, dir)) {
        let preview = run.read(&Query::Preview { action: Action::Move { dir } });
        let Ok(Answer::Preview { warning, harm, still_marked, .. }) = preview else { continue };
        let (to, way) = (at.step(dir), content.bearing(at, at.step(dir)));
        // A step from one element into another gets no warning, and is still not clear.
        let cloud = view.clouds.iter().find(|one| one.harmful && Pos::new(one.x, one.y) == to);
        let warning =
            warning.or(cloud.map(|cloud| content.say("warning.element", &[("name", &cloud.name)])));
        if harm == 0 && still_marked {
            cheaper.push(content.say("text.still_marked", &[("way", &way)]));
        } else if harm == 0 && warning.is_none() {
            clear.push(way);
        } else if harm < incoming {
            cheaper.push(content.say("text.step_costs", &[("way", &way), ("damage", &harm)]));
            cheaper.extend(warning);
        }
    }
    let key = match (clear.is_empty(), cheaper.is_empty()) {
        (false, _) => "text.escapes",
        (true, false) => "text.staying_costs",
        (true, true) => "text.no_escape",
    };
    let staying = content.say(key, &[("damage", &incoming), ("ways", &content.list(&clear))]);
    [vec![staying], cheaper].concat().join(" ")
}
