//! The best runs of Magic Adventure, for each road.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    rules::magic::{Magician, Road},
    store::{Home, StoreError},
    table::Label,
};

const KEPT_FOR_EACH_ROAD: usize = 5;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub name: Label<32>,
    pub road: Road,
    pub points: u32,
    pub adventures: u32,
    pub is_grandmaster: bool,
}

#[derive(Default, Serialize, Deserialize)]
struct Scores {
    #[serde(default)]
    best: Vec<Score>,
}

impl Score {
    pub fn of(magician: &Magician) -> Self {
        Self {
            name: Label::fitted(&magician.name).unwrap_or_else(|| Label::built_in("?")),
            road: magician.journey.road,
            points: magician.score(),
            adventures: magician.journey.adventures,
            is_grandmaster: magician.is_grandmaster(),
        }
    }
}

/// The best first.
pub fn best(home: &Home, road: Road) -> Result<Vec<Score>, StoreError> {
    let scores = home.scores().load::<Scores>()?.unwrap_or_default();
    Ok(scores.best.into_iter().filter(|score| score.road == road).collect())
}

/// Keeps a run that has ended if it is among the best, and gives those of its road. If it
/// `is_the_saved_one`, its save goes, except that a defeat on the gentle road may be tried again.
pub fn end_run(
    home: &Home,
    magician: &Magician,
    is_the_saved_one: bool,
) -> Result<Vec<Score>, StoreError> {
    let is_final = magician.is_on_hard_road() || magician.is_grandmaster();
    if is_the_saved_one && is_final && home.adventure().exists() {
        home.adventure().delete()?;
    }
    let (mut all, new) =
        (home.scores().load::<Scores>()?.unwrap_or_default().best, Score::of(magician));
    // The end of a saved run can be played twice.
    if !all.contains(&new) {
        all.push(new.clone());
    }
    all.sort_by_key(|score| Reverse(score.points));
    let (mut own, others): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|score| score.road == new.road);
    own.truncate(KEPT_FOR_EACH_ROAD);
    home.scores().save(&Scores { best: [own.clone(), others].concat() })?;
    Ok(own)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::magic::{Known, Magic, Spell};

    #[test]
    fn a_won_run_is_not_offered_again_but_the_save_of_another_run_stays() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::find(Some(folder.path())).unwrap();
        let spells = Spell::ALL[..5].iter().map(|&spell| Known { spell, level: 5 }).collect();
        let winner =
            Magician { name: "Ada".into(), spells, ..Magic::begin(Road::Gentle, false).magician };
        home.adventure().save(&winner).unwrap();
        for is_the_saved_one in [false, true] {
            end_run(&home, &winner, is_the_saved_one).unwrap();
            assert_eq!(home.adventure().exists(), !is_the_saved_one);
        }
    }

    #[test]
    fn each_road_keeps_its_five_best_and_a_hard_run_ends_for_good() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::find(Some(folder.path())).unwrap();
        let end = |road, level| {
            let spells = vec![Known { spell: Spell::Bolt, level }];
            let magician =
                Magician { name: "Ada".into(), spells, ..Magic::begin(road, false).magician };
            home.adventure().save(&magician).unwrap();
            end_run(&home, &magician, true).unwrap();
            home.adventure().exists()
        };
        assert!(!end(Road::Hard, 1));
        assert!([2, 5, 5, 1, 0, 4, 3].into_iter().all(|level| end(Road::Gentle, level)));
        let points =
            |road| Vec::from_iter(best(&home, road).unwrap().iter().map(|score| score.points));
        assert_eq!(
            (points(Road::Gentle), points(Road::Hard)),
            (vec![500, 400, 300, 200, 100], vec![100])
        );
    }
}
