//! The first word of a line. It must be typed whole, so that a slip cannot drop or break something.

use super::names::{DIRECTIONS, direction};
use crate::content::Content;
use crate::game::GameError;
use crate::grid::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Step(Dir),
    /// One of the player's moves, which is named by its id.
    Move,
    Look,
    Go,
    Explore,
    Down,
    Up,
    Rest,
    Sleep,
    Power,
    Attack,
    Get,
    Put,
    Drop,
    Use,
    Stow,
    Swap,
    Mine,
    Fish,
    Reel,
    Release,
    Craft,
    Choose,
    Invoke,
    Break,
    Grow,
    Enter,
    House,
    Build,
    Upgrade,
    Turn,
    Dismantle,
    Work,
    Call,
    Talk,
    Read,
    Say,
    Hire,
    Barter,
    Bye,
    Order,
    Give,
    Dismiss,
    Pack,
    Score,
    Journal,
    Hints,
    Spoil,
    Note,
    Unnote,
    Log,
    Brief,
    Alias,
    Unalias,
    Prompt,
    Map,
    Help,
    Deeper,
    Abandon,
    New,
    Vows,
    Daily,
    History,
    Quit,
}

impl Verb {
    /// Words after one of these are a misunderstanding, as in "north 3", and must not cost a turn.
    pub fn stands_alone(self) -> bool {
        use Verb::*;
        matches!(self, Step(_) | Explore | Down | Up | Rest | Sleep | Deeper | Abandon)
    }
}

/// Each with the words for it, the usual one first, and the key of its help.
pub const VERBS: &[(Verb, &[&str], &str)] = &[
    (Verb::Look, &["look", "l", "examine"], "help.look"),
    (Verb::Go, &["go", "open"], "help.go"),
    (Verb::Explore, &["explore"], "help.explore"),
    (Verb::Down, &["down", "d", "descend"], "help.down"),
    (Verb::Up, &["up", "u"], "help.up"),
    (Verb::Rest, &["rest", "wait"], "help.rest"),
    (Verb::Sleep, &["sleep"], "help.sleep"),
    (Verb::Power, &["power"], "help.power"),
    (Verb::Attack, &["attack", "kill", "hit"], "help.attack"),
    (Verb::Get, &["get", "take"], "help.get"),
    (Verb::Put, &["put"], "help.put"),
    (Verb::Drop, &["drop"], "help.drop"),
    (Verb::Use, &["use", "eat", "drink", "wear", "hold", "wield", "set"], "help.use"),
    (Verb::Stow, &["stow", "remove"], "help.stow"),
    (Verb::Swap, &["swap"], "help.swap"),
    (Verb::Mine, &["mine"], "help.mine"),
    (Verb::Fish, &["fish"], "help.fish"),
    (Verb::Reel, &["reel"], "help.reel"),
    (Verb::Release, &["release"], "help.release"),
    (Verb::Craft, &["craft", "recipes"], "help.craft"),
    (Verb::Choose, &["choose"], "help.choose"),
    (Verb::Invoke, &["invoke"], "help.invoke"),
    (Verb::Break, &["break"], "help.break"),
    (Verb::Grow, &["grow"], "help.grow"),
    (Verb::Enter, &["enter"], "help.enter"),
    (Verb::House, &["house"], "help.house"),
    (Verb::Build, &["build"], "help.build"),
    (Verb::Upgrade, &["upgrade"], "help.upgrade"),
    (Verb::Turn, &["turn"], "help.turn"),
    (Verb::Dismantle, &["dismantle"], "help.dismantle"),
    (Verb::Work, &["work"], "help.work"),
    (Verb::Call, &["call"], "help.call"),
    (Verb::Talk, &["talk"], "help.talk"),
    (Verb::Read, &["read"], "help.read"),
    (Verb::Say, &["say", "reply"], "help.say"),
    (Verb::Hire, &["hire", "borrow"], "help.hire"),
    (Verb::Barter, &["barter", "buy"], "help.barter"),
    (Verb::Bye, &["bye", "leave"], "help.bye"),
    (Verb::Order, &["order"], "help.order"),
    (Verb::Give, &["give"], "help.give"),
    (Verb::Dismiss, &["dismiss"], "help.dismiss"),
    (Verb::Pack, &["pack", "inventory", "i"], "help.pack"),
    (Verb::Score, &["score", "stats", "profile"], "help.score"),
    (Verb::Journal, &["journal"], "help.journal"),
    (Verb::Hints, &["hints"], "help.hints"),
    (Verb::Spoil, &["spoil"], "help.spoil"),
    (Verb::Note, &["note", "notes"], "help.note"),
    (Verb::Unnote, &["unnote"], "help.unnote"),
    (Verb::Log, &["log"], "help.log"),
    (Verb::Brief, &["brief"], "help.brief"),
    (Verb::Alias, &["alias"], "help.alias"),
    (Verb::Unalias, &["unalias"], "help.unalias"),
    (Verb::Prompt, &["prompt"], "help.prompt"),
    (Verb::Map, &["map"], "help.map"),
    (Verb::Help, &["help", "?"], "help.help"),
    (Verb::Deeper, &["deeper"], "help.deeper"),
    (Verb::Abandon, &["abandon"], "help.abandon"),
    (Verb::New, &["new"], "help.new"),
    (Verb::Vows, &["vows", "swear"], "help.vows"),
    (Verb::Daily, &["daily"], "help.daily"),
    (Verb::History, &["history"], "help.history"),
    (Verb::Quit, &["quit", "exit"], "help.quit"),
];

pub fn find(content: &Content, word: &str) -> Result<Verb, GameError> {
    let listed = VERBS.iter().find(|(_, words, _)| words.contains(&word)).map(|&(verb, ..)| verb);
    listed
        .or(direction(word).map(Verb::Step))
        .or(content.moves.contains_key(word).then_some(Verb::Move))
        .ok_or_else(|| {
            let words = VERBS
                .iter()
                .flat_map(|(_, words, _)| words.iter().copied())
                .chain(DIRECTIONS.map(|(name, _)| name));
            let words =
                words.chain(content.moves.keys().map(|id| &**id)).filter(|known| known.len() > 1);
            let nearest = words
                .min_by_key(|known| (!known.starts_with(word), strsim::osa_distance(word, known)));
            GameError::new(content, "unknown_command", &[("nearest", &nearest.unwrap_or_default())])
        })
}
