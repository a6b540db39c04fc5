//! How far apart colours are for people who lack one kind of cone. The tests of the palettes use it.

use egui::{Color32, Rgba};
use macroquad::math::{Mat3, Vec3, vec3};

/// In hundredths of Oklab, where a difference of about 2 can just be noticed.
const LEAST_DISTANCE: f32 = 12.0;

/// The rows of a matrix for linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity.
const VISIONS: [(&str, [[f32; 3]; 3]); 4] = [
    ("usual vision", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    (
        "protanopia",
        [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
    ),
    (
        "deuteranopia",
        [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    ),
    (
        "tritanopia",
        [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
    ),
];

fn times(rows: [[f32; 3]; 3], colour: Vec3) -> Vec3 {
    Mat3::from_cols_array_2d(&rows).transpose() * colour
}

/// Björn Ottosson's colour space, in which equal distances look about equally large.
fn oklab(linear: Vec3) -> Vec3 {
    let to_cones = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
    let to_lab = [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
    times(to_lab, times(to_cones, linear).powf(1.0 / 3.0))
}

/// Each pair that somebody could mix up, in words.
pub fn confusions(palette: &[Color32]) -> Vec<String> {
    let mut found = Vec::new();
    for (name, vision) in VISIONS {
        let seen = |colour: Color32| {
            let [red, green, blue, _] = Rgba::from(colour).to_array();
            oklab(times(vision, vec3(red, green, blue)).clamp(Vec3::ZERO, Vec3::ONE))
        };
        for (place, &one) in palette.iter().enumerate() {
            for &other in &palette[..place] {
                let distance = 100.0 * seen(one).distance(seen(other));
                if distance < LEAST_DISTANCE {
                    found.push(format!("{one:?} and {other:?} are {distance:.1} apart in {name}"));
                }
            }
        }
    }
    found
}

/// The phones' page must have the same colours, or it would lose what is checked here.
#[track_caller]
pub fn assert_apart_here_and_on_phones(palette: &[Color32]) {
    assert_eq!(confusions(palette), [""; 0]);
    let styles = concat!(
        include_str!("../../../assets/phones/page.css"),
        include_str!("../../../assets/phones/board.css")
    );
    for colour in palette {
        assert!(styles.contains(&colour.to_hex()[..7]), "the phones lack {colour:?}");
    }
}

#[test]
fn a_red_and_a_green_of_one_brightness_are_confused_only_without_green_cones() {
    let found = confusions(&[0xe8434a, 0x3cb44e].map(super::theme::rgb));
    assert!(found.len() == 1 && found[0].ends_with("deuteranopia"), "{found:?}");
}

#[test]
fn the_players_colours_stay_apart() {
    assert_apart_here_and_on_phones(&crate::table::Colour::ALL.map(super::theme::colour));
}
