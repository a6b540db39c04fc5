//! One's name, token and colour.

use egui::{Align2, Color32, Rect, Sense, Ui, Vec2, vec2};
use egui_phosphor::fill as icon;

use crate::{
    bots::{BOTS, Bots},
    rules::Level,
    table::{Colour, LobbySeat, LobbyView, Name, Player, PlayerId, Token},
    text::{self, Explain, t},
    ui::kit::{
        inputs::{self, Field},
        portraits,
        sketch::on_screen,
        theme::{self, regular},
        widgets::{self, Control, canvas, lit},
    },
};

const TILE: f32 = 70.0;

#[derive(Default)]
pub struct SeatEditor {
    /// The name as typed, which may be empty or taken for a moment.
    typed: Option<(PlayerId, String)>,
    asks_for_name: bool,
}

pub fn level_name(level: Level) -> String {
    text::variant("level", level)
}

impl SeatEditor {
    /// What is typed next replaces the name, instead of pressing the lobby's buttons.
    pub fn ask_for_name(&mut self) {
        self.asks_for_name = true;
    }

    /// Gives the player, if it was changed.
    pub fn ui(&mut self, ui: &mut Ui, seat: &LobbySeat, view: &LobbyView) -> Option<Player> {
        let others: Vec<_> = view
            .seats
            .iter()
            .filter(|other| other.id != seat.id)
            .map(|other| &other.player)
            .collect();
        let mut player = seat.player.clone();
        ui.horizontal(|ui| {
            let problem = self.name(ui, seat.id, &mut player.name, &others);
            widgets::row_from_right(ui, inputs::ROW_HEIGHT, |ui| {
                if let (Some(level), Some(bots)) =
                    (&mut player.bot, Bots::find(BOTS, &view.setup.game))
                {
                    inputs::choice(ui, "level", level, bots.levels, level_name);
                }
                canvas(ui, vec2(ui.available_width(), inputs::ROW_HEIGHT), |sketch, rect| {
                    sketch.text(
                        rect,
                        Align2::LEFT_CENTER,
                        &problem.unwrap_or_default(),
                        regular(16.0),
                        theme::BAD,
                    );
                });
            });
        });
        ui.horizontal(|ui| {
            for token in Token::ALL {
                let holder = others.iter().find(|other| other.token == token);
                let name = text::variant("token", token);
                let (rect, chosen) = tile(
                    ui,
                    &format!("token-{}", token as usize),
                    name,
                    TILE,
                    player.token == token,
                    holder.copied(),
                );
                portraits::show(
                    ui,
                    rect,
                    token,
                    if holder.is_some() {
                        Color32::DARK_GRAY
                    } else {
                        theme::colour(player.colour)
                    },
                );
                player.token = if chosen { token } else { player.token };
            }
        });
        ui.horizontal(|ui| {
            for colour in Colour::ALL {
                let holder = others.iter().find(|other| other.colour == colour);
                let name = text::variant("colour", colour);
                let (rect, chosen) = tile(
                    ui,
                    &format!("colour-{}", colour as usize),
                    name,
                    36.0,
                    player.colour == colour,
                    holder.copied(),
                );
                let fill = theme::colour(colour);
                on_screen(ui.painter(), |sketch| {
                    sketch.rect(
                        rect.shrink(5.0),
                        5,
                        if holder.is_some() { fill.gamma_multiply(0.25) } else { fill },
                    );
                    match holder {
                        Some(_) => {
                            sketch.icon(rect.center(), 16.0, icon::LOCK_SIMPLE, theme::MUTED)
                        }
                        None if player.colour == colour => {
                            sketch.icon(rect.center(), 18.0, icon::CHECK_FAT, theme::ink_on(fill))
                        }
                        None => {}
                    }
                });
                player.colour = if chosen { colour } else { player.colour };
            }
        });
        Some(player).filter(|player| *player != seat.player)
    }

    /// Gives what is wrong with the name as typed.
    fn name(
        &mut self,
        ui: &mut Ui,
        id: PlayerId,
        name: &mut Name,
        others: &[&Player],
    ) -> Option<String> {
        let mut typed = self
            .typed
            .take()
            .filter(|(of, _)| *of == id)
            .map_or_else(|| name.to_string(), |(_, typed)| typed);
        let field =
            Field { id: "name", width: 280.0, max_chars: Name::MAX_CHARS, hint: &t!("lobby-name") }
                .show(ui, &mut typed);
        inputs::submitted(ui, &field);
        if std::mem::take(&mut self.asks_for_name) {
            inputs::take_over(&field, &typed);
        }
        let parsed = typed.parse::<Name>().map_err(|error| error.explain());
        self.typed = field.has_focus().then_some((id, typed));
        match parsed {
            Ok(new) if others.iter().any(|other| other.name.reads_like(&new)) => {
                return Some(t!("lobby-name-taken"));
            }
            Ok(new) if field.changed() => *name = new,
            Ok(_) => {}
            Err(problem) => return Some(problem),
        }
        None
    }
}

/// Gives where it is, and whether it was pressed.
fn tile(
    ui: &mut Ui,
    id: &str,
    name: String,
    height: f32,
    is_chosen: bool,
    holder: Option<&Player>,
) -> (Rect, bool) {
    let (rect, response) = ui.allocate_exact_size(Vec2::new(TILE, height), Sense::click());
    let fill = if holder.is_some() { theme::SUNKEN } else { lit(theme::RAISED, &response) };
    on_screen(ui.painter(), |sketch| {
        sketch.rect(rect, theme::RADIUS, fill);
        if is_chosen {
            sketch.outline(rect, theme::RADIUS, 2.0, theme::TEXT);
        }
    });
    let hint =
        holder.map_or(name.clone(), |holder| t!("lobby-taken", name = holder.name.to_string()));
    (
        rect,
        widgets::finish(
            ui,
            &response,
            Control { id, text: &name, enabled: holder.is_none(), hint: Some(hint) },
        ),
    )
}
