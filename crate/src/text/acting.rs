//! Carries actions out, and says what came of them.

use super::{TextLine, room};
use crate::game::{Action, Answer, GameError, GameEvent, Phase, Query, Run, Words};
use crate::grid::Pos;

/// More steps than any way across a cave, so that one command always ends.
const LONGEST_WALK: usize = 2_000;

#[derive(Default)]
struct Told {
    /// The one on which it began.
    turn: u32,
    lines: Vec<TextLine>,
    moved: bool,
    /// The place is another.
    needs_a_look: bool,
}

/// An action after a travel is done only if the travel got there, and only if it is still needed.
pub fn act(run: &mut Run, actions: &[Action], insists: bool) -> Result<Vec<TextLine>, GameError> {
    let Some((first, rest)) = actions.split_first() else { return Ok(vec![]) };
    if !insists && let Some(warning) = warning(run, first)? {
        run.warned = Some(first.clone());
        return Ok(vec![run.content().say("text.warned", &[("warning", &warning)]).into()]);
    }
    let mut told = Told { turn: run.snapshot().turn, ..Told::default() };
    told.follow(run, first)?;
    let view = run.snapshot();
    let has_arrived = match *first {
        Action::Travel { x, y } => {
            super::names::here(&view) == Pos::new(x, y) || view.talk.is_some()
        }
        _ => true,
    };
    for action in rest.iter().filter(|_| has_arrived) {
        if let Err(refusal) = told.follow(run, action)
            && refusal.code != "nothing_here"
        {
            told.lines.push(refusal.message.into());
        }
    }
    Ok(told.with_outlook(run))
}

/// Whoever cannot see the marks cannot see where Explore or a travel would step, either.
fn warning(run: &Run, action: &Action) -> Result<Option<String>, GameError> {
    let Answer::Preview { warning, harm, path } =
        run.read(&Query::Preview { action: action.clone() })?
    else {
        return Ok(None);
    };
    let is_blind = harm > 0 && (*action == Action::Explore || path.len() > 1);
    Ok(warning.or(is_blind.then(|| run.content().say("text.into_harm", &[("damage", &harm)]))))
}

impl Told {
    /// Travel, Explore and sleep go on until they stop.
    fn follow(&mut self, run: &mut Run, action: &Action) -> Result<(), GameError> {
        let mut events = run.step(action)?;
        for _ in 0..LONGEST_WALK {
            let go_on = events.contains(&GameEvent::Progress { go_on: true });
            for event in events {
                match event {
                    GameEvent::Said { line } => {
                        self.lines.push(TextLine { colour: Some(line.colour), ..line.text.into() })
                    }
                    GameEvent::Moved { who: 0, .. } => self.moved = true,
                    GameEvent::Arrived { .. } | GameEvent::Climbed { .. } => {
                        self.needs_a_look = true
                    }
                    _ => {}
                }
            }
            match go_on.then(|| run.step(action)) {
                Some(Ok(more)) => events = more,
                Some(Err(refusal)) => {
                    self.lines.push(refusal.message.into());
                    break;
                }
                None => break,
            }
        }
        Ok(())
    }

    fn with_outlook(mut self, run: &Run) -> Vec<TextLine> {
        let (content, view) = (run.content(), run.snapshot());
        if self.needs_a_look || view.phase != Phase::Playing {
            self.lines.extend(room::describe(run, &view));
            return self.lines;
        }
        self.lines.extend(self.moved.then(|| {
            content.say("text.went", &[("x", &view.player.x), ("y", &view.player.y)]).into()
        }));
        let creatures =
            room::creatures(content, &view).filter(|_| self.moved || view.player.hunted);
        self.lines.extend(creatures.chain(room::pressing(content, &view)).map(TextLine::from));
        if self.lines.is_empty() {
            self.lines.push(
                content
                    .say(
                        if view.turn == self.turn {
                            "text.written"
                        } else {
                            "text.nothing_happens"
                        },
                        &[],
                    )
                    .into(),
            );
        }
        self.lines
    }
}
