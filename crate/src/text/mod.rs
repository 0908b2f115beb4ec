//! The game in words. It reads only the view, and yields ordinary actions.

mod parse;
mod room;

use crate::game::{Action, Answer, GameError, GameEvent, Phase, Query, Run, Snapshot, Words};
use crate::grid::Pos;
use parse::Command;

const LONGEST_LINE: usize = 1_000;
/// More steps than any way across a cave, so that one command always ends.
const LONGEST_WALK: usize = 2_000;

/// Carries out one line, and returns what to print.
pub fn command(run: &mut Run, line: &str) -> Result<String, GameError> {
    if line.chars().count() > LONGEST_LINE {
        return Err(GameError::new(run.content(), "line_too_long", &[("most", &LONGEST_LINE)]));
    }
    let view = run.snapshot();
    let lines = match parse::parse(line, &view)? {
        Command::Look => room::describe(run.content(), &view),
        Command::Pack => room::belongings(run.content(), &view),
        Command::Score => score(run)?,
        Command::Help => help(run, &view),
        Command::Examine(at) => examine(run, at)?,
        Command::Act(action) => act(run, &action)?,
    };
    Ok(lines.join("\n"))
}

fn help(run: &Run, view: &Snapshot) -> Vec<String> {
    let labels = view.actions.iter().map(|choice| format!("  {}", choice.label));
    [run.content().say("text.help", &[])].into_iter().chain(labels).collect()
}

fn score(run: &Run) -> Result<Vec<String>, GameError> {
    let content = run.content();
    let Answer::Character { power, kills, deaths, kills_per_death, seconds_played, moves, .. } =
        run.read(&Query::Character)?
    else {
        return Ok(vec![]);
    };
    let minutes = seconds_played / 60;
    let figures = content.say(
        "text.score",
        &[
            ("power", &power),
            ("kills", &kills),
            ("deaths", &deaths),
            ("ratio", &kills_per_death),
            ("minutes", &minutes),
        ],
    );
    let moves = moves.into_iter().map(|one| match one.locked {
        Some(deeds) => content.say("text.locked_move", &[("name", &one.name), ("deeds", &deeds)]),
        None => content.say(
            "text.move",
            &[("name", &one.name), ("stamina", &one.stamina), ("text", &one.text)],
        ),
    });
    Ok([room::vitals(content, &run.snapshot()), figures].into_iter().chain(moves).collect())
}

fn examine(run: &Run, Pos { x, y }: Pos) -> Result<Vec<String>, GameError> {
    let Answer::Examine { entries } = run.read(&Query::Examine { x, y })? else {
        return Ok(vec![]);
    };
    Ok(entries
        .into_iter()
        .map(|entry| format!("{}: {}", entry.name, entry.lines.join(" ")))
        .collect())
}

/// Travel and Explore go on until they stop.
fn act(run: &mut Run, action: &Action) -> Result<Vec<String>, GameError> {
    let mut lines = vec![];
    let mut moved = false;
    for steps in 0..LONGEST_WALK {
        let events = match run.step(action) {
            Ok(events) => events,
            Err(refusal) if steps == 0 => return Err(refusal),
            Err(refusal) => {
                lines.push(refusal.message);
                break;
            }
        };
        let go_on = events.contains(&GameEvent::Progress { go_on: true });
        for event in events {
            match event {
                GameEvent::Said { line } => lines.push(line.text),
                GameEvent::Moved { who: 0, .. } => moved = true,
                _ => {}
            }
        }
        if !go_on {
            break;
        }
    }
    let (content, view) = (run.content(), run.snapshot());
    match view.phase {
        Phase::Playing if moved => {
            lines.push(content.say("text.went", &[("x", &view.player.x), ("y", &view.player.y)]));
        }
        Phase::Playing if lines.is_empty() => lines.push(content.say("text.nothing_happens", &[])),
        Phase::Playing => {}
        _ => lines.extend(room::describe(content, &view)),
    }
    lines.extend(room::threats(content, &view).filter(|_| view.phase == Phase::Playing));
    Ok(lines)
}
