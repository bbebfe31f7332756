//! If the app panics, says so and offers a link back to the last state that worked.

use crate::link::Link;
use std::cell::RefCell;

thread_local! {
    static LAST_GOOD: RefCell<Link> = RefCell::default();
}

pub fn remember(link: Link) {
    LAST_GOOD.set(link);
}

pub fn install() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::leptos_dom::logging::console_error(&panic.to_string());
        if let (Some(notice), Some(anchor)) = (super::find("#crashed"), super::find("#crashed a")) {
            _ = anchor.set_attribute("href", &LAST_GOOD.with_borrow(Link::to_string));
            _ = notice.remove_attribute("hidden");
        }
    }));
}
