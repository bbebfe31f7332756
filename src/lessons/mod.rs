//! The pages of the course. Each is a folder with its parameters, a pure function from them to a lab, and its text.

/// The compiled `text.md` of a folder.
macro_rules! text {
    ($folder:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $folder, ".rs"))
    };
}

/// The `lab` function of a folder, in that folder's part.
macro_rules! lab {
    ($folder:literal) => {
        part!($folder, "01", fn(&crate::lab::Inputs) -> crate::lab::Lab, lab)
    };
}

/// The tasks in a folder's `practice.rs`. All lessons' tasks are in one part, where each needs its own number.
macro_rules! practice {
    ($number:literal) => {
        Some(part!("practice", $number, crate::practice::Practice, practice::PRACTICE))
    };
}

mod dirac_gan;
mod discriminator;
mod dpi;
mod estimators;
mod experiments;
mod fit;
mod gan;
mod generators;
mod infonce;
mod likelihood;
pub mod shared;
mod transport;
mod tv;
mod variational;

use crate::lab::{Inputs, Lab};
use crate::link::{Link, Rule, Spec};
use crate::part::Part;
use crate::practice::Practice;

/// In the order of the course.
pub static LESSONS: &[&Lesson] = &[
    &likelihood::LESSON,
    &generators::LESSON,
    &dpi::LESSON,
    &discriminator::LESSON,
    &variational::LESSON,
    &infonce::LESSON,
    &transport::LESSON,
    &experiments::LESSON,
    &tv::LESSON,
    &fit::LESSON,
    &dirac_gan::LESSON,
    &gan::LESSON,
    &estimators::LESSON,
];

/// The one page that has words and no lab.
pub static REFERENCE: (&str, Text) = ("reference", text!("reference"));

pub struct Lesson {
    /// The page's name in a link.
    pub slug: &'static str,
    /// Its short name in menus.
    pub name: &'static str,
    /// Its place in the course, such as "Exercise 1".
    pub place: &'static str,
    pub text: Text,
    pub params: &'static [&'static Spec],
    pub rules: &'static [Rule],
    pub lab: Part<fn(&Inputs) -> Lab>,
    pub practice: Option<Part<Practice>>,
    /// The settings and the figure that stand for the lesson on the home page.
    pub cover: (&'static str, &'static str),
}

/// A lesson's words. All but the title are HTML.
pub struct Text {
    pub title: &'static str,
    pub summary: &'static str,
    pub scenes: &'static [Scene],
    pub prose: Part<Prose>,
    /// Each result that the text quotes: the scene, the readout, and the number as quoted. Tests check them.
    #[cfg(not(target_arch = "wasm32"))]
    pub claims: &'static [(&'static str, &'static str, &'static str)],
}

/// The words that only the lesson's own page needs.
pub struct Prose {
    pub ideas: &'static str,
    /// Each scene's question and answer.
    pub scenes: &'static [[&'static str; 2]],
    pub exercise: &'static str,
    pub solution: &'static str,
}

#[derive(PartialEq)]
pub struct Scene {
    pub id: &'static str,
    pub title: &'static str,
    query: &'static str,
    index: usize,
}

impl Scene {
    pub fn settings(&self) -> Link {
        Link::parse(&format!("#/{}", self.query))
    }
}

impl Lesson {
    pub fn scene(&self, id: &str) -> Option<&'static Scene> {
        self.text.scenes.iter().find(|scene| scene.id == id)
    }

    pub fn question_and_answer(&self, scene: &Scene) -> [&'static str; 2] {
        self.text.prose.get().scenes[scene.index]
    }

    pub fn param(&self, name: &str) -> Option<&'static Spec> {
        self.params.iter().copied().find(|spec| spec.name == name)
    }

    /// The lesson this many places later in the course.
    pub fn neighbour(&self, offset: isize) -> Option<&'static Lesson> {
        let index = LESSONS.iter().position(|lesson| lesson.slug == self.slug)?;
        LESSONS.get(index.checked_add_signed(offset)?).copied()
    }
}

pub fn find(slug: &str) -> Option<&'static Lesson> {
    LESSONS.iter().copied().find(|lesson| lesson.slug == slug)
}
