//! Where players find the room: this computer's addresses, the likeliest first, and their QR codes.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// How the names of tunnels and of virtual machines' adapters begin.
const VIRTUAL_STARTS: &str = "br- bridge cni docker ham ipsec lxc lxd podman ppp tap tun utun \
    vbox veth virbr vmnet wg zt";
/// And what Windows's longer names for them hold.
const VIRTUAL_WORDS: &str = "anyconnect bluetooth hamachi hyper-v nordlynx tailscale tunnel \
    virtual vmware vpn warp wireguard wsl zerotier";

#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub socket: SocketAddr,
    /// With the code.
    pub url: String,
    /// The adapter's name, which may be empty.
    pub adapter: String,
}

/// A square of modules, with no margin.
pub struct QrCode(fast_qr::QRCode);

impl Address {
    /// Those at which something bound to `bound` can be reached.
    pub(super) fn all(bound: SocketAddr, code: &str) -> Vec<Self> {
        let mut found = match bound.ip() {
            any if any.is_unspecified() => likeliest_first(adapters()),
            one => vec![(String::new(), one)],
        };
        if found.is_empty() {
            found.push((String::new(), Ipv4Addr::LOCALHOST.into()));
        }
        let address = |(adapter, ip)| {
            let socket = SocketAddr::new(ip, bound.port());
            Self { socket, url: format!("http://{socket}/{code}"), adapter }
        };
        found.into_iter().map(address).collect()
    }

    pub fn qr_code(&self) -> Option<QrCode> {
        fast_qr::QRBuilder::new(self.url.as_str()).ecl(fast_qr::ECL::M).build().ok().map(QrCode)
    }
}

impl QrCode {
    pub fn side(&self) -> usize {
        self.0.size
    }

    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        x < self.side() && y < self.side() && self.0[y][x].value()
    }

    /// In block characters, for a terminal.
    pub fn text(&self) -> String {
        self.0.to_str()
    }
}

fn adapters() -> Vec<(String, Ipv4Addr, bool)> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = all.filter(|interface| !interface.is_loopback() && interface.is_oper_up());
    let describe = |interface: if_addrs::Interface| match interface.ip() {
        IpAddr::V4(ip) => Some((interface.name.clone(), ip, interface.is_p2p())),
        IpAddr::V6(_) => None,
    };
    usable.filter_map(describe).collect()
}

/// Each has its name, its address, and whether it is one end of a tunnel.
fn likeliest_first(mut adapters: Vec<(String, Ipv4Addr, bool)>) -> Vec<(String, IpAddr)> {
    adapters.sort_by_cached_key(|(name, ip, is_tunnel)| {
        let name = name.to_lowercase();
        let [first, second, third, last] = ip.octets();
        let has_virtual_name =
            VIRTUAL_STARTS.split_whitespace().any(|start| name.starts_with(start))
                || VIRTUAL_WORDS.split_whitespace().any(|word| name.contains(word));
        // Tailscale's range and VirtualBox's, whose adapters Windows may call just “Ethernet 2”.
        let has_virtual_range =
            (first == 100 && second >> 6 == 1) || [first, second, third] == [192, 168, 56];
        let is_virtual = *is_tunnel || has_virtual_name || has_virtual_range;
        // A computer is seldom its own network's router, but it is that of its virtual machines.
        (is_virtual || ip.is_link_local(), last == 1, !ip.is_private(), first != 192)
    });
    adapters.into_iter().map(|(name, ip, _)| (name, ip.into())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_adapter_comes_before_tunnels_and_virtual_ones_which_are_still_offered() {
        let decoys = [
            ("docker0", "172.17.0.1", false),
            ("tun0", "10.8.0.6", false),
            ("corp", "10.9.0.6", true),
            ("vEthernet (WSL)", "172.28.16.5", false),
            ("VMware Network Adapter VMnet8", "192.168.80.7", false),
            ("Ethernet 2", "192.168.56.7", false),
            ("Ethernet 3", "100.101.2.3", false),
            ("Ethernet 4", "169.254.7.7", false),
            ("Local Area Connection* 2", "192.168.137.1", false),
        ];
        for real in [("Wi-Fi", "192.168.1.23"), ("enp3s0", "10.20.3.4"), ("en0", "172.20.10.2")] {
            let all = decoys.into_iter().chain([(real.0, real.1, false)]);
            let all =
                all.map(|(name, ip, is_tunnel)| (name.into(), ip.parse().unwrap(), is_tunnel));
            let sorted = likeliest_first(all.collect());
            assert_eq!((sorted[0].0.as_str(), sorted.len()), (real.0, decoys.len() + 1));
        }
    }
}
