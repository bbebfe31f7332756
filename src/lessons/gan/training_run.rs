//! A contest, with a record of it that takes the same memory however long it runs.

use crate::format::count;
use crate::lab::playback::Run;
use divergence::Distribution;
use std::rc::Rc;
use training::gan::{Blobs, Contest, Gan, line, plane};

const RECORDS: u32 = 120;
/// A record in the plane costs about two steps, so all but the shortest runs take one at most this often.
const PLANE_STRIDE: u32 = 50;

pub struct PlaneRecord {
    pub observer: plane::Observer,
    pub history: Vec<(u32, plane::Measures)>,
}

pub struct LineRecord {
    pub p: Rc<Distribution>,
    /// The game just before one of G's updates, and the move that G then made.
    pub history: Vec<(u32, line::Look, line::Direction)>,
}

pub enum Record {
    Plane(Box<PlaneRecord>),
    Line(LineRecord),
}

impl Record {
    pub fn new(gan: &Gan, blobs: Option<Blobs>, p: Rc<Distribution>) -> Self {
        match blobs {
            Some(blobs) => {
                Self::Plane(PlaneRecord { observer: plane::Observer::new(gan, blobs), history: Vec::new() }.into())
            }
            None => Self::Line(LineRecord { p, history: Vec::new() }),
        }
    }
}

pub struct TrainingRun {
    pub contest: Contest,
    pub record: Record,
    stride: u32,
}

impl TrainingRun {
    pub fn new(contest: Contest, record: Record, last_step: u32) -> Self {
        let least = if matches!(record, Record::Plane(_)) { PLANE_STRIDE.min(last_step / 20) } else { 1 };
        Self { contest, record, stride: last_step.div_ceil(RECORDS).max(least) }
    }
}

impl Run for TrainingRun {
    fn advance(&mut self) {
        let Self { contest, record, stride } = self;
        let step = contest.steps_done();
        if !(contest.is_about_to_step() && step.is_multiple_of(*stride)) {
            return contest.advance();
        }
        match record {
            Record::Plane(record) => {
                record.history.push((step, record.observer.measure(&contest.gan)));
                contest.advance();
            }
            Record::Line(record) => {
                let look = line::look(&contest.gan, &record.p);
                contest.advance();
                let moved = line::model(&contest.gan);
                record.history.push((step, look, [moved.mu - look.q.mu, moved.sigma - look.q.sigma]));
            }
        }
    }

    fn steps_done(&self) -> u32 {
        self.contest.steps_done()
    }

    fn steps_begun(&self) -> u32 {
        self.contest.steps_begun()
    }

    fn failure(&self) -> Option<String> {
        let (player, step) = (self.contest.diverged?, count(self.steps_done()));
        Some(format!(
            "The run diverged after step {step}: {player:?}’s gradient overflowed. The charts show it up to then. Lower the rates, or choose a bounded loss."
        ))
    }

    fn has_errands(&self) -> bool {
        self.contest.has_solo_due()
    }
}
