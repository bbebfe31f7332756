//! A figure's grips as elements over its canvas, which gives them focus, a cursor and a name.

use super::effect;
use crate::chart::{Figure, Frame, Motion};
use crate::format::plain;
use crate::shell::App;
use leptos::html::Div;
use leptos::prelude::*;
use plaintext::write_number;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

const ATTRIBUTES: [&str; 12] = [
    "class",
    "style",
    "data-grip",
    "data-point",
    "data-param",
    "role",
    "tabindex",
    "aria-label",
    "aria-valuemin",
    "aria-valuemax",
    "aria-valuenow",
    "aria-valuetext",
];

/// The values of a knob's first so many [`ATTRIBUTES`].
type Knob = Vec<String>;

/// Only a slider takes the focus. The other knobs of a crowded row are for the eye and the pointer.
fn knob(figure: &Figure, frame: Frame, (number, index): (usize, usize), is_slider: bool) -> Knob {
    let grip = &figure.grips[number];
    let ((x, y), count) = (grip.points[index], grip.points.len());
    let (left, top) = frame.to_pixels(figure.knob_position((x, y)));
    let ((low, high), value, motion) = match grip.motion {
        Motion::Paint => (figure.y.range(), y, "upright"),
        Motion::Free => (figure.x.range(), x, "free"),
        _ => (figure.x.range(), x, "across"),
    };
    let mut knob = vec![
        format!("knob {motion} ink-{}{}", grip.ink.token(), if grip.is_minor { " minor" } else { "" }),
        format!("translate: {left:.1}px {top:.1}px"),
        number.to_string(),
        index.to_string(),
        grip.param.to_owned(),
    ];
    if is_slider {
        let place = if count > 1 { format!(", {} of {count}", index + 1) } else { String::new() };
        knob.extend(["slider".into(), "0".into(), plain(&grip.label) + &place]);
        knob.extend([low, high, value.max(low).min(high)].map(write_number));
        knob.push(grip.value_text(figure, index));
    }
    knob
}

/// `cursor` is the point that the slider of a crowded row is on.
fn describe(figure: &Figure, frame: Frame, cursor: usize) -> Vec<Knob> {
    let mut knobs = Vec::new();
    for (number, grip) in figure.grips.iter().enumerate().filter(|_| frame.width > 0.0) {
        let roving = grip.is_crowded(figure, frame).then(|| cursor.min(grip.points.len() - 1));
        knobs.extend(roving.map(|index| knob(figure, frame, (number, index), true)));
        for index in (0..grip.points.len()).filter(|&index| Some(index) != roving && !grip.has_one_knob()) {
            knobs.push(knob(figure, frame, (number, index), roving.is_none()));
        }
    }
    knobs
}

/// The elements are patched in place, so the one with the focus keeps it and a drag writes only what has moved.
pub fn knobs(app: App, id: &'static str, frame: RwSignal<Frame>, cursor: RwSignal<usize>) -> AnyView {
    let (layer, mut placed) = (NodeRef::<Div>::new(), Vec::<(Element, Knob)>::new());
    effect(move || {
        let (wanted, layer) = (describe(app.shown.get().figure(id)?, frame.get(), cursor.get()), layer.get()?);
        placed.drain(wanted.len().min(placed.len())..).for_each(|(element, _)| element.remove());
        for (index, knob) in wanted.into_iter().enumerate() {
            if index == placed.len() {
                layer.insert_adjacent_html("beforeend", "<div></div>").ok()?;
                placed.push((layer.last_element_child()?, Knob::default()));
            }
            let (element, before) = &mut placed[index];
            for (at, name) in ATTRIBUTES.iter().enumerate().filter(|&(at, _)| knob.get(at) != before.get(at)) {
                knob.get(at)
                    .map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value))
                    .ok()?;
            }
            *before = knob;
        }
        Some(())
    });
    view! { <div node_ref=layer></div> }.into_any()
}

/// The grip and the point of the knob that an event is on.
pub fn knob_of(event: &Event) -> Option<(usize, usize)> {
    let knob: Element = event.target()?.dyn_into().ok()?;
    Some((knob.get_attribute("data-grip")?.parse().ok()?, knob.get_attribute("data-point")?.parse().ok()?))
}
