//! The conditions that the round rules' safety and progress rest on.
//!
//! They are named so that the tests can take each one out and show what then goes wrong. Outside
//! the tests, all are always in force.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guard {
    /// A set that closes a round is a strict majority of the round's members.
    Majority,
    /// Each set that a member signs in a round lies within its last.
    SetsOnlyShrink,
    /// A member gives up a set that can provably never be fully signed.
    CrossedSets,
    /// A member that has shrunk its set adopts a larger one only on the word of one inside it.
    NoticeFromMySet,
    /// At most one member leaves or joins of its own will in a round.
    OneChange,
    /// A closed round is on disk before anyone hears of it.
    ClosingsOnDisk,
    /// A set shrinks by the votes of a majority, not by one member's own timer.
    VotesBeforeShrinking,
    /// Another member's smaller set is not followed without those votes.
    VotesBeforeFollowing,
    /// A member whose step is lacking is late even if its heartbeats arrive.
    LateDespiteHeartbeats,
    /// A round follows the last move and every change of members.
    Final,
    /// A member whose file has lost something signs nothing while one that it hears knows more.
    RecoveryUntilLevel,
    /// After damage it also waits for those that it does not hear.
    RecoveryFromAll,
    /// That includes one who has left with the last round, which may have closed in another way.
    RecoveryFromLeaver,
    /// One who was no member in the last round neither passes it on nor takes it as proof.
    QuietBystanders,
    /// If its players will not wait for those with whom it was a majority, it signs only a branch.
    BranchAfterForgetting,
    /// One who has withheld a reveal is let back in only by the players' word.
    ConsentAfterWithholding,
}

#[cfg(test)]
thread_local! {
    pub static TAKEN_OUT: std::cell::Cell<Option<Guard>> = const { std::cell::Cell::new(None) };
    /// While the simulator runs a cheat, whose own lies may come back to it in a closed round.
    pub static IS_CHEATING: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

impl Guard {
    pub fn in_force(self) -> bool {
        #[cfg(test)]
        return TAKEN_OUT.get() != Some(self);
        #[cfg(not(test))]
        true
    }

    /// The condition, while this guard is in force.
    pub fn demands(self, condition: bool) -> bool {
        condition || !self.in_force()
    }
}

/// Stops a test at the place where a promise of the protocol breaks, and not at the fork that follows.
/// A release build does not check, so that no message from a peer can end the program here.
#[track_caller]
pub fn invariant(promise: &str, holds: impl FnOnce() -> bool) {
    #[cfg(test)]
    assert!(TAKEN_OUT.get().is_some() || IS_CHEATING.get() || holds(), "{promise}");
    #[cfg(not(test))]
    debug_assert!(holds(), "{promise}");
}
