//! Everything that can be done now. An action is listed only if the rules would accept it.

use super::words::Slots;
use super::{Choice, Known, MoveTarget, MoveView, PackView, PlayerView, Words};
use crate::content::Role;
use crate::content::rule::describe;
use crate::game::rules::{Action, Deed, Hand, Item, Stage};
use crate::grid::{Dir, Pos};

impl Known<'_> {
    pub(super) fn choices(
        self,
        player: &PlayerView,
        pack: &PackView,
        moves: &[MoveView],
    ) -> Vec<Choice> {
        let mut all = vec![];
        match self.stage() {
            Stage::Dead(_) | Stage::Won => return all,
            Stage::Choosing { offer } => {
                for (index, id) in offer.iter().enumerate() {
                    let action = Action::ChooseArtifact { index: Some(index) };
                    let name = &self.content.artifacts[id].name;
                    all.extend(self.offer(action, "label.take", &[("name", name)]));
                }
                let meal = &self.content.items[&self.content.tuning.artifacts.meal].name;
                let action = Action::ChooseArtifact { index: None };
                all.extend(self.offer(action, "label.meal", &[("name", meal)]));
            }
            Stage::Playing => {
                all.extend(self.choices_underfoot());
                // Explore is never refused in play, and planning it is the costliest read of all.
                all.push(Choice {
                    label: self.content.say("label.explore", &[]),
                    action: Action::Explore,
                });
                all.extend(self.offer(Action::Wait, "label.wait", &[]));
                all.extend(Dir::ALL.into_iter().filter_map(|dir| self.step_choice(dir)));
                all.extend(moves.iter().flat_map(|view| self.move_choices(view)));
                let items = pack.items.iter().chain(&player.weapon).chain(&player.shield);
                all.extend(items.flat_map(|item| item.choices.iter().cloned()));
            }
        }
        for (index, id) in self.player().artifacts.iter().enumerate() {
            let name = &self.content.artifacts[id].name;
            all.extend(self.offer(
                Action::BreakArtifact { index },
                "label.break",
                &[("name", name)],
            ));
        }
        all
    }

    fn offer(self, action: Action, label: &str, slots: &Slots) -> Option<Choice> {
        self.plan(&action).is_ok().then(|| Choice { label: self.content.say(label, slots), action })
    }

    fn choices_underfoot(self) -> impl Iterator<Item = Choice> {
        let here = self.memory().things_at(self.player().body.at);
        let loose = here.filter(|thing| thing.what.is_loose()).last();
        let take = loose.and_then(|thing| {
            self.offer(Action::Take, "label.take", &[("name", &self.look(&thing.what).name)])
        });
        let is_last = self.depth() == self.content.last_depth();
        let descend = if is_last { "label.finish" } else { "label.descend" };
        take.into_iter().chain(self.offer(Action::Descend, descend, &[]))
    }

    fn step_choice(self, dir: Dir) -> Option<Choice> {
        let action = Action::Move { dir };
        let (label, at) = match self.plan(&action).ok()?.deed {
            Deed::Step(at) => ("label.step", at),
            Deed::Open(at) => ("label.open", at),
            Deed::Perform { at, .. } => ("label.attack", at),
            _ => return None,
        };
        let slots: &Slots = &[("dir", &self.direction(dir)), ("name", &self.name_at(at))];
        Some(Choice { label: self.content.say(label, slots), action })
    }

    fn move_choices(self, view: &MoveView) -> Vec<Choice> {
        let here = self.player().body.at;
        let at_once = view.action.clone().map(|action| Choice { label: view.name.clone(), action });
        let aimed = view.targets.iter().map(|target| {
            let at = Pos::new(target.x, target.y);
            let name = self.name_at(at);
            let label = if name.is_empty() { "label.move_to" } else { "label.move_at" };
            let slots: &Slots = &[
                ("move", &view.name),
                ("name", &name),
                ("where", &self.content.bearing(here, at)),
            ];
            Choice { label: self.content.say(label, slots), action: target.action.clone() }
        });
        at_once.into_iter().chain(aimed).collect()
    }

    fn direction(self, dir: Dir) -> String {
        self.content.bearing(Pos::default(), dir.offset())
    }

    /// The creature or the gate on a tile, or nothing.
    fn name_at(self, at: Pos) -> String {
        let creature =
            self.creature_at(at).map(|one| self.content.monsters[&one.monster].name.clone());
        let gate = || self.memory().things_at(at).find(|thing| thing.what.is_shut());
        creature.or_else(|| Some(self.look(&gate()?.what).name)).unwrap_or_default()
    }

    pub(super) fn pack_choices(self, item: &Item, slot: usize) -> Vec<Choice> {
        let kind = &self.content.items[&item.kind];
        let label = match kind.role {
            Role::Food { .. } => "label.eat",
            Role::Thrown { .. } => "label.ready",
            Role::Weapon { .. } | Role::Shield { .. } => "label.hold",
        };
        let slots: &Slots = &[("name", &kind.name)];
        let drop = self.offer(Action::Drop { slot }, "label.drop", slots);
        self.offer(Action::Use { slot }, label, slots).into_iter().chain(drop).collect()
    }

    pub(super) fn held_choices(self, item: &Item, hand: Hand) -> Vec<Choice> {
        let name = &self.content.items[&item.kind].name;
        self.offer(Action::Stow { hand }, "label.stow", &[("name", name)]).into_iter().collect()
    }

    pub(super) fn move_views(self) -> Vec<MoveView> {
        if *self.stage() != Stage::Playing {
            return vec![];
        }
        let mut moves: Vec<_> = self.content.moves.iter().collect();
        moves.sort_by_key(|(_, player_move)| player_move.order);
        let here = self.player().body.at;
        let views = moves.into_iter().map(|(id, player_move)| {
            let aimed = self.targets_of(player_move).into_iter().map(|(Pos { x, y }, damage)| {
                MoveTarget { x, y, damage, action: Action::Perform { id: id.to_string(), x, y } }
            });
            let (on_self, targets): (Vec<_>, _) = aimed
                .filter(|target| self.plan(&target.action).is_ok())
                .partition(|target| Pos::new(target.x, target.y) == here);
            MoveView {
                id: id.to_string(),
                name: player_move.name.clone(),
                figure: player_move.figure.clone(),
                text: describe(&player_move.text, &player_move.rules),
                stamina: self.cost_of(player_move),
                action: on_self.into_iter().next().map(|target| target.action),
                targets,
            }
        });
        views.collect()
    }
}
