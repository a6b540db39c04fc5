//! Knocking, coming late and coming back, in real windows.

use crate::support::{lan::Lan, take_turn, window::Window};

#[test]
fn a_late_friend_knocks_takes_a_bots_seat_and_after_an_outage_sees_the_end() {
    let _turn = take_turn();
    let lan = Lan::new(2);
    let (ada, bob) = (Window::named(&lan, 0, "Ada"), Window::named(&lan, 1, "Bob"));
    ada.click_all(&["start-game", "browser-open", "access-more"]);
    ada.click_all(&["grace_seconds-less"; 3]);
    ada.click_all(&["setup-open", "lobby-add-bot"]);

    bob.click_all(&["start-game", "browser-join"]);
    bob.await_text("waiting-for", "This table is private");
    ada.await_text("popup-title", "Bob is knocking");
    bob.click("cancel");
    ada.click_all(&["lobby-ready", "lobby-start"]);

    bob.click("browser-watch");
    ada.click("knock-yes");
    ada.await_text("watchers", "Watching: Bob");
    bob.click_all(&["seat-ask", "seat-take-1"]);
    ada.click("seat-request-no");
    bob.click_all(&["seat-asked-close", "seat-ask", "seat-take-1"]);
    ada.click("seat-request-yes");
    bob.await_text("bubble", "You are in!");

    lan.split(&[0], &[1]);
    ada.click("hold-up-claim");
    ada.await_any(&["results"]);
    lan.heal();
    bob.await_any(&["results"]);
    assert!(!bob.has("hold-up-claim"));

    // In the rematch both claim the win, and Bob has gone to the start menu when they meet.
    let both = [&ada, &bob];
    both.iter().for_each(|window| window.click("results-rematch"));
    for window in both {
        window.await_text("seat-1", "");
        window.click("lobby-ready");
    }
    ada.click("lobby-start");
    both.iter().for_each(|window| _ = window.await_any(&["side-chat"]));
    lan.split(&[0], &[1]);
    both.iter().for_each(|window| window.click("hold-up-claim"));
    bob.click("to-start-menu");
    lan.heal();
    both.iter().for_each(|window| _ = window.await_any(&["notice"]));
}
