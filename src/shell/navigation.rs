//! Moving between pages and scenes. Back steps between pages only.

use super::App;
use crate::controls::effect;
use crate::host::{self, focus, frame, history};
use crate::link::Link;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

impl App {
    /// Opens a link of the site's own, keeping the reader's options.
    pub fn go(self, link: Link) {
        self.with_part(&host::parts::of(&link), move || self.arrive(link));
    }

    fn arrive(self, link: Link) {
        let is_same_page = link.page == self.session.read_value().page;
        let link = self.session.read_value().values.carry_options(link, is_same_page);
        if is_same_page {
            self.open(&link);
            self.settle_later();
        } else {
            self.settle();
            history::push(&link);
            self.open(&link);
        }
        // Scrolling this window leaves a host page where it is; scrolling an element into view would not.
        if !is_same_page || host::find(".lab").is_some_and(|lab| lab.get_bounding_client_rect().top() < 0.0) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }

    /// The next or previous stop of the lecture.
    pub fn step(self, is_forwards: bool) {
        let stop = self.session.read_value().next_stop(is_forwards);
        stop.into_iter().for_each(|stop| self.go(stop));
    }

    pub fn return_to_scene(self) {
        let stop = self.session.read_value().stop();
        self.go(stop);
    }
}

pub fn follow(app: App) {
    host::listen(&window(), "hashchange", move |_| {
        let link = history::current_link();
        app.with_part(&host::parts::of(&link), move || app.open(&link));
    });
    host::listen(&window(), "pagehide", move |_| app.settle());
    host::listen(&document(), "click", move |event| _ = click(app, event.unchecked_ref()));

    let title = app.derive(|shown| shown.lesson.map(|lesson| lesson.name));
    let mut is_later = false;
    effect(move || {
        document().set_title(&title.get().map_or("Divergence Lab".into(), |name| format!("{name} · Divergence Lab")));
        // A screen reader starts a new page at its heading. A frame takes no focus that it was not given.
        if std::mem::replace(&mut is_later, true) && (!frame::is_framed() || document().has_focus().unwrap_or(false)) {
            focus::move_to("h1");
        }
        Some(())
    });
    if let Some(page) = host::find("#app").filter(|_| frame::is_framed()) {
        // Measuring changes the layout, which an observer's own callback must not do.
        host::watch_size(&page, || request_animation_frame(frame::request_height));
    }
}

fn click(app: App, event: &MouseEvent) -> Option<()> {
    let target: Element = event.target()?.dyn_into().ok()?;
    // A menu closes on any click but one on its own button.
    focus::close_menu(target.closest("summary").ok()?.as_ref());
    let href = target.closest("#app a[href^='#/']:not([target])").ok()??.get_attribute("href")?;
    if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
        event.prevent_default();
        let link = Link::parse(&href);
        let is_new_page = link.page != app.session.read_value().page;
        let pair = app.own_pair.get_value().filter(|_| is_new_page);
        app.with_part(&host::parts::of(&link), move || {
            app.arrive(pair.iter().fold(link, |link, pair| pair.carry(link)))
        });
    }
    Some(())
}
