//! The hexagons, their corners and their edges, and what touches what. This never changes.
//!
//! What touches a place is given for the large island. [`Size`] says which of that exists.

use std::sync::LazyLock;

use crate::rules::index::{Index, Set, index_type};

index_type!(
    /// The small island's row by row, from the top left. Then those that the large one adds.
    Tile,
    30
);
index_type!(Corner, 80, u128);
index_type!(Edge, 109, u128);
pub type TileSet = Set<Tile>;
pub type CornerSet = Set<Corner>;
pub type EdgeSet = Set<Edge>;

/// Clockwise from the top.
const CORNER_OFFSETS: [Point; 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];

/// Across in half widths of a tile, and down in half lengths of an edge.
pub type Point = (i8, i8);

/// The large island is the small one with more tiles on three sides.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Small,
    Large,
}

#[derive(Default)]
struct Grid {
    tiles: Vec<(Point, CornerSet)>,
    corners: Vec<Junction>,
    edges: Vec<[Corner; 2]>,
    /// One for each [`Size`] of island.
    extents: Vec<Extent>,
}

struct Extent {
    tiles: TileSet,
    corners: CornerSet,
    edges: EdgeSet,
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
    grid.grow(2, 9);
    grid.grow(3, 11);
    grid
});

impl Grid {
    /// Adds what is missing of an island with that many rows above and below its longest.
    fn grow(&mut self, rows: i8, harbours: usize) {
        for row in -rows..=rows {
            for x in (row.abs() - 4..=2 * rows - row.abs()).step_by(2) {
                if self.tiles.iter().all(|(centre, _)| *centre != (x, 3 * row)) {
                    self.add_tile((x, 3 * row));
                }
            }
        }
        let coast = self.coast();
        let harbours = Vec::from_iter((0..harbours).map(|n| coast[n * coast.len() / harbours]));
        self.extents.push(Extent {
            tiles: TileSet::first_n(self.tiles.len()),
            corners: CornerSet::first_n(self.corners.len()),
            edges: EdgeSet::first_n(self.edges.len()),
            quays: harbours.iter().flat_map(|edge| self.edges[edge.index()]).collect(),
            harbours,
        });
    }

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
        let mut left = EdgeSet::first_n(self.edges.len())
            .filter(|edge| (ends(edge)[0].tiles & ends(edge)[1].tiles).len() == 1);
        let walk = std::iter::successors(left.first(), |&edge| {
            left.remove(edge);
            ((ends(edge)[0].edges | ends(edge)[1].edges) & left).first()
        });
        walk.collect()
    }
}

impl Size {
    pub fn for_seats(seats: usize) -> Self {
        if seats > 4 { Self::Large } else { Self::Small }
    }

    fn extent(self) -> &'static Extent {
        &GRID.extents[self as usize]
    }

    pub fn tiles(self) -> TileSet {
        self.extent().tiles
    }

    pub fn corners(self) -> CornerSet {
        self.extent().corners
    }

    pub fn edges(self) -> EdgeSet {
        self.extent().edges
    }

    /// Where harbours lie, if the rules have them.
    pub fn harbours(self) -> &'static [Edge] {
        &self.extent().harbours
    }

    /// The corners of those edges.
    pub fn quays(self) -> CornerSet {
        self.extent().quays
    }
}

impl Tile {
    pub fn centre(self) -> Point {
        GRID.tiles[self.index()].0
    }

    pub fn corners(self) -> CornerSet {
        GRID.tiles[self.index()].1
    }

    /// This tile and its neighbours.
    pub fn surroundings(self) -> TileSet {
        self.corners().iter().fold(TileSet::EMPTY, |tiles, corner| tiles | corner.tiles())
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

    pub fn neighbours(self) -> CornerSet {
        GRID.corners[self.index()].neighbours
    }
}

impl Edge {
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
