//! `hollowpack map` and `hollowpack survey`, run as a user runs them.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::process::{Command, Output, Stdio};

use serde::Deserialize;
use serde_json::Value;

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hollowpack"));
    command.args(args.split(' '));
    command
}

fn stdout(args: &str) -> String {
    let Output { status, stdout, stderr } = command(args).output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

type Point = (usize, usize);

#[derive(Deserialize)]
struct Map {
    seed: String,
    depth: u32,
    rows: Vec<String>,
    start: Point,
    exit: Point,
    locks: Vec<Lock>,
}

#[derive(Deserialize)]
struct Lock {
    openers: Vec<Point>,
    gate: Vec<Point>,
}

impl Map {
    /// Plays the map from its JSON alone, as a reader outside the project would.
    fn can_be_finished(&self, kept_shut: Option<usize>) -> bool {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![self.start]);
        let is_shut = |at: &Point, reached: &BTreeSet<Point>| {
            self.locks.iter().enumerate().any(|(index, lock)| {
                let is_worked = lock.openers.iter().all(|opener| reached.contains(opener));
                lock.gate.contains(at) && (kept_shut == Some(index) || !is_worked)
            })
        };
        while let Some(next) = waiting.iter().rposition(|at| !is_shut(at, &reached)) {
            let (x, y) = waiting.swap_remove(next);
            if self.rows[y].as_bytes()[x] == b'.' && reached.insert((x, y)) {
                waiting.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        reached.contains(&self.exit)
    }
}

#[test]
fn the_json_has_a_line_for_each_seed_and_describes_a_map_that_needs_every_gate() {
    for depth in [1, 8, 15] {
        let text = stdout(&format!("map --seeds 3..12 --depth {depth} --json"));
        assert_eq!(text.lines().count(), 10);
        for (number, line) in (3..).zip(text.lines()) {
            let map: Map = serde_json::from_str(line).unwrap();
            assert_eq!((&map.seed, map.depth), (&number.to_string(), depth));
            assert!(map.can_be_finished(None));
            assert!((0..map.locks.len()).all(|lock| !map.can_be_finished(Some(lock))));
        }
    }
}

#[test]
fn a_seed_gives_the_same_cave_however_it_is_named() {
    assert_eq!(stdout("map --seed 7 --json"), stdout("map --seeds 7..7 --depth 1 --json"));
    assert_eq!(stdout("map --seed MOSS"), stdout("map --seed moss"));
}

#[test]
fn a_drawing_names_its_network_and_shows_the_start_and_the_exit() {
    let text = stdout("map --seed 7 --depth 4");
    let drawing: String = text.lines().filter(|line| line.contains('#')).collect();

    assert!(text.starts_with("Seed \"7\", depth 4: Glowcap Wood\n"));
    assert_eq!(['@', '>'].map(|glyph| drawing.matches(glyph).count()), [1, 1]);
}

#[test]
fn bad_input_is_explained_and_exits_with_2() {
    let too_long = format!("map --seed {}", "x".repeat(65));
    for (args, says) in [
        ("map", "--seed"),
        ("map --seed 1 --seeds 1..2", "cannot be used with"),
        ("map --seeds 5..1", "5 comes after 1"),
        ("map --seeds -1..5", "such as 1..100"),
        ("survey --seeds many", "such as 1..100"),
        ("map --seed 1 --depth 0", "from 1 to 15"),
        ("map --seed 1 --depth 16", "from 1 to 15"),
        ("sim --seed 1 --bot random --trick rest", "needs a careful bot"),
        ("sim --seed 1 --text --each-artifact", "cannot be used with"),
        (&too_long, "at most 64 characters"),
    ] {
        let output = command(args).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{args}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(says), "{args}");
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut command = command("map --seeds 1..1000000000 --json");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();

    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn the_survey_reports_on_every_depth() {
    let text = stdout("survey --seeds 1..4 --json");
    assert_eq!(text.lines().count(), 15);
    for (depth, line) in (1..).zip(text.lines()) {
        let figures: Value = serde_json::from_str(line).unwrap();
        let counts = ["depth", "caves", "solvable", "skippable"].map(|name| figures[name].as_u64());
        assert_eq!(counts, [depth, 4, 4, 0].map(Some));
        assert!(figures["route_steps"].as_f64().unwrap() > 50.0);
    }
}
