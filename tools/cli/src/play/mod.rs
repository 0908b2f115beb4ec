//! `hollowpack play`: the game in a terminal.

mod colour;
mod files;
mod input;

use hollowpack::content::Id;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::SystemTime;

use colour::Depth;
use files::Folder;
use hollowpack::dice::Seed;
use hollowpack::game::{GameError, Run};
use hollowpack::profile::{DailyTry, Day};
use hollowpack::save::{Roster, Slot};
use hollowpack::text::{self, Request, printable};
use input::Input;

/// A longer pause between two lines is time away from the game.
const LONGEST_THOUGHT: u64 = 60;

#[derive(clap::Args)]
pub struct Args {
    /// For a new run. A run in progress is resumed instead, and never replaced
    #[arg(long, value_parser = |text: &str| Seed::new(text))]
    seed: Option<Seed>,
    /// The folder to save in [default: hollowpack in $XDG_DATA_HOME or ~/.local/share]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Play as this profile, which is made if it is new [default: the last one used]
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
}

fn clock() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}

struct Session<W> {
    slot: Slot<Folder>,
    run: Run,
    depth: Depth,
    out: W,
}

pub fn run(args: &Args, out: &mut impl Write) -> io::Result<ExitCode> {
    let folder = Folder::open(args.data.clone())?;
    let roster = Roster::new(folder.clone(), "hollowpack");
    args.profile.iter().try_for_each(|name| roster.select(name)).map_err(io::Error::other)?;
    let mut slot = roster.open();
    let mut input = Input::open(folder.0.join(format!("{}.lines", slot.name().replace(':', "."))))?;
    let resumed = match slot.resume() {
        Err(error) if error.code == "damaged_save" => {
            writeln!(out, "{error} It has been set aside.").map(|()| None)?
        }
        other => other.map_err(io::Error::other)?,
    };
    let is_new = resumed.is_none();
    let (run, opening) = match resumed {
        Some(resumed) => {
            if resumed.fell_back {
                writeln!(out, "The latest save was damaged. This is the one before it.")?;
            }
            if args.seed.as_ref().is_some_and(|seed| seed.as_str() != resumed.run.seed()) {
                writeln!(
                    out,
                    "A run on another seed is in progress. Type “abandon”, then “new SEED”, to replace it."
                )?;
            }
            (resumed.run, &["brief", "look"][..])
        }
        None => (
            begin(&mut slot, args.seed.clone(), &[]).map_err(io::Error::other)?,
            &["log", "look"][..],
        ),
    };
    let mut session = Session { slot, run, depth: Depth::of_terminal(), out };
    if is_new {
        session.announce()?;
    }
    opening.iter().try_for_each(|line| session.show(line))?;
    writeln!(session.out, "Type “help” for the commands.")?;
    loop {
        let (spans, asked_at) = (text::prompt(&session.run), clock());
        let [plain, painted] = [Depth::Plain, session.depth].map(|depth| {
            spans
                .iter()
                .map(|span| depth.paint(&span.text, span.colour.as_deref(), span.bold))
                .collect::<String>()
                + " "
        });
        let Some(line) = input.next(&plain, &painted, &mut session.out)? else { break };
        if !session.obey(&line, clock().saturating_sub(asked_at).min(LONGEST_THOUGHT) as u32)? {
            break;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn begin(slot: &mut Slot<Folder>, seed: Option<Seed>, vows: &[Id]) -> Result<Run, GameError> {
    let mut run = Run::under_vows(
        seed.map_or_else(|| Seed::fresh().map_err(|_| GameError::plain("no_entropy")), Ok)?,
        1,
        vows,
    )?;
    slot.today = Day::of_unix_time(clock());
    slot.begin(&mut run).map(|()| run)
}

impl<W: Write> Session<W> {
    /// The game's own line, which no alias may change.
    fn show(&mut self, line: &str) -> io::Result<()> {
        let reply = text::command_unaliased(&mut self.run, line).map_err(io::Error::other)?;
        self.print(&reply)
    }

    fn print(&mut self, reply: &text::Reply) -> io::Result<()> {
        reply.lines.iter().try_for_each(|line| {
            writeln!(self.out, "{}", self.depth.paint(&line.text, line.colour.as_deref(), false))
        })
    }

    fn history(&mut self, index: Option<usize>) -> io::Result<()> {
        let history = self.slot.history().map_err(io::Error::other)?;
        let listed = history
            .iter()
            .enumerate()
            .filter(|(place, _)| index.is_none_or(|index| index == *place));
        for (place, past) in listed {
            writeln!(self.out, "{}. {} {}", place + 1, past.date, printable(&past.share))?;
            let story = past
                .keepsake
                .iter()
                .flat_map(|keepsake| &keepsake.story)
                .filter(|_| index.is_some());
            story.into_iter().try_for_each(|line| writeln!(self.out, "  {}", printable(line)))?;
        }
        writeln!(self.out, "Finished runs: {}.", history.len())
    }

    fn announce(&mut self) -> io::Result<()> {
        let counts = match self.slot.profile().daily {
            Some(DailyTry::First) => " This is the try that counts.",
            Some(DailyTry::Again) => " Your first try at it is the one that counts.",
            None => "",
        };
        writeln!(self.out, "A new run begins, on the seed {}.{counts}", printable(self.run.seed()))
    }

    /// Returns whether to go on.
    fn obey(&mut self, line: &str, seconds: u32) -> io::Result<bool> {
        let reply = match text::command(&mut self.run, line) {
            Ok(reply) => reply,
            Err(refusal) => {
                return writeln!(self.out, "{}", printable(&refusal.message)).map(|()| true);
            }
        };
        // A death is saved before it is shown.
        self.slot.today = Day::of_unix_time(clock());
        self.slot.store(&mut self.run, seconds).map_err(io::Error::other)?;
        self.print(&reply)?;
        let (seed, vows) = match reply.request {
            None => return Ok(true),
            Some(Request::Quit) => return Ok(false),
            Some(Request::History { index }) => return self.history(index).map(|()| true),
            Some(Request::Daily) => (Some(self.slot.today.seed()), vec![]),
            Some(Request::NewRun { seed, vows }) => {
                (seed, vows.iter().map(|id| Id::from(&**id)).collect())
            }
        };
        match seed
            .map(|text| Seed::new(&text))
            .transpose()
            .map_err(GameError::from)
            .and_then(|seed| begin(&mut self.slot, seed, &vows))
        {
            Ok(run) => {
                self.run = run;
                self.announce()?;
                self.show("look")?;
            }
            Err(refusal) => writeln!(self.out, "{refusal}")?,
        }
        Ok(true)
    }
}
