//! Why a cave may not be played, and where.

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
    NeedlessGate,
    BoneKeyOutOfReach,
    PrizeOutOfReach,
    GroundOutOfReach,
    WrongRegion,
    Leak,
}

impl Reason {
    pub(super) fn at(self, at: Pos) -> Flaw {
        Flaw { reason: self, at }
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
            Reason::NeedlessGate => "the exit can be reached without opening the gate",
            Reason::BoneKeyOutOfReach => "no bone key can be reached to open the alcove",
            Reason::PrizeOutOfReach => "an item cannot be reached",
            Reason::GroundOutOfReach => "the ground cannot be reached",
            Reason::WrongRegion => "the tile's region is not the one that leads to it",
            Reason::Leak => "two regions touch without a gate between them",
        };
        write!(out, "{what} at {}, {}", self.at.x, self.at.y)
    }
}

impl std::error::Error for Flaw {}
