//! The hexagons, their corners and their edges, and what touches what. This never changes.

use std::sync::LazyLock;

use crate::rules::index::{Index, Set, index_type};

index_type!(
    /// Row by row, from the top left.
    Tile,
    19
);
index_type!(Corner, 54);
index_type!(Edge, 72, u128);
pub type TileSet = Set<Tile>;
pub type CornerSet = Set<Corner>;
pub type EdgeSet = Set<Edge>;

pub const HARBOURS: usize = 9;
/// Clockwise from the top.
const CORNER_OFFSETS: [Point; 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];

/// Across in half widths of a tile, and down in half lengths of an edge.
pub type Point = (i8, i8);

#[derive(Default)]
struct Grid {
    tiles: Vec<(Point, CornerSet)>,
    corners: Vec<Junction>,
    edges: Vec<[Corner; 2]>,
    harbours: Vec<Edge>,
    quays: CornerSet,
}

#[derive(Default)]
struct Junction {
    point: Point,
    tiles: TileSet,
    edges: EdgeSet,
    neighbours: CornerSet,
}

static GRID: LazyLock<Grid> = LazyLock::new(|| {
    let mut grid = Grid::default();
    for row in -2i8..=2 {
        for x in (row.abs() - 4..=4 - row.abs()).step_by(2) {
            grid.add_tile((x, 3 * row));
        }
    }
    let coast = grid.coast();
    grid.harbours = (0..HARBOURS).map(|harbour| coast[harbour * coast.len() / HARBOURS]).collect();
    grid.quays = grid.harbours.iter().flat_map(|edge| grid.edges[edge.index()]).collect();
    grid
});

impl Grid {
    fn add_tile(&mut self, (x, y): Point) {
        let tile = Tile::at(self.tiles.len());
        let corners = CORNER_OFFSETS.map(|(across, down)| self.corner_at((x + across, y + down)));
        for (side, &corner) in corners.iter().enumerate() {
            self.corners[corner.index()].tiles.insert(tile);
            self.join(corner, corners[(side + 1) % corners.len()]);
        }
        self.tiles.push(((x, y), corners.into_iter().collect()));
    }

    fn corner_at(&mut self, point: Point) -> Corner {
        let known = self.corners.iter().position(|junction| junction.point == point);
        Corner::at(known.unwrap_or_else(|| {
            self.corners.push(Junction { point, ..Junction::default() });
            self.corners.len() - 1
        }))
    }

    fn join(&mut self, a: Corner, b: Corner) {
        if self.corners[a.index()].neighbours.contains(b) {
            return;
        }
        for (corner, other) in [(a, b), (b, a)] {
            self.corners[corner.index()].edges.insert(Edge::at(self.edges.len()));
            self.corners[corner.index()].neighbours.insert(other);
        }
        self.edges.push([a, b]);
    }

    /// In order round the island.
    fn coast(&self) -> Vec<Edge> {
        let ends = |edge: Edge| self.edges[edge.index()].map(|end| &self.corners[end.index()]);
        let mut left =
            EdgeSet::all().filter(|edge| (ends(edge)[0].tiles & ends(edge)[1].tiles).len() == 1);
        let walk = std::iter::successors(left.first(), |&edge| {
            left.remove(edge);
            ((ends(edge)[0].edges | ends(edge)[1].edges) & left).first()
        });
        walk.collect()
    }
}

impl Tile {
    pub fn centre(self) -> Point {
        GRID.tiles[self.index()].0
    }

    pub fn corners(self) -> CornerSet {
        GRID.tiles[self.index()].1
    }
}

impl Corner {
    pub fn point(self) -> Point {
        GRID.corners[self.index()].point
    }

    pub fn tiles(self) -> TileSet {
        GRID.corners[self.index()].tiles
    }

    pub fn edges(self) -> EdgeSet {
        GRID.corners[self.index()].edges
    }

    /// Where the rules have harbours.
    pub fn has_harbour(self) -> bool {
        GRID.quays.contains(self)
    }

    pub fn neighbours(self) -> CornerSet {
        GRID.corners[self.index()].neighbours
    }
}

impl Edge {
    pub fn harbours() -> &'static [Self] {
        &GRID.harbours
    }

    pub fn ends(self) -> [Corner; 2] {
        GRID.edges[self.index()]
    }

    pub fn corners(self) -> CornerSet {
        self.ends().into_iter().collect()
    }

    pub fn other_end(self, corner: Corner) -> Corner {
        let [a, b] = self.ends();
        if corner == a { b } else { a }
    }
}

impl CornerSet {
    pub fn edges(self) -> EdgeSet {
        self.iter().fold(EdgeSet::EMPTY, |edges, corner| edges | corner.edges())
    }
}
