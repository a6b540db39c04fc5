//! What every game's screen is made of. Nothing here knows a game.

pub mod accents;
pub mod camera;
pub mod chart;
pub mod coach;
#[cfg(test)]
pub mod colour_vision;
pub mod dialog;
pub mod dice;
pub mod double_press;
pub mod emblems;
pub mod fit;
pub mod gaits;
pub mod gpu;
pub mod inputs;
pub mod model;
pub mod notes;
pub mod notice;
pub mod pictures;
pub mod portraits;
pub mod poster;
pub mod probe;
pub mod repaint;
pub mod sketch;
pub mod sound;
pub mod stage;
pub mod tabletop;
pub mod theme;
pub mod timeline;
pub mod tokens;
pub mod toolbar;
pub mod widgets;
