use super::stage::{play, set_up};
use super::*;
use crate::content::Content;
use crate::content::rule::Body;
use crate::game::Action;

const EFFECTS: &str = r#"
lodestone_tooth             | room | uses:1 strike | wounds | 2 → 8
grindstone_heart            | room | ail:stunned strike×3 | wounds | 6 → 8
grindstone_heart            | room | ail:stunned strike×3 | uses | 21 → 22
cracked_bell                | r@.m | strike | foes:stunned | 0 → 1
pugilists_wrap              | room | bare strike | wounds | 1 → 4
pugilists_wrap              | room | mark block | stamina | 6 → 7
last_ember                  | room | health:8 mark wait | health | 5 → 6
glass_knuckle               | room | strike | wounds | 2 → 3
glass_knuckle               | room | strike | uses | 23 → 21
carrion_eye                 | room | ail:stunned strike×4 | foes:poisoned | 0 → 1
butchers_hook               | room | ail:snared strike | wounds | 2 → 6
slow_sand                   | room | health:30 mark | delay | 1 → 2
patient_stone               | room | wait strike | wounds | 2 → 5
little_bellows              | r@.m | stamina:3 strike | stamina | 2 → 6
scarecrows_grin             | r@m.... | strike | fleeing | 0 → 1
phoenix_nail                | room | uses:1 strike strike | wounds | 3 → 8
moths_debt                  | .....@m | mark w mark w mark w | is:flying | 0 → 1
herons_quill                | room | mark w | is:poised | 0 → 1
rams_knuckle                | room | shove | wounds | 0 → 2
thorn_ring                  | room | mark block | wounds | 0 → 3
spiders_spindle             | room | mark w | foes:snared | 0 → 1
wasp_in_amber               | room | shove wait×6 | wounds | 0 → 5
anvil_chip                  | @m | shove | wounds | 1 → 5
duellists_glove             | room | mark block strike | wounds | 2 → 4
startled_hare               | room | health:8 mark wait | distance | 1 → 4
hunters_chalk               | room | add:sling_stone throw strike | wounds | 4 → 6
hunters_chalk               | empty | begin | stock:sling_stone | 0 → 2
homing_knot                 | room | add:sling_stone×2 throw×3 | wounds | 4 → 6
skipping_stone              | @.m.z | add:sling_stone throw | wounds | 2 → 5
kestrels_hood               | room | be:flying add:sling_stone throw | wounds | 2 → 6
kestrels_hood               | @......z | add:sling_stone throw | wounds | 0 → 2
mirror_shard                | room | mark wait | foes:stunned | 0 → 1
cats_whisker                | room | wait | senses | 4 → 2
assassins_needle            | @z | strike | wounds | 2 → 7
felt_slippers               | @.z | power:50 e | stamina | 7 → 8
velvet_cosh                 | room | power:50 strike | drained | 0 → 3
velvet_cosh                 | room | ail:stunned strike×4 | drained | 0 → 2
cutpurses_thimble           | P@p | rob | is:shrouded | 0 → 1
banked_coal                 | room | power:200 strike | stamina | 5 → 6
banked_coal                 | empty | health:5 add:hardtack eat:hardtack | is:furious | 0 → 1
tinder_tongue               | room | power:200 strike | clouds:fire | 0 → 1
tinder_tongue               | empty | begin | stock:fire_pot | 0 → 1
salamander_scale            | empty | be:poisoned wait×4 | health | 17 → 20
eel_skin                    | @,m | e mark wait | health | 17 → 19
moss_heart                  | @" | e stamina:2 wait | stamina | 4 → 5
miners_wick                 | hidden | begin | things | 1 → 2
miners_wick                 | empty | wait | sight | 7 → 9
salt_cellar                 | empty | health:5 add:hardtack eat:hardtack | health | 8 → 9
locksmiths_ear              | S@s | uses:5 e | uses | 5 → 7
gravediggers_spoon          | .r. / r@r / .r. | strike×4 | stock:pale_cap | 0 → 1
eggshell                    | S@sm | e mark wait mark wait | health | 14 → 17
pilgrims_sandal             | empty | uses:5 roam×6 | uses | 5 → 6
dowsers_twig                | empty | add:mattock mine:1 | understood | 0 → 1
diamond_tooth               | empty | add:mattock mine:2 | stock:mineral | 0 → 2
knockers_hammer             | ..... / @...z | add:mattock mine:1 | asleep | 0 → 1
magpies_eye                 | empty | add:sledge mine:1×6 | gems | 0 → 1
otters_paw                  | empty | add:rod fish land | rod | 6 → 8
tinkers_thumb               | empty | uses:5 add:sinew craft:noose | uses | 5 → 6
iron_stomach                | room | add:hardtack health:5 mark eat:hardtack | health | 5 → 8
black_candle                | room | curse:barren strike | wounds | 2 → 5
witch_bottle black_candle   | empty | hold:glass_knuckle break:glass_knuckle | gems | 4 → 5
wound_spring winters_breath | S@s..z | use e | charge | 0 → 1
thunder_jar                 | room | use | wounds | 0 → 5
ghost_grapnel               | @....z | use | distance | 5 → 1
lullaby_box                 | @...m | use | asleep | 0 → 1
blink_bead                  | @m / .. / .. / .. / .. / .. | use | distance | 1 → 5
winters_breath              | room | use | foes:snared | 0 → 1
grandmothers_pot            | empty | use | stock:fish_stew | 0 → 1
smiths_prayer               | empty | uses:5 use | uses | 5 → 17
"#;

#[test]
fn every_artifact_does_what_its_card_says() {
    let all: BTreeSet<String> =
        Content::builtin().artifacts.keys().map(|id| id.to_string()).collect();
    assert_eq!(check(EFFECTS), all);
    assert!(all.len() >= 60);
}

#[test]
fn at_most_ten_artifacts_are_plain_bonuses() {
    let content = Content::builtin();
    let plain = content.artifacts.values().filter(|artifact| {
        artifact
            .rules
            .iter()
            .all(|rule| matches!(rule.body, Body::Modify(..)) && rule.conditions.is_empty())
    });
    assert!(plain.count() <= 10);
}

#[test]
fn every_last_gasp_changes_a_fight() {
    for id in Content::builtin().artifacts.keys() {
        let [broke, waited] = [Action::BreakArtifact { index: 0 }, Action::Wait].map(|action| {
            let mut run = set_up(&[], "room");
            play(&mut run, "uses:3 stamina:4 hold:thorn_ring mark");
            run.state.player.artifacts[0].id = id.clone();
            if action == Action::Wait {
                run.state.player.artifacts.clear();
            }
            run.act(action);
            let view = run.snapshot();
            let statuses: Vec<_> =
                view.player.tags.into_iter().filter(|tag| tag.turns.is_some()).collect();
            (
                view.creatures
                    .iter()
                    .map(|one| (one.x, one.health, one.stamina, one.mind, one.tags.clone()))
                    .collect::<Vec<_>>(),
                view.pack.items.len(),
                statuses,
                run.weapon_uses(),
                run.here(),
            )
        });
        assert_ne!(broke, waited, "{id}");
    }
}
