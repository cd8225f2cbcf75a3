//! Lines, rectangles, arcs and triangles against their geometry.

use candybar_midp::{Point, Rect, Size, Stroke};
use proptest::prelude::*;

use crate::support::scene::{Place, Scene, holds, number, place, point, rect, scene};
use crate::support::seeded;

fn is_steep(a: Place, b: Place) -> bool {
    (b.0 - a.0).abs() < (b.1 - a.1).abs()
}

/// Whether a pixel is the nearest to a line at its step. A tie goes towards the lower end.
fn is_on_line(a: Place, b: Place, (x, y): Place) -> bool {
    let (a, b) = if a.1 <= b.1 { (a, b) } else { (b, a) };
    let across = (if b.0 < a.0 { a.0 - x } else { x - a.0 }, (b.0 - a.0).abs());
    let down = (y - a.1, b.1 - a.1);
    let ((step, steps), (drift, drifts)) =
        if is_steep(a, b) { (down, across) } else { (across, down) };
    let error = 2 * (step * drifts - drift * steps);
    (x, y) == a || (0..=steps).contains(&step) && (-steps..steps).contains(&error)
}

fn is_in_triangle([a, b, c]: [Place; 3], at: Place) -> bool {
    let edges = [(a, b), (b, c), (c, a)];
    let sides =
        edges.map(|(a, b)| ((b.0 - a.0) * (at.1 - a.1) - (b.1 - a.1) * (at.0 - a.0)).signum());
    sides == [1; 3] || sides == [-1; 3] || edges.iter().any(|&(a, b)| is_on_line(a, b, at))
}

/// A rounded box, which is a pixel larger each way if it is outlined.
struct Rounded {
    area: Rect,
    arc: Size,
    outlined: bool,
}

impl Rounded {
    /// For each axis: a pixel's distance from the start, the box's length, and the arc's.
    fn axes(&self, (x, y): Place) -> [(i128, i128, i128); 2] {
        let Self { area, arc, outlined } = *self;
        let grown = |len: i32| i128::from(len) + i128::from(outlined);
        [(x, area.x, area.width, arc.width), (y, area.y, area.height, arc.height)].map(
            |(at, start, len, arc)| {
                (at - i128::from(start), grown(len), grown(arc).min(grown(len)))
            },
        )
    }

    fn is_inside(&self, at: Place) -> bool {
        let axes = self.axes(at);
        // In half pixels, outwards from the centre of the nearest corner's ellipse.
        let [(x, width), (y, height)] =
            axes.map(|(at, len, arc)| (arc - 1 - 2 * at.min(len - 1 - at), arc));
        axes.iter().all(|&(at, len, _)| (0..len).contains(&at))
            && (x <= 1
                || y <= 1
                || (x * height).pow(2) + (y * width).pow(2) <= (width * height).pow(2))
    }

    fn covers(&self, scene: &Scene, (x, y): Place) -> bool {
        let neighbours = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        let is_edge = || !neighbours.iter().all(|&at| self.is_inside(at));
        let (column, row) = scene.on_target((x, y));
        let is_inked = scene.stroke == Stroke::Solid || (column + row) % 2 == 0;
        self.is_inside((x, y)) && (!self.outlined || is_edge() && is_inked)
    }

    /// Whether a pixel is between two angles, unless it is too near one of them to say.
    fn is_in_sector(&self, at: Place, start: i32, sweep: i32) -> Option<bool> {
        let [right, down] =
            self.axes(at).map(|(at, len, _)| (2 * at + 1 - len) as f64 / len as f64);
        let turned = (-down).atan2(right).to_degrees() - f64::from(start % 360);
        let turned = (turned * f64::from(sweep.signum())).rem_euclid(360.0);
        let sweep = f64::from(sweep).abs();
        let is_close = [0.0, sweep, 360.0].iter().any(|edge| (turned - edge).abs() < 1e-4);
        if sweep == 0.0 || sweep >= 360.0 {
            return Some(sweep > 0.0);
        }
        (!is_close && (right, down) != (0.0, 0.0)).then_some(turned < sweep)
    }
}

/// Two points, of which the second may be the first's reflection in the target.
fn ends() -> impl Strategy<Value = [Point; 2]> {
    (point(), point(), any::<bool>())
        .prop_map(|(a, b, opposite)| [a, if opposite { b - a } else { b }])
}

fn angle() -> impl Strategy<Value = i32> {
    prop_oneof![4 => -400..400, 2 => (-9..9).prop_map(|eighths| eighths * 45), 1 => number()]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_line_is_the_nearest_pixel_at_each_step(scene in scene(), ends in ends()) {
        let [from, to] = ends.map(|end| scene.aim(end));
        let (a, b) = (place(from), place(to));
        scene.check_shape(|g| g.draw_line(from, to), |at| {
            let (x, y) = scene.on_target(at);
            let is_dot = if is_steep(a, b) { y % 2 == 0 } else { x % 2 == 0 };
            Some(is_on_line(a, b, at) && (scene.stroke == Stroke::Solid || is_dot))
        });
    }

    #[test]
    fn a_filled_rectangle_is_its_width_by_its_height(scene in scene(), area in rect()) {
        let area = scene.aim_rect(area);
        scene.check_shape(|g| g.fill_rect(area), |at| Some(holds(area, at)));
    }

    #[test]
    fn an_outlined_rectangle_is_a_pixel_larger(scene in scene(), area in rect()) {
        let shape = Rounded { area: scene.aim_rect(area), arc: Size::default(), outlined: true };
        scene.check_shape(|g| g.draw_rect(shape.area), |at| Some(shape.covers(&scene, at)));
    }

    #[test]
    fn a_rounded_rectangle_has_the_corners_of_an_ellipse(
        scene in scene(), area in rect(), arc in (number(), number()), outlined: bool,
    ) {
        let (area, arc) = (scene.aim_rect(area), Size::from(arc));
        scene.check_shape(
            |g| if outlined { g.draw_round_rect(area, arc) } else { g.fill_round_rect(area, arc) },
            |at| Some(Rounded { area, arc, outlined }.covers(&scene, at)),
        );
    }

    #[test]
    fn an_arc_is_the_part_of_an_ellipse_between_its_angles(
        scene in scene(), area in rect(), start in angle(), sweep in angle(), outlined: bool,
    ) {
        let area = scene.aim_rect(area);
        let shape = Rounded { area, arc: area.size(), outlined };
        scene.check_shape(
            |g| if outlined { g.draw_arc(area, start, sweep) } else { g.fill_arc(area, start, sweep) },
            |at| if shape.covers(&scene, at) { shape.is_in_sector(at, start, sweep) } else { Some(false) },
        );
    }

    #[test]
    fn a_triangle_is_its_inside_and_its_three_lines(scene in scene(), [a, b] in ends(), c in point()) {
        let [a, b, c] = [a, b, c].map(|corner| scene.aim(corner));
        let corners = [a, b, c].map(place);
        scene.check_shape(|g| g.fill_triangle(a, b, c), |at| Some(is_in_triangle(corners, at)));
    }
}
