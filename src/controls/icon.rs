use leptos::prelude::*;

/// One of the symbols in `index.html`.
pub fn icon(name: &str) -> AnyView {
    view! { <span class="icon" aria-hidden="true" inner_html=format!("<svg><use href=\"#icon-{name}\"/></svg>")></span> }.into_any()
}
