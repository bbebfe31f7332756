//! The components that every lesson shares. A control only ever writes a parameter.

pub mod chart;
pub mod export;
mod field;
mod handling;
mod icon;
mod keyed;
mod knobs;
mod plot;
pub mod readout;
mod slider;
pub mod table;

pub use field::{buttons, complaint, field};
pub use icon::icon;
pub use keyed::keyed;

use leptos::prelude::*;

/// An effect that may give up early with `?`, as it must while an element is still missing.
pub fn effect(run: impl FnMut() -> Option<()> + 'static) {
    fn start(mut run: Box<dyn FnMut() -> Option<()>>) {
        Effect::new(move || _ = run());
    }
    start(Box::new(run));
}
