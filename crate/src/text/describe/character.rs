//! The character sheet and the vows.

use crate::content::Content;
use crate::content::rule::describe;
use crate::game::{Answer, GameError, Query, Run, Snapshot, VowView, Words};

pub fn character_sheet(run: &Run, view: &Snapshot) -> Result<Vec<String>, GameError> {
    let content = run.content();
    let Answer::Character { power, kills, deaths, kills_per_death, seconds_played, moves, .. } =
        run.read(&Query::Character)?
    else {
        return Ok(vec![]);
    };
    let figures = content.say(
        "text.score",
        &[
            ("power", &power),
            ("kills", &kills),
            ("deaths", &deaths),
            ("ratio", &kills_per_death),
            ("minutes", &(seconds_played / 60)),
            ("seed", &view.seed),
        ],
    );
    let moves = moves.into_iter().map(|one| match one.locked {
        Some(deeds) => content.say("text.locked_move", &[("name", &one.name), ("deeds", &deeds)]),
        None => content.say(
            if one.carry.is_empty() { "text.move" } else { "text.spare_move" },
            &[("name", &one.name), ("id", &one.id), ("stamina", &one.stamina), ("text", &one.text)],
        ),
    });
    let origin = &content.origins[&*view.origin];
    let origin = format!("{}: {}", origin.name, describe(&origin.text, &origin.rules));
    Ok([vitals(content, view), origin, figures].into_iter().chain(moves).collect())
}

pub fn vow_list(run: &Run) -> Result<Vec<String>, GameError> {
    let (content, Answer::Vows { vows }) = (run.content(), run.read(&Query::Vows)?) else {
        return Ok(vec![]);
    };
    if vows.is_empty() {
        return Ok(vec![content.say("text.no_vows", &[])]);
    }
    let line = |vow: VowView| {
        let key = if vow.sworn { "text.vow_sworn" } else { "text.vow" };
        content.say(key, &[("id", &vow.id), ("name", &vow.name), ("text", &vow.text)])
    };
    Ok(vows.into_iter().map(line).collect())
}

fn vitals(content: &Content, view: &Snapshot) -> String {
    let player = &view.player;
    content.say(
        "text.vitals",
        &[
            ("health", &player.health),
            ("max_health", &player.max_health),
            ("stamina", &player.stamina),
            ("max_stamina", &player.max_stamina),
        ],
    )
}
