//! `hollowpack play`, with piped lines.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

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

/// A session that stays open while others come and go.
struct Terminal {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Terminal {
    /// Returns once the game is waiting for its first line.
    fn open(data: &Path) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_hollowpack"))
            .args(["play", "--seed", "7", "--data"])
            .arg(data)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        assert!((&mut output).lines().any(|line| line.unwrap().contains("for the commands")));
        Self { child, output }
    }

    fn send(&mut self, lines: &str) {
        self.child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    }

    /// Returns whether it succeeded, and all that it printed on either stream.
    fn close(mut self) -> (bool, String) {
        drop(self.child.stdin.take());
        let mut text = String::new();
        self.output.read_to_string(&mut text).unwrap();
        let ended = self.child.wait_with_output().unwrap();
        (ended.status.success(), text + &String::from_utf8(ended.stderr).unwrap())
    }
}

fn drafts(data: &Path) -> Vec<String> {
    let names = fs::read_dir(data).unwrap().map(|file| file.unwrap().file_name());
    names.map(|name| name.into_string().unwrap()).filter(|name| name.ends_with(".draft")).collect()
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
        output.contains(", seed 7, Delver, Standard: Depth 1.")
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
    for input in [
        lines.as_bytes(),
        format!("\u{feff}{lines}").as_bytes(),
        &utf16,
        "note\u{a0}café\rnotes".as_bytes(),
    ] {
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

#[test]
fn a_line_in_another_encoding_is_refused_by_its_number_and_never_garbled() {
    let output =
        play(&folder("cyrillic"), &[], &[], b"note one\nnote \xc6\xe8\xeb\nnote two\nnotes");
    assert!(output.contains("Line 2 of the input is not UTF-8"), "{output}");
    assert!(output.contains("1. one") && output.contains("2. two") && !output.contains("3. "));
}

#[test]
fn a_very_long_line_is_refused_once_and_no_part_of_it_is_obeyed() {
    let input = format!("note {} note tail\nnote next\nnotes\n", "é".repeat(1 << 20));
    let output = play(&folder("long-line"), &["--seed", "7"], &[], input);
    assert_eq!(output.matches("1000").count(), 1, "{output}");
    assert!(output.contains("1. next") && !output.contains("tail"), "{output}");
}

#[test]
fn two_terminals_that_write_at_once_keep_every_note() {
    let data = folder("two-writers");
    let mut terminals = [Terminal::open(&data), Terminal::open(&data)];
    for (terminal, name) in terminals.iter_mut().zip(["left", "right"]) {
        terminal.send(&(0..20).map(|n| format!("note {name} {n}.\n")).collect::<String>());
    }
    for (succeeded, output) in terminals.map(Terminal::close) {
        assert!(succeeded, "{output}");
    }
    let notes = play(&data, &[], &[], "notes\n");
    for note in (0..20).flat_map(|n| [format!("left {n}."), format!("right {n}.")]) {
        assert_eq!(notes.matches(&note).count(), 1, "{note}: {notes}");
    }
}

#[test]
fn a_move_is_not_made_in_a_run_that_another_terminal_has_played_on() {
    let data = folder("overtaken");
    let mut first = Terminal::open(&data);
    play(&data, &[], &[], "prompt turn {turn}>\nrest\nrest\n");
    first.send("rest\nrest\nquit\n");
    let (succeeded, output) = first.close();
    assert!(succeeded && output.contains("Another terminal has played on"), "{output}");
    assert!(output.contains("turn 2> rest") && output.contains("turn 3> quit"), "{output}");
}

#[test]
fn a_run_that_another_terminal_has_ended_is_not_revived() {
    let data = folder("ended-elsewhere");
    let mut first = Terminal::open(&data);
    play(&data, &[], &[], "abandon!\n");
    first.send("rest\n");
    let (succeeded, output) = first.close();
    assert!(!succeeded && output.contains("another terminal has ended"), "{output}");
    let next = play(&data, &[], &[], "history\n");
    assert!(next.contains("A new run begins") && next.contains("Finished runs: 1."), "{next}");
}

#[test]
fn a_save_that_fails_names_the_folder_and_the_cause_and_leaves_no_draft() {
    let data = folder("blocked");
    let mut terminal = Terminal::open(&data);
    fs::create_dir_all(data.join("hollowpack.previous/in the way")).unwrap();
    terminal.send("rest\n");
    let (succeeded, output) = terminal.close();
    let expected = format!("cannot use the saves in {}: hollowpack.previous: ", data.display());
    assert!(!succeeded && output.contains(&expected) && !output.contains("browser"), "{output}");
    assert_eq!(drafts(&data), [""; 0]);
}

#[test]
fn the_drafts_of_a_killed_game_are_cleared_and_no_others() {
    let data = folder("drafts");
    fs::create_dir_all(&data).unwrap();
    for name in ["hollowpack.run.4242.draft", "my letter.draft"] {
        fs::write(data.join(name), "half").unwrap();
    }
    play(&data, &[], &[], "rest\n");
    assert_eq!(drafts(&data), ["my letter.draft"]);
}

#[test]
fn a_damaged_profile_is_not_set_aside_in_silence() {
    let data = folder("damaged-profile");
    play(&data, &[], &[], "note mine\n");
    fs::write(data.join("hollowpack.profile"), "hollowpack-profile 1 0 {").unwrap();
    assert!(play(&data, &[], &[], "").contains("journal or history is damaged"));
}

#[test]
fn a_won_run_is_resumed_unless_another_seed_is_asked_for() {
    let data = folder("won");
    fs::create_dir_all(&data).unwrap();
    let won = include_str!("../../../tests/saves/run-1-won.txt");
    fs::write(data.join("hollowpack.run"), won).unwrap();
    assert!(play(&data, &[], &[], "").contains("You have won"));
    let said = play(&data, &["--seed", "yarrow"], &[], "history\n");
    assert!(said.contains("A new run begins, on the seed yarrow.") && !said.contains("gave up"));
}
