//! Results in rows and columns.

use crate::format::rich;
use crate::lab::Table;
use leptos::prelude::*;

pub fn html(table: &Table) -> String {
    let cells = |tag: &str, cells: &[String]| {
        cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", rich(cell))).collect::<String>()
    };
    let rows: String = table.rows.iter().map(|row| format!("<tr>{}</tr>", cells("td", row))).collect();
    let (title, headings) = (rich(&table.title), cells("th", &table.headings));
    format!("<table><caption>{title}</caption><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table>")
}

/// It takes the focus so that a keyboard can scroll it.
pub fn view(html: String) -> AnyView {
    view! { <div class="results tall" tabindex="0" inner_html=html></div> }.into_any()
}
