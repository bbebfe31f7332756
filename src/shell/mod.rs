//! The site around the lessons: state, navigation, pages and dialogs.

mod app;
mod dialogs;
mod gradebook;
mod header;
mod home;
mod keys;
mod lab;
mod lasting;
mod lesson;
mod motion;
mod navigation;
mod packaging;
mod practice;
mod scenes;
mod scheduler;
mod share;
mod tasks;
mod theme;

pub(crate) use app::{App, Shown};
pub(crate) use dialogs::Dialog;

use crate::controls::keyed;
use crate::host;
use crate::lessons;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

const CUT_OFF: &str =
    "That part of the site could not be downloaded. Check your connection and try again, or reload the page.";

pub fn start() {
    host::crash::install();
    wasm_bindgen_futures::spawn_local(async {
        host::appearance::load_fonts().await;
        mount_when_loaded();
    });
}

/// The address can change while a part is on its way. If one fails to arrive, the loader says so in place of the page.
fn mount_when_loaded() {
    let needed = host::parts::of(&host::history::current_link());
    if !host::parts::has(&needed) {
        return host::parts::load(&needed, |is_loaded| _ = is_loaded.then(mount_when_loaded));
    }
    let Some(mount) = host::find("#app") else { return };
    mount.set_inner_html("");
    leptos::mount::mount_to(mount.unchecked_into(), site).forget();
}

fn site() -> AnyView {
    let app = App::new();
    theme::follow(app);
    navigation::follow(app);
    keys::follow(app);
    host::focus::follow();
    if app.gradebook.is_package {
        gradebook::LAUNCH.get()(app);
    }
    let page = app.derive(|shown| vec![shown.page.clone()]);
    let page = keyed(page, move |slug| match lessons::find(slug) {
        Some(found) => lesson::page(app, found),
        None if slug == lessons::REFERENCE.0 => lesson::reference(),
        None => home::PAGE.get()(app, slug),
    });
    view! {
        {header::bar(app)}
        {move || app.is_cut_off.get().then(|| view! { <p class="complaint cut-off" role="alert">{CUT_OFF}</p> }.into_any())}
        <main>{page}</main>
        {dialogs::open_dialog(app)}
        <p class="unseen" role="status">{move || app.announcement.get()}</p>
    }
    .into_any()
}
