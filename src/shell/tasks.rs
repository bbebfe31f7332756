//! A task's card, and the strip that stands in for the scenes while a task is worked in the lab.

use super::App;
use super::gradebook::Trouble;
use crate::controls::keyed;
use crate::format::rich;
use crate::host::focus;
use crate::lessons::Lesson;
use crate::link::Link;
use crate::link::options::TASK;
use crate::practice::{Form, Mark, Record, TASKS, Task};
use leptos::prelude::*;
use std::rc::Rc;

/// One task, with one student's numbers.
#[derive(Clone, Copy)]
struct Card {
    app: App,
    lesson: &'static Lesson,
    index: usize,
    task: StoredValue<Rc<Task>, LocalStorage>,
    record: Memo<Record>,
    /// Why the last thing submitted was not taken as an answer.
    refusal: RwSignal<Option<String>>,
}

/// A view for each of these tasks, made again whenever its numbers change.
fn cards(app: App, lesson: &'static Lesson, indices: Memo<Vec<usize>>, view: fn(Card) -> AnyView) -> AnyView {
    let book = app.gradebook;
    let keys = Memo::new(move |_| {
        let key = |index: usize| format!("{index} {:?}", book.progress.read().draw_of(lesson, index));
        indices.get().into_iter().filter(|_| book.trouble.get() != Some(Trouble::LaunchFailed)).map(key).collect()
    });
    keyed(keys, move |key| {
        let index = key.split(' ').next().and_then(|index| index.parse().ok()).unwrap_or_default();
        let Some(task) = book.progress.read_untracked().task(lesson, index) else { return ().into_any() };
        let record = Memo::new(move |_| book.progress.read().record(lesson, index));
        view(Card {
            app,
            lesson,
            index,
            task: StoredValue::new_local(Rc::new(task)),
            record,
            refusal: RwSignal::new(None),
        })
    })
}

/// The lesson's tasks in full, or only the one that the lab is set up for.
pub fn tasks(app: App, lesson: &'static Lesson, is_in_lab: bool) -> AnyView {
    app.gradebook.follow_storage();
    if is_in_lab {
        let open = app.derive(|shown| Vec::from_iter((shown.values.get(&TASK) as usize).checked_sub(1)));
        cards(app, lesson, open, Card::in_lab)
    } else {
        cards(app, lesson, Memo::new(move |_| (0..TASKS).collect()), Card::in_full)
    }
}

impl Card {
    fn submit(self, answer: &str) {
        let mark = self.task.read_value().mark(answer);
        self.refusal.set(if let Mark::Unreadable(cause) = &mark { Some(cause.clone()) } else { None });
        if !matches!(mark, Mark::Unreadable(_)) {
            self.app.gradebook.change(self.lesson, self.index, &|record| record.answered(answer, mark == Mark::Right));
        }
    }

    fn check_lab(self) {
        let task = self.task.get_value();
        let Form::Achieve(challenge) = &task.form else { return };
        match challenge.answer_in(&self.app.shown.get_untracked().values) {
            Some(answer) => self.submit(&answer),
            None => self
                .refusal
                .set(Some("The lab is not set up for this task. Press “Work on it in the lab” first.".into())),
        }
    }

    /// A response to the last answer, then a hint after two misses, then the worked answer.
    fn feedback(self, is_in_lab: bool) -> AnyView {
        let html = move || {
            let (record, task) = (self.record.get(), self.task.get_value());
            let line =
                |class: &str, lead: &str, text: &str| format!("<p class=\"{class}\"><b>{lead}</b> {}</p>", rich(text));
            let mark = (!record.answer.is_empty()).then(|| task.mark(&record.answer));
            let is_right = mark == Some(Mark::Right);
            let response = match (self.refusal.get(), mark) {
                (Some(cause), _) => line("complaint", "", &cause),
                (_, Some(Mark::Right)) if record.is_solved => line("right", "Right.", &task.worked),
                (_, Some(Mark::Right)) => line("right", "Right.", "Take new numbers to earn the mark."),
                (_, Some(Mark::Wrong(fault))) => line("wrong", "Not yet.", &fault),
                _ => String::new(),
            };
            match record.misses {
                _ if is_right => response,
                _ if record.is_spent() => {
                    response
                        + &line("", "Worked answer.", &task.worked)
                        + &line("", "", "Take new numbers to try again.")
                }
                2.. => response + &line("", "Hint.", task.hint),
                _ => response,
            }
        };
        // A task that is open in the lab is on the page twice, and is heard once.
        let live = self.app.derive(move |shown| is_in_lab || shown.values.get(&TASK) as usize != self.index + 1);
        view! { <div class="feedback" aria-live=move || if live.get() { "polite" } else { "off" } inner_html=html></div> }.into_any()
    }

    fn in_full(self) -> AnyView {
        let Self { app, lesson, index, record, .. } = self;
        let (task, answer) = (self.task.get_value(), RwSignal::new(record.get_untracked().answer));
        let (name, field) = match &task.form {
            Form::Compute { .. } => {
                let field = view! {
                    <input type="text" aria-label="Your answer" autocomplete="off" spellcheck="false" maxlength="40"
                        prop:value=answer.get_untracked() on:input=move |event| answer.set(event_target_value(&event)) />
                };
                ("Compute", field.into_any())
            }
            Form::Explain(options) => {
                let option = |(number, (text, _)): (usize, &(String, _))| {
                    view! {
                        <label class="tick">
                            <input type="radio" name="reason" prop:checked={answer.get_untracked() == number.to_string()} on:change=move |_| answer.set(number.to_string()) />
                            <span inner_html=rich(text)></span>
                        </label>
                    }
                };
                ("Explain", view! { <div role="radiogroup" aria-label="The reason">{options.iter().enumerate().map(option).collect_view()}</div> }.into_any())
            }
            Form::Achieve(_) => {
                let open = move |_| {
                    if let Form::Achieve(challenge) = &self.task.get_value().form {
                        app.go(challenge.link(index, &record.get_untracked().answer));
                        focus::move_to(".challenge");
                    }
                };
                ("Achieve", view! { <button type="button" on:click=open>"Work on it in the lab"</button> }.into_any())
            }
        };
        let check = move |_| if name == "Achieve" { self.check_lab() } else { self.submit(&answer.get_untracked()) };
        // A sandbox may forbid forms, so Enter is handled here and nothing is ever submitted.
        let enter = move |event: web_sys::KeyboardEvent| {
            if event.key() == "Enter" && event_target::<web_sys::Element>(&event).tag_name() == "INPUT" {
                self.submit(&answer.get_untracked());
            }
        };
        view! {
            <div class="task" role="group" aria-label=format!("Task {}", index + 1) data-task=name on:keydown=enter>
                <p class="place">{format!("{}. {name}", index + 1)} <span class="solved" hidden=move || !record.get().is_solved>"✓ Solved"</span></p>
                <p inner_html=rich(&task.prompt)></p>
                <div class="answer">
                    {field}
                    <button class="primary" on:click=check>"Check"</button>
                    <button on:click=move |_| app.gradebook.change(lesson, index, &Record::renewed)>"New numbers"</button>
                </div>
                {self.feedback(false)}
            </div>
        }
        .into_any()
    }

    fn in_lab(self) -> AnyView {
        let leave = move |_| {
            self.app.go(Link::to(self.lesson.slug));
            crate::host::find(".practice")
                .iter()
                .for_each(|practice| window().scroll_by_with_x_and_y(0.0, practice.get_bounding_client_rect().top()));
            focus::move_to("[data-task=Achieve] button");
        };
        view! {
            <div class="scene challenge" tabindex="-1">
                <div><p inner_html=rich(&self.task.read_value().prompt)></p> {self.feedback(true)}</div>
                <div class="buttons">
                    <button class="primary" on:click=move |_| self.check_lab()>"Check"</button>
                    <button on:click=leave>"Back to the practice"</button>
                </div>
            </div>
        }
        .into_any()
    }
}
