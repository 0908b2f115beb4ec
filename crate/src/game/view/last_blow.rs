//! The blow that ended a run, told again apart from all else that happened in its turn.

use super::{GameEvent, Known, LastBlow};
use crate::game::rules::{Actor, Cause, Event, Stage, Wound};

impl Known<'_> {
    pub(super) fn last_blow(self) -> Option<LastBlow> {
        let Stage::Dead(cause) = self.stage() else { return None };
        let Wound { damage, health } = self.mortal_wound()?;
        let you = Actor::player(self.player().body.at);
        let hurt = |by| Event::Hurt { who: you.clone(), by, damage, cause: cause.clone() };
        let events = match cause {
            Cause::Blow { monster, attack } => {
                let who = Actor { monster: Some(monster.clone()), ..you.clone() };
                let (attack, target) = (attack.clone(), you.clone());
                vec![
                    Event::Telegraphed { who: who.clone(), attack: attack.clone(), target },
                    Event::Attacked { who: who.clone(), attack, tiles: vec![] },
                    hurt(Some(who)),
                ]
            }
            _ => vec![hurt(None)],
        };
        let lines = self.narrate(&events).into_iter().filter_map(|event| match event {
            GameEvent::Said { line } => Some(line),
            _ => None,
        });
        Some(LastBlow { lines: lines.collect(), damage, health })
    }
}
