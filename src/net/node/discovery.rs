//! Saying that we are there, and hearing who else is.

use std::{
    net::{SocketAddr, SocketAddrV4},
    time::{Duration, Instant},
};

use super::{Node, TaskReport};
use crate::net::{
    NetEvent,
    broadcast::{Announcement, Audience},
    contacts::Sighting,
    interfaces::Interfaces,
    multicast::Advert,
    survey::{self, Survey},
};

/// Longer than its pauses between announcements.
const TWIN_IS_GONE_AFTER: Duration = Duration::from_secs(25);

impl Node {
    fn addresses(&self) -> impl Iterator<Item = SocketAddrV4> {
        let interfaces = self.contacts.interfaces.ipv4.iter();
        interfaces.map(|interface| SocketAddrV4::new(interface.ip, self.port))
    }

    pub(super) fn read_interfaces(&mut self) {
        let interfaces = Interfaces::read();
        if interfaces != self.contacts.interfaces {
            self.contacts.set_interfaces(Instant::now(), interfaces);
            self.broadcast.start_over();
            (self.sink)(NetEvent::Addresses(self.addresses().map(SocketAddr::V4).collect()));
        }
    }

    pub(super) async fn announce(&mut self) {
        let (now, introduction) = (Instant::now(), self.contacts.wishes().introduction);
        let advert = Advert { addresses: self.addresses().collect(), introduction };
        if *self.advert.borrow() != advert {
            self.advert.send_replace(advert);
        }
        let asks = if !self.contacts.hears_anyone(now) {
            Audience::Everyone
        } else if introduction.listens && self.links.listed_tables().is_empty() {
            Audience::Tables
        } else {
            Audience::Nobody
        };
        let (key, port, run) = (self.key, self.port, self.run);
        let call_me = self.contacts.out_of_reach(now);
        let announcement = Announcement { key, port, run, introduction, asks, call_me };
        self.broadcast.keep_announcing(announcement, &self.contacts.interfaces).await;
    }

    /// Returns whether a call to it cannot wait for the next tick.
    pub(super) fn see(&mut self, sighting: Sighting) -> bool {
        self.contacts.see(Instant::now(), sighting);
        let own = self.contacts.wishes().introduction;
        let is_of_interest = sighting.introduction.table.is_some() || own.is_herald;
        is_of_interest && !self.links.has(sighting.key)
    }

    pub(super) async fn hear(&mut self, announcement: Announcement, from: SocketAddrV4) -> bool {
        let Announcement { key, port, run, introduction, asks, call_me } = announcement;
        let (now, ip) = (Instant::now(), *from.ip());
        if run == self.run || !self.contacts.interfaces.is_local(ip) {
            return false;
        }
        let is_at_a_table = self.contacts.wishes().introduction.table.is_some();
        let is_twin = key == self.key;
        let is_asked = match asks {
            Audience::Nobody => false,
            Audience::Tables => is_at_a_table || is_twin,
            Audience::Everyone => true,
        };
        if is_asked {
            self.broadcast.answer(from).await;
        }
        if is_twin {
            self.twin = Some((ip, now));
            return false;
        }
        let address = SocketAddrV4::new(ip, port);
        let is_news = self.see(Sighting { key, address, introduction });
        self.contacts.see_run(now, key, run, call_me.contains(&self.key));
        is_news
    }

    pub(super) fn begin_survey(&mut self) {
        self.contacts.begin_survey(Instant::now());
        let (reporter, own) = (self.reporter.clone(), *self.swarm.local_peer_id());
        tokio::spawn(async move {
            _ = reporter.send(TaskReport::Surveyed(survey::listen(own).await)).await
        });
    }

    pub(super) fn finish_survey(&mut self, survey: Survey) {
        let (players, unreachable) = self.contacts.census(Instant::now());
        let twin = self.twin.filter(|(_, heard)| heard.elapsed() < TWIN_IS_GONE_AFTER);
        let twin = survey.twin.or(twin.map(|(ip, _)| ip));
        (self.sink)(NetEvent::Surveyed(Survey { twin, players, unreachable, ..survey }));
    }
}
