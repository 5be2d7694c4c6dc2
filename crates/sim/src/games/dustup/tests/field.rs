use super::*;
use crate::Dice;

fn rough(dice: &mut Dice) -> Field {
    Field::from_fn(|_, _| f64::from(dice.below(256)))
}

fn anywhere(dice: &mut Dice) -> V2 {
    V2::new(dice.between(0.0, 63.0), dice.between(0.0, 63.0))
}

#[test]
fn the_height_equals_the_samples_at_the_corners() {
    let field = rough(&mut Dice::new(1, "field"));
    for (i, j) in (0..63).flat_map(|i| (0..63).map(move |j| (i, j))) {
        assert_eq!(field.height(V2::new(i as f64, j as f64)), field.samples()[i + 64 * j]);
    }
}

#[test]
fn the_height_is_continuous_across_cells() {
    let dice = &mut Dice::new(2, "field");
    let field = rough(dice);
    for _ in 0..5_000 {
        let (edge, along) = (f64::from(1 + dice.below(62)), dice.between(0.0, 63.0));
        let [x0, x1] = [edge.next_down(), edge].map(|x| field.height(V2::new(x, along)));
        let [y0, y1] = [edge.next_down(), edge].map(|y| field.height(V2::new(along, y)));
        assert!((x0 - x1).abs() < 1e-10 && (y0 - y1).abs() < 1e-10);
    }
}

#[test]
fn a_plane_is_reproduced_with_its_slope() {
    let (dice, slope) = (&mut Dice::new(3, "field"), V2::new(0.3, -0.7));
    let field = Field::from_fn(|_, at| 5.0 + slope.dot(at));
    for at in (0..5_000).map(|_| anywhere(dice)) {
        assert!((field.height(at) - 5.0 - slope.dot(at)).abs() < 1e-12);
        assert!((field.slope(at) - slope).length() < 1e-12);
    }
}

#[test]
fn the_slope_is_the_derivative_of_the_height() {
    let dice = &mut Dice::new(4, "field");
    let field = rough(dice);
    for at in (0..2_000).map(|_| anywhere(dice)) {
        let rise = |step: V2| (field.height(at + step * 1e-7) - field.height(at)) / 1e-7;
        assert!((field.slope(at) - V2::new(rise(EAST), rise(EAST.perp()))).length() < 1e-3);
    }
}

#[test]
fn the_height_is_zero_outside_and_for_a_non_finite_coordinate() {
    let field = Field::from_fn(|_, _| 7.0);
    for bad in [-1e-300, -1.0, 63.0, 64.0, 1e300, f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        assert_eq!(field.height_and_slope(V2::new(bad, 5.0)), (0.0, V2::ZERO));
        assert_eq!(field.height_and_slope(V2::new(5.0, bad)), (0.0, V2::ZERO));
    }
    assert_eq!(field.height(V2::new(0.0, 63.0_f64.next_down())), 7.0);
}

#[test]
fn the_blend_agrees_with_four_products_of_fixed_point_weights() {
    const ONE: u64 = 1 << 16;
    let dice = &mut Dice::new(5, "field");
    let field = rough(dice);
    for _ in 0..20_000 {
        let [x, y] = [(); 2].map(|()| u64::from(dice.below(63 << 16)));
        let (u, v, corner) = (x % ONE, y % ONE, (x / ONE + 64 * (y / ONE)) as usize);
        let weights = [(ONE - u) * (ONE - v), u * (ONE - v), (ONE - u) * v, u * v];
        let samples = [0, 1, 64, 65].map(|step| field.samples()[corner + step] as u64);
        let fixed: u64 = weights.iter().zip(samples).map(|(w, sample)| (w >> 16) * sample).sum();
        // Each weight is rounded down, by less than one part in 65,536.
        let lost =
            field.height(V2::new(x as f64, y as f64) / ONE as f64) * ONE as f64 - fixed as f64;
        assert!((-1e-6..=samples.iter().sum::<u64>() as f64).contains(&lost), "{lost}");
    }
}
