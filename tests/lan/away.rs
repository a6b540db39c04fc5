//! Coming back after the end.

use crate::{
    support::{lan::Lan, process::finish_together, seconds, share_turn},
    surviving::under_way,
};

#[test]
fn a_program_at_no_table_tells_the_end_to_one_who_was_away() {
    let _turn = share_turn();
    let lan = Lan::new(3);
    let mut bots = under_way(&lan, 3, 2);
    bots[2].kill();
    let ending = finish_together(&mut bots[..2]);
    let _holder = lan.idler(0);
    let mut back = lan.bot(2, "--players 3");
    assert_eq!(back.exit_code(seconds(60)), Some(1));
    assert!(back.errors().contains("dropped this player"), "{}", back.tail());
    assert_eq!(back.await_event("started")["match"], ending["match"]);
}
