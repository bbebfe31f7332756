//! Where a lesson's tasks appear. They are downloaded when the reader gets near them.

use super::App;
use crate::controls::effect;
use crate::host::{focus, frame, parts};
use crate::lessons::Lesson;
use crate::link::options::TASK;
use crate::part::Part;
use leptos::prelude::*;

type Tasks = fn(App, &'static Lesson, bool) -> AnyView;

static TASKS: Part<Tasks> = part!("practice", "00", Tasks, super::tasks::tasks);

/// The exercise, and then the practice.
pub fn after_exercise(app: App, lesson: &'static Lesson, exercise: AnyView) -> AnyView {
    // `None` until the first attempt to load the tasks has ended.
    let is_loaded = RwSignal::new(parts::has(parts::PRACTICE).then_some(true));
    let (both, mut watch) = (NodeRef::<leptos::html::Div>::new(), None);
    let fetch = move |is_near: bool| {
        if is_near && is_loaded.get_untracked() != Some(true) {
            parts::load(parts::PRACTICE, move |has_come| {
                // Success withdraws only this part's own failure, and not that of a lesson asked for meanwhile.
                let before = is_loaded.try_update(|is_loaded| is_loaded.replace(has_come)).flatten();
                if !has_come || before == Some(false) {
                    app.is_cut_off.set(!has_come);
                }
                focus::recover();
            });
        }
    };
    effect(move || {
        lesson.practice.as_ref()?;
        drop(watch.replace(frame::watch_view(&both.get()?.into(), Box::new(fetch))?));
        Some(())
    });
    let is_shown = Memo::new(move |_| is_loaded.get() == Some(true));
    // A stop for the Tab key, which would otherwise pass the tasks before they came, and a way to try again.
    let placeholder = move || view! { <button on:click=move |_| fetch(true)>"Show the tasks"</button> }.into_any();
    let practice = lesson.practice.is_some().then(|| {
        view! {
            <section class="practice">
                <h2>"Practice"</h2>
                {(!app.gradebook.is_package).then(|| app.gradebook.notice())}
                {move || if is_shown.get() { TASKS.get()(app, lesson, false) } else { placeholder() }}
            </section>
        }
    });
    view! { <div node_ref=both>{exercise} {practice}</div> }.into_any()
}

/// A link that sets a task opens only once the practice has been loaded.
pub fn strip(app: App, lesson: &'static Lesson) -> AnyView {
    let has_task = app.derive(|shown| shown.values.get(&TASK) > 0);
    (move || has_task.get().then(|| TASKS.get()(app, lesson, true))).into_any()
}
