//! A room's changes as server-sent events, and how many such streams one client may hold.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::{
    body::Body,
    http::header,
    response::{IntoResponse, Response},
};

use crate::{
    db::{RoomService, RoomStream},
    model::protocol::{ApiError, ErrorCode},
};

#[derive(Clone)]
pub struct Streams {
    by_client: Arc<Mutex<HashMap<IpAddr, u32>>>,
    most: Option<u32>,
}

/// Counts as one of a client's streams until it is dropped.
struct Permit(Streams, IpAddr);

impl Streams {
    pub fn new(most_for_a_client: Option<u32>) -> Self {
        Self { by_client: Arc::default(), most: most_for_a_client }
    }

    pub fn count(&self) -> u32 {
        self.lock().values().sum()
    }

    pub async fn open(
        &self,
        rooms: &RoomService,
        client: IpAddr,
        body: &[u8],
    ) -> Result<Response, ApiError> {
        let watch = serde_json::from_slice(body)
            .map_err(|error| ErrorCode::BadRequest.error(error.to_string()))?;
        let permit = self.admit(client)?;
        let next = |(mut following, permit): (RoomStream, Permit)| async {
            let event = serde_json::to_string(&following.next().await?)
                .map(|json| format!("data: {json}\n\n"));
            Some((event, (following, permit)))
        };
        let events = futures::stream::unfold((rooms.subscribe(watch).await?, permit), next);
        // The second asks nginx to pass each event on at once.
        let headers =
            [(header::CONTENT_TYPE.as_str(), "text/event-stream"), ("x-accel-buffering", "no")];
        Ok((headers, Body::from_stream(events)).into_response())
    }

    fn admit(&self, client: IpAddr) -> Result<Permit, ApiError> {
        let mut by_client = self.lock();
        let count = by_client.entry(client).or_default();
        if let Some(most) = self.most.filter(|&most| *count >= most) {
            return Err(ErrorCode::TooManyStreams
                .error(format!("the limit for one client is {most} streams")));
        }
        *count += 1;
        Ok(Permit(self.clone(), client))
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<IpAddr, u32>> {
        self.by_client.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut by_client = self.0.lock();
        match by_client.get_mut(&self.1) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = by_client.remove(&self.1),
        }
    }
}
