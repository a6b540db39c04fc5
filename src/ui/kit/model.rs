//! Shapes to build pieces from. They are centred on the origin unless they say otherwise.

use std::f32::consts::{PI, TAU};

use egui::Color32;
use macroquad::math::{Mat4, Quat, Vec2, Vec3, vec2, vec3};

#[derive(Debug, Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// On a solid, the last byte says how much of the item's tint it takes.
    pub colour: [u8; 4],
}

/// Until it is painted, a model takes the colour that it is drawn with.
#[derive(Debug, Clone, Default)]
pub struct Model {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

impl Model {
    pub fn of(parts: impl IntoIterator<Item = Self>) -> Self {
        parts.into_iter().fold(Self::default(), |mut whole, part| {
            whole
                .indices
                .extend(part.indices.iter().map(|index| index + whole.vertices.len() as u32));
            whole.vertices.extend(part.vertices);
            whole
        })
    }

    /// A sheet of quads. `point` gives the position and the normal at a column and a row.
    fn grid(columns: usize, rows: usize, point: impl Fn(usize, usize) -> (Vec3, Vec3)) -> Self {
        let mut model = Self::default();
        for row in 0..=rows {
            for column in 0..=columns {
                let (position, normal) = point(column, row);
                let uv = vec2(column as f32 / columns as f32, row as f32 / rows as f32);
                model.vertices.push(Vertex { position, normal, uv, colour: [255; 4] });
                if row < rows && column < columns {
                    let (here, below) = (model.vertices.len() as u32 - 1, columns as u32 + 1);
                    model
                        .indices
                        .extend([0, below, 1, 1, below, below + 1].map(|step| here + step));
                }
            }
        }
        model
    }

    /// One unit wide, lying flat, with a picture's top at its far edge.
    pub fn square() -> Self {
        Self::grid(1, 1, |x, z| (vec3(x as f32 - 0.5, 0.0, z as f32 - 0.5), Vec3::Y))
    }

    pub fn block(x: f32, y: f32, z: f32) -> Self {
        Self::prism(&[[-x, -y], [x, -y], [x, y], [-x, y]].map(|corner| corner.map(|c| c / 2.0)), z)
    }

    /// A convex outline in x and y, counter-clockwise, drawn out along z.
    pub fn prism(outline: &[[f32; 2]], depth: f32) -> Self {
        let corner = |index: usize, side: usize| {
            Vec2::from(outline[index % outline.len()]).extend((side as f32 - 0.5) * depth)
        };
        let walls = (0..outline.len()).map(|edge| {
            let normal = (corner(edge + 1, 0) - corner(edge, 0)).cross(Vec3::Z).normalize();
            Self::grid(1, 1, |along, side| (corner(edge + along, side), normal))
        });
        let caps = [0, 1].map(|side| {
            Self::grid(outline.len() - 1, 1, |index, row| {
                (corner(index * row, side), Vec3::Z * (side as f32 * 2.0 - 1.0))
            })
        });
        Self::of(walls.chain(caps))
    }

    pub fn rounded_block(size: Vec3, radius: f32) -> Self {
        const QUARTER: usize = 4;
        let inner = size / 2.0 - radius;
        // A ball, cut into eighths that are pulled apart. Each cut has its points twice.
        let angle = |step: usize| (step - step / (QUARTER + 1)) as f32 / QUARTER as f32 * PI / 2.0;
        let ball = Self::grid(4 * (QUARTER + 1), 2 * QUARTER + 1, |column, row| {
            let (round, down) = (angle(column), angle(row));
            let normal = vec3(down.sin() * round.cos(), down.cos(), down.sin() * round.sin());
            let (x, z) =
                [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)][column / (QUARTER + 1) % 4];
            (normal * radius + inner * vec3(x, if row <= QUARTER { 1.0 } else { -1.0 }, z), normal)
        });
        let lid =
            Self::square().scaled(inner.x * 2.0, 1.0, inner.z * 2.0).at(0.0, size.y / 2.0, 0.0);
        Self::of([ball, lid.clone().rolled(PI), lid])
    }

    /// Turns a line of radius and height, from the bottom up, round the y axis. Gentle bends are
    /// smoothed, and sharp ones kept.
    pub fn lathe(profile: &[[f32; 2]], sides: usize) -> Self {
        let normal = |edge: usize| {
            -(Vec2::from(profile[edge + 1]) - Vec2::from(profile[edge])).perp().normalize()
        };
        Self::of((0..profile.len() - 1).map(|edge| {
            Self::grid(sides, 1, |side, end| {
                let neighbour = if end == 0 {
                    edge.checked_sub(1)
                } else {
                    Some(edge + 1).filter(|next| next + 1 < profile.len())
                };
                let bend = neighbour.map(normal).filter(|other| other.dot(normal(edge)) > 0.72);
                let flat = (normal(edge) + bend.unwrap_or_default()).normalize();
                let ([radius, y], turn) =
                    (profile[edge + end], Quat::from_rotation_y(side as f32 / sides as f32 * TAU));
                (turn * vec3(radius, y, 0.0), turn * flat.extend(0.0))
            })
        }))
    }

    /// Stands on the origin.
    pub fn cylinder(radius: f32, height: f32) -> Self {
        let sides = if radius < 0.05 { 8 } else { 20 };
        Self::lathe(&[[0.0, 0.0], [radius, 0.0], [radius, height], [0.0, height]], sides)
    }

    /// Stands on the origin.
    pub fn cone(radius: f32, height: f32, sides: usize) -> Self {
        Self::lathe(&[[0.0, 0.0], [radius, 0.0], [0.0, height]], sides)
    }

    pub fn ball(radius: f32) -> Self {
        let rings = if radius < 0.05 { 4 } else { 8 };
        Self::grid(rings * 2, rings, |column, row| {
            let (round, down) = (column as f32 / rings as f32 * PI, row as f32 / rings as f32 * PI);
            let normal = vec3(down.sin() * round.cos(), down.cos(), down.sin() * round.sin());
            (normal * radius, normal)
        })
    }

    /// Lies flat.
    pub fn ring(radius: f32, thickness: f32) -> Self {
        let profile: Vec<_> = (0..=10)
            .map(|step| {
                (Vec2::from_angle(step as f32 / 10.0 * TAU) * thickness + Vec2::X * radius).into()
            })
            .collect();
        Self::lathe(&profile, 20)
    }

    pub fn rod(from: Vec3, to: Vec3, radius: f32) -> Self {
        let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize());
        Self::cylinder(radius, from.distance(to))
            .transformed(Mat4::from_rotation_translation(turn, from))
    }

    pub fn transformed(mut self, transform: Mat4) -> Self {
        let for_normals = transform.inverse().transpose();
        for vertex in &mut self.vertices {
            vertex.position = transform.transform_point3(vertex.position);
            vertex.normal = for_normals.transform_vector3(vertex.normal).normalize_or_zero();
        }
        self
    }

    pub fn at(self, x: f32, y: f32, z: f32) -> Self {
        self.transformed(Mat4::from_translation(vec3(x, y, z)))
    }

    pub fn scaled(self, x: f32, y: f32, z: f32) -> Self {
        self.transformed(Mat4::from_scale(vec3(x, y, z)))
    }

    /// Round the x axis.
    pub fn tipped(self, angle: f32) -> Self {
        self.transformed(Mat4::from_rotation_x(angle))
    }

    /// Round the y axis.
    pub fn turned(self, angle: f32) -> Self {
        self.transformed(Mat4::from_rotation_y(angle))
    }

    /// Round the z axis.
    pub fn rolled(self, angle: f32) -> Self {
        self.transformed(Mat4::from_rotation_z(angle))
    }

    /// With its mirror image on the other side of z.
    pub fn paired(self) -> Self {
        Self::of([self.clone().scaled(1.0, 1.0, -1.0), self])
    }

    pub fn painted(self, colour: Color32) -> Self {
        self.coloured([colour.r(), colour.g(), colour.b(), 0])
    }

    /// A darker shade of the colour that it is drawn with.
    pub fn shaded(self) -> Self {
        self.coloured([150, 150, 150, 255])
    }

    fn coloured(mut self, colour: [u8; 4]) -> Self {
        self.vertices.iter_mut().for_each(|vertex| vertex.colour = colour);
        self
    }
}
