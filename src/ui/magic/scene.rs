//! The lane before the tower, and who stands where on it at each moment of the spectacle.

use std::f32::consts::{FRAC_PI_2, PI};

use egui::{Color32, Rect};
use macroquad::math::{Mat4, Vec3, vec3};

use super::{
    figures,
    run::TOOLBAR_HEIGHT,
    spectacle::{IMPACT, Spectacle},
    spellbook,
};
use crate::{
    rules::magic::{Event, Monster, Spell},
    ui::kit::{
        camera::Camera,
        gpu::{Gpu, Item, Scene},
        sketch::{part, spot},
        theme::{self, rgb},
    },
};

const APPRENTICE: Vec3 = vec3(-2.6, 0.0, 1.0);
/// The monster's, or at home the master's.
const OPPOSITE: Vec3 = vec3(2.6, 0.0, 1.0);
/// Both are turned a little towards the viewer.
const TURN: f32 = 0.6;
const FIRS: [[f32; 2]; 8] = [
    [-11.0, -3.0],
    [-8.5, -6.0],
    [-4.5, -7.5],
    [-1.0, -8.5],
    [2.5, -7.0],
    [9.5, -6.5],
    [11.5, -2.5],
    [-13.5, -7.0],
];

/// At the end it makes room for the summary on the right.
fn camera(screen: Rect, spectacle: Option<&Spectacle>) -> Camera {
    let narrowness = (theme::DESIGN_SIZE.x / theme::DESIGN_SIZE.y / screen.aspect_ratio()).max(1.0);
    let aside = spectacle.map_or(0.0, |spectacle| match spectacle.current() {
        Some((Event::Fell | Event::BecameGrandmaster, t)) => t,
        _ => f32::from(spectacle.has_won || spectacle.has_fallen),
    });
    Camera::new(vec3(0.0, 1.7, 0.0), 0.0, 0.2, 17.0 * narrowness, screen.aspect_ratio())
        .shifted(macroquad::math::vec2(-0.38 * aside, TOOLBAR_HEIGHT / screen.height() - 0.08))
}

fn standing(at: Vec3, turn: f32) -> Mat4 {
    Mat4::from_translation(at) * Mat4::from_rotation_y(turn)
}

/// Up from 0 to 1 and down again, between those moments.
fn pulse(t: f32, from: f32, to: f32) -> f32 {
    (((t - from) / (to - from)).clamp(0.0, 1.0) * PI).sin().max(0.0)
}

/// With no spectacle, the master waits at his door.
pub fn of(gpu: &mut Gpu, screen: Rect, spectacle: Option<&Spectacle>) -> Scene {
    let is_home = spectacle.is_none_or(|spectacle| spectacle.monster.is_none());
    let mut items = landscape(gpu, is_home);
    let at_the_gate = vec3(-4.6, 0.0, 2.5);
    if is_home {
        let (tower, master) = match spectacle {
            Some(_) => (standing(vec3(6.2, 0.0, -2.5), PI + 0.9), standing(OPPOSITE, PI + TURN)),
            None => (standing(vec3(-7.2, 0.0, -1.5), -0.9), standing(at_the_gate, -1.0)),
        };
        items.extend([
            Item::solid(gpu.mesh("tower", figures::tower), tower),
            Item::solid(
                gpu.mesh("master", figures::master),
                master * Mat4::from_scale(Vec3::splat(1.15)),
            ),
            Item::solid(
                gpu.mesh("cauldron", figures::cauldron),
                standing(vec3(0.0, 0.0, 0.0), 0.0),
            ),
        ]);
    }
    if let Some(spectacle) = spectacle {
        items.push(apprentice(gpu, spectacle));
        items.extend(spectacle.monster.map(|shown| monster(gpu, shown, spectacle.current())));
        items.extend(effect(gpu, spectacle));
    }
    Scene { camera: camera(screen, spectacle), items }
}

fn landscape(gpu: &mut Gpu, is_home: bool) -> Vec<Item> {
    let meadow = gpu.picture("meadow", 0, 512.0, |sheet| {
        let whole = sheet.bounds();
        sheet.draw(|sketch| {
            sketch.rect(whole.expand(4.0), 0, rgb(0x5f9a4c));
            for tuft in (0..400).map(|tuft| tuft as f32) {
                sketch.circle(
                    spot(whole, tuft * 0.618 % 1.0, tuft / 400.0),
                    2.0 + tuft % 4.0,
                    rgb(0x6aa655),
                );
            }
            sketch.rect(part(whole, [-0.1, 1.1], [0.49, 0.56]), 0, rgb(0xb59a6c));
        });
    });
    let sky = gpu.picture("sky", is_home.into(), 256.0, |sheet| {
        let whole = sheet.bounds();
        let [above, below] =
            if is_home { [0x6fb1e6, 0xe6f0ea] } else { [0x39406e, 0xf0a871] }.map(rgb);
        sheet.draw(|sketch| {
            for band in (-1..65).map(|band| band as f32 / 64.0) {
                let colour = above.lerp_to_gamma(below, (2.0 * band - 1.0).clamp(0.0, 1.0));
                sketch.rect(part(whole, [-0.1, 1.1], [band, 1.1]), 0, colour);
            }
        });
    });
    let flat = |width, depth| Mat4::from_scale(vec3(width, 1.0, depth));
    let upright = Mat4::from_translation(vec3(0.0, 9.9, -11.0)) * Mat4::from_rotation_x(FRAC_PI_2);
    let (square, fir) = (gpu.square(), gpu.mesh("fir", figures::fir));
    let firs = FIRS.iter().map(|&[x, z]| Item::solid(fir, standing(vec3(x, 0.0, z), x)));
    [
        Item::ground(square, flat(90.0, 40.0), meadow),
        Item::decal(square, upright * flat(120.0, 20.0), sky),
    ]
    .into_iter()
    .chain(firs)
    .collect()
}

fn apprentice(gpu: &mut Gpu, spectacle: &Spectacle) -> Item {
    let (mut at, mut turn, mut lean) = (APPRENTICE, -TURN, 0.0);
    match spectacle.current() {
        _ if spectacle.has_fallen => lean = FRAC_PI_2,
        Some((Event::Hit { .. } | Event::Missed(_), t)) => lean = -0.25 * pulse(t, 0.0, 0.4),
        Some((Event::Struck { .. }, t)) => lean = 0.5 * pulse(t, IMPACT, 1.0),
        Some((Event::MonsterMissed(_), t)) => at.x -= 1.2 * pulse(t, 0.3, 0.9),
        Some((Event::Fled { .. }, t)) => (at.x, turn) = (at.x - 9.0 * t, PI + TURN),
        Some((Event::Fell, t)) => lean = FRAC_PI_2 * (2.0 * t).min(1.0),
        Some((Event::Rested, t)) => lean = 0.3 * pulse(t, 0.0, 1.0),
        Some((Event::Improved(_) | Event::Learned(_), t)) => at.y = 0.6 * pulse(t, 0.4, 0.9),
        Some((Event::BecameGrandmaster, t)) => {
            (at.y, turn) = (1.5 * pulse(t, 0.0, 1.0), turn + 4.0 * PI * t)
        }
        _ => {}
    }
    Item::solid(
        gpu.mesh("apprentice", figures::apprentice),
        standing(at, turn) * Mat4::from_rotation_z(lean),
    )
}

fn monster(gpu: &mut Gpu, monster: Monster, current: Option<(Event, f32)>) -> Item {
    let (mut at, mut lean) = (OPPOSITE, 0.0);
    let mut size = if monster.guards.is_some() { 1.3 } else { 1.05 };
    match current {
        Some((Event::Met(_), t)) => {
            at += vec3(9.0 * (1.0 - t).powi(2), 0.4 * (t * 3.0 * PI).sin().abs(), 0.0)
        }
        Some((Event::Hit { .. }, t)) => lean = 0.4 * pulse(t, IMPACT, 1.0),
        Some((Event::Struck { .. } | Event::MonsterMissed(_), t)) => {
            at.x -= 3.6 * pulse(t, 0.2, 0.9)
        }
        Some((Event::Slew { .. }, t)) => {
            (lean, size) = (FRAC_PI_2 * t, size * (1.0 - t * t).max(0.01))
        }
        _ => {}
    }
    let mesh = gpu
        .mesh_numbered("monster", monster.species as usize, || figures::monster(monster.species));
    Item::solid(
        mesh,
        standing(at, PI + TURN) * Mat4::from_rotation_z(lean) * Mat4::from_scale(Vec3::splat(size)),
    )
}

fn effect(gpu: &mut Gpu, spectacle: &Spectacle) -> Option<Item> {
    let mut sparkles = |at: Vec3, t: f32, colour| {
        let place = standing(at + Vec3::Y * 2.2 * t, 6.0 * t);
        Some(
            Item::solid(gpu.mesh("sparkles", figures::sparkles), place).tinted(colour).shadowless(),
        )
    };
    let (spell, t, target) = match spectacle.current() {
        Some((Event::Hit { spell, .. }, t)) => (spell, t, OPPOSITE + Vec3::Y),
        Some((Event::Missed(spell), t)) => (spell, t, OPPOSITE + vec3(3.5, 0.6, -3.0)),
        Some((Event::Learned(spell), t)) => {
            return sparkles(APPRENTICE, t, spellbook::look(spell.element()).1);
        }
        Some((Event::Improved(known), t)) => {
            return sparkles(APPRENTICE, t, spellbook::look(known.spell.element()).1);
        }
        Some((Event::Fumbled { .. }, t)) => return sparkles(Vec3::Y * 0.5, t, Color32::DARK_GRAY),
        _ if spectacle.has_won => return sparkles(APPRENTICE, 1.0, theme::BRASS),
        _ => return None,
    };
    let source = match spell {
        Spell::Ember | Spell::Torrent => APPRENTICE + vec3(0.6, 2.0, 0.5),
        Spell::Comet => target + vec3(-6.0, 6.0, 0.0),
        Spell::Bramble => target - Vec3::Y * 2.0,
        Spell::Bolt | Spell::Anvil | Spell::Drizzle => target + Vec3::Y * 6.0,
    };
    let at = source.lerp(target + Vec3::Z * 0.4, (t / IMPACT).min(1.0));
    let size = ((1.0 - t) * 5.0).clamp(0.01, 1.0);
    let mesh = gpu.mesh_numbered("spell", spell as usize, || figures::spell(spell));
    Some(Item::solid(mesh, standing(at, 0.0) * Mat4::from_scale(Vec3::splat(size))).shadowless())
}
