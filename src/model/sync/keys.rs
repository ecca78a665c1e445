//! What a device does when the server gives it back a key that it had lost, or says that a key has been replaced.

use std::mem;

use super::{
    account::{Cookie, Incident, Link, Sharing},
    archive::Archive,
    storage::{Result, Transaction},
};
use crate::model::protocol::{PlayerKey, Recovered};

impl<T: Transaction> Archive<T> {
    /// Takes in what the recovery cookie stood for.
    pub async fn recover(&mut self, recovered: Option<Recovered>) -> Result {
        let account = &mut self.account;
        account.cookie = Cookie::Holds(recovered);
        let should_erase = mem::take(&mut account.erase_after_recovery);
        let was_damaged = mem::take(&mut account.is_sharing_unknown);
        let Some(Recovered { player, browser_only }) = recovered else { return Ok(()) };

        // A choice that the player has made since stands.
        if was_damaged || account.sharing == Sharing::On && account.link != Link::Pending {
            account.sharing = if browser_only { Sharing::BrowserOnly } else { Sharing::On };
        }
        let Some(player) = player else { return Ok(()) };
        // Damage is the only way to have lost a copy before the cookie is read.
        let is_repair = account.lost_copies.pop().is_some();
        account.incident = Some(if is_repair { Incident::Repaired } else { Incident::Recovered });
        account.to_erase.extend(should_erase.then_some(player));
        match account.key {
            // Other devices may have it too.
            None => (account.key, account.link) = (Some(player), Link::Offered),
            Some(key) if key == player => {}
            // The player has taken a seat or entered a code meanwhile, so the two are merged.
            Some(_) => {
                account.former_keys.insert(0, player);
                account.link = Link::Pending;
            }
        }
        account.has_copy = true;
        self.start_over(None).await
    }

    /// Another device has replaced this key.
    pub async fn lose_key(&mut self, ended: PlayerKey) -> Result {
        let account = &mut self.account;
        // Whatever was to follow that key has nothing to follow.
        let mut lost = vec![ended];
        account.to_replace.retain(|&(old, new)| {
            let is_lost = lost.contains(&old);
            lost.extend(is_lost.then_some(new));
            !is_lost
        });
        let is_lost = |key: &PlayerKey| lost.contains(key);
        account.erasure_was_refused |= account.to_erase.iter().any(is_lost);
        account.to_erase.retain(|key| !is_lost(key));
        if account.former_keys.iter().any(is_lost) {
            account.note_lost_copy();
            account.former_keys.retain(|key| !is_lost(key));
        }
        account.before_link.take_if(|before| before.key.as_ref().is_some_and(is_lost));
        if !account.key.as_ref().is_some_and(is_lost) {
            return Ok(());
        }
        if let Some(before) = account.before_link.take() {
            // The player has entered an old code. The device goes on as if they had not.
            account.former_keys.retain(|&key| Some(key) != before.key);
            (account.key, account.link, account.code_was_rejected) =
                (before.key, before.link, true);
            if account.sharing == Sharing::On {
                account.sharing = before.sharing;
            }
            return self.start_over(before.epoch).await;
        }
        // A device whose link was never completed goes back to its own key.
        match account.former_keys.pop().filter(|_| account.link.is_unsettled()) {
            Some(own_key) => {
                account.note_lost_copy();
                account.key = Some(own_key);
            }
            None => account.leave(),
        }
        (account.link, account.sharing) = (Link::Ended, Sharing::Undecided);
        self.start_over(None).await
    }
}
