//! What stands between a player and building, in words.

use crate::{
    rules::{
        Seat,
        sold::{Board, Field, FieldSet, Work},
    },
    text::{self, t},
    ui::sold::{controls::Controls, words},
};

const MOST_GROUPS_NAMED: usize = 4;

/// A line for each of the groups that the player is nearest to having whole.
pub fn lacking_streets(controls: &Controls, me: Seat) -> String {
    let (board, estate) = (controls.view.board(), controls.view.estate());
    let owned = estate.owned_by(me);
    let begun = board.groups.iter().filter(|group| group.meets(owned) && !group.is_subset(owned));
    let mut begun = Vec::from_iter(begun.copied());
    begun.sort_by_key(|&group| (group - owned).len());
    let with_owner = |field| {
        let name = words::field_name(board, field);
        match estate.deed(field).owner {
            Some(owner) => format!("{name} ({})", controls.seating.name(owner)),
            None => t!("work-build-unsold", field = name),
        }
    };
    let line = |group: FieldSet| {
        let lacking = text::list((group - owned).iter().map(with_owner));
        t!("work-build-lacks", owned = words::field_names(board, group & owned), lacking = lacking)
    };
    Vec::from_iter(begun.into_iter().take(MOST_GROUPS_NAMED).map(line)).join("\n")
}

/// The mortgages in whole groups, which keep the player from building there or would once `picked`.
pub fn on_mortgages(controls: &Controls, me: Seat, work: Work, picked: &[Field]) -> Option<String> {
    let (board, estate) = (controls.view.board(), controls.view.estate());
    let named = |fields: FieldSet| {
        let in_the_way = fields & in_whole_groups(board, estate.owned_by(me));
        (!in_the_way.is_empty()).then(|| words::field_names(board, in_the_way))
    };
    match work {
        Work::Build => Some(t!("work-repay-first", fields = named(estate.mortgaged())?)),
        Work::Mortgage => {
            Some(t!("work-stops-building", fields = named(picked.iter().copied().collect())?))
        }
        Work::Demolish | Work::Repay => None,
    }
}

fn in_whole_groups(board: &Board, owned: FieldSet) -> FieldSet {
    owned.filter(|field| board.street(field).is_some() && board.family(field).is_subset(owned))
}
