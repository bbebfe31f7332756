//! A native slider, a box for the exact value, and a button that sweeps it.

use super::field::typing;
use super::{effect, icon};
use crate::format::{brief, plain};
use crate::link::{Number, Spec, Value};
use crate::shell::App;
use leptos::html::Input;
use leptos::prelude::*;

pub fn slider(app: App, spec: &'static Spec, number: &'static Number) -> AnyView {
    let ((low, high, step), label) = (number.positions(), plain(spec.label));
    let value = app
        .derive(move |shown| if let Some(Value::Number(value)) = shown.values.value(spec.name) { *value } else { 0.0 });
    let (draft, is_refused, submit) = typing(app, spec);
    let track = NodeRef::<Input>::new();
    // Several positions can stand for one value. Leaving the thumb on any of them lets an arrow key get past.
    let mut is_first = true;
    effect(move || {
        let (track, value) = (track.get()?, value.get());
        if std::mem::take(&mut is_first) || number.value_at(track.value_as_number()) != value {
            track.set_value_as_number(number.position_of(value));
        }
        Some(())
    });
    let slide = move |_| {
        let position = track.get_untracked().map_or(low, |track| track.value_as_number());
        app.change(&[spec.set_near(number.value_at(position))]);
    };
    let is_sweeping = Memo::new(move |_| app.sweeping.get() == Some(spec.name));
    view! {
        <input type="text" name=spec.name aria-label=format!("{label}, exact value") spellcheck="false" autocomplete="off"
            title=spec.describe() aria-invalid=is_refused prop:value=draft on:change=submit />
        <input type="range" id=format!("param-{}", spec.name) name=spec.name node_ref=track min=low.to_string() max=high.to_string() step=step.to_string()
            aria-valuetext=move || brief(value.get(), 10)
            style=move || format!("--filled: {:.1}%", 100.0 * (number.position_of(value.get()) - low) / (high - low))
            on:input=slide on:pointerdown=move |event| _ = (event.button() == 0).then(|| app.grab()) />
        <button class="sweep" aria-label=format!("Sweep {label}") title="Sweep (S)" aria-pressed=move || is_sweeping.get().to_string()
            on:click=move |_| app.toggle_sweep(spec)>
            {move || icon(if is_sweeping.get() { "pause" } else { "play" })}
        </button>
    }
    .into_any()
}
