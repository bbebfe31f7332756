//! Preferences kept in the browser. Storage throws in sandboxes and in private cross-site frames.

use leptos::prelude::window;

const PREFIX: &str = "divergence-lab.";

pub fn read(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(&format!("{PREFIX}{key}")).ok()?
}

/// `None` if the value could not be kept.
pub fn write(key: &str, value: &str) -> Option<()> {
    window().local_storage().ok()??.set_item(&format!("{PREFIX}{key}"), value).ok()
}
