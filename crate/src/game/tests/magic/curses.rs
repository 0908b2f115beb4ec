use super::*;
use crate::content::Content;

const EFFECTS: &str = r#"
guttering     | empty | wait | sight | 7 → 4
leaden_feet   | room | mark w | stamina | 6 → 5
rust          | room | strike | uses | 23 → 22
cowbell       | @....z | wait | senses | 1 → 4
ash_mouth     | empty | health:5 add:hardtack eat:hardtack | health | 8 → 6
short_breath  | empty | wait | stamina | 8 → 5
herald        | S@s.........z | e | asleep | 1 → 0
butterfingers | @...z | add:sling_stone throw | wounds | 2 → 0
brood         | .r. / r@. / ... | strike×2 | creatures | 0 → 2
soft_hands    | room | strike | wounds | 2 → 1
carrion_reek  | @r. | strike | clouds:gas | 0 → 3
tight_straps  | empty | wait | slots | 16 → 12
barren        | empty | add:mattock mine:1 | stock:mineral | 2 → 1
botch         | empty | bare add:flint craft:shiv | uses | 12 → 7
thin_blood    | room | mark wait strike | wounds | 2 → 1
cracked_guard | room | add:plank_shield mark block | shield | 9 → 8
heavy_supper  | empty | health:5 add:hardtack eat:hardtack | is:snared | 0 → 1
insult        | room | strike mark | blow | 3 → 5
damp_wick     | room | power:200 strike | stamina | 5 → 4
insomnia      | empty | stamina:2 wait | stamina | 4 → 3
recoil        | room | strike | stamina | 7 → 6
slim_pickings | @> | e descend | offers | 3 → 1
"#;

#[test]
fn every_curse_does_what_its_card_says_and_can_come_out_of_an_artifact() {
    let content = Content::builtin();
    let all: BTreeSet<String> = content.curses.keys().map(|id| id.to_string()).collect();
    assert_eq!(check(EFFECTS), all);
    assert_eq!(
        content
            .artifacts
            .values()
            .map(|artifact| artifact.curse.to_string())
            .collect::<BTreeSet<_>>(),
        all
    );
    assert!(all.len() >= 20);
}
