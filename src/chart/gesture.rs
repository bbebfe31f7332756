//! How a drag or a key press on a chart becomes changes to parameters.

use super::{Axis, Figure, Grip, Motion, Point, Touch};
use crate::link::Change;

/// One drag, from press to release. Positions are fractions of the chart's box.
pub struct Gesture {
    grip: Grip,
    x: Axis,
    y: Axis,
    /// The point held, unless this is a painting stroke.
    held: Option<usize>,
    /// From the pointer to the point held, so that it does not jump when picked up off centre.
    offset: Point,
    touches: Vec<Touch>,
}

impl Gesture {
    /// A press on the knob of one point of one grip.
    pub fn on_knob(figure: &Figure, grip: usize, index: usize, pointer: Point) -> Option<Self> {
        let grip = figure.grips.get(grip)?;
        let (x, y) = figure.knob_position(*grip.points.get(index)?);
        let held = (!grip.has_one_knob()).then_some(index);
        Some(Self { held, offset: (x - pointer.0, y - pointer.1), ..Self::new(figure, grip) })
    }

    /// A press on the chart itself, which goes to the nearest grip that takes such presses.
    pub fn on_chart(figure: &Figure, pointer: Point) -> Option<Self> {
        if let Some(grip) = figure.grips.iter().find(|grip| grip.motion == Motion::Draw) {
            return Some(Self::new(figure, grip));
        }
        let distance = |grip: &&Grip| {
            let (x, y) = figure.knob_position(grip.points[grip.nearest(figure.x.value_at(pointer.0))]);
            // Among bars that stand side by side, the one under the pointer wins whatever its height.
            (x - pointer.0).abs() + 0.02 * (y - pointer.1).abs()
        };
        let takers = figure.grips.iter().filter(|grip| matches!(grip.motion, Motion::Paint | Motion::Scrub));
        let grip = takers.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        Some(Self { held: (grip.motion == Motion::Scrub).then_some(0), ..Self::new(figure, grip) })
    }

    fn new(figure: &Figure, grip: &Grip) -> Self {
        let (x, y) = (figure.x.clone(), figure.y.clone());
        Self { grip: grip.clone(), x, y, held: None, offset: (0.0, 0.0), touches: Vec::new() }
    }

    pub fn motion(&self) -> Motion {
        self.grip.motion
    }

    /// The point that was touched last.
    pub fn latest(&self) -> Option<usize> {
        self.touches.last().map(|touch| touch.index)
    }

    pub fn move_to(&mut self, pointer: Point) -> Vec<Change> {
        let (x, y) =
            (self.x.round_value_at(pointer.0 + self.offset.0), self.y.round_value_at(pointer.1 + self.offset.1));
        if self.grip.motion == Motion::Draw {
            self.touches.push(Touch { index: 0, x, y });
            return (self.grip.edit)(&self.touches);
        }
        let index = self.held.unwrap_or_else(|| self.grip.nearest(x));
        // A quick stroke skips points, so those between the last touch and this one are set along a straight line.
        let from = self.touches.last().copied().unwrap_or(Touch { index, x, y });
        let steps = from.index.abs_diff(index);
        self.touches.retain(|touch| {
            touch.index != index
                && (touch.index < from.index.min(index) || touch.index > from.index.max(index) || *touch == from)
        });
        for step in 1..steps {
            let index = if index > from.index { from.index + step } else { from.index - step };
            let height = self.y.fraction_of(from.y + (y - from.y) * step as f64 / steps as f64);
            self.touches.push(Touch { index, x: self.grip.points[index].0, y: self.y.round_value_at(height) });
        }
        self.touches.push(Touch { index, x, y });
        (self.grip.edit)(&self.touches)
    }
}

impl Figure {
    /// Moves one point by fractions of the box, as an arrow key does.
    pub fn nudge(&self, grip: usize, index: usize, by: Point) -> Vec<Change> {
        let Some(gesture) = Gesture::on_knob(self, grip, index, (0.0, 0.0)) else { return Vec::new() };
        Gesture { held: Some(index), ..gesture }.move_to(by)
    }
}
