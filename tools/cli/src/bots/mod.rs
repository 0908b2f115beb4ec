//! Bots. They know only what a player is shown, so a bot's win shows that a player could win.

mod careful;
mod random;
pub mod tally;
mod trial;

pub use careful::Trick;
use careful::{Answers, Appetite, Careful, Gait, Temper, Thrift};
use clap::ValueEnum;
use hollowpack::content::{Content, Id, Property};
use hollowpack::dice::Seed;
use hollowpack::game::{Action, Answer, GameError, GameEvent, Phase, Query, Run, Snapshot};
use hollowpack::geology::Geology;
use hollowpack::text;
use tally::Tally;

/// A bot that spends this many actions on one section is stuck.
const LONGEST_SECTION: usize = 4_000;

#[derive(Clone, Copy, ValueEnum)]
pub enum Kind {
    /// Picks any listed action
    Random,
    /// Hits whatever is near, ignores telegraphs and eats when low
    Reckless,
    /// Reads telegraphs, eats, picks its gear and searches side branches
    Careful,
    /// The careful bot, limited in a fight to stepping and striking
    Stepper,
    /// The careful bot, hushed whenever it has the breath
    Sneak,
    /// The careful bot, but it never hushes or robs
    Fighter,
    /// The careful bot, but it never gathers or crafts
    Idler,
    /// The careful bot, but it never breaks an Artifact except to save its life
    Keeper,
    /// The careful bot, breaking every Artifact at once
    Breaker,
    /// The careful bot, working every site that it can
    Blind,
    /// The careful bot, reading sites for the property in --want
    Reader,
}

/// What a player has in front of them.
pub struct Screen<'a> {
    pub view: Snapshot,
    /// A walk is going on by itself.
    pub is_walking: bool,
    run: &'a Run,
}

impl Screen<'_> {
    pub fn read(&self, query: &Query) -> Result<Answer, GameError> {
        self.run.read(query)
    }
}

trait Bot {
    fn choose(&mut self, screen: &Screen) -> Action;

    /// How many more steps of the walk just chosen it takes without looking, as a player does. The
    /// game stops a walk sooner if anything happens.
    fn stride(&self) -> usize {
        0
    }
}

pub struct Outcome {
    pub run: Run,
    /// The run's phase is still playing or choosing if the bot got stuck.
    pub last: Snapshot,
    pub actions: Vec<Action>,
    pub tally: Tally,
    /// Why the game refused what the bot chose. That leaves it stuck.
    pub refusal: Option<GameError>,
}

impl Kind {
    fn bot(self, seed: &Seed, &Terms { wanted, artifact, trick, .. }: &Terms) -> Box<dyn Bot> {
        let usual = Temper {
            answers: Answers::All,
            appetite: Appetite::AsNeeded,
            thrift: Thrift::Chooses,
            gait: Gait::Steady,
            trick,
            heirloom: artifact.cloned(),
        };
        // A cue means the same in every run, so this is what a veteran knows.
        let cues = || wanted.cues.values().flatten().cloned().collect();
        Box::new(Careful::new(match self {
            Self::Random => return Box::new(random::Random::new(seed)),
            Self::Reckless => Temper {
                answers: Answers::Rash,
                appetite: Appetite::Never,
                thrift: Thrift::KeepsAll,
                ..usual
            },
            Self::Careful => usual,
            Self::Stepper => Temper { answers: Answers::StepAndStrike, ..usual },
            Self::Sneak => Temper { gait: Gait::Sneaking, ..usual },
            Self::Fighter => Temper { gait: Gait::Bold, ..usual },
            Self::Idler => Temper { appetite: Appetite::Never, ..usual },
            Self::Keeper => Temper { thrift: Thrift::KeepsAll, ..usual },
            Self::Breaker => Temper { thrift: Thrift::BreaksAll, ..usual },
            Self::Blind => Temper { appetite: Appetite::Blind, ..usual },
            Self::Reader => Temper { appetite: Appetite::Reading(cues()), ..usual },
        }))
    }
}

/// How a run is set up.
pub struct Terms<'a> {
    pub depth: u32,
    pub wanted: &'a Property,
    pub artifact: Option<&'a Id>,
    pub vows: &'a [Id],
    pub trick: Option<Trick>,
    pub in_words: bool,
}

pub fn play(kind: Kind, seed: &Seed, terms: &Terms) -> Result<Outcome, GameError> {
    let &Terms { depth, artifact, vows, in_words, .. } = terms;
    let (mut bot, geology) = (kind.bot(seed, terms), Geology::new(&Content::builtin(), seed));
    let mut run = Run::under_vows(seed.clone(), depth, vows)?;
    artifact.into_iter().for_each(|id| run.grant(id));
    let (mut actions, mut tally) = (vec![], Tally::default());
    let (mut depth, mut arrival) = (depth, 0);
    let (last, refusal) = 'run: loop {
        let screen = Screen { view: run.snapshot(), is_walking: tally.is_under_way(), run: &run };
        if screen.view.depth != depth {
            (depth, arrival) = (screen.view.depth, actions.len());
        }
        let spent = actions.len() - arrival;
        if matches!(screen.view.phase, Phase::Dead | Phase::Won) || spent > LONGEST_SECTION {
            break (screen.view, None);
        }
        let action = bot.choose(&screen);
        let view = screen.view;
        if in_words {
            let line = text::command_for(run.content(), &view, &action) + "!";
            if let Err(refusal) = text::command(&mut run, &line) {
                break (view, Some(refusal));
            }
            actions.push(action);
            continue;
        }
        for taken in 0..=bot.stride() {
            if let Some(id) = artifact.filter(|_| tally.fired == 0) {
                tally.fired = trial::makes_a_difference(&run, id, &action).into();
            }
            let events = match run.step(&action) {
                // What it saw on the way has closed the way.
                Err(_) if taken > 0 => break,
                Err(refusal) => break 'run (view, Some(refusal)),
                Ok(events) => events,
            };
            tally.count(&view, &action, &events, &geology);
            actions.push(action.clone());
            if !matches!(events.last(), Some(GameEvent::Progress { go_on: true })) {
                break;
            }
        }
    };
    Ok(Outcome { run, last, actions, tally, refusal })
}
