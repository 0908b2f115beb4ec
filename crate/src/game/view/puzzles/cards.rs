//! What each puzzle asks of the player, and the buttons that go with it.

use serde::Serialize;
use tsify::Tsify;

use super::board::{BoardStep, BoardView};
use crate::cave::{Mechanism, Puzzle, PuzzleKind};
use crate::content::{Content, Figure, Fixture};
use crate::game::rules::{Action, Chamber, Memory};
use crate::game::view::gate::{KnownPuzzles, SeenPuzzle};
use crate::game::view::shared::{Choice, ChoiceBuilder, Entry, Prospect, Words, capitalised};
use crate::grid::{Dir, Pos};
use crate::puzzle::{Board, Ground, Piece};

/// An unsolved lock that takes a decision, and that the player has seen.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PuzzleView {
    pub kind: PuzzleKind,
    pub name: String,
    pub figure: Figure,
    /// What has to be done, in a sentence.
    pub goal: String,
    /// A sentence for each rule that this puzzle uses.
    pub rules: Vec<String>,
    /// The nearest known tile at which it is decided: an entrance, a lever, a door or a valve.
    pub at: Pos,
    /// The player is on its board or in its doorway, or can see a part of a wider lock.
    pub at_hand: bool,
    pub chamber: Option<ChamberView>,
    /// The known tiles of a lever lock's levers, grilles and switch.
    pub parts: Vec<Pos>,
    /// The tiles that a valve would put under water.
    pub floods: Vec<Pos>,
    /// Show me, while the puzzle is at hand and can be worked.
    pub assist: Option<Choice>,
    /// The lever or the valve at which the player stands.
    pub pull: Option<Choice>,
}

/// The part of a puzzle that only a chamber has.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ChamberView {
    pub board: BoardView,
    /// The pushes, slides, turns and steps on crust so far, and the fewest that solve it.
    pub moves: u32,
    /// It is `null` for a drawn chamber that is too large to prove.
    pub par: Option<u32>,
    /// The gems that solving it would give. Show me forfeits them.
    pub gems: u32,
    /// For each direction in which the player can make a move now, the tile that they would end on.
    pub steps: Vec<BoardStep>,
    pub undo: Prospect,
    pub reset: Prospect,
}

#[derive(Clone, Copy)]
pub struct PuzzlePresenter<'a> {
    pub content: &'a Content,
    pub puzzles: KnownPuzzles<'a>,
    pub memory: &'a Memory,
    pub offers: ChoiceBuilder<'a>,
}

impl<'a> PuzzlePresenter<'a> {
    pub fn views(&self) -> Vec<PuzzleView> {
        self.puzzles.unsolved().map(|seen| self.view(seen)).collect()
    }

    pub fn choices(&self, views: &[PuzzleView]) -> Vec<Choice> {
        let at_hand = views.iter().filter(|view| view.at_hand);
        let chamber = at_hand.clone().find_map(|view| view.chamber.as_ref());
        let taking_back = chamber.into_iter().flat_map(|one| [&one.undo, &one.reset]);
        let pull = at_hand.clone().filter_map(|view| view.pull.clone()).take(1);
        let assist = match at_hand.clone().next() {
            Some(view) => view.assist.clone(),
            // Show me may lead out of sight of a lever, and must go on from there.
            None => views.first().and_then(|_| self.assist()),
        };
        pull.chain(taking_back.filter_map(Prospect::choice)).chain(assist).collect()
    }

    /// Describes the ground of a board's tile, where it is not plain floor.
    pub fn entry_at(&self, at: Pos) -> Option<Entry> {
        self.memory.terrain_at(at)?;
        let chamber =
            self.puzzles.unsolved().filter_map(|seen| seen.chamber).find(|one| one.holds(at))?;
        let (name, rule) = match chamber.board.ground_at(at - chamber.corner) {
            Ground::Pit => ("puzzle.pit", "puzzle.pit_rule"),
            Ground::Ice => ("ground.ice", "puzzle.ice_rule"),
            Ground::Crust => ("puzzle.crust", "puzzle.crust_rule"),
            Ground::Basin(_) => ("puzzle.pool", "puzzle.pool_rule"),
            _ => return None,
        };
        let lines = vec![self.content.say(rule, &[])];
        Some(Entry { name: capitalised(self.content.phrase(name)), figure: None, lines })
    }

    fn view(&self, seen: SeenPuzzle) -> PuzzleView {
        let SeenPuzzle { puzzle, chamber, at, is_at_hand } = seen;
        let (content, fixture) = (self.content, fixture_of(self.content, puzzle));
        let pull = if puzzle.levers().is_some() { "label.pull" } else { "label.turn_valve" };
        let can_pull = is_at_hand && chamber.is_none();
        PuzzleView {
            kind: puzzle.kind(),
            name: fixture.name.clone(),
            figure: fixture.figure.clone(),
            goal: goal(content, puzzle),
            rules: rules(content, puzzle).into_iter().chain(self.guards_line(puzzle)).collect(),
            at,
            at_hand: is_at_hand,
            chamber: chamber.map(|chamber| self.chamber_view(puzzle, chamber, is_at_hand)),
            parts: self.puzzles.lever_parts(puzzle),
            floods: puzzle.flooded_tiles().to_vec(),
            assist: is_at_hand.then(|| self.assist()).flatten(),
            pull: can_pull.then(|| self.offers.choice(Action::Pull, pull, &[])).flatten(),
        }
    }

    fn guards_line(&self, puzzle: &Puzzle) -> Option<String> {
        let content = self.content;
        let guards = self.puzzles.guards(puzzle).map(|id| (content.monsters[id].name.clone(), 1));
        let guards = content.tallied(guards);
        (!guards.is_empty())
            .then(|| content.say("puzzle.guards", &[("names", &content.list(&guards))]))
    }

    fn chamber_view(&self, puzzle: &Puzzle, chamber: &Chamber, is_at_hand: bool) -> ChamberView {
        let is_known = |at| self.memory.terrain_at(at).is_some();
        let steps = Dir::ALL.into_iter().filter(|_| is_at_hand).filter_map(|dir| {
            let (played, at) = self.puzzles.play(chamber, dir)?;
            (!played.changes.is_empty()).then_some(BoardStep { at, dir })
        });
        ChamberView {
            board: BoardView::new(self.content, &chamber.board, chamber.corner, &is_known),
            moves: chamber.moves,
            par: puzzle.chamber().map(|room| room.par).filter(|&par| par > 0),
            gems: if chamber.assisted { 0 } else { self.content.puzzles.gems },
            steps: steps.collect(),
            undo: self.offers.prospect(Action::Undo, "label.undo", &[]),
            reset: self.offers.prospect(Action::Reset, "label.reset", &[]),
        }
    }

    fn assist(&self) -> Option<Choice> {
        self.offers.choice(Action::Assist, "label.assist", &[])
    }
}

/// The entry of content/fixtures.toml that names and pictures a kind of puzzle.
pub(super) fn fixture_of<'a>(content: &'a Content, puzzle: &Puzzle) -> &'a Fixture {
    &content.fixtures[match puzzle.kind() {
        PuzzleKind::Boulders => "boulders_puzzle",
        PuzzleKind::Ice => "ice_puzzle",
        PuzzleKind::Beam => "beam_puzzle",
        PuzzleKind::Sluices => "sluices_puzzle",
        PuzzleKind::Crust => "crust_puzzle",
        PuzzleKind::Levers => "levers_puzzle",
        PuzzleKind::TwoDoors => "two_doors_puzzle",
        PuzzleKind::Flood => "flood_puzzle",
    }]
}

/// A board may mix its goals, so its sentence is put together from what is on it.
pub(super) fn goal(content: &Content, puzzle: &Puzzle) -> String {
    let Some(room) = puzzle.chamber() else { return fixture_of(content, puzzle).text.clone() };
    let goals = [
        (has_ground(&room.board, |ground| ground == Ground::Plate), "puzzle.plates"),
        (has_piece(&room.board, |piece| piece == Piece::Lens), "puzzle.lenses"),
        (has_piece(&room.board, |piece| matches!(piece, Piece::Brazier { .. })), "puzzle.braziers"),
    ];
    let goals = content.list(&sentences(content, &goals));
    capitalised(&content.say("puzzle.goal", &[("goals", &goals)]))
}

pub(super) fn rules(content: &Content, puzzle: &Puzzle) -> Vec<String> {
    let board = match &puzzle.mechanism {
        Mechanism::Chamber(room) => &room.board,
        Mechanism::Levers(levers) => {
            let par = content.counted("puzzle.lever_par", levers.par);
            return vec![content.say("puzzle.lever_rule", &[]), par];
        }
        Mechanism::TwoDoors | Mechanism::Flood { .. } => return vec![],
    };
    let rules = [
        (has_piece(board, |piece| piece == Piece::Boulder), "puzzle.boulder_rule"),
        (has_ground(board, |ground| ground == Ground::Pit), "puzzle.pit_rule"),
        (has_ground(board, |ground| ground == Ground::Ice), "puzzle.ice_rule"),
        (has_ground(board, |ground| ground == Ground::Crust), "puzzle.crust_rule"),
        (has_piece(board, |piece| matches!(piece, Piece::Crystal(_))), "puzzle.crystal_rule"),
        (has_piece(board, |piece| piece == Piece::Prism), "puzzle.prism_rule"),
        (has_piece(board, |piece| matches!(piece, Piece::Sluice(_))), "puzzle.pool_rule"),
    ];
    sentences(content, &rules)
}

fn sentences(content: &Content, keys: &[(bool, &str)]) -> Vec<String> {
    keys.iter().filter(|(applies, _)| *applies).map(|(_, key)| content.say(key, &[])).collect()
}

fn has_ground(board: &Board, wanted: fn(Ground) -> bool) -> bool {
    board.ground.cells().iter().any(|&ground| wanted(ground))
}

fn has_piece(board: &Board, wanted: fn(Piece) -> bool) -> bool {
    board.pieces.iter().any(|&(_, piece)| wanted(piece))
}
