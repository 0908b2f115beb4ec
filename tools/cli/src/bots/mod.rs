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
    play_until(kind, seed, Run::new(seed.clone(), depth)?, |_| false)
}

fn play_until(
    kind: Kind,
    seed: &Seed,
    mut run: Run,
    is_done: fn(&Snapshot) -> bool,
) -> Result<Outcome, GameError> {
    let mut bot: Box<dyn Bot> = match kind {
        Kind::Random => Box::new(random::Random::new(seed)),
        Kind::Careful => Box::new(Careful::new(Answers::All)),
        Kind::Stepper => Box::new(Careful::new(Answers::StepAndStrike)),
    };
    let (mut actions, mut health_lost) = (vec![], 0);
    let (mut depth, mut spent) = (0, 0);
    loop {
        let screen = Screen { view: run.snapshot(), run: &run };
        (depth, spent) =
            (screen.view.depth, if screen.view.depth == depth { spent + 1 } else { 0 });
        let is_over = matches!(screen.view.phase, Phase::Dead | Phase::Won);
        if is_over || is_done(&screen.view) || spent > LONGEST_SECTION {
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

#[cfg(test)]
mod tests {
    use hollowpack::cave::Cave;
    use hollowpack::content::Content;
    use hollowpack::sheet::{Piece, Sheet};

    use super::*;

    /// Whether the bot, with nothing in its hands or pack, gets down the stairs of a drawn cave.
    fn gets_past(rows: &[String], creature: Piece) -> bool {
        let (content, seed) = (Content::builtin(), Seed::new("bare hands").unwrap());
        let sheet = Sheet::draw(rows, &[('m', creature)]).unwrap();
        let mut run =
            Run::touring(content.clone(), seed.clone(), Cave::from_sheet(&content, &sheet, 1));
        // A keeper notices, so that it has to be fought and cannot be robbed.
        run.step(&Action::Wait).unwrap();
        let is_down = |view: &Snapshot| view.phase == Phase::Choosing;
        is_down(&play_until(Kind::Careful, &seed, run, is_down).unwrap().last)
    }

    #[test]
    fn every_keeper_and_guardian_can_be_beaten_bare_handed() {
        let content = Content::builtin();
        let room = ["......", "......", "@m....P>", "......", "......"].map(String::from);
        let keepers = content.monsters.iter().filter(|(_, monster)| monster.keeper);
        let mut unbeaten: Vec<_> =
            keepers.map(|(id, _)| id).filter(|id| !gets_past(&room, Piece::keeper(id))).collect();
        for network in content.networks.values() {
            let ends = ["@..........".to_owned(), "....m>.....".to_owned()];
            let arena = [&ends[..1], &network.arena, &ends[1..]].concat();
            if !gets_past(&arena, Piece::awake(&network.guardian)) {
                unbeaten.push(&network.guardian);
            }
        }
        assert!(unbeaten.is_empty(), "{unbeaten:?}");
    }
}
