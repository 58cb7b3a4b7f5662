//! Which addresses the room answers: those on this computer's own networks, and any that the host adds.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use if_addrs::IfAddr;
use ipnet::IpNet;

/// The computer may join another network while the room is open.
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(2);

pub struct Networks {
    /// Each adapter's address, and the length of its subnet's prefix.
    adapters: Vec<(IpAddr, u8)>,
    looked_at: Instant,
    allowed: Vec<IpNet>,
}

impl Networks {
    pub fn new(allowed: Vec<IpNet>) -> Self {
        Self { adapters: adapters(), looked_at: Instant::now(), allowed }
    }

    pub fn hold(&mut self, peer: IpAddr) -> bool {
        if self.looked_at.elapsed() >= LOOK_AGAIN_AFTER {
            self.adapters = adapters();
            self.looked_at = Instant::now();
        }
        is_answered(peer, &self.adapters, &self.allowed)
    }
}

fn adapters() -> Vec<(IpAddr, u8)> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let subnet = |adapter: if_addrs::Interface| match &adapter.addr {
        IfAddr::V4(address) => (adapter.ip(), address.prefixlen),
        IfAddr::V6(address) => (adapter.ip(), address.prefixlen),
    };
    all.filter(if_addrs::Interface::is_oper_up).map(subnet).collect()
}

fn is_answered(peer: IpAddr, adapters: &[(IpAddr, u8)], allowed: &[IpNet]) -> bool {
    // An IPv6 socket sees 10.0.0.1 as ::ffff:10.0.0.1.
    let peer = peer.to_canonical();
    let is_on = |&(address, prefix): &(IpAddr, u8)| match prefix {
        // An adapter that gives no mask is not on the whole internet.
        0 => address == peer,
        _ => IpNet::new(address, prefix).is_ok_and(|subnet| subnet.contains(&peer)),
    };
    peer.is_loopback()
        || adapters.iter().any(is_on)
        || allowed.iter().any(|network| network.contains(&peer))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Those of `peers` that are answered. Each list has spaces between its items.
    fn answered(peers: &str, adapters: &str, allowed: &str) -> String {
        let networks =
            |list: &str| Vec::from_iter(list.split_whitespace().map(|net| net.parse().unwrap()));
        let subnet = |network: &IpNet| (network.addr(), network.prefix_len());
        let adapters: Vec<_> = networks(adapters).iter().map(subnet).collect();
        let is_let_in =
            |peer: &&str| is_answered(peer.parse().unwrap(), &adapters, &networks(allowed));
        Vec::from_iter(peers.split_whitespace().filter(is_let_in)).join(" ")
    }

    const LAPTOP: &str = "192.168.1.23/24 10.20.3.4/22 2001:db8:1:2::5/64";

    #[test]
    fn loopback_and_each_adapters_subnet_are_answered_to_their_edges() {
        let own = "127.0.0.1 127.9.9.9 ::1 192.168.1.1 192.168.1.254 10.20.0.0 10.20.3.255 \
            2001:db8:1:2:ffff::1 ::ffff:192.168.1.7 ::ffff:127.0.0.1";
        assert_eq!(answered(own, LAPTOP, ""), own);
    }

    #[test]
    fn no_other_address_is_answered_not_even_a_private_one() {
        let others = "192.168.0.255 192.168.2.0 10.19.255.255 10.20.4.0 172.16.0.9 169.254.3.3 \
            203.0.113.9 2001:db8:1:3::5 fe80::1 ::ffff:203.0.113.9 0.0.0.0";
        assert_eq!(answered(others, LAPTOP, ""), "");
        assert_eq!(answered("127.0.0.1 192.168.1.1", "", ""), "127.0.0.1");
    }

    #[test]
    fn an_adapter_with_no_mask_or_no_neighbours_lets_in_only_itself() {
        let peers = "10.8.0.6 10.8.0.7 203.0.113.9";
        assert_eq!(answered(peers, "10.8.0.6/0", ""), "10.8.0.6");
        assert_eq!(answered(peers, "10.8.0.6/32", ""), "10.8.0.6");
    }

    #[test]
    fn allowed_networks_come_on_top_of_the_computers_own() {
        let peers = "192.168.1.7 10.99.0.1 172.16.0.9 203.0.113.9";
        assert_eq!(answered(peers, LAPTOP, "10.0.0.0/8"), "192.168.1.7 10.99.0.1");
        assert_eq!(answered(peers, LAPTOP, "0.0.0.0/0"), peers);
    }
}
