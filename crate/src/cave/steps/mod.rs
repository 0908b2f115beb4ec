//! The steps of generation, a module each, listed in the order in which `pipeline` runs them.
//!
//! A step reads the `Spec` and what earlier steps made. It draws from random streams of its own, so
//! that changing one step never changes the rolls of another.

pub mod plan;

pub mod branches;

pub mod dig;

pub mod encounters;

pub mod sites;

pub mod scenery;

pub mod populate;

pub mod vault;

pub mod camps;
