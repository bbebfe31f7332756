//! A figure's grips as elements over its canvas, which gives them focus, a cursor and a name.

use super::effect;
use crate::chart::{Figure, Frame, Motion};
use crate::format::{brief, plain};
use crate::shell::App;
use leptos::html::Div;
use leptos::prelude::*;
use plaintext::write_number;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

const ATTRIBUTES: [&str; 10] = [
    "class",
    "style",
    "data-grip",
    "data-point",
    "data-param",
    "aria-label",
    "aria-valuemin",
    "aria-valuemax",
    "aria-valuenow",
    "aria-valuetext",
];

/// The values of a knob's [`ATTRIBUTES`].
type Knob = [String; ATTRIBUTES.len()];

/// `cursor` is the point that a roving knob is on.
fn describe(figure: &Figure, frame: Frame, cursor: usize) -> Vec<Knob> {
    let mut knobs = Vec::new();
    for (number, grip) in figure.grips.iter().enumerate().filter(|_| frame.width > 0.0) {
        let (count, roving) = (grip.points.len(), cursor.min(grip.points.len().saturating_sub(1)));
        for index in if grip.roves() { roving..roving + 1 } else { 0..count } {
            let (x, y) = grip.points[index];
            let (left, top) = frame.to_pixels(figure.knob_position((x, y)));
            let ((low, high), value, motion) = match grip.motion {
                Motion::Paint => (figure.y.range(), y, "upright"),
                Motion::Free => (figure.x.range(), x, "free"),
                _ => (figure.x.range(), x, "across"),
            };
            knobs.push([
                format!("knob {motion} ink-{}{}", grip.ink.token(), if grip.is_minor { " minor" } else { "" }),
                format!("translate: {left:.1}px {top:.1}px"),
                number.to_string(),
                index.to_string(),
                grip.param.to_owned(),
                if count > 1 {
                    format!("{}, {} of {count}", plain(&grip.label), index + 1)
                } else {
                    plain(&grip.label)
                },
                write_number(low),
                write_number(high),
                write_number(value.max(low).min(high)),
                brief(value, 4),
            ]);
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
                layer.insert_adjacent_html("beforeend", r#"<div role="slider" tabindex="0"></div>"#).ok()?;
                placed.push((layer.last_element_child()?, Knob::default()));
            }
            let (element, before) = &mut placed[index];
            for ((name, value), _) in
                ATTRIBUTES.iter().zip(&knob).zip(&*before).filter(|((_, value), old)| value != old)
            {
                element.set_attribute(name, value).ok()?;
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
