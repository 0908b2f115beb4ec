//! A run and the slot that keeps it, in a folder that other terminals may be using too.

use std::io;
use std::time::SystemTime;

use hollowpack::content::Id;
use hollowpack::dice::Seed;
use hollowpack::game::{GameError, PastRunView, Phase, Run, RunSetup};
use hollowpack::profile::Day;
use hollowpack::save::{DecodeError, Roster, RosterError, SaveError, Slot, digest};
use hollowpack::text::{self, Reply, Request};

use super::files::{BASE, Folder};

/// Each method holds the folder's lock while it works, and prints nothing, since output can block.
pub struct SavedGame {
    folder: Folder,
    pub slot: Slot<Folder>,
    pub run: Run,
}

/// Whether the session began a run or resumed one.
#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    New,
    NewAfterDamage,
    Resumed,
    FellBack,
}

/// The result of a typed line.
pub enum Outcome {
    Done(Reply),
    /// The line asked for a new run, which has begun.
    Begun,
    Refused(GameError),
    /// Another terminal had played on, so the line was dropped and that terminal's run was loaded.
    Overtaken,
}

pub fn clock() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}

impl SavedGame {
    /// `seed` and `setup` are used only if there is no run to resume, or it has been won and `seed` is
    /// another.
    pub fn open(
        folder: &Folder,
        profile: Option<&str>,
        seed: Option<Seed>,
        setup: &RunSetup,
    ) -> io::Result<(Self, Opening)> {
        let _lock = folder.lock()?;
        let roster = Roster::new(folder.clone(), BASE);
        profile.into_iter().try_for_each(|name| roster.select(name)).map_err(
            |error| match error {
                RosterError::Save(error) => folder.explain(error),
                refusal => io::Error::other(GameError::from(refusal)),
            },
        )?;
        let mut slot = roster.open();
        slot.today = Day::of_unix_time(clock());
        let asked = seed.clone();
        let is_done_with = |run: &Run| {
            asked.as_ref().is_some_and(|seed| seed.as_str() != run.seed())
                && run.snapshot().phase == Phase::Won
        };
        let begin = |slot: &mut Slot<Folder>| {
            let mut run = new_run(seed, setup).map_err(io::Error::other)?;
            slot.begin(&mut run).map(|()| run).map_err(|error| folder.explain(error))
        };
        let (run, opening) = match slot.resume() {
            Ok(Some(resumed)) if is_done_with(&resumed.run) => (begin(&mut slot)?, Opening::New),
            Ok(Some(resumed)) if resumed.fell_back => (resumed.run, Opening::FellBack),
            Ok(Some(resumed)) => (resumed.run, Opening::Resumed),
            Ok(None) => (begin(&mut slot)?, Opening::New),
            Err(SaveError::Decode(DecodeError::Damaged)) => {
                (begin(&mut slot)?, Opening::NewAfterDamage)
            }
            Err(error) => return Err(folder.explain(error)),
        };
        Ok((Self { folder: folder.clone(), slot, run }, opening))
    }

    /// Carries out a line and saves the result, so that even a death is saved before it is shown.
    pub fn run_command(&mut self, line: &str, seconds: u32) -> io::Result<Outcome> {
        let _lock = self.folder.lock()?;
        self.slot.today = Day::of_unix_time(clock());
        let before = self.run.clone();
        let reply = match text::command(&mut self.run, line) {
            Ok(reply) => reply,
            Err(refusal) => return Ok(Outcome::Refused(refusal)),
        };
        match self.slot.store(&mut self.run, seconds) {
            Ok(()) => self.start_requested_run(reply),
            Err(SaveError::Stale) => self.catch_up(&before, line, reply, seconds),
            Err(error) => Err(self.folder.explain(error)),
        }
    }

    /// Returns the past runs, latest first.
    pub fn history(&self) -> io::Result<Vec<PastRunView>> {
        let _lock = self.folder.lock()?;
        self.slot.history().map_err(|error| self.folder.explain(error))
    }

    /// Another terminal has saved since this one did, so the line is tried again on what it saved.
    fn catch_up(
        &mut self,
        before: &Run,
        line: &str,
        first_reply: Reply,
        seconds: u32,
    ) -> io::Result<Outcome> {
        if first_reply.request == Some(Request::Quit) {
            return Ok(Outcome::Done(first_reply));
        }
        let Some(latest) = self.slot.resume().map_err(|error| self.folder.explain(error))? else {
            if matches!(self.start_requested_run(first_reply)?, Outcome::Begun) {
                return Ok(Outcome::Begun);
            }
            // Saving this terminal's copy of the run would bring it back to life.
            return Err(io::Error::other(
                "another terminal has ended this profile's run, so that line was not carried out: \
                 start again for a new run",
            ));
        };
        let stored = digest(&latest.run);
        self.run = latest.run.clone();
        let reply = text::command(&mut self.run, line);
        let acts = digest(&self.run) != stored || reply.as_ref().map_or(true, begins_a_run);
        if acts && stored != digest(before) {
            self.run = latest.run;
            return Ok(Outcome::Overtaken);
        }
        match reply {
            Ok(reply) => {
                let saved = self.slot.store(&mut self.run, seconds);
                saved.map_err(|error| self.folder.explain(error))?;
                self.start_requested_run(reply)
            }
            Err(refusal) => Ok(Outcome::Refused(refusal)),
        }
    }

    /// Begins the run that a reply asks for, if it asks for one.
    fn start_requested_run(&mut self, reply: Reply) -> io::Result<Outcome> {
        let (seed, setup) = match &reply.request {
            Some(Request::Daily) => (Some(self.slot.today.seed()), RunSetup::default()),
            Some(Request::NewRun { seed, vows, gentle, origin, short }) => {
                let vows = vows.iter().map(|id| Id::from(&**id)).collect();
                (
                    seed.clone(),
                    RunSetup {
                        vows,
                        gentle: *gentle,
                        origin: origin.as_deref().map(Id::from),
                        short: *short,
                        ..RunSetup::default()
                    },
                )
            }
            _ => return Ok(Outcome::Done(reply)),
        };
        let seed = seed.map(|text| Seed::new(&text)).transpose().map_err(GameError::from);
        let mut run = match seed.and_then(|seed| new_run(seed, &setup)) {
            Ok(run) => run,
            Err(refusal) => return Ok(Outcome::Refused(refusal)),
        };
        match self.slot.begin(&mut run) {
            Ok(()) => {
                self.run = run;
                Ok(Outcome::Begun)
            }
            Err(error @ SaveError::Storage(_)) => Err(self.folder.explain(error)),
            Err(refusal) => Ok(Outcome::Refused(refusal.into())),
        }
    }
}

fn begins_a_run(reply: &Reply) -> bool {
    matches!(reply.request, Some(Request::Daily | Request::NewRun { .. }))
}

fn new_run(seed: Option<Seed>, setup: &RunSetup) -> Result<Run, GameError> {
    let fresh = || Seed::fresh().map_err(|_| GameError::plain("no_entropy"));
    Run::start(seed.map_or_else(fresh, Ok)?, setup)
}
