//! Carries actions out, and says what came of them.

use super::parse::{self, Command, Intent};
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
    /// A warning that came up on the way. It is printed last, next to the prompt.
    question: Option<TextLine>,
}

/// One that `is_repeated` has had its warning.
pub fn act(run: &mut Run, intent: &Intent, is_repeated: bool) -> Result<Vec<TextLine>, GameError> {
    let Some((first, rest)) = intent.actions.split_first() else { return Ok(vec![]) };
    if !is_repeated && let Some(question) = ask_first(run, intent)? {
        return Ok(vec![question]);
    }
    let mut told = Told { turn: run.snapshot().turn, ..Told::default() };
    told.follow(run, first)?;
    for action in rest {
        if let Err(refusal) = told.follow(run, action) {
            told.lines.push(refusal.message.into());
        }
    }
    if let Some(line) = intent.on_arrival.as_ref().filter(|_| has_arrived(run, first))
        && let Err(refusal) = told.carry_on(run, line, intent.insists)
        // What was to be fetched is usually picked up by the last step.
        && !(line.starts_with("get ") && ["nothing_here", "unseen_thing"].contains(&refusal.code))
    {
        told.lines.push(refusal.message.into());
    }
    Ok(told.with_outlook(run))
}

fn has_arrived(run: &Run, travel: &Action) -> bool {
    let view = run.snapshot();
    let place = view.talk.as_ref().map_or(super::names::here(&view), |talk| talk.at);
    matches!(*travel, Action::Travel { x, y } if place == Pos::new(x, y))
}

/// The warning that stops `intent` until it is typed again, if it has one.
fn ask_first(run: &mut Run, intent: &Intent) -> Result<Option<TextLine>, GameError> {
    let Some(first) = intent.actions.first().filter(|_| !intent.insists) else { return Ok(None) };
    let warnings: Vec<String> =
        intent.caution.clone().into_iter().chain(warning(run, first)?).collect();
    if warnings.is_empty() {
        return Ok(None);
    }
    run.pending_confirmation = Some(first.clone());
    Ok(Some(run.content().say("text.warned", &[("warning", &warnings.join(" "))]).into()))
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
    fn carry_on(&mut self, run: &mut Run, line: &str, insists: bool) -> Result<(), GameError> {
        let Command::Act(intent) = parse::parse(line, run)? else { return Ok(()) };
        let intent = Intent { insists, ..intent };
        self.question = ask_first(run, &intent)?;
        let actions = if self.question.is_none() { &intent.actions[..] } else { &[] };
        actions.iter().try_for_each(|action| self.follow(run, action))
    }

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
            self.lines.extend(room::describe(run, &view).into_iter().chain(self.question));
            return self.lines;
        }
        self.lines.extend(self.moved.then(|| {
            content.say("text.went", &[("x", &view.player.x), ("y", &view.player.y)]).into()
        }));
        let creatures =
            room::creatures(content, &view).filter(|_| self.moved || view.player.hunted);
        self.lines.extend(creatures.chain(room::pressing(run, &view)).map(TextLine::from));
        self.lines.extend(self.question);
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
