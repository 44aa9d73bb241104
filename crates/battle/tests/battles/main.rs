//! The engine's tests, in one binary so that they link once.

mod abilities;
mod arcade;
mod choices;
mod cpu;
mod differences;
mod doubles;
mod emerald;
mod items;
mod moves;
mod random;
mod reading;
mod scene;
mod stress;
mod turns;
