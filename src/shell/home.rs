//! The home page: the course at a glance, with each lesson's own chart as its cover.

use super::App;
use super::gradebook::Trouble;
use crate::chart::{Decor, Figure, Picture, canvas};
use crate::controls::effect;
use crate::host::parts;
use crate::host::timing::now;
use crate::lab::Session;
use crate::lessons::Lesson;
use crate::link::Link;
use crate::part::Part;
use leptos::html::Canvas;
use leptos::prelude::*;
use std::time::Duration;

const COVER_SIZE: (f64, f64) = (320.0, 132.0);
/// Milliseconds that a cover's jobs may take.
const COVER_BUDGET: f64 = 30.0;

pub static PAGE: Part<fn(App, &str) -> AnyView> = part!("home", "00", fn(App, &str) -> AnyView, page);

/// `asked_for` is the page in the link, which is empty unless there is no such page.
fn page(app: App, asked_for: &str) -> AnyView {
    app.gradebook.follow_storage();
    let missing = (!asked_for.is_empty()).then(|| {
        let name: String = asked_for.chars().take(60).collect();
        view! { <p class="complaint" role="alert">{format!("There is no page called “{name}”. These are the lessons.")}</p> }
    });
    view! {
        <section class="home">
            {missing}
            <h1 tabindex="-1">"How far apart are two distributions?"</h1>
            <p class="lede">
                "f-divergences, variational critics and Wasserstein distance, for graduate students of machine learning. "
                "Drag " <span class="ink-p">"the data P"</span> " or " <span class="ink-q">"the model Q"</span>
                ", and every number and curve is worked out afresh."
            </p>
            {progress(app)}
            <nav class="cards" aria-label="The course">
                {app.gradebook.course.get_value().iter().enumerate().map(|(index, lesson)| card(app, lesson, index)).collect_view()}
            </nav>
            <p class="lede">"All the formulas are on " <a href="#/reference">"one page of reference"</a> "."</p>
        </section>
    }
    .into_any()
}

fn progress(app: App) -> AnyView {
    let (book, is_sure) = (app.gradebook, RwSignal::new(false));
    let tally = Memo::new(move |_| book.progress.read().tally(&book.course.read_value()));
    let can_reset = move || {
        !book.is_package && (book.progress.read().has_answers() || book.trouble.get() == Some(Trouble::Unreadable))
    };
    // Two presses, because a sandbox may forbid a confirmation box.
    let reset = move |_| is_sure.update(|is_sure| _ = std::mem::replace(is_sure, !*is_sure).then(|| book.reset()));
    view! {
        <div class="progress">
            <progress aria-label="Practice" max=move || tally.get().1.to_string() value=move || tally.get().0.to_string()></progress>
            <span>{move || format!("Practice: {} of {} tasks solved", tally.get().0, tally.get().1)}</span>
            <button hidden=move || !can_reset() on:click=reset on:blur=move |_| is_sure.set(false)>
                {move || if is_sure.get() { "Press again to erase all progress" } else { "Reset progress" }}
            </button>
            {(!book.is_package).then(|| book.notice())}
        </div>
    }
    .into_any()
}

fn cover_of(lesson: &Lesson) -> Option<Figure> {
    let (query, id) = lesson.cover;
    let lab = Session::open(&Link::parse(&format!("#/{}?{query}", lesson.slug)), now).lab(COVER_BUDGET);
    lab.figures.into_iter().find(|figure| figure.id == id)
}

fn card(app: App, lesson: &'static Lesson, index: usize) -> AnyView {
    let (node, cover) = (NodeRef::<Canvas>::new(), RwSignal::new_local(None));
    // One task for each cover, so that the page is never held up by all of them.
    let compute = move || _ = (!cover.is_disposed()).then(|| cover.set(cover_of(lesson)));
    parts::load(parts::ALL, move |is_loaded| {
        _ = is_loaded.then(|| set_timeout(compute, Duration::from_millis(8 * index as u64)))
    });
    effect(move || {
        let ((theme, density), figure) = (app.theme.get()?, cover.get()?);
        let picture = Picture { figure: &figure, ghost: None, theme, size: COVER_SIZE, decor: Decor::Thumbnail };
        canvas::draw(&picture, &node.get()?, density.max(2.0)).map(drop)
    });
    let solved = move || {
        let (solved, all) = app.gradebook.progress.read().tally(&[lesson]);
        (solved > 0).then(|| format!("✓ {solved} of {all}"))
    };
    view! {
        <a class="card" href=format!("#/{}", lesson.slug)>
            <canvas node_ref=node aria-hidden="true"></canvas>
            <span class="place">{format!("{} · {}", lesson.place, lesson.name)} <span class="solved">{solved}</span></span>
            <h2>{lesson.text.title}</h2>
            <div inner_html=lesson.text.summary></div>
        </a>
    }
    .into_any()
}
