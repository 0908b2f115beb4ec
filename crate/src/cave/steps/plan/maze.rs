//! The random tree that a cave's main route is made from. Each node becomes a chamber.

use crate::dice::Dice;
use crate::stable_sort::StableSort as _;

/// A node's path from the root: "" is the root, and "01" the second child of the first.
pub type Index = String;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub index: Index,
    /// The number of its children. A node with none is a room.
    pub paths: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    /// The nodes are sorted by index, so a parent comes before its children.
    nodes: Vec<Node>,
}

impl Maze {
    pub fn new(mut nodes: Vec<Node>) -> Self {
        nodes.stable_sort_by(|a, b| a.index.cmp(&b.index));
        Self { nodes }
    }

    /// A random tree with `rooms` leaves, and `halls` nodes that have one path.
    pub fn grow(rooms: i32, halls: i32, three_way_percent: i32, dice: &mut Dice) -> Self {
        let mut nodes = vec![];
        let mut pending = vec![(Index::new(), Budget { rooms, halls })];
        while let Some((index, budget)) = pending.pop() {
            let budgets = budget.divide(three_way_percent, dice);
            let paths = budgets.len() as u8;
            pending.extend((0..paths).map(|path| child(&index, path)).zip(budgets));
            nodes.push(Node { index, paths });
        }
        Self::new(nodes)
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The node's position in `nodes`.
    pub fn find(&self, index: &str) -> Option<usize> {
        self.nodes.binary_search_by(|node| node.index.as_str().cmp(index)).ok()
    }
}

pub fn child(index: &str, path: u8) -> Index {
    let mut child = Index::with_capacity(index.len() + 1);
    child.push_str(index);
    child.push(char::from(b'0' + path));
    child
}

/// The index of a node's parent. The root is its own parent.
pub fn parent(index: &str) -> &str {
    &index[..index.len().saturating_sub(1)]
}

/// How many paths lie between two nodes.
pub fn distance(a: &str, b: &str) -> usize {
    let shared = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    a.len() + b.len() - 2 * shared
}

/// How many rooms and halls a subtree must hold.
#[derive(Clone, Copy)]
struct Budget {
    rooms: i32,
    halls: i32,
}

impl Budget {
    /// Splits the budget between the node's children. A room has none.
    fn divide(self, three_way_percent: i32, dice: &mut Dice) -> Vec<Self> {
        let Self { rooms, halls } = self;
        if halls > 0 && (rooms <= 1 || dice.between(1, rooms * rooms + halls) <= halls) {
            return vec![Self { rooms, halls: halls - 1 }];
        }
        if rooms <= 1 {
            return vec![];
        }
        let paths = if rooms > 2 && dice.percent(three_way_percent) { 3 } else { 2 };
        let mut budgets = vec![Self { rooms: 1, halls: 0 }; paths];
        // Rooms go to paths that already have many, which makes lopsided trees as well as even ones.
        for _ in paths as i32..rooms {
            let path = dice.weighted(0..paths, |&path| budgets[path].rooms).unwrap_or(0);
            budgets[path].rooms += 1;
        }
        for _ in 0..halls {
            let want = |&path: &usize| (2 * (budgets[path].rooms - budgets[path].halls)).max(0) + 1;
            let path = dice.weighted(0..paths, want).unwrap_or(0);
            budgets[path].halls += 1;
        }
        budgets
    }
}
