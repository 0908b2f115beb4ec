//! How anyone gets from one tile to another.

mod explore;
mod flight;
mod moving;
mod route;
mod travel;
