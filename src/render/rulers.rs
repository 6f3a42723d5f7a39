//! What a picture is measured by: the grid, the scale bar, the floor and the guide lines.

use super::beside::Beside;
use super::camera::round_below;
use super::scales::{amount, grid_value};
use super::sheet::Sheet;
use crate::experiments::Guide;
use crate::msg;
use glam::{DVec2, dvec2};

/// Calls `visit` with each grid line in view: the axis that it crosses, its number, and where, in pixels.
fn each_grid_line(Sheet { camera, .. }: &Sheet, visit: &dyn Fn(usize, i32, f64)) {
    let (spacing, reach) = (camera.grid_spacing(), camera.side / 2.0 / camera.scale);
    for axis in 0..2 {
        let number_at = |offset: f64| ((camera.centre[axis] + offset) / spacing) as i32;
        for number in number_at(-reach)..number_at(reach) + 1 {
            visit(axis, number, camera.to_pixels(DVec2::splat(f64::from(number) * spacing))[axis]);
        }
    }
}

/// The grid's lines. The two through the drum's centre are stronger.
pub fn grid(sheet: &Sheet) {
    let (pen, side, width) = (sheet.pen, sheet.camera.side, sheet.camera.pixel_ratio.round().max(1.0));
    pen.0.set_fill_style_str(&sheet.theme.quiet.css());
    each_grid_line(sheet, &|axis, number, at| {
        // On whole pixels, all lines look alike.
        let at = (at - width / 2.0).round();
        pen.faded(if number == 0 { 0.5 } else { 0.2 }, || match axis {
            0 => pen.0.fill_rect(at, 0.0, width, side),
            _ => pen.0.fill_rect(0.0, at, side, width),
        });
    });
}

/// The grid's values, along the bottom and the left, clear of the corners and their keys.
pub fn grid_labels(sheet: &Sheet) {
    let (side, em, spacing) = (sheet.camera.side, sheet.em(), sheet.camera.grid_spacing());
    // Long values are written at every other line.
    let is_tight = spacing * sheet.camera.scale < em * (1.4 + 0.55 * grid_value(9, spacing).to_string().len() as f64);
    each_grid_line(sheet, &|axis, number, at| {
        let value = grid_value(number, spacing);
        if axis == 0 && (2.0 * em..side - 2.0 * em).contains(&at) && !(is_tight && number % 2 != 0) {
            sheet.note(value, dvec2(at, side - 0.8 * em), "center", sheet.theme.quiet);
        } else if axis == 1 && (3.6 * em..side - 4.6 * em).contains(&at) {
            sheet.note(value, dvec2(0.3 * em, at), "left", sheet.theme.quiet);
        }
    });
}

/// A bar of a round length, at the bottom left, `lift` ems higher than it need be.
pub fn scale_bar(sheet: &Sheet, lift: f64) {
    let (camera, em) = (sheet.camera, sheet.em());
    let length = round_below(0.16 * camera.side / camera.scale);
    let left = dvec2(0.7 * em, camera.side - (0.7 + lift) * em);
    let (right, tick) = (left + dvec2(length * camera.scale, 0.0), dvec2(0.0, -0.35 * em));
    sheet.pen.path().line(&[left + tick, left, right, right + tick]);
    sheet.stroke(sheet.theme.quiet, 1.0);
    let label = if length < 0.01 { amount(1000.0 * length, "mm") } else { amount(length, "m") };
    sheet.note(label, right + dvec2(0.4 * em, -0.1 * em), "left", sheet.theme.quiet);
}

/// The level from which potential energy counts: a line from under the drum out to the right, with its name.
pub fn floor(sheet: &Sheet, level: f64) {
    let (camera, em) = (sheet.camera, sheet.em());
    let right = dvec2(camera.side - 0.5 * em, camera.to_pixels(dvec2(0.0, level)).y);
    sheet.pen.path().line(&[right, dvec2(camera.side / 2.0, right.y)]).stroke(sheet.theme.quiet, camera.pixel_ratio);
    sheet.note(msg!("floor-level"), right - dvec2(0.0, 0.8 * em), "right", sheet.theme.quiet);
}

/// A line with its label. Theory's is grey and dashed.
pub fn guide(sheet: &Sheet, beside: &mut Beside, guide: &Guide) {
    let (Sheet { pen, camera, theme }, em) = (sheet, sheet.em());
    let points: Vec<_> = guide.points.iter().map(|&point| camera.to_pixels(point)).collect();
    pen.path().line(&points);
    if guide.is_theory {
        pen.stroke_dashed(theme.quiet, camera.thin());
    } else {
        pen.stroke(theme.ink, camera.pixel_ratio);
    }
    if let Some((&end, label)) = points.last().zip(guide.label.clone()) {
        let ink = if guide.is_theory { theme.quiet } else { theme.ink };
        // The label stands after the line's end or, where there is no room, over it.
        let (place, align, direction) = if end.x + 4.0 * em < camera.side {
            (end + dvec2(0.4 * em, 0.0), "left", DVec2::X)
        } else {
            (end - dvec2(0.0, 0.8 * em), "right", DVec2::NEG_X)
        };
        sheet.note(label.clone(), place, align, ink);
        beside.keep_clear_of([place, place + pen.width_of(&label.to_string()) * direction]);
    }
}
