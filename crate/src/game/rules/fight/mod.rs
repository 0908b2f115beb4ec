//! Fighting. Nothing is rolled: a blow is shown, and then it does what was shown.

mod aiming;
mod blows;
mod damage;
mod moves;
mod patterns;
mod shapes;
mod stamina;
mod telegraph;

pub use telegraph::{Aim, Windup};
