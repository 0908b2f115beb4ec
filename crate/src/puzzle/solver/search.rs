//! An A* search over a board's states.

use super::compact::{CompactBoard, State, Step};
use crate::grid::Dir;

/// A search also gives up after this much work for each state that it may keep. Trying a move is
/// one unit of work, and looking up the state that it leads to is `LOOKUP_WORK` more.
const WORK_A_STATE: usize = 10;
const LOOKUP_WORK: usize = 4;
const EMPTY: u32 = u32::MAX;

/// A state, and the shortest known way to it.
pub struct Node {
    pub state: State,
    pub moves: u32,
    pub parent: u32,
    pub step: Step,
    is_expanded: bool,
}

pub enum Outcome {
    /// The index of the node that is the goal.
    Found(usize),
    Exhausted,
    GaveUp,
}

pub struct Search<'a> {
    board: &'a CompactBoard,
    /// They are in the order of their discovery, so the first is the start.
    pub nodes: Vec<Node>,
    /// A hash table of indexes into `nodes`, with linear probing.
    slots: Vec<u32>,
    /// The nodes that wait to be expanded, by the least length of a solution through them.
    waiting: Vec<Vec<u32>>,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a CompactBoard) -> Self {
        Self { board, nodes: Vec::with_capacity(32), slots: vec![EMPTY; 128], waiting: vec![] }
    }

    /// Looks for the nearest goal within `most_moves`. `moves_left` must never overestimate, and
    /// gives `None` for a dead end.
    pub fn run(
        &mut self,
        most_states: usize,
        most_moves: u32,
        moves_left: &dyn Fn(&State) -> Option<u32>,
        is_goal: &dyn Fn(&State) -> bool,
    ) -> Outcome {
        let (state, step) = (self.board.start, (0, Dir::North));
        self.offer(Node { state, moves: 0, parent: 0, step, is_expanded: false }, 0);
        let (mut length, mut work, mut listed) = (0, 0, vec![]);
        while let Some(waiting) = self.waiting.get_mut(length) {
            // The newest node goes first, as it is the nearest to the goal.
            let Some(parent) = waiting.pop() else {
                length += 1;
                continue;
            };
            let node = &mut self.nodes[parent as usize];
            if std::mem::replace(&mut node.is_expanded, true) {
                continue;
            }
            if is_goal(&node.state) {
                return Outcome::Found(parent as usize);
            }
            let moves = node.moves + 1;
            if moves > most_moves {
                continue;
            }
            self.board.list_moves(&node.state, &mut listed);
            work += listed.len();
            if self.nodes.len() + listed.len() > most_states || work > most_states * WORK_A_STATE {
                return Outcome::GaveUp;
            }
            for &(step, state) in &listed {
                if let Some(left) = moves_left(&state).filter(|left| moves + left <= most_moves) {
                    work += LOOKUP_WORK;
                    let node = Node { state, moves, parent, step, is_expanded: false };
                    self.offer(node, length.max((moves + left) as usize));
                }
            }
        }
        Outcome::Exhausted
    }

    /// Keeps the node, unless its state has been reached as quickly before.
    fn offer(&mut self, mut node: Node, length: usize) {
        node.state = self.board.normalised(node.state);
        let slot = self.slot_of(&node.state);
        match self.nodes.get_mut(self.slots[slot] as usize) {
            Some(known) if known.moves <= node.moves => return,
            Some(known) => *known = node,
            None => {
                self.slots[slot] = self.nodes.len() as u32;
                self.nodes.push(node);
            }
        }
        if self.waiting.len() <= length {
            self.waiting.resize(length + 1, vec![]);
        }
        self.waiting[length].push(self.slots[slot]);
        if self.nodes.len() * 2 > self.slots.len() {
            self.slots = vec![EMPTY; self.slots.len() * 4];
            for index in 0..self.nodes.len() {
                let slot = self.slot_of(&self.nodes[index].state);
                self.slots[slot] = index as u32;
            }
        }
    }

    /// The slot that holds the state, or else the empty one where it belongs.
    fn slot_of(&self, state: &State) -> usize {
        let mut hash = u64::from(state.player) << 8 | u64::from(state.drained);
        for word in 0..4 {
            let bits = state.boulders.0[word]
                ^ state.changed.0[word].rotate_left(21)
                ^ state.unlit.0[word].rotate_left(43);
            hash = (hash.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ bits).rotate_left(29);
        }
        let mask = self.slots.len() - 1;
        let mut slot = (hash.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize & mask;
        while self.nodes.get(self.slots[slot] as usize).is_some_and(|node| node.state != *state) {
            slot = (slot + 1) & mask;
        }
        slot
    }

    /// The nodes from the one at `index` back to the start, which is left out.
    pub fn way_back(&self, index: usize) -> impl Iterator<Item = &Node> {
        std::iter::successors(self.nodes.get(index), |node| self.nodes.get(node.parent as usize))
            .take_while(|node| node.moves > 0)
    }
}
