//! Plays one row of a table.

use std::num::NonZeroU16;
use std::sync::Arc;

use crate::content::Content;
use crate::content::rule::Trigger;
use crate::game::rules::What;
use crate::game::tests::*;
use crate::sheet::Piece;

/// `m` is a hunting goblin with 99 health and 30 stamina, `z` the same asleep, and `p` the same with a
/// key. `r` is a rat with 1 health, and `h` a hardtack. The player holds a knife of 2 damage and 24 uses.
pub fn set_up(gifts: &[&str], map: &str) -> Run {
    let map = match map {
        "room" => "......... / ..@m..... / .........",
        "empty" => "... / .@. / ...",
        "hidden" => "@.>#k#K#h",
        drawn => drawn,
    };
    let mut run = duel(map, "goblin_delver")
        .with('z', Piece::asleep("goblin_delver"))
        .with('p', Piece::Keeper { monster: "goblin_delver".into(), asleep: true, number: 0 })
        .with('r', Piece::awake("cave_rat"))
        .with('h', Piece::item("hardtack"))
        .carrying(&["worn_knife"])
        .start();
    let goblin = Arc::make_mut(&mut run.state.content).monsters.get_mut("goblin_delver").unwrap();
    (goblin.health, goblin.stamina) = (99, 30);
    for creature in &mut run.state.section.creatures {
        let is_goblin = &*creature.monster == "goblin_delver";
        (creature.body.health, creature.body.stamina) = if is_goblin { (99, 30) } else { (1, 2) };
    }
    let (content, mut structures) = (Content::builtin(), vec![]);
    for &gift in gifts {
        match gift.split_once(':') {
            Some((kind, level)) => structures.push((kind, level.parse().unwrap())),
            None if content.curses.contains_key(gift) => {
                _ = run.state.player.curses.insert(gift.into(), 999)
            }
            None => run.state.hold(gift.into()),
        }
    }
    run.furnish(&structures);
    run.state.look();
    run
}

pub fn measured(gifts: &[&str], map: &str, script: &str, measure: &str) -> i32 {
    let mut run = set_up(gifts, map);
    play(&mut run, script);
    read(&run, measure)
}

/// A step that is refused does nothing, as it often must where the gift is left out.
pub fn play(run: &mut Run, script: &str) {
    for step in script.split(' ') {
        let (step, times) =
            step.split_once('×').map_or((step, 1), |(step, times)| (step, times.parse().unwrap()));
        for _ in 0..times {
            let (verb, noun) = step.split_once(':').unwrap_or((step, ""));
            if let Some(action) = arrange(run, verb, noun) {
                run.step(&action).ok();
            }
        }
    }
}

fn arrange(run: &mut Run, verb: &str, noun: &str) -> Option<Action> {
    let (here, number) = (run.here(), || noun.parse::<i32>().unwrap());
    let foe = run.state.nearest_foe();
    let Pos { x, y } = foe.map_or(here, |foe| run.state.body(foe).at);
    let held = run.state.player.artifacts.clone();
    match verb {
        "strike" | "shove" | "throw" | "rob" => {
            return Some(Action::Perform { id: verb.into(), x, y });
        }
        "block" => return Some(Action::Perform { id: verb.into(), x: here.x, y: here.y }),
        "n" | "e" | "s" | "w" => {
            return Some(Action::Move { dir: Dir::ALL["nesw".find(verb).unwrap()] });
        }
        "wait" => return Some(Action::Wait),
        "descend" => return Some(Action::Descend),
        "land" => return Some(Action::Reel { land: true }),
        "use" => {
            return Some(Action::Invoke {
                index: held
                    .iter()
                    .position(|one| run.content().artifacts[&one.id].recharge.is_some())?,
            });
        }
        "break" => {
            return Some(Action::BreakArtifact {
                index: held.iter().position(|one| *one.id == *noun)?,
            });
        }
        "eat" => {
            return Some(Action::Use {
                slot: run.state.stores().position(|item| *item.kind == *noun)?,
            });
        }
        "craft" => return Some(run.recipe(noun).craft?.action),
        "serve" => return Some(Action::UseStructure { plot: 0, service: number() as usize }),
        "mine" | "fish" => {
            let resource = run.invent((verb == "mine").then(number), &["tough"]);
            run.state.section.things.retain(|thing| !matches!(thing.what, What::Site(_)));
            run.put_site(here.step(North), resource, &[if verb == "mine" { 2 } else { 1 }]);
            return Some(Action::Move { dir: North });
        }
        "mark" => drop(run.await_mark()),
        "add" => run.add(noun, 1),
        "ore" => run.add_raw(Some(1), &["tough"], 1),
        "hold" => run.state.hold(noun.into()),
        "curse" => _ = run.state.player.curses.insert(noun.into(), 1500),
        "power" => run.state.player.power = number(),
        "health" => run.state.player.body.health = number(),
        "stamina" => run.state.player.body.stamina = number(),
        "uses" => {
            run.state.player.worn.get_mut(&Gear::Weapon)?.left = NonZeroU16::new(number() as u16)?
        }
        "bare" => drop(run.state.player.worn.remove(&Gear::Weapon)),
        "be" => run.state.afflict(Who::Player, &noun.into(), 30),
        "ail" => run.state.afflict(foe?, &noun.into(), 30),
        "roam" => run.state.fire(Trigger::Explores, Who::Player, None),
        "begin" => run.state.arrive(),
        _ => panic!("no step `{verb}`"),
    }
    None
}

pub fn read(run: &Run, measure: &str) -> i32 {
    let (state, view) = (&run.state, run.snapshot());
    let (what, which) = measure.split_once(':').unwrap_or((measure, ""));
    let goblins = || state.section.creatures.iter().filter(|one| &*one.monster == "goblin_delver");
    let gear = |gear| state.held(gear).map_or(0, |item| item.left.get().into());
    let count = match what {
        "wounds" => return goblins().map(|one| 99 - one.body.health).sum(),
        "drained" => return goblins().map(|one| 30 - one.body.stamina).sum(),
        "distance" => return goblins().map(|one| one.body.at.steps_to(run.here())).sum(),
        "health" => return view.player.health,
        "stamina" => return view.player.stamina,
        "max_stamina" => return view.player.max_stamina,
        "sight" => return view.player.sight,
        "senses" => return view.creatures[0].senses,
        "delay" => return view.marks[0].turns,
        "blow" => return view.marks[0].damage,
        "risk" => return view.artifacts.last().unwrap().risk,
        "cursed" => return view.curses.iter().map(|curse| curse.left).sum(),
        "uses" => return gear(Gear::Weapon),
        "shield" => return gear(Gear::Shield),
        "rod" => return gear(Gear::Rod),
        "stock" => return run.stock_of(which),
        "gems" => view.pack.gems as usize,
        "charge" => view
            .artifacts
            .iter()
            .filter_map(|card| card.charge.as_ref())
            .map(|charge| charge.done as usize)
            .sum(),
        "is" => run.has(which).into(),
        "foes" => goblins().filter(|one| one.body.has(which)).count(),
        "fleeing" => view.creatures.iter().filter(|one| one.fleeing).count(),
        "asleep" => goblins().filter(|one| matches!(one.mind, Mind::Asleep { .. })).count(),
        "creatures" => state.section.creatures.len(),
        "clouds" => view.clouds.iter().filter(|cloud| cloud.id == which).count(),
        "things" => view.things.len(),
        "mapped" => view.map.terrain.iter().filter(|&&tile| tile == 2).count(),
        "understood" => state.lore.confirmed.len(),
        "moves" => view.moves.len(),
        "slots" => view.pack.slots,
        "chest" => view.pack.chest_slots,
        "places" => view.artifact_places,
        "offers" => view.offer.len(),
        _ => panic!("no measure `{what}`"),
    };
    count as i32
}
