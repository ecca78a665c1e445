//! Finds the client's IP address, which the limits are counted by.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::{
    extract::{ConnectInfo, Request},
    http::HeaderMap,
};

use crate::server::{AppState, limits::ClientIp};

/// A sign that `--trust-proxy` doesn't match the real proxies. All visitors may then be sharing one
/// client's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
enum ProxyProblem {
    #[error("X-Forwarded-For was ignored. If it came from your proxy, set --trust-proxy")]
    Ignored,
    #[error("X-Forwarded-For is missing, or has fewer addresses than --trust-proxy expects")]
    TooShort,
    #[error("X-Forwarded-For was ignored, because it holds something that is not an address")]
    Malformed,
}

/// Adds a [`ClientIp`] to the request.
pub fn identify(state: &AppState, mut request: Request) -> Request {
    let &ConnectInfo::<SocketAddr>(peer) =
        request.extensions().get().expect("the accept loop adds the peer's address");
    let (address, problem) = client_address(peer.ip(), request.headers(), state.trusted_proxies);
    if let Some(problem) = problem {
        state.warnings.proxy_problem(problem);
    }
    request.extensions_mut().insert(ClientIp(address));
    request
}

/// If `--trust-proxy` isn't set, one proxy is trusted if the peer is on this machine.
fn client_address(
    peer: IpAddr,
    headers: &HeaderMap,
    trusted_proxies: Option<u8>,
) -> (IpAddr, Option<ProxyProblem>) {
    let lines = headers.get_all("x-forwarded-for").into_iter();
    let entries = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let is_forwarded = headers.contains_key("x-forwarded-for");
    let by_default = is_forwarded && peer.to_canonical().is_loopback();
    let proxies = usize::from(trusted_proxies.unwrap_or(by_default.into()));
    // Each proxy appends the address that it saw. Earlier entries came from the client.
    let trusted: Vec<_> = entries.rev().take(proxies).collect();
    let (address, problem) = match trusted.last().map(|entry| parse(entry)) {
        None if proxies > 0 => (peer, Some(ProxyProblem::TooShort)),
        None => (peer, is_forwarded.then_some(ProxyProblem::Ignored)),
        Some(None) => (peer, Some(ProxyProblem::Malformed)),
        Some(Some(address)) => {
            (address, (trusted.len() < proxies).then_some(ProxyProblem::TooShort))
        }
    };
    /// The mask for a /64, which is what one household has.
    const HOUSEHOLD: u128 = u128::MAX << 64;
    match address.to_canonical() {
        IpAddr::V6(ip) => (Ipv6Addr::from_bits(ip.to_bits() & HOUSEHOLD).into(), problem),
        address => (address, problem),
    }
}

fn parse(entry: &[u8]) -> Option<IpAddr> {
    let entry = str::from_utf8(entry).ok()?.trim();
    entry.parse().ok().or_else(|| Some(entry.parse::<SocketAddr>().ok()?.ip()))
}

#[cfg(test)]
mod tests {
    use super::{ProxyProblem::*, *};

    #[test]
    fn only_addresses_from_trusted_proxies_identify_the_client() {
        let (local, remote) = ("127.0.0.1", "198.51.100.1");
        for (peer, forwarded, proxies, expected, problem) in [
            (local, "", None, local, None),
            (local, "192.0.2.1, 192.0.2.2", None, "192.0.2.2", None),
            ("::ffff:127.0.0.1", "192.0.2.1", None, "192.0.2.1", None),
            (remote, "192.0.2.1", None, remote, Some(Ignored)),
            (local, "192.0.2.1", Some(0), local, Some(Ignored)),
            (remote, "192.0.2.1, 192.0.2.2:4711, 192.0.2.3", Some(2), "192.0.2.2", None),
            (local, "192.0.2.1", Some(2), "192.0.2.1", Some(TooShort)),
            (remote, "", Some(1), remote, Some(TooShort)),
            (local, "nonsense", None, local, Some(Malformed)),
            (local, "2001:db8:0:1:2:3:4:5", None, "2001:db8:0:1::", None),
            (local, "::ffff:192.0.2.1", None, "192.0.2.1", None),
        ] {
            let mut headers = HeaderMap::new();
            if !forwarded.is_empty() {
                headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            }
            let found = client_address(peer.parse().unwrap(), &headers, proxies);
            assert_eq!(found, (expected.parse().unwrap(), problem), "{peer} {forwarded}");
        }
    }
}
