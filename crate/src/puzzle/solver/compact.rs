//! A board split into what never changes and a small `State`, so that a search can try millions of
//! moves a second. A test holds these rules to those of `Board::play`.

use super::tiles::{Tile, Tiles, WALL};
use crate::grid::{Dir, Grid, Pos};
use crate::puzzle::{Board, Ground, MOST_POOLS, Piece};

/// A board whose sides are no longer than this fits one word, with a byte for each row.
const WORD_SIDE: i32 = 8;

/// All that moves can change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub boulders: Tiles,
    pub unlit: Tiles,
    /// Filled pits, fallen crust and turned crystals.
    pub changed: Tiles,
    /// It has one bit for each pool.
    pub drained: u8,
    pub player: Tile,
}

/// A counted move: the tile from which it is made, and its direction.
pub type Step = (Tile, Dir);

pub struct CompactBoard {
    pub start: State,
    pub places: Vec<Pos>,
    neighbours: [[Tile; 4]; 256],
    fits_a_word: bool,
    /// The pieces that never move and are in the way. `obstacles` holds their tiles.
    fixtures: [Option<Piece>; 256],
    obstacles: Tiles,
    lamps: Tiles,
    lenses: Tiles,
    /// Every tile but walls, lava and obstacles.
    pub open: Tiles,
    /// The open floor and plates.
    pub firm: Tiles,
    pub plates: Tiles,
    pub pits: Tiles,
    pub ice: Tiles,
    pub crust: Tiles,
    basins: [Tiles; MOST_POOLS as usize],
    rafts: [Tiles; MOST_POOLS as usize],
}

impl CompactBoard {
    /// Returns `None` if the board, which must be valid, has more tiles than there are numbers.
    pub fn new(board: &Board, from: Pos) -> Option<Self> {
        let ground = &board.ground;
        let none = Tiles::default();
        let mut compact = Self {
            start: State::default(),
            places: Vec::with_capacity(64),
            neighbours: [[WALL; 4]; 256],
            fits_a_word: ground.width().max(ground.height()) <= WORD_SIDE,
            fixtures: [None; 256],
            obstacles: none,
            lamps: none,
            lenses: none,
            open: none,
            firm: none,
            plates: none,
            pits: none,
            ice: none,
            crust: none,
            basins: Default::default(),
            rafts: Default::default(),
        };
        let numbers = compact.number_tiles(ground)?;
        board.pieces.iter().for_each(|&(at, piece)| compact.add_piece(numbers[at], piece));
        let Self { obstacles, open, firm, pits, ice, crust, .. } = &mut compact;
        for tiles in [open, firm, pits, ice, crust] {
            *tiles = *tiles - *obstacles;
        }
        compact.start.player = numbers.get(from).unwrap_or(WALL);
        compact.start.drained =
            (0..MOST_POOLS).map(|pool| u8::from(board.is_drained(pool)) << pool).sum();
        Some(compact)
    }

    fn number_tiles(&mut self, ground: &Grid<Ground>) -> Option<Grid<Tile>> {
        let mut numbers = ground.filled_like(WALL);
        for at in ground.positions().filter(|&at| ground[at] != Ground::Wall) {
            if self.fits_a_word {
                self.places.resize((at.y * WORD_SIDE + at.x) as usize, at);
            }
            let tile = Tile::try_from(self.places.len()).ok().filter(|&tile| tile != WALL)?;
            self.places.push(at);
            numbers[at] = tile;
            for dir in [Dir::North, Dir::West] {
                if let Some(earlier) = numbers.get(at.step(dir)).filter(|&tile| tile != WALL) {
                    self.neighbours[usize::from(tile)][dir as usize] = earlier;
                    self.neighbours[usize::from(earlier)][dir.opposite() as usize] = tile;
                }
            }
            self.add_ground(tile, ground[at]);
        }
        Some(numbers)
    }

    fn add_ground(&mut self, tile: Tile, ground: Ground) {
        match ground {
            Ground::Wall | Ground::Lava => return,
            Ground::Floor => self.firm.flip(tile),
            Ground::Plate => {
                self.firm.flip(tile);
                self.plates.flip(tile);
            }
            Ground::Pit => self.pits.flip(tile),
            Ground::Ice => self.ice.flip(tile),
            Ground::Crust => self.crust.flip(tile),
            Ground::Basin(pool) => self.basins[usize::from(pool)].flip(tile),
            Ground::Raft(pool) => self.rafts[usize::from(pool)].flip(tile),
        }
        self.open.flip(tile);
    }

    fn add_piece(&mut self, tile: Tile, piece: Piece) {
        match piece {
            Piece::Boulder => return self.start.boulders.flip(tile),
            Piece::Brazier { lit: false } => self.start.unlit.flip(tile),
            Piece::Lamp(_) => self.lamps.flip(tile),
            Piece::Lens => self.lenses.flip(tile),
            Piece::Brazier { lit: true } | Piece::Crystal(_) | Piece::Prism | Piece::Sluice(_) => {}
        }
        self.fixtures[usize::from(tile)] = Some(piece);
        if piece.is_in_the_way() {
            self.obstacles.flip(tile);
        }
    }

    pub fn place(&self, tile: Tile) -> Pos {
        self.places[usize::from(tile)]
    }

    #[inline(always)]
    pub fn next(&self, tile: Tile, dir: Dir) -> Tile {
        self.neighbours[usize::from(tile)][dir as usize]
    }

    /// Those of `within` that lie beside one of `tiles`.
    #[inline(always)]
    pub fn beside(&self, tiles: Tiles, within: Tiles) -> Tiles {
        if self.fits_a_word {
            return Tiles([beside_in_word(tiles.0[0]) & within.0[0], 0, 0, 0]);
        }
        let mut left = within;
        for tile in tiles {
            for next in self.neighbours[usize::from(tile)] {
                if left.has(next) {
                    left.flip(next);
                }
            }
        }
        within - left
    }

    /// The tile `from`, and all that a path through `within` joins to it.
    pub fn flood(&self, from: Tile, within: Tiles) -> Tiles {
        if self.fits_a_word {
            let (mut reached, mut before) = (1 << from, 0);
            while reached != before {
                before = reached;
                reached |= beside_in_word(reached) & within.0[0];
            }
            return Tiles([reached, 0, 0, 0]);
        }
        let (mut reached, mut edge) = (Tiles::only(from), Tiles::only(from));
        while !edge.is_empty() {
            edge = self.beside(edge, within - reached);
            reached = reached | edge;
        }
        reached
    }

    /// The tiles that would bear the player if no boulder stood on them.
    fn bearing(&self, state: &State) -> Tiles {
        let mut tiles =
            self.firm | self.ice | (self.crust - state.changed) | (self.pits & state.changed);
        for pool in 0..usize::from(MOST_POOLS) {
            let is_drained = state.drained >> pool & 1 == 1;
            tiles = tiles | if is_drained { self.basins[pool] } else { self.rafts[pool] };
        }
        tiles - self.obstacles
    }

    fn plain(&self, state: &State) -> Tiles {
        self.bearing(state) - state.boulders - self.ice - self.crust - state.unlit
    }

    /// Where the player can get without making a counted move.
    pub fn reach(&self, state: &State) -> Tiles {
        self.reach_over(state.player, self.plain(state))
    }

    fn reach_over(&self, player: Tile, plain: Tiles) -> Tiles {
        let any_step_counts = self.ice.has(player) || self.crust.has(player);
        if any_step_counts { Tiles::only(player) } else { self.flood(player, plain) }
    }

    /// Moves the player to the first tile in reach, so that states which differ only by a plain
    /// walk become equal.
    pub fn normalised(&self, mut state: State) -> State {
        let plain = self.plain(&state);
        if plain.has(state.player) {
            state.player = self.flood(state.player, plain).next().unwrap_or(state.player);
        }
        state
    }

    /// Replaces the contents of `moves` with every counted move, and the state that it leads to.
    pub fn list_moves(&self, state: &State, moves: &mut Vec<(Step, State)>) {
        moves.clear();
        let (bearing, plain) = (self.bearing(state), self.plain(state));
        let reach = self.reach_over(state.player, plain);
        let any_step_counts = (self.ice | self.crust).has(state.player);
        let targets = (bearing | self.obstacles) - if any_step_counts { reach } else { plain };
        for target in self.beside(reach, targets) {
            for dir in Dir::ALL {
                let from = self.next(target, dir.opposite());
                if reach.has(from)
                    && let Some(after) = self.play(State { player: from, ..*state }, dir, bearing)
                {
                    moves.push(((from, dir), after));
                }
            }
        }
    }

    fn play(&self, mut state: State, dir: Dir, bearing: Tiles) -> Option<State> {
        let next = self.next(state.player, dir);
        match self.fixtures[usize::from(next)] {
            Some(Piece::Crystal(_)) => state.changed.flip(next),
            Some(Piece::Sluice(pool)) => {
                if self.basins.iter().chain(&self.rafts).any(|water| water.has(state.player)) {
                    return None;
                }
                state.drained ^= 1 << pool;
            }
            Some(Piece::Lamp(_) | Piece::Prism | Piece::Lens) => return None,
            _ => {
                let filled = if state.boulders.has(next) {
                    self.push(&mut state, next, dir)?
                } else {
                    Tiles::default()
                };
                let free = (bearing | filled) - state.boulders;
                self.walk(&mut state, dir, free);
            }
        }
        Some(state)
    }

    /// Returns the pit that the boulder has filled, as a set of one tile or none.
    fn push(&self, state: &mut State, from: Tile, dir: Dir) -> Option<Tiles> {
        let room = (self.firm | self.ice | self.pits) - state.boulders;
        let can_roll_to = |tile| room.has(tile) && self.fixtures[usize::from(tile)].is_none();
        let mut to = Some(self.next(from, dir)).filter(|&to| can_roll_to(to))?;
        while self.ice.has(to) && can_roll_to(self.next(to, dir)) {
            to = self.next(to, dir);
        }
        state.boulders.flip(from);
        if self.pits.has(to) && !state.changed.has(to) {
            state.changed.flip(to);
            return Some(Tiles::only(to));
        }
        state.boulders.flip(to);
        Some(Tiles::default())
    }

    fn walk(&self, state: &mut State, dir: Dir, free: Tiles) {
        if self.crust.has(state.player) {
            state.changed.flip(state.player);
        }
        loop {
            state.player = self.next(state.player, dir);
            if state.unlit.has(state.player) {
                state.unlit.flip(state.player);
            }
            if !self.ice.has(state.player) || !free.has(self.next(state.player, dir)) {
                break;
            }
        }
    }

    pub fn dark_lenses(&self, state: &State) -> Tiles {
        let (mut dark, mut forked) = (self.lenses, Default::default());
        for lamp in self.lamps {
            if let Some(Piece::Lamp(dir)) = self.fixtures[usize::from(lamp)] {
                self.shine(state, (lamp, dir), &mut dark, &mut forked);
            }
        }
        dark
    }

    /// Takes the lenses that one beam lights out of `dark`. `forked` has, for each of the two axes,
    /// the prisms that a beam has already come to along it.
    fn shine(&self, state: &State, beam: Step, dark: &mut Tiles, forked: &mut [Tiles; 2]) {
        let (mut at, mut dir) = (self.next(beam.0, beam.1), beam.1);
        while at != WALL && !state.boulders.has(at) {
            match self.fixtures[usize::from(at)] {
                Some(Piece::Crystal(slant)) if state.changed.has(at) => {
                    dir = slant.turned().bend(dir);
                }
                Some(Piece::Crystal(slant)) => dir = slant.bend(dir),
                Some(Piece::Prism) => {
                    let axis = usize::from(matches!(dir, Dir::North | Dir::South));
                    if !forked[axis].has(at) {
                        forked[axis].flip(at);
                        self.shine(state, (at, dir.clockwise()), dark, forked);
                        self.shine(state, (at, dir.clockwise().opposite()), dark, forked);
                    }
                    return;
                }
                Some(Piece::Lamp(_) | Piece::Sluice(_)) => return,
                _ if dark.has(at) => dark.flip(at),
                _ => {}
            }
            at = self.next(at, dir);
        }
    }

    pub fn is_solved(&self, state: &State) -> bool {
        ((self.plates - state.boulders) | state.unlit).is_empty()
            && self.dark_lenses(state).is_empty()
    }
}

#[inline(always)]
fn beside_in_word(tiles: u64) -> u64 {
    const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
    (tiles << 1 & !WEST_EDGE) | (tiles & !WEST_EDGE) >> 1 | tiles << WORD_SIDE | tiles >> WORD_SIDE
}
