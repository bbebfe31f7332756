//! A parameter is declared once. Its control, its place in the link, its validation and its reference entry follow.

use super::{List, Number};
use divergence::Distribution;
use divergence::channel::Channel;
use divergence::critic::Curve;
use plaintext::{InputError, round_significant, tidy, write_number};
use std::rc::Rc;

/// The word in the link, and the label on the page.
pub type Choices = &'static [(&'static str, &'static str)];

#[derive(Debug, PartialEq)]
pub enum Kind {
    Number(Number),
    List(List),
    Choice(Choices),
    Distribution {
        weights_only: bool,
    },
    Channel {
        presets: Choices,
    },
    Curve {
        presets: Choices,
        allowed: (f64, f64),
    },
    /// Free text that only ever selects among things the site already has.
    Words,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    List(Rc<[f64]>),
    Choice(&'static str),
    Distribution(Rc<Distribution>),
    Channel(Rc<Channel>),
    Curve(Rc<Curve>),
    Words(String),
}

#[derive(Debug, PartialEq)]
pub struct Spec {
    pub name: &'static str,
    pub label: &'static str,
    pub default: &'static str,
    pub kind: Kind,
}

/// New text for a parameter. Controls write nothing else, so whatever they do fits in a link.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub name: &'static str,
    pub text: String,
}

impl Spec {
    pub fn set(&self, text: impl Into<String>) -> Change {
        Change { name: self.name, text: text.into() }
    }

    /// Sets a numeric parameter to the allowed value nearest to `value`.
    pub fn set_near(&self, value: f64) -> Change {
        self.set(write_number(if let Kind::Number(number) = &self.kind { number.nearest(value) } else { value }))
    }

    pub fn set_list(&self, numbers: &[f64]) -> Change {
        self.set(numbers.iter().map(|&number| write_number(number)).collect::<Vec<_>>().join(","))
    }

    /// The words that this parameter takes in place of a value of its own.
    pub fn choices(&self) -> Choices {
        match self.kind {
            Kind::Choice(choices) | Kind::Channel { presets: choices } | Kind::Curve { presets: choices, .. } => {
                choices
            }
            _ => &[],
        }
    }

    /// What is allowed, as a noun phrase.
    pub fn describe(&self) -> String {
        let words = self.choices().iter().map(|choice| choice.0).collect::<Vec<_>>().join(", ");
        let or_words = if words.is_empty() { String::new() } else { format!(", or one of {words}") };
        match &self.kind {
            Kind::Number(number) => number.describe(),
            Kind::List(list) => list.describe(),
            Kind::Choice(_) => format!("one of {words}"),
            Kind::Distribution { weights_only: true } => "a list of weights such as 4,2,1".into(),
            Kind::Distribution { .. } => "weights such as 4,2,1, or normal(mean,sd), uniform(low,high), \
                laplace(centre,scale), student(df,centre,scale), dirac(x) or mix(weight,distribution,…)"
                .into(),
            Kind::Channel { .. } => format!("a row of weights for each input, such as 1,0;0,1{or_words}"),
            Kind::Curve { allowed: (low, high), .. } => {
                let (low, high) = (write_number(*low), write_number(*high));
                format!("a value for each symbol, or points x:y, with values from {low} to {high}{or_words}")
            }
            Kind::Words => "names separated by commas".into(),
        }
    }

    /// The value, or a message that says what is wrong and what is allowed.
    pub fn parse(&self, text: &str) -> Result<Value, String> {
        self.read(text).map_err(|cause| format!("{cause} Allowed: {}.", self.describe()))
    }

    fn read(&self, text: &str) -> Result<Value, String> {
        let explain = |error: InputError| error.to_string();
        let word = tidy(text).map_err(explain)?;
        if let Some(choice) = self.choices().iter().find(|choice| choice.0 == word) {
            return Ok(Value::Choice(choice.0));
        }
        Ok(match &self.kind {
            Kind::Number(number) => Value::Number(number.parse(text)?),
            Kind::List(list) => Value::List(list.parse(text)?.into()),
            Kind::Choice(_) => {
                return Err(format!("“{}” is not a choice here.", word.chars().take(32).collect::<String>()));
            }
            Kind::Distribution { weights_only } => match text.parse::<Distribution>().map_err(explain)? {
                parsed if *weights_only && parsed.symbols().is_none() => {
                    return Err("This page needs a finite alphabet.".into());
                }
                parsed => Value::Distribution(parsed.into()),
            },
            Kind::Channel { .. } => Value::Channel(Rc::new(text.parse().map_err(explain)?)),
            Kind::Curve { allowed, .. } => {
                let curve: Curve = text.parse().map_err(explain)?;
                let is_stray =
                    |point: &&(f64, f64)| !(allowed.0..=allowed.1).contains(&point.1) || point.0.abs() > 1e31;
                match curve.points().iter().find(is_stray) {
                    Some((x, y)) => {
                        return Err(format!("The point {}:{} is out of range.", write_number(*x), write_number(*y)));
                    }
                    None => Value::Curve(curve.into()),
                }
            }
            Kind::Words => Value::Words(word),
        })
    }
}

impl Value {
    /// The value as its box shows it, given the text that it came from. Weights are shown normalised.
    pub fn shown(&self, source: &str) -> String {
        // A weight that is a short decimal is shown whole, and a recurring one is cut.
        let weight = |weight: f64| {
            let long = round_significant(weight, 14);
            write_number(if round_significant(weight, 11) == long { long } else { round_significant(weight, 4) })
        };
        match self {
            Self::Number(value) => write_number(*value),
            Self::Choice(word) => (*word).to_owned(),
            Self::Distribution(distribution) => distribution.notation(&weight).replace(',', ", "),
            _ => source.trim().to_owned(),
        }
    }
}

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
    const fn new(name: Text, label: Text, default: Text, kind: Kind, extract: fn(&Value) -> Option<T>) -> Self {
        Self { spec: Spec { name, label, default, kind }, extract }
    }
}

impl Param<f64> {
    pub const fn number(name: Text, label: Text, default: Text, number: Number) -> Self {
        Self::new(name, label, default, Kind::Number(number), |value| match value {
            Value::Number(number) => Some(*number),
            _ => None,
        })
    }
}

impl Param<u32> {
    pub const fn whole(name: Text, label: Text, default: Text, number: Number) -> Self {
        Self::new(name, label, default, Kind::Number(number), |value| match value {
            Value::Number(number) => Some(*number as u32),
            _ => None,
        })
    }
}

impl Param<Rc<[f64]>> {
    pub const fn list(name: Text, label: Text, default: Text, list: List) -> Self {
        Self::new(name, label, default, Kind::List(list), |value| match value {
            Value::List(numbers) => Some(numbers.clone()),
            _ => None,
        })
    }
}

impl Param<Text> {
    /// The first choice is the default.
    pub const fn choice(name: Text, label: Text, choices: Choices) -> Self {
        Self::new(name, label, choices[0].0, Kind::Choice(choices), |value| match value {
            Value::Choice(word) => Some(*word),
            _ => None,
        })
    }
}

impl Param<String> {
    pub const fn words(name: Text, label: Text, default: Text) -> Self {
        Self::new(name, label, default, Kind::Words, |value| match value {
            Value::Words(words) => Some(words.clone()),
            _ => None,
        })
    }
}

impl Param<Rc<Distribution>> {
    pub const fn distribution(name: Text, label: Text, default: Text, weights_only: bool) -> Self {
        Self::new(name, label, default, Kind::Distribution { weights_only }, |value| match value {
            Value::Distribution(distribution) => Some(distribution.clone()),
            _ => None,
        })
    }
}

impl Param<Preset<Channel>> {
    pub const fn channel(name: Text, label: Text, presets: Choices) -> Self {
        Self::new(name, label, presets[0].0, Kind::Channel { presets }, |value| match value {
            Value::Choice(word) => Some(Preset::Named(word)),
            Value::Channel(channel) => Some(Preset::Own(channel.clone())),
            _ => None,
        })
    }
}

impl Param<Preset<Curve>> {
    pub const fn curve(name: Text, label: Text, presets: Choices, allowed: (f64, f64)) -> Self {
        Self::new(name, label, presets[0].0, Kind::Curve { presets, allowed }, |value| match value {
            Value::Choice(word) => Some(Preset::Named(word)),
            Value::Curve(curve) => Some(Preset::Own(curve.clone())),
            _ => None,
        })
    }
}
