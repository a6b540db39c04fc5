//! The three rooms. Each has its own table, its own furniture and one of the `murals`.

use std::f32::consts::FRAC_PI_2;

use egui::{Color32, Rect, pos2, vec2};
use macroquad::math::{Mat4, Vec3Swizzles, vec3};

use super::murals;
use crate::{
    rules::bluff::Room,
    ui::kit::{
        gpu::{Gpu, Item},
        model::Model,
        tabletop,
        theme::{BRASS, INK, PAPER, rgb},
        tokens,
    },
};

const FLOOR: f32 = -3.2;
const WALL: f32 = -13.0;
/// The painted part of the back wall, in the room and in its picture.
const MURAL: egui::Vec2 = vec2(32.0, 10.0);
const MURAL_PIXELS: Rect = Rect::from_min_max(pos2(0.0, 8.0), pos2(2048.0, 648.0));
const OAK: Color32 = rgb(0xb98a52);
const STEEL: Color32 = rgb(0x4d5a63);

pub fn items(gpu: &mut Gpu, room: Room) -> Vec<Item> {
    let number = room as usize;
    let mural = gpu.picture("bluff wall", number as u64, 2048.0, |sheet| {
        sheet.draw(|sketch| {
            murals::paint(sketch, MURAL_PIXELS, room);
        });
    });
    let upright = Mat4::from_translation(vec3(0.0, FLOOR + MURAL.y / 2.0, WALL))
        * Mat4::from_rotation_x(FRAC_PI_2);
    let beyond = upright
        * Mat4::from_translation(vec3(0.0, -0.05, -20.0))
        * Mat4::from_scale(vec3(120.0, 1.0, 50.0));
    let plain = Rect::from_min_size(pos2(0.5, 0.001), egui::Vec2::ZERO);
    let top = gpu.mesh_numbered("bluff table", number, || {
        let mut top = if room == Room::Bar {
            Model::lathe(&[[1.0, 0.0], [0.0, 0.0]], 48).scaled(10.2, 1.0, 5.6)
        } else {
            Model::square().scaled(16.4, 1.0, 10.0)
        };
        top.vertices.iter_mut().for_each(|vertex| vertex.uv = vertex.position.xz() / 12.0);
        top
    });
    let (surface, tint) = match room {
        Room::LectureHall => (tabletop::wood(gpu), Color32::WHITE),
        Room::Seminar => (
            gpu.picture("plain", 0, 8.0, |sheet| {
                sheet.draw(|sketch| {
                    sketch.rect(
                        Rect::from_center_size(pos2(4.0, 4.0), vec2(20.0, 20.0)),
                        0,
                        Color32::WHITE,
                    )
                })
            }),
            rgb(0x9fb4bb),
        ),
        Room::Bar => (tabletop::wood(gpu), rgb(0xb07868)),
    };
    vec![
        Item::ground(top, Mat4::from_translation(vec3(0.0, 0.0, 0.4)), surface).tinted(tint),
        Item::solid(
            gpu.mesh_numbered("bluff room", number, [lecture_hall, seminar_room, bar][number]),
            Mat4::IDENTITY,
        )
        .shadowless(),
        Item::decal(gpu.square(), upright * Mat4::from_scale(vec3(MURAL.x, 1.0, MURAL.y)), mural)
            .cropped(MURAL_PIXELS / 2048.0),
        Item::decal(gpu.square(), beyond, mural).cropped(plain),
    ]
}

fn floor(colour: u32) -> Model {
    Model::square().scaled(120.0, 1.0, 60.0).at(0.0, FLOOR, 0.0).painted(rgb(colour))
}

fn both_sides(part: Model) -> Model {
    Model::of([part.clone().scaled(-1.0, 1.0, 1.0), part])
}

fn lecture_hall() -> Model {
    let bench = |row: usize| {
        let rise = row as f32 * 0.55;
        let seats = (0..5).map(|seat| {
            Model::block(1.35, 1.7, 0.18)
                .at(0.9 + seat as f32 * 1.6, 2.0 + rise, -1.3)
                .painted(rgb(0x9c3a30))
        });
        let desk = [
            Model::block(8.4, 2.0 + rise, 0.2)
                .at(4.2, 1.0 + rise / 2.0, 0.4)
                .painted(rgb(0x8a6238)),
            Model::block(8.5, 0.12, 1.0).at(4.2, 2.0 + rise, 0.1).painted(OAK),
        ];
        Model::of(seats.chain(desk)).at(9.2, FLOOR, -3.0 - row as f32 * 2.7)
    };
    let lectern = Model::of([
        Model::block(1.6, 3.6, 1.1).at(0.0, 1.8, 0.0).painted(rgb(0x8a6238)),
        Model::block(2.0, 0.14, 1.4).tipped(-0.3).at(0.0, 3.7, 0.0).painted(OAK),
    ]);
    let books = (0..3).zip([0x27507d, 0xa5352b, 0x2b6b45]).map(|(level, cover)| {
        Model::block(1.2, 0.2, 0.85)
            .turned(level as f32 * 0.3)
            .at(-7.2, 0.1 + level as f32 * 0.2, -3.4)
            .painted(rgb(cover))
    });
    let edge = Model::block(16.6, 0.4, 10.2).at(0.0, -0.21, 0.4).painted(rgb(0x5a3a1e));
    Model::of(books.chain([
        floor(0x6f6a62),
        edge,
        lectern.at(7.2, FLOOR, -10.0),
        both_sides(Model::of((0..4).map(bench))),
    ]))
}

fn chair(colour: u32) -> Model {
    let legs = [-0.65, 0.65].map(|x| {
        Model::of([
            Model::cylinder(0.045, 3.6).at(x, 0.0, -0.65),
            Model::cylinder(0.045, 1.9).at(x, 0.0, 0.65),
        ])
    });
    let shell = Model::of([
        Model::block(1.5, 0.14, 1.5).at(0.0, 1.9, 0.0),
        Model::block(1.5, 1.0, 0.14).at(0.0, 3.2, -0.65),
    ]);
    Model::of([Model::of(legs).painted(STEEL), shell.painted(rgb(colour))])
}

fn seminar_room() -> Model {
    let chairs = (0..6).map(|place| {
        chair(if place % 2 == 0 { 0xe08a2c } else { 0x2c7c82 }).at(
            -6.5 + place as f32 * 2.6,
            FLOOR,
            -5.6,
        )
    });
    let legs = Model::of([
        Model::cylinder(0.1, 2.9).at(1.3, 0.0, 3.0),
        Model::cylinder(0.1, 2.9).at(-1.3, 0.0, 3.0),
    ])
    .paired()
    .painted(STEEL);
    let desk = Model::of([
        legs,
        Model::block(3.0, 0.16, 6.6).at(0.0, 2.9, 0.0).painted(OAK),
        chair(0x2c7c82).turned(-FRAC_PI_2).at(2.2, 0.0, 0.0),
    ]);
    let leaves = (0..9).map(|leaf| {
        Model::ball(0.5)
            .scaled(0.5, 2.6, 0.25)
            .at(0.0, 1.3, 0.0)
            .tipped(0.25 + leaf as f32 * 0.05)
            .turned(leaf as f32 * 2.4)
            .at(0.0, 1.5, 0.0)
    });
    let plant = Model::of([
        Model::of(leaves).painted(rgb(0x3f8f4a)),
        Model::lathe(&[[0.6, 0.0], [0.85, 1.6], [0.0, 1.6]], 14).painted(rgb(0xc2603c)),
    ]);
    let edge = Model::block(16.6, 0.25, 10.2).at(0.0, -0.135, 0.4).painted(OAK);
    Model::of(chairs.chain([
        floor(0x55687a),
        edge,
        both_sides(desk.at(11.2, FLOOR, -4.5)),
        plant.scaled(1.3, 1.3, 1.3).at(8.4, FLOOR, -11.0),
        tokens::mug().scaled(1.7, 1.7, 1.7).at(7.3, 0.0, -3.0),
    ]))
}

fn bar() -> Model {
    let counter = Model::of([
        Model::block(26.0, 3.4, 1.6).at(0.0, 1.7, 0.0).painted(rgb(0x4a2a1a)),
        Model::block(26.6, 0.25, 2.2).at(0.0, 3.5, 0.0).painted(rgb(0x8a5a32)),
        Model::rod(vec3(-13.0, 0.9, 1.1), vec3(13.0, 0.9, 1.1), 0.07).painted(BRASS),
    ]);
    let stool = Model::of([
        Model::cylinder(0.09, 2.5).painted(BRASS),
        Model::cylinder(0.7, 0.3).at(0.0, 2.5, 0.0).painted(rgb(0x9c2a26)),
    ]);
    let stools = [-11.5, -8.8, 8.8, 11.5].map(|x| stool.clone().at(x, FLOOR, -7.6));
    let taps = [5.6, 6.3, 7.0].map(|x| {
        Model::of([
            Model::cylinder(0.1, 0.9).painted(BRASS),
            Model::cylinder(0.08, 0.45).at(0.0, 0.9, 0.0).painted(INK),
        ])
        .at(x, 0.4, -10.2)
    });
    let pint = Model::of([
        Model::lathe(&[[0.26, 0.0], [0.34, 0.8]], 14).painted(rgb(0xe9a526)),
        Model::cylinder(0.35, 0.18).at(0.0, 0.8, 0.0).painted(PAPER),
    ]);
    let edge = Model::lathe(&[[1.0, -0.5], [1.02, -0.2], [1.0, -0.005]], 48)
        .scaled(10.2, 1.0, 5.6)
        .at(0.0, 0.0, 0.4)
        .painted(rgb(0x2e1a10));
    Model::of(stools.into_iter().chain(taps).chain([
        floor(0x2c1d17),
        counter.at(0.0, FLOOR, -10.2),
        edge,
        both_sides(pint.at(7.5, 0.0, -1.9)),
    ]))
}
