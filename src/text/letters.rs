//! Which characters the window's typeface has.

use std::{collections::BTreeSet, sync::LazyLock};

/// As runs of code points, each with its first and its last.
pub fn drawable() -> &'static [[u32; 2]] {
    static RUNS: LazyLock<Vec<[u32; 2]>> = LazyLock::new(|| {
        let face = ttf_parser::Face::parse(ttf_noto_sans::REGULAR, 0).expect("it is built in");
        let mut points = BTreeSet::new();
        for table in face.tables().cmap.iter().flat_map(|cmap| cmap.subtables) {
            table.codepoints(|point| _ = points.insert(point));
        }
        points.retain(|&point| char::from_u32(point).and_then(|it| face.glyph_index(it)).is_some());
        let points = Vec::from_iter(points);
        let runs = points.chunk_by(|one, next| one + 1 == *next);
        runs.map(|run| [run[0], run[run.len() - 1]]).collect()
    });
    &RUNS
}
