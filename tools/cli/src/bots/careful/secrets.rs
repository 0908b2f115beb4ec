//! Follows a tell to the wall that hides a secret, and digs through it.

use hollowpack::game::{Action, ItemRole, Snapshot, ThingKind};
use hollowpack::grid::{Dir, Pos};
use hollowpack::terrain::Terrain;

use super::fighting::terrain;
use super::inventory::tools;
use super::{Screen, place};

/// How far out of its way the bot goes for a tell.
const DETOUR: i32 = 10;

/// The tells near by that lie against rock. There are none for a bot with no mattock.
pub fn tells_to_try(screen: &Screen) -> impl Iterator<Item = Pos> {
    let view = &screen.view;
    tells(view).filter(move |&at| {
        screen.here().within(DETOUR, at)
            && walls_beside(view, at).next().is_some()
            && tools(view, ItemRole::Mattock).next().is_some()
    })
}

/// If the bot stands on a tell, the step that digs. Only a hollow wall is offered as a step.
pub fn dig(screen: &Screen) -> Option<Action> {
    let here = tells(&screen.view).find(|&at| at == screen.here())?;
    walls_beside(&screen.view, here).map(|dir| Action::Move { dir }).find(|dig| screen.offers(dig))
}

fn tells(view: &Snapshot) -> impl Iterator<Item = Pos> {
    view.things.iter().filter(|thing| thing.kind == ThingKind::Tell).map(place)
}

fn walls_beside(view: &Snapshot, at: Pos) -> impl Iterator<Item = Dir> {
    Dir::ALL.into_iter().filter(move |&dir| terrain(view, at.step(dir)) == Terrain::Rock)
}
