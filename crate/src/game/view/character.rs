//! The character sheet.

use super::Words;
use super::{Answer, Known, MoveEntry, VowView};
use crate::content::rule::Test;
use crate::content::rule::describe;
use crate::content::{Id, Move};
use crate::stable_sort::StableSort as _;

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
            locked: (!self.knows_move(id)).then(|| self.unlock_words(one)),
        });
        Answer::Character {
            health: player.body.health,
            max_health: self.max_health(),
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

    pub(in crate::game) fn vows_answer(self) -> Answer {
        let has_won = self.records().wins > 0;
        let known = self.content.vows.iter().filter(|(id, _)| has_won || self.vows().contains(*id));
        let views = known.map(|(id, vow)| VowView {
            id: id.to_string(),
            name: vow.name.clone(),
            figure: vow.figure.clone(),
            text: describe(&vow.text, &vow.rules),
            sworn: self.vows().contains(id),
        });
        Answer::Vows { vows: views.collect() }
    }

    /// It names a foe only once that has been met.
    pub(super) fn unlock_words(self, locked: &Move) -> String {
        let tests =
            locked.unlock.iter().flat_map(|rule| &rule.conditions).map(|condition| &condition.test);
        let foe = tests
            .filter_map(|test| if let Test::Kind(_, id) = test { Some(id) } else { None })
            .next()
            .map(|id| {
                let monster = &self.content.monsters[id];
                match (self.monsters_met().contains(id), monster.is_guardian()) {
                    (true, _) => super::grammar::introduced(self.content, id),
                    (false, is_guardian) => self.content.say(
                        if is_guardian { "name.unmet_guardian" } else { "name.unmet_creature" },
                        &[],
                    ),
                }
            });
        super::words::fill(
            &describe(&locked.unlock_text, &locked.unlock),
            &[("foe", &foe.unwrap_or_default())],
        )
    }

    pub(super) fn moves_in_order(self) -> Vec<(&'a Id, &'a Move)> {
        let mut moves: Vec<_> = self.content.moves.iter().collect();
        moves.stable_sort_by_key(|(_, one)| one.order);
        moves
    }
}
