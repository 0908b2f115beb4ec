//! Bots. They know only what a player is shown, so a bot's win shows that a player could win.

mod careful;
mod random;

use careful::{Answers, Careful};
use clap::ValueEnum;
use hollowpack::dice::Seed;
use hollowpack::game::{Action, Answer, GameError, GameEvent, Phase, Query, Run, Snapshot};

/// A bot that spends this many actions on one section is stuck.
const LONGEST_SECTION: u32 = 4_000;

#[derive(Clone, Copy, ValueEnum)]
pub enum Kind {
    /// Picks any listed action
    Random,
    /// Reads telegraphs, eats, picks its gear and searches side branches
    Careful,
    /// The careful bot, limited in a fight to stepping and striking
    Stepper,
}

/// What a player has in front of them.
pub struct Screen<'a> {
    pub view: Snapshot,
    run: &'a Run,
}

impl Screen<'_> {
    pub fn read(&self, query: &Query) -> Result<Answer, GameError> {
        self.run.read(query)
    }
}

trait Bot {
    fn choose(&mut self, screen: &Screen) -> Action;
}

pub struct Outcome {
    pub run: Run,
    /// The run's phase is still playing or choosing if the bot got stuck.
    pub last: Snapshot,
    pub actions: Vec<Action>,
    pub health_lost: i32,
}

pub fn play(kind: Kind, seed: &Seed, depth: u32) -> Result<Outcome, GameError> {
    let mut bot: Box<dyn Bot> = match kind {
        Kind::Random => Box::new(random::Random::new(seed)),
        Kind::Careful => Box::new(Careful::new(Answers::All)),
        Kind::Stepper => Box::new(Careful::new(Answers::StepAndStrike)),
    };
    let mut run = Run::new(seed.clone(), depth)?;
    let (mut actions, mut health_lost) = (vec![], 0);
    let (mut depth, mut spent) = (depth, 0);
    loop {
        let screen = Screen { view: run.snapshot(), run: &run };
        (depth, spent) =
            (screen.view.depth, if screen.view.depth == depth { spent + 1 } else { 0 });
        if matches!(screen.view.phase, Phase::Dead | Phase::Won) || spent > LONGEST_SECTION {
            return Ok(Outcome { last: screen.view, run, actions, health_lost });
        }
        let action = bot.choose(&screen);
        for event in run.step(&action)? {
            if let GameEvent::Hurt { who: 0, damage, .. } = event {
                health_lost += damage;
            }
        }
        actions.push(action);
    }
}
