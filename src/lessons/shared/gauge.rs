//! Values as horizontal bars, so that one can be seen to stay short of another.

use crate::chart::{Axis, Figure, Ink, Mark, Ticks};

const THICKNESS: f64 = 0.56;

/// The part of a row between two values. Rows count from the top.
pub fn span(ink: Ink, row: usize, (from, to): (f64, f64)) -> Mark {
    // An infinite end runs off the chart, and an undefined one draws nothing.
    let edge = |y: f64| [from, to].map(|x| (x.clamp(-1e300, 1e300), -(row as f64) + y));
    Mark::between(ink, &edge(0.5 * THICKNESS), &edge(-0.5 * THICKNESS)).opacity(0.85)
}

/// One bar for each row, from `base` to its value.
pub fn figure(id: &'static str, title: &str, x: Axis, base: f64, rows: &[(&str, Ink, f64)]) -> Figure {
    let names = rows.iter().enumerate().map(|(row, (name, ..))| (-(row as f64), (*name).to_owned())).collect();
    let y = Axis::new("", (0.4 - rows.len() as f64, 0.9)).with_ticks(Ticks::Named(names));
    let mut figure = Figure::new(id, title, x, y);
    for (row, &(name, ink, value)) in rows.iter().enumerate() {
        // An upright that is not drawn carries the value into the chart's data and description.
        let datum = Mark::upright(ink, value).opacity(0.0).unlisted(name);
        figure =
            figure.with(span(ink, row, (base, value))).with_all(Vec::from_iter((!value.is_nan()).then_some(datum)));
        if value == f64::INFINITY {
            figure.marks.push(Mark::note(Ink::Paper, (figure.x.value_at(0.93), -(row as f64)), "→ ∞"));
        }
    }
    figure
}

/// `a − b`, or zero if they differ only by rounding.
pub fn difference(a: f64, b: f64) -> f64 {
    if a.is_finite() && (a - b).abs() <= 1e-12 * a.abs().max(1.0) { 0.0 } else { a - b }
}
