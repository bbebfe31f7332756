//! Where progress is kept: in the LMS if the site is a SCORM package, and otherwise in this browser. Never in both,
//! so that on a shared computer one student cannot inherit another's.

use super::App;
use super::lasting::Lasting;
use crate::host::timing::now;
use crate::host::{self, history, scorm, storage};
use crate::lessons::Lesson;
use crate::link::Link;
use crate::part::Part;
use crate::practice::lms::{Attempt, Standing};
use crate::practice::{self, Progress, Record};
use leptos::prelude::*;
use std::time::Duration;

const KEY: &str = "progress";
const RETRY_AFTER: Duration = Duration::from_secs(4);

/// A package is always a whole build, so this part is there from the start.
pub static LAUNCH: Part<fn(App)> = part!("practice", "10", fn(App), |app| app.gradebook.follow_lms(app));

/// Why progress is not being kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    StorageDenied,
    Unreadable,
    NoLms,
    /// The LMS's record has not been read, so there are no tasks to show yet.
    LaunchFailed,
    SaveFailed,
    Reviewing,
    Finished,
}

impl Trouble {
    pub fn message(self) -> &'static str {
        match self {
            Self::StorageDenied => {
                "This browser does not let the page store anything, so your progress is not kept when you leave."
            }
            Self::Unreadable => {
                "Your saved progress cannot be read here; a newer version of this site may have written it. It has been left as it is, and today’s answers are not kept."
            }
            Self::NoLms => {
                "This package has not found an LMS, so your progress is not kept. Open it from your course page."
            }
            Self::LaunchFailed => "The LMS has not answered, so your practice cannot be loaded yet. Trying again…",
            Self::SaveFailed => "The LMS has not saved your latest work. Keep this page open: trying again…",
            Self::Reviewing => "The LMS opened this for review, so new answers are not recorded.",
            Self::Finished => {
                "This visit has ended, so new answers are not recorded. Open the activity again from your course page."
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Gradebook {
    pub progress: Lasting<Progress>,
    pub trouble: Lasting<Option<Trouble>>,
    /// The lessons on offer: those of the package, or all of them.
    pub course: StoredValue<Vec<&'static Lesson>>,
    pub is_package: bool,
    attempt: StoredValue<Option<Attempt>, LocalStorage>,
    is_following: StoredValue<bool>,
    is_retrying: StoredValue<bool>,
}

fn fresh() -> Progress {
    Progress::new(getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32))
}

impl Gradebook {
    pub fn new() -> Self {
        let packaged = history::start_link().get("course").map(practice::course);
        let (is_package, course) = (packaged.is_some(), packaged.unwrap_or_else(|| practice::course("all")));
        Self {
            progress: Lasting::new(fresh()),
            trouble: Lasting::new(is_package.then_some(Trouble::NoLms)),
            course: StoredValue::new(course),
            is_package,
            attempt: StoredValue::new_local(None),
            is_following: StoredValue::new(false),
            is_retrying: StoredValue::new(false),
        }
    }

    /// Reads this browser's progress the first time that a page shows any, and keeps up with other tabs from then on.
    pub fn follow_storage(self) {
        if !self.is_package && !std::mem::replace(&mut *self.is_following.write_value(), true) {
            // Stored at once, so that a reload and a second tab show the same numbers.
            self.change_stored(&|_| {});
            host::listen(&window(), "storage", move |_| self.change_stored(&|_| {}));
        }
    }

    fn follow_lms(self, app: App) {
        self.attempt.set_value(scorm::find_api().map(|api| Attempt::new(api, self.course.get_value())));
        self.report(Some(app));
        let page = app.derive(|shown| shown.page.clone());
        crate::controls::effect(move || {
            Some(page.get()).zip(self.attempt.read_value().as_ref()).map(|(page, attempt)| attempt.bookmark(&page))
        });
        host::listen(&window(), "pagehide", move |_| {
            if let Some(attempt) = self.attempt.write_value().as_mut() {
                attempt.finish(&self.progress.get_untracked(), now() / 1000.0);
                self.trouble.set(Some(Trouble::Finished));
            }
        });
    }

    pub fn change(self, lesson: &Lesson, index: usize, change: &dyn Fn(Record) -> Record) {
        let edit =
            |progress: &mut Progress| progress.set_record(lesson, index, &change(progress.record(lesson, index)));
        if self.is_package {
            self.progress.update(edit);
            self.report(None);
        } else {
            self.change_stored(&edit);
        }
    }

    /// Starts from what is stored now, which another tab may have changed.
    fn change_stored(self, edit: &dyn Fn(&mut Progress)) {
        let (stored, current) = (storage::read(KEY), self.progress.get_untracked());
        // What this page holds is the better copy if it is what was stored, or if it could not be stored.
        let is_behind =
            stored != Some(current.to_string()) && self.trouble.get_untracked() != Some(Trouble::StorageDenied);
        let parsed = stored.as_deref().map(str::parse::<Progress>);
        let mut progress = parsed.clone().and_then(Result::ok).filter(|_| is_behind).unwrap_or(current);
        edit(&mut progress);
        let text = progress.to_string();
        self.trouble.set(match parsed {
            Some(Err(_)) => Some(Trouble::Unreadable),
            _ if stored.as_ref() == Some(&text) || storage::write(KEY, &text).is_some() => None,
            _ => Some(Trouble::StorageDenied),
        });
        self.progress.set(progress);
    }

    /// Forgets everything in this browser, readable or not, and draws new numbers.
    pub fn reset(self) {
        self.progress.set(fresh());
        self.trouble.set(
            storage::write(KEY, &self.progress.get_untracked().to_string()).is_none().then_some(Trouble::StorageDenied),
        );
    }

    /// Brings the LMS up to date, and keeps trying if it fails. `app` is given until the bookmark has been followed.
    fn report(self, app: Option<App>) {
        let mut attempt = self.attempt.write_value();
        let Some(attempt) = attempt.as_mut() else { return };
        if let Some(resumed) = attempt.standing().is_none().then(|| attempt.launch()).flatten() {
            resumed.progress.into_iter().for_each(|progress| self.progress.set(progress));
            let is_offered = self.course.read_value().iter().any(|lesson| lesson.slug == resumed.bookmark);
            if let Some(app) = app.filter(|app| is_offered && app.link().page.is_empty()) {
                app.go(Link::to(&resumed.bookmark));
            }
        }
        let is_saved = attempt.save(&self.progress.get_untracked()).is_some();
        self.trouble.set(match attempt.standing() {
            None => Some(Trouble::LaunchFailed),
            Some(_) if !is_saved => Some(Trouble::SaveFailed),
            Some(Standing::Recording) => None,
            Some(Standing::Reviewing) => Some(Trouble::Reviewing),
            Some(Standing::ScoreOnly) => Some(Trouble::Unreadable),
            Some(Standing::Finished) => Some(Trouble::Finished),
        });
        if !is_saved && !std::mem::replace(&mut *self.is_retrying.write_value(), true) {
            let retry = move || {
                self.is_retrying.set_value(false);
                self.report(app);
            };
            set_timeout(retry, RETRY_AFTER);
        }
    }

    pub fn offers(self, lesson: &Lesson) -> bool {
        self.course.read_value().iter().any(|offered| offered.slug == lesson.slug)
    }

    /// Says why progress is not being kept, if it is not.
    pub fn notice(self) -> AnyView {
        (move || {
            self.trouble
                .get()
                .map(|trouble| view! { <p class="complaint unkept" role="status">{trouble.message()}</p> }.into_any())
        })
        .into_any()
    }
}
