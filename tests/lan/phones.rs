//! `present`, with phones that speak HTTP and nothing else.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::{ErrorKind, Read, Write},
    path::Path,
    process::Command,
    thread,
};

use serde_json::{Value, json};

use crate::support::{
    assert_fails,
    bare_peer::is_run_inside,
    copy_data, offline_in,
    phone::{Phone, await_saved, present},
    seconds, verify, wait_for,
};

const TRUTHS: [&str; 3] = ["Zarf", "Aglet", "Tittle"];

fn import_questions(folder: &Path) {
    let rows =
        (1..).zip(TRUTHS).map(|(n, truth)| format!("Riddle {n}?,{truth},Bern,Because {n}\n"));
    let file = folder.join("week.csv");
    fs::write(&file, format!("question,answer,wrong,explanation\n{}", String::from_iter(rows)))
        .unwrap();
    assert!(offline_in(folder, &["questions", "import", file.to_str().unwrap()]).status.success());
}

fn play_to_the_end(mut phone: Phone, number: usize) -> Phone {
    wait_for("the end", seconds(90), || {
        match phone.next_reply(number) {
            Some(reply) => _ = phone.reply(reply),
            None => phone.look(),
        }
        (phone.kind() == "over").then_some(())
    });
    phone
}

fn play_together(phones: Vec<Phone>) -> Vec<Phone> {
    let playing = (1..)
        .zip(phones)
        .map(|(number, phone)| thread::spawn(move || play_to_the_end(phone, number)));
    Vec::from_iter(playing).into_iter().map(|playing| playing.join().unwrap()).collect()
}

fn joined(link: &str, count: usize) -> Vec<Phone> {
    let join = |number| {
        let mut phone = Phone::new(link, number);
        assert_eq!(phone.join(&format!("Student {number}x")), 200);
        phone
    };
    (1..=count).map(join).collect()
}

#[track_caller]
fn assert_no_name_is_left(folder: &Path) {
    let found =
        Command::new("grep").args(["-rlE", "Student [0-9]+x"]).arg(folder).output().unwrap();
    assert_eq!((found.status.code(), String::from_utf8_lossy(&found.stdout)), (Some(1), "".into()));
    for kept in ["phones", "reports"] {
        let names =
            fs::read_dir(folder.join(kept)).into_iter().flatten().map(|it| it.unwrap().file_name());
        assert_eq!(names.filter(|name| name != "lobby.toml").count(), 0, "in {kept}");
    }
}

fn assert_knows_only_its_own(snapshot: &Value, number: usize) {
    let (all, screen) = (snapshot.to_string().to_lowercase(), &snapshot["screen"]);
    let kind = screen["kind"].as_str().unwrap();
    let round = snapshot["round"]["number"].as_u64().unwrap_or(if kind == "over" { 4 } else { 0 });
    for (later, truth) in (1..).zip(TRUTHS.map(str::to_lowercase)) {
        let is_before = |kinds: &[&str]| later > round || (later == round && kinds.contains(&kind));
        assert!(!is_before(&[]) || !all.contains(&format!("riddle {later}")), "{snapshot}");
        assert!(!is_before(&["write"]) || !all.contains(&truth), "{snapshot}");
        assert!(
            !is_before(&["write", "pick"]) || !all.contains(&format!("because {later}")),
            "{snapshot}"
        );
    }
    for card in screen["cards"].as_array().into_iter().flatten() {
        let fields = Vec::from_iter(card.as_object().unwrap().keys());
        assert_eq!(fields, ["is_own", "is_picked", "is_true", "text"]);
        assert!(kind != "pick" || card["is_true"] == false, "{snapshot}");
    }
    let names = all.matches("student ").count();
    assert_eq!(names, all.matches(&format!("student {number}x")).count(), "{snapshot}");
}

#[test]
fn a_phone_is_sent_no_truth_author_or_later_question_before_its_time() {
    if !is_run_inside("phones::a_phone_is_sent_no_truth_author_or_later_question_before_its_time") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    import_questions(folder.path());
    let report = folder.path().join("report.csv");
    let options = format!(
        "--players 9 --teams 3 --set set=week --set in_order=true --linger 0.3 --report {}",
        report.display()
    );
    let (mut class, link) = present(folder.path(), &options);
    let mut stranger = Phone::new(&link, 99);
    let page = stranger.load_page();
    assert!(page.len() < 100_000);
    assert!(!page.contains("Riddle") && !page.contains("://"));

    let phones = play_together(joined(&link, 9));
    stranger.look();
    assert_eq!(
        stranger.snapshot["screen"],
        json!({ "kind": "join", "results_are_kept": false, "closed": "ended", "refused": null })
    );
    let mut teams_that_saw = BTreeMap::<String, BTreeSet<String>>::new();
    for (number, phone) in (1..).zip(&phones) {
        assert!(phone.received.len() > 12);
        for body in &phone.received {
            assert!(phones.iter().all(|other| !body.contains(&other.secret)));
            let body: Value = serde_json::from_str(body).unwrap();
            let snapshot = body.get("snapshot").unwrap_or(&body);
            assert_knows_only_its_own(snapshot, number);
            for lie in snapshot["screen"]["lies"].as_array().into_iter().flatten() {
                teams_that_saw
                    .entry(lie["text"].to_string())
                    .or_default()
                    .insert(snapshot["seat"]["colour"].to_string());
            }
        }
    }
    assert!(teams_that_saw.len() == 27 && teams_that_saw.values().all(|teams| teams.len() == 1));

    assert_eq!(class.exit_code(seconds(30)), Some(0));
    let finished = class.last_event("finished").unwrap();
    assert_eq!(verify(finished["file"].as_str().unwrap().as_ref())["state"], finished["state"]);
    assert!(fs::read_to_string(report).unwrap().contains("\"Riddle 3?\",\"Tittle\",9,"));
    assert_no_name_is_left(folder.path());
}

#[test]
fn bad_requests_are_refused_and_the_class_goes_on_even_after_a_kill() {
    if !is_run_inside("phones::bad_requests_are_refused_and_the_class_goes_on_even_after_a_kill") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let options = "--players 2 --set rounds=1 --linger 0.1";
    let (mut class, link) = present(folder.path(), options);
    let mut phones = joined(&link, 2);
    phones.iter_mut().for_each(|phone| phone.await_screen("write"));

    let mut guesser = Phone::new(&link, 50);
    let code = std::mem::replace(&mut guesser.code, "wrong".into());
    let guesses = Vec::from_iter((0..200).map(|_| guesser.request("", "")));
    assert!(
        guesses.iter().all(|(_, it)| it.contains("This link does not work") && !it.contains(&code))
    );
    assert_eq!((guesses[0].0, guesses[199].0), (404, 429));
    guesser.code = code;
    assert_eq!(guesser.request("", "").0, 200, "a neighbour's guesses keep nobody out");

    let mut impostor = Phone::new(&link, 51);
    impostor.snapshot = phones[0].snapshot.clone();
    assert_eq!(impostor.reply(json!({ "write": "Not mine" })), 403);
    assert_eq!(impostor.request("/ask", &format!("\"{}\"", "x".repeat(5000))).0, 413);
    assert_eq!(impostor.request("/ask", "{\"answer\": 3}").0, 422);
    assert_eq!(impostor.request(&format!("/{}", "x".repeat(20_000)), "").0, 431);
    let flood = Vec::from_iter((0..300).map(|_| phones[1].request("/snapshot?revision=0", "").0));
    assert_eq!(
        (flood[0], flood.iter().filter(|&&status| status == 429).count() > 100),
        (200, true)
    );

    rlimit::increase_nofile_limit(4000).unwrap();
    let slow = Vec::from_iter((0..1501).map(|_| guesser.connect()));
    slow.iter().for_each(|mut stream| _ = stream.write_all(b"GET /"));
    slow[0].set_read_timeout(Some(seconds(5))).unwrap();
    let oldest = (&slow[0]).read(&mut [0]).map_err(|error| error.kind());
    assert!(matches!(oldest, Ok(0) | Err(ErrorKind::ConnectionReset)), "the oldest is closed");
    assert_eq!(Phone::new(&link, 50).request("", "").0, 200, "and the link still opens from there");
    assert_eq!(phones[0].reply(json!({ "write": "Mine" })), 200);
    await_saved(folder.path(), "Mine");

    class.kill();
    let (mut class, new_link) = present(folder.path(), options);
    assert_eq!(new_link, link);
    phones.iter_mut().for_each(|phone| phone.snapshot = json!({ "revision": 0 }));
    phones[0].await_screen("write");
    assert_eq!(phones[0].snapshot["screen"]["lies"][0]["text"], "MINE");
    play_together(phones);
    assert_eq!(class.exit_code(seconds(30)), Some(0));
}

#[test]
fn a_gathering_that_was_broken_off_keeps_its_link_but_no_flags_or_students() {
    if !is_run_inside(
        "phones::a_gathering_that_was_broken_off_keeps_its_link_but_no_flags_or_students",
    ) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let gather = |flags: &str| {
        let (_class, link) = present(folder.path(), &format!("--players 5 {flags}"));
        let mut phone = Phone::new(&link, 1);
        phone.await_screen("join");
        let are_kept = phone.snapshot["screen"]["results_are_kept"] == true;
        assert_eq!(phone.join("Student 1x"), 200);
        let file = folder.path().join("phones/lobby.toml");
        wait_for("the register", seconds(20), || file.metadata().ok());
        assert_no_name_is_left(folder.path());
        (link, are_kept)
    };
    let report = folder.path().join("report.csv");
    let (link, are_kept) = gather(&format!("--by-student --report {}", report.display()));
    assert!(are_kept && !report.exists());
    assert_eq!(gather(""), (link.clone(), false));
    assert_ne!(gather("--fresh").0, link);

    let nowhere = ["present", "--players", "2", "--report", "no-such-folder/report.csv"];
    assert_fails(&offline_in(folder.path(), &nowhere), 1, "no-such-folder");
}

#[test]
fn a_class_that_a_release_left_unfinished_is_played_to_its_end() {
    if !is_run_inside("phones::a_class_that_a_release_left_unfinished_is_played_to_its_end") {
        return;
    }
    for (format, code, next_round) in [(2, "/j55gr7", 5), (3, "/wv689faq", 2)] {
        let folder = tempfile::tempdir().unwrap();
        copy_data(&format!("folder-format-{format}"), folder.path());
        let (mut class, link) = present(folder.path(), "--players 9 --linger 0.1");
        assert!(link.ends_with(code));
        let phones = play_together((1..=9).map(|number| Phone::new(&link, number)).collect());
        assert_eq!(phones[0].snapshot["name"], "Anna");
        assert_eq!(class.exit_code(seconds(30)), Some(0));
        assert_eq!(class.events("round")[0]["round"], next_round);
    }
}

#[test]
fn ctrl_c_ends_a_class_with_its_report_and_leaves_no_name_behind() {
    if !is_run_inside("phones::ctrl_c_ends_a_class_with_its_report_and_leaves_no_name_behind") {
        return;
    }
    let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let report = elsewhere.path().join("report.csv");
    let options = format!("--players 2 --linger 600 --by-student --report {}", report.display());
    let (mut class, link) = present(folder.path(), &options);
    let mut phones = joined(&link, 2);
    for kind in ["write", "pick"] {
        for (number, phone) in (1..).zip(&mut phones) {
            phone.await_screen(kind);
            assert_eq!(phone.reply(phone.next_reply(number).unwrap()), 200);
        }
    }
    phones[0].await_screen("truth");
    class.signal("INT");
    phones[0].await_screen("over");
    // As the page does, since other news may come between the result and the farewell.
    let farewell = wait_for("the farewell", seconds(30), || {
        phones[0].look();
        phones[0].snapshot["farewell"].as_str().map(str::to_owned)
    });
    assert_eq!(farewell, "class-closed");
    assert_eq!(class.exit_code(seconds(30)), Some(0));
    let report = fs::read_to_string(report).unwrap();
    assert!(
        report.contains("Student 2x")
            && report.contains("question 1")
            && !report.contains("question 2")
    );
    assert_no_name_is_left(folder.path());
}

#[test]
fn a_class_is_resumed_only_under_its_own_flags_and_fresh_leaves_nothing_of_it() {
    if !is_run_inside(
        "phones::a_class_is_resumed_only_under_its_own_flags_and_fresh_leaves_nothing_of_it",
    ) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    import_questions(folder.path());
    let (mut class, link) = present(folder.path(), "--players 2 --set rounds=3");
    joined(&link, 2)[0].await_screen("write");
    await_saved(folder.path(), "Student 1x");
    class.kill();
    let by_student = format!("--players 2 --by-student --report {}/r.csv", folder.path().display());
    for (flags, differs) in [
        ("--players 3", "--players"),
        ("--players 2 --teams 2", "--teams"),
        ("--players 2 --set rounds=4", "--set rounds"),
        ("--players 2 --set set=week", "--set set"),
        (&by_student, "--by-student"),
    ] {
        let arguments = Vec::from_iter(["present"].into_iter().chain(flags.split(' ')));
        assert_fails(&offline_in(folder.path(), &arguments), 2, differs);
    }
    let (_class, new_link) = present(folder.path(), "--players 3 --fresh");
    assert_ne!(new_link, link);
    assert_no_name_is_left(folder.path());
}

#[test]
fn a_class_of_200_behind_one_address_gets_in_while_asking_for_icons() {
    if !is_run_inside("phones::a_class_of_200_behind_one_address_gets_in_while_asking_for_icons") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (class, link) = present(folder.path(), "--players 200");
    for number in 1..=200 {
        let mut phone = Phone::new(&link, number).at_shared_address();
        phone.load_page();
        assert_eq!(phone.join(&format!("Student {number}")), 200);
    }
    class.await_event("started");
}
