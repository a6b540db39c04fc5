//! A match on screen, live or replayed: all around the game's own screen that is the same for
//! every game.

mod chat;
mod fairness;
mod interruptions;
mod log;
mod playback;
mod remarks;
mod replay_bar;
mod results;
mod returns;
mod side_panel;
mod visitors;

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use egui::{Align2, Context, Key, Rect, vec2};
use egui_phosphor::fill as icon;

pub use self::interruptions::disk_popup;
use self::{
    fairness::Fairness,
    playback::{Outline, Playback},
    remarks::Remarks,
    side_panel::{Contents, SidePanel},
};
use super::{
    kit::{
        coach::Coach,
        dialog, fit,
        gpu::{Gpu, Scene},
        repaint, sound, stage,
        widgets::button,
    },
    menus::game_menu::{SeatFate, Stake},
    preferences::Preferences,
    screen::{Request, Seating},
};
use crate::{
    peer::{self, Update},
    rules::{Input, Seat, SeatSet, index::Index},
    store::{MatchResult, Profile},
    table::{
        ActRefusal, Adjournment, Ending, MatchCommand, MemberSet, Moment, Name, News, Player, Role,
        RoundNumber, Setup, Status,
        record::{Act, RoundReport, ValidCharter, audit::Audit},
    },
    text::{Reader, t},
    ui::{intent::Intent, preferences::Motion},
};

/// The rounds that a new watcher gets in this time are old, and are not played out.
const CATCHING_UP: Duration = Duration::from_secs(2);
/// With slower frames the window is taken to be hidden.
const SLOWEST_FRAME_IN_VIEW: Duration = Duration::from_millis(500);

/// The app passes it the peer's updates with [`Session::take`], and calls [`Session::frame`] and
/// [`Session::scene`] for each picture.
pub struct Session {
    began: Instant,
    charter: Arc<ValidCharter>,
    players: Vec<Player>,
    /// The seats that we brought, whether or not they still play.
    own: SeatSet,
    /// Those of them that are played on phones. None while phones are off.
    pub phones: Option<SeatSet>,
    playback: Playback,
    /// None in a live match. Otherwise, whether the replay is running.
    replaying: Option<bool>,
    /// How many times as fast as a live match.
    replay_speed: u8,
    /// None unless this is a replay that may show all hands.
    shows_all_hands: Option<bool>,
    /// Empty in a live match.
    outline: Outline,
    status: Status,
    ending: Option<(Ending, PathBuf)>,
    side_panel: SidePanel,
    coach: Coach,
    remarks: Remarks,
    /// Pictures that the player has put away.
    dismissed_game_over: SeatSet,
    dismissed_results: bool,
    shows_statistics: bool,
    /// Only bots are left, and the player wants to see no more of them.
    skips_to_end: bool,
    /// We have paused the match because a menu is open.
    is_paused_for_menu: bool,
    chooses_seat: bool,
    /// Since the last status, in which the proposal may still have been open.
    is_finish_agreed: bool,
    reported_shown: RoundNumber,
}

impl Session {
    pub fn live(
        charter: Arc<ValidCharter>,
        own: SeatSet,
        history: Vec<RoundReport>,
    ) -> Option<Self> {
        let mut session = Self::new(charter, own, history)?;
        session.playback.seek(usize::MAX);
        session.let_bots_remark(false);
        // Whoever had gone out before has seen the picture.
        session.dismissed_game_over =
            session.playback.screen().chronicle().out.iter().copied().collect();
        Some(session)
    }

    pub fn replay(audit: Audit) -> Option<Self> {
        let session = Self::new(audit.charter, SeatSet::EMPTY, audit.rounds)?;
        let may_show_hands = audit.is_over_for_all && session.playback.screen().has_hands();
        Some(Self {
            replaying: Some(true),
            shows_all_hands: may_show_hands.then_some(false),
            outline: session.playback.outline(),
            ..session
        })
    }

    fn new(charter: Arc<ValidCharter>, own: SeatSet, rounds: Vec<RoundReport>) -> Option<Self> {
        Some(Self {
            players: charter.seats.iter().map(|seat| seat.player.clone()).collect(),
            playback: Playback::new(charter.clone(), rounds)?,
            began: Instant::now(),
            charter,
            own,
            phones: None,
            replaying: None,
            replay_speed: 1,
            shows_all_hands: None,
            remarks: Remarks::default(),
            outline: Outline::default(),
            status: Status::default(),
            ending: None,
            side_panel: SidePanel::default(),
            coach: Coach::default(),
            dismissed_game_over: SeatSet::EMPTY,
            shows_statistics: false,
            skips_to_end: false,
            is_paused_for_menu: false,
            dismissed_results: false,
            chooses_seat: false,
            is_finish_agreed: false,
            reported_shown: RoundNumber::default(),
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.charter.setup
    }

    /// The screen's owner has the first seat at it, or else a phone under their own name.
    pub fn result(&self, winners: SeatSet, owner: Option<&Name>) -> MatchResult {
        let is_named =
            |seat: &Seat| owner.is_some_and(|it| it.reads_like(&self.players[seat.index()].name));
        let is_person = |seat: &Seat| self.players[seat.index()].bot.is_none();
        let own_seat = match self.phones {
            None => self.own.first(),
            Some(_) => self.own.iter().find(is_named).or(self.at_screen().iter().find(is_person)),
        };
        MatchResult {
            id: self.charter.id.to_string(),
            game: self.setup().game.0.clone(),
            winners: winners
                .iter()
                .map(|seat| self.players[seat.index()].name.to_string())
                .collect(),
            has_won: own_seat.map(|seat| winners.contains(seat)),
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.replaying.is_none() && self.ending.is_none()
    }

    fn is_member(&self) -> bool {
        matches!(self.status.role, Role::Alone | Role::Member)
    }

    /// Our seats, less those on phones.
    fn at_screen(&self) -> SeatSet {
        self.own - self.phones.unwrap_or_default()
    }

    fn is_adjourned(&self) -> bool {
        matches!(self.status.adjournment, Some(Adjournment::Awaiting(_)))
    }

    pub fn may_finish(&self) -> bool {
        self.status.may_finish
    }

    pub fn hand_over(&self) -> Intent {
        MatchCommand::StandIn(self.own).into()
    }

    pub fn stake(&self) -> Stake {
        match self.status.role {
            _ if self.ending.is_some() => Stake::Nothing,
            _ if self.is_adjourned() => Stake::Resumable,
            Role::Alone => Stake::Resumable,
            Role::Member if self.charter.table_settings.stand_ins => Stake::Seat(SeatFate::Bot),
            Role::Member if self.charter.lets_players_choose_stand_ins() => {
                Stake::Seat(SeatFate::LeaverChooses)
            }
            Role::Member => Stake::Seat(SeatFate::Out),
            Role::Watcher | Role::Dropped | Role::Returning => Stake::Nothing,
        }
    }

    pub fn take(&mut self, update: Update) {
        match update {
            _ if self.replaying.is_some() => {}
            Update::News(News::Round(round)) => {
                self.tell_of_members(round.dropped, |names| t!("news-dropped", names = names));
                self.tell_of_members(round.withheld, |names| t!("news-redraw", names = names));
                self.tell_of_members(round.returned, |names| t!("news-returned", names = names));
                let drops_us = self.charter.people_of(round.dropped).meets(self.own);
                if round.quorum.branch && !drops_us && self.status.recovery.is_none() {
                    self.side_panel.add_news(t!("news-branch"));
                }
                if let Some(&Input::Finish(rounds @ 1..)) = round.inputs.last() {
                    self.side_panel.add_news(t!("news-finish", rounds = rounds));
                }
                self.is_finish_agreed |=
                    round.inputs.iter().any(|it| matches!(it, Input::Finish(_)));
                self.playback.push(round);
                if self.own.is_empty() && self.began.elapsed() < CATCHING_UP {
                    self.playback.seek(usize::MAX);
                }
            }
            Update::News(News::Seating { charter, own_seats }) => self.reseat(charter, own_seats),
            Update::News(News::TookBack) => {
                self.playback.take_back();
                self.side_panel.log = Default::default();
            }
            Update::News(News::Chat(seat, line)) => {
                self.side_panel.chat.add(Some(seat), line.into())
            }
            Update::Status(status) => {
                let before = std::mem::replace(&mut self.status, *status);
                self.tell_of_returns(&before.return_requests);
                self.tell_of_watchers(&before);
                let is_agreed = std::mem::take(&mut self.is_finish_agreed);
                if before.finish_proposal.is_some()
                    && self.status.finish_proposal.is_none()
                    && !is_agreed
                {
                    self.side_panel.add_news(t!("news-finish-refused"));
                }
                self.tell_of(self.status.cheats - before.cheats, |names| {
                    t!("news-cheating", names = names)
                });
                self.tell_of(self.status.stand_ins - before.stand_ins, |names| {
                    t!("news-stand-in", names = names)
                });
            }
            Update::Ended { ending, file } => self.ending = Some((ending, file)),
            _ => {}
        }
    }

    /// That seat can answer again. Returns whether the player must be stopped and told.
    pub fn take_refusal(&mut self, seat: Seat, why: ActRefusal) -> bool {
        let is_person = self.players[seat.index()].bot.is_none();
        if !is_person || !self.at_screen().contains(seat) || self.replaying.is_some() {
            return false;
        }
        self.playback.screen_mut().ask_again(seat);
        if why == ActRefusal::NotOpen {
            self.side_panel.add_news(t!("act-not-open"));
        }
        why == ActRefusal::NotAllowed
    }

    /// With phones at this computer, the whole room looks at its screen.
    fn is_public(&self) -> bool {
        self.phones.is_some_and(|seats| !seats.is_empty())
    }

    fn reader(&self) -> Reader<'_> {
        Reader::new(&self.players, self.at_screen().filter(|_| !self.is_public()))
    }

    fn tell_of_members(&mut self, members: MemberSet, sentence: fn(String) -> String) {
        self.tell_of(self.charter.people_of(members), sentence);
    }

    fn tell_of(&mut self, seats: SeatSet, sentence: fn(String) -> String) {
        // While our file is being refilled, all that arrives is old.
        if !seats.is_empty() && self.status.recovery.is_none() {
            self.side_panel.add_news(sentence(self.names(seats)));
        }
    }

    fn names(&self, seats: SeatSet) -> String {
        crate::text::names(&self.players, seats)
    }

    pub fn scene(&self, gpu: &mut Gpu, screen: Rect) -> Scene {
        self.playback.screen().scene(gpu, screen, &self.players)
    }

    /// `step` has passed since the last one.
    pub fn frame(
        &mut self,
        ctx: &Context,
        step: Duration,
        now: Moment,
        profile: &Profile,
        preferences: &mut Preferences,
    ) -> Vec<Intent> {
        self.side_panel.is_for_room = self.playback.screen().is_for_room();
        stage::set(ctx, self.side_panel.width(ctx), self.playback.screen().toolbar_height());
        if self.skips_to_end {
            self.playback.seek(usize::MAX);
        }
        let speed = preferences.animation.speed() * f32::from(self.replay_speed);
        let seconds = if self.is_paused_for_menu { 0.0 } else { step.as_secs_f32() * speed };
        let cues = match self.replaying {
            None if self.is_public() => self.playback.keep_up(seconds, SeatSet::EMPTY, true),
            None => self.playback.keep_up(seconds, self.at_screen(), false),
            Some(is_running) => self.playback.play(seconds, self.own, is_running),
        };
        cues.into_iter().for_each(|cue| sound::cue(ctx, cue));
        if self.playback.screen().is_busy() && !self.is_paused_for_menu {
            ctx.request_repaint();
        }
        if let Some(deadline) = self.status.prompt_deadline.filter(|deadline| *deadline > now) {
            repaint::at_next_second(ctx, deadline - now);
        }

        let mut intents = Vec::from_iter(self.game_screen(ctx, now, profile, preferences.motion()));
        match self.replaying {
            Some(is_running) => intents.extend(self.replay_bar(ctx, is_running)),
            None => {
                self.skip_button(ctx);
                intents.extend(self.offer_seats(ctx));
                intents.extend(self.report_progress(step));
            }
        }
        self.let_bots_remark(preferences.bot_remarks);
        self.coach.show(ctx, &mut preferences.hints_given);
        intents.extend(self.side_panel(ctx));
        intents.extend(self.interruption(ctx, now).or_else(|| self.outcome(ctx)));
        intents
    }

    fn side_panel(&mut self, ctx: &Context) -> Option<Intent> {
        let screen = self.playback.screen();
        let fairness = Fairness {
            rolls: screen.has_dice().then(|| screen.chronicle()),
            redraws: self.playback.redraws(),
            return_notes: self.return_notes(),
            kept_out: self.kept_out(),
        };
        let speaker = if self.replaying.is_some() { None } else { self.own.first() };
        let is_pausable =
            self.status.paused_by.is_none() && self.ending.is_none() && screen.has_timer();
        let contents = Contents {
            screen,
            reader: Reader::new(&self.players, self.at_screen().filter(|_| !self.is_public())),
            fairness,
            speaker,
            may_pause: speaker.filter(|_| is_pausable && self.is_member()),
            watchers: self.who_watches(),
            passer_by: self.status.passers_by.first().cloned(),
            has_phones: self.phones.is_some(),
            has_chat: self.replaying.is_none(),
        };
        self.side_panel.ui(ctx, &contents)
    }

    /// A match at one computer stands still while a menu is open.
    pub fn follow_menu(&mut self, is_open: bool) -> Option<Intent> {
        let is_own_pause = self.is_paused_for_menu || self.status.paused_by.is_none();
        let pauses = is_open && is_own_pause && self.status.role == Role::Alone;
        (std::mem::replace(&mut self.is_paused_for_menu, pauses) != pauses)
            .then(|| MatchCommand::Pause(self.own.first().filter(|_| pauses)).into())
    }

    fn game_screen(
        &mut self,
        ctx: &Context,
        now: Moment,
        profile: &Profile,
        motion: Motion,
    ) -> Option<Intent> {
        let seating = Seating {
            players: &self.players,
            own: if self.is_member() { self.at_screen() } else { SeatSet::EMPTY },
            is_live: self.playback.has_shown_all()
                && self.replaying.is_none()
                && self.ending.is_none()
                && !self.is_adjourned(),
            seconds_left: self.status.prompt_deadline.map(|deadline| seconds_until(deadline, now)),
            stand_ins: self.status.stand_ins,
            profile,
            on_phones: self.phones.unwrap_or_default(),
            shows_all_hands: self.shows_all_hands == Some(true),
            motion,
            missing: self.status.absence.map(|absence| absence.missing).unwrap_or_default(),
        };
        Some(match self.playback.screen_mut().ui(ctx, &seating)? {
            Request::Act(seat, prompt, action) => {
                MatchCommand::Act(Act { seat, prompt, action }).into()
            }
            Request::App(intent) => intent,
        })
    }

    fn skip_button(&mut self, ctx: &Context) {
        if self.playback.screen().is_busy() && !self.playback.screen().is_for_room() {
            let skip = button!("skip").icon(icon::FAST_FORWARD).key(Key::S).height(34.0);
            let skip =
                if fit::is_cramped(ctx) { skip.icon_only(icon::FAST_FORWARD, 34.0) } else { skip };
            if dialog::bare(ctx, "skipping", (Align2::LEFT_TOP, vec2(12.0, 12.0)), |ui| {
                skip.show(ui)
            }) {
                self.playback.screen_mut().skip();
            }
        }
    }

    /// Bots wait for this, so that they play at a pace that a person can follow.
    fn report_progress(&mut self, step: Duration) -> Option<Intent> {
        if !self.playback.has_shown_all() && !self.skips_to_end {
            return (step < SLOWEST_FRAME_IN_VIEW).then_some(Intent::Peer(peer::Command::Showing));
        }
        let round =
            if self.skips_to_end { RoundNumber(u64::MAX) } else { self.playback.last_round() };
        (std::mem::replace(&mut self.reported_shown, round) != round)
            .then_some(Intent::Peer(peer::Command::Shown(round)))
    }
}

/// Rounded up, so that a countdown shows 0 only at its end.
fn seconds_until(deadline: Moment, now: Moment) -> u64 {
    (deadline - now).as_secs_f32().ceil() as u64
}
