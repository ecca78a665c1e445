//! Who counts as one client.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

pub fn client(peer: IpAddr, headers: &HeaderMap, trusted_proxies: u8) -> IpAddr {
    // Each proxy appends the address that it saw. Whatever stands before those, the client wrote.
    let lines = headers.get_all("x-forwarded-for").into_iter();
    let mut entries = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let forwarded = trusted_proxies.checked_sub(1).and_then(|skip| {
        let entry = str::from_utf8(entries.nth_back(skip.into())?).ok()?.trim();
        entry.parse().ok().or_else(|| Some(entry.parse::<SocketAddr>().ok()?.ip()))
    });
    match forwarded.unwrap_or(peer).to_canonical() {
        // One household has a whole /64.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_trusted_proxies_wrote_names_the_client() {
        for (forwarded, proxies, expected) in [
            ("192.0.2.1", 0, "127.0.0.1"),
            ("192.0.2.1, 192.0.2.2", 1, "192.0.2.2"),
            ("192.0.2.1, 192.0.2.2:4711, 192.0.2.3", 2, "192.0.2.2"),
            ("192.0.2.1", 2, "127.0.0.1"),
            ("nonsense", 1, "127.0.0.1"),
            ("2001:db8:0:1:2:3:4:5", 1, "2001:db8:0:1::"),
            ("::ffff:192.0.2.1", 1, "192.0.2.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            assert_eq!(
                client([127, 0, 0, 1].into(), &headers, proxies).to_string(),
                expected,
                "{forwarded}"
            );
        }
    }
}
