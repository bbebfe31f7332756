//! A picture as an SVG document.

use super::surface::{Backend, FINE, Pen, fine};
use super::{Picture, Point};
use plotters::element::{DashedPathElement, Drawable};
use plotters::style::{RGBAColor, ShapeStyle};
use plotters_backend::{BackendStyle, DrawingBackend};
use plotters_svg::SVGBackend;

impl Backend for SVGBackend<'_> {
    const TYPE_SCALE: f64 = 1.24;

    fn plotters(&mut self) -> &mut impl DrawingBackend {
        self
    }

    fn stroke_dashed(&mut self, path: &[Point], pen: Pen, dashes: (f64, f64)) {
        let ((red, green, blue), (dash, gap)) = (pen.colour.rgb, fine(dashes));
        let color = RGBAColor(red, green, blue, pen.colour.alpha);
        let style = ShapeStyle { color, filled: false, stroke_width: pen.stroke_width() };
        let dashed = DashedPathElement::new(Vec::<(i32, i32)>::new(), dash.max(1), gap, style);
        let size = self.get_size();
        _ = dashed.draw(path.iter().copied().map(fine), self, size);
    }
}

impl Picture<'_> {
    pub fn to_svg(&self) -> String {
        let (width, height) = self.size;
        let (fine_width, fine_height) = ((width * FINE) as u32, (height * FINE) as u32);
        let mut svg = String::new();
        self.paint(&mut SVGBackend::with_string(&mut svg, (fine_width, fine_height)));
        let true_size = format!(r#"width="{width}" height="{height}" stroke-linejoin="round" stroke-linecap="round""#);
        svg.replacen(&format!(r#"width="{fine_width}" height="{fine_height}""#), &true_size, 1)
    }
}
