//! The buttons for the player's moves, each with the tiles that it can be aimed at.

use serde::Serialize;
use tsify::Tsify;

use super::move_list::moves_in_order;
use crate::content::rule::describe;
use crate::content::{Content, Figure, Gear, Id, Move, Style};
use crate::game::rules::{Action, ActorSnapshot, Item};
use crate::game::view::gate::{KnownCombat, KnownPack};
use crate::game::view::pack::ItemNames;
use crate::game::view::shared::{Choice, ChoiceBuilder, Sentence, Slots, Words};
use crate::grid::Pos;

/// A move that the player knows. It can be used now if it has an `action` or any `targets`.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MoveView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// The stamina that it costs.
    pub stamina: i32,
    /// The piece of gear that it would wear down.
    pub wears: Option<Gear>,
    /// A sentence to show while the player is aiming it.
    pub aiming: String,
    /// The move fires a loaded cannon that the player stands on, whether or not it has a target.
    pub manned: bool,
    /// The action for a move that needs no target.
    pub action: Option<Action>,
    pub targets: Vec<MoveTarget>,
}

/// A tile that a move can be aimed at.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MoveTarget {
    pub x: i32,
    pub y: i32,
    /// The damage that the move would deal to whoever stands there.
    pub damage: i32,
    pub action: Action,
}

#[derive(Clone, Copy)]
pub struct MovePresenter<'a> {
    pub content: &'a Content,
    pub combat: KnownCombat<'a>,
    pub pack: KnownPack<'a>,
    pub here: Pos,
    pub names: ItemNames<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl MovePresenter<'_> {
    pub fn views(&self) -> Vec<MoveView> {
        let known =
            moves_in_order(self.content).into_iter().filter(|(id, _)| self.combat.knows_move(id));
        known.map(|(id, player_move)| self.view(id, player_move)).collect()
    }

    /// Returns a choice for each move and target. `target_name` names what stands on a tile.
    pub fn choices(
        &self,
        moves: &[MoveView],
        target_name: impl Fn(Pos) -> Option<String>,
    ) -> Vec<Choice> {
        let mut choices = vec![];
        for view in moves {
            choices.extend(
                view.action.clone().map(|action| Choice { label: view.name.clone(), action }),
            );
            choices.extend(view.targets.iter().map(|target| {
                let at = Pos::new(target.x, target.y);
                let name = target_name(at);
                let label = if name.is_some() { "label.move_at" } else { "label.move_to" };
                let slots: &Slots = &[
                    ("move", &view.name),
                    ("name", &name.unwrap_or_default()),
                    ("where", &self.content.bearing(self.here, at)),
                ];
                Choice { label: self.content.say(label, slots), action: target.action.clone() }
            }));
        }
        choices
    }

    fn view(&self, id: &Id, player_move: &Move) -> MoveView {
        let targets = self.combat.targets(player_move).into_iter().map(|(Pos { x, y }, damage)| {
            MoveTarget { x, y, damage, action: Action::Perform { id: id.to_string(), x, y } }
        });
        let allowed = targets.filter(|target| self.offers.allows(&target.action));
        let (on_self, targets): (Vec<_>, _) =
            allowed.partition(|target| Pos::new(target.x, target.y) == self.here);
        let missile = self.pack.missile().filter(|_| player_move.style == Style::Throw);
        MoveView {
            id: id.to_string(),
            name: player_move.name.clone(),
            figure: missile
                .map_or_else(|| player_move.figure.clone(), |item| self.names.figure(item)),
            text: describe(&player_move.text, &player_move.rules),
            stamina: self.combat.stamina_cost(player_move),
            wears: self.gear_worn_down_by(player_move),
            aiming: self.aiming_text(player_move, missile),
            manned: player_move.style == Style::Fire && self.combat.is_at_loaded_cannon(),
            action: on_self.into_iter().next().map(|target| target.action),
            targets,
        }
    }

    fn aiming_text(&self, player_move: &Move, missile: Option<&Item>) -> String {
        let throwing = missile
            .map(|item| self.content.say("label.aim_missile", &[("name", &self.names.name(item))]));
        let template = throwing.as_ref().unwrap_or(&player_move.beats.telegraph);
        let you = ActorSnapshot::player(self.here);
        Sentence { template, attacker: Some(&you), defender: None, damage: 0 }.render(self.content)
    }

    fn gear_worn_down_by(&self, player_move: &Move) -> Option<Gear> {
        let if_worn = |gear| self.pack.worn(gear).map(|_| gear);
        let weapon = if_worn(Gear::Weapon);
        match player_move.style {
            Style::Block => if_worn(Gear::Shield).or(weapon),
            Style::Strike | Style::Sweep | Style::Lunge if player_move.wear > 0 => weapon,
            _ => None,
        }
    }
}
