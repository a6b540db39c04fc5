//! Handing the lecturer's desk to their own phone, and taking it back.

use egui::{Context, Key, Rect, Vec2, vec2};
use egui_phosphor::fill as icon;

use crate::{
    phones::{Desk, Host, JoinLink},
    text::t,
    ui::{
        kit::{
            dialog, probe, theme,
            widgets::{self, button},
        },
        menus::phones::draw_qr_code,
    },
};

const QR_SIZE: f32 = 320.0;

/// Returns whether it was closed. A link that has not been used is void after that.
pub fn show(ctx: &Context, host: &Host, desk: Desk, link: Option<JoinLink>) -> bool {
    dialog::modal(ctx, "remote", 620.0, |ui| {
        widgets::heading(ui, &t!("class-remote"));
        match (desk, link) {
            (Desk::TakenBy(_), _) => widgets::coloured(ui, &t!("class-remote-taken"), theme::GOOD),
            (Desk::Offered(key), Some(link)) => {
                let link = JoinLink { desk_key: Some(key), ..link };
                let shown =
                    widgets::canvas(ui, vec2(ui.available_width(), QR_SIZE), |sketch, it| {
                        draw_qr_code(
                            sketch,
                            Rect::from_center_size(it.center(), Vec2::splat(QR_SIZE)),
                            &link,
                        )
                    });
                probe::note(ui, "remote-link", &link.to_string(), shown.rect, true);
                widgets::body(ui, &t!("class-remote-help"));
            }
            _ => widgets::coloured(ui, &t!("phones-no-network"), theme::BAD),
        }
        widgets::footer(ui, |ui| {
            let closes = button!("back").primary().key(Key::Escape).show(ui);
            let is_taken = matches!(desk, Desk::TakenBy(_));
            let takes_back =
                is_taken && button!("class-remote-end").icon(icon::LINK_BREAK).show(ui);
            if takes_back || (closes && !is_taken) {
                host.take_desk_back();
            }
            closes || takes_back
        })
    })
}
