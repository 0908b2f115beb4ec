//! Reads a typed line. Beyond a few verbs, any listed action is named by the start of its label's
//! words, so a new action needs no new command.

use crate::game::{Action, GameError, Snapshot};
use crate::grid::{Dir, Pos};

pub enum Command {
    Look,
    Examine(Pos),
    Pack,
    Help,
    Score,
    Act(Action),
}

pub fn parse(line: &str, view: &Snapshot) -> Result<Command, GameError> {
    let typed = words(line);
    let typed: Vec<&str> = typed.iter().map(String::as_str).collect();
    let choose = |index| Ok(Command::Act(Action::ChooseArtifact { index }));
    match typed[..] {
        [] | ["look" | "l"] => Ok(Command::Look),
        ["pack" | "inventory" | "i"] => Ok(Command::Pack),
        ["score"] => Ok(Command::Score),
        ["rest"] => Ok(Command::Act(Action::Wait)),
        ["power", level] if let Ok(level) = level.parse() => {
            Ok(Command::Act(Action::Power { level }))
        }
        ["help"] => Ok(Command::Help),
        [way] | ["go", way] if let Some(dir) = direction(way) => {
            Ok(Command::Act(Action::Move { dir }))
        }
        ["choose", "none"] => choose(None),
        ["choose", number] if let Ok(number @ 1..) = number.parse::<usize>() => {
            choose(Some(number - 1))
        }
        ["look" | "l" | "examine", ref name @ ..] => find(name, view).map(Command::Examine),
        ["go", ref name @ ..] => {
            find(name, view).map(|Pos { x, y }| Command::Act(Action::Travel { x, y }))
        }
        _ => (view.actions.iter())
            .find(|choice| names_an_action(&typed, &choice.label))
            .map(|choice| Command::Act(choice.action.clone()))
            .ok_or_else(|| GameError::plain("unknown_command")),
    }
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '\'');
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn direction(word: &str) -> Option<Dir> {
    match word {
        "n" | "north" => Some(Dir::North),
        "e" | "east" => Some(Dir::East),
        "s" | "south" => Some(Dir::South),
        "w" | "west" => Some(Dir::West),
        _ => None,
    }
}

/// The verb must be typed whole, so that a slip cannot drop or break something.
fn names_an_action(typed: &[&str], label: &str) -> bool {
    words(label).first().map(String::as_str) == typed.first().copied() && names(typed, label)
}

/// Whether each typed word starts a word of `name`, in order.
fn names(typed: &[&str], name: &str) -> bool {
    let mut name = words(name).into_iter();
    !typed.is_empty() && typed.iter().all(|typed| name.any(|word| word.starts_with(typed)))
}

/// The nearest creature or thing of that name.
fn find(typed: &[&str], view: &Snapshot) -> Result<Pos, GameError> {
    let here = Pos::new(view.player.x, view.player.y);
    let creatures = view.creatures.iter().map(|one| (&one.name, Pos::new(one.x, one.y)));
    let things = view.things.iter().map(|one| (&one.name, Pos::new(one.x, one.y)));
    let named = creatures.chain(things).filter(|(name, _)| names(typed, name)).map(|(_, at)| at);
    named.min_by_key(|at| at.steps_to(here)).ok_or_else(|| GameError::plain("unseen_thing"))
}
