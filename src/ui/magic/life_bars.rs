//! The panels above the magician and the monster.

use egui::{Align2, Color32, Context, Rect, vec2};

use super::{spectacle::Spectacle, spellbook};
use crate::{
    rules::magic::FIRST_LIFE,
    text::{t, variant},
    ui::kit::{
        probe,
        sketch::{on_screen, part},
        theme::{self, bold, regular},
        toolbar,
    },
};

pub fn show(ctx: &Context, spectacle: &Spectacle, name: &str) {
    let (ui, screen) = (toolbar::over_scene(ctx), ctx.screen_rect());
    let bar = |id,
               side: f32,
               title: &str,
               about: &str,
               [life, most]: [i64; 2],
               look: Option<(&str, Color32)>| {
        let rect = Rect::from_center_size(
            screen.center_top() + vec2(side * 196.0, 56.0),
            vec2(380.0, 80.0),
        );
        let (inner, share) = (rect.shrink(10.0), life.max(0) as f32 / most as f32);
        let figure = t!("magic-life", life = life.max(0));
        on_screen(ui.painter(), |sketch| {
            sketch.rect(rect, theme::RADIUS, theme::PANEL);
            let head = part(inner, [0.0, 0.68], [0.0, 0.36]);
            sketch.text(head, Align2::LEFT_CENTER, title, bold(19.0), theme::TEXT);
            sketch.text(
                part(inner, [0.69, 1.0], [0.0, 0.36]),
                Align2::RIGHT_CENTER,
                &figure,
                bold(18.0),
                theme::TEXT,
            );
            let tube = |filled| part(inner, [0.0, filled], [0.44, 0.64]);
            sketch.rect(tube(1.0), 6, theme::SUNKEN);
            sketch.rect(tube(share), 6, if share < 0.3 { theme::BAD } else { theme::GOOD });
            let mut foot = part(inner, [0.0, 1.0], [0.72, 1.05]);
            if let Some((glyph, colour)) = look {
                sketch.icon(foot.left_center() + vec2(9.0, 0.0), 18.0, glyph, colour);
                foot.min.x += 24.0;
            }
            sketch.text(foot, Align2::LEFT_CENTER, about, regular(15.0), theme::MUTED);
        });
        probe::note(&ui, id, &format!("{title}: {figure} {about}"), rect, true);
    };
    let is_in_danger = spectacle
        .monster
        .is_some_and(|monster| monster.attack() > spectacle.life && spectacle.life >= 0);
    let about = match spectacle.experience {
        _ if is_in_danger => t!("magic-in-danger"),
        experience => t!("magic-standing", level = experience.isqrt(), experience = experience),
    };
    let skull = is_in_danger.then_some((egui_phosphor::fill::SKULL, theme::BAD));
    bar(
        "magic-own-life",
        -1.0,
        name,
        &about,
        [spectacle.life, spectacle.life.max(FIRST_LIFE)],
        skull,
    );
    if let Some(monster) = spectacle.monster {
        let element = monster.species.element();
        let about = t!(
            "magic-monster-values",
            element = variant("element", element),
            level = monster.level,
            attack = monster.attack(),
            chance = monster.hit_chance()
        );
        let name = variant("monster", monster.species);
        let title =
            if monster.guards.is_some() { t!("magic-is-guardian", name = name) } else { name };
        bar(
            "magic-monster",
            1.0,
            &title,
            &about,
            [monster.life, monster.full_life()],
            Some(spellbook::look(element)),
        );
    }
}
