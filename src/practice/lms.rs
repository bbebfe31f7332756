//! One attempt in a SCORM 1.2 LMS. `docs/scorm.md` gives the reason for each rule.

use super::Progress;
use crate::lessons::Lesson;
use plaintext::parse_number;

/// Calls a function of the LMS's `API` object. `None` if the call threw.
pub type Api = Box<dyn Fn(&str, &[&str]) -> Option<String>>;

const SUSPEND_DATA: &str = "cmi.suspend_data";
const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
const LOCATION: &str = "cmi.core.lesson_location";

/// What the LMS holds for this student.
pub struct Resumed {
    /// `None` on a first visit.
    pub progress: Option<Progress>,
    pub bookmark: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Recording,
    /// The LMS asked for review or browsing, so nothing is written.
    Reviewing,
    /// The stored answers cannot be read and are left alone. A better score is still reported.
    ScoreOnly,
    Finished,
}

pub struct Attempt {
    api: Api,
    course: Vec<&'static Lesson>,
    is_initialised: bool,
    /// `None` until the LMS's record has been read. Nothing is written before that.
    standing: Option<Standing>,
    best_score: f64,
    /// `completed` or `passed`, once it has been reached.
    final_status: Option<String>,
}

impl Attempt {
    pub fn new(api: Api, course: Vec<&'static Lesson>) -> Self {
        Self { api, course, is_initialised: false, standing: None, best_score: 0.0, final_status: None }
    }

    pub fn standing(&self) -> Option<Standing> {
        self.standing
    }

    fn command(&self, function: &str, arguments: &[&str]) -> Option<()> {
        ((self.api)(function, arguments)? == "true").then_some(())
    }

    fn set(&self, element: &str, value: &str) -> Option<()> {
        self.command("LMSSetValue", &[element, value])
    }

    /// An empty result is either an empty value or a failure, and only the error code tells which.
    fn get(&self, element: &str) -> Option<String> {
        let value = (self.api)("LMSGetValue", &[element])?;
        (!value.is_empty() || ["0", ""].contains(&(self.api)("LMSGetLastError", &[])?.as_str())).then_some(value)
    }

    /// Reads the student's record. `None` if the LMS failed, and then it can be called again.
    pub fn launch(&mut self) -> Option<Resumed> {
        if !self.is_initialised {
            self.command("LMSInitialize", &[""])?;
            self.is_initialised = true;
        }
        let (data, status, score) = (self.get(SUSPEND_DATA)?, self.get(STATUS)?, self.get(SCORE)?);
        let progress = data.parse::<Progress>().ok();
        // Open edX returns neither score nor status, so both are in the suspend data too.
        let noted = |name: &str| progress.as_ref().and_then(|progress| progress.note(name)).unwrap_or_default();
        self.best_score =
            [&score, noted("score")].iter().filter_map(|text| parse_number(text).ok()).fold(0.0, f64::max).min(100.0);
        self.final_status = [&status, noted("status")]
            .into_iter()
            .find(|status| ["completed", "passed"].contains(status))
            .map(str::to_owned);
        // These two are optional for an LMS.
        let [mode, bookmark] = ["cmi.core.lesson_mode", LOCATION].map(|element| self.get(element).unwrap_or_default());
        self.standing = Some(match mode.as_str() {
            "review" | "browse" => Standing::Reviewing,
            _ if progress.is_none() && !data.is_empty() => Standing::ScoreOnly,
            _ => Standing::Recording,
        });
        Some(Resumed { progress, bookmark })
    }

    fn is_writable(&self) -> bool {
        matches!(self.standing, Some(Standing::Recording | Standing::ScoreOnly))
    }

    /// Writes and commits the whole state, so one success makes up for any failures before it.
    pub fn save(&mut self, progress: &Progress) -> Option<()> {
        if !self.is_writable() {
            return self.standing.map(|_| ());
        }
        let (solved, all) = progress.tally(&self.course);
        self.best_score = self.best_score.max((100.0 * solved as f64 / all.max(1) as f64).round());
        if solved == all && all > 0 {
            self.final_status.get_or_insert("completed".into());
        }
        let (score, status) = (self.best_score.to_string(), self.final_status.as_deref().unwrap_or("incomplete"));
        let mut stored = progress.clone();
        stored.set_note("score", &score);
        stored.set_note("status", status);
        let data = stored.to_string();

        let mut writes = vec![("cmi.core.exit", "suspend")];
        writes.extend((self.standing == Some(Standing::Recording)).then_some((SUSPEND_DATA, data.as_str())));
        // Merely opening the activity must not put a zero in the gradebook.
        if progress.has_answers() || self.best_score > 0.0 {
            writes.extend([("cmi.core.score.min", "0"), ("cmi.core.score.max", "100"), (SCORE, &score)]);
        }
        writes.push((STATUS, status));
        // Every write is tried, so that one element which an LMS refuses does not hold back the others.
        let failures = writes.into_iter().filter(|(element, value)| self.set(element, value).is_none()).count();
        self.command("LMSCommit", &[""]).filter(|()| failures == 0)
    }

    /// Not committed until the next answer or the finish, because a commit is a blocking request.
    pub fn bookmark(&self, page: &str) {
        if self.is_writable() {
            self.set(LOCATION, crate::lessons::find(page).map_or("", |lesson| lesson.slug));
        }
    }

    pub fn finish(&mut self, progress: &Progress, seconds: f64) {
        if self.is_writable() {
            let seconds = seconds as u32;
            self.set(
                "cmi.core.session_time",
                &format!("{:04}:{:02}:{:02}", (seconds / 3600).min(9999), seconds / 60 % 60, seconds % 60),
            );
            self.save(progress);
        }
        if self.is_initialised && self.standing != Some(Standing::Finished) {
            self.command("LMSFinish", &[""]);
        }
        self.standing = Some(Standing::Finished);
    }
}
