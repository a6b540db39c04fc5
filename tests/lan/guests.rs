//! Private tables, watchers, and the friend who comes late.

use serde_json::json;

use crate::support::{self, lan::Lan, process::finish_together, seconds, share_turn};

#[test]
fn a_private_table_lets_in_only_those_whom_it_names() {
    let _turn = share_turn();
    let lan = Lan::new(5);
    let private = "--players 2 --table Küche --set access=private --set round_limit=2";
    let host = lan.bot(0, &format!("{private} --admit Ada --admit Bob"));
    assert_eq!(lan.lookout(4).await_table().1["private"], true);
    let mut uninvited = lan.bot(1, "--players 2 --table Küche --name Eve --wait 8");
    let mut passer_by = lan.bot(2, "--players 2 --name Ada --wait 3");
    uninvited.await_error("Waiting to be let in");
    host.await_error("Eve is knocking");
    assert_eq!(
        passer_by.exit_code(seconds(30)),
        Some(1),
        "it has the right name, but must not knock"
    );

    finish_together(&mut [host, lan.bot(3, "--players 2 --table Küche --name bob")]);
    uninvited.kill();
    assert!(uninvited.lines().is_empty() && !lan.data_dir(1).join("matches").exists());
}

#[test]
fn a_host_and_its_guest_that_start_together_meet_at_the_private_table() {
    let _turn = share_turn();
    for _ in 0..3 {
        let lan = Lan::new(2);
        let table = "--players 2 --table T --set round_limit=1 --wait 30";
        let mut bots = [
            lan.bot(0, &format!("{table} --set access=private --admit Ada")),
            lan.bot(1, &format!("{table} --name Ada")),
        ];
        finish_together(&mut bots);
    }
}

#[test]
fn a_late_friend_knocks_watches_and_takes_over_a_bots_seat() {
    let _turn = share_turn();
    let lan = Lan::new(4);
    let table = "--players 3 --table T --set access=private --set on_leave=bot --set grace_seconds=2 \
                 --set round_limit=12 --set money=9000 --pace 60";
    let mut bots = vec![lan.bot(0, &format!("{table} --admit Bot --admit Di"))];
    lan.lookout(3).await_table();
    bots.extend([1, 2].map(|host| lan.bot(host, table)));
    let seat = bots[2].await_event("started")["seat"].clone();
    bots[2].kill();
    bots[0].await_event("dropped");

    bots[2] = lan.bot(3, "--players 3 --table T --name Di --take-over");
    assert_eq!(
        bots[1].await_event("newcomer"),
        json!({"event": "newcomer", "seat": seat, "name": "Di"})
    );
    assert_eq!(bots[1].events("watchers")[0]["names"], json!(["Di"]));
    let ending = finish_together(&mut bots);
    assert!(bots[2].events("acted").iter().any(|acted| acted["seat"] == seat));
    assert_eq!(support::verify(ending["file"].as_str().unwrap().as_ref())["branches"], json!([]));
}
