//! What the back row must be able to read.

use egui::{Align2, Color32, Context, LayerId, Rect, Sense, Ui, pos2, vec2};
use egui_phosphor::fill as icon;

use super::ClassPage;
use crate::{
    phones::{Overview, Team},
    rules::{
        bluff::{CardId, CardSet, Claim, Phase, View},
        index::Index,
    },
    text::{self, t},
    ui::{
        kit::{
            poster, probe,
            sketch::{Sketch, on_screen, part},
            theme::{self, bold, regular},
            toolbar,
            widgets::{self, Control},
        },
        menus::phones::draw_qr_code,
    },
};

pub const DESK_HEIGHT: f32 = 58.0;
const HEAD_HEIGHT: f32 = 64.0;
const TEAMS_HEIGHT: f32 = 56.0;
const MARGIN: f32 = 16.0;
const URGENT_SECONDS: u64 = 10;

/// What a card shows besides its text.
struct Marks {
    is_true: bool,
    is_selected: bool,
    same_as: CardSet,
    /// How many picked this card, and how many picked at all.
    picks: Option<(usize, usize)>,
}

impl ClassPage {
    pub(super) fn projector(&mut self, ctx: &Context, overview: &Overview, view: View) {
        let screen = ctx.screen_rect();
        let above_desk = screen.with_max_y(screen.bottom() - DESK_HEIGHT);
        let ground = ctx.layer_painter(LayerId::background());
        ground.rect_filled(screen, 0, theme::SUNKEN);
        ground.rect_filled(above_desk, 0, theme::PANEL);
        let ui = &mut toolbar::behind_dialogs(ctx, "projector", above_desk);
        let (head, rest) = above_desk.shrink2(vec2(MARGIN, 4.0)).split_top_bottom_at_y(HEAD_HEIGHT);
        if view.phase() == Phase::Over || overview.is_ending {
            return results(ui, head, rest, overview, view);
        }
        self.head(ui, head, overview, view);
        let (board, teams) = rest.split_top_bottom_at_y(rest.bottom() - TEAMS_HEIGHT - 6.0);
        on_screen(ui.painter(), |sketch| {
            team_chips(sketch, teams.shrink2(vec2(0.0, 3.0)), overview, view)
        });

        let question = view.question().unwrap_or_default();
        let explanation = view.explanation();
        let share = match view.cards().count() {
            0 => 0.8,
            // In proportion to the texts, of which the cards' needs more room.
            count => {
                let asked = question.chars().count() as f32;
                (asked / (asked + ((longest_card(view) + 80) * count) as f32)).clamp(0.22, 0.6)
            }
        };
        let (top, mut below) = board.split_top_bottom_at_fraction(share);
        on_screen(ui.painter(), |sketch| {
            poster::write(sketch, top.shrink(8.0), question, bold(72.0), theme::TEXT);
            if share > 0.5 {
                let task = match view.counts_double() {
                    _ if overview.is_checking => t!("class-checking"),
                    true => t!("bluff-double"),
                    false => t!("class-write"),
                };
                poster::write(sketch, below, &task, regular(36.0), theme::BRASS);
            }
        });
        probe::note(ui, "question", question, top, true);
        if let Some(text) = explanation {
            let foot;
            (below, foot) = below.split_top_bottom_at_fraction(if text.chars().count() > 150 {
                0.72
            } else {
                0.82
            });
            on_screen(ui.painter(), |sketch| {
                poster::write(sketch, foot.shrink(6.0), text, regular(32.0), theme::BRASS)
            });
            probe::note(ui, "explanation", text, foot, true);
        }
        self.cards(ui, below, overview, view);
    }

    fn head(&mut self, ui: &Ui, head: Rect, overview: &Overview, view: View) {
        let round = t!("bluff-round", number = view.round_number(), rounds = view.options().rounds);
        let left = overview.time_left.map(|left| left.as_secs_f32().ceil() as u64);
        let clock = match left {
            Some(left) if overview.is_paused => format!("{} · {left}", t!("class-paused")),
            left => left.map(|left| left.to_string()).unwrap_or_default(),
        };
        let is_short = left.is_some_and(|left| left <= URGENT_SECONDS);
        let link = self.phones.chosen_link(&self.host);
        let corner = Rect::from_min_max(pos2(head.right() - head.height(), head.top()), head.max);
        on_screen(ui.painter(), |sketch| {
            sketch.text(
                part(head, [0.0, 0.3], [0.0, 1.0]),
                Align2::LEFT_CENTER,
                &round,
                bold(32.0),
                theme::MUTED,
            );
            let colour = if is_short { theme::BAD } else { theme::BRASS };
            sketch.text(
                part(head, [0.32, 0.58], [0.0, 1.0]),
                Align2::CENTER_CENTER,
                &clock,
                bold(54.0),
                colour,
            );
            if let Some(link) = &link {
                let beside = part(head, [0.6, 1.0], [0.0, 1.0]).with_max_x(corner.left() - 10.0);
                sketch.text(beside, Align2::RIGHT_CENTER, &link.short(), bold(30.0), theme::TEXT);
                draw_qr_code(sketch, corner, link);
            }
        });
        probe::note(ui, "time", &clock, part(head, [0.32, 0.58], [0.0, 1.0]), true);
        link.into_iter().for_each(|link| probe::note(ui, "link", &link.to_string(), corner, true));
    }

    fn cards(&mut self, ui: &mut Ui, area: Rect, overview: &Overview, view: View) {
        let count = view.cards().count();
        let is_wordy = longest_card(view) > 80 && count <= 6;
        let columns = if (count > 4 || count == 3) && !is_wordy { 3 } else { 2 };
        let size = area.size() / vec2(columns as f32, count.div_ceil(columns) as f32);
        let scored = view.outcomes().last().filter(|_| view.phase() == Phase::Reviewing);
        let rulings =
            scored.map_or(overview.rulings.clone(), |(_, outcome)| outcome.carried.clone());
        let is_ruling = view.phase() == Phase::Proposing;
        for (card, answer) in view.cards() {
            let place = vec2((card.index() % columns) as f32, (card.index() / columns) as f32);
            let rect = Rect::from_min_size(area.min + place * size, size).shrink(6.0);
            let equals = view.truth().map(|truth| Claim::equals(card, &rulings, truth));
            let marks = Marks {
                is_true: equals.zip(view.truth()).is_some_and(|(all, truth)| all.contains(truth)),
                is_selected: self.selected.contains(&card),
                same_as: equals.unwrap_or_default().without(card),
                picks: view
                    .truth()
                    .map(|_| (overview.picks[card.index()], overview.picks.iter().sum())),
            };
            on_screen(ui.painter(), |sketch| {
                draw_card(sketch, rect, card, answer.as_str(), &marks)
            });
            let response =
                ui.allocate_rect(rect, if is_ruling { Sense::click() } else { Sense::hover() });
            let id = format!("card-{}", card.index());
            if widgets::finish(
                ui,
                &response,
                Control { id: &id, text: answer.as_str(), enabled: is_ruling, hint: None },
            ) {
                self.toggle(card);
            }
        }
    }

    /// The last two stay selected.
    fn toggle(&mut self, card: CardId) {
        if self.selected.extract_if(.., |other| *other == card).count() == 0 {
            self.selected.insert(0, card);
            self.selected.truncate(2);
        }
    }
}

fn longest_card(view: View) -> usize {
    view.cards().map(|(_, answer)| answer.as_str().chars().count()).max().unwrap_or(0)
}

fn draw_card(sketch: &mut Sketch, rect: Rect, card: CardId, text: &str, marks: &Marks) {
    let fill = match marks {
        Marks { is_selected: true, .. } => theme::BRASS,
        Marks { is_true: true, .. } => theme::GOOD,
        _ => theme::PAPER,
    };
    sketch.rect(rect, 12, fill);
    let (side, mut face) = rect.shrink(6.0).split_left_right_at_x(rect.left() + 66.0);
    let has_tick = marks.is_true && side.height() > 96.0;
    let disc = if has_tick { side.center() - vec2(0.0, 22.0) } else { side.center() };
    sketch.circle(disc, 26.0, theme::INK);
    let number = (card.index() + 1).to_string();
    sketch.text(
        Rect::from_center_size(disc, vec2(48.0, 48.0)),
        Align2::CENTER_CENTER,
        &number,
        bold(36.0),
        fill,
    );
    if has_tick {
        sketch.icon(disc + vec2(0.0, 50.0), 36.0, icon::CHECK_FAT, theme::INK);
    }
    if let Some((picks, all)) = marks.picks {
        let foot;
        (face, foot) = face.split_top_bottom_at_y(face.bottom() - 28.0);
        let foot = foot.shrink2(vec2(6.0, 0.0));
        let shade = |alpha| Color32::from_black_alpha(alpha);
        sketch.rect(foot, 6, shade(20));
        sketch.rect(part(foot, [0.0, picks as f32 / all.max(1) as f32], [0.0, 1.0]), 6, shade(60));
        let others = marks.same_as.iter().map(|other| other.index() + 1);
        let note = match marks {
            Marks { is_true: true, .. } => format!(" · {}", t!("bluff-truth")),
            _ if marks.same_as.is_empty() => String::new(),
            _ => format!(" · {}", t!("class-same-as", cards = text::list(others))),
        };
        sketch.text(
            foot.shrink2(vec2(8.0, 0.0)),
            Align2::LEFT_CENTER,
            &format!("{picks}×{note}"),
            bold(23.0),
            theme::INK,
        );
    }
    poster::write(sketch, face.shrink(3.0), text, bold(52.0), theme::INK);
}

fn team_chips(sketch: &mut Sketch, row: Rect, overview: &Overview, view: View) {
    let scored = view.outcomes().last().filter(|_| view.phase() == Phase::Reviewing);
    let share = 1.0 / overview.teams.len() as f32;
    for (place, Team { seat, player }) in overview.teams.iter().enumerate() {
        let score = view.scores()[seat.index()];
        let chip = part(row, [place as f32 * share, (place + 1) as f32 * share], [0.0, 1.0])
            .shrink2(vec2(3.0, 0.0));
        let colour = theme::colour(player.colour);
        sketch.rect(chip, theme::RADIUS, colour);
        let gain = scored.map(|(_, outcome)| outcome.gains[seat.index()]).filter(|&gain| gain > 0);
        let score = gain.map_or(score.to_string(), |gain| format!("{score} (+{gain})"));
        let line = |top, bottom| part(chip, [0.04, 0.96], [top, bottom]);
        sketch.text(
            line(0.0, 0.45),
            Align2::CENTER_CENTER,
            player.name.as_str(),
            bold(20.0),
            theme::ink_on(colour),
        );
        sketch.text(
            line(0.42, 0.98),
            Align2::CENTER_CENTER,
            &score,
            bold(28.0),
            theme::ink_on(colour),
        );
    }
}

fn results(ui: &Ui, head: Rect, area: Rect, overview: &Overview, view: View) {
    let mut ranked =
        Vec::from_iter(overview.teams.iter().map(|it| (&view.scores()[it.seat.index()], it)));
    ranked.sort_by_key(|&(&score, _)| std::cmp::Reverse(score));
    let best = ranked.first().map_or(0, |&(&score, _)| score);
    let height = (area.height() / ranked.len() as f32).min(130.0);
    on_screen(ui.painter(), |sketch| {
        sketch.text(head, Align2::CENTER_CENTER, &t!("class-results"), bold(46.0), theme::BRASS);
        for (place, &(&score, Team { player, .. })) in ranked.iter().enumerate() {
            let row = Rect::from_min_size(
                area.min + vec2(0.0, place as f32 * height),
                vec2(area.width(), height),
            )
            .shrink(5.0);
            let column = |left, right| part(row, [left, right], [0.0, 1.0]);
            sketch.rect(row, 12, theme::SUNKEN);
            if score == best {
                sketch.icon(column(0.0, 0.07).center(), 46.0, icon::TROPHY, theme::BRASS);
            }
            sketch.text(
                column(0.07, 0.36),
                Align2::LEFT_CENTER,
                player.name.as_str(),
                bold(42.0),
                theme::TEXT,
            );
            let bar = column(0.37, 0.38 + 0.5 * score as f32 / best.max(1) as f32);
            sketch.rect(bar.shrink2(vec2(0.0, 10.0)), 6, theme::colour(player.colour));
            sketch.text(
                column(0.89, 0.98),
                Align2::RIGHT_CENTER,
                &score.to_string(),
                bold(46.0),
                theme::TEXT,
            );
        }
    });
    if !overview.is_ending {
        probe::note(ui, "results", "", area, true);
    }
}
