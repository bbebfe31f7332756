//! A figure as numbers: on hover, in a table and as CSV.

use super::{Figure, Mark, Point, Shape};
use crate::format::plain;
use plaintext::write_number;

impl Mark {
    /// The points, with the height of a bar or an area measured from its own floor.
    pub(super) fn values(&self) -> impl Iterator<Item = Point> {
        let floors =
            if let Shape::Area { floors } | Shape::Bars { floors, .. } = &self.shape { &floors[..] } else { &[] };
        self.points.iter().enumerate().map(move |(index, &(x, y))| (x, y - floors.get(index).unwrap_or(&0.0)))
    }

    /// The value at `x`: interpolated on a curve, or that of the nearest point if there is one within `reach`.
    fn value_near(&self, x: f64, reach: &dyn Fn(f64) -> bool) -> Option<f64> {
        match self.shape {
            Shape::Level => Some(self.points[0].1),
            Shape::Infinite { is_negative } => {
                let covers = |&(from, to): &Point| (from..=to).contains(&x) || reach(from);
                self.points.iter().any(covers).then_some(if is_negative { f64::NEG_INFINITY } else { f64::INFINITY })
            }
            Shape::Line => {
                let ends =
                    self.points.windows(2).find(|ends| ends[0].0 <= x && x <= ends[1].0 && ends[0].0 < ends[1].0)?;
                let value = ends[0].1 + (ends[1].1 - ends[0].1) * (x - ends[0].0) / (ends[1].0 - ends[0].0);
                Some(value).filter(|value| !value.is_nan())
            }
            Shape::Bars { .. } | Shape::Dots { .. } | Shape::Stems | Shape::ErrorBars { .. } => {
                let nearest = self.values().min_by(|a, b| (a.0 - x).abs().total_cmp(&(b.0 - x).abs()))?;
                let is_on_bar = matches!(self.shape, Shape::Bars { width, .. } if (nearest.0 - x).abs() <= width);
                (is_on_bar || reach(nearest.0)).then_some(nearest.1).filter(|value| !value.is_nan())
            }
            Shape::Area { .. }
            | Shape::Segments
            | Shape::Arrows
            | Shape::Shade { .. }
            | Shape::Upright
            | Shape::Note
            | Shape::Data
            | Shape::Grid(_) => None,
        }
    }
}

impl Figure {
    pub(super) fn named_marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| !mark.name.is_empty() && mark.shape != Shape::Note)
    }

    /// The x under a pointer that is this fraction of the way across, and each named mark's value there as shown.
    pub fn probe(&self, fraction: f64) -> (f64, Vec<(&Mark, f64)>) {
        let x = self.x.round_value_at(fraction);
        let x = if self.x.ticks == super::Ticks::Linear { x } else { x.round() + 0.0 };
        let reach = |other: f64| (self.x.fraction_of(other) - self.x.fraction_of(x)).abs() < 0.012;
        let values = self.named_marks().filter_map(|mark| Some((mark, mark.value_near(x, &reach)? * self.y.factor)));
        (x, values.filter(|_| !self.is_square).collect())
    }

    /// One row for each point of each named mark, in the units of the axes: name, x, y, and the error bar's half-height or
    /// the grid's value.
    pub fn rows(&self) -> Vec<(String, [Option<f64>; 3])> {
        let mut rows = Vec::new();
        for mark in self.named_marks() {
            for (index, (x, y)) in mark.values().enumerate().filter(|(_, point)| !point.0.is_nan() && !point.1.is_nan())
            {
                let mut add = |x: Option<f64>, y: Option<f64>, error: Option<f64>| {
                    let shown = |value: Option<f64>, factor: f64| value.map(|value| value * factor);
                    rows.push((
                        plain(&mark.name),
                        [shown(x, self.x.factor), shown(y, self.y.factor), shown(error, self.y.factor)],
                    ));
                };
                match &mark.shape {
                    Shape::Level => add(None, Some(y), None),
                    Shape::Upright => add(Some(x), None, None),
                    Shape::ErrorBars { errors } => add(Some(x), Some(y), Some(errors[index])),
                    Shape::Infinite { is_negative } => {
                        let value = Some(if *is_negative { f64::NEG_INFINITY } else { f64::INFINITY });
                        [x, y].into_iter().for_each(|end| add(Some(end), value, None));
                    }
                    _ => add(Some(x), Some(y), None),
                }
            }
        }
        // Last, because a grid would bury the shorter series.
        for mark in self.named_marks() {
            if let Shape::Grid(field) = &mark.shape {
                let row =
                    |((x, y), value)| (plain(&mark.name), [self.x.value_at(x), self.y.value_at(y), value].map(Some));
                rows.extend(field.samples().filter(|sample| !sample.1.is_nan()).map(row));
            }
        }
        rows
    }

    pub fn column_names(&self) -> [&str; 4] {
        let [x, y] = [(&self.x, "x"), (&self.y, if self.is_square { "y" } else { "value" })]
            .map(|(axis, name)| if axis.label.is_empty() { name } else { &axis.label });
        let has_grid = self.marks.iter().any(|mark| matches!(mark.shape, Shape::Grid(_)));
        ["series", x, y, if has_grid { "value" } else { "error bar" }]
    }

    pub fn to_csv(&self) -> String {
        // A leading apostrophe stops a spreadsheet from running a label such as "-log q" as a formula.
        let text = |cell: &str| {
            format!(
                "\"{}{}\"",
                if cell.starts_with(['=', '+', '-', '@']) { "'" } else { "" },
                cell.replace('"', "\"\"")
            )
        };
        let mut csv = format!("\u{feff}{}\r\n", self.column_names().map(text).join(","));
        for (name, numbers) in self.rows() {
            csv += &format!(
                "{},{}\r\n",
                text(&name),
                numbers.map(|number| number.map(write_number).unwrap_or_default()).join(",")
            );
        }
        csv
    }
}
