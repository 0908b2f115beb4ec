//! Each form of ref, against a small repo.

use hollowpack_sheets::reference::{Answer, Ref};
use hollowpack_sheets::repo::Repo;

use crate::scratch::{Scratch, assert_says, utf16};

/// `+` holds, `-` is missing and `?` makes no sense.
#[track_caller]
fn assert_answers(scratch: &Scratch, cases: &[(&str, &str)]) {
    let repo = Repo::open(&scratch.0.join("repo")).unwrap();
    for (written, expected) in cases {
        let answer =
            Ref::parse(written).map_or_else(Answer::Invalid, |reference| repo.answer(&reference));
        let sign = match answer {
            Answer::Holds(_) => "+",
            Answer::Missing(_) => "-",
            Answer::Invalid(_) => "?",
        };
        assert_eq!(sign, &expected[..1], "{written}: {answer:?}");
        assert_says(answer.why(), expected[1..].trim());
    }
}

#[test]
fn a_kind_may_be_typed_loosely_but_an_id_must_be_exact() {
    assert_answers(
        &Scratch::with_repo(),
        &[
            ("monster:cave_rat", "+"),
            (" MON ster\u{a0}: cave_rat ", "+"),
            ("monster:cave", "-"),
            ("monster:Cave Rat", "- but it has monster:cave_rat"),
            ("monster:rot_king", "- but it has guardian:rot_king"),
            ("beast:cave_rat", "? \"beast\" is not a kind"),
            ("monster:", "?"),
            (":cave_rat", "?"),
            ("cave_rat", "?"),
            ("465", "?"),
            ("monster:cave_rat, sprite:bat", "? give several refs as a list"),
        ],
    );
}

#[test]
fn a_model_is_a_sprite_or_a_glb_anywhere_under_assets_models() {
    let scratch = Scratch::with_repo();
    for file in ["assets/models/crypt/urn.glb", "assets/models/lid.gltf", "assets/door.glb"] {
        scratch.put(&format!("repo/{file}"), "");
    }
    scratch.put("repo/.gitignore", "*.glb");
    assert_answers(
        &scratch,
        &[
            ("model:bat", "+ sprite bat"),
            ("Model:urn", "+ assets/models/crypt/urn.glb"),
            ("model:ur", "-"),
            ("model:lid", "-"),
            ("model:door", "-"),
            ("model:../door", "?"),
        ],
    );
}

#[test]
fn a_class_counts_only_in_the_repos_own_sources() {
    let scratch = Scratch::with_repo();
    scratch
        .put("repo/src/target/aim.rs", "\npub struct Aim;")
        .put("repo/www/lamp.ts", utf16("\u{feff}export class Lamp {}", u16::to_le_bytes))
        .put("repo/door.gd", "\u{feff}class_name Door\r\n")
        .put("repo/notes.md", "struct Prose;")
        .put("repo/www/node_modules/a/b.ts", "class Borrowed {}")
        .put("repo/target/out.rs", "struct Built;")
        .put("repo/.gitignore", "/pkg/")
        .put("repo/pkg/a.d.ts", "class Generated {}");
    assert_answers(
        &scratch,
        &[
            ("class:Aim", "+ src/target/aim.rs:2"),
            ("class:Lamp", "+"),
            ("class:Door", "+"),
            ("class:Ai", "-"),
            ("class:Prose", "-"),
            ("class:Borrowed", "-"),
            ("class:Built", "-"),
            ("class:Generated", "-"),
            ("class:A.*", "?"),
        ],
    );
}

#[test]
fn text_is_sought_only_inside_the_repo() {
    let scratch = Scratch::with_repo();
    scratch.put("repo/docs/a.md", "one\r\ncafé: #2, two").put("repo-2/b.md", "one");
    let absolute = format!("in:{}#one", scratch.0.join("repo-2/b.md").display());
    assert_answers(
        &scratch,
        &[
            ("in:docs/a.md#café: #2, two", "+ docs/a.md:2"),
            (" IN : docs\\..\\docs\\a.md#one\ncafé", "+"),
            ("in:docs/a.md#ONE", "-"),
            ("in:docs/a.md#one ", "- with those spaces"),
            ("in:docs/b.md#one", "- there is no file"),
            ("in:docs#one", "?"),
            ("in:docs/a.md", "?"),
            ("in:docs/a.md#", "?"),
            ("in:docs/../../repo-2/b.md#one", "? inside the repo"),
            (&absolute, "? inside the repo"),
        ],
    );
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../repo-2", scratch.0.join("repo/link")).unwrap();
        assert_answers(&scratch, &[("in:link/b.md#one", "? leads out of the repo")]);
    }
}

#[test]
fn a_work_item_holds_when_either_list_ticks_that_very_id() {
    let scratch = Scratch::with_repo();
    scratch
        .put(
            "repo/WORKLIST.md",
            "- [x] S465 Rats, after S9\n- [ ] S466 Bats\n- [ ] S7\n```\n- [x] S8 So\n```\n",
        )
        .put("repo/content/WORKLIST.md", "\u{feff}  * [X] **S7**: Urns\r\n");
    assert_answers(
        &scratch,
        &[
            ("S465", "+ WORKLIST.md:1"),
            (" s465 ", "+"),
            ("S7", "+ content/WORKLIST.md:1"),
            ("S466", "- WORKLIST.md:2 has not ticked"),
            ("S46", "-"),
            ("S9", "-"),
            ("S8", "-"),
        ],
    );
}

#[test]
fn a_repo_may_lack_a_registry_but_may_not_have_a_broken_one() {
    let scratch = Scratch::new();
    scratch.put("repo/a.rs", "enum Mood {}");
    assert_answers(
        &scratch,
        &[("class:Mood", "+"), ("monster:cave_rat", "? has no content/registry.json")],
    );
    scratch.put("repo/content/registry.json", "{\n\"monster\": 3}");
    assert_says(Repo::open(&scratch.0.join("repo")).err().unwrap(), "registry.json, line 2");
}
