//! Scenes: named settings, each with a question to predict the answer to.

use super::App;
use crate::lab::course::scene_link;
use crate::lessons::{Lesson, Scene};
use crate::link::options::SCENE;
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Asking,
    Answered,
    /// The reader has changed something, so the answer's numbers no longer apply.
    Left,
}

pub fn strip(app: App, lesson: &'static Lesson) -> AnyView {
    let open = Memo::new(move |before: Option<&Option<_>>| {
        let shown = app.shown.get();
        let phase = match (shown.has_left_scene, shown.is_asking) {
            (true, _) => Phase::Left,
            (_, true) => Phase::Asking,
            _ => Phase::Answered,
        };
        // The card keeps its size until a drag ends, because on a phone the charts are below it.
        before.copied().filter(|_| shown.is_dragging).unwrap_or(shown.scene.map(|scene| (scene, phase)))
    });
    let chip = move |scene: &'static Scene| {
        let is_open = move || open.get().is_some_and(|open| open.0 == scene).then_some("true");
        view! { <a href=scene_link(lesson, scene.id, true).to_string() aria-current=is_open>{scene.title}</a> }
    };
    view! {
        <div class="scenes">
            <nav aria-label="Scenes"><span class="place">"Scenes"</span> {lesson.scenes().iter().map(chip).collect_view()}</nav>
            {super::practice::strip(app, lesson)}
            <div aria-live="polite">{move || open.get().map(|(scene, phase)| card(app, lesson, scene, phase))}</div>
        </div>
    }
    .into_any()
}

fn card(app: App, lesson: &'static Lesson, scene: &'static Scene, phase: Phase) -> AnyView {
    let Scene { question, answer, .. } = *scene;
    let press = move |_| match phase {
        Phase::Asking => app.go(scene_link(lesson, scene.id, false)),
        Phase::Answered => app.change(&[SCENE.set("")]),
        Phase::Left => app.return_to_scene(),
    };
    view! {
        <div class={["scene", "scene answered", "scene left"][phase as usize]}>
            <div>
                <div class="question" inner_html=question></div>
                <div class="answer" inner_html=if phase == Phase::Answered { answer } else { "" }></div>
            </div>
            <button class:primary=phase == Phase::Asking on:click=press>{["Reveal", "Close", "Return to the scene"][phase as usize]}</button>
        </div>
    }
    .into_any()
}
