//! The verbs that a line can start with. A verb must be typed whole, so that a slip of the finger
//! cannot drop or break something.

use super::words::{DIRECTIONS, parse_direction};
use crate::content::Content;
use crate::game::GameError;
use crate::grid::Dir;

/// Defines `Verb` and `VERBS` from one list, so that no verb can lack its words or its help.
macro_rules! verbs {
    ($($verb:ident: $words:expr, $help:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Verb {
            /// A direction, which takes one step.
            Step(Dir),
            /// One of the player's combat moves, which is typed as its id.
            Move,
            $($verb,)*
        }

        /// Each verb with the words for it, the usual one first, and the key of its help text.
        pub const VERBS: &[(Verb, &[&str], &str)] = &[$((Verb::$verb, &$words, $help),)*];
    };
}

verbs! {
    Look: ["look", "l", "examine"], "help.look";
    Go: ["go", "open", "push", "dig"], "help.go";
    Explore: ["explore"], "help.explore";
    Pull: ["pull"], "help.pull";
    Undo: ["undo"], "help.undo";
    Reset: ["reset"], "help.reset";
    Assist: ["assist", "show"], "help.assist";
    Down: ["down", "d", "descend"], "help.down";
    Way: ["way", "ways"], "help.way";
    Up: ["up", "u"], "help.up";
    Rest: ["rest", "wait"], "help.rest";
    Sleep: ["sleep"], "help.sleep";
    Power: ["power"], "help.power";
    Attack: ["attack", "kill", "hit"], "help.attack";
    Carry: ["carry"], "help.carry";
    Get: ["get", "take"], "help.get";
    Put: ["put"], "help.put";
    Drop: ["drop"], "help.drop";
    Use: ["use", "eat", "drink", "wear", "hold", "wield", "set"], "help.use";
    Stow: ["stow", "remove"], "help.stow";
    Swap: ["swap"], "help.swap";
    Mine: ["mine"], "help.mine";
    Fish: ["fish"], "help.fish";
    Reel: ["reel"], "help.reel";
    Release: ["release"], "help.release";
    Craft: ["craft", "recipes"], "help.craft";
    Pick: ["pick"], "help.pick";
    Choose: ["choose"], "help.choose";
    Invoke: ["invoke"], "help.invoke";
    Break: ["break"], "help.break";
    Grow: ["grow"], "help.grow";
    Enter: ["enter"], "help.enter";
    House: ["house"], "help.house";
    Build: ["build"], "help.build";
    Upgrade: ["upgrade"], "help.upgrade";
    Turn: ["turn"], "help.turn";
    Shift: ["move"], "help.move";
    Dismantle: ["dismantle"], "help.dismantle";
    Work: ["work"], "help.work";
    Call: ["call"], "help.call";
    Talk: ["talk"], "help.talk";
    Read: ["read"], "help.read";
    Say: ["say", "reply"], "help.say";
    Hire: ["hire", "borrow"], "help.hire";
    Barter: ["barter", "buy"], "help.barter";
    Bye: ["bye", "leave"], "help.bye";
    Order: ["order"], "help.order";
    Give: ["give"], "help.give";
    Dismiss: ["dismiss"], "help.dismiss";
    Pack: ["pack", "inventory", "i"], "help.pack";
    Score: ["score", "stats", "profile"], "help.score";
    Journal: ["journal"], "help.journal";
    Hints: ["hints"], "help.hints";
    Spoil: ["spoil"], "help.spoil";
    Note: ["note", "notes"], "help.note";
    Unnote: ["unnote"], "help.unnote";
    Log: ["log"], "help.log";
    Brief: ["brief"], "help.brief";
    Alias: ["alias"], "help.alias";
    Unalias: ["unalias"], "help.unalias";
    Prompt: ["prompt"], "help.prompt";
    Map: ["map"], "help.map";
    Help: ["help", "?"], "help.help";
    Deeper: ["deeper"], "help.deeper";
    Abandon: ["abandon"], "help.abandon";
    New: ["new"], "help.new";
    Gentle: ["gentle"], "help.gentle";
    Short: ["short"], "help.short";
    Origin: ["origin", "origins"], "help.origin";
    Vows: ["vows", "swear"], "help.vows";
    Daily: ["daily"], "help.daily";
    History: ["history"], "help.history";
    Quit: ["quit", "exit"], "help.quit";
}

impl Verb {
    /// Returns whether words after the verb are a mistake, as in "north 3", which must not cost a
    /// turn.
    pub fn takes_no_words(self) -> bool {
        matches!(
            self,
            Self::Step(_)
                | Self::Explore
                | Self::Undo
                | Self::Reset
                | Self::Down
                | Self::Up
                | Self::Rest
                | Self::Sleep
                | Self::Deeper
                | Self::Abandon
        )
    }

    /// Returns the usual word for the verb. `Move` has none, because each move has its own.
    pub fn word(self) -> &'static str {
        match self {
            Self::Step(dir) => DIRECTIONS[dir as usize].0,
            _ => VERBS.iter().find(|(verb, ..)| *verb == self).map_or("", |(_, words, _)| words[0]),
        }
    }
}

/// Finds the verb that a word stands for. The error for an unknown word suggests the nearest one.
pub fn find_verb(content: &Content, word: &str) -> Result<Verb, GameError> {
    let listed = VERBS.iter().find(|(_, words, _)| words.contains(&word)).map(|&(verb, ..)| verb);
    listed
        .or(parse_direction(word).map(Verb::Step))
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
