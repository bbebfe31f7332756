//! The address bar. Safari throws after a hundred history calls in half a minute, so callers pace them and a
//! failure is ignored.

use crate::link::Link;
use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn address() -> String {
    window().location().href().unwrap_or_default()
}

/// The link that a downloaded copy carries inside it.
pub fn start_link() -> Link {
    Link::parse(&super::find("meta[name=start-link]").and_then(|tag| tag.get_attribute("content")).unwrap_or_default())
}

pub fn current_link() -> Link {
    window().location().hash().ok().filter(|hash| !hash.is_empty()).map_or_else(start_link, |hash| Link::parse(&hash))
}

pub fn replace(link: &Link) {
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&link.to_string())));
}

/// Adds a step for Back, except in a frame, where that button belongs to the page around it.
pub fn push(link: &Link) {
    if super::frame::is_framed() {
        return replace(link);
    }
    _ = window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&link.to_string())));
}
