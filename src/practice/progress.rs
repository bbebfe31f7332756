//! A student's record, and the text that it is stored as in a browser or an LMS.
//!
//! Version 1 is written like a link: `#/v1?seed=7&tv.0=2:1:0:0.25&…`, where a task's value is its variant, its wrong
//! tries, whether it has ever been solved, and its last answer. Entries that this release does not know are kept.

use super::{TASKS, Task};
use crate::lessons::Lesson;
use crate::link::Link;
use std::fmt;
use std::str::FromStr;

const VERSION: &str = "v1";
/// The stored length of an answer, so that the whole course fits in SCORM's 4,096 characters.
const LONGEST_ANSWER: usize = 100;
/// After this many wrong tries the worked answer is shown, and these numbers can no longer earn the mark.
pub const TRIES: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub variant: u16,
    pub misses: u8,
    pub is_solved: bool,
    pub answer: String,
}

impl Record {
    pub fn is_spent(&self) -> bool {
        self.misses >= TRIES
    }

    /// A repeat of the last answer is not a new try.
    pub fn answered(self, answer: &str, is_right: bool) -> Self {
        let is_miss = !is_right && answer != self.answer;
        let is_solved = self.is_solved || (is_right && !self.is_spent());
        Self { misses: (self.misses + u8::from(is_miss)).min(TRIES), is_solved, answer: answer.to_owned(), ..self }
    }

    /// New numbers, with the mark kept if it has been earned.
    pub fn renewed(self) -> Self {
        Self { variant: self.variant.wrapping_add(1), is_solved: self.is_solved, ..Self::default() }
    }

    fn parse(text: &str) -> Option<Self> {
        let mut fields = text.splitn(4, ':');
        let (variant, misses) = (fields.next()?.parse().ok()?, fields.next()?.parse::<u8>().ok()?.min(TRIES));
        let is_solved = ["0", "1"].iter().position(|flag| Some(*flag) == fields.clone().next())? == 1;
        Some(Self { variant, misses, is_solved, answer: fields.nth(1)?.to_owned() })
    }
}

/// Stored text that is damaged, or from a later release. It must be left as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unreadable;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    seed: u32,
    entries: Link,
}

fn key(lesson: &Lesson, index: usize) -> String {
    format!("{}.{index}", lesson.slug)
}

impl Progress {
    pub fn new(seed: u32) -> Self {
        Self { seed, entries: Link::to(VERSION).with("seed", &seed.to_string()) }
    }

    pub fn record(&self, lesson: &Lesson, index: usize) -> Record {
        self.entries.get(&key(lesson, index)).and_then(Record::parse).unwrap_or_default()
    }

    pub fn set_record(&mut self, lesson: &Lesson, index: usize, record: &Record) {
        let Record { variant, misses, is_solved, answer } = record;
        self.set_note(&key(lesson, index), &format!("{variant}:{misses}:{}:{answer}", u8::from(*is_solved)));
    }

    /// A value kept beside the records.
    pub fn note(&self, name: &str) -> Option<&str> {
        self.entries.get(name)
    }

    pub fn set_note(&mut self, name: &str, text: &str) {
        self.entries = std::mem::take(&mut self.entries).with(name, text);
    }

    pub fn has_answers(&self) -> bool {
        self.entries.params.iter().any(|entry| entry.0.contains('.'))
    }

    /// Identifies the numbers of this student's present variant of a task.
    pub fn draw_of(&self, lesson: &Lesson, index: usize) -> (u32, u32) {
        // From the lesson's name and not its place, so that a new lesson changes nobody's numbers.
        let task = key(lesson, index).bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        (self.seed, task.wrapping_mul(65_537).wrapping_add(self.record(lesson, index).variant.into()))
    }

    pub fn task(&self, lesson: &Lesson, index: usize) -> Option<Task> {
        let (seed, stream) = self.draw_of(lesson, index);
        Some(Task::draw(*lesson.practice.as_ref()?.get().tasks.get(index)?, seed, stream))
    }

    /// How many of these lessons' tasks are solved, and how many there are.
    pub fn tally(&self, lessons: &[&Lesson]) -> (usize, usize) {
        let tasks = lessons
            .iter()
            .filter(|lesson| lesson.practice.is_some())
            .flat_map(|lesson| (0..TASKS).map(move |index| (lesson, index)));
        tasks.fold((0, 0), |(solved, all), (lesson, index)| {
            (solved + usize::from(self.record(lesson, index).is_solved), all + 1)
        })
    }
}

impl fmt::Display for Progress {
    /// An answer that is too long to store is left out, and its mark stays.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut stored = self.entries.clone();
        for (_, text) in stored.params.iter_mut().filter(|entry| entry.0.contains('.')) {
            let Some(record) = Record::parse(text) else { continue };
            if Link::to(&record.answer).to_string().len() > LONGEST_ANSWER {
                text.truncate(text.len() - record.answer.len());
            }
        }
        stored.fmt(out)
    }
}

impl FromStr for Progress {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let entries = Link::parse(text);
        let are_whole = entries.params.iter().all(|(name, text)| !name.contains('.') || Record::parse(text).is_some());
        // Reading a link forgives anything, so damage shows as a text that does not read back the same.
        let seed = entries.get("seed").and_then(|seed| seed.parse().ok());
        let is_sound = entries.page == VERSION && are_whole && entries.to_string() == text.trim().replace("&amp;", "&");
        seed.filter(|_| is_sound).map(|seed| Self { seed, entries }).ok_or(Unreadable)
    }
}
