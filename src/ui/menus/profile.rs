//! One's matches and level, and the card backs that the level unlocks.

use egui::{Align2, Context, Key, Sense, Ui, vec2};
use egui_phosphor::fill as icon;

use crate::{
    rules::RULEBOOKS,
    store::{Profile, Tally},
    table::Name,
    text::{self, t},
    ui::{
        bluff::CardBack,
        kit::{
            dialog, inputs, probe,
            sketch::{on_screen, part},
            theme::{self, bold},
            widgets::{self, Control, button},
        },
    },
};

const CARD: egui::Vec2 = vec2(208.0, 117.0);

pub enum Wish {
    Close,
    CardBack(u8),
    Practice,
}

pub fn show(ctx: &Context, name: &Name, profile: &Profile, tallies: &[Tally]) -> Option<Wish> {
    dialog::modal(ctx, "profile", 3.0 * CARD.x + 2.0 * theme::GAP, |ui| {
        let level = t!("profile-level", level = profile.level());
        widgets::heading(ui, &format!("{name} · {level}"));
        widgets::progress(ui, profile.experience as f32 / profile.next_level_at() as f32);
        widgets::aside(
            ui,
            &t!(
                "profile-progress",
                experience = profile.experience,
                next = profile.next_level_at()
            ),
        );
        ui.add_space(theme::GAP);
        widgets::caption(ui, &t!("profile-matches"));
        for id in RULEBOOKS.iter().map(|rulebook| rulebook.id) {
            let (wins, matches) = tallies
                .iter()
                .find(|tally| tally.game == id)
                .map_or((0, 0), |tally| (tally.wins, tally.matches));
            let text = t!("profile-tally", wins = wins, matches = matches);
            inputs::labelled(ui, &text::game_title(id), |ui| widgets::body(ui, &text));
            probe::note(ui, &format!("tally-{id}"), &text, ui.min_rect(), true);
        }
        widgets::caption(ui, &t!("profile-backs"));
        let mut answer = None;
        for row in [0..3, 3..6] {
            ui.horizontal(|ui| {
                row.filter(|&number| card(ui, number, profile))
                    .for_each(|number| answer = Some(Wish::CardBack(number)))
            });
        }
        widgets::footer(ui, |ui| {
            let close = button!("back").primary().key(Key::Escape).show(ui).then_some(Wish::Close);
            let practise = button!("practice-open").icon(icon::BARBELL).show(ui);
            practise.then_some(Wish::Practice).or(close).or(answer)
        })
    })
}

fn card(ui: &mut Ui, number: u8, profile: &Profile) -> bool {
    let (back, (rect, response)) =
        (&CardBack::ALL[usize::from(number)], ui.allocate_exact_size(CARD, Sense::click()));
    let (is_locked, is_chosen) =
        (back.level > profile.level(), CardBack::of(profile) == usize::from(number));
    on_screen(ui.painter(), |sketch| {
        back.paint(sketch, rect.shrink(4.0));
        if is_locked {
            sketch.rect(rect.shrink(3.0), theme::RADIUS, theme::SUNKEN.gamma_multiply(0.86));
            sketch.icon(
                part(rect, [0.0, 1.0], [0.2, 0.55]).center(),
                30.0,
                icon::LOCK_SIMPLE,
                theme::MUTED,
            );
            sketch.text(
                part(rect, [0.0, 1.0], [0.55, 0.85]),
                Align2::CENTER_CENTER,
                &t!("profile-level", level = back.level),
                bold(18.0),
                theme::TEXT,
            );
        } else if is_chosen {
            sketch.outline(rect, theme::RADIUS + 2, 3.0, theme::TEXT);
            sketch.circle(rect.right_top() + vec2(-20.0, 20.0), 13.0, theme::INK);
            sketch.icon(
                rect.right_top() + vec2(-20.0, 20.0),
                26.0,
                icon::CHECK_CIRCLE,
                theme::TEXT,
            );
        }
    });
    widgets::finish(
        ui,
        &response,
        Control {
            id: &format!("back-{number}"),
            text: &is_chosen.to_string(),
            enabled: !is_locked,
            hint: None,
        },
    )
}
