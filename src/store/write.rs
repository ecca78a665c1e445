//! Every change to the database.
//!
//! Each begins by locking the player's row. That puts one player's changes in one order, on any number
//! of servers, so the feed never shows a place while an earlier one is still uncommitted.

use sqlx::AnyConnection;

use super::{
    Outcome,
    caller::{KeyHash, check_anchor, check_epoch},
    merge::merge,
    player::Player,
};
use crate::protocol::{Epoch, Receipt, Upload};

pub enum Write {
    Register,
    Upload(Upload),
    /// Takes over the player whom this key names.
    Merge(KeyHash),
    Erase,
}

pub struct Job {
    pub key: KeyHash,
    pub epoch: Option<Epoch>,
    pub write: Write,
    pub max_games: i64,
}

impl Job {
    /// Runs inside the caller's transaction. If it refuses, it has changed no game.
    pub async fn run(self, db: &mut AnyConnection) -> Outcome<Receipt> {
        let source = match self.write {
            Write::Merge(former) => Player::lock(db, former).await?,
            _ => None,
        };
        let needs_a_player = match &self.write {
            Write::Register => true,
            Write::Upload(upload) => !upload.games.is_empty() || upload.opponent.is_some(),
            Write::Merge(_) => source.is_some(),
            Write::Erase => false,
        };
        let player = match Player::lock(db, self.key).await? {
            None if needs_a_player && self.epoch.is_none() => {
                Some(Player::create(db, self.key).await?)
            }
            found => found,
        };
        let epoch = player.as_ref().map(|player| player.epoch);
        if let Err(refusal) = check_epoch(db, self.key, self.epoch, epoch).await? {
            return Ok(Err(refusal));
        }
        let Some(mut player) = player else { return Ok(Ok(Receipt::default())) };

        let done = match self.write {
            Write::Register => Ok(()),
            Write::Upload(upload) => return take(db, player, upload, self.max_games).await,
            Write::Merge(former) => merge(db, &mut player, former, source, self.max_games).await?,
            Write::Erase => Ok(player.erase(db).await?),
        };
        Ok(done.map(|()| Receipt { epoch, ..Receipt::default() }))
    }
}

async fn take(
    db: &mut AnyConnection,
    mut player: Player,
    upload: Upload,
    max_games: i64,
) -> Outcome<Receipt> {
    if let Err(refusal) = check_anchor(db, player.epoch, upload.anchor).await? {
        return Ok(Err(refusal));
    }
    let (before, mut refused) = (player.feed_end, Vec::new());
    // Deletions first, because they make room.
    for id in upload.deleted {
        player.delete(db, id, max_games).await?;
    }
    for record in upload.games {
        if let Err(refusal) = player.add(db, record, max_games).await? {
            refused.push((record.id, refusal));
        }
    }
    player.save(db, upload.opponent).await?;
    let (epoch, after, anchor) = (Some(player.epoch), player.feed_end, player.anchor(db).await?);
    Ok(Ok(Receipt { epoch, refused, before, after, anchor }))
}
