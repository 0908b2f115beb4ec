//! Reads a typed line. It changes nothing.

mod belongings;
mod cave;
mod house;
mod people;

use super::aliases::stored_name;
use super::names::first_word;
use super::verbs::{self, Verb};
use super::{Request, TextLine, lists, prompt, room};
use crate::game::{Action, GameError, Phase, Run, Snapshot, Spoilers};
use crate::game::{Answer, Query};
use crate::grid::Pos;
use crate::lookalike::fold;
use crate::profile::Edit;

#[derive(Debug, PartialEq)]
pub enum Command {
    Print(Vec<TextLine>),
    Act(Intent),
    Write(Edit),
    Ask(Request),
}

#[derive(Debug, Default, PartialEq)]
pub struct Intent {
    pub actions: Vec<Action>,
    /// A line that ends in `!` gets no warning.
    pub insists: bool,
    /// A warning that only typing needs, since the page would have shown as much beforehand.
    pub caution: Option<String>,
    /// The line to carry out once a travel has got there. It is read only then, because what is
    /// picked up on the way changes the numbers of things.
    pub on_arrival: Option<String>,
}

type Parsed = Result<Command, GameError>;

struct Parser<'a> {
    run: &'a Run,
    view: Snapshot,
    verb: &'a str,
    /// All after the verb, in lower case, and with straight quotes and single spaces.
    typed: &'a str,
    insists: bool,
}

fn print(lines: Vec<String>) -> Parsed {
    Ok(Command::Print(lines.into_iter().map(TextLine::from).collect()))
}

pub fn parse(line: &str, run: &Run) -> Parsed {
    let (verb, verbatim) = first_word(line);
    let typed =
        fold(verbatim.trim_end_matches('!')).split_whitespace().collect::<Vec<_>>().join(" ");
    let insists = line.trim_end().ends_with('!');
    let parser = Parser {
        run,
        view: run.snapshot(),
        verb: verb.trim_end_matches('!'),
        typed: &typed,
        insists,
    };
    parser.command(
        if parser.verb.is_empty() { Verb::Look } else { verbs::find(run.content(), parser.verb)? },
        verbatim,
    )
}

impl Parser<'_> {
    fn act(&self, action: Action) -> Parsed {
        self.act_in_turn(vec![action])
    }

    fn act_in_turn(&self, actions: Vec<Action>) -> Parsed {
        Ok(Command::Act(self.intent(actions)))
    }

    fn intent(&self, actions: Vec<Action>) -> Intent {
        Intent { actions, insists: self.insists, ..Intent::default() }
    }

    fn go_and(&self, at: Pos, line: String) -> Parsed {
        Ok(Command::Act(Intent { on_arrival: Some(line), ..self.intent(vec![cave::travel(at)]) }))
    }

    /// The refusal for words that fit none of a verb's forms.
    fn usage(&self) -> GameError {
        GameError::new(
            self.run.content(),
            "bad_usage",
            &[("help", &lists::help_on(self.run, self.verb).unwrap_or_default().join(" "))],
        )
    }

    fn command(&self, verb: Verb, verbatim: &str) -> Parsed {
        let (run, view, typed) = (self.run, &self.view, self.typed);
        let is_over = matches!(view.phase, Phase::Dead | Phase::Won);
        if !typed.is_empty() && verb.stands_alone() {
            return Err(self.usage());
        }
        match verb {
            Verb::Look if typed.is_empty() => Ok(Command::Print(room::describe(run, view))),
            Verb::Look => self.examine(),
            Verb::Step(dir) => self.act(Action::Move { dir }),
            Verb::Go => self.go(),
            Verb::Explore => self.act(Action::Explore),
            Verb::Down => self.act(Action::Descend),
            Verb::Up => self.act(Action::ClimbOut),
            Verb::Rest => self.act(Action::Wait),
            Verb::Sleep => self.act(Action::Sleep),
            Verb::Power => self.power(),
            Verb::Attack => self.attack(),
            Verb::Move => self.perform(),
            Verb::Mine | Verb::Fish => self.gather(verb),
            Verb::Reel | Verb::Release => self.act(Action::Reel { land: verb == Verb::Reel }),
            Verb::Get => self.get(),
            Verb::Put => self.put(),
            Verb::Drop | Verb::Use => self.handle(verb),
            Verb::Swap => self.swap(),
            Verb::Stow => self.stow(),
            Verb::Craft => self.craft(),
            Verb::Choose => self.choose(),
            Verb::Invoke | Verb::Break => self.artifact(verb),
            Verb::Grow => self.act(Action::GrowPack),
            Verb::Enter => self.act(Action::ClimbIn),
            Verb::House => print(lists::house(run, view)?),
            Verb::Build => self.build(),
            Verb::Upgrade | Verb::Turn | Verb::Dismantle | Verb::Work | Verb::Call => {
                self.structure(verb)
            }
            Verb::Talk | Verb::Read => self.approach(verb),
            Verb::Say => self.reply(),
            Verb::Hire => self.hire(),
            Verb::Barter => self.barter(),
            Verb::Bye => self.act(Action::EndTalk),
            Verb::Order | Verb::Give | Verb::Dismiss => self.companion(verb),
            Verb::Pack => print(lists::belongings(run.content(), view)),
            Verb::Score => print(lists::score(run, view)?),
            Verb::Journal => print(lists::facts(run, Spoilers::None, typed)?),
            Verb::Spoil if !is_over => Err(GameError::plain("not_over")),
            Verb::Hints | Verb::Spoil if !self.insists => {
                Err(GameError::new(run.content(), "would_spoil", &[("verb", &self.verb)]))
            }
            Verb::Hints => print(lists::facts(run, Spoilers::Hint, typed)?),
            Verb::Spoil => print(lists::facts(run, Spoilers::Full, typed)?),
            Verb::Log => print(lists::log(run)?),
            Verb::Brief => print(lists::briefing(run)?),
            Verb::Help => print(if typed.is_empty() {
                lists::help(run, view)
            } else {
                lists::help_on(run, typed)?
            }),
            Verb::Note | Verb::Unnote | Verb::Alias | Verb::Unalias | Verb::Prompt | Verb::Map => {
                self.edit(verb, verbatim)
            }
            Verb::Deeper => self.act(Action::GoDeeper),
            Verb::Abandon => self.act(Action::Abandon),
            Verb::Vows if typed.is_empty() => print(lists::vows(run)?),
            Verb::New | Verb::Vows | Verb::Daily if !is_over => Err(GameError::plain("not_over")),
            Verb::New => Ok(Command::Ask(Request::NewRun {
                seed: Some(verbatim.to_owned()).filter(|seed| !seed.is_empty()),
                vows: vec![],
            })),
            Verb::Vows => self.swear(),
            Verb::Daily => Ok(Command::Ask(Request::Daily)),
            Verb::History if typed.is_empty() => Ok(Command::Ask(Request::History { index: None })),
            Verb::History => Ok(Command::Ask(Request::History {
                index: Some(
                    typed
                        .parse::<usize>()
                        .ok()
                        .and_then(|number| number.checked_sub(1))
                        .ok_or_else(|| self.usage())?,
                ),
            })),
            Verb::Quit => Ok(Command::Ask(Request::Quit)),
        }
    }

    fn swear(&self) -> Parsed {
        let Answer::Vows { vows: known } = self.run.read(&Query::Vows)? else {
            return Err(self.usage());
        };
        let vows: Vec<String> =
            self.typed.replace(',', " ").split_whitespace().map(String::from).collect();
        match vows.iter().find(|&id| known.iter().all(|vow| vow.id != *id)) {
            Some(id) if self.run.content().vows.keys().any(|vow| **vow == **id) => {
                Err(GameError::new(self.run.content(), "vows_shut", &[]))
            }
            Some(id) => Err(GameError::new(self.run.content(), "bad_vow", &[("name", id)])),
            None => Ok(Command::Ask(Request::NewRun { seed: None, vows })),
        }
    }

    /// What the player writes keeps its case and its spaces.
    fn edit(&self, verb: Verb, verbatim: &str) -> Parsed {
        let (run, (name, rest)) = (self.run, first_word(verbatim));
        let setting =
            |name: &str, value: &str| Edit::Setting { name: name.into(), value: value.into() };
        Ok(Command::Write(match verb {
            Verb::Note if verbatim.is_empty() => return print(lists::notes(run)?),
            Verb::Note => Edit::AddNote { text: verbatim.into() },
            Verb::Unnote => Edit::RemoveNote {
                index: name.parse::<usize>().map_err(|_| self.usage())?.wrapping_sub(1),
            },
            Verb::Alias if rest.is_empty() => return print(lists::aliases(run, &name)),
            // Hiding these would leave no way to undo it.
            Verb::Alias if ["alias", "unalias"].contains(&&*name) => return Err(self.usage()),
            Verb::Alias => Edit::Alias { name: stored_name(run, name), expansion: rest.into() },
            Verb::Unalias => Edit::Unalias { name: stored_name(run, name) },
            Verb::Prompt if verbatim.is_empty() => return print(prompt::syntax(run)),
            Verb::Prompt => setting(prompt::SETTING, prompt::checked(run.content(), verbatim)?),
            _ if ["on", "off"].contains(&self.typed) => setting(room::MAP_SETTING, self.typed),
            _ => return Err(self.usage()),
        }))
    }
}
