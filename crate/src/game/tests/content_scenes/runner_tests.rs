//! The runner itself: a wrong or careless scene must fail, and say where and why.

use super::{entry, format, play};

const RAT_FILE: &str = "monsters/rats.scenes.toml";

fn outcome(file: &str, text: &str) -> Result<(), String> {
    format::parse(file, text)?.iter().try_for_each(play::check)
}

/// The first of `steps` is on line 5.
fn scene(id: &str, map: &str, steps: &str) -> String {
    format!("[[{id}]]\nshows = 'A test.'\nmap = '{map}'\nsteps = '''\n{steps}\n'''")
}

#[track_caller]
fn assert_fails(file: &str, text: &str, wanted: &str) {
    let failure = outcome(file, text).expect_err(wanted);
    assert!(failure.contains(wanted), "wanted `{wanted}` in: {failure}");
}

#[test]
fn a_failure_names_the_file_line_entry_and_step_with_both_values() {
    let text = scene("cave_rat", "@m", "set health to 7\n\n# A comment.\nexpect health = 8");
    assert_eq!(
        outcome(RAT_FILE, &text).unwrap_err(),
        "content/monsters/rats.scenes.toml:8: cave_rat: A test.\n  \
         at `expect health = 8`: expected health = 8, but it was 7"
    );
}

#[test]
fn a_wrong_picture_is_shown_beside_the_right_one() {
    let steps = |row| format!("wait for a telegraph\nexpect map of marks\n  {row}");
    assert_eq!(outcome(RAT_FILE, &scene("cave_rat", ".@m", &steps(".Xm"))), Ok(()));
    let text = scene("cave_rat", ".@m", &steps("xXm"));
    assert_fails(RAT_FILE, &text, "expected\n    xXm\n  but it was\n    .Xm");
}

#[test]
fn a_mistyped_step_fails() {
    for (step, wanted) in [
        ("wiat", "no such step"),
        ("try wiat", "no such step"),
        ("wait 0 times", "`0` is not a number"),
        ("wait\n  wait", "only `expect map` has rows"),
        ("go nroth", "`nroth` is not north"),
        ("go north", "it was refused"),
        ("make player posioned", "no status is `posioned`"),
        ("expect helth = 20", "no measure `helth`"),
        ("expect health 20", "it needs one of"),
        ("expect health = yes", "means nothing"),
        ("expect status posioned = no", "no status is `posioned`"),
        ("expect stock of hardtak = 0", "no item is `hardtak`"),
        ("expect tiles of fier = 0", "no element is `fier`"),
        ("expect corps things = 0", "`corps` is not one of"),
        ("expect cave_rat wonds = 0", "a creature has no `wonds`"),
        ("expect yeti wounds = 0", "there is no yeti"),
        ("expect refusal = \"rooted\"", "nothing was refused"),
        ("expect map", "but it was"),
    ] {
        assert_fails(RAT_FILE, &scene("cave_rat", "@m", step), wanted);
    }
}

#[test]
fn a_mistyped_id_field_or_file_name_fails() {
    let good = scene("cave_rat", "@m", "expect creatures = 1");
    assert_eq!(outcome(RAT_FILE, &good), Ok(()));
    assert_fails(RAT_FILE, &good.replace("cave_rat", "cave_rot"), "has the id `cave_rot`");
    assert_fails(RAT_FILE, &good.replace("map", "mop"), "toml:3: unknown field `mop`");
    assert_fails(RAT_FILE, &good.replace("@m", "@mq"), "`q` in row 1, column 3");
    assert_fails(
        RAT_FILE,
        &format!("{good}\nlegend.m = 'cave_rat aslep'"),
        "`asleep` or `unaware`",
    );
    assert_fails(RAT_FILE, &format!("{good}\nlevel = 1"), "only a structure");
    assert_fails("monstres.scenes.toml", &good, "only monsters, traps");
}

#[test]
fn a_scene_that_does_not_depend_on_its_entry_fails() {
    let idle = "expect turn = 0";
    assert_fails(RAT_FILE, &scene("cave_rat", "@m", "wait"), "no `expect` step");
    assert_fails(RAT_FILE, &scene("cave_rat", "@d", idle), "`cave_rat` is not on the map");
    assert_fails(RAT_FILE, &scene("cave_rat", "@m", idle), "just as well without `cave_rat`");
    assert_fails(
        "traps/common.scenes.toml",
        &scene("jaw_trap", "@t", idle),
        "just as well without",
    );

    let crab = scene("vault", "@c", "expect vault_crab count = 1") + "\nlegend.c = 'vault_crab'";
    assert_fails("moves.scenes.toml", &crab, "just as well without `vault`");

    let artifact = |steps| scene("thorn_ring", "@", steps);
    let file = "artifacts/rings.scenes.toml";
    assert_fails(file, &artifact(idle), "nothing shows what `thorn_ring` changes");
    assert_fails(file, &artifact("expect turn = 0 (0 without it)"), "both with it and without it");
    assert_fails(file, &artifact("expect turn = 0 (1 without it)"), "without it, but it was 0");
    let pair = artifact("expect synergy in health") + "\npartner = 'eggshell'";
    assert_fails(file, &pair, "expected more than the sum");
}

#[test]
fn an_entry_a_level_or_a_neighbour_with_no_scene_is_reported() {
    let forge = scene("forge", "@", "") + "\nlevel = 1";
    let scenes = format::parse("structures/forge.scenes.toml", &forge).unwrap();
    let missing = entry::missing_scenes(&scenes).join("\n");
    for wanted in [
        "`cave_rat` has no scene",
        "`forge` has no scene with `level = 2`",
        "`forge` has no scene with `beside = \"hearth\"`",
    ] {
        assert!(missing.contains(wanted), "{wanted}");
    }
    assert!(!missing.contains("`forge` has no scene with `level = 1`"));
}
