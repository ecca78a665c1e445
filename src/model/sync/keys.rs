//! Local database operations for when the server recovers a lost key, or reports that a key has
//! been replaced.

use std::mem;

use super::{
    account::{CookieState, Incident, LinkState, SharingMode},
    local_db::LocalDb,
    storage::{Result, Transaction},
};
use crate::model::protocol::{PlayerKey, RecoveryData};

impl<T: Transaction> LocalDb<T> {
    /// Applies the key and the sharing mode that were recovered from the cookies.
    pub async fn apply_recovery(&mut self, recovered: Option<RecoveryData>) -> Result {
        let account = &mut self.account;
        account.cookie = CookieState::Holds(recovered);
        let should_erase = mem::take(&mut account.erase_after_recovery);
        let was_damaged = mem::take(&mut account.is_sharing_unknown);
        let Some(RecoveryData { player, browser_only }) = recovered else { return Ok(()) };

        // Don't override a choice that the player has made since the account was lost.
        if was_damaged || account.sharing == SharingMode::On && account.link != LinkState::Pending {
            account.sharing = if browser_only { SharingMode::BrowserOnly } else { SharingMode::On };
        }
        let Some(player) = player else { return Ok(()) };
        // Before the cookie is read, only a damaged account can have recorded a lost copy.
        let is_repair = account.lost_copies.pop().is_some();
        account.incident = Some(if is_repair { Incident::Repaired } else { Incident::Recovered });
        if should_erase {
            account.to_erase.push(player);
        }
        match account.key {
            // Other devices may have the recovered key too.
            None => (account.key, account.link) = (Some(player), LinkState::Offered),
            Some(key) if key == player => {}
            // The player has since taken a seat or entered a code, so merge the two keys.
            Some(_) => {
                account.former_keys.insert(0, player);
                account.link = LinkState::Pending;
            }
        }
        account.has_copy = true;
        self.reset_sync(None).await
    }

    /// Handles the server's report that another device has replaced the key `ended`.
    pub async fn handle_ended_key(&mut self, ended: PlayerKey) -> Result {
        let account = &mut self.account;
        // Pending replacements that start from the ended key can't succeed, so their new keys are
        // lost too.
        let mut lost = vec![ended];
        account.to_replace.retain(|&(old, new)| {
            let is_lost = lost.contains(&old);
            if is_lost {
                lost.push(new);
            }
            !is_lost
        });
        let is_lost = |key: &PlayerKey| lost.contains(key);
        account.erasure_was_refused |= account.to_erase.iter().any(is_lost);
        account.to_erase.retain(|key| !is_lost(key));
        if account.former_keys.iter().any(is_lost) {
            account.mark_copy_lost();
            account.former_keys.retain(|key| !is_lost(key));
        }
        account.before_link.take_if(|before| before.key.as_ref().is_some_and(is_lost));
        if !account.key.as_ref().is_some_and(is_lost) {
            return Ok(());
        }
        if let Some(before) = account.before_link.take() {
            // The player entered an outdated code. Roll back to the state before the link.
            account.former_keys.retain(|&key| Some(key) != before.key);
            (account.key, account.link) = (before.key, before.link);
            account.code_was_rejected = true;
            if account.sharing == SharingMode::On {
                account.sharing = before.sharing;
            }
            return self.reset_sync(before.epoch).await;
        }
        // A device whose link was never completed goes back to its own key.
        match account.former_keys.pop().filter(|_| account.link.is_incomplete()) {
            Some(own_key) => {
                account.mark_copy_lost();
                account.key = Some(own_key);
            }
            None => account.drop_keys(),
        }
        (account.link, account.sharing) = (LinkState::Ended, SharingMode::Undecided);
        self.reset_sync(None).await
    }
}
