//! The game's own sheets.

use std::collections::BTreeSet;

use super::*;
use crate::cave::{self, FORCED_BRANCH};
use crate::sheet::vaults;

#[test]
fn every_vault_is_flawless_and_has_a_clear_way_round() {
    assert!(vaults().len() >= 10);
    for vault in vaults() {
        let review = designer::review(vault);
        assert!(review.problems.is_empty(), "{}: {:?}", vault.name, review.problems);

        let (rows, last) = (&vault.rows, cave::VAULT_SIDE as usize - 1);
        assert!(
            rows.len() == last + 1 && rows.iter().all(|row| row.len() == last + 1),
            "{}",
            vault.name
        );
        assert!(
            rows.iter().all(|row| row.starts_with('.') && row.ends_with('.')),
            "{}",
            vault.name
        );
        assert!(
            [0, last].iter().all(|&y| rows[y].chars().all(|glyph| glyph == '.')),
            "{}",
            vault.name
        );
        for thing in vault.things.iter().filter(|thing| !["start", "exit"].contains(&&*thing.kind))
        {
            assert!(thing.at.iter().all(|side| (1..last as i32).contains(side)), "{}", vault.name);
            assert!(
                !["gate", "opener", "camp", "terco", "bars"].contains(&&*thing.kind),
                "{}",
                vault.name
            );
        }
    }
}

#[test]
fn every_vault_turns_up_in_a_side_branch() {
    let content = Content::builtin();
    let mut missing: BTreeSet<&str> = vaults().iter().map(|vault| &*vault.name).collect();
    for (seed, depth) in (0..40).flat_map(|seed| (1..=15).map(move |depth| (seed, depth))) {
        let seed = Seed::new(&seed.to_string()).unwrap();
        let location =
            cave::Location::plain(&content, &seed, depth).in_any_network(&content, &seed);
        let cave = cave::generate(&cave::CaveRequest::at(&content, &seed, location));
        let Some(branch) = cave.layout.branches.get(usize::from(FORCED_BRANCH)) else { continue };
        let Some(centre) = branch.camp_centre else { continue };
        let turned = |x, y| centre + centre.facing(branch.mouth).turn(Pos::new(x - 5, y - 5));
        let is_here = |vault: &&Floor| {
            let mut prizes = vault.things.iter().filter(|thing| thing.kind == "item");
            prizes.all(|prize| {
                let at = turned(prize.at[0], prize.at[1]);
                cave.population
                    .items
                    .iter()
                    .any(|item| (item.at, Some(&item.id)) == (at, prize.id.as_ref()))
            })
        };
        // A branch's own treasure can lie by chance where a vault's would, so this only counts.
        let is_in_branch = cave.layout.area(centre).branch == Some(FORCED_BRANCH);
        for vault in vaults().iter().filter(|vault| is_in_branch && is_here(vault)) {
            missing.remove(&*vault.name);
        }
    }
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn explore_comes_to_an_end_in_every_vault() {
    for vault in vaults() {
        let mut vault = vault.clone();
        // Nothing is left to fight, or to be summoned.
        vault.things.retain(|thing| thing.kind != "monster");
        vault.zones.clear();
        let mut run = Run::in_dungeon(Seed::new("7").unwrap(), &[vault.clone()]).unwrap();
        let arrives = (0..300).any(|_| {
            run.act(Action::Explore);
            run.read(&Query::Preview { action: Action::Descend }).is_ok()
        });
        assert!(arrives, "{}", vault.name);
    }
}
