//! The link for phones, and who has joined by it.

use std::time::{Duration, Instant};

use egui::{Align2, Color32, Context, Key, Rect, Ui, Vec2, vec2};
use egui_phosphor::fill as icon;

use crate::{
    phones::{Host, Link, Order, Overview, Student},
    rules::index::Index,
    text::t,
    ui::kit::{
        dialog, probe, repaint,
        sketch::Sketch,
        theme::{self, bold, regular},
        widgets::{self, button, canvas},
    },
};

/// The laptop may join a hotspot while the link is up.
const LOOK_UP_EVERY: Duration = Duration::from_secs(2);
/// In squares. A scanner needs it.
const QUIET_BORDER: usize = 3;
const ROW: f32 = 34.0;

#[derive(Default)]
pub struct PhonesDialog {
    links: Vec<Link>,
    looked_up: Option<Instant>,
    chosen: usize,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Answer {
    Close,
    SwitchOff,
}

impl PhonesDialog {
    pub fn chosen_link(&mut self, host: &Host) -> Option<Link> {
        if self.looked_up.is_none_or(|at| at.elapsed() >= LOOK_UP_EVERY) {
            (self.links, self.looked_up) = (host.links(), Some(Instant::now()));
        }
        self.links.get(self.chosen % self.links.len().max(1)).cloned()
    }

    /// With a QR code of that size.
    pub fn link(&mut self, ui: &mut Ui, host: &Host, size: f32) {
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

    pub fn for_friends(&mut self, ctx: &Context, host: &Host, is_in_lobby: bool) -> Option<Answer> {
        repaint::soon(ctx);
        let help = if is_in_lobby { String::new() } else { t!("phones-seat-help") };
        self.show(ctx, host, &host.overview(), &help, |ui| {
            let stop = button!("phones-stop").icon(icon::POWER);
            (is_in_lobby && stop.show(ui)).then_some(Answer::SwitchOff)
        })
    }

    /// Returns whether it was closed.
    pub fn for_class(&mut self, ctx: &Context, host: &Host, overview: &Overview) -> bool {
        self.show(ctx, host, overview, &t!("class-students-help"), |_| None).is_some()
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
                widgets::column(ui, 520.0, |ui| self.link(ui, host, 340.0));
                ui.add_space(16.0);
                widgets::column(ui, ui.available_width(), |ui| {
                    widgets::heading(ui, &t!("phones-count", count = overview.students.len()));
                    widgets::aside(
                        ui,
                        &if overview.students.is_empty() { t!("phones-none") } else { help.into() },
                    );
                    let (area, students) = (egui::ScrollArea::vertical(), &overview.students);
                    widgets::long_list(ui, area, [ROW, 400.0], students.len(), |ui, place| {
                        row(ui, host, overview, &students[place])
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
}

fn row(ui: &mut Ui, host: &Host, overview: &Overview, student: &Student) {
    let (number, name) = (student.number, student.name.as_str());
    widgets::row_from_right(ui, ROW, |ui| {
        let remove = button!("phones-remove").icon_only(icon::TRASH, ROW);
        if remove.named(format!("remove-phone-{}", number.0)).show(ui) {
            host.order(Order::RemovePhone(number));
        }
        let rename = button!("phones-remove-name").icon_only(icon::ERASER, ROW);
        if overview.is_class && rename.named(format!("remove-name-{}", number.0)).show(ui) {
            host.order(Order::RemoveName(number));
        }
        let team = student.seat.and_then(|seat| overview.teams.get(seat.index()));
        canvas(ui, vec2(60.0, ROW), |sketch, rect| {
            team.into_iter().for_each(|team| {
                sketch.badge(rect.right_center() - vec2(14.0, 0.0), 13.0, &team.player)
            });
            if student.is_away {
                sketch.icon(
                    rect.left_center() + vec2(12.0, 0.0),
                    20.0,
                    icon::WIFI_SLASH,
                    theme::BAD,
                );
            }
        });
        let shown = widgets::rest_of_row(ui, name, regular(18.0), theme::TEXT);
        probe::note(ui, &format!("phone-{}", number.0), name, shown.rect, true);
    });
}

pub fn draw_qr_code(sketch: &mut Sketch, rect: Rect, link: &Link) {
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
