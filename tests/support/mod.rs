//! Opens pages without a browser.
#![allow(dead_code)]

use divergence::statistics::Random;
use divergence_lab::chart::{Decor, Figure, Ink, Picture, Theme};
use divergence_lab::lab::{Lab, Reading, Session};
use divergence_lab::link::Link;
use rand::RngExt;
use std::cell::Cell;

/// Ticks once each time it is read, so that a budget is a number of steps and tests do not depend on speed.
pub fn clock() -> f64 {
    thread_local! {
        static TICKS: Cell<f64> = const { Cell::new(0.0) };
    }
    TICKS.replace(TICKS.get() + 1.0)
}

/// A number from the environment, for longer or other random runs.
pub fn setting(name: &str, otherwise: u32) -> u32 {
    std::env::var(name).map_or(otherwise, |text| text.parse().unwrap())
}

pub fn pick<'a, T>(random: &mut Random, from: &'a [T]) -> Option<&'a T> {
    from.get(random.random_range(0..from.len().max(1) as u32) as usize)
}

/// `link` is what follows `#/`.
pub fn open(link: &str) -> Session {
    Session::open(&Link::parse(&format!("#/{link}")), clock)
}

/// The lab once its jobs have finished.
pub fn settled(session: &mut Session) -> Lab {
    loop {
        let lab = session.lab(0.0);
        if !session.has_work() {
            return lab;
        }
        session.work(f64::INFINITY);
    }
}

pub fn value(lab: &Lab, name: &str) -> f64 {
    match lab.readout(name).unwrap_or_else(|| panic!("no readout {name}")).reading {
        Reading::Number(value) => value,
        other => panic!("{name} is {other:?}"),
    }
}

pub fn value_at(link: &str, name: &str) -> f64 {
    value(&settled(&mut open(link)), name)
}

pub fn complaints(session: &Session) -> Vec<String> {
    session
        .values
        .specs()
        .filter_map(|spec| Some(format!("{}: {}", spec.name, session.values.complaint(spec.name)?)))
        .collect()
}

pub fn svg(figure: &Figure) -> String {
    let theme = Theme { colours: [(0, 0, 0); Ink::ALL.len()], type_size: 13.0, line_width: 2.0 };
    Picture { figure, ghost: None, theme, size: (600.0, 400.0), decor: Decor::Export }.to_svg()
}

/// Asserts what must be true of every lab, whatever its inputs.
pub fn assert_sound(lab: &Lab, context: &str) {
    assert!(!lab.figures.is_empty() && !lab.sentence.is_empty(), "{context}: the lab is empty");
    let mut words = vec![lab.sentence.clone()];
    for readout in &lab.readouts {
        words.extend([
            readout.label.clone(),
            readout.remark(divergence_lab::format::Unit::Nats),
            readout.reading.data().unwrap_or_default(),
        ]);
    }
    words.extend(lab.figures.iter().flat_map(|figure| [svg(figure), figure.to_csv(), figure.description()]));
    assert!(!words.iter().any(|text| text.contains("NaN")), "{context}: NaN is shown");

    for sides in lab.identities.iter().flat_map(|identity| identity.sides.windows(2)) {
        let (Reading::Number(left), Reading::Number(right)) = (sides[0].2, sides[1].2) else { continue };
        let slack = 1e-6 * left.abs().min(right.abs()).max(1.0);
        let holds =
            left == right || if sides[1].0 == "=" { (left - right).abs() <= slack } else { left <= right + slack };
        assert!(holds, "{context}: {} {} {} fails, with {left} and {right}", sides[0].1, sides[1].0, sides[1].1);
    }
}

/// Compares a text with the file that records it. With UPDATE set, writes the file instead.
pub fn assert_matches_file(path: &str, text: &str) {
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, text).unwrap();
    }
    assert_eq!(
        std::fs::read_to_string(path).unwrap_or_default(),
        text,
        "{path} differs; if that is meant, run with UPDATE=1"
    );
}
