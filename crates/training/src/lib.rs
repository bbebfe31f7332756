//! The experiments that learn, with no browser in them. `docs/training.md` describes their set-ups.
//!
//! Whatever feeds back into a network uses only arithmetic that every processor rounds alike, so a seed gives the same
//! run natively and in every browser.

pub mod adam;
pub mod block;
pub mod dirac;
pub mod estimators;
pub mod fit;
pub mod gan;
pub mod network;
mod products;
