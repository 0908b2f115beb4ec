use super::*;
use crate::content::Content;
use crate::dice::Seed;
use crate::puzzle::Piece;

fn dice(seed: u32) -> Dice {
    Seed::new("generator").unwrap().dice("boards", seed)
}

fn assert_sound(made: &GeneratedBoard, recipe: &BoardRecipe) {
    let GeneratedBoard { board, entrance, exit, par } = made;
    let case = format!("{}: {:?}", recipe.name, board.rows());
    let (width, height) = (board.ground.width(), board.ground.height());
    assert!(width.max(height) <= Puzzles::LONGEST_SIDE, "{case}");
    assert_eq!(board.kind(), recipe.kind, "{case}");
    assert!(entrance.y == height - 1 && board.ground[*entrance] == Ground::Floor, "{case}");
    assert_eq!(board.piece_at(*entrance), None, "{case}");
    assert!(exit.y == 0 && board.ground[*exit] != Ground::Wall, "{case}");
    assert!(recipe.par.holds(*par as i32), "{case} has a par of {par}");
    assert!(matches!(solve(board, *entrance), Verdict::Solved(way) if way.par == *par), "{case}");

    let settled = board.ground.map(|old| if old == Ground::Wall { old } else { Ground::Floor });
    let tiles = settled.cells().iter().filter(|&&ground| ground == Ground::Floor).count();
    let room = Draft { board: Board::new(settled, vec![]), entrance: *entrance };
    let reached = room.arrivals(0).unwrap().cells().iter().flatten().count();
    assert_eq!(reached, tiles, "{case} is not connected");
}

#[test]
fn every_recipe_invents_sound_boards_that_differ() {
    for recipe in Content::builtin().puzzles.recipes.iter().filter(|recipe| recipe.tries > 0) {
        let boards: Vec<_> = (0..12).map(|seed| generate(recipe, &mut dice(seed))).collect();
        boards.iter().for_each(|made| assert_sound(made, recipe));
        let invented = (0..12).filter(|&seed| {
            let mut dice = dice(seed);
            (0..recipe.tries).any(|_| invent(recipe, &mut dice).is_some())
        });
        assert!(invented.count() >= 9, "{} falls back too often", recipe.name);
        assert!(boards.iter().any(|made| *made != boards[0]), "{}", recipe.name);
        assert_eq!(generate(recipe, &mut dice(0)), boards[0]);
    }
}

#[test]
fn every_drawn_board_is_sound_however_it_is_turned() {
    for recipe in &Content::builtin().puzzles.recipes {
        for drawing in &recipe.drawn {
            let recipe = BoardRecipe { tries: 0, drawn: vec![drawing.clone()], ..recipe.clone() };
            (0..8).for_each(|seed| assert_sound(&generate(&recipe, &mut dice(seed)), &recipe));
            let (board, _) = Board::from_rows(drawing).unwrap();
            assert_eq!(Board::from_rows(&board.rows().join("\n")), Some((board, None)));
        }
    }
}

#[test]
fn a_level_above_the_top_takes_a_recipe_of_the_top() {
    let content = Content::builtin();
    let recipe = content.puzzles.recipe(BoardKind::Ice, 9, &mut dice(0));
    assert_eq!((recipe.kind, recipe.level), (BoardKind::Ice, Puzzles::TOP_LEVEL));
}

fn draft(rows: &str) -> Draft {
    let (board, entrance) = Board::from_rows(rows).unwrap();
    Draft { board, entrance: entrance.unwrap() }
}

#[test]
fn greed_fails_only_where_a_move_has_to_look_like_a_loss() {
    let yields = |rows| {
        let board = draft(rows).compact().unwrap();
        greedy::states(&board).iter().any(|state| board.is_solved(state))
    };
    assert!(yields("..x. .... .O.. .@.."));
    assert!(!yields("##... x@O.. ##..."));
}

#[test]
fn boulders_are_tangled_if_one_has_to_wait_for_another() {
    let board = draft("x.O. ...@ x.O.").compact().unwrap();
    assert!(greedy::yields_one_boulder_at_a_time(&board));

    let content = Content::builtin();
    let recipe = content.puzzles.recipes.iter().find(|recipe| recipe.tangled).unwrap();
    let GeneratedBoard { mut board, entrance, .. } = generate(recipe, &mut dice(0));
    let first = board.clone();
    let Verdict::Solved(solution) = solve(&board, entrance) else { panic!("it is unsolvable") };
    let has_two_astray = solution.moves.into_iter().any(|(from, dir)| {
        board = board.play(from, dir, &|_| false).unwrap().after;
        let is_astray = |&&(at, _): &&(Pos, Piece)| {
            first.piece_at(at).is_none() && first.ground[at] != Ground::Plate
        };
        board.pieces.iter().filter(is_astray).count() > 1
    });
    assert!(has_two_astray);
}
