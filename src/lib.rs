mod bots;
mod codec;
mod rules;
