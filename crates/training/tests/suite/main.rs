//! The training crate's tests, in one program so that it links once.

mod dirac;
mod estimators;
mod fit;
mod gan;
mod gradients;
