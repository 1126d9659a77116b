//! Types, their spaces, and the derive macro.

use fusion_animate::{
    Animatable, Animator, Color, ColorSpace, Gradient, GradientShape, Insets, Leg, Linear, Mover,
    Point, Rect, Size, Space, Vec2, Wrapped,
};
use fusion_core::Observer;

use crate::{Log, advance, assert_near, assert_within};

const RED: Color = Color::rgb8(255, 0, 0);
const BLUE: Color = Color::rgb8(0, 0, 255);

fn halfway<T: Animatable>(from: T, to: T) -> T {
    let animator = Animator::new(from, Mover::linear(1.0));
    animator.set_goal(to.clone());
    advance(0.5);
    let middle = animator.get();
    advance(0.5);
    assert!(animator.get() == to);
    middle
}

#[track_caller]
fn assert_same_color(actual: Color, expected: Color, tolerance: f64) {
    for (actual, expected) in actual.to_srgb().into_iter().zip(expected.to_srgb()) {
        assert_within(actual, expected, tolerance);
    }
}

#[test]
fn numbers_geometry_arrays_and_tuples_move_linearly() {
    assert_eq!(halfway(0.0_f32, 3.0), 1.5);
    assert_eq!(halfway(200_u8, 101), 151);
    assert_eq!(halfway(0, u64::MAX - 1), 1 << 63);
    assert_eq!(halfway(Point::ZERO, Point::new(2.0, 4.0)), Point::new(1.0, 2.0));
    assert_eq!(halfway(Size::ZERO, Size::new(2.0, 4.0)), Size::new(1.0, 2.0));
    assert_eq!(halfway(Rect::ZERO, Rect::new(2.0, 4.0, 6.0, 8.0)), Rect::new(1.0, 2.0, 3.0, 4.0));
    assert_eq!(halfway(Insets::ZERO, Insets::uniform(2.0)), Insets::uniform(1.0));
    assert_eq!(halfway(([0.0, 2.0], 0, "a"), ([2.0, 6.0], -9, "b")), ([1.0, 4.0], -5, "a"));
}

#[test]
fn an_integer_is_rounded_where_it_is_read_and_not_in_its_state() {
    let whole = Animator::new(0_u8, Mover::default());
    let exact = Animator::new(0.0_f64, Mover::default());
    for goal in [3, 4].into_iter().cycle().take(200) {
        whole.set_goal(goal);
        exact.set_goal(goal.into());
        advance(0.002);
        assert_eq!(f64::from(whole.get()), exact.get().round());
    }
    assert_eq!(whole.get(), 3);
}

#[test]
fn a_type_with_no_components_switches_at_the_end_and_the_latest_goal_wins() {
    let label = Animator::new("a", Mover::spring(20.0, 0.2));
    let seen = Log::new();
    Observer::on_change(label, seen.sink());

    label.set_goal("b");
    for _ in 0..50 {
        advance(0.01);
    }
    label.set_goal("c");
    while label.is_moving() {
        assert_eq!(label.get(), "a");
        advance(0.01);
    }

    assert_eq!(seen.take(), ["c"]);
}

#[test]
fn a_wrapped_value_keeps_its_velocity_across_the_seam() {
    let heading = Animator::in_space(170.0, Mover::linear(1.0), Wrapped::new(-180.0..180.0));
    heading.set_goal(-150.0);
    advance(0.5);

    heading.move_to(100.0, Mover::coast());
    advance(0.5);

    assert_near(heading.get(), -150.0);
    assert_eq!(Wrapped::new(0.0..24.0).interpolate(&23, &1, 0.4), 0);
}

#[test]
fn a_tuple_of_spaces_is_a_space() {
    let both =
        Animator::in_space((350.0, 350.0), Mover::linear(1.0), (Linear, Wrapped::new(0.0..360.0)));
    both.set_goal((10.0, 10.0));
    advance(0.25);
    assert_eq!((both.get(), both.velocity()), ((265.0, 355.0), (-340.0, 20.0)));
}

#[test]
fn anyone_can_write_a_space() {
    struct Logarithmic;
    impl Space<f64> for Logarithmic {
        fn displacement(&self, leg: Leg<'_, f64>, out: &mut [f64]) {
            out[0] = (leg.start / leg.goal).ln();
        }
        fn position(&self, leg: Leg<'_, f64>, displacement: &[f64]) -> f64 {
            leg.goal * displacement[0].exp()
        }
    }
    let zoom = Animator::in_space(1.0, Mover::linear(1.0), Logarithmic);
    zoom.set_goal(100.0);
    advance(0.5);
    assert_near(zoom.get(), 10.0);
}

#[test]
fn red_stays_red_as_it_fades_even_when_a_spring_overshoots() {
    for space in [ColorSpace::Oklab, ColorSpace::Oklch, ColorSpace::LinearSrgb, ColorSpace::Srgb] {
        let fill = Animator::in_space(RED, Mover::spring(20.0, 0.3), space);
        fill.set_goal(Color::TRANSPARENT);
        while fill.is_moving() {
            assert_same_color(fill.get().with_alpha(1.0), RED, 1e-6);
            advance(0.01);
        }
        assert_eq!(fill.get(), Color::TRANSPARENT);
    }
}

#[test]
fn restarting_a_colour_does_not_bend_its_way() {
    for space in [ColorSpace::Oklab, ColorSpace::Oklch, ColorSpace::LinearSrgb, ColorSpace::Srgb] {
        for goal in [BLUE.with_alpha(0.5), Color::rgb8(128, 128, 128)] {
            let spring = Mover::spring(12.0, 0.4);
            let [calm, restarted] =
                [(); 2].map(|()| Animator::in_space(RED, spring.clone(), space));
            for fill in [calm, restarted] {
                fill.set_goal(goal);
            }
            for key in 0..20 {
                advance(0.03);
                restarted.set_mover(spring.clone().with_key(key));
                assert_same_color(restarted.get(), calm.get(), 1e-6);
            }
        }
    }
}

#[test]
fn colours_parse_from_css() {
    let parse = |text: &str| text.parse::<Color>();
    assert_eq!(parse(" #8B7cFF "), Ok(Color::rgb8(0x8b, 0x7c, 0xff)));
    assert_eq!(parse("Teal"), Ok(Color::rgb8(0, 128, 128)));
    assert_eq!(parse("rgb(255 0 0 / 30%)"), Ok(RED.with_alpha(0.3)));
    assert_same_color(parse("oklch(0.62796 0.25768 29.234)").unwrap(), RED, 1e-3);
    assert!(parse("#12345").unwrap_err().to_string().contains("`#12345` is not a CSS colour"));
}

#[test]
fn a_gradients_centre_and_radius_glide() {
    let middle = halfway(
        Gradient::circular((0.0, 1.0), 10.0, [(0.0, RED)]),
        Gradient::circular((1.0, 0.5), 30.0, [(0.0, RED), (1.0, BLUE)]),
    );
    let GradientShape::Circular { center, radius, .. } = middle.shape() else {
        panic!("{:?} is not circular", middle.shape())
    };
    assert_eq!((center, radius), (Point::new(0.5, 0.75), 20.0));
}

#[test]
fn a_gradient_takes_another_shape_at_once_while_its_colours_glide() {
    let linear = Gradient::linear(0.0, [(0.0, RED)]);
    let conic = Gradient::conic((0.2, 0.4), 0.0, [(0.0, BLUE)]);
    for (from, to) in [(linear.clone(), conic.clone()), (conic, linear)] {
        let middle = halfway(from, to.clone());
        assert_eq!(middle.shape(), to.shape());
        assert_same_color(middle.stops()[0].1, RED.mix(BLUE, 0.5), 1e-9);
    }
}

#[test]
fn a_gradients_centre_keeps_its_velocity_when_a_new_goal_has_more_stops() {
    let fill = Animator::new(Gradient::radial((0.0, 0.0), [(0.0, RED)]), Mover::linear(1.0));
    fill.set_goal(Gradient::radial((1.0, 0.0), [(0.0, RED)]));
    advance(0.5);
    fill.move_to(Gradient::radial((0.0, 0.0), [(0.0, RED), (1.0, BLUE)]), Mover::default());
    advance(1e-6);
    assert_within(fill.velocity()[11], 1.0, 1e-3);
}

#[test]
fn gradients_with_different_numbers_of_stops_animate() {
    let two = Gradient::linear(0.25, [(1.0, BLUE), (0.0, RED)]);
    let three =
        Gradient::linear(std::f64::consts::TAU - 0.25, [(0.0, RED), (0.5, BLUE), (1.0, RED)]);

    for middle in [halfway(two.clone(), three.clone()), halfway(three.clone(), two.clone())] {
        let offsets: Vec<_> = middle.stops().iter().map(|stop| stop.0).collect();
        assert_eq!(offsets, [0.0, 0.75, 1.0]);
        assert_near(middle.angle().cos(), 1.0);
        assert_same_color(middle.stops()[2].1, RED.mix(BLUE, 0.5), 1e-9);
    }

    let fill = Animator::new((two.clone(), 0.0), Mover::linear(1.0));
    fill.set_goal((Gradient::linear(0.25, []), 8.0));
    advance(0.5);
    fill.move_to((three, 0.0), Mover::default());
    assert_eq!(fill.velocity().1, 8.0);
}

#[derive(Animatable, Clone, Debug, PartialEq)]
enum Mood {
    Calm,
    Loud(u8),
}

#[derive(Animatable, Clone, Debug, PartialEq)]
struct Sprite<P> {
    position: P,
    #[animate(space = Wrapped::new(0.0..360.0))]
    heading: f64,
    mood: Mood,
    #[animate(discrete)]
    tags: Vec<char>,
}

#[derive(Animatable, Clone, Debug, PartialEq)]
#[animate(crate = ::fusion_animate)]
struct Pair(Sprite<Vec2>, #[animate(space = ColorSpace::Srgb)] Color);

fn sprite(x: f64, heading: f64, mood: Mood, tags: &str) -> Sprite<Vec2> {
    Sprite { position: Vec2::new(x, 0.0), heading, mood, tags: tags.chars().collect() }
}

#[test]
fn a_derived_struct_composes_the_spaces_of_its_fields() {
    let from = Pair(sprite(0.0, 340.0, Mood::Calm, "a"), Color::BLACK);
    let to = Pair(sprite(8.0, 40.0, Mood::Loud(3), "bc"), Color::WHITE);

    let grey = Color::srgb(0.5, 0.5, 0.5, 1.0);
    assert_eq!(halfway(from, to), Pair(sprite(4.0, 10.0, Mood::Calm, "a"), grey));
}

#[test]
fn a_derived_struct_has_a_flat_velocity_and_a_finite_substitute() {
    let moving = Animator::new(sprite(0.0, 0.0, Mood::Calm, ""), Mover::coast());
    moving.set_velocity(vec![2.0, 0.0, -20.0, 0.0, 0.0]);
    advance(1.0);
    assert_eq!(moving.get(), sprite(2.0, 340.0, Mood::Calm, ""));

    let spoilt = sprite(f64::NAN, 5.0, Mood::Calm, "a");
    assert_eq!(spoilt.finite_substitute(), Some(sprite(0.0, 5.0, Mood::Calm, "a")));
}

#[cfg(feature = "glam")]
mod with_glam {
    use glam::{DQuat, DVec3, Quat, Vec3};

    use super::*;

    #[test]
    fn a_position_and_a_rotation_make_a_rigid_transform() {
        let goal = (Vec3::new(2.0, 4.0, 6.0), -Quat::from_rotation_y(1.0));
        let (position, rotation) = halfway((Vec3::ZERO, Quat::IDENTITY), goal);

        assert_eq!(position, Vec3::new(1.0, 2.0, 3.0));
        assert!(rotation.dot(Quat::from_rotation_y(0.5)).abs() > 1.0 - 1e-6);
    }

    #[test]
    fn retargeting_a_spinning_rotation_keeps_its_angular_velocity() {
        const H: f64 = 1e-7;
        let mut rng = fastrand::Rng::with_seed(3);
        let mut vector = || DVec3::from_array([(); 3].map(|()| 4.0 * rng.f64() - 2.0));
        let turning = Animator::new(DQuat::IDENTITY, Mover::spring(5.0, 0.5));
        turning.set_velocity(vector());
        for _ in 0..50 {
            advance(0.1);
            let before = turning.velocity();

            turning.set_goal(DQuat::from_scaled_axis(vector()));

            let turn = turning.value_in(H) * turning.get().conjugate();
            let measured = turn.xyz() * turn.w.signum() * 2.0 / H;
            assert!(turning.velocity().abs_diff_eq(before, 1e-9));
            assert!(measured.abs_diff_eq(before, 1e-4), "{measured} is not {before}");
        }
    }
}
