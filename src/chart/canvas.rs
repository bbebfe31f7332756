//! A picture on an HTML canvas, sharp at any pixel density.

use super::surface::{Backend, FINE, Lettering, Pen, Surface, fine};
use super::{Frame, Picture, Point};
use js_sys::Array;
use plotters_backend::{BackendColor, DrawingBackend};
use plotters_canvas::CanvasBackend;
use std::f64::consts::TAU;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

struct Canvas {
    backend: CanvasBackend,
    context: CanvasRenderingContext2d,
    /// The size and alignment that the context is set to, if it is set for level text.
    type_set: Option<(f64, u8)>,
}

fn css(BackendColor { alpha, rgb: (red, green, blue) }: BackendColor) -> String {
    format!("rgba({red},{green},{blue},{alpha})")
}

// plotters sets the style anew for each shape, which is most of the cost of a thousand dots. These set it once.
impl Backend for Canvas {
    fn plotters(&mut self) -> &mut impl DrawingBackend {
        &mut self.backend
    }

    fn stroke_dashed(&mut self, path: &[Point], pen: Pen, (dash, gap): (f64, f64)) {
        _ = self.context.set_line_dash(&Array::of2(&(dash * FINE).into(), &(gap * FINE).into()));
        self.stroke(path, Pen { dashes: None, ..pen });
        _ = self.context.set_line_dash(&Array::new());
    }

    fn stroke_segments(&mut self, lines: &[[Point; 2]], pen: Pen) {
        self.context.set_stroke_style_str(&css(pen.colour));
        self.context.set_line_width(pen.width * FINE);
        self.context.begin_path();
        for [from, to] in lines {
            self.context.move_to(from.0 * FINE, from.1 * FINE);
            self.context.line_to(to.0 * FINE, to.1 * FINE);
        }
        self.context.stroke();
    }

    fn fill_boxes(&mut self, boxes: &[[Point; 2]], colour: BackendColor) {
        self.context.set_fill_style_str(&css(colour));
        for [from, to] in boxes {
            self.context.fill_rect(from.0 * FINE, from.1 * FINE, (to.0 - from.0) * FINE, (to.1 - from.1) * FINE);
        }
    }

    /// Setting the font is most of the cost of a label, and a chart's labels mostly share one.
    fn set_text(&mut self, text: &str, at: Point, lettering: Lettering) {
        let wanted = (!lettering.is_upright).then_some((lettering.size, lettering.align as u8));
        if wanted.is_some() && wanted == self.type_set {
            self.context.set_fill_style_str(&css(lettering.colour));
            _ = self.context.fill_text(text, at.0 * FINE, at.1 * FINE);
        } else {
            _ = self.backend.draw_text(text, &lettering, fine(at));
            self.type_set = wanted;
        }
    }

    fn fill_discs(&mut self, centres: &[Point], radius: f64, colour: BackendColor) {
        self.context.set_fill_style_str(&css(colour));
        for (x, y) in centres {
            self.context.begin_path();
            _ = self.context.arc(x * FINE, y * FINE, radius * FINE, 0.0, TAU);
            self.context.fill();
        }
    }

    /// The browser interpolates between the pixels as it enlarges them.
    fn draw_image(&mut self, pixels: &[[u8; 4]], columns: usize, frame: Frame) -> Option<()> {
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), columns as u32).ok()?;
        let small: HtmlCanvasElement = web_sys::window()?.document()?.create_element("canvas").ok()?.unchecked_into();
        small.set_width(image.width());
        small.set_height(image.height());
        context_of(&small)?.put_image_data(&image, 0.0, 0.0).ok()?;
        let [columns, rows] = [image.width(), image.height()].map(|pixels| f64::from(pixels - 1));
        let [left, top, width, height] = [frame.left, frame.top, frame.width, frame.height].map(|length| length * FINE);
        self.context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &small, 0.5, 0.5, columns, rows, left, top, width, height,
            )
            .ok()
    }
}

fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// Sizes the canvas to `density` device pixels for each CSS pixel, and paints the picture on it.
pub fn draw(picture: &Picture, canvas: &HtmlCanvasElement, density: f64) -> Option<()> {
    let (width, height) = ((picture.size.0 * density).round(), (picture.size.1 * density).round());
    if (canvas.width(), canvas.height()) != (width as u32, height as u32) {
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
    }
    let context = context_of(canvas)?;
    context.reset_transform().ok()?;
    context.clear_rect(0.0, 0.0, width, height);
    context.scale(density / FINE, density / FINE).ok()?;
    context.set_line_join("round");
    context.set_line_cap("round");
    picture.paint(&mut Canvas { backend: CanvasBackend::with_canvas_object(canvas.clone())?, context, type_set: None });
    Some(())
}
