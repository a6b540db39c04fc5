use super::*;
use crate::rules::playout::runs;

fn drawn(version: u16, size: Size, classic: bool, seed: u64) -> Island {
    let rules = Settings::of(&[("rules", if classic { "classic" } else { "original" })]);
    let options = Options::read(RulesVersion(version), &rules).unwrap();
    Island::draw(size, &options, &mut Chance::numbered(seed, 0))
}

fn lie_apart(tiles: TileSet) -> bool {
    tiles
        .iter()
        .all(|one| tiles.without(one).iter().all(|other| !one.corners().meets(other.corners())))
}

#[test]
fn an_island_has_the_listed_tiles_and_harbours() {
    for (seed, classic) in (0..200).map(|seed| (seed, seed % 2 == 1)) {
        for (version, size) in [(1, Size::Small), (2, Size::Small), (2, Size::Large)] {
            let (island, more) = (drawn(version, size, classic, seed), size as u16);
            let sevens = if classic { 0 } else { 1 + more };
            let resources: Hand = Tile::all()
                .filter_map(|tile| island.land(tile))
                .map(|land| land.resource)
                .collect();
            assert_eq!(
                resources,
                Hand([4, 3, 3, 4, 4].map(|count| count + 2 * more)) + Hand::of(sevens, Duck)
            );
            let mut counts = [1, 2, 2, 2, 2, 0, 2, 2, 2, 2, 1].map(|count| count + more);
            counts[5] = sevens;
            assert_eq!(
                Vec::from_iter((2..=12).map(|number| island.numbered(number).len() as u16)),
                counts
            );
            assert!(lie_apart(island.numbered(6) | island.numbered(8)));
            let rates: Vec<_> = island.harbours().map(|(_, harbour)| harbour.rate()).collect();
            let expected = if classic { [(9, 22), (11, 27)][size as usize] } else { (0, 0) };
            assert_eq!((rates.len(), rates.iter().sum::<u16>()), expected);
        }
    }
}

#[test]
fn equal_numbers_never_touch_and_a_seven_counts_as_a_six_or_eight() {
    for seed in runs(400) {
        let island =
            drawn(2, [Size::Small, Size::Large][seed as usize / 2 % 2], seed % 2 == 1, seed);
        assert!((2..=12).all(|number| lie_apart(island.numbered(number))), "seed {seed}");
        assert!(
            lie_apart(island.numbered(6) | island.numbered(7) | island.numbered(8)),
            "seed {seed}"
        );
    }
}

#[test]
fn both_islands_are_whole_and_have_their_harbours_on_the_coast() {
    for (size, expected) in [(Size::Small, [19, 54, 72, 18]), (Size::Large, [30, 80, 109, 22])] {
        assert_eq!(
            [size.tiles().len(), size.corners().len(), size.edges().len(), size.quays().len()],
            expected
        );
        assert!(size.quays().iter().all(|corner| (corner.tiles() & size.tiles()).len() < 3));
        assert!(size.edges().iter().all(|edge| edge.corners().is_subset(size.corners())));
    }
}

#[test]
fn nothing_is_put_where_only_the_large_island_has_land() {
    let (shore, beyond) = ((5, -1), (6, -2));
    let road = Action::Road(edge(shore, beyond));
    let scene = |seats| Scene::classic(seats).settled(a(), shore).affording(a(), Purchase::Road);
    scene(4).refuses(a(), road, Refusal::NoPlace);
    scene(5).play(a(), road);
    let robbery = Action::MoveRobber { to: tile((6, 0)), victim: None };
    scene(4).after_a_seven().refuses(a(), robbery, Refusal::NoPlace);
    scene(5).after_a_seven().play(a(), robbery);
}
