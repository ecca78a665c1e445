//! Tests of the recovery cookie and of the tokens that link devices.

use futures::future::join_all;
use serde_json::{Value, json};

use super::harness::*;

/// Calls `set_recovery`, and returns the `Set-Cookie` header.
async fn set_cookie(player: &Player) -> Option<String> {
    player.call("set_recovery", json!({})).await.header("set-cookie").map(String::from)
}

on_both_databases!(
    async fn the_cookie_is_http_only_is_not_a_key_follows_a_merge_and_cannot_be_set_by_a_form(
        database: TestDatabase,
    ) {
        let server = TestServer::new(&database).await;
        let [player, other] = Player::several(&server);
        player.upload(&sample_games(1)).await;
        let header = set_cookie(&player).await.unwrap();
        let (cookie, attributes) = header.split_once("; ").unwrap();
        let token = cookie.strip_prefix("fourfall_recovery=").unwrap();
        assert_eq!(format!("{:032x}", u128::from_str_radix(token, 16).unwrap()), token);
        assert_eq!(attributes, "HttpOnly; SameSite=Strict; Path=/api; Max-Age=34560000");
        let over_https = player.with_header("origin", "https://four.example.org");
        assert_contains(&set_cookie(&over_https).await.unwrap(), "; Secure");
        assert_eq!(set_cookie(&player.with_header("content-type", "text/plain")).await, None);

        assert_eq!(Player::with_key(&server, token).history().await, json!([]));
        assert_eq!(
            server.post("list_games", &json!({}), &[("cookie", cookie)]).await.status(),
            400
        );
        assert_eq!(player.ok("redeem_link_token", json!({"token": token})).await, Value::Null);
        assert_eq!(set_cookie(&player.with_header("cookie", cookie)).await.unwrap(), header);

        other.merge(&player).await.ok();
        let cleared_browser = Player::new(&server).with_header("cookie", cookie);
        assert_eq!(cleared_browser.ok("recover_player", json!({})).await["player"], player.key);
    }

    async fn a_link_token_works_once_and_not_after_it_expires_or_the_key_is_replaced(
        database: TestDatabase,
    ) {
        let player = Player::new(&TestServer::new(&database).await);
        let create = || player.ok("create_link_token", json!({}));
        let redeem = |token: &Value| player.ok("redeem_link_token", json!({"token": token}));
        player.ok("register_player", json!({})).await;
        let token = create().await;
        let mut keys = join_all((0..8).map(|_| redeem(&token))).await;
        keys.retain(|key| !key.is_null());
        assert_eq!(keys, [player.key.as_str()]);

        let expired = create().await;
        database.execute("UPDATE tokens SET expires_at = expires_at - 600000").await;
        assert_eq!(redeem(&expired).await, Value::Null);
        let revoked = create().await;
        player.ok("replace_key", json!({"new": random_key()})).await;
        assert_eq!(redeem(&revoked).await, Value::Null);
    }
);
