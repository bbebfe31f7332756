//! The components that every lesson shares. A control only ever writes a parameter.

pub mod chart;
pub mod export;
mod field;
mod icon;
mod knobs;
mod plot;
pub mod readout;
mod slider;

pub use field::{buttons, complaint, field};
pub use icon::icon;

use leptos::prelude::*;

/// A view for each key, which lives for as long as its key is in the list.
pub fn keyed(keys: Memo<Vec<String>>, view: impl Fn(&str) -> AnyView + Send + Sync + 'static) -> AnyView {
    // Not generic, so that the list machinery is in the download once.
    fn list(keys: Memo<Vec<String>>, view: std::sync::Arc<dyn Fn(&str) -> AnyView + Send + Sync>) -> AnyView {
        view! { <For each=move || keys.get() key=String::clone children=move |key| view(&key) /> }.into_any()
    }
    list(keys, std::sync::Arc::new(view))
}

/// An effect that may give up early with `?`, as it must while an element is still missing.
pub fn effect(run: impl FnMut() -> Option<()> + 'static) {
    fn start(mut run: Box<dyn FnMut() -> Option<()>>) {
        Effect::new(move || _ = run());
    }
    start(Box::new(run));
}
