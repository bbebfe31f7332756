//! The part of the share dialog that builds a SCORM package.

use super::share::tick;
use crate::host::files;
use crate::lessons::{LESSONS, Lesson};
use leptos::prelude::*;

pub fn fold(current: &'static Lesson, status: RwSignal<&'static str>) -> AnyView {
    let chosen = RwSignal::new(vec![current.slug]);
    let choice = move |lesson: &&'static Lesson| {
        let (slug, remark) = (lesson.slug, if lesson.practice.is_some() { "" } else { " (no marks)" });
        tick(format!("{}{remark}", lesson.name), slug == current.slug, move |is_on| {
            chosen.update(|chosen| if is_on { chosen.push(slug) } else { chosen.retain(|other| *other != slug) });
        })
    };
    let build = move |_| {
        let lessons = crate::practice::course(&chosen.get_untracked().join(","));
        if lessons.iter().all(|lesson| lesson.practice.is_none()) {
            return status.set("Choose at least one lesson that has marks.");
        }
        let title =
            if let [only] = lessons[..] { format!("Divergence Lab: {}", only.name) } else { "Divergence Lab".into() };
        let course = lessons.iter().map(|lesson| lesson.slug).collect::<Vec<_>>().join(",");
        leptos::task::spawn_local(async move {
            let zip = files::single_file().await.and_then(|source| package::scorm(&source, &title, &course));
            let saved = zip.and_then(|zip| files::save("divergence-lab-scorm.zip", "application/zip", &zip));
            status.try_set(
                saved.map_or(
                    files::NO_SINGLE_FILE,
                    |()| "Upload the zip as a SCORM 1.2 activity, without unpacking it.",
                ),
            );
        });
    };
    view! {
        <details class="package">
            <summary>"A SCORM package, for marks in your LMS"</summary>
            <fieldset><legend>"Lessons"</legend> {LESSONS.iter().map(choice).collect_view()}</fieldset>
            <button on:click=build>"Download the package"</button>
        </details>
    }
    .into_any()
}
