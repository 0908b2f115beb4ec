//! Sokoban levels and rows of characters, read as sheets.

use hollowpack_sheets::sheet_file::SheetFile;
use hollowpack_sheets::syntax::json;

use crate::scratch::assert_says;

const LEVEL: &str = " #####\n##  .#\n#+$$ #\n#  * #\n######\n";

/// One field of each sheet, as JSON.
fn read(name: &str, text: &str, field: &str) -> Vec<String> {
    let sheets = SheetFile::read(name, text.as_bytes()).unwrap().sheets;
    sheets.iter().map(|sheet| json::compact(sheet.node.get(field).unwrap())).collect()
}

#[test]
fn a_level_gains_a_gate_and_an_exit_outside_its_room() {
    let rows = r########"["##.###","##.###","##..x#","#x...#","#..x.#","######"]"########;
    assert_eq!(read("a.xsb", LEVEL, "rows"), [rows]);
    let things = read("a.xsb", LEVEL, "things").concat();
    assert_says(&things, r#"{"at":[1,3],"kind":"start"}"#);
    assert_says(&things, r#"{"at":[3,4],"kind":"boulder"}"#);
    assert_says(&things, r#"{"at":[2,1],"kind":"gate","lock":"chamber"}"#);
}

#[test]
fn a_level_is_the_same_however_it_was_saved_or_pasted() {
    let saved = [
        ("a.SOK", format!("\u{feff}{}", LEVEL.replace('\n', "\r\n"))),
        ("a.xsb.txt", LEVEL.replace(' ', "-")),
        ("pasted", LEVEL.replace(' ', "_")),
        ("pasted", format!("```\n{}```", LEVEL.replace(' ', "\u{a0}"))),
        ("a.txt", format!("# A comment\n[My set]\n\n{}Author: Me", LEVEL.replace('\n', " \t\n"))),
        ("a.sok", format!("{LEVEL}Comment:\n###\n#@#\nComment-End:\n")),
    ];
    for (name, text) in saved {
        assert_eq!(read(name, &text, "id"), read("a.xsb", LEVEL, "id"), "{text}");
    }
}

#[test]
fn each_level_is_a_floor_with_the_title_above_or_below_it() {
    let text = format!("; 7\n\n{LEVEL}\n{LEVEL}Title: Second\nAuthor: Me\n\n{LEVEL}");
    assert_eq!(read("set.xsb", &text, "name"), [r#""Level 7""#, r#""Second""#, r#""Level 3""#]);

    let many = format!("{LEVEL}\n").repeat(31);
    assert_eq!(read("in/set.xsb", &many, "dungeon")[29..], [r#""set""#, r#""set 2""#]);
    assert_eq!(read("in/set.xsb", &many, "floor")[29..], ["30", "1"]);
}

#[test]
fn a_bad_drawing_is_refused_with_its_line() {
    for (name, text, says) in [
        ("a.xsb", "; 1\n#####\n#@$z#\n#####", "line 3: \"z\" in column 4"),
        ("a.xsb", "#####\n#@$.#\n#\t###", "line 3: a tab in column 2"),
        ("a.xsb", "#####\n#@$. \n#####", "line 2: the wall is open at column 4"),
        ("a.xsb", "\n#####\n# $.#\n#####", "line 2: this level has no player"),
        ("a.xsb", "######\n#@$.@#\n######", "line 2: this is a second player"),
        ("a.xsb", "######\n#@$$.#\n######", "line 1: this level needs as many boxes as goals"),
        ("a.xsb", "######\n#@$#.#\n######", "line 2: the \".\" in column 5 is walled off"),
        ("a.xsb", "5#|#@$.#|5#", "line 1: there is no Sokoban level"),
        ("pasted", "@..\n.z>", "line 2: \"z\" in column 2 is not in the legend of a map"),
        ("pasted", "@O.\n.kx", "line 2: \"k\" in column 2 is not in the legend of a puzzle"),
    ] {
        assert_says(SheetFile::read(name, text.as_bytes()).unwrap_err().to_string(), says);
    }
}
