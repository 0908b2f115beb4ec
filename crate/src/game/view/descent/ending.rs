//! How a run ended, and the blow that ended it.

use serde::Serialize;
use tsify::Tsify;

use crate::content::{Content, Figure};
use crate::game::rules::{ActorSnapshot, Cause, Memory, RunPhase, Wound};
use crate::game::view::combat::narration as combat;
use crate::game::view::event::Line;
use crate::game::view::gate::{KnownDescent, KnownDungeon, KnownPlayer};
use crate::game::view::rulebook::{source_figure, source_name};
use crate::game::view::shared::{Narrator, Slots, Words};

/// How the run ended.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Ending {
    /// One sentence on how it ended.
    pub cause: String,
    /// The figure of whatever killed the player.
    pub figure: Option<Figure>,
    /// The fatal blow, or `null` for a run that was won or abandoned.
    pub blow: Option<LastBlow>,
    pub kills: u32,
    /// The player won the run. It stays true if they then died in the endless depths.
    pub won: bool,
}

/// The blow that killed the player.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct LastBlow {
    /// The blow as the log tells it. For an attack, this runs from its telegraph to its result.
    pub lines: Vec<Line>,
    pub damage: i32,
    /// The health that the player had when it landed.
    pub health: i32,
}

#[derive(Clone, Copy)]
pub struct EndingPresenter<'a> {
    pub content: &'a Content,
    pub descent: KnownDescent<'a>,
    pub dungeon: KnownDungeon<'a>,
    pub player: KnownPlayer<'a>,
    pub memory: &'a Memory,
}

impl EndingPresenter<'_> {
    /// Returns `None` while the run is still going.
    pub fn view(&self) -> Option<Ending> {
        let content = self.content;
        let ((cause, figure), blow) = match self.descent.stage() {
            RunPhase::Playing | RunPhase::Choosing { .. } => return None,
            RunPhase::Dead(cause) => (cause_of_death(content, cause), self.last_blow(cause)),
            RunPhase::Won => {
                let key = if self.dungeon.is_drawn() { "ending.dungeon" } else { "ending.won" };
                ((content.say(key, &[]), None), None)
            }
        };
        Some(Ending {
            cause,
            figure: figure.cloned(),
            blow,
            kills: self.descent.kills(),
            won: self.descent.has_won(),
        })
    }

    /// Narrates the fatal blow again, apart from everything else that happened in its turn.
    fn last_blow(&self, cause: &Cause) -> Option<LastBlow> {
        let Wound { damage, health } = self.player.mortal_wound()?;
        let you = ActorSnapshot::player(self.player.position());
        let mut out = Narrator::new(self.content, self.memory, you.at, self.descent.turn());
        if let Cause::Blow { monster, attack } = cause {
            let killer = ActorSnapshot { monster: Some(monster.clone()), ..you.clone() };
            combat::telegraphed(&mut out, &killer, attack, &you);
            combat::attacked(&mut out, &killer, attack, &[]);
            combat::hurt(&mut out, &you, Some(&killer), damage, cause);
        } else {
            combat::hurt(&mut out, &you, None, damage, cause);
        }
        Some(LastBlow { lines: out.into_lines(), damage, health })
    }
}

/// Returns a sentence on what killed the player, and its figure if it has one.
fn cause_of_death<'a>(content: &'a Content, cause: &Cause) -> (String, Option<&'a Figure>) {
    match cause {
        Cause::Blow { monster, attack } => {
            let (monster, attack) = (&content.monsters[monster], &content.attacks[attack]);
            let slots: &Slots = &[("monster", &monster.name), ("attack", &attack.name)];
            (content.say("ending.blow", slots), Some(&monster.figure))
        }
        Cause::Rule(source) => {
            let name = source_name(content, source);
            (content.say("ending.killed", &[("name", &name)]), source_figure(content, source))
        }
        Cause::Abandoned => (content.say("ending.abandoned", &[]), None),
        Cause::PlayerMove(_) | Cause::Slam => (content.say("ending.mishap", &[]), None),
    }
}
