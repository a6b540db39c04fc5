//! The master, the apprentice, the monsters and the spells. Each figure stands on the origin, and
//! looks along x.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use macroquad::math::vec3;

use crate::{
    rules::magic::{Species, Spell},
    ui::kit::{model::Model, theme::rgb},
};

const SKIN: u32 = 0xf0c49a;
const BARK: u32 = 0x6b4a2f;
const IVORY: u32 = 0xf6f1e2;

fn paint(colour: u32, parts: impl IntoIterator<Item = Model>) -> Model {
    Model::of(parts).painted(rgb(colour))
}

/// With these radii, around that point.
fn egg([x, y, z]: [f32; 3], [at_x, at_y, at_z]: [f32; 3]) -> Model {
    Model::ball(1.0).scaled(x, y, z).at(at_x, at_y, at_z)
}

fn limb(from: [f32; 3], to: [f32; 3], radius: f32) -> Model {
    Model::of([Model::rod(from.into(), to.into(), radius), egg([radius * 1.25; 3], to)])
}

/// Leaning back by `lean`.
fn spike(radius: f32, height: f32, lean: f32, [x, y, z]: [f32; 3]) -> Model {
    Model::cone(radius, height, 10).rolled(lean).at(x, y, z)
}

fn eyes(radius: f32, [x, y, z]: [f32; 3]) -> Model {
    let pupil = egg([radius * 0.55; 3], [x + radius * 0.62, y, z + radius * 0.1]);
    Model::of([paint(0xffffff, [egg([radius; 3], [x, y, z])]), paint(0x16120e, [pupil])]).paired()
}

/// That many, each turned a step further round the y axis.
fn around(count: usize, part: impl Fn(f32) -> Model) -> Model {
    Model::of((0..count).map(|step| part(step as f32).turned(step as f32 * TAU / count as f32)))
}

fn hat(radius: f32, height: f32) -> Model {
    Model::of([Model::cylinder(radius * 1.7, 0.05), spike(radius, height, 0.12, [0.0, 0.02, 0.0])])
}

fn magician(robe: u32, gem: u32) -> Model {
    let gown = Model::lathe(&[[0.0, 0.0], [0.58, 0.0], [0.4, 0.8], [0.24, 1.35], [0.0, 1.4]], 20);
    let arms = [
        limb([0.0, 1.15, 0.22], [0.45, 0.95, 0.45], 0.11),
        limb([0.0, 1.15, -0.22], [0.2, 0.75, -0.48], 0.11),
    ];
    Model::of([
        paint(robe, [gown, hat(0.33, 0.95).at(0.0, 1.82, 0.0)].into_iter().chain(arms)),
        paint(
            SKIN,
            [
                egg([0.33; 3], [0.0, 1.6, 0.0]),
                egg([0.1, 0.07, 0.07], [0.34, 1.57, 0.0]),
                egg([0.1; 3], [0.58, 0.95, 0.48]),
            ],
        ),
        eyes(0.075, [0.26, 1.68, 0.13]),
        paint(BARK, [Model::rod(vec3(0.62, 0.0, 0.5), vec3(0.62, 1.9, 0.5), 0.04)]),
        paint(gem, [egg([0.14; 3], [0.62, 2.0, 0.5])]),
    ])
}

pub fn apprentice() -> Model {
    magician(0x2f7fc4, 0x7de8ff)
}

pub fn master() -> Model {
    Model::of([
        magician(0x6d4196, 0xf2bf4f),
        paint(
            IVORY,
            [
                spike(0.27, 0.95, PI + 0.25, [0.2, 1.5, 0.0]),
                egg([0.08, 0.04, 0.11], [0.28, 1.77, 0.14]).paired(),
            ],
        ),
        paint(0xd9483b, [egg([0.26, 0.1, 0.13], [0.58, 0.08, 0.12])]),
    ])
}

pub fn tower() -> Model {
    let window = |height, turn| Model::block(0.2, 0.7, 0.45).at(1.5, height, 0.0).turned(turn);
    Model::of([
        paint(0xa39a8c, [Model::lathe(&[[1.75, -0.3], [1.5, 2.0], [1.45, 5.2], [1.75, 5.4]], 14)]),
        paint(0x9c3f38, [Model::cone(2.1, 2.4, 14).at(0.0, 5.4, 0.0)]),
        paint(BARK, [Model::rounded_block(vec3(0.4, 2.0, 1.0), 0.18).at(1.52, 0.8, 0.0)]),
        paint(0xffd976, [window(3.0, 0.5), window(4.3, -0.4)]),
    ])
    .rolled(-0.06)
}

pub fn cauldron() -> Model {
    let pot = Model::lathe(&[[0.0, 0.1], [0.5, 0.2], [0.68, 0.6], [0.55, 1.0]], 20);
    let bubbles = around(3, |step| egg([0.09 + 0.02 * step; 3], [0.25, 1.02 + 0.16 * step, 0.0]));
    Model::of([
        paint(0x33373d, [pot, Model::ring(0.57, 0.07).at(0.0, 1.0, 0.0)]),
        paint(0x8be05a, [Model::cylinder(0.54, 0.1).at(0.0, 0.88, 0.0), bubbles]),
        paint(0xff8a3c, [around(7, |_| spike(0.14, 0.4, -0.3, [0.5, 0.0, 0.0]))]),
    ])
}

pub fn fir() -> Model {
    let boughs = (0..3)
        .map(|tier| tier as f32)
        .map(|tier| Model::cone(1.2 - 0.28 * tier, 1.6, 9).at(0.0, 0.7 + 0.85 * tier, 0.0));
    Model::of([paint(BARK, [Model::cylinder(0.2, 0.8)]), paint(0x2f6b45, boughs)])
}

fn brute(hide: u32, girth: f32) -> Model {
    let limbs = [
        limb([0.0, 0.6, 0.22], [0.1, 0.14, 0.3], 0.15),
        limb([0.0, 1.2, girth * 0.8], [0.45, 0.7, girth + 0.15], 0.12),
    ];
    Model::of([
        paint(
            hide,
            [
                egg([girth, 0.6, girth], [0.0, 0.9, 0.0]),
                egg([0.4; 3], [0.12, 1.65, 0.0]),
                egg([0.2, 0.11, 0.11], [0.55, 1.6, 0.0]),
                Model::of(limbs).paired(),
            ],
        ),
        paint(
            BARK,
            [
                egg([girth * 0.95, 0.3, girth * 0.95], [0.0, 0.6, 0.0]),
                limb([0.5, 0.6, girth + 0.2], [0.85, 1.5, girth + 0.3], 0.11),
            ],
        ),
        eyes(0.1, [0.42, 1.78, 0.16]),
    ])
}

fn lizard(hide: u32, crest: u32) -> Model {
    let legs = [0.45, -0.4].map(|x| limb([x, 0.5, 0.3], [x + 0.15, 0.12, 0.62], 0.11));
    let ridge = (0..5).map(|step| step as f32).map(|step| {
        spike(0.16, 0.55 - 0.05 * step, 0.4, [0.5 - 0.33 * step, 0.95 - 0.08 * step, 0.0])
    });
    Model::of([
        paint(
            hide,
            [
                egg([0.9, 0.42, 0.45], [0.0, 0.58, 0.0]),
                egg([0.5, 0.3, 0.36], [0.95, 1.0, 0.0]),
                spike(0.3, 1.3, 1.25, [-0.6, 0.55, 0.0]),
                Model::of(legs).paired(),
            ],
        ),
        paint(crest, ridge),
        eyes(0.13, [1.1, 1.25, 0.2]),
    ])
}

fn wings(span: f32) -> Model {
    Model::prism(&[[0.3, 0.0], [0.1, span], [-0.9, span * 0.75], [-0.5, 0.0]], 0.06)
        .tipped(0.7)
        .at(0.0, 1.0, 0.25)
        .paired()
}

pub fn monster(species: Species) -> Model {
    match species {
        Species::Goblin => {
            let ears = Model::cone(0.14, 0.6, 8).tipped(1.2).at(0.05, 1.72, 0.3).paired();
            Model::of([brute(0x7fae45, 0.42), paint(0x7fae45, [ears])]).scaled(0.85, 0.85, 0.85)
        }
        Species::Troll => {
            let tusks = spike(0.06, 0.3, -0.2, [0.45, 1.38, 0.2]).paired();
            Model::of([brute(0x858f9c, 0.72), paint(IVORY, [tusks])]).scaled(1.25, 1.25, 1.25)
        }
        Species::Salamander => lizard(0xe2572b, 0xffd23c),
        Species::Dragon => {
            let horns = spike(0.08, 0.5, 0.6, [0.75, 1.2, 0.18]).paired();
            Model::of([
                lizard(0xb52f2f, 0x571c24),
                paint(0xe8843c, [wings(1.3)]),
                paint(IVORY, [horns]),
            ])
            .scaled(1.3, 1.3, 1.3)
        }
        Species::Newt => lizard(0x3d8fae, 0x9fe3e0).scaled(1.2, 0.95, 1.0),
        Species::Kelpie => {
            let legs = [0.5, -0.5].map(|x| limb([x, 1.0, 0.22], [x, 0.12, 0.26], 0.1));
            let neck = limb([0.55, 1.2, 0.0], [0.9, 1.95, 0.0], 0.22);
            let mane = (0..4)
                .map(|step| step as f32)
                .map(|step| spike(0.14, 0.55, 1.5, [0.78 - 0.11 * step, 2.1 - 0.22 * step, 0.0]));
            Model::of([
                paint(
                    0x38759e,
                    [
                        egg([0.85, 0.42, 0.38], [0.0, 1.15, 0.0]),
                        neck,
                        egg([0.48, 0.22, 0.21], [1.2, 1.95, 0.0]),
                        Model::of(legs).paired(),
                    ],
                ),
                paint(0x69d1b0, mane.chain([spike(0.16, 1.0, 2.5, [-0.75, 1.3, 0.0])])),
                paint(
                    IVORY,
                    (0..4).map(|step| {
                        spike(0.04, 0.16, PI, [1.2 + 0.1 * step as f32, 1.84, 0.12]).paired()
                    }),
                ),
                eyes(0.09, [1.12, 2.1, 0.15]),
            ])
        }
        Species::Turnip => Model::of([
            paint(
                0xeadfd0,
                [
                    spike(0.6, 0.7, PI, [0.0, 0.7, 0.0]),
                    limb([0.0, 0.5, 0.2], [0.1, 0.08, 0.45], 0.07).paired(),
                ],
            ),
            paint(0xa8509c, [egg([0.78, 0.62, 0.78], [0.0, 1.05, 0.0])]),
            paint(
                0x4f9d3c,
                [around(5, |_| egg([0.12, 0.6, 0.24], [0.0, 0.55, 0.0]).rolled(0.4))
                    .at(0.0, 1.55, 0.0)],
            ),
            paint(0x16120e, [limb([0.8, 1.3, 0.08], [0.68, 1.46, 0.42], 0.04).paired()]),
            eyes(0.15, [0.64, 1.18, 0.27]),
        ]),
        Species::Willow => Model::of([
            paint(
                BARK,
                [
                    Model::cylinder(0.4, 2.0).at(0.0, 0.3, 0.0),
                    around(5, |_| limb([0.2, 0.5, 0.0], [0.75, 0.1, 0.0], 0.12)),
                    limb([0.0, 1.2, 0.3], [0.7, 1.4, 0.9], 0.09).paired(),
                ],
            ),
            paint(
                0x7fb54a,
                [
                    egg([1.1, 0.55, 1.1], [0.0, 2.55, 0.0]),
                    around(9, |step| egg([0.15, 0.45 + 0.2 * (step % 2.0), 0.2], [1.0, 2.2, 0.0])),
                ],
            ),
            eyes(0.13, [0.34, 1.4, 0.17]),
        ]),
        Species::Gust => {
            let tiers = (0..7).map(|tier| tier as f32).map(|tier| {
                Model::ring(0.12 + 0.11 * tier, 0.15).at(
                    0.12 * (tier * 1.3).sin(),
                    0.15 + 0.26 * tier,
                    0.0,
                )
            });
            let hats = [(0x7a3b2e, 0.0), (0x2f5d8a, 0.35), (0xd9b13b, 0.7)].map(|(felt, up)| {
                paint(felt, [hat(0.45 - 0.2 * up, 0.6).rolled(up - 0.3).at(0.0, 1.88 + up, 0.0)])
            });
            Model::of([paint(0xcfdbe6, tiers), Model::of(hats), eyes(0.14, [0.82, 1.5, 0.24])])
        }
        Species::Raven => Model::of([
            paint(
                0x2b2f45,
                [
                    egg([0.7, 0.5, 0.45], [0.0, 0.0, 0.0]).rolled(0.5).at(0.0, 0.95, 0.0),
                    egg([0.34; 3], [0.55, 1.55, 0.0]),
                    wings(0.9),
                    spike(0.25, 0.9, 2.0, [-0.4, 0.8, 0.0]),
                ],
            ),
            paint(
                0xe9b53a,
                [
                    spike(0.14, 0.55, -FRAC_PI_2, [0.8, 1.5, 0.0]),
                    limb([0.0, 0.6, 0.18], [0.1, 0.07, 0.2], 0.055).paired(),
                ],
            ),
            cloud(0x697287).at(0.0, 2.6, 0.0),
            eyes(0.1, [0.72, 1.68, 0.2]),
        ]),
    }
}

fn cloud(colour: u32) -> Model {
    paint(
        colour,
        [
            egg([0.5, 0.36, 0.4], [0.0, 0.1, 0.0]),
            egg([0.4, 0.25, 0.35], [0.45, 0.0, 0.0]),
            egg([0.4, 0.25, 0.35], [-0.45, 0.0, 0.0]),
        ],
    )
}

/// Around the origin, on its way along x.
pub fn spell(spell: Spell) -> Model {
    let trail = |size: f32| {
        (0..5).map(|step| step as f32).map(move |step| {
            egg(
                [size * (1.0 - 0.17 * step); 3],
                [-size * 1.1 * step, 0.1 * (step * 2.0).sin(), 0.0],
            )
        })
    };
    match spell {
        Spell::Ember => paint(0xffa53c, trail(0.3)),
        Spell::Comet => paint(0xff5230, trail(0.6)),
        Spell::Torrent => Model::of([
            paint(0x4aa3f0, trail(0.5)),
            paint(0xf2a03c, [egg([0.25, 0.12, 0.06], [-0.4, 0.75, 0.0])]),
        ]),
        Spell::Bramble => paint(
            0x4f9d3c,
            [around(9, |step| spike(0.14, 1.2 + 0.3 * (step % 3.0), 0.25, [0.85, -1.0, 0.0]))],
        ),
        Spell::Bolt => {
            let bends = [[0.3, 2.2, 0.0], [-0.3, 1.1, 0.0], [0.3, 1.0, 0.0], [-0.1, -0.2, 0.0]];
            paint(0xfff06a, bends.windows(2).map(|pair| limb(pair[0], pair[1], 0.11)))
        }
        Spell::Anvil => paint(
            0x4a4f57,
            [
                Model::block(1.2, 0.3, 0.55).at(0.0, 0.3, 0.0),
                Model::block(0.45, 0.4, 0.35),
                Model::block(0.9, 0.2, 0.6).at(0.0, -0.28, 0.0),
                spike(0.17, 0.55, -FRAC_PI_2, [0.6, 0.3, 0.0]),
            ],
        ),
        Spell::Drizzle => Model::of([
            cloud(0xc4d3e0).at(0.0, 1.2, 0.0),
            paint(
                0x58aeff,
                [around(9, |step| egg([0.05, 0.13, 0.05], [0.45, 0.7 - 0.3 * (step % 4.0), 0.0]))],
            ),
        ]),
    }
}

/// It takes the colour that it is drawn with.
pub fn sparkles() -> Model {
    around(10, |step| egg([0.09; 3], [1.0, 0.25 * (step % 3.0), 0.0]))
}
