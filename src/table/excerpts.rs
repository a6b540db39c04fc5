//! Private content stays with whoever brought it. The table gets an excerpt, which is made anew
//! whenever the settings call for another.

use super::{Content, Digest, Setup};
use crate::rules::{Chance, Rulebook, Seed, settings::Settings};

/// A lobby's settings may still name an earlier one, if two have changed them at once.
const DIGESTS_KEPT: usize = 64;

pub struct PrivateContent {
    whole: Content,
    rulebook: &'static Rulebook,
    seed: Seed,
    is_shared: bool,
    /// What the latest excerpt was made for. None if it is out of date.
    settings: Option<Settings>,
    /// Of the excerpts so far, the latest first.
    digests: Vec<Digest>,
}

impl PrivateContent {
    /// With its first excerpt. None if the content is not private.
    pub fn new(
        whole: &Content,
        rulebook: &'static Rulebook,
        settings: &Settings,
        seed: Seed,
    ) -> Option<(Self, Content)> {
        let (whole, digests) = (whole.clone(), Vec::new());
        let mut own = Self { whole, rulebook, seed, is_shared: false, settings: None, digests };
        let excerpt = own.make_excerpt(settings)?;
        Some((own, excerpt))
    }

    /// None unless that setup has this content.
    pub fn is_shared_in(&self, setup: &Setup) -> Option<bool> {
        self.digests.contains(&setup.content.digest).then_some(self.is_shared)
    }

    pub fn share(&mut self, is_shared: bool) {
        (self.is_shared, self.settings) = (is_shared, None);
    }

    /// Draws other questions, for a rematch.
    pub fn draw_again(&mut self, seed: Seed) {
        (self.seed, self.settings) = (seed, None);
    }

    /// The excerpt that the setup should name in place of an outdated one.
    pub fn renewal_for(&mut self, setup: &Setup) -> Option<Content> {
        self.is_shared_in(setup)?;
        let is_current = self.settings.as_ref() == Some(&setup.settings)
            && self.digests.first() == Some(&setup.content.digest);
        let excerpt = if is_current { None } else { self.make_excerpt(&setup.settings) };
        excerpt.filter(|excerpt| excerpt.id() != setup.content)
    }

    fn make_excerpt(&mut self, settings: &Settings) -> Option<Content> {
        let chance = &mut Chance::new(self.seed);
        let text = (self.rulebook.excerpt)(&self.whole.text, settings, self.is_shared, chance)?;
        let excerpt = Content { title: self.whole.title.clone(), text: text.into() };
        self.settings = Some(settings.clone());
        self.digests.insert(0, excerpt.id().digest);
        self.digests.truncate(DIGESTS_KEPT);
        Some(excerpt)
    }
}
