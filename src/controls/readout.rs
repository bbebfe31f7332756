//! Readouts and identities. Their outputs are not live regions: a screen reader hears the sentence once a drag ends.

use crate::format::{Unit, escape_html, rich};
use crate::lab::{Identity, Reading, Readout};
use crate::shell::App;
use leptos::prelude::*;

/// The featured readouts, or the rest.
pub fn list(app: App, are_featured: bool) -> AnyView {
    let rows = move || {
        let shown = app.shown.get();
        let wanted = shown.lab.readouts.iter().filter(|readout| readout.is_featured == are_featured);
        wanted.map(|readout| row(readout, shown.values.unit())).collect::<Vec<_>>()
    };
    view! { <div class="readouts">{rows}</div> }.into_any()
}

fn row(readout: &Readout, unit: Unit) -> AnyView {
    let has_unit = readout.is_information && !matches!(readout.reading, Reading::Missing(_));
    let method = format!(
        "{}{}{}",
        if has_unit { unit.name() } else { "" },
        if has_unit { ", " } else { "" },
        readout.method.name()
    );
    view! {
        <div class=format!("readout {} ink-{}", ["", "before", "after"][readout.pairing as usize], readout.ink.token())>
            <span class="name" inner_html=rich(&readout.label)></span>
            <output name=readout.name.clone() data-value=readout.reading.data() aria-busy=readout.is_busy.then_some("true") aria-live="off">
                {readout.shown(unit)}
            </output>
            <span class="formula" inner_html=rich(&readout.formula)></span>
            <span class="method">{method}</span>
            <span class="remark" inner_html=rich(&readout.remark(unit))></span>
        </div>
    }
    .into_any()
}

pub fn identities(app: App) -> AnyView {
    let html = app.derive(|shown| {
        let write = |identity: &Identity| {
            let factor = if identity.is_information { shown.values.unit().per_nat() } else { 1.0 };
            let side = |(relation, formula, reading): &(&str, String, Reading)| {
                format!(
                    "<i>{relation}</i><span>{} <b>{}</b></span>",
                    rich(formula),
                    escape_html(&reading.shown(factor))
                )
            };
            format!("<p class=\"identity\">{}</p>", identity.sides.iter().map(side).collect::<String>())
        };
        shown.lab.identities.iter().map(write).collect::<String>()
    });
    view! { <div class="identities" inner_html=move || html.get()></div> }.into_any()
}
