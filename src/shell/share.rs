//! The share dialog: choose what the class sees, then take a link, an iframe, a file or a handout.

use super::App;
use crate::format::plain;
use crate::host::{self, files, history, storage};
use crate::link::options::SOLUTIONS;
use crate::link::share::{Audience, Reach};
use leptos::prelude::*;
use leptos::task::spawn_local;

const HOSTED_COPY: &str = "hosted-copy";

/// Where links should point. Unless this page is hosted, a field says so and asks for the address of a copy that is.
pub fn address() -> (Memo<Reach>, Option<AnyView>) {
    let own = Reach::of(&history::address());
    let notice = match own {
        Reach::Hosted(_) => None,
        Reach::Loopback(_) => {
            Some("This site is served from this computer, so its links will not open on anyone else’s.")
        }
        Reach::Nowhere => Some(
            "This is a file on your disk, so it has no link that others can open. Send them a downloaded file instead.",
        ),
    };
    let typed = RwSignal::new(notice.and_then(|_| storage::read(HOSTED_COPY)).unwrap_or_default());
    let reach =
        Memo::new(move |_| Some(Reach::of(&typed.get())).filter(|reach| reach.site().is_some()).unwrap_or(own.clone()));
    let edit = move |event| {
        typed.set(event_target_value(&event));
        storage::write(HOSTED_COPY, &typed.get_untracked());
    };
    let is_unusable = move || typed.with(|typed| !typed.trim().is_empty() && Reach::of(typed) == Reach::Nowhere);
    let field = notice.map(|notice| {
        view! {
            <div class="notice">
                <p>{notice}</p>
                <label>
                    "If the site is also on the web, its address"
                    <input type="url" placeholder="https://…/index.html" prop:value=typed.get_untracked() on:change=edit />
                </label>
                {move || is_unusable().then(|| view! { <p class="complaint" role="alert">"An address starts with https:// or http://."</p> })}
            </div>
        }
        .into_any()
    });
    (reach, field)
}

pub fn tick(label: String, is_ticked: bool, set: impl Fn(bool) + 'static) -> AnyView {
    let set: Box<dyn Fn(bool)> = Box::new(set);
    view! { <label class="tick"><input type="checkbox" prop:checked=is_ticked on:change=move |event| set(event_target_checked(&event)) /> {label}</label> }.into_any()
}

fn copyable(
    label: &'static str,
    name: &'static str,
    text: Memo<Option<String>>,
    status: RwSignal<&'static str>,
) -> AnyView {
    let node = NodeRef::<leptos::html::Textarea>::new();
    let copy = move |_| {
        let text = text.get_untracked().unwrap_or_default();
        node.get_untracked().iter().for_each(|area| area.select());
        spawn_local(async move {
            let is_copied = files::copy(&text).await;
            status.try_set(if is_copied {
                "Copied."
            } else {
                "This browser keeps the clipboard closed. The text is selected: copy it with the keyboard."
            });
        });
    };
    view! {
        <div class="copyable" hidden=move || text.with(Option::is_none)>
            <label>{label} <textarea name=name readonly rows="2" node_ref=node prop:value=move || text.get().unwrap_or_default()></textarea></label>
            <button aria-label=format!("Copy: {label}") on:click=copy>"Copy"</button>
        </div>
    }
    .into_any()
}

pub fn dialog(app: App) -> AnyView {
    let shown = app.shown.get_untracked();
    let Some(lesson) = shown.lesson else { return ().into_any() };
    let (state, status) = (StoredValue::new(app.link()), RwSignal::new(""));
    let (params, may_show_solutions): (Vec<_>, _) =
        (lesson.params().iter().map(|spec| spec.name).collect(), shown.values.is_on(&SOLUTIONS));
    let withheld = params.iter().copied().filter(|name| !shown.values.offers(name)).collect();
    let audience = RwSignal::new(Audience { has_text: true, has_solutions: may_show_solutions, withheld, params });
    let (reach, address_field) = address();

    let link = Memo::new(move |_| Some(format!("{}{}", reach.get().site()?, audience.get().link(&state.get_value()))));
    let snippet =
        Memo::new(move |_| Some(audience.get().iframe(reach.get().site()?, &state.get_value(), lesson.text.title)));
    // The preview is always this very site, so that nothing is requested from another host.
    let preview = move || {
        let address = format!(
            "{}{}",
            history::address().split('#').next().unwrap_or_default(),
            audience.get().embedded_link(&state.get_value())
        );
        vec![address]
    };
    let control = |spec: &&'static crate::link::Spec| {
        let name = spec.name;
        tick(plain(spec.label), shown.values.offers(name), move |is_offered| {
            audience.update(|audience| {
                audience.withheld.retain(|other| *other != name);
                audience.withheld.extend((!is_offered).then_some(name));
            });
        })
    };
    let download = move |_| {
        let start = audience.get_untracked().link(&state.get_value());
        spawn_local(async move {
            let file = files::single_file().await.and_then(|source| package::starting_at(&source, &start.to_string()));
            let saved = file.and_then(|html| {
                files::save(&format!("divergence-lab-{}.html", lesson.slug), "text/html", html.as_bytes())
            });
            status
                .try_set(saved.map_or(files::NO_SINGLE_FILE, |()| "The file opens by double-click, with no network."));
        });
    };
    let print = move |_| {
        _ = host::find(".solution")
            .map(|solution| solution.toggle_attribute_with_force("open", audience.get_untracked().has_solutions));
        app.dialog.set(None);
        request_animation_frame(|| _ = window().print());
    };
    view! {
        <div class="share">
            <div>
                <fieldset>
                    <legend>"The class sees the lab, and"</legend>
                    {tick("the lesson’s text".into(), true, move |is_on| audience.update(|audience| audience.has_text = is_on))}
                    {may_show_solutions.then(|| tick("the worked solution".into(), true, move |is_on| audience.update(|audience| audience.has_solutions = is_on)))}
                </fieldset>
                <fieldset>
                    <legend>"They can change"</legend>
                    {lesson.params().iter().map(control).collect_view()}
                </fieldset>
                {address_field}
                {copyable("Link", "link", link, status)}
                {copyable("Embed in a course page", "snippet", snippet, status)}
                <div class="buttons">
                    <button on:click=download>"Download as one file"</button>
                    <button on:click=print>"Print a handout"</button>
                    <button on:click=move |_| app.show(super::dialogs::Dialog::Qr)>"QR code"</button>
                </div>
                {super::packaging::fold(lesson, status)}
                <p class="status" role="status">{move || status.get()}</p>
            </div>
            <div class="preview">
                // A new frame for each choice: pointing the old one elsewhere would add steps to the Back button.
                {crate::controls::keyed(Memo::new(move |_| preview()), |address| view! { <iframe title="Preview" src=address.to_owned() inert></iframe> }.into_any())}
            </div>
        </div>
    }
    .into_any()
}
