//! What the solver can find wrong with a cave.

use std::fmt;

use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub reason: Reason,
    pub at: Pos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    OpenRim,
    NoFooting,
    Crowded,
    NoOpener,
    NoKeeper,
    OpenerBehindItsGate,
    OpenerOutOfReach,
    ExitOutOfReach,
    GuardianOutOfReach,
    NeedlessGate,
    BoneKeyOutOfReach,
    PrizeOutOfReach,
    GroundOutOfReach,
    WrongRegion,
    Leak,
    DeadEnd,
    WrongPar,
    UnsolvedBoard,
    BrokenRoom,
    OpenWay,
    DrownedPart,
    ForwardLedge,
    BadSecret,
}

impl Reason {
    pub(super) fn at(self, at: Pos) -> Flaw {
        Flaw { reason: self, at }
    }

    /// Whether the flaw means that the tiles' regions cannot be trusted.
    pub fn breaks_regions(self) -> bool {
        matches!(self, Self::WrongRegion | Self::Leak)
    }

    /// The key of its sentence in the `sheet` table of content/words.toml.
    pub fn code(self) -> &'static str {
        match self {
            Self::OpenRim | Self::NoFooting => "no_footing",
            Self::Crowded => "crowded",
            Self::NoOpener | Self::NoKeeper => "no_opener",
            Self::OpenerBehindItsGate => "opener_behind_its_gate",
            Self::OpenerOutOfReach => "opener_out_of_reach",
            Self::ExitOutOfReach => "exit_out_of_reach",
            Self::GuardianOutOfReach => "guardian_out_of_reach",
            Self::NeedlessGate => "needless_gate",
            Self::BoneKeyOutOfReach => "bone_key_out_of_reach",
            Self::PrizeOutOfReach => "prize_out_of_reach",
            Self::GroundOutOfReach => "ground_out_of_reach",
            Self::DeadEnd => "dead_end",
            Self::DrownedPart => "drowned_part",
            Self::UnsolvedBoard => "unsolvable_chamber",
            Self::WrongPar => "needless_levers",
            Self::OpenWay => "open_way",
            Self::BrokenRoom => "third_door",
            Self::ForwardLedge => "bad_ledge",
            Self::BadSecret => "bad_secret",
            Self::WrongRegion | Self::Leak => "leak",
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let what = match self.reason {
            Reason::OpenRim => "the edge of the map is not rock",
            Reason::NoFooting => "something stands where nobody can walk",
            Reason::Crowded => "two things share a tile",
            Reason::NoOpener => "nothing opens the gate",
            Reason::NoKeeper => "no creature keeps the key",
            Reason::OpenerBehindItsGate => "an opener lies behind its own gate",
            Reason::OpenerOutOfReach => "an opener cannot be reached",
            Reason::ExitOutOfReach => "the exit cannot be reached",
            Reason::GuardianOutOfReach => "a guardian cannot be reached",
            Reason::NeedlessGate => "the exit can be reached without opening the gate",
            Reason::BoneKeyOutOfReach => "no bone key can be reached to open the alcove",
            Reason::PrizeOutOfReach => "an item cannot be reached",
            Reason::GroundOutOfReach => "the ground cannot be reached",
            Reason::WrongRegion => "the tile's region is not the one that leads to it",
            Reason::Leak => "two regions touch without a gate between them",
            Reason::DeadEnd => "a player could be stranded",
            Reason::WrongPar => "the puzzle does not take the moves that it claims",
            Reason::UnsolvedBoard => "the chamber's board cannot be solved",
            Reason::BrokenRoom => "the room does not match its drawing, or has a third door",
            Reason::OpenWay => "the way behind a door can be entered with that door shut",
            Reason::DrownedPart => "the flood covers something that is needed",
            Reason::ForwardLedge => "the ledge does not drop to earlier ground",
            Reason::BadSecret => "the secret has no wall or no tell, or joins two regions",
        };
        write!(out, "{what} at {}, {}", self.at.x, self.at.y)
    }
}

impl std::error::Error for Flaw {}
