//! Each colour group's own kind of building. It grows by a storey with each house, and its roof takes
//! the colour that it is drawn with.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use egui::Color32;

use super::models::{STONE, WINDOW, windows};
use crate::{
    rules::sold::{Buildings, Group},
    ui::kit::{
        model::Model,
        theme::{BRASS, PAPER, rgb},
    },
};

const STOREY: f32 = 0.105;
const TIMBER: Color32 = rgb(0xb9854c);
const BRICK: Color32 = rgb(0xb5644a);
const CONCRETE: Color32 = rgb(0xc5c9c8);

/// It faces z, and is about 0.6 wide.
pub fn building(group: Group, buildings: Buildings) -> Model {
    let storeys = 1 + buildings.levels();
    let is_hotel = buildings == Buildings::HOTEL;
    let plan = Plan {
        storeys,
        height: 0.03 + STOREY * storeys as f32,
        glass: if is_hotel { rgb(0xffd95e) } else { WINDOW },
    };
    let house = match group {
        Group::Brown => plan.cabin(),
        Group::LightBlue => plan.shop(),
        Group::Pink => plan.arena(),
        Group::Orange => plan.inn(),
        Group::Red => plan.library(),
        Group::Yellow => plan.workshop(),
        Group::Green => plan.airfield(),
        Group::DarkBlue => plan.palace(),
    };
    let flag = Model::of([
        Model::cylinder(0.01, plan.height + 0.3).painted(PAPER),
        Model::block(0.17, 0.1, 0.012).at(0.085, plan.height + 0.25, 0.0).painted(BRASS),
    ]);
    let width = 0.96 + 0.03 * buildings.levels() as f32;
    Model::of([house].into_iter().chain(is_hotel.then(|| flag.at(0.24, 0.0, 0.24))))
        .scaled(width, 1.0, width)
}

struct Plan {
    storeys: usize,
    height: f32,
    glass: Color32,
}

fn standing(width: f32, height: f32, depth: f32) -> Model {
    Model::block(width, height, depth).at(0.0, height / 2.0, 0.0)
}

/// With its gable towards z.
fn gable(width: f32, height: f32, depth: f32) -> Model {
    Model::prism(&[[-width / 2.0, 0.0], [width / 2.0, 0.0], [0.0, height]], depth)
}

fn pyramid(width: f32, height: f32) -> Model {
    Model::cone(width * 0.71, height, 4).turned(FRAC_PI_4)
}

impl Plan {
    /// With a row of windows all round each storey, by which they can be counted.
    fn walls(&self, width: f32, depth: f32, colour: Color32) -> Model {
        let rows = (0..self.storeys).flat_map(|storey| {
            let y = 0.075 + STOREY * storey as f32;
            [
                windows(3, width * 0.3, 0.052, depth, y),
                windows(3, depth * 0.3, 0.052, width, y).turned(FRAC_PI_2),
            ]
        });
        Model::of([
            standing(width, self.height, depth).painted(colour),
            Model::of(rows).painted(self.glass),
        ])
    }

    fn on_top(&self, roof: Model) -> Model {
        roof.at(0.0, self.height, 0.0)
    }

    fn cabin(&self) -> Model {
        let shed = Model::of([
            standing(0.16, 0.1, 0.3).painted(TIMBER),
            Model::block(0.22, 0.02, 0.34).rolled(-0.35).at(0.0, 0.125, 0.0),
        ]);
        let hut = Model::of([self.walls(0.36, 0.44, TIMBER), self.on_top(gable(0.48, 0.24, 0.52))]);
        Model::of([hut.at(-0.07, 0.0, 0.0), shed.at(0.2, 0.0, 0.0)])
    }

    fn shop(&self) -> Model {
        let stripes = (0..6).map(|stripe| {
            let cloth = Model::block(0.085, 0.014, 0.14).tipped(0.45).at(
                (stripe as f32 - 2.5) * 0.085,
                0.125,
                0.25,
            );
            if stripe % 2 == 0 { cloth } else { cloth.painted(PAPER) }
        });
        Model::of([
            self.walls(0.5, 0.38, PAPER),
            Model::of(stripes).paired(),
            self.on_top(standing(0.55, 0.035, 0.43)),
            self.on_top(standing(0.3, 0.12, 0.03).painted(PAPER)),
            self.on_top(Model::block(0.22, 0.04, 0.036).at(0.0, 0.08, 0.0).shaded()),
        ])
    }

    fn arena(&self) -> Model {
        let tiers = (0..self.storeys)
            .map(|tier| Model::cylinder(0.275, 0.045).at(0.0, 0.05 + STOREY * tier as f32, 0.0));
        let stands = Model::lathe(&[[0.27, 0.0], [0.31, 0.05], [0.27, 0.06], [0.17, 0.012]], 20);
        let floodlight = Model::of([
            Model::cylinder(0.01, 0.17),
            Model::block(0.07, 0.045, 0.02).at(0.0, 0.18, 0.0),
        ]);
        Model::of([
            Model::cylinder(0.27, self.height).painted(CONCRETE),
            Model::of(tiers).painted(self.glass),
            self.on_top(Model::of([stands, Model::cylinder(0.18, 0.012).painted(rgb(0x62b852))])),
            self.on_top(
                Model::of([-0.19, 0.19].map(|x| floodlight.clone().at(x, 0.0, 0.19)))
                    .paired()
                    .painted(PAPER),
            ),
        ])
    }

    fn inn(&self) -> Model {
        let beams = (1..=self.storeys).map(|storey| {
            Model::block(0.47, 0.016, 0.47).at(0.0, 0.022 + STOREY * storey as f32, 0.0)
        });
        let posts =
            Model::of([-0.22, 0.22].map(|x| standing(0.03, self.height, 0.03).at(x, 0.0, 0.22)))
                .paired();
        Model::of([
            self.walls(0.45, 0.45, PAPER),
            Model::of(beams.chain([posts])).painted(rgb(0x5a3a22)),
            self.on_top(pyramid(0.58, 0.22)),
            self.on_top(standing(0.07, 0.22, 0.07).at(0.14, 0.0, -0.08).painted(BRICK)),
        ])
    }

    fn library(&self) -> Model {
        let columns = Model::of(
            [-0.18, -0.06, 0.06, 0.18]
                .map(|x| Model::cylinder(0.022, self.height).at(x, 0.0, 0.25)),
        );
        Model::of([
            self.walls(0.5, 0.38, STONE),
            columns.paired().painted(PAPER),
            self.on_top(standing(0.54, 0.03, 0.58).painted(STONE)),
            self.on_top(Model::ball(0.2).scaled(1.0, 0.9, 1.0).at(0.0, 0.03, 0.0)),
            self.on_top(Model::cone(0.035, 0.1, 8).at(0.0, 0.2, 0.0).painted(BRASS)),
        ])
    }

    fn workshop(&self) -> Model {
        let teeth = (0..3).map(|tooth| {
            Model::prism(&[[0.0, 0.0], [0.17, 0.0], [0.17, 0.12]], 0.46).at(
                tooth as f32 * 0.17 - 0.255,
                0.0,
                0.0,
            )
        });
        let chimney = Model::of([
            Model::cylinder(0.045, self.height + 0.24).painted(CONCRETE),
            Model::cylinder(0.049, 0.045).at(0.0, self.height + 0.16, 0.0).painted(BRICK),
        ]);
        Model::of([
            self.walls(0.5, 0.44, BRICK),
            self.on_top(Model::of(teeth)),
            chimney.at(-0.27, 0.0, -0.24),
        ])
    }

    fn airfield(&self) -> Model {
        let arch = Vec::from_iter((0..=8).map(|step| {
            (macroquad::math::Vec2::from_angle(step as f32 * FRAC_PI_4 / 2.0) * 0.2).into()
        }));
        let hangar =
            Model::of([Model::prism(&arch, 0.52), standing(0.2, 0.12, 0.53).painted(WINDOW)]);
        let cab = Model::of([
            Model::lathe(&[[0.0, 0.0], [0.12, 0.0], [0.16, 0.09]], 8).painted(rgb(0x9fd8f0)),
            Model::cone(0.19, 0.06, 8).at(0.0, 0.09, 0.0),
        ]);
        let tower = Model::of([self.walls(0.2, 0.2, CONCRETE), self.on_top(cab)]);
        Model::of([hangar.at(-0.12, 0.0, 0.0), tower.at(0.2, 0.0, 0.0)])
    }

    fn palace(&self) -> Model {
        let turret = Model::of([
            Model::cylinder(0.065, self.height + 0.05).painted(PAPER),
            Model::cone(0.095, 0.17, 10).at(0.0, self.height + 0.05, 0.0),
        ]);
        Model::of([
            self.walls(0.44, 0.4, PAPER),
            self.on_top(pyramid(0.42, 0.14)),
            Model::of([-0.23, 0.23].map(|x| turret.clone().at(x, 0.0, 0.21))).paired(),
        ])
    }
}
