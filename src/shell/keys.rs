//! The keyboard and the clicker.

use super::App;
use super::dialogs::Dialog;
use crate::host;
use crate::lab::Control;
use crate::link::Kind;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

/// The name under which the reader's choice to turn letters off is stored.
pub const SHORTCUTS: &str = "shortcuts";

pub const KEYS: [(&str, &str); 10] = [
    ("Arrows", "Move the knob in focus; with Shift, farther. On a crowded row, ← and → choose the point"),
    ("Esc", "Close a menu, stop a sweep, or stop presenting"),
    ("P", "Present full screen, or stop"),
    ("Page Down, →", "While presenting: reveal the answer, or go to the next scene"),
    ("Page Up, ←", "While presenting: go back"),
    ("R", "Return to the scene after improvising"),
    ("S", "Sweep the slider in focus, or the first one"),
    ("G", "Freeze the curves as a ghost, or clear it"),
    ("Q", "Show a QR code of this state"),
    ("?", "Show these keys"),
];

pub fn follow(app: App) {
    host::listen(&document(), "keydown", move |event| {
        if let Some(event) = event.dyn_ref::<KeyboardEvent>()
            && press(app, event).is_some()
        {
            event.prevent_default();
        }
    });
}

/// `Some` if the key was one of the site's.
fn press(app: App, event: &KeyboardEvent) -> Option<()> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let is_in = |selector: &str| target.closest(selector).ok().flatten().is_some();
    let (is_presenting, dialog) = (app.is_presenting.get_untracked(), app.dialog.get_untracked());
    let toggle = |wanted: Dialog| if dialog == Some(wanted) { app.dialog.set(None) } else { app.show(wanted) };
    let step = |is_forwards: bool| {
        app.dialog.set(None);
        app.step(is_forwards);
    };
    match event.key().to_ascii_lowercase().as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return None,
        // A clicker works even when a slider or a box has the focus.
        key @ ("pagedown" | "pageup") if is_presenting => step(key == "pagedown"),
        "escape" if dialog.is_some() => return None,
        "escape" if host::focus::close_menu(None).is_some() => {}
        "escape" if app.sweeping.get_untracked().is_some() => app.stop_motion(),
        "escape" if is_presenting => app.set_presenting(false),
        _ if is_in("textarea, select, input[type=text], input[type=url], .practice")
            || dialog == Some(Dialog::Share) =>
        {
            return None;
        }
        key @ ("arrowright" | "arrowleft") if is_presenting && !is_in("input, .knob") => step(key == "arrowright"),
        _ if !app.has_shortcuts.get_value() => return None,
        "p" => app.set_presenting(!is_presenting),
        "r" if app.session.read_value().scene().is_some() => app.return_to_scene(),
        "g" => app.toggle_ghost(),
        "s" => sweep(app, target.get_attribute("name")),
        "q" => toggle(Dialog::Qr),
        "?" => toggle(Dialog::Keys),
        _ => return None,
    }
    Some(())
}

fn sweep(app: App, focused: Option<String>) {
    let shown = app.shown.get_untracked();
    let wanted = app.sweeping.get_untracked().or(focused.as_deref());
    let offered = shown
        .lab
        .controls
        .iter()
        .filter_map(|control| if let Control::Param(spec) = control { Some(*spec) } else { None });
    let named = wanted.and_then(|name| shown.lesson?.param(name));
    if let Some(spec) = named.into_iter().chain(offered).find(|spec| matches!(spec.kind, Kind::Number(_))) {
        app.toggle_sweep(spec);
    }
}
