//! How anyone gets from one tile to another.

mod explore;
mod moving;
mod route;
mod travel;
