//! The parameters that every page has.

use super::{Link, Number, Param, Spec, Values};
use crate::format::Unit;

pub const OFF_FIRST: super::Choices = &[("0", "No"), ("1", "Yes")];

pub static UNIT: Param<&str> = Param::choice("unit", "Unit of information", &[("nats", "nats"), ("bits", "bits")]);
pub static THEME: Param<&str> =
    Param::choice("theme", "Colours", &[("auto", "The reader's choice"), ("light", "Light"), ("dark", "Dark")]);
pub static EMBED: Param<&str> = Param::choice("embed", "The lab alone, without the site around it", OFF_FIRST);
pub static TEXT: Param<&str> = Param::choice("text", "With embed=1, the lesson's text too", OFF_FIRST);
pub static SOLUTIONS: Param<&str> = Param::choice("solutions", "Worked solutions", &[("1", "Yes"), ("0", "No")]);
pub static CONTROLS: Param<String> = Param::words("controls", "The parameters that the reader can change", "all");
pub static SCENE: Param<String> = Param::words("scene", "The scene whose question is shown", "");
pub static ASK: Param<&str> = Param::choice("ask", "The scene's answer is still hidden", OFF_FIRST);

pub static TASK: Param<u32> =
    Param::whole("task", "The practice task that the lab is set up for, or 0", "0", Number::whole(0.0, 9.0));

pub static ALL: [&Spec; 9] = [
    &UNIT.spec,
    &THEME.spec,
    &EMBED.spec,
    &TEXT.spec,
    &SOLUTIONS.spec,
    &CONTROLS.spec,
    &SCENE.spec,
    &ASK.spec,
    &TASK.spec,
];

/// Those that stay as they are when the reader moves to another page.
static LASTING: [&Spec; 5] = [&UNIT.spec, &THEME.spec, &EMBED.spec, &TEXT.spec, &SOLUTIONS.spec];

impl Values {
    pub fn unit(&self) -> Unit {
        if self.get(&UNIT) == "bits" { Unit::Bits } else { Unit::Nats }
    }

    pub fn is_on(&self, switch: &Param<&'static str>) -> bool {
        self.get(switch) == "1"
    }

    /// Whether the reader is offered this parameter's control.
    pub fn offers(&self, name: &str) -> bool {
        self.get(&CONTROLS).split(',').any(|offered| [name, "all"].contains(&offered.trim()))
    }

    /// The link with this page's lasting options added, and its choice of controls if the link stays on the page.
    pub fn carry_options(&self, link: Link, is_same_page: bool) -> Link {
        // A task's choice of controls is its own, on the way in and on the way out.
        let keeps_controls = is_same_page && self.is_default(&TASK) && link.get(TASK.name).is_none();
        let carried = LASTING.into_iter().chain(keeps_controls.then_some(&CONTROLS.spec));
        carried
            .filter(|spec| !self.is_default(spec))
            .fold(link, |link, spec| link.with(spec.name, &self.text(spec.name)))
    }
}
