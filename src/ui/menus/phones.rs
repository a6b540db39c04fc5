//! The link for phones, and who has joined by it.

use std::time::{Duration, Instant};

use egui::{Align2, Color32, Context, Key, Rect, Ui, Vec2, vec2};
use egui_phosphor::fill as icon;

use crate::{
    phones::{Host, JoinLink, Order, Overview, Presence, Standing, Student},
    table::LobbyView,
    text::{self, t},
    ui::kit::{
        dialog, fit, probe, repaint,
        sketch::Sketch,
        theme::{self, bold, regular},
        widgets::{self, Button, button, canvas},
    },
};

/// The laptop may join a hotspot while the link is up.
const LOOK_UP_EVERY: Duration = Duration::from_secs(2);
/// In squares. A scanner needs it.
const QUIET_BORDER: usize = 3;
const ROW: f32 = 34.0;

#[derive(Default)]
pub struct PhonesDialog {
    links: Vec<JoinLink>,
    looked_up: Option<Instant>,
    chosen: usize,
    /// In a class they are hidden until the lecturer asks, each time.
    shows_names: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Answer {
    Close,
    SwitchOff,
}

impl PhonesDialog {
    pub fn chosen_link(&mut self, host: &Host) -> Option<JoinLink> {
        if self.looked_up.is_none_or(|at| at.elapsed() >= LOOK_UP_EVERY) {
            (self.links, self.looked_up) = (host.links(), Some(Instant::now()));
        }
        self.links.get(self.chosen % self.links.len().max(1)).cloned()
    }

    /// With a QR code of that size, if there is room.
    pub fn link(&mut self, ui: &mut Ui, host: &Host, size: f32) {
        let size = fit::list_height(ui.ctx(), size);
        let Some(link) = self.chosen_link(host) else {
            return widgets::coloured(ui, &t!("phones-no-network"), theme::BAD);
        };
        let shown = canvas(ui, vec2(ui.available_width(), size + 58.0), |sketch, rect| {
            let (above, below) = rect.split_top_bottom_at_y(rect.top() + size);
            draw_qr_code(sketch, Rect::from_center_size(above.center(), Vec2::splat(size)), &link);
            sketch.text(below, Align2::CENTER_CENTER, &link.short(), bold(46.0), theme::BRASS);
        });
        probe::note(ui, "link", &link.to_string(), shown.rect, true);
        widgets::body(ui, &t!("phones-scan"));
        widgets::aside(ui, &t!("phones-trouble"));
        let other = button!("phones-other-address").icon(icon::ARROWS_CLOCKWISE).height(ROW);
        self.chosen += usize::from(self.links.len() > 1 && other.show(ui));
    }

    pub fn for_friends(
        &mut self,
        ctx: &Context,
        host: &Host,
        overview: &Overview,
        lobby: Option<&LobbyView>,
    ) -> Option<Answer> {
        repaint::soon(ctx);
        let is_in_lobby = lobby.is_some();
        let help = match is_in_lobby {
            _ if lobby.is_some_and(|lobby| lobby.seats.len() >= lobby.setup.seats) => {
                t!("phones-table-full")
            }
            true if overview.students.is_empty() => {
                format!("{} {}", t!("phones-none"), t!("phones-own-seat-help"))
            }
            true if overview.has_place_at_screen => t!("phones-own-seat-help"),
            true => t!("phones-is-board"),
            false => t!("phones-seat-help"),
        };
        self.show(ctx, host, overview, &help, |ui| {
            let stop = button!("phones-stop").icon(icon::POWER);
            let is_stopped = is_in_lobby && stop.show(ui);
            let has_phone = overview.students.iter().any(|student| student.player.is_some());
            let only_board = button!("phones-only-board")
                .icon(icon::TELEVISION_SIMPLE)
                .unless((!has_phone).then(|| t!("phones-only-board-first")));
            if overview.has_place_at_screen && only_board.show(ui) {
                host.give_up_places_at_screen();
            }
            is_stopped.then_some(Answer::SwitchOff)
        })
    }

    /// Returns whether it was closed.
    pub fn for_class(&mut self, ctx: &Context, host: &Host, overview: &Overview) -> bool {
        let mut shows_names = self.shows_names;
        let help = if overview.students.is_empty() {
            t!("phones-none")
        } else {
            t!("class-students-help")
        };
        let answer = self.show(ctx, host, overview, &help, |ui| {
            shows_names = shows_names || button!("class-names-show").icon(icon::EYE).show(ui);
            None
        });
        self.shows_names = shows_names && answer.is_none();
        answer.is_some()
    }

    fn show(
        &mut self,
        ctx: &Context,
        host: &Host,
        overview: &Overview,
        help: &str,
        more_buttons: impl FnOnce(&mut Ui) -> Option<Answer>,
    ) -> Option<Answer> {
        dialog::modal(ctx, "phones", 1000.0, |ui| {
            ui.horizontal_top(|ui| {
                let width = 0.52 * ui.available_width();
                widgets::column(ui, width, |ui| self.link(ui, host, 340.0));
                ui.add_space(16.0);
                widgets::column(ui, ui.available_width(), |ui| {
                    widgets::heading(ui, &t!("phones-count", count = overview.playing().count()));
                    widgets::aside(ui, help);
                    let (area, students) = (egui::ScrollArea::vertical(), &overview.students);
                    widgets::long_list(ui, area, [ROW, 400.0], students.len(), |ui, place| {
                        self.row(ui, host, overview, &students[place])
                    });
                });
            });
            widgets::footer(ui, |ui| {
                let closes = button!("back")
                    .named("phones-close".into())
                    .primary()
                    .key(Key::Escape)
                    .show(ui);
                more_buttons(ui).or(closes.then_some(Answer::Close))
            })
        })
    }

    fn row(&self, ui: &mut Ui, host: &Host, overview: &Overview, student: &Student) {
        let name = if self.shows_names {
            student.name.clone()
        } else {
            overview.public_name(student.number)
        };
        let text = match student.standing {
            Standing::Playing => name.to_string(),
            other => format!("{name} · {}", text::variant("standing", other)),
        };
        widgets::row_from_right(ui, ROW, |ui| {
            row_buttons(ui, overview.is_class, student).into_iter().for_each(|it| host.order(it));
            let team = student.seat.and_then(|seat| overview.team(seat));
            canvas(ui, vec2(60.0, ROW), |sketch, rect| {
                team.into_iter().for_each(|team| {
                    sketch.badge(rect.right_center() - vec2(14.0, 0.0), 13.0, &team.player)
                });
                let silence = match student.presence {
                    Presence::Here => None,
                    Presence::Silent => Some((icon::LOCK_SIMPLE, theme::MUTED)),
                    Presence::Gone => Some((icon::WIFI_SLASH, theme::BAD)),
                };
                if let Some((glyph, tone)) = silence.filter(|_| student.standing.is_attending()) {
                    sketch.icon(rect.left_center() + vec2(12.0, 0.0), 20.0, glyph, tone);
                }
            });
            let tone =
                if student.standing == Standing::Playing { theme::TEXT } else { theme::MUTED };
            let shown = widgets::rest_of_row(ui, &text, regular(18.0), tone);
            probe::note(ui, &format!("phone-{}", student.number.0), &text, shown.rect, true);
        });
    }
}

fn row_buttons(ui: &mut Ui, is_class: bool, student: &Student) -> Option<Order> {
    let number = student.number;
    let mut offer = |button: Button, glyph, id: &str, order: Order| {
        let button = button.icon_only(glyph, ROW).named(format!("{id}-{}", number.0));
        button.show(ui).then_some(order)
    };
    let set = |standing| Order::SetStanding(number, standing);
    let (first, second) = match student.standing {
        Standing::Removed | Standing::KeptOut => (
            offer(
                button!("phones-restore"),
                icon::ARROW_U_UP_LEFT,
                "restore-phone",
                set(Standing::Playing),
            ),
            (student.standing == Standing::Removed).then(|| {
                offer(
                    button!("phones-keep-out"),
                    icon::PROHIBIT,
                    "keep-out",
                    set(Standing::KeptOut),
                )
            }),
        ),
        _ => (
            offer(button!("phones-remove"), icon::TRASH, "remove-phone", set(Standing::Removed)),
            is_class.then(|| {
                offer(
                    button!("phones-remove-name"),
                    icon::ERASER,
                    "remove-name",
                    Order::RemoveName(number),
                )
            }),
        ),
    };
    first.or(second.flatten())
}

pub fn draw_qr_code(sketch: &mut Sketch, rect: Rect, link: &JoinLink) {
    let rows = link.squares();
    let side = rect.width() / (rows.len() + 2 * QUIET_BORDER) as f32;
    sketch.rect(rect, side, Color32::WHITE);
    // One mesh has no smoothed edges, which would show as a grid between the squares.
    let mut mesh = egui::Mesh::default();
    for (y, row) in rows.iter().enumerate() {
        for x in (0..row.len()).filter(|&x| row[x]) {
            let corner = vec2((x + QUIET_BORDER) as f32, (y + QUIET_BORDER) as f32) * side;
            mesh.add_colored_rect(
                Rect::from_min_size(rect.min + corner, Vec2::splat(side)),
                Color32::BLACK,
            );
        }
    }
    sketch.shapes.push(mesh.into());
}
