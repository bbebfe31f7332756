//! Buttons that act, and parameters that move by themselves.

use super::App;
use crate::controls::export;
use crate::host::timing::each_frame;
use crate::host::{files, matches_media};
use crate::lab::Effect;
use crate::link::{Change, Kind, Spec, Value};
use leptos::prelude::*;

const ANIMATION_SECONDS: f64 = 1.1;
/// From one end of a slider to the other.
const SWEEP_SECONDS: f64 = 6.0;

impl App {
    pub fn perform(self, effect: &Effect) {
        match effect {
            Effect::Set(changes) => self.change(&changes()),
            Effect::Animate(at) if matches_media("(prefers-reduced-motion: reduce)") => self.change(&at(1.0)),
            Effect::Animate(at) => {
                let at = at.clone();
                self.start_motion(move |seconds| {
                    let time = (seconds / ANIMATION_SECONDS).min(1.0);
                    (at(time * time * (3.0 - 2.0 * time)), time < 1.0)
                });
            }
            Effect::Restart(changes) => {
                self.session.write_value().forget();
                self.change(changes);
            }
            Effect::Reseed(spec) => self.change(&[spec.set((getrandom::u32().unwrap_or(0) % 1_000_000).to_string())]),
            Effect::Download(make) => {
                let file = make();
                files::save(&file.name, file.media_type, file.text.as_bytes());
            }
            Effect::DownloadFigure(make) => export::save(self, &make(), export::Format::Png),
        }
    }

    /// Starts a slider moving to and fro from where it is, or stops it.
    pub fn toggle_sweep(self, spec: &'static Spec) {
        let current = self.session.read_value().values.value(spec.name).cloned();
        let (Kind::Number(number), Some(Value::Number(value))) = (&spec.kind, current) else { return };
        if self.sweeping.get_untracked() == Some(spec.name) {
            return self.stop_motion();
        }
        let (low, high, _) = number.positions();
        let start = (number.position_of(value) - low) / (high - low);
        self.start_motion(move |seconds| {
            let along = 1.0 - ((start + seconds / SWEEP_SECONDS) % 2.0 - 1.0).abs();
            (vec![spec.set_near(number.value_at(low + along * (high - low)))], true)
        });
        self.sweeping.set(Some(spec.name));
    }

    /// `frame` gives the changes after so many seconds, and whether to go on.
    fn start_motion(self, frame: impl Fn(f64) -> (Vec<Change>, bool) + 'static) {
        self.stop_motion();
        self.set_dragging(true);
        *self.motion.write_value() += 1;
        let own = self.motion.get_value();
        each_frame(move |seconds| {
            if self.motion.get_value() == own && !self.is_hidden() {
                let (changes, goes_on) = frame(seconds);
                self.apply(&changes);
                if !goes_on {
                    self.stop_motion();
                }
            }
            self.motion.get_value() == own
        });
    }

    /// The count is odd while something moves.
    pub fn stop_motion(self) {
        if self.motion.get_value() % 2 == 1 {
            *self.motion.write_value() += 1;
            self.sweeping.set(None);
            self.set_dragging(false);
        }
    }
}
