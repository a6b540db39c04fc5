use std::net::SocketAddr;

use super::*;
use crate::net::interfaces::Interface;

const TELLER: Ipv4Addr = Ipv4Addr::new(130, 83, 1, 2);
const IDLE: Introduction = Introduction { table: None, is_herald: false, listens: true };

/// On a campus, with a public address.
fn contacts() -> Contacts {
    let (ip, netmask) = (Ipv4Addr::new(130, 83, 1, 1), Ipv4Addr::new(255, 255, 255, 0));
    let ipv4 = vec![Interface { name: "wlan0".into(), ip, netmask }];
    let wishes = Wishes { introduction: IDLE, ..Wishes::default() };
    Contacts { interfaces: Interfaces { ipv4, has_ipv6: false }, wishes, ..Contacts::default() }
}

fn key(number: usize) -> PeerKey {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&number.to_le_bytes());
    PeerKey(key)
}

fn sighting(number: u8, introduction: Introduction) -> Sighting {
    let address = SocketAddrV4::new(Ipv4Addr::new(130, 83, 1, number), 27533);
    Sighting { key: key(number.into()), address, introduction }
}

/// Every call fails at once. `news` comes twice a second.
fn calls_in(
    seconds: u32,
    contacts: &mut Contacts,
    mut news: impl FnMut(&mut Contacts, Instant, usize),
) -> Vec<SocketAddrV4> {
    let (start, mut called) = (Instant::now(), Vec::new());
    for beat in 0..seconds * 2 {
        let now = start + Duration::from_millis(500) * beat;
        news(contacts, now, beat as usize);
        for (key, addresses) in contacts.take_calls(now, &BTreeSet::new()) {
            called.extend(addresses);
            contacts.call_has_failed(now, key);
        }
    }
    called
}

#[test]
fn only_local_addresses_are_followed() {
    let local = [
        "10.1.2.3:4000",
        "192.168.0.9:4000",
        "130.83.1.77:4000",
        "100.64.0.1:4000",
        "100.127.3.4:4000",
    ];
    let others = [
        "130.83.2.1:4000",
        "203.0.113.9:4000",
        "100.63.255.1:4000",
        "100.128.0.1:4000",
        "169.254.1.1:4000",
        "224.0.0.1:4000",
        "0.0.0.0:4000",
        "130.83.1.255:4000",
        "10.1.2.4:22",
        "[fd00::1]:4000",
    ];
    let told = local.iter().chain(&others).chain(&["127.0.0.1:5000"]);
    let card = told.enumerate().map(|(number, address)| (key(number), address.parse().unwrap()));
    let called = calls_in(5, &mut contacts(), |contacts, now, _| {
        contacts.hear_of(now, TELLER, card.clone())
    });
    let expected = local.iter().chain(&["130.83.1.2:5000"]).map(|text| text.parse().unwrap());
    assert_eq!(BTreeSet::from_iter(called), expected.collect());
}

#[test]
fn a_teller_cannot_make_us_call_without_end() {
    let address =
        |number: usize| SocketAddr::from((Ipv4Addr::from_bits(10 << 24 | number as u32), 4000));
    let one_address = calls_in(600, &mut contacts(), |contacts, now, beat| {
        contacts.hear_of(now, TELLER, [(key(beat), address(1))].into_iter());
    });
    assert_eq!(one_address.len(), 4);
    let ever_restarting = calls_in(600, &mut contacts(), |contacts, now, beat| {
        contacts.see(now, sighting(7, Introduction { table: Some(TableTag(1)), ..IDLE }));
        contacts.see_run(now, key(7), beat as u32, true);
    });
    assert!(ever_restarting.len() < 400, "{} of 1,200", ever_restarting.len());
    let ever_new = calls_in(600, &mut contacts(), |contacts, now, beat| {
        let card = (beat * 100..).take(100).map(|number| (key(number), address(number)));
        contacts.hear_of(now, TELLER, card);
    });
    assert_eq!(BTreeSet::from_iter(ever_new).len(), 64 + 60);
}

#[test]
fn bystanders_are_called_only_by_a_herald() {
    for (is_herald, expected) in [(false, 0), (true, 20)] {
        let mut contacts = contacts();
        contacts.wishes.introduction.is_herald = is_herald;
        let now = Instant::now();
        (10..30).for_each(|number| contacts.see(now, sighting(number, IDLE)));
        assert_eq!(contacts.take_calls(now, &BTreeSet::new()).len(), expected);
        assert_eq!(contacts.worth_telling(now, key(10)), []);
    }
}

#[test]
fn a_listener_calls_a_tables_herald_and_then_the_others_there_in_turn() {
    let (mut contacts, now, table) = (contacts(), Instant::now(), TableTag(5));
    for number in 10..14 {
        let introduction =
            Introduction { table: Some(table), is_herald: number == 12, listens: true };
        contacts.see(now, sighting(number, introduction));
    }
    let mut called = |beats, listed: &[TableTag]| {
        let calls = contacts
            .take_calls(now + PATIENCE_FOR_TABLE * beats, &listed.iter().copied().collect());
        Vec::from_iter(calls.into_iter().map(|(key, _)| key))
    };
    assert_eq!(
        [called(0, &[]), called(0, &[]), called(1, &[]), called(2, &[table])],
        [vec![key(12)], vec![], vec![key(10)], vec![]]
    );
}

#[test]
fn a_far_address_is_called_again_only_for_company_and_then_for_as_long_as_it_takes() {
    let far = Acquaintance { key: key(1), address: "203.0.113.9:4000".parse().unwrap() };
    let mut contacts = contacts();
    contacts.remember(Instant::now(), far);
    assert_eq!(calls_in(60, &mut contacts, |_, _, _| ()), []);
    contacts.set_wishes(Instant::now(), Wishes { company: [far.key].into(), ..Wishes::default() });
    assert!((300..305).contains(&calls_in(600, &mut contacts, |_, _, _| ()).len()));
}
