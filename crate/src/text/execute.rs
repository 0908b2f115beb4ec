//! Takes the actions of a command, and reports what came of them.

use super::describe;
use super::lookup::player_position;
use super::parse::{FollowUp, Sequence, parse_follow_up};
use super::reply::TextLine;
use crate::game::{Action, Answer, GameError, GameEvent, Phase, Query, Run, STEADY, Words};
use crate::grid::Pos;

/// This is more steps than any route across a cave has, so that one command always ends.
const LONGEST_WALK: usize = 2_000;

/// What has happened so far during one command.
#[derive(Default)]
struct Transcript {
    first_turn: u32,
    /// The ids of the Artifacts that were on offer before the command.
    first_offer: Vec<String>,
    /// What had no room in the pack before the command.
    first_overflow: Option<String>,
    lines: Vec<TextLine>,
    events: Vec<GameEvent>,
    has_moved: bool,
    /// The player has gone to another cave, into a set piece, or into or out of the house.
    has_changed_place: bool,
    /// The player has come upon a puzzle, and is told all of it.
    needs_whole_puzzle: bool,
    /// The grilles that a lever has swung.
    swung: Option<Vec<Pos>>,
    /// A warning that came up on the way. It is printed last, next to the prompt.
    question: Option<TextLine>,
}

/// Takes a sequence of actions. If the first deserves a warning, it gives only that warning, unless
/// the command `is_confirmed` by being typed a second time. What happens is added to `events`.
pub fn execute(
    run: &mut Run,
    sequence: &Sequence,
    is_confirmed: bool,
    events: &mut Vec<GameEvent>,
) -> Result<Vec<TextLine>, GameError> {
    let Some((first, rest)) = sequence.actions.split_first() else { return Ok(vec![]) };
    if !is_confirmed && let Some(question) = ask_to_confirm(run, sequence)? {
        return Ok(vec![question]);
    }
    let before = run.snapshot();
    let first_offer = before.offer.into_iter().map(|card| card.id).collect();
    let mut transcript = Transcript {
        first_turn: before.turn,
        first_offer,
        first_overflow: before.pack.overflow,
        ..Transcript::default()
    };
    transcript.take_action(run, first)?;
    for action in rest {
        if let Err(refusal) = transcript.take_action(run, action) {
            transcript.lines.push(refusal.message.into());
        }
    }
    if let Some(follow_up) = sequence.on_arrival.as_ref().filter(|_| has_arrived(run, first))
        && let Err(refusal) = transcript.follow_up(run, follow_up, sequence.skips_warning)
    {
        transcript.lines.push(refusal.message.into());
    }
    transcript.explain_stop(run, first);
    events.append(&mut transcript.events);
    Ok(transcript.finish(run))
}

fn has_arrived(run: &Run, travel: &Action) -> bool {
    let view = run.snapshot();
    let place = view.talk.as_ref().map_or(player_position(&view), |talk| talk.at);
    matches!(*travel, Action::Travel { x, y } if place == Pos::new(x, y))
}

/// Returns the warning that holds `sequence` back until it is typed again, if it has one.
fn ask_to_confirm(run: &mut Run, sequence: &Sequence) -> Result<Option<TextLine>, GameError> {
    let Some(first) = sequence.actions.first().filter(|_| !sequence.skips_warning) else {
        return Ok(None);
    };
    let warnings: Vec<String> =
        sequence.caution.clone().into_iter().chain(warning_for(run, first)?).collect();
    if warnings.is_empty() {
        return Ok(None);
    }
    run.pending_confirmation = Some(first.clone());
    Ok(Some(run.content().say("text.warned", &[("warning", &warnings.join(" "))]).into()))
}

/// Returns the preview's warning. A player who cannot see the map cannot see where Explore or a
/// travel would step, so one that leads into harm gets a warning too.
fn warning_for(run: &Run, action: &Action) -> Result<Option<String>, GameError> {
    let Answer::Preview { warning, harm, path, .. } =
        run.read(&Query::Preview { action: action.clone() })?
    else {
        return Ok(None);
    };
    let walks_into_harm = harm > 0 && (*action == Action::Explore || path.len() > 1);
    Ok(warning
        .or(walks_into_harm.then(|| run.content().say("text.into_harm", &[("damage", &harm)]))))
}

impl Transcript {
    fn follow_up(
        &mut self,
        run: &mut Run,
        follow_up: &FollowUp,
        skips_warning: bool,
    ) -> Result<(), GameError> {
        let Some(sequence) = parse_follow_up(follow_up, run, skips_warning)? else { return Ok(()) };
        self.question = ask_to_confirm(run, &sequence)?;
        if self.question.is_some() {
            return Ok(());
        }
        sequence.actions.iter().try_for_each(|action| self.take_action(run, action))
    }

    /// A walk that ends before a step with a warning gives that warning, as its reason.
    fn explain_stop(&mut self, run: &Run, walk: &Action) {
        if self.has_moved
            && self.question.is_none()
            && matches!(walk, Action::Travel { .. } | Action::Explore)
            && let Ok(Answer::Preview { warning: Some(warning), .. }) =
                run.read(&Query::Preview { action: walk.clone() })
        {
            self.lines
                .push(run.content().say("text.stopped_short", &[("warning", &warning)]).into());
        }
    }

    /// Takes an action. Travel, Explore and a rest are repeated until they stop.
    fn take_action(&mut self, run: &mut Run, action: &Action) -> Result<(), GameError> {
        let mut events = run.step(action)?;
        for _ in 0..LONGEST_WALK {
            let go_on = events.contains(&GameEvent::Progress { go_on: true });
            self.events.extend(events.iter().cloned());
            for event in events {
                match event {
                    GameEvent::Said { line } => {
                        self.lines.push(TextLine { colour: Some(line.colour), ..line.text.into() })
                    }
                    GameEvent::FeatDone { name, text, opens, .. } => {
                        let content = run.content();
                        let opens =
                            opens.map(|name| content.say("journal.opens", &[("name", &name)]));
                        self.lines.push(
                            content.say("text.feat", &[("name", &name), ("text", &text)]).into(),
                        );
                        self.lines.extend(opens.map(TextLine::from));
                    }
                    GameEvent::Moved { who: 0, .. } => self.has_moved = true,
                    GameEvent::PuzzleMet { .. } => self.needs_whole_puzzle = true,
                    GameEvent::PowerChanged { level } if level != STEADY => {
                        let mut stops = run.content().tuning.power.stops.iter();
                        let stop = stops.find(|stop| stop.level == level);
                        self.lines.extend(stop.map(|stop| stop.text.clone().into()));
                    }
                    GameEvent::LeverPulled { grilles, .. } => self.swung = Some(grilles),
                    GameEvent::Arrived { .. }
                    | GameEvent::Climbed { .. }
                    | GameEvent::SetPieceShown { .. } => self.has_changed_place = true,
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

    /// Adds how things stand now, and returns all of the lines.
    fn finish(mut self, run: &Run) -> Vec<TextLine> {
        let (content, view) = (run.content(), run.snapshot());
        // Home is described as the player comes to it, and not again after all that they do there.
        let has_new_offer =
            view.offer.iter().map(|card| &card.id).ne(&self.first_offer) && !view.offer.is_empty();
        if view.phase == Phase::Choosing && !has_new_offer {
            let overflow =
                view.pack.overflow.filter(|now| Some(now) != self.first_overflow.as_ref());
            self.lines.extend(overflow.map(TextLine::from));
            self.lines.extend(self.question);
            self.lines.extend(view.offer.is_empty().then(|| content.say("text.go_on", &[]).into()));
            return self.lines;
        }
        if self.has_changed_place || view.phase != Phase::Playing {
            self.lines.extend(describe::look_around(run, &view).into_iter().chain(self.question));
            return self.lines;
        }
        if self.has_moved && self.swung.is_none() {
            self.lines.push(
                content.say("text.went", &[("x", &view.player.x), ("y", &view.player.y)]).into(),
            );
        }
        if describe::is_on_a_board(&view) {
            self.lines.extend(describe::map_lines(run, &view));
        }
        let puzzle = match &self.swung {
            _ if self.needs_whole_puzzle => describe::puzzle_lines(content, &view),
            Some(grilles) => describe::pull_lines(content, &view, grilles),
            None => describe::board_state(content, &view),
        };
        self.lines.extend(puzzle.into_iter().map(TextLine::from));
        if self.has_moved || !view.player.hunted {
            self.lines
                .extend(describe::ways_at_hand(content, &view).into_iter().map(TextLine::from));
        }
        if self.has_moved || view.player.hunted {
            self.lines
                .extend(describe::creature_lines(content, &view).into_iter().map(TextLine::from));
        }
        self.lines.extend(describe::urgent_lines(run, &view).into_iter().map(TextLine::from));
        self.lines.extend(self.question);
        if self.lines.is_empty() {
            let key =
                if view.turn == self.first_turn { "text.written" } else { "text.nothing_happens" };
            self.lines.push(content.say(key, &[]).into());
        }
        self.lines
    }
}
