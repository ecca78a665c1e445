//! Sends the outbox. Only the server's own word takes a game out of it.

use super::{
    Archivist,
    sync::{Caller, Interrupted, call},
};
use crate::{
    api::{self, ApiError, BATCH, Code, Receipt},
    browser::{
        archive::{Archive, Origin},
        database,
    },
    history::Sharing,
    record::{GameId, Record},
};

/// Up to this many games go one by one. More, as after an import or a link, go in batches.
const FEW: usize = 20;

impl Archivist {
    pub(super) async fn send_outbox(self, caller: &mut Caller) -> Result<(), Interrupted> {
        let (uploads, deletions) = self.edit(async |archive| archive.outbox().await).await?;
        // An answer that means nothing holds up its own game, until the next round, but not those behind it.
        let mut garbled = Ok(());
        for ids in uploads.chunks(BATCH) {
            let records = self.still_to_send(ids).await?;
            if records.len() > FEW && self.send_batch(caller, &records, &[]).await? {
                continue;
            }
            for record in records {
                match self.send_one(*caller, record).await {
                    Err(Interrupted::Server(error)) if error.code == Code::Garbled => {
                        garbled = Err(error.into())
                    }
                    other => other?,
                }
            }
        }
        for ids in deletions.chunks(BATCH) {
            self.send_batch(caller, &[], ids).await?;
        }
        garbled
    }

    /// The player may delete a game, or turn syncing off, in the middle of a long upload.
    async fn still_to_send(self, ids: &[GameId]) -> Result<Vec<Record>, Interrupted> {
        let (sharing, records) = self
            .edit(async |archive| Ok((archive.account.sharing, archive.records(ids).await?)))
            .await?;
        if sharing == Sharing::On { Ok(records) } else { Err(Interrupted::TurnedOff) }
    }

    async fn send_one(self, caller: Caller, record: Record) -> Result<(), Interrupted> {
        let refusal = match call(api::record_game(caller.key, record, caller.epoch)).await {
            Ok(_) => None,
            Err(error) if is_about_the_game(&error) => Some(error),
            Err(error) => return Err(error.into()),
        };
        Ok(self.edit(async |archive| settle(archive, record.id, refusal.as_ref()).await).await?)
    }

    /// False if the server could not read the batch. Sent one by one, only the game at fault is refused.
    async fn send_batch(
        self,
        caller: &mut Caller,
        games: &[Record],
        deleted: &[GameId],
    ) -> Result<bool, Interrupted> {
        let answer =
            call(api::upload_changes(caller.key, games.to_vec(), deleted.to_vec(), caller.epoch))
                .await;
        let Receipt { epoch, refused, before, after, anchor } = match answer {
            Err(error) if error.code == Code::BadRequest => return Ok(false),
            other => other?,
        };
        caller.epoch = epoch;
        self.edit(async |archive| {
            for game in games {
                settle(
                    archive,
                    game.id,
                    refused.iter().find(|(id, _)| *id == game.id).map(|(_, why)| why),
                )
                .await?;
            }
            deleted.iter().try_for_each(|&id| archive.reported(id))?;
            archive.account.epoch = epoch;
            if archive.account.place == before {
                (archive.account.place, archive.account.anchor) =
                    (after, anchor.or(archive.account.anchor));
            }
            Ok(())
        })
        .await?;
        Ok(true)
    }
}

/// Whether sending the same game again would get the same answer.
fn is_about_the_game(error: &ApiError) -> bool {
    matches!(error.code, Code::BadRequest | Code::Conflict | Code::GameDeleted | Code::TooManyGames)
}

async fn settle(
    archive: &mut Archive,
    id: GameId,
    refusal: Option<&ApiError>,
) -> database::Result<()> {
    match refusal {
        None => archive.sent(id),
        Some(error) if error.code == Code::GameDeleted => {
            archive.delete(&[id], Origin::Server).await
        }
        Some(error) => archive.refused(id, &error.message),
    }
}
