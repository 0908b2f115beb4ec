use super::*;
use crate::dice::{Dice, Seed};
use crate::puzzle::Piece;

fn verdict(rows: &str) -> Verdict {
    let (board, start) = Board::from_rows(rows).unwrap();
    solve(&board, start.unwrap())
}

fn par(rows: &str) -> Option<u32> {
    match verdict(rows) {
        Verdict::Solved(solution) => Some(solution.par),
        Verdict::Unsolvable => None,
        Verdict::TooLarge => panic!("{rows} is too large"),
    }
}

#[test]
fn only_moves_that_change_something_count() {
    assert_eq!(par("@...."), Some(0));
    assert_eq!(par("@..O.x"), Some(2));
    assert_eq!(par("@O___x"), Some(1));
    assert_eq!(par("@___ ###_ ###*"), Some(2));
    assert_eq!(par("@%%*"), Some(3));
    assert_eq!(par("1@aa*"), Some(2));
    assert_eq!(par(">./ .@. ..o"), Some(1));
}

#[test]
fn a_pit_is_crossed_only_once_a_boulder_has_filled_it() {
    assert_eq!(par("@.u*"), None);
    assert_eq!(par("@Ou*"), Some(2));
}

#[test]
fn crust_bears_the_player_once() {
    assert_eq!(par("*%@%*"), None);
}

#[test]
fn a_boulder_in_a_corner_is_lost_unless_it_is_spare() {
    assert_eq!(par("O.. .@x"), None);
    assert_eq!(par("O... .@Ox"), Some(1));
}

#[test]
fn a_wide_room_with_few_boulders_is_solved() {
    let mut rows = vec!["................"; 15];
    rows[1] = "@.O.O.O.........";
    rows[13] = ".........x.x.x..";
    assert_eq!(par(&rows.join(" ")), Some(3 * (12 + 7)));
}

#[test]
fn too_many_tiles_or_states_are_too_large() {
    assert_eq!(verdict(&format!("@{}", ".".repeat(255))), Verdict::TooLarge);
    let crystals = "/".repeat(30);
    let hopeless = format!("{crystals}o {}@", ".".repeat(30));
    assert_eq!(verdict(&hopeless), Verdict::TooLarge);
}

#[test]
fn a_board_that_breaks_the_model_is_invalid_and_unsolvable() {
    let (board, _) = Board::from_rows("..#").unwrap();
    assert!(board.is_valid());
    let at = |x| Pos::new(x, 0);
    for pieces in [
        vec![(at(3), Piece::Lens)],
        vec![(at(2), Piece::Lens)],
        vec![(at(1), Piece::Sluice(3))],
        vec![(at(1), Piece::Lens), (at(1), Piece::Boulder)],
    ] {
        let board = Board { pieces, ..board.clone() };
        assert!(!board.is_valid(), "{board:?}");
        assert_eq!(solve(&board, at(0)), Verdict::Unsolvable);
    }
}

/// The tiles to which `Board::play` lets the player walk without changing anything.
fn walk(board: &Board, from: Pos) -> Vec<Pos> {
    let mut tiles = vec![from];
    let mut done = 0;
    while let Some(&at) = tiles.get(done) {
        done += 1;
        for played in Dir::ALL.into_iter().flat_map(|dir| board.play(at, dir, &|_| false)) {
            if played.changes.is_empty() && !tiles.contains(&played.player) {
                tiles.push(played.player);
            }
        }
    }
    tiles
}

/// A breadth-first search that knows only `Board::play`.
fn slow_par(board: &Board, from: Pos) -> Option<u32> {
    let mut seen = std::collections::BTreeSet::new();
    let mut queue = std::collections::VecDeque::from([(board.clone(), from, 0)]);
    while let Some((board, player, moves)) = queue.pop_front() {
        if board.is_solved() {
            return Some(moves);
        }
        if !seen.insert((board.rows(), board.drained, player)) {
            continue;
        }
        for at in walk(&board, player) {
            let played = Dir::ALL.into_iter().flat_map(|dir| board.play(at, dir, &|_| false));
            let counted = played.filter(|played| !played.changes.is_empty());
            queue.extend(counted.map(|played| (played.after, played.player, moves + 1)));
        }
    }
    None
}

fn random_board(dice: &mut Dice) -> Board {
    let mixes = [
        ("......#", "OOxuO_"),
        ("____.#", "QOx&*u%"),
        ("%%%%.~", "**$_O&"),
        ("...aA", "112bB*O"),
        ("......", "v>//\\oO1"),
        ("......", ">YY/\\/oo"),
    ];
    let (ground, things) = *dice.pick(&mixes).unwrap();
    // The longer room does not fit a word, so it takes the other way through the solver.
    let (width, height) = *dice.pick(&[(4, 3), (4, 4), (9, 2)]).unwrap();
    let mut glyphs: Vec<u8> =
        (0..width * height).map(|_| *dice.pick(ground.as_bytes()).unwrap()).collect();
    glyphs.iter_mut().zip(things.bytes()).filter(|_| dice.percent(70)).for_each(|(a, b)| *a = b);
    dice.shuffle(&mut glyphs);
    let rows: Vec<&str> = glyphs.chunks(width).map(|row| str::from_utf8(row).unwrap()).collect();
    let (mut board, _) = Board::from_rows(&rows.join(" ")).unwrap();
    board.drained[0] = dice.percent(50);
    board
}

#[test]
fn the_solver_agrees_with_the_rules_on_any_mix_of_pieces_from_any_free_tile() {
    let mut dice = Seed::new("mixes").unwrap().dice("boards", 0);
    let mut deep = 0;
    for _ in 0..1500 {
        let mut board = random_board(&mut dice);
        let free: Vec<Pos> = board.ground.positions().filter(|&at| board.is_free(at)).collect();
        let mut player = *dice.pick(&free).unwrap();
        let case = format!("{:?} from {player:?}", board.rows());
        let expected = slow_par(&board, player);
        let Verdict::Solved(solution) = solve(&board, player) else {
            assert_eq!(expected, None, "{case}");
            continue;
        };
        assert_eq!(Some(solution.par), expected, "{case}");
        for (from, dir) in solution.moves {
            assert!(walk(&board, player).contains(&from), "{case}");
            let played = board.play(from, dir, &|_| false).unwrap();
            (board, player) = (played.after, played.player);
        }
        assert!(board.is_solved(), "{case}");
        deep += u32::from(solution.par >= 3);
    }
    assert!(deep > 100, "only {deep} boards took three moves");
}

#[test]
fn a_prism_lights_both_sides_and_a_beam_that_comes_back_to_it_ends() {
    let solved = |rows| Board::from_rows(rows).unwrap().0.is_solved();
    assert!(solved(".o. >Y. .o."));
    assert!(!solved(".o. >Yo"));
    assert!(solved("./\\ >Y/ .o."));
}
