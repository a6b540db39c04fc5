//! `present`, with phones that speak HTTP and nothing else.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::{Read, Write},
    path::Path,
    thread,
};

use serde_json::{Value, json};

use crate::support::{
    assert_fails,
    bare_peer::is_run_inside,
    copy_data, offline_in,
    phone::{Phone, present},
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

fn assert_knows_only_its_own(sight: &Value, number: usize) {
    let (all, screen) = (sight.to_string().to_lowercase(), &sight["screen"]);
    let kind = screen["kind"].as_str().unwrap();
    let round = sight["round"]["number"].as_u64().unwrap_or(if kind == "over" { 4 } else { 0 });
    for (later, truth) in (1..).zip(TRUTHS.map(str::to_lowercase)) {
        let is_before = |kinds: &[&str]| later > round || (later == round && kinds.contains(&kind));
        assert!(!is_before(&[]) || !all.contains(&format!("riddle {later}")), "{sight}");
        assert!(!is_before(&["write"]) || !all.contains(&truth), "{sight}");
        assert!(
            !is_before(&["write", "pick"]) || !all.contains(&format!("because {later}")),
            "{sight}"
        );
    }
    for card in screen["cards"].as_array().into_iter().flatten() {
        let fields = Vec::from_iter(card.as_object().unwrap().keys());
        assert_eq!(fields, ["is_own", "is_picked", "is_true", "text"]);
        assert!(kind != "pick" || card["is_true"] == false, "{sight}");
    }
    let names = all.matches("student ").count();
    assert_eq!(names, all.matches(&format!("student {number}x")).count(), "{sight}");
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
    let files = ["", "/page.css", "/page.js", "/line.js", "/screens.js"]
        .map(|path| stranger.request(path, ""));
    let page = String::from_iter(files.iter().map(|(_, text)| text.as_str()));
    assert!(files.iter().all(|&(status, _)| status == 200) && page.len() < 100_000);
    assert!(!page.contains("Riddle") && !page.contains("://"));

    let phones = play_together(joined(&link, 9));
    stranger.look();
    assert_eq!(
        stranger.sight["screen"],
        json!({ "kind": "join", "results_are_kept": false, "closed": "started" })
    );
    let mut teams_that_saw = BTreeMap::<String, BTreeSet<String>>::new();
    for (number, phone) in (1..).zip(&phones) {
        assert!(phone.received.len() > 12);
        for body in &phone.received {
            assert!(phones.iter().all(|other| !body.contains(&other.secret)));
            let body: Value = serde_json::from_str(body).unwrap();
            let sight = body.get("sight").unwrap_or(&body);
            assert_knows_only_its_own(sight, number);
            for lie in sight["screen"]["lies"].as_array().into_iter().flatten() {
                teams_that_saw
                    .entry(lie["text"].to_string())
                    .or_default()
                    .insert(sight["seat"]["name"].to_string());
            }
        }
    }
    assert!(teams_that_saw.len() == 27 && teams_that_saw.values().all(|teams| teams.len() == 1));

    assert_eq!(class.exit_code(seconds(30)), Some(0));
    let finished = class.last_event("finished").unwrap();
    assert_eq!(verify(finished["file"].as_str().unwrap().as_ref())["state"], finished["state"]);
    assert!(fs::read_to_string(report).unwrap().contains("\"Riddle 3?\",\"Tittle\",9,"));
    assert_eq!(fs::read_dir(folder.path().join("phones")).unwrap().count(), 0);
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
    assert!(guesses.iter().all(|(_, body)| body.is_empty()));
    assert_eq!((guesses[0].0, guesses[199].0), (404, 429));
    // A guess comes free each second, so one may just have.
    let is_right_guess_refused = (0..3).any(|_| {
        guesser.code = "wrong".into();
        guesser.request("", "");
        guesser.code = code.clone();
        guesser.request("", "").0 == 429
    });
    assert!(is_right_guess_refused);

    let mut impostor = Phone::new(&link, 51);
    impostor.sight = phones[0].sight.clone();
    assert_eq!(impostor.reply(json!({ "write": "Not mine" })), 403);
    assert_eq!(impostor.request("/ask", &format!("\"{}\"", "x".repeat(5000))).0, 413);
    assert_eq!(impostor.request("/ask", "{\"answer\": 3}").0, 422);
    assert_eq!(impostor.request(&format!("/{}", "x".repeat(20_000)), "").0, 431);
    let flood = Vec::from_iter((0..300).map(|_| phones[1].request("/sight?revision=0", "").0));
    assert_eq!(
        (flood[0], flood.iter().filter(|&&status| status == 429).count() > 100),
        (200, true)
    );

    let slow = Vec::from_iter((0..600).map(|_| impostor.connect()));
    slow.iter().for_each(|mut stream| _ = stream.write_all(b"GET /"));
    assert_eq!(impostor.connect().read(&mut [0]).unwrap(), 0, "one too many is closed");
    assert_eq!(phones[0].reply(json!({ "write": "Mine" })), 200);
    let saved = || {
        fs::read_to_string(fs::read_dir(folder.path().join("phones")).ok()?.next()?.ok()?.path())
            .ok()
    };
    wait_for("the register", seconds(20), || saved().filter(|text| text.contains("Mine")));

    class.kill();
    let (mut class, new_link) = present(folder.path(), options);
    assert_eq!(new_link, link);
    phones.iter_mut().for_each(|phone| phone.sight = json!({ "revision": 0 }));
    phones[0].await_screen("write");
    assert_eq!(phones[0].sight["screen"]["lies"][0]["text"], "MINE");
    play_together(phones);
    assert_eq!(class.exit_code(seconds(30)), Some(0));
}

#[test]
fn a_gathering_that_was_broken_off_keeps_its_link_but_not_its_flags() {
    if !is_run_inside("phones::a_gathering_that_was_broken_off_keeps_its_link_but_not_its_flags") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let gather = |flags: &str| {
        let (_class, link) = present(folder.path(), &format!("--players 5 {flags}"));
        let mut phone = Phone::new(&link, 1);
        phone.await_screen("join");
        let file = folder.path().join("phones/lobby.toml");
        wait_for("the register", seconds(20), || file.metadata().ok());
        (link, phone.sight["screen"]["results_are_kept"] == true)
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
    let folder = tempfile::tempdir().unwrap();
    copy_data("folder-format-2", folder.path());
    let (mut class, link) = present(folder.path(), "--players 9 --linger 0.1");
    assert!(link.ends_with("/j55gr7"));
    let phones = play_together((1..=9).map(|number| Phone::new(&link, number)).collect());
    assert_eq!(phones[0].sight["name"], "Anna");
    assert_eq!(class.exit_code(seconds(30)), Some(0));
    assert_eq!(class.events("round")[0]["round"], 5);
}
