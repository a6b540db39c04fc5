//! What a windowless bot says on its way to a match.

use indicatif::ProgressBar;

use super::seeker::is_named;
use crate::{
    cli::{progress_bar, warn},
    peer::Update,
    table::{Delivery, LobbyExit, Name, News, Waiting},
    text::{self, t},
};

const MAX_REMARKS: usize = 100;

#[derive(Default)]
pub struct Remarks {
    said: Vec<String>,
    download: Option<ProgressBar>,
}

impl Remarks {
    pub fn see(&mut self, update: &Update, admits: &[Name]) {
        match update {
            Update::Lobby(lobby) => {
                let gaps = lobby.gaps.chunks(1).filter_map(text::gaps);
                gaps.for_each(|gap| self.say_once(gap));
                for visitor in lobby.visitors.iter().filter(|visitor| !is_named(visitor, admits)) {
                    self.say_once(t!(
                        "bot-visitor",
                        name = text::name_or_someone(visitor.name.as_ref())
                    ));
                }
                match lobby.delivery {
                    Delivery::OnItsWay { percent } => self.show_download(percent),
                    Delivery::Here | Delivery::Unusable => self.hide_download(),
                }
            }
            Update::Waiting(Some(Waiting::ToBeLetIn)) => self.say_once(t!("bot-knocking")),
            Update::Waiting(Some(Waiting::ForContent { percent })) => self.show_download(*percent),
            Update::Waiting(None) => self.hide_download(),
            Update::News(News::LeftLobby(LobbyExit::TurnedAway)) => {
                self.say_once(t!("exit-turned-away"))
            }
            _ => {}
        }
    }

    fn say_once(&mut self, remark: String) {
        if self.said.len() < MAX_REMARKS && !self.said.contains(&remark) {
            warn(&remark);
            self.said.push(remark);
        }
    }

    fn show_download(&mut self, percent: u8) {
        self.download.get_or_insert_with(|| progress_bar(100)).set_position(percent.into());
    }

    fn hide_download(&mut self) {
        if let Some(bar) = self.download.take() {
            bar.finish_and_clear();
        }
    }
}
