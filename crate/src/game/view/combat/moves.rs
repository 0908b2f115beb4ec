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

/// A move that the player carries, or that needs no place.
/// It can be used now if it has an `action` or any `targets`.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MoveView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// The stamina that it costs.
    pub stamina: i32,
    /// Its index among the moves that the player carries, or `null` if it needs no place.
    pub place: Option<usize>,
    /// For a block, the damage that it takes off each blow.
    pub stops: Option<i32>,
    /// Why it cannot be used now, or `null` if it can.
    pub obstacle: Option<String>,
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
#[tsify(missing_as_null)]
pub struct MoveTarget {
    pub x: i32,
    pub y: i32,
    /// The damage that the move would deal to whoever stands there.
    pub damage: i32,
    /// For a lunge, the tile that the player would step to.
    pub via: Option<Pos>,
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
        let usable =
            moves_in_order(self.content).into_iter().filter(|(id, _)| self.combat.can_use_move(id));
        usable.map(|(id, player_move)| self.view(id, player_move)).collect()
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
            let via = self.combat.step_before(player_move, Pos { x, y });
            MoveTarget { x, y, damage, via, action: Action::Perform { id: id.to_string(), x, y } }
        });
        let targets: Vec<_> = targets.collect();
        // Whatever refuses one of a move's targets, such as too little stamina, refuses them all.
        let obstacle = match targets.first() {
            Some(target) => self.offers.obstacle(&target.action),
            None => Some(self.content.say(what_it_needs(player_move.style), &[])),
        };
        let allowed = targets.into_iter().filter(|_| obstacle.is_none());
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
            place: self.combat.place_of(id),
            stops: (player_move.style == Style::Block).then(|| self.combat.damage_blocked()),
            obstacle,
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
        match player_move.style {
            Style::Block => if_worn(Gear::Shield),
            Style::Strike | Style::Sweep | Style::Lunge if player_move.wear > 0 => {
                if_worn(Gear::Weapon)
            }
            _ => None,
        }
    }
}

/// Returns the key of the sentence that says why a move has no target.
pub fn what_it_needs(style: Style) -> &'static str {
    match style {
        Style::Strike | Style::Sweep => "needs.foe_in_reach",
        Style::Shove | Style::Swap => "needs.light_neighbour",
        Style::Dodge | Style::Block | Style::Parry => "needs.blow",
        Style::Throw => "needs.missile",
        Style::Lunge => "needs.foe_two_away",
        Style::Vault => "needs.landing",
        Style::Rob => "needs.unaware_carrier",
        Style::Land => "needs.flight",
        Style::Fire => "needs.cannon",
    }
}
