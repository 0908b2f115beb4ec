//! `hollowpack play`: the game in a terminal.

mod colour;
mod files;
mod input;
mod pipe;
mod saved_game;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use colour::ColourSupport;
use files::Folder;
use hollowpack::content::{Content, Id};
use hollowpack::dice::Seed;
use hollowpack::game::RunSetup;
use hollowpack::profile::DailyTry;
use hollowpack::text::{self, Request, printable};
use input::Input;
use saved_game::{Opening, Outcome, SavedGame, clock};

/// A longer pause between two lines, in seconds, is not counted as play time.
const LONGEST_PAUSE: u64 = 60;

#[derive(clap::Args)]
pub struct Args {
    /// For a new run. A run in progress is resumed instead, and never replaced
    #[arg(long, value_parser = |text: &str| Seed::new(text))]
    seed: Option<Seed>,
    /// Begin a new run on the Gentle setting, with more health and food
    #[arg(long)]
    gentle: bool,
    /// Begin a new run as this origin
    #[arg(long, value_parser = |text: &str| crate::seeds::parse_id(&Content::builtin().origins, text))]
    origin: Option<Id>,
    /// Begin a new run on the short descent, of five caves
    #[arg(long)]
    short: bool,
    /// The folder to save in [default: hollowpack in $XDG_DATA_HOME or ~/.local/share]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Play as this profile, which is made if it is new [default: the last one used]
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
}

struct Session<W> {
    game: SavedGame,
    depth: ColourSupport,
    out: W,
}

pub fn run(args: &Args, out: &mut impl Write) -> io::Result<ExitCode> {
    let folder = Folder::open(args.data.clone())?;
    let setup = RunSetup {
        gentle: args.gentle,
        origin: args.origin.clone(),
        short: args.short,
        ..RunSetup::default()
    };
    let (game, opening) =
        SavedGame::open(&folder, args.profile.as_deref(), args.seed.clone(), &setup)?;
    let mut input = Input::open(folder.file_for(&format!("{}:lines", game.slot.name())))?;
    let mut session = Session { game, depth: ColourSupport::of_terminal(), out };
    session.greet(opening, args.seed.as_ref())?;
    writeln!(session.out, "Type “help” for the commands.")?;
    loop {
        let (spans, asked_at) = (text::prompt(&session.game.run), clock());
        let [plain, painted] = [ColourSupport::Plain, session.depth].map(|depth| {
            spans
                .iter()
                .map(|span| depth.paint(&span.text, span.colour.as_deref(), span.bold))
                .collect::<String>()
                + " "
        });
        let Some(line) = input.next(&plain, &painted, &mut session.out)? else { break };
        if !session
            .run_command(&line, clock().saturating_sub(asked_at).min(LONGEST_PAUSE) as u32)?
        {
            break;
        }
    }
    Ok(ExitCode::SUCCESS)
}

impl<W: Write> Session<W> {
    fn greet(&mut self, opening: Opening, asked: Option<&Seed>) -> io::Result<()> {
        self.report_damage()?;
        match opening {
            Opening::NewAfterDamage => writeln!(
                self.out,
                "The save is damaged and cannot be opened. It has been set aside."
            )?,
            Opening::FellBack => {
                writeln!(self.out, "The latest save was damaged. This is the one before it.")?;
            }
            Opening::New | Opening::Resumed => {}
        }
        if matches!(opening, Opening::New | Opening::NewAfterDamage) {
            self.announce()?;
            self.show("log")?;
        } else {
            if asked.is_some_and(|seed| seed.as_str() != self.game.run.seed()) {
                writeln!(
                    self.out,
                    "A run on another seed is in progress. Type “abandon”, then “new SEED”, to replace it."
                )?;
            }
            self.show("brief")?;
        }
        self.show("look")
    }

    /// Tells the player of damaged files, since notes or past runs would otherwise vanish
    /// unannounced.
    fn report_damage(&mut self) -> io::Result<()> {
        if !self.game.slot.found_damage() {
            return Ok(());
        }
        writeln!(
            self.out,
            "This profile's journal or history is damaged. It has been set aside in the save folder."
        )
    }

    /// Runs a command of the game's own, which the player's aliases may not change.
    fn show(&mut self, line: &str) -> io::Result<()> {
        let reply = text::command_unaliased(&mut self.game.run, line).map_err(io::Error::other)?;
        self.print(&reply)
    }

    fn print(&mut self, reply: &text::Reply) -> io::Result<()> {
        reply.lines.iter().try_for_each(|line| {
            writeln!(self.out, "{}", self.depth.paint(&line.text, line.colour.as_deref(), false))
        })
    }

    fn history(&mut self, index: Option<usize>) -> io::Result<()> {
        let history = self.game.history()?;
        self.report_damage()?;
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
        let counts = match self.game.slot.profile().daily {
            Some(DailyTry::First) => " This is the try that counts.",
            Some(DailyTry::Again) => " Your first try at it is the one that counts.",
            None => "",
        };
        writeln!(
            self.out,
            "A new run begins, on the seed {}.{counts}",
            printable(self.game.run.seed())
        )
    }

    /// Returns whether to go on.
    fn run_command(&mut self, line: &str, seconds: u32) -> io::Result<bool> {
        match self.game.run_command(line, seconds)? {
            Outcome::Done(reply) => {
                self.print(&reply)?;
                match reply.request {
                    Some(Request::Quit) => return Ok(false),
                    Some(Request::History { index }) => self.history(index)?,
                    _ => {}
                }
            }
            Outcome::Begun => {
                self.announce()?;
                self.show("look")?;
            }
            Outcome::Refused(refusal) => writeln!(self.out, "{}", printable(&refusal.message))?,
            Outcome::Overtaken => {
                writeln!(
                    self.out,
                    "Another terminal has played on, so that line was not carried out. You are now here."
                )?;
                self.show("look")?;
            }
        }
        Ok(true)
    }
}
