//! The keys that the player holds, each with the way to its door.

use serde::Serialize;
use tsify::Tsify;

use crate::content::{Content, Figure};
use crate::game::rules::{self, Action, Memory};
use crate::game::view::gate::KnownLocks;
use crate::game::view::shared::{Appearance, ThingKind};
use crate::grid::Pos;

/// A key that the player holds.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct KeyView {
    pub name: String,
    pub figure: Figure,
    /// The shape and colour that the key shares with its door. A bone key has none.
    pub emblem: Option<Figure>,
    /// The action that travels to its door, or `null` until that door has been seen.
    pub travel: Option<Action>,
}

pub fn key_appearance<'a>(content: &'a Content, locks: KnownLocks<'a>, lock: u8) -> Appearance<'a> {
    Appearance::fixture(content, ThingKind::Key, "key").with_emblem(locks.emblem(lock))
}

pub fn bone_key_appearance(content: &Content) -> Appearance<'_> {
    Appearance::fixture(content, ThingKind::Key, "bone_key")
}

/// Each key leads to the remembered door that it opens which is nearest to `here`.
pub fn key_views(content: &Content, locks: KnownLocks, memory: &Memory, here: Pos) -> Vec<KeyView> {
    let view = |key: Appearance, opens: &dyn Fn(&rules::ThingKind) -> bool| {
        let doors = memory.things.iter().filter(|thing| opens(&thing.kind)).map(|thing| thing.at);
        let travel = doors
            .min_by_key(|door| door.steps_to(here))
            .map(|Pos { x, y }| Action::Travel { x, y });
        KeyView { emblem: key.emblem_figure(), name: key.name, figure: key.figure, travel }
    };
    let keys = locks.keys().iter().map(|&lock| {
        view(key_appearance(content, locks, lock), &|kind| {
            *kind == rules::ThingKind::Gate { lock, open: false }
                || *kind == rules::ThingKind::TwinDoor { lock, guarded: false, open: false }
        })
    });
    let bone_key = locks.has_bone_key().then(|| {
        view(bone_key_appearance(content), &|kind| {
            matches!(kind, rules::ThingKind::Bars { open: false, .. })
        })
    });
    keys.chain(bone_key).collect()
}
