//! A seeded reader who does anything at all. Set ACTIONS for a longer run, and SEED for another one.

mod support;

use divergence::statistics::{Random, random};
use divergence_lab::chart::Gesture;
use divergence_lab::lab::{Control, Effect, Lab};
use divergence_lab::lessons::{LESSONS, Lesson};
use divergence_lab::link::{Change, Kind, Spec};
use rand::RngExt;
use support::{pick, setting};

const LISTS: [(&str, &str); 6] = [
    ("1", "1"),
    ("1,0", "0,1"),
    ("3,1,0", "0,1,3"),
    ("1,1e-300", "1e-300,1"),
    ("0,1,0,0", "1,1,1,1"),
    ("2,1,0,4,1", "2,1,0,4,1"),
];
const SIDES: [&str; 14] = [
    "dirac(0)",
    "dirac(1e9)",
    "normal(0,1)",
    "normal(30,0.1)",
    "normal(1e6,1e-6)",
    "normal(0,1e20)",
    "uniform(0,1)",
    "uniform(0.3,0.30001)",
    "laplace(1,2)",
    "student(1,0,1)",
    "student(2.5,1,0.5)",
    "mix(1,dirac(0),1,normal(0,1))",
    "mix(1,uniform(-2,-1),0,dirac(4),2,uniform(1,2))",
    "mix(1,normal(-4,0.6),2,laplace(4,0.1))",
];
const GARBAGE: [&str; 12] = ["", "NaN", "-1", "1e999", "∞", "<b>", "((", "1,,2", "mix(", "0:1,0:2", "1;2\t3", "𝟏,é"];
/// Numbers whose squares or reciprocals leave the range of an `f64`, or that are one step from a special value.
const BRINKS: [&str; 8] =
    ["5e-324", "1e-320", "-1e-320", "1e-300", "1e-160", "-1e-160", "0.9999999999999999", "1.0000000000000002"];

fn edit(random: &mut Random, lesson: &Lesson, spec: &Spec) -> Option<Vec<Change>> {
    Some(match &spec.kind {
        _ if random.random_bool(0.1) => vec![spec.set(*pick(random, &GARBAGE)?)],
        Kind::Number(_) if random.random_bool(0.3) => vec![spec.set(*pick(random, &BRINKS)?)],
        Kind::Number(number) => {
            let ((low, high, _), (least, most)) = (number.positions(), number.allowed);
            let inside = number.value_at(random.random_range(low..high));
            vec![spec.set_near(*pick(
                random,
                &[least, most, number.value_at(low), number.value_at(high), inside, inside, 0.0],
            )?)]
        }
        Kind::Distribution { .. } if random.random_bool(0.3) => {
            let (p, q) = *pick(random, &LISTS)?;
            vec![lesson.param("p")?.set(p), lesson.param("q")?.set(q)]
        }
        Kind::Distribution { .. } => vec![spec.set(*pick(random, &SIDES)?)],
        _ => vec![spec.set(pick(random, spec.choices())?.0)],
    })
}

fn act(random: &mut Random, lesson: &Lesson, lab: &Lab) -> Option<Vec<Change>> {
    let place = |random: &mut Random| (random.random_range(-0.2..1.2), random.random_range(-0.2..1.2));
    match random.random_range(0..4) {
        0 => {
            let figure = pick(random, &lab.figures)?;
            let (grip, point) = (random.random_range(0..4), random.random_range(0..3));
            let on_knob = Gesture::on_knob(figure, grip as usize, point as usize, place(random));
            let mut gesture = on_knob.or_else(|| Gesture::on_chart(figure, place(random)))?;
            gesture.move_to(place(random));
            Some(gesture.move_to(place(random)))
        }
        1 => match pick(random, &lab.controls)? {
            Control::Buttons(actions) => match &pick(random, actions).filter(|action| action.is_enabled)?.effect {
                Effect::Set(changes) => Some(changes()),
                Effect::Animate(at) => Some(at(*pick(random, &[0.0, 0.4, 1.0])?)),
                _ => None,
            },
            _ => None,
        },
        _ => {
            let spec = *pick(random, lesson.params())?;
            edit(random, lesson, spec)
        }
    }
}

#[test]
fn no_use_breaks_a_lab_or_one_of_its_identities() {
    let mut broken = Vec::new();
    for (stream, lesson) in (0..).zip(LESSONS) {
        let (mut random, mut session) = (random(setting("SEED", 1), stream), support::open(lesson.slug));
        let mut lab = session.lab(0.0);
        for _ in 0..setting("ACTIONS", 3000) / LESSONS.len() as u32 {
            let Some(changes) = act(&mut random, lesson, &lab) else { continue };
            session.values.apply(&changes);
            session.is_dragging = random.random_bool(0.3);
            let link = session.link().to_string();
            let check = || {
                lab = session.lab(12.0);
                support::assert_sound(&lab, &link);
            };
            if std::panic::catch_unwind(std::panic::AssertUnwindSafe(check)).is_err() {
                broken.push(link);
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}
