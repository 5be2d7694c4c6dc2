//! The rivals' line: the path within the road that bends least.

use super::Station;

/// How far the line keeps from the edge.
const MARGIN: f64 = 2.1;
/// Long strides shape whole corners, and short ones then smooth them.
const STRIDES: [usize; 4] = [12, 6, 3, 1];
const PASSES: usize = 40;

pub(super) fn draw(road: &mut [Station]) {
    let count = road.len();
    let near = |road: &[Station], index: usize, stride: usize| {
        [count - stride, stride].map(|step| road[(index + step) % count].line)
    };
    for stride in STRIDES {
        for index in (0..PASSES).flat_map(|_| 0..count) {
            let ([a, b], [c, d]) = (near(road, index, stride), near(road, index, 2 * stride));
            // The cubic through four neighbours, pulled a little taut so that it is also short.
            let smooth = ((a + b) * 4.0 - c - d) / 6.0;
            let wanted = smooth.lerp((a + b) / 2.0, 0.1);
            let station = &mut road[index];
            let room = station.half_width - MARGIN;
            station.line = station.across(station.local(wanted).y.clamp(-room, room));
        }
    }
    for index in 0..count {
        let ([a, b], here) = (near(road, index, 6), road[index].line);
        let sides = (here - a).length() * (b - here).length() * (b - a).length();
        road[index].line_curvature = 2.0 * (here - a).cross(b - here) / sides.max(1e-9);
    }
}
