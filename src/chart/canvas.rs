//! A picture on an HTML canvas, sharp at any pixel density.

use super::surface::{Backend, FINE, Pen, Surface};
use super::{Picture, Point};
use js_sys::Array;
use plotters_backend::DrawingBackend;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

struct Canvas {
    backend: CanvasBackend,
    context: CanvasRenderingContext2d,
}

impl Backend for Canvas {
    fn plotters(&mut self) -> &mut impl DrawingBackend {
        &mut self.backend
    }

    fn stroke_dashed(&mut self, path: &[Point], pen: Pen, (dash, gap): (f64, f64)) {
        _ = self.context.set_line_dash(&Array::of2(&(dash * FINE).into(), &(gap * FINE).into()));
        self.stroke(path, Pen { dashes: None, ..pen });
        _ = self.context.set_line_dash(&Array::new());
    }
}

/// Sizes the canvas to `density` device pixels for each CSS pixel, and paints the picture on it.
pub fn draw(picture: &Picture, canvas: &HtmlCanvasElement, density: f64) -> Option<()> {
    let (width, height) = ((picture.size.0 * density).round(), (picture.size.1 * density).round());
    if (canvas.width(), canvas.height()) != (width as u32, height as u32) {
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.reset_transform().ok()?;
    context.clear_rect(0.0, 0.0, width, height);
    context.scale(density / FINE, density / FINE).ok()?;
    context.set_line_join("round");
    context.set_line_cap("round");
    picture.paint(&mut Canvas { backend: CanvasBackend::with_canvas_object(canvas.clone())?, context });
    Some(())
}
