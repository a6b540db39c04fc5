//! A deed as a tile in a list.

use egui::{Align2, Color32, CornerRadius, Rect, Response, Sense, Ui, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::{art, words};
use crate::{
    rules::{
        index::Index,
        sold::{Board, Buildings, Deed, Estate, Field, FieldSet, Money},
    },
    text::{sold::rents::rent_in, t},
    ui::kit::{
        sketch::{Sketch, on_screen, part, spot},
        theme::{self, FADED_INK, INK, PAPER, bold, regular},
        widgets::lit,
    },
};

/// Colour groups first, then turnstiles and utilities.
pub fn in_groups(board: &Board, fields: FieldSet) -> Vec<Field> {
    let mut fields: Vec<_> = fields.iter().collect();
    fields.sort_by_key(|&field| (board.street(field).is_none(), board.family(field).first()));
    fields
}

pub struct Tile<'a> {
    pub board: &'a Board,
    pub field: Field,
    pub deed: Deed,
    pub is_picked: bool,
    /// What a piece of work here costs or brings.
    pub amount: Option<Money>,
    /// What landing there costs, in words.
    pub rent: String,
}

impl<'a> Tile<'a> {
    pub fn of(board: &'a Board, estate: &Estate, field: Field) -> Self {
        let rent = rent_in(board, estate, field)
            .map(|rent| t!("tile-rent", amount = rent))
            .unwrap_or_default();
        Self { board, field, deed: estate.deed(field), is_picked: false, amount: None, rent }
    }

    pub const SIZE: Vec2 = vec2(126.0, 108.0);
    pub const SLIM: Vec2 = vec2(126.0, 28.0);

    pub fn id(&self) -> String {
        format!("deed-{}", self.field.index())
    }

    pub fn show(&self, ui: &mut Ui, sense: Sense) -> Response {
        let (rect, response) = ui.allocate_exact_size(Self::SIZE, sense);
        let (colour, paper) = (art::field_colour(self.board, self.field), self.paper(&response));
        on_screen(ui.painter(), |sketch| {
            sketch.rect(rect, 7, paper);
            let head = part(rect, [0.0, 1.0], [0.0, 0.34]);
            sketch.rect(head, CornerRadius { nw: 7, ne: 7, ..Default::default() }, colour);
            let ink = theme::ink_on(colour);
            sketch.icon(spot(head, 0.1, 0.5), 17.0, art::field_icon(self.board, self.field), ink);
            let name = words::field_name(self.board, self.field);
            sketch.paragraph(part(head, [0.19, 0.98], [0.03, 0.97]), &name, bold(16.0), ink);
            self.state(
                sketch,
                spot(rect, 0.5, if self.amount.is_some() { 0.47 } else { 0.55 }),
                20.0,
            );
            let rent = if self.amount.is_some() { [0.59, 0.76] } else { [0.74, 0.95] };
            sketch.text(
                part(rect, [0.07, 0.93], rent),
                Align2::CENTER_CENTER,
                &self.rent,
                regular(15.0),
                INK,
            );
            if let Some(amount) = self.amount {
                let sign = if amount > Money::ZERO { "+" } else { "" };
                sketch.text(
                    part(rect, [0.24, 0.76], [0.76, 1.0]),
                    Align2::CENTER_CENTER,
                    &format!("{sign}{}", words::money(amount)),
                    bold(16.0),
                    INK,
                );
            }
            if self.is_picked {
                sketch.outline(rect.expand(3.0), 9, 3.0, theme::BRASS);
            }
        });
        response
    }

    pub fn show_slim(&self, ui: &mut Ui, width: f32, sense: Sense) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(width, Self::SLIM.y), sense);
        let (fill, ink) = if self.is_picked {
            (self.paper(&response), INK)
        } else {
            (lit(theme::RAISED, &response), theme::TEXT)
        };
        on_screen(ui.painter(), |sketch| {
            sketch.rect(rect, 5, fill);
            let (tab, colour) =
                (rect.with_max_x(rect.left() + 20.0), art::field_colour(self.board, self.field));
            sketch.rect(tab, CornerRadius { nw: 5, sw: 5, ..Default::default() }, colour);
            sketch.icon(
                tab.center(),
                14.0,
                art::field_icon(self.board, self.field),
                theme::ink_on(colour),
            );
            if self.is_picked && sense.senses_click() {
                sketch.outline(rect, 5, 2.5, theme::BRASS);
            }
            let mark = match self.deed.buildings.levels() {
                _ if self.deed.mortgaged => {
                    Some((art::MORTGAGED, theme::BAD.lerp_to_gamma(ink, 0.2), String::new()))
                }
                0 => None,
                5 => Some((icon::BUILDING_APARTMENT, art::HOTEL, String::new())),
                houses => Some((icon::HOUSE_SIMPLE, art::HOUSE, houses.to_string())),
            };
            let name = Rect::from_x_y_ranges(
                tab.right() + 4.0..=rect.right() - if mark.is_some() { 24.0 } else { 3.0 },
                rect.y_range(),
            );
            sketch.text(
                name,
                Align2::LEFT_CENTER,
                &words::field_name(self.board, self.field),
                regular(15.0),
                ink,
            );
            if let Some((glyph, colour, count)) = mark {
                let place = Rect::from_center_size(
                    rect.right_center() - vec2(13.0, 0.0),
                    Vec2::splat(20.0),
                );
                sketch.icon(place.center(), 21.0, glyph, colour);
                sketch.text(
                    place.translate(vec2(0.0, 1.0)),
                    Align2::CENTER_CENTER,
                    &count,
                    bold(13.0),
                    Color32::WHITE,
                );
            }
        });
        response
    }

    fn paper(&self, response: &Response) -> Color32 {
        let paper = if self.deed.mortgaged { PAPER.lerp_to_gamma(FADED_INK, 0.3) } else { PAPER };
        if response.sense.senses_click() { lit(paper, response) } else { paper }
    }

    fn state(&self, sketch: &mut Sketch, centre: egui::Pos2, size: f32) {
        let Deed { mortgaged, buildings, .. } = self.deed;
        if mortgaged {
            let room = Rect::from_center_size(centre, vec2(Self::SIZE.x - 10.0, size));
            sketch.text(
                room,
                Align2::CENTER_CENTER,
                &t!("deed-mortgage").to_uppercase(),
                bold(15.0),
                theme::RED_INK,
            );
        } else if buildings == Buildings::HOTEL {
            sketch.icon(centre, size * 1.4, icon::BUILDING_APARTMENT, art::HOTEL);
        } else if buildings == Buildings::NONE {
            sketch.icon(centre, size * 1.2, icon::SEAL_CHECK, FADED_INK.gamma_multiply(0.5));
        }
        for house in 0..buildings.houses() {
            let x = (house as f32 - (buildings.houses() - 1) as f32 / 2.0) * (size + 2.0);
            sketch.icon(centre + vec2(x, 0.0), size, icon::HOUSE_SIMPLE, art::HOUSE);
        }
    }
}
