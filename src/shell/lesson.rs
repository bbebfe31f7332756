//! A lesson's page: the lab, then the ideas, the exercise and its solution.

use super::{App, lab};
use crate::lessons::{Lesson, Scene};
use crate::link::options::SOLUTIONS;
use leptos::prelude::*;

pub fn page(app: App, lesson: &'static Lesson) -> AnyView {
    let (text, prose) = (&lesson.text, lesson.text.prose.get());
    let has_solutions = app.derive(|shown| shown.values.is_on(&SOLUTIONS));
    // Paper has no buttons, so a handout lists the scenes in full.
    let printed =
        |scene: &'static Scene, html: &'static str| view! { <h3>{scene.title}</h3> <div inner_html=html></div> };
    let exercise =
        view! { <section class="exercise"><h2>"Exercise"</h2> <div inner_html=prose.exercise></div></section> };
    let solution = move || {
        view! {
            <details class="solution">
                <summary>"Worked solution"</summary>
                <div inner_html=prose.solution></div>
                <div class="print-only">{prose.scenes.iter().map(|scene| printed(scene, scene.answer)).collect_view()}</div>
            </details>
        }
        .into_any()
    };
    let neighbour = |offset: isize, word: &'static str| {
        (1..).map_while(|steps| lesson.neighbour(steps * offset)).find(|other| app.gradebook.offers(other)).map(
            |other| {
                view! {
                    <a href=format!("#/{}", other.slug) rel=if offset < 0 { "prev" } else { "next" }>
                        <span class="place">{format!("{word}: {}", other.name)}</span>
                        {other.text.title}
                    </a>
                }
            },
        )
    };
    view! {
        {lab::lab(app, lesson)}
        <article class="prose">
            <div class="lede" inner_html=text.summary></div>
            <div inner_html=prose.ideas></div>
            <section class="print-only">
                <h2>"Predict"</h2>
                {prose.scenes.iter().map(|scene| printed(scene, scene.question)).collect_view()}
            </section>
            {super::practice::after_exercise(app, lesson, exercise.into_any())}
            {move || has_solutions.get().then(solution)}
            <nav class="onward" aria-label="Neighbouring lessons">{neighbour(-1, "Before")} {neighbour(1, "Next")}</nav>
        </article>
    }
    .into_any()
}

pub fn reference() -> AnyView {
    let text = &crate::lessons::REFERENCE.1;
    view! {
        <article class="prose reference">
            <h1 tabindex="-1">{text.title}</h1>
            <div class="lede" inner_html=text.summary></div>
            <div inner_html=text.prose.get().ideas></div>
        </article>
    }
    .into_any()
}
