//! What a player with no plan does at the window.

use super::window::Window;

impl Window<'_> {
    /// From the start menu to a lobby of our own.
    pub fn open_table(&self, game: &str) {
        self.click_all(&["start-game", "browser-open", &format!("game-{game}"), "setup-open"]);
    }

    /// Does the obvious next thing in any game, if there is one, and says what it was.
    pub fn play_on(&self) -> Option<&'static str> {
        const CLICK: Option<&str> = None;
        let choices = [
            ("bankrupt-confirm", Some("y")),
            ("game-over-stay", Some("Return")),
            ("trade-decline", Some("n")),
            ("auction-pass", Some("n")),
            ("buy-yes", Some("Return")),
            ("buy-no", Some("n")),
            ("uncover", CLICK),
            ("confirm", Some("Return")),
            ("discard-", CLICK),
            ("victim-", CLICK),
            ("spot-robber-", CLICK),
            ("spot-city-", CLICK),
            ("spot-settlement-", CLICK),
            ("spot-road-", CLICK),
            ("turn-roll", Some("space")),
            ("turn-end", Some("space")),
            ("bluff-go-on", Some("Return")),
            ("bluff-hand-in", Some("Return")),
            ("answer", CLICK),
            ("card-", CLICK),
        ];
        let usable = self.offered("");
        let (kind, key, ids) = choices.into_iter().find_map(|(kind, key)| {
            let fits = |id: &&String| id.starts_with(kind) && !id.contains("-less-");
            let ids: Vec<_> = usable.iter().filter(fits).collect();
            (!ids.is_empty()).then_some((kind, key, ids))
        })?;
        match key {
            Some(key) => self.key(key),
            None => self.click_if_there(ids[self.frame().frame as usize % ids.len()]),
        }
        if kind == "answer" {
            self.xdotool(&["type", "Cheese noodles"]);
            self.settle();
        }
        Some(kind)
    }

    fn click_if_there(&self, id: &str) {
        if let Some(widget) = self.find(id) {
            self.point_at(widget.at);
            self.xdotool(&["click", "1"]);
            self.settle();
        }
    }
}
