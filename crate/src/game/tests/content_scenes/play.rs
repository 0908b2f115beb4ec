//! Plays one scene, and checks that it depends on the entry that it is filed under.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::entry::Kind;
use super::expectations::{self, Evidence, Games};
use super::format::{Scene, Step};
use super::game::{Game, StepError};
use super::map::Map;
use super::steps::{self, CURSE_LENGTH};

pub fn check(scene: &Scene) -> Result<(), String> {
    let map = Map::of(scene).map_err(|fault| scene.failure(&fault))?;
    let games = catching(|| set_up(scene, &map)).map_err(|fault| scene.failure(&fault))?;
    let evidence = play(scene, &map, games)?;
    check_involvement(scene, &map, &evidence).map_err(|fault| scene.failure(&fault))
}

/// A modifier must be shown to make a difference. Any other entry is taken out of the scene, which
/// must then fail.
fn check_involvement(scene: &Scene, map: &Map, evidence: &[Evidence]) -> Result<(), String> {
    let id = &scene.entry;
    let require = |holds: bool, fault: String| if holds { Ok(()) } else { Err(fault) };
    if scene.setup.partner.is_some() {
        let fault = "a scene with a `partner` needs `expect synergy in …`";
        return require(evidence.contains(&Evidence::Synergy), fault.into());
    }
    if scene.kind.is_modifier() {
        let fault = format!("nothing shows what `{id}` changes: add `expect … (… without it)`");
        return require(evidence.contains(&Evidence::Difference), fault);
    }
    require(!evidence.is_empty(), "it has no `expect` step".into())?;
    if scene.kind == Kind::Feat {
        let measure = format!("feat {id}");
        let is_measured = scene.steps.iter().any(|step| step.text.contains(&measure));
        return require(is_measured, format!("no step measures `{measure}`"));
    }
    let is_move = scene.kind == Kind::Move;
    require(is_move || map.shows(id), format!("`{id}` is not on the map"))?;
    let map = if is_move { map.clone() } else { map.without(id) };
    let mut games = set_up(scene, &map)?;
    games.with_entry.skipped_move = is_move.then(|| id.clone());
    require(play(scene, &map, games).is_err(), format!("it passes just as well without `{id}`"))
}

fn set_up(scene: &Scene, map: &Map) -> Result<Games, String> {
    let sheet = map.sheet()?;
    let start = |has_entry: bool, has_partner: bool| {
        let mut game = Game::start(&sheet, &scene.setup.carrying, &map.hunters());
        if scene.kind == Kind::Structure {
            game.build_house(&structures(scene, has_entry));
        } else if has_entry {
            grant_entry(&mut game, scene);
        }
        if let Some(partner) = scene.setup.partner.as_ref().filter(|_| has_partner) {
            game.hold_artifact(partner);
        }
        if scene.kind.is_modifier() {
            game.refresh_sight();
        }
        game
    };
    let has_partner = scene.setup.partner.is_some();
    Ok(Games {
        with_entry: start(true, true),
        without_entry: scene.kind.is_modifier().then(|| start(false, true)),
        without_partner: has_partner.then(|| [start(true, false), start(false, false)]),
    })
}

fn grant_entry(game: &mut Game, scene: &Scene) {
    let id = &scene.entry;
    match scene.kind {
        Kind::Move => game.learn_move(id),
        Kind::Artifact => game.hold_artifact(id),
        Kind::Theme => game.complete_set(id),
        Kind::Curse if scene.setup.boon => game.add_boon(id),
        Kind::Curse => game.add_curse(id, CURSE_LENGTH),
        Kind::Companion => game.hire_companion(id),
        Kind::Vow => game.swear_vow(id),
        Kind::Weather => game.set_weather(id),
        Kind::Origin => game.set_origin(id),
        Kind::Destination => game.set_destination(id),
        Kind::Creature | Kind::Trap | Kind::Structure | Kind::Feat => {}
    }
}

/// A scene with `beside` is about the neighbour's bonus, so the neighbour is what it leaves out.
fn structures(scene: &Scene, is_whole: bool) -> Vec<(&str, usize)> {
    let mut all = vec![(&*scene.entry, scene.setup.level.unwrap_or(1))];
    all.extend(scene.setup.beside.as_deref().map(|neighbour| (neighbour, 1)));
    all.truncate(all.len() - usize::from(!is_whole));
    all
}

fn play(scene: &Scene, map: &Map, mut games: Games) -> Result<Vec<Evidence>, String> {
    let mut evidence = vec![];
    for step in &scene.steps {
        let outcome = catching(|| match step.text.strip_prefix("expect ") {
            Some(text) => expectations::check(&games, map, text, &step.picture).map(Some),
            None => perform_in_all(&mut games, step).map(|()| None),
        });
        evidence.extend(outcome.map_err(|fault| scene.failure_at(step, &fault))?);
    }
    Ok(evidence)
}

fn perform_in_all(games: &mut Games, step: &Step) -> Result<(), String> {
    if !step.picture.is_empty() {
        return Err("only `expect map` has rows under it".into());
    }
    steps::perform(&mut games.with_entry, &step.text).map_err(StepError::message)?;
    for game in games.without_entry.iter_mut().chain(games.without_partner.iter_mut().flatten()) {
        // Many steps are possible only with the entry, so these games skip what they cannot do.
        if let Err(StepError::Malformed(message)) = steps::perform(game, &step.text) {
            return Err(message);
        }
    }
    Ok(())
}

/// Turns a panic into a failure, so that it too is reported with its file and step.
fn catching<T>(work: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        Err(format!("it panicked: {}", text.or(panic.downcast_ref().copied()).unwrap_or("")))
    })
}
