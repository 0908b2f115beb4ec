use super::*;
use crate::content::Content;

const LEVELS: &str = r#"
forge:1         | empty | bare add:flint craft:shiv | uses | 12 → 15
forge:2         | empty | bare add:flint craft:shiv | uses | 12 → 19
forge:3         | empty | bare add:flint craft:shiv | uses | 12 → 24
grindstone:1    | empty | uses:2 begin | uses | 2 → 6
grindstone:2    | empty | uses:2 begin | uses | 2 → 10
grindstone:3    | empty | uses:2 begin | uses | 2 → 12
assay_bench:1   | empty | ore serve:0 | understood | 0 → 1
assay_bench:2   | empty | add:mattock mine:1 | understood | 0 → 1
assay_bench:3   | empty | add:mattock mine:1 | stock:mineral | 2 → 3
smokehouse:1    | empty | add:stringy_meat×2 serve:1 | stock:smoked_eel | 0 → 1
smokehouse:2    | empty | add:stringy_meat×2 serve:1 | stock:smoked_eel | 0 → 2
smokehouse:3    | empty | add:stringy_meat×2 serve:1 | stock:smoked_eel | 0 → 3
still:1         | empty | add:bitter_moss serve:0 | stock:bitter_tonic | 0 → 2
still:2         | empty | add:bitter_moss serve:2 | stock:stoneskin_brew | 0 → 2
still:3         | empty | add:bitter_moss serve:2 | stock:red_rage | 0 → 2
loom:1          | empty | begin | stock:silk | 0 → 1
loom:2          | empty | begin | stock:pelt | 0 → 1
loom:3          | empty | begin | stock:bolas | 0 → 2
gem_cutter:1    | empty | hold:moths_debt break:moths_debt hold:moths_debt break:moths_debt | gems | 4 → 5
gem_cutter:2    | empty | hold:moths_debt break:moths_debt hold:moths_debt break:moths_debt | gems | 4 → 6
gem_cutter:3    | empty | hold:moths_debt break:moths_debt hold:moths_debt break:moths_debt | gems | 4 → 7
chest:1         | empty | begin | chest | 0 → 8
chest:2         | empty | begin | chest | 0 → 16
chest:3         | empty | begin | chest | 0 → 30
pegs:1          | empty | begin | slots | 16 → 18
pegs:2          | empty | begin | slots | 16 → 20
pegs:3          | empty | begin | slots | 16 → 22
mushroom_farm:1 | empty | begin | stock:pale_cap | 0 → 1
mushroom_farm:2 | empty | begin | stock:pale_cap | 0 → 2
mushroom_farm:3 | empty | begin | stock:root | 0 → 2
fish_tank:1     | empty | add:rod fish land begin | stock:raw_fish | 2 → 3
fish_tank:2     | empty | add:rod fish land begin | stock:raw_fish | 2 → 4
fish_tank:3     | empty | add:rod fish land begin | stock:raw_fish | 2 → 6
extractor:1     | empty | add:mattock mine:1 begin | stock:mineral | 2 → 3
extractor:2     | empty | add:mattock mine:1 begin | stock:mineral | 2 → 4
extractor:3     | empty | add:mattock mine:1 begin | stock:mineral | 2 → 5
trading_hatch:1 | empty | add:flint×3 serve:0 | stock:miners_pie | 0 → 1
trading_hatch:2 | empty | add:flint×2 add:pelt serve:1 | stock:iron_sword | 0 → 1
trading_hatch:3 | empty | add:flint×5 serve:2 | gems | 0 → 1
hearth:1        | empty | add:stringy_meat add:tallow craft:roast_meat | stock:roast_meat | 1 → 2
hearth:2        | empty | health:5 stamina:1 add:hardtack eat:hardtack | stamina | 2 → 6
hearth:3        | empty | health:5 add:hardtack eat:hardtack | health | 8 → 9
bed:1           | room | begin mark wait | health | 17 → 20
bed:2           | empty | stamina:2 wait | stamina | 4 → 5
bed:3           | empty | begin | is:braced | 0 → 1
bunk:1          | empty | begin | stock:sling_stone | 0 → 2
bunk:2          | empty | begin | stock:iron_dart | 0 → 2
bunk:3          | empty | begin | stock:flash_pod | 0 → 1
school:1        | empty | add:pelt serve:0 | moves | 8 → 9
school:2        | empty | begin | stamina | 8 → 10
school:3        | empty | begin | stamina | 8 → 12
map_table:1     | hidden | begin | things | 1 → 2
map_table:2     | hidden | begin | things | 1 → 3
map_table:3     | hidden | begin | mapped | 3 → 6
reliquary:1     | empty | begin | places | 4 → 5
reliquary:2     | empty | begin | places | 4 → 6
reliquary:3     | empty | begin | places | 4 → 7
shrine:1        | empty | curse:rust serve:0 | cursed | 1500 → 1100
shrine:2        | empty | hold:glass_knuckle | risk | 60 → 30
shrine:3        | empty | hold:glass_knuckle | risk | 60 → 12
"#;

/// The first gift is the neighbour that helps the second.
const NEIGHBOURS: &str = r#"
hearth:1 forge:1            | empty | bare add:flint craft:shiv | uses | 15 → 18
forge:1 grindstone:1        | empty | uses:2 begin | uses | 6 → 9
fish_tank:1 smokehouse:1    | empty | begin | stock:grilled_fish | 0 → 1
mushroom_farm:1 still:1     | empty | begin | stock:bitter_moss | 0 → 1
fish_tank:1 mushroom_farm:1 | empty | begin | stock:pale_cap | 1 → 2
assay_bench:1 extractor:1   | empty | add:mattock mine:1 begin | stock:mineral | 3 → 4
hearth:1 bed:1              | empty | begin | is:poised | 0 → 1
hearth:1 bunk:1             | empty | begin | stock:hardtack | 0 → 1
bed:1 school:1              | empty | begin | max_stamina | 8 → 9
shrine:1 reliquary:1        | @> | e descend | offers | 3 → 4
"#;

#[test]
fn every_level_of_every_structure_does_what_its_card_says() {
    let content = Content::builtin();
    let all =
        content.structures.keys().flat_map(|id| (1..=3).map(move |level| format!("{id}:{level}")));
    assert_eq!(check(LEVELS), all.collect());
    assert!(
        content.structures.len() >= 20
            && content.structures.values().all(|kind| kind.levels.len() == 3)
    );
}

#[test]
fn every_neighbour_helps_as_the_preview_says() {
    check(NEIGHBOURS);
    let content = Content::builtin();
    let all = content
        .structures
        .iter()
        .filter_map(|(id, kind)| Some(format!("{}:1 {id}:1", kind.beside.as_ref()?.structure)));
    assert_eq!(
        rows(NEIGHBOURS).map(|row| row[0].to_owned()).collect::<BTreeSet<_>>(),
        all.collect()
    );
}
