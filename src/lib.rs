//! Divergence Lab. `ARCHITECTURE.md` is the map.
//!
//! Data flows one way: link → typed parameters → a lesson's pure `lab` function → readouts and charts.
//! Only the modules marked for wasm touch the browser.

#[macro_use]
pub mod part;

pub mod chart;
pub mod format;
pub mod lab;
pub mod lessons;
pub mod link;
pub mod practice;

#[cfg(target_arch = "wasm32")]
mod controls;
#[cfg(target_arch = "wasm32")]
mod host;
#[cfg(target_arch = "wasm32")]
pub mod shell;
