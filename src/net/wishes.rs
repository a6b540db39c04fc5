//! What a program wants of the network. Links exist only for that, so their cost follows the
//! tables, and not the pairs of bystanders.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::identity::PeerKey;

/// Enough of a table's id to tell it from the others on one network.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableTag(pub u32);

/// What a program tells everyone about itself. This format never changes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Introduction {
    /// The table that it can tell of.
    pub table: Option<TableTag>,
    /// It is the one at that table who keeps a link to everyone who listens.
    pub is_herald: bool,
    /// It keeps a list of the tables.
    pub listens: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Wishes {
    pub introduction: Introduction,
    /// Those with whom it has business.
    pub company: BTreeSet<PeerKey>,
    /// It has a question for these, and visits each when it turns up.
    pub looks_for: BTreeSet<PeerKey>,
    /// It has a question for everyone, and so visits each program once.
    pub searches: bool,
}

impl Wishes {
    pub(super) fn has_question_for(&self, peer: &PeerKey) -> bool {
        self.searches || self.looks_for.contains(peer)
    }
}
