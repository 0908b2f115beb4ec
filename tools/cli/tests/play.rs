//! `hollowpack play`, with piped lines.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

fn folder(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&path).ok();
    path
}

fn play(data: &Path, args: &[&str], variables: &[(&str, &str)], input: impl AsRef<[u8]>) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hollowpack"));
    command
        .arg("play")
        .arg("--data")
        .arg(data)
        .args(args)
        .env_clear()
        .envs(variables.iter().copied());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn it_ends_with_its_input_and_resumes_with_a_briefing_and_the_same_profile() {
    let data = folder("resumes");
    let first = play(&data, &["--seed", "7"], &[], "alias r rest\nprompt turn {turn}>\nr\nr");
    assert!(
        first.contains("Where: The Drip Halls, depth 1")
            && first.contains("<100%> / <20/20> alias"),
        "{first}"
    );
    let second = play(&data, &["--seed", "8"], &[], "r\nscore\nquit\nr\n");
    for expected in [
        "A run on another seed is in progress",
        "depth 1, with 20 of 20 health",
        "turn 3> quit",
        "Seed: 7",
    ] {
        assert!(second.contains(expected), "{expected}: {second}");
    }
    assert!(play(&data, &["--profile", "Bo"], &[], "r\n").contains("That is not a command"));
}

#[test]
fn a_finished_run_enters_the_history_and_another_can_begin() {
    let output = play(
        &folder("history"),
        &["--seed", "7"],
        &[],
        "abandon\nabandon\nhistory 1\nnew Moss\nscore\n",
    );
    assert!(
        output.contains("Hollowpack, seed 7: Depth 1.")
            && output.contains("  Depth 1: You reach")
            && output.contains("Seed: moss"),
        "{output}"
    );
}

#[test]
fn colour_follows_the_terminals_depth_and_no_color() {
    let forced = ("CLICOLOR_FORCE", "1");
    for (variables, code) in [
        (&[][..], None),
        (&[forced, ("TERM", "xterm")], Some("\u{1b}[91m20")),
        (&[forced, ("TERM", "xterm-256color")], Some("\u{1b}[38;5;203m20")),
        (&[forced, ("COLORTERM", "truecolor")], Some("\u{1b}[38;2;255;95;95m20")),
        (&[forced, ("COLORTERM", "truecolor"), ("NO_COLOR", "1")], None),
    ] {
        let output = play(&folder("colour"), &[], variables, "prompt {red}{health}\nlook\n");
        assert!(
            code.map_or(!output.contains('\u{1b}'), |code| output.contains(code)),
            "{variables:?}: {output:?}"
        );
    }
}

#[test]
fn lines_are_read_however_they_were_saved_and_what_is_typed_stays_text() {
    let lines = "note café\r\nnotes\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{lines}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in
        [lines.as_bytes(), format!("\u{feff}{lines}").as_bytes(), &utf16, b"note caf\xe9\nnotes"]
    {
        assert!(play(&folder("encodings"), &[], &[], input).contains("\n1. café\n"));
    }
    let output = play(
        &folder("markup"),
        &["--seed", "\u{1b}[2J{red}"],
        &[],
        "note \u{1b}]0;x\u{7}\nnotes\nscore\nabandon!\nhistory\n",
    );
    assert!(!output.contains(['\u{1b}', '\u{7}']) && output.contains("[2j{red}"), "{output}");
}

#[test]
fn a_damaged_save_falls_back_and_is_kept() {
    let data = folder("damaged");
    play(&data, &[], &[], "rest\nrest\n");
    fs::write(data.join("hollowpack.run"), "hollowpack-run 1 0 {").unwrap();
    assert!(play(&data, &[], &[], "rest\n").contains("This is the one before it."));
    assert!(
        fs::read_dir(&data).unwrap().any(|file| file
            .unwrap()
            .file_name()
            .to_string_lossy()
            .contains("damaged-run"))
    );
}
