//! Parameters that know the type of their value, and how each kind is read from text.

use super::spec::Reader;
use super::{Choices, Kind, List, Number, Spec, Value};
use divergence::Distribution;
use divergence::channel::Channel;
use divergence::critic::Curve;
use plaintext::{tidy, write_number};
use std::rc::Rc;

/// One of a parameter's named choices, or the user's own value.
#[derive(Clone, Debug, PartialEq)]
pub enum Preset<T> {
    Named(&'static str),
    Own(Rc<T>),
}

/// A [`Spec`] that knows the type of its value.
pub struct Param<T> {
    pub spec: Spec,
    pub(super) extract: fn(&Value) -> Option<T>,
}

impl<T> std::ops::Deref for Param<T> {
    type Target = Spec;

    fn deref(&self) -> &Spec {
        &self.spec
    }
}

type Text = &'static str;

impl<T> Param<T> {
    const fn new(
        name: Text,
        label: Text,
        default: Text,
        (kind, read_own): (Kind, Reader),
        extract: fn(&Value) -> Option<T>,
    ) -> Self {
        Self { spec: Spec { name, label, default, kind, read_own }, extract }
    }
}

impl Param<f64> {
    pub const fn number(name: Text, label: Text, default: Text, number: Number) -> Self {
        Self::new(name, label, default, (Kind::Number(number), read_number), |value| match value {
            Value::Number(number) => Some(*number),
            _ => None,
        })
    }
}

impl Param<u32> {
    pub const fn whole(name: Text, label: Text, default: Text, number: Number) -> Self {
        Self::new(name, label, default, (Kind::Number(number), read_number), |value| match value {
            Value::Number(number) => Some(*number as u32),
            _ => None,
        })
    }
}

impl Param<Rc<[f64]>> {
    pub const fn list(name: Text, label: Text, default: Text, list: List) -> Self {
        Self::new(name, label, default, (Kind::List(list), read_list), |value| match value {
            Value::List(numbers) => Some(numbers.clone()),
            _ => None,
        })
    }
}

impl Param<Text> {
    /// The first choice is the default.
    pub const fn choice(name: Text, label: Text, choices: Choices) -> Self {
        Self::new(name, label, choices[0].0, (Kind::Choice(choices), refuse_word), |value| match value {
            Value::Choice(word) => Some(*word),
            _ => None,
        })
    }
}

impl Param<String> {
    pub const fn words(name: Text, label: Text, default: Text) -> Self {
        Self::new(name, label, default, (Kind::Words, read_words), |value| match value {
            Value::Words(words) => Some(words.clone()),
            _ => None,
        })
    }
}

impl Param<Rc<Distribution>> {
    pub const fn distribution(name: Text, label: Text, default: Text, weights_only: bool) -> Self {
        Self::new(name, label, default, (Kind::Distribution { weights_only }, read_distribution), |value| match value {
            Value::Distribution(distribution) => Some(distribution.clone()),
            _ => None,
        })
    }
}

impl Param<Preset<Channel>> {
    pub const fn channel(name: Text, label: Text, presets: Choices) -> Self {
        Self::new(name, label, presets[0].0, (Kind::Channel { presets }, read_channel), |value| match value {
            Value::Choice(word) => Some(Preset::Named(word)),
            Value::Channel(channel) => Some(Preset::Own(channel.clone())),
            _ => None,
        })
    }
}

impl Param<Preset<Curve>> {
    pub const fn curve(name: Text, label: Text, presets: Choices, allowed: (f64, f64)) -> Self {
        Self::new(name, label, presets[0].0, (Kind::Curve { presets, allowed }, read_curve), |value| match value {
            Value::Choice(word) => Some(Preset::Named(word)),
            Value::Curve(curve) => Some(Preset::Own(curve.clone())),
            _ => None,
        })
    }
}

fn read_number(kind: &Kind, text: &str) -> Result<Value, String> {
    let Kind::Number(number) = kind else { unreachable!() };
    number.parse(text).map(Value::Number)
}

fn read_list(kind: &Kind, text: &str) -> Result<Value, String> {
    let Kind::List(list) = kind else { unreachable!() };
    Ok(Value::List(list.parse(text)?.into()))
}

fn refuse_word(_: &Kind, text: &str) -> Result<Value, String> {
    Err(format!("“{}” is not a choice here.", tidy(text)?.chars().take(32).collect::<String>()))
}

fn read_words(_: &Kind, text: &str) -> Result<Value, String> {
    Ok(Value::Words(tidy(text)?))
}

fn read_distribution(kind: &Kind, text: &str) -> Result<Value, String> {
    let distribution: Distribution = text.parse()?;
    if matches!(kind, Kind::Distribution { weights_only: true }) && distribution.symbols().is_none() {
        return Err("This page needs a finite alphabet.".into());
    }
    Ok(Value::Distribution(distribution.into()))
}

fn read_channel(_: &Kind, text: &str) -> Result<Value, String> {
    Ok(Value::Channel(Rc::new(text.parse()?)))
}

fn read_curve(kind: &Kind, text: &str) -> Result<Value, String> {
    let (&Kind::Curve { allowed: (low, high), .. }, curve) = (kind, text.parse::<Curve>()?) else { unreachable!() };
    match curve.points().iter().find(|point| !(low..=high).contains(&point.1)) {
        Some(&(x, y)) => Err(format!("The point {}:{} is out of range.", write_number(x), write_number(y))),
        None => Ok(Value::Curve(curve.into())),
    }
}
