//! What must hold once the faults have stopped.

use super::evening::Evening;
use crate::{
    rules::{Input, SeatSet},
    simulator::world::{World, seconds, verify},
    table::{record::audit::Audit, *},
};

impl Evening {
    pub fn check(&mut self) {
        self.check_for_hangs();
        self.check_that_damaged_files_are_kept();
        let finished = self.present().into_iter().filter(|&peer| self.world.has_finished(&[peer]));
        let finished = Vec::from_iter(finished);
        for &peer in &finished {
            self.check_that_nobody_is_wronged(peer);
            self.check_credit(peer);
        }
        let Some(witness) = self.chance.pick(finished.into_iter()) else {
            return self.tally.add("with no honest member at the end", 1);
        };
        let audit = verify(&self.world.peers[witness].file()).unwrap();
        assert_eq!(audit.rounds, self.world.peers[witness].rounds, "it was shown another match");
        self.check_returns(&audit);

        let count = |of: fn(&record::RoundReport) -> MemberSet| {
            audit.rounds.iter().map(|round| of(round).len()).sum()
        };
        let drops: usize = count(|round| round.dropped);
        assert!(!self.is_patient || drops == 0, "a seat was lost to a mishap");
        self.tally.add("drops", drops);
        self.tally.add("returns", count(|round| round.returned));
        self.tally.add("redraws", count(|round| round.withheld));
        let inputs = audit.rounds.iter().flat_map(|round| &round.inputs);
        self.tally
            .add("finishes by vote", inputs.filter(|it| matches!(it, Input::Finish(_))).count());
        if audit.charter.lets_players_choose_stand_ins() {
            self.tally.add("chosen stand-ins", self.world.status(witness).stand_ins.len());
        }
        self.tally.add("rounds", audit.rounds.len());
        self.tally.add("take-backs", self.world.observer.took_back);
        self.tally.add("branches", self.world.observer.branched.into());
    }

    fn check_for_hangs(&self) {
        let (world, present) = (&self.world, self.present());
        let status = |peer| world.table(peer).status(world.now);
        let plays = |peer| {
            status(peer).is_some_and(|status| matches!(status.role, Role::Member | Role::Alone))
        };
        // Who is no member can be left behind by a branch, or by all the members going home.
        let all_must_finish = !world.observer.branched && present.iter().copied().any(plays);
        // So can a windowless bot that has no charter, since it looks only for running matches.
        let is_over = !present.iter().any(|&peer| plays(peer) && !world.has_finished(&[peer]));
        let may_be_out =
            |peer| !self.is_patient || (peer == self.rotting && !self.damaged.is_empty());
        let came_too_late = |peer| is_over && status(peer).is_none() && may_be_out(peer);
        let hangs = |&peer: &usize| {
            !world.has_finished(&[peer])
                && !came_too_late(peer)
                && (all_must_finish || self.is_patient || plays(peer))
        };
        let standing = |&peer: &usize| {
            let ledger = world
                .table(peer)
                .ledger()
                .map(|ledger| (ledger.round(), ledger.base(), ledger.members()));
            format!("\n{peer}: {ledger:?} {:?}", status(peer))
        };
        assert!(
            !present.iter().any(hangs),
            "a hang:{}",
            present.iter().map(standing).collect::<String>()
        );
    }

    fn check_that_damaged_files_are_kept(&self) {
        let hardware = self.world.peers[self.rotting].computer.hardware();
        for damaged in &self.damaged {
            assert!(
                hardware.named_files().any(|file| file.bytes.starts_with(damaged)),
                "a damaged file is gone"
            );
        }
    }

    fn check_that_nobody_is_wronged(&self, peer: usize) {
        let charter = self.world.ledger(peer).charter();
        let suspects = self.peers().filter(|&other| {
            self.world.peers[other].cheat.is_some() || self.world.observer.is_excused(other)
        });
        let suspects = suspects.filter_map(|other| charter.member(self.world.key(other)));
        let wronged = self.world.status(peer).cheats - charter.people_of(suspects.collect());
        assert_eq!(wronged, SeatSet::EMPTY, "an honest member is taken for a cheat");
    }

    fn check_credit(&mut self, peer: usize) {
        let earned: u32 = self.world.table(peer).experience().map(|(_, earned)| earned).sum();
        let is_credited = |world: &World| {
            let credited = world.peers[peer]
                .computer
                .hardware()
                .credit
                .as_ref()
                .map_or(0, |credit| credit.experience);
            (credited == earned || earned == 0) && world.peers[peer].has_archived()
        };
        assert!(self.world.run_until(seconds(11), is_credited), "a credit is lost");
    }

    fn check_returns(&mut self, audit: &Audit) {
        let mut withheld = MemberSet::EMPTY;
        for round in &audit.rounds {
            for member in (round.returned & withheld).iter() {
                let returner = self.world.peer_with(audit.charter.key(member));
                assert!(
                    self.consents[returner] > 0,
                    "a return after a withheld reveal that nobody agreed to"
                );
                self.consents[returner] -= 1;
                self.tally.add("returns by consent", 1);
            }
            withheld = (withheld | round.withheld) - round.returned;
        }
    }
}
