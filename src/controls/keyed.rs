//! A list of views that each live for as long as their key is in it, and so keep their focus and their drags.
//!
//! Leptos's `For` also reorders rows, which these lists do not need, and is 6 kB more to download.

use super::effect;
use leptos::html::Template;
use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;

struct Row {
    key: String,
    state: AnyViewState,
    owner: Owner,
}

impl Row {
    fn discard(mut self) {
        self.state.unmount();
        self.owner.cleanup();
    }
}

pub fn keyed(keys: Memo<Vec<String>>, view: impl Fn(&str) -> AnyView + 'static) -> AnyView {
    // Not generic, so that it is in the download once.
    fn list(keys: Memo<Vec<String>>, view: Box<dyn Fn(&str) -> AnyView>) -> AnyView {
        let (end, rows) = (NodeRef::<Template>::new(), StoredValue::new_local(Vec::<Row>::new()));
        // The rows go at once with their list, before any of them can update from values that have gone too. Their
        // parent may stay, so they must also leave the page.
        on_cleanup(move || rows.try_update_value(std::mem::take).into_iter().flatten().for_each(Row::discard));
        effect(move || {
            let (keys, end) = (keys.get(), end.get()?);
            let (parent, mut old) = (end.parent_element()?, rows.try_update_value(std::mem::take)?);
            let mut next: web_sys::Element = end.into();
            for key in keys.into_iter().rev() {
                // Rows after a kept one are unwanted or out of order.
                let kept = old.iter().position(|row| row.key == key).and_then(|at| {
                    old.drain(at + 1..).for_each(Row::discard);
                    old.pop()
                });
                let row = kept.unwrap_or_else(|| {
                    // It has no parent, which would remember every row that there had ever been.
                    let owner = Owner::default();
                    let mut state = owner.with(|| untrack(|| view(&key).build()));
                    state.mount(&parent, Some(&next));
                    Row { key, state, owner }
                });
                next = row.state.elements().into_iter().next().unwrap_or(next);
                rows.write_value().insert(0, row);
            }
            old.into_iter().for_each(Row::discard);
            Some(())
        });
        view! { <template node_ref=end></template> }.into_any()
    }
    list(keys, Box::new(view))
}
