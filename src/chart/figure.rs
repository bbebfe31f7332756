//! What a chart shows: two axes, marks, and what can be dragged.

use super::{Axis, Grip, Mark, Shape, round_up};

#[derive(Clone)]
pub struct Figure {
    /// Tells this chart from the page's others, across redraws and in file names.
    pub id: &'static str,
    pub title: String,
    pub x: Axis,
    pub y: Axis,
    pub marks: Vec<Mark>,
    pub grips: Vec<Grip>,
    /// Takes a whole column of the lab, not half of one.
    pub is_tall: bool,
    /// A picture of the plane: its box is square, and its marks are not functions of x.
    pub is_square: bool,
}

impl Figure {
    pub fn new(id: &'static str, title: &str, x: Axis, y: Axis) -> Self {
        Self {
            id,
            title: title.to_owned(),
            x,
            y,
            marks: Vec::new(),
            grips: Vec::new(),
            is_tall: false,
            is_square: false,
        }
    }

    pub fn with(mut self, mark: Mark) -> Self {
        self.marks.push(mark);
        self
    }

    pub fn with_all(mut self, marks: Vec<Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    pub fn gripped(mut self, grip: Grip) -> Self {
        self.grips.push(grip);
        self
    }

    pub fn tall(self) -> Self {
        Self { is_tall: true, ..self }
    }

    pub fn square(self) -> Self {
        Self { is_square: true, ..self }
    }

    /// Sets the y axis to round ends that hold zero, `at_least` and every finite value so far.
    pub fn fitted(mut self, at_least: (f64, f64)) -> Self {
        let (left, right) = self.x.range();
        let heights = self.marks.iter().flat_map(|mark| {
            let has_height = !matches!(mark.shape, Shape::Upright | Shape::Infinite { .. } | Shape::Data);
            let is_shown = move |x: f64| mark.shape == Shape::Level || (left..=right).contains(&x);
            mark.points.iter().filter(move |&&(x, y)| has_height && y.is_finite() && is_shown(x)).map(|point| point.1)
        });
        let (low, high) = heights.fold(at_least, |(low, high), y| (low.min(y), high.max(y)));
        // A dip that is too small to see does not earn room below zero.
        let low = if low > -1e-3 * high { 0.0 } else { low };
        self.y = self.y.over((-round_up(-1.1 * low), round_up(1.1 * high)));
        self
    }

    /// Whether the two would be painted the same.
    pub fn looks_like(&self, other: &Self) -> bool {
        (&self.x, &self.y, &self.marks) == (&other.x, &other.y, &other.marks)
    }
}
