//! The loop that advances the session's jobs between frames, and decides when their progress is shown.

use super::App;
use crate::host;
use crate::host::timing::{Yielder, now};
use leptos::prelude::*;
use std::time::Duration;

/// Milliseconds that jobs may take in one go: during a drag, and otherwise.
const DRAG_SLICE: f64 = 3.0;
const SLICE: f64 = 12.0;
/// An unfinished job is redrawn this often, or less if working out its picture would take over this share of the time.
const PROGRESS_INTERVAL: f64 = 100.0;
const PROGRESS_SHARE: f64 = 0.02;
/// Jobs that finish closer together than this share a redraw.
const HALF_FRAME: f64 = 8.0;
/// A run that is ahead of its pace is looked at again after this long.
const NAP: Duration = Duration::from_millis(16);

#[derive(Default)]
pub struct Scheduler {
    yielder: Option<Yielder>,
    is_scheduled: bool,
    is_visible: bool,
    is_scrolled_away: bool,
    /// The jobs are ahead of the page, and the next frame is to catch up unless an input does first.
    is_stale: bool,
    published_at: f64,
    progress_cost: f64,
}

impl App {
    pub(super) fn start_scheduler(self) {
        self.scheduler.write_value().yielder = Some(Yielder::new(move || self.work()));
        host::frame::watch_visibility(move |is_visible| {
            self.scheduler.write_value().is_visible = is_visible;
            self.schedule_work();
        });
    }

    pub fn is_hidden(self) -> bool {
        !self.scheduler.read_value().is_visible
    }

    /// Jobs rest while the reader is down in the text.
    pub(super) fn set_lab_in_view(self, is_in_view: bool) {
        self.scheduler.write_value().is_scrolled_away = !is_in_view;
        self.schedule_work();
    }

    pub(super) fn note_published(self) {
        self.scheduler.update_value(|scheduler| (scheduler.published_at, scheduler.is_stale) = (now(), false));
        self.schedule_work();
    }

    fn schedule_work(self) {
        let (mut scheduler, session) = (self.scheduler.write_value(), self.session.read_value());
        if !scheduler.is_scheduled && scheduler.is_visible && !scheduler.is_scrolled_away && session.has_work() {
            scheduler.is_scheduled = true;
            if session.is_waiting() {
                set_timeout(move || self.work(), NAP);
            } else {
                scheduler.yielder.iter().for_each(Yielder::schedule);
            }
        }
    }

    fn work(self) {
        self.scheduler.write_value().is_scheduled = false;
        if !self.session.read_value().is_waiting() {
            let is_dragging = self.session.read_value().is_dragging;
            let has_finished = self.session.write_value().work(if is_dragging { DRAG_SLICE } else { SLICE });
            let (waited, cost) =
                self.scheduler.with_value(|scheduler| (now() - scheduler.published_at, scheduler.progress_cost));
            if has_finished && !is_dragging && waited > HALF_FRAME {
                self.show_progress();
            } else if has_finished
                || self.session.read_value().is_waiting()
                || waited > PROGRESS_INTERVAL.max(cost / PROGRESS_SHARE)
            {
                self.show_progress_next_frame();
            }
        }
        self.schedule_work();
    }

    fn show_progress(self) {
        let started = now();
        self.publish(0.0);
        self.scheduler.write_value().progress_cost = now() - started;
        self.announce();
    }

    fn show_progress_next_frame(self) {
        if !std::mem::replace(&mut self.scheduler.write_value().is_stale, true) {
            request_animation_frame(move || {
                if self.scheduler.with_value(|scheduler| scheduler.is_stale) {
                    self.show_progress();
                }
            });
        }
    }
}
