//! If the app panics, says so and offers a link back to the last state that worked.

use crate::link::Link;

pub fn remember(link: &Link) {
    _ = super::find("#crashed a").map(|anchor| anchor.set_attribute("href", &link.to_string()));
}

pub fn install() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::leptos_dom::logging::console_error(&panic.to_string());
        _ = super::find("#crashed").map(|notice| notice.remove_attribute("hidden"));
    }));
}
