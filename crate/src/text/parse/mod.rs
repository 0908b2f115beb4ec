//! Turns a typed line into a command. Parsing changes nothing.
//!
//! This file matches each verb to its parser, and the parsers are grouped by system.

mod artifacts;
mod combat;
mod command;
mod company;
mod crafting;
mod descent;
mod examine;
mod gathering;
mod house;
mod movement;
mod pack;
mod parser;
mod player;
mod profile;
mod waystation;

pub use command::{Command, FollowUp, Sequence};

use self::parser::{Parsed, Parser, print};
use super::describe;
use super::lookup;
use super::reply::Request;
use super::verbs::{Verb, find_verb};
use super::words::first_word;
use crate::game::{Action, GameError, Phase, Run, Spoilers};
use crate::lookalike::fold;

pub fn parse(line: &str, run: &Run) -> Parsed {
    let (verb, verbatim) = first_word(line);
    let typed =
        fold(verbatim.trim_end_matches('!')).split_whitespace().collect::<Vec<_>>().join(" ");
    let skips_warning = line.trim_end().ends_with('!');
    let parser = Parser {
        run,
        view: run.snapshot(),
        verb: verb.trim_end_matches('!'),
        typed: &typed,
        skips_warning,
    };
    let verb =
        if parser.verb.is_empty() { Verb::Look } else { find_verb(run.content(), parser.verb)? };
    parser.parse_verb(verb, verbatim)
}

/// Works out the actions of a follow-up, now that the player has arrived. It returns `None` if
/// there is nothing left to do, since the last step of a walk usually picks up what was to be
/// fetched.
pub fn parse_follow_up(
    follow_up: &FollowUp,
    run: &Run,
    skips_warning: bool,
) -> Result<Option<Sequence>, GameError> {
    let parser = Parser {
        run,
        view: run.snapshot(),
        verb: follow_up.verb().word(),
        typed: "",
        skips_warning,
    };
    let action = match follow_up {
        // A switch is worked by arriving on it.
        FollowUp::Pull => parser.can_pull_here().then_some(Action::Pull),
        FollowUp::TakeAll => (!run.has_nothing_to_take()).then_some(Action::Take),
        FollowUp::TakeNamed(name) => {
            lookup::underfoot(name, &parser.view).ok().map(|index| Action::TakeOne { index })
        }
        FollowUp::TakeWay(index) => Some(Action::TakeWay { index: *index }),
        FollowUp::Hire { payment } => return parser.hire_partner(payment.as_deref()).map(Some),
    };
    Ok(action.map(|action| parser.sequence(vec![action])))
}

impl Parser<'_> {
    /// `verbatim` is the rest of the line exactly as it was typed.
    fn parse_verb(&self, verb: Verb, verbatim: &str) -> Parsed {
        let (run, view, typed) = (self.run, &self.view, self.typed);
        let is_over = matches!(view.phase, Phase::Dead | Phase::Won);
        if !typed.is_empty() && verb.takes_no_words() {
            return Err(self.usage());
        }
        match verb {
            Verb::Look if typed.is_empty() => Ok(Command::Print(describe::look_around(run, view))),
            Verb::Look => self.examine(typed),
            Verb::Step(dir) => self.act(Action::Move { dir }),
            Verb::Go => self.go(),
            Verb::Explore => self.act(Action::Explore),
            Verb::Pull => self.pull(),
            Verb::Undo => self.act(Action::Undo),
            Verb::Reset => self.act(Action::Reset),
            Verb::Assist if matches!(typed, "" | "me") => self.act(Action::Assist),
            Verb::Assist => Err(self.usage()),
            Verb::Down => self.descend(),
            Verb::Way => self.way(),
            Verb::Up => self.act(Action::ClimbOut),
            Verb::Rest => self.act(Action::Wait),
            Verb::Sleep => self.act(Action::Sleep),
            Verb::Power => self.power(),
            Verb::Attack => self.attack(),
            Verb::Carry => self.carry(),
            Verb::Move => self.perform(),
            Verb::Mine | Verb::Fish => self.gather(verb),
            Verb::Reel | Verb::Release => self.act(Action::Reel { land: verb == Verb::Reel }),
            Verb::Get => self.get(),
            Verb::Put => self.put(),
            Verb::Drop | Verb::Use => self.use_or_drop(verb),
            Verb::Swap => self.swap(),
            Verb::Stow => self.stow(),
            Verb::Craft => self.craft(),
            Verb::Pick | Verb::Choose => self.choose(verb),
            Verb::Invoke | Verb::Break => self.invoke_or_break(verb),
            Verb::Grow => self.act(Action::GrowPack),
            Verb::Enter => self.act(Action::ClimbIn),
            Verb::House => print(describe::house_plots(run, view)?),
            Verb::Build => self.build(),
            Verb::Upgrade
            | Verb::Turn
            | Verb::Shift
            | Verb::Dismantle
            | Verb::Work
            | Verb::Call => self.use_structure(verb),
            Verb::Talk | Verb::Read => self.talk_or_read(verb),
            Verb::Say => self.reply(),
            Verb::Hire => self.hire(),
            Verb::Barter => self.barter(),
            Verb::Bye => self.act(Action::EndTalk),
            Verb::Order | Verb::Give | Verb::Dismiss => self.direct_companion(verb),
            Verb::Pack => print(describe::inventory(run.content(), view)),
            Verb::Score => print(describe::character_sheet(run, view)?),
            Verb::Journal => print(describe::fact_list(run, Spoilers::None, typed)?),
            Verb::Spoil if !is_over => Err(GameError::plain("not_over")),
            Verb::Hints | Verb::Spoil if !self.skips_warning => {
                Err(GameError::new(run.content(), "would_spoil", &[("verb", &self.verb)]))
            }
            Verb::Hints => print(describe::fact_list(run, Spoilers::Hint, typed)?),
            Verb::Spoil => print(describe::fact_list(run, Spoilers::Full, typed)?),
            Verb::Log => print(describe::recent_log(run)?),
            Verb::Brief => print(describe::recap(run)?),
            Verb::Help => print(if typed.is_empty() {
                describe::general_help(run, view)
            } else {
                describe::help_on(run, typed)?
            }),
            Verb::Note => self.note(verbatim),
            Verb::Unnote => self.unnote(verbatim),
            Verb::Alias => self.alias(verbatim),
            Verb::Unalias => self.unalias(verbatim),
            Verb::Prompt => self.set_prompt(verbatim),
            Verb::Map => self.set_map(),
            Verb::Deeper => self.act(Action::GoDeeper),
            Verb::Abandon => self.act(Action::Abandon),
            Verb::Vows if typed.is_empty() => print(describe::vow_list(run)?),
            Verb::Origin if typed.is_empty() => print(describe::origin_list(run)?),
            Verb::New | Verb::Gentle | Verb::Short | Verb::Origin | Verb::Vows | Verb::Daily
                if !is_over =>
            {
                Err(GameError::plain("not_over"))
            }
            Verb::New | Verb::Gentle | Verb::Short => Ok(Command::Ask(Request::NewRun {
                seed: Some(verbatim.to_owned()).filter(|seed| !seed.is_empty()),
                vows: vec![],
                gentle: verb == Verb::Gentle,
                origin: None,
                short: verb == Verb::Short,
            })),
            Verb::Origin => self.origin(),
            Verb::Vows => self.swear(),
            Verb::Daily => Ok(Command::Ask(Request::Daily)),
            Verb::History => self.history(),
            Verb::Quit => Ok(Command::Ask(Request::Quit)),
        }
    }
}
