//! Bluff with a class: the screen that a projector shows, with the lecturer's `desk` along its foot.
//! The `gathering` comes before the match.

mod desk;
mod dialogs;
mod gathering;
mod lies;
mod projector;
mod remote;

use std::time::Duration;

use egui::Context;

use self::dialogs::Dialog;
use super::{
    kit::{
        repaint,
        sound::{self, Cue},
        stage,
    },
    menus::{new_table, phone_notes, phones::PhonesDialog},
    preferences::Preferences,
};
use crate::{
    peer::{self, Autoplay, NetOptions, Peer, Update},
    phones::{ClassRules, Desk, Host, Overview, PhonesError, Purpose, Serving},
    rules::{
        Game, GameId, PromptId, RULEBOOKS, Rulebook,
        bluff::{Bluff, CardId, Phase},
    },
    store::DataDir,
    table::{Command, Content, MatchId, News, Party, Setup},
    text::{self, Explain, t},
    ui::intent::Intent,
};

pub struct ClassPage {
    host: Host,
    /// Its own, with no network: no other program can join or watch.
    peer: Peer,
    setup: Setup,
    party: Party,
    phones: PhonesDialog,
    open: Option<Dialog>,
    /// The prompt that `selected` belongs to.
    prompt: PromptId,
    selected: Vec<CardId>,
    trouble: Option<String>,
    is_report_saved: bool,
}

impl ClassPage {
    pub fn open(
        data: &DataDir,
        serving: Serving,
        preferences: &Preferences,
        resumed: Option<MatchId>,
    ) -> Result<Self, PhonesError> {
        let peer = Peer::start(data, &NetOptions::OFFLINE, Autoplay::ATTENDED)
            .map_err(PhonesError::Peer)?;
        let purpose = resumed.map_or(Purpose::Class(ClassRules::default()), Purpose::Resume);
        let host = Host::open(data, peer.remote(), serving, purpose)?;
        resumed.into_iter().for_each(|id| peer.send(peer::Command::Attend(id)));
        let rulebook =
            Rulebook::find(RULEBOOKS, &GameId(Bluff::ID.into())).expect("Bluff is built in");
        let (setup, party) = new_table::usual(rulebook, preferences);
        Ok(Self {
            phones: PhonesDialog::default(),
            host,
            peer,
            setup,
            party,
            open: None,
            prompt: PromptId::default(),
            selected: Vec::new(),
            trouble: None,
            is_report_saved: false,
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn has_begun(&self) -> bool {
        self.host.overview().has_begun
    }

    pub fn is_unfinished(&self) -> bool {
        self.host.overview().game.is_some_and(|game| game.awaiting().winners().is_none())
    }

    pub fn bring(&mut self, content: Content) {
        (self.setup.content, self.party.brings) = (content.id(), Some(content));
    }

    /// Once the match has begun, the report is the only file that can be saved.
    pub fn note_saved_file(&mut self) {
        self.is_report_saved |= self.has_begun();
    }

    /// Gives the match up, so that it is not offered again, with its names and its report.
    pub fn leave(&self) {
        self.host.give_up();
        self.peer.tell_table(Command::Leave);
    }

    /// What the lecturer must be told.
    pub fn take_trouble(&mut self) -> Option<String> {
        let mut updates = std::iter::from_fn(|| self.peer.next_update(Duration::ZERO));
        let of_peer = updates.find_map(|update| match update {
            Update::Failed(error) | Update::Crashed(error) => Some(error.explain()),
            Update::DiskStalled(Some(error)) => {
                Some(format!("{} {}", text::why_paused(&error), error.explain()))
            }
            Update::Damaged(_) => Some(t!("match-damaged")),
            Update::News(News::MatchNotFound(_)) => Some(t!("match-not-found")),
            Update::News(News::Started { charter, .. }) => {
                self.setup = charter.setup.clone();
                None
            }
            _ => None,
        });
        of_peer
            .or_else(|| self.trouble.take())
            .or_else(|| self.host.take_error().map(|error| error.explain()))
    }

    pub fn ui(&mut self, ctx: &Context, preferences: &mut Preferences) -> Option<Intent> {
        stage::set(ctx, 0.0, 0.0);
        repaint::soon(ctx);
        let overview = self.host.overview();
        let intent = match &overview.game {
            None => self.gathering(ctx, &overview, preferences),
            Some(game) if overview.is_ending => {
                self.projector(ctx, &overview, game.view(None));
                None
            }
            Some(game) => {
                self.follow_prompt(ctx, &overview, game.view(None).phase());
                self.projector(ctx, &overview, game.view(None));
                self.desk(ctx, &overview, game.view(None))
            }
        };
        phone_notes::knock(ctx, &self.host, &overview);
        self.dialogs(ctx, &overview).or(intent)
    }

    fn open_remote(&mut self, overview: &Overview) {
        if !matches!(overview.desk, Desk::TakenBy(_)) {
            self.trouble = self.host.offer_desk().err().map(|error| error.explain());
        }
        self.open = self.trouble.is_none().then_some(Dialog::Remote);
    }

    fn follow_prompt(&mut self, ctx: &Context, overview: &Overview, phase: Phase) {
        if std::mem::replace(&mut self.prompt, overview.prompt) != overview.prompt {
            self.selected.clear();
            self.open.take_if(|dialog| matches!(dialog, Dialog::Lies { .. } | Dialog::AskToSkip));
            sound::cue(
                ctx,
                match phase {
                    Phase::Picking => Cue::Shuffle,
                    Phase::Proposing => Cue::Right,
                    Phase::Reviewing => Cue::Gain,
                    _ => Cue::Card,
                },
            );
        }
    }
}
