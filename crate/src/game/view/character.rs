//! The character sheet.

use super::{Answer, Known, MoveEntry};
use crate::content::rule::describe;
use crate::content::{Id, Move};

impl<'a> Known<'a> {
    pub(in crate::game) fn character(self) -> Answer {
        let (player, records) = (self.player(), self.records());
        let tenths = u64::from(records.kills) * 10 / u64::from(records.deaths.max(1));
        let moves = self.moves_in_order().into_iter().map(|(id, one)| MoveEntry {
            name: one.name.clone(),
            figure: one.figure.clone(),
            text: describe(&one.text, &one.rules),
            stamina: self.cost_of(one),
            percent: one.percent,
            locked: (!self.knows_move(id)).then(|| describe(&one.unlock_text, &one.unlock)),
        });
        Answer::Character {
            health: player.body.health,
            max_health: self.content.tuning.player.health,
            stamina: player.body.stamina,
            max_stamina: self.max_stamina(),
            power: player.power,
            run_kills: self.kills(),
            kills: records.kills,
            deaths: records.deaths,
            kills_per_death: format!("{}.{}", tenths / 10, tenths % 10),
            seconds_played: records.seconds,
            moves: moves.collect(),
        }
    }

    pub(super) fn moves_in_order(self) -> Vec<(&'a Id, &'a Move)> {
        let mut moves: Vec<_> = self.content.moves.iter().collect();
        moves.sort_by_key(|(_, one)| one.order);
        moves
    }
}
