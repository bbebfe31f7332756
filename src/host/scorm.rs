//! Finds a SCORM 1.2 LMS's `API` object, and calls it.

use crate::practice::lms::Api;
use js_sys::{Array, Function, Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};

/// Reading from a window of another origin throws.
fn property(of: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(of, &name.into()).ok().filter(|value| !value.is_null() && !value.is_undefined())
}

/// A window, its parent, and so on up to the top.
fn ancestry(start: JsValue) -> impl Iterator<Item = JsValue> {
    std::iter::successors(Some(start), |window| property(window, "parent").filter(|parent| !Object::is(parent, window)))
}

pub fn find_api() -> Option<Api> {
    let openers = ancestry(window().into()).filter_map(|window| property(&window, "opener")).flat_map(ancestry);
    let mut apis = ancestry(window().into()).chain(openers).filter_map(|window| property(&window, "API"));
    let api = apis.find(|api| property(api, "LMSInitialize").is_some())?;
    Some(Box::new(move |name, arguments| {
        let arguments: Array = arguments.iter().map(|argument| JsValue::from_str(argument)).collect();
        let result = property(&api, name)?.unchecked_into::<Function>().apply(&api, &arguments).ok()?;
        // Results should be strings, but some LMSs return booleans, numbers or nothing.
        Array::of1(&result).join("").as_string()
    }))
}
