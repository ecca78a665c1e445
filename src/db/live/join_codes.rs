//! Looks up join codes, and keeps two open tournaments or invitations from sharing one.

use super::service::LiveService;
use crate::db::{
    ApiResult, connection_manager::with_timeout, room_row, secret::random_u128, tournament_row,
};
use crate::model::protocol::{CodeTarget, JoinCode};

impl LiveService {
    /// The open tournament or waiting invitation that has this code.
    pub async fn find_code(&self, code: JoinCode) -> ApiResult<Option<CodeTarget>> {
        with_timeout(async {
            let db = &mut *self.0.db.manager.reader().await?;
            Ok(match tournament_row::find_by_code(db, code).await? {
                Some(tournament) => Some(CodeTarget::Tournament(tournament)),
                None => room_row::find_by_code(db, code).await?.map(CodeTarget::Room),
            })
        })
        .await
    }

    /// A random id for a new tournament or invitation.
    pub(super) async fn id_with_unused_code(&self) -> ApiResult<u128> {
        loop {
            let id = random_u128()?;
            if self.find_code(JoinCode::of_id(id)).await?.is_none() {
                return Ok(id);
            }
        }
    }
}
