//! The one look: colours, type and spacing.

use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Shadow, Stroke,
    TextStyle, vec2,
};
use egui_phosphor::fill as icon;

use crate::{
    table::{Colour, Token},
    text::letters::FALLBACKS,
};

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const PANEL: Color32 = rgb(0x1a2830);
pub const SUNKEN: Color32 = rgb(0x101a20);
pub const RAISED: Color32 = rgb(0x2d4350);
pub const LINE: Color32 = rgb(0x405a68);
pub const TEXT: Color32 = rgb(0xf5eedd);
pub const MUTED: Color32 = rgb(0xa7b7be);
pub const FADED: Color32 = rgb(0x70838c);
pub const BRASS: Color32 = rgb(0xf2bf4f);
pub const GOOD: Color32 = rgb(0x7ad694);
pub const BAD: Color32 = rgb(0xff8a78);
pub const PAPER: Color32 = rgb(0xfbf4e2);
pub const INK: Color32 = rgb(0x26221c);
pub const FADED_INK: Color32 = rgb(0x6f6555);
pub const RED_INK: Color32 = rgb(0xb8362b);

/// At the usual size of text, the window is scaled so that it has at least this many points.
pub const DESIGN_SIZE: egui::Vec2 = vec2(1180.0, 720.0);
/// The icon font has no duck, so a sketch draws one in place of this bird.
pub const DUCK: &str = icon::BIRD;
pub const GAP: f32 = 8.0;
pub const BUTTON_HEIGHT: f32 = 42.0;
pub const RADIUS: u8 = 8;

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let faces = [
        ("regular", ttf_noto_sans::REGULAR),
        ("bold", ttf_noto_sans::BOLD),
        ("icons", egui_phosphor::Variant::Fill.font_bytes()),
    ];
    for (name, bytes) in faces.into_iter().chain(FALLBACKS) {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
    }
    let fallbacks = FALLBACKS.map(|(name, _)| name);
    let family = |name| [name, "regular"].into_iter().chain(fallbacks).map(String::from).collect();
    fonts.families.extend(faces.map(|(name, _)| (FontFamily::Name(name.into()), family(name))));
    for generic in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(generic, family("regular"));
    }
    fonts
}

pub fn install(ctx: &egui::Context) {
    super::double_press::install(ctx);
    ctx.set_fonts(fonts());
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.style_mut(|style| {
        style.text_styles.insert(TextStyle::Body, regular(17.0));
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.interact_size.y = 24.0;
        style.spacing.menu_margin = 10.into();
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.15;
        style.interaction.show_tooltips_only_when_still = false;

        let visuals = &mut style.visuals;
        (visuals.window_fill, visuals.extreme_bg_color) = (SUNKEN, SUNKEN);
        (visuals.window_stroke, visuals.menu_corner_radius) =
            (Stroke::new(1.0, LINE), RADIUS.into());
        visuals.selection =
            egui::style::Selection { bg_fill: rgb(0x7a5f22), stroke: Stroke::new(2.0, BRASS) };
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        for state in [
            &mut widgets.noninteractive,
            &mut widgets.inactive,
            &mut widgets.hovered,
            &mut widgets.active,
        ] {
            (state.bg_fill, state.weak_bg_fill, state.corner_radius) =
                (LINE, RAISED, RADIUS.into());
            (state.fg_stroke.color, state.bg_stroke, state.expansion) =
                (TEXT, Stroke::new(1.0, LINE), 0.0);
        }
    });
}

pub fn panel() -> Frame {
    let shadow =
        Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(110) };
    let frame = Frame::new().fill(PANEL).stroke(Stroke::new(1.0, LINE)).shadow(shadow);
    frame.corner_radius(CornerRadius::same(14)).inner_margin(20)
}

/// A darker area inside a panel.
pub fn well() -> Frame {
    Frame::new().fill(SUNKEN).corner_radius(RADIUS).inner_margin(12)
}

pub fn colour(colour: Colour) -> Color32 {
    rgb(match colour {
        Colour::Red => 0xca2125,
        Colour::Blue => 0x467dff,
        Colour::Yellow => 0xffed44,
        Colour::Green => 0x10d397,
        Colour::Purple => 0x7c39b9,
        Colour::Orange => 0xe07d00,
        Colour::Teal => 0xa8ffff,
        Colour::Pink => 0xfd9bfb,
    })
}

pub fn token_icon(token: Token) -> &'static str {
    match token {
        Token::Helmet => icon::HARD_HAT,
        Token::Boot => icon::BOOT,
        Token::Mug => icon::COFFEE,
        Token::Duck => DUCK,
        Token::Plane => icon::AIRPLANE_TILT,
        Token::Jeep => icon::JEEP,
        Token::Boat => icon::BOAT,
        Token::Mortarboard => icon::GRADUATION_CAP,
    }
}

/// Dark or light, whichever reads better on `background`.
pub fn ink_on(background: Color32) -> Color32 {
    if egui::Rgba::from(background).intensity() > 0.29 { INK } else { Color32::WHITE }
}
