//! Everything that can be done now. An action is listed only if the rules would accept it.

use super::Prospect;
use super::grammar::Sentence;
use super::words::Slots;
use super::{Choice, Known, MoveTarget, MoveView, PackView, PlayerView, Words};
use crate::content::rule::describe;
use crate::content::{Move, Role, Style};
use crate::game::rules::{Action, Actor, Deed, Gear, Item, Stage};
use crate::grid::{Dir, Pos};
use crate::terrain::Terrain;

impl Prospect {
    pub(super) fn choice(&self) -> Option<Choice> {
        self.obstacle
            .is_none()
            .then(|| Choice { label: self.label.clone(), action: self.action.clone() })
    }
}

impl Known<'_> {
    pub(super) fn choices(
        self,
        player: &PlayerView,
        pack: &PackView,
        moves: &[MoveView],
    ) -> Vec<Choice> {
        let mut all = vec![];
        match self.stage() {
            Stage::Dead(_) => return all,
            Stage::Won => {
                return Vec::from_iter(self.offer(Action::GoDeeper, "label.go_deeper", &[]));
            }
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
                all.extend(
                    self.hooked_view().into_iter().flat_map(|fish| [fish.land, fish.release]),
                );
                all.extend(self.choices_underfoot(pack));
                // Explore is never refused in play, and planning it is the costliest read of all.
                all.push(Choice {
                    label: self.content.say("label.explore", &[]),
                    action: Action::Explore,
                });
                all.extend(self.offer(Action::Wait, "label.wait", &[]));
                all.extend(self.offer(Action::Sleep, "label.sleep", &[]));
                all.extend(self.power_choices());
                all.extend(Dir::ALL.into_iter().filter_map(|dir| self.step_choice(dir)));
                all.extend(moves.iter().flat_map(|view| self.move_choices(view)));
                let items = pack.items.iter().chain(&pack.chest).chain(player.worn());
                all.extend(items.flat_map(|item| item.choices.iter().cloned()));
                all.extend(self.craft_choices());
            }
        }
        all.extend(self.house_choices(pack));
        for (index, held) in self.player().artifacts.iter().enumerate() {
            let name = &self.content.artifacts[&held.id].name;
            all.extend(self.offer(Action::Invoke { index }, "label.invoke", &[("name", name)]));
            all.extend(self.offer(
                Action::BreakArtifact { index },
                "label.break",
                &[("name", name)],
            ));
        }
        all
    }

    pub(super) fn offer(self, action: Action, label: &str, slots: &Slots) -> Option<Choice> {
        self.plan(&action).is_ok().then(|| Choice { label: self.content.say(label, slots), action })
    }

    pub(super) fn prospect(self, action: Action, label: &str, slots: &Slots) -> Prospect {
        let obstacle = self.plan(&action).err().map(|refusal| self.refusal(&refusal).message);
        Prospect { label: self.content.say(label, slots), action, obstacle }
    }

    fn power_choices(self) -> impl Iterator<Item = Choice> {
        let others = self
            .content
            .tuning
            .power
            .stops
            .iter()
            .filter(move |stop| stop.level != self.player().power);
        others.filter_map(move |stop| {
            self.offer(
                Action::Power { level: stop.level },
                "label.power",
                &[("name", &stop.name.to_lowercase())],
            )
        })
    }

    fn choices_underfoot(self, pack: &PackView) -> Vec<Choice> {
        // With only one thing there, taking it is the same as taking all.
        let things = pack.underfoot.iter().map(|one| &one.things).filter(|all| all.len() > 1);
        let singly = things.flatten().filter_map(|thing| thing.take.choice());
        let descend = match (self.is_on_the_last_floor(), self.dungeon()) {
            (false, _) => "label.descend",
            (true, None) => "label.finish",
            (true, Some(_)) => "label.finish_dungeon",
        };
        let descend = self.offer(Action::Descend, descend, &[]);
        self.take_choice().into_iter().chain(singly).chain(descend).collect()
    }

    fn step_choice(self, dir: Dir) -> Option<Choice> {
        let action = Action::Move { dir };
        let (label, at) = match self.plan(&action).ok()?.deed {
            Deed::Step(at) => ("label.step", at),
            Deed::Open(at) => ("label.open", at),
            Deed::Talk(_) => ("label.meet", self.player().body.at.step(dir)),
            Deed::Seize(_) => ("label.seize", self.player().body.at.step(dir)),
            Deed::Gather(at) if self.terrain_at(at) == Some(Terrain::Water) => ("label.fish", at),
            Deed::Gather(at) => ("label.mine", at),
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

    /// The creature, the gate or the site on a tile, or nothing.
    fn name_at(self, at: Pos) -> String {
        let creature =
            self.creature_at(at).map(|one| self.content.monsters[&one.monster].name.clone());
        let gate = || {
            self.memory()
                .things_at(at)
                .find(|thing| thing.what.is_shut() || thing.what.site_on(at).is_some())
        };
        creature.or_else(|| Some(self.look(&gate()?.what).name)).unwrap_or_default()
    }

    pub(super) fn pack_choices(self, item: &Item, slot: usize) -> Vec<Choice> {
        let label = match item.role(self.content) {
            Role::Food { .. } => "label.eat",
            Role::Draught { .. } => "label.drink",
            Role::Thrown { .. } => "label.ready",
            Role::Snare { .. } => "label.set",
            Role::Armour { .. } => "label.wear",
            _ => "label.hold",
        };
        let slots: &Slots = &[("name", &self.kind_name(item))];
        let swap = self.left_over().and_then(|other| self.swap_choice(slot, other, None));
        let drop = self.offer(Action::Drop { slot }, "label.drop", slots);
        let way = if slot < self.player().pack.len() { "label.stash" } else { "label.fetch" };
        [
            self.offer(Action::Use { slot }, label, slots),
            self.offer(Action::Transfer { slot }, way, slots),
            swap,
            drop,
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub(super) fn held_choices(self, item: &Item, gear: Gear) -> Vec<Choice> {
        let name = &self.kind_name(item);
        self.offer(Action::Stow { gear }, "label.stow", &[("name", name)]).into_iter().collect()
    }

    fn worn_by(self, player_move: &Move) -> Option<Gear> {
        let if_worn = |gear| self.player().worn.contains_key(&gear).then_some(gear);
        let weapon = if_worn(Gear::Weapon);
        match player_move.style {
            Style::Block => if_worn(Gear::Shield).or(weapon),
            Style::Strike | Style::Sweep | Style::Lunge if player_move.wear > 0 => weapon,
            _ => None,
        }
    }

    pub(super) fn move_views(self) -> Vec<MoveView> {
        if *self.stage() != Stage::Playing {
            return vec![];
        }
        let moves = self.moves_in_order().into_iter().filter(|(id, _)| self.knows_move(id));
        let here = self.player().body.at;
        let you = Actor::player(here);
        let views = moves.map(|(id, player_move)| {
            let aimed = self.targets_of(player_move).into_iter().map(|(Pos { x, y }, damage)| {
                MoveTarget { x, y, damage, action: Action::Perform { id: id.to_string(), x, y } }
            });
            let (on_self, targets): (Vec<_>, _) = aimed
                .filter(|target| self.plan(&target.action).is_ok())
                .partition(|target| Pos::new(target.x, target.y) == here);
            let missile = self.missile().filter(|_| player_move.style == Style::Throw);
            let aiming = missile.map(|item| {
                self.content.say("label.aim_missile", &[("name", &self.kind_name(item))])
            });
            MoveView {
                id: id.to_string(),
                name: player_move.name.clone(),
                figure: missile
                    .map_or_else(|| player_move.figure.clone(), |item| self.item_figure(item)),
                text: describe(&player_move.text, &player_move.rules),
                stamina: self.cost_of(player_move),
                wears: self.worn_by(player_move),
                aiming: Sentence {
                    template: aiming.as_ref().unwrap_or(&player_move.beats.telegraph),
                    attacker: Some(&you),
                    defender: None,
                    damage: 0,
                }
                .tell(self.content),
                manned: player_move.style == Style::Fire && self.has_a_shot(),
                action: on_self.into_iter().next().map(|target| target.action),
                targets,
            }
        });
        views.collect()
    }
}
