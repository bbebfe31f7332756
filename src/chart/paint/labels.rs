//! Names written beside their marks, kept inside the chart and clear of each other.

use super::{Painter, text_width};
use crate::chart::{Ink, Mark, Point, Shape, clip};
use crate::format::plain;
use plotters_backend::text_anchor::HPos;

impl Painter<'_> {
    pub(super) fn labels(&mut self) {
        let (frame, size) = (self.frame, self.theme.type_size);
        let mut taken: Vec<(Point, f64)> = Vec::new();
        for mark in &self.figure.marks {
            let name = plain(&mark.name);
            let half = 0.5 * text_width(&name, size) + 2.0;
            let Some((x, y)) = self.label_centre(mark, half) else { continue };
            let x = x.min(frame.left + frame.width - half).max(frame.left + half);
            let is_free = |y: f64| {
                (frame.top..=frame.top + frame.height - 0.5 * size).contains(&y)
                    && taken.iter().all(|&(at, other)| (at.0 - x).abs() > half + other || (at.1 - y).abs() > size)
            };
            let nudges = [0.0, 1.7, -1.1, 2.8, -2.2, 3.9].map(|lines| y + lines * size);
            let y = nudges.into_iter().find(|&y| is_free(y)).unwrap_or(y);
            taken.push(((x, y), half));
            if mark.shape != Shape::Note {
                self.rectangle((x - half, y - 0.5 * size), (x + half, y + 0.5 * size), Ink::Paper, 0.7);
            }
            self.surface.write(&name, (x, y), self.lettering(mark.ink, HPos::Center));
        }
    }

    fn label_centre(&self, mark: &Mark, half_width: f64) -> Option<Point> {
        let (figure, lift) = (self.figure, 0.85 * self.theme.type_size);
        let first = figure.fractions_of(*mark.points.first()?);
        let visible = |point: Point| clip::is_inside(point).then(|| self.frame.to_pixels(point));
        match (&mark.shape, mark.label_at) {
            (Shape::Note, _) => visible(first),
            (Shape::Infinite { .. }, _) | (_, None | Some(f64::INFINITY)) => None,
            (Shape::Level, Some(at)) => visible((at, first.1)).map(|(x, y)| (x, y - lift)),
            (Shape::Upright, Some(at)) => {
                let side = if first.0 > 0.7 { -1.0 } else { 1.0 };
                visible((first.0, at)).map(|(x, y)| (x + side * (half_width + 3.0), y))
            }
            (_, Some(at)) => {
                let shown =
                    mark.points.iter().map(|&point| figure.fractions_of(point)).filter(|&point| clip::is_inside(point));
                let shown: Vec<Point> = shown.collect();
                let nearest =
                    (0..shown.len()).min_by(|&a, &b| (shown[a].0 - at).abs().total_cmp(&(shown[b].0 - at).abs()))?;
                let [before, here, after] = [nearest.saturating_sub(1), nearest, (nearest + 1).min(shown.len() - 1)]
                    .map(|index| self.frame.to_pixels(shown[index]));
                // Along the curve's upper normal, far enough for the label's nearest corner to clear it.
                let length = (after.0 - before.0).hypot(after.1 - before.1).max(1e-9);
                let (sine, cosine) = ((after.1 - before.1) / length, (after.0 - before.0) / length);
                let sideways = (4.0 * sine).clamp(-1.0, 1.0);
                Some((here.0 + sideways * (half_width + 3.0), here.1 - lift * cosine.abs().max(0.5)))
            }
        }
    }
}
