//! Charts. A lesson describes a [`Figure`]; this module, the only one that touches plotters, draws it.

mod axis;
mod clip;
mod data;
mod description;
mod field;
mod figure;
mod frame;
mod grip;
mod paint;
mod surface;
mod svg;

#[cfg(target_arch = "wasm32")]
pub mod canvas;

pub use axis::{Axis, Ticks, round_up};
pub use field::Field;
pub use figure::{Figure, Ink, Mark, Point, Shape, Stroke};
pub use frame::Frame;
pub use grip::{Gesture, Grip, Motion, Touch};
pub use paint::{Decor, Picture};
pub use surface::Theme;
