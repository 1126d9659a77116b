//! Shares decoded pictures between the views that show one source, and keeps some that none shows.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::decode::decode;
use super::demand::Demand;
use super::picture::{Picture, PictureKind};
use super::source::SourceKey;
use super::{ImageError, ImageSource};
use crate::workers::lock_ignoring_poison;

/// The most bytes of pictures that no view shows, which are kept for a view that comes back.
const MAX_UNUSED_BYTES: usize = 48 << 20;

/// The least that an unused picture counts for, which bounds the number of tiny ones.
const MIN_PICTURE_BYTES: usize = 16 << 10;

thread_local! {
    static SOURCES: RefCell<FxHashMap<SourceKey, Arc<CachedSource>>> = RefCell::default();
}

struct CachedPicture {
    picture: Arc<Picture>,
    /// The value of a counter when a view was last seen to hold the picture.
    last_use: u64,
}

impl CachedPicture {
    fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.picture) > 1
    }
}

fn next_use() -> u64 {
    static USES: AtomicU64 = AtomicU64::new(0);
    USES.fetch_add(1, Ordering::Relaxed)
}

/// The pictures of one source, which views and worker threads share.
pub(super) struct CachedSource {
    pub source: ImageSource,
    /// The pictures of the source's latest content, the most recently loaded last.
    pictures: Mutex<Vec<CachedPicture>>,
    /// A worker holds this lock while it loads, so that a second worker waits for the result and
    /// does not decode the same source.
    loading: Mutex<()>,
}

impl CachedSource {
    pub(super) fn of(source: ImageSource) -> Arc<Self> {
        SOURCES.with_borrow_mut(|sources| {
            let key = SourceKey(source.clone());
            let new =
                || Arc::new(Self { source, pictures: Mutex::default(), loading: Mutex::default() });
            sources.entry(key).or_insert_with(new).clone()
        })
    }

    /// Returns the picture that a new view shows until it has its own: the largest bitmap, or the
    /// latest raster of an SVG.
    pub(super) fn best_picture(&self) -> Option<Arc<Picture>> {
        let pictures = lock_ignoring_poison(&self.pictures);
        let rank = |it: &&CachedPicture| {
            (it.picture.kind == PictureKind::Bitmap).then(|| it.picture.byte_count())
        };
        pictures.iter().max_by_key(rank).map(|it| it.picture.clone())
    }

    /// Returns a picture that suits `demand`. A file is read again unless a picture of the content
    /// with `known_digest` serves. This blocks. A failure is not kept, so the next view tries again.
    pub(super) fn load(
        &self,
        demand: &Demand,
        known_digest: Option<u64>,
    ) -> Result<Arc<Picture>, ImageError> {
        let _loading = lock_ignoring_poison(&self.loading);
        let loaded = catch_unwind(AssertUnwindSafe(|| self.find_or_decode(demand, known_digest)))
            .unwrap_or_else(|_| Err(ImageError::invalid_image("its decoder failed")));
        let mut pictures = lock_ignoring_poison(&self.pictures);
        match &loaded {
            Ok(new) => {
                // An SVG that is being resized would otherwise leave a raster for each size.
                let stays = |old: &CachedPicture| {
                    old.is_in_use() || old.picture.kind == PictureKind::Bitmap
                };
                pictures.retain(|old| {
                    old.picture.digest == new.digest
                        && !Arc::ptr_eq(&old.picture, new)
                        && stays(old)
                });
                pictures.push(CachedPicture { picture: new.clone(), last_use: next_use() });
            }
            Err(_) => pictures.clear(),
        }
        loaded
    }

    fn find_or_decode(
        &self,
        demand: &Demand,
        known_digest: Option<u64>,
    ) -> Result<Arc<Picture>, ImageError> {
        if let Some(found) = known_digest.and_then(|_| self.find(demand, known_digest)) {
            return Ok(found);
        }
        let content = self.source.read_bytes()?;
        // A file's length and time would miss two quick writes, and a copy that keeps the time.
        let digest = self.source.is_file().then(|| {
            let mut hasher = DefaultHasher::new();
            content.hash(&mut hasher);
            hasher.finish()
        });
        match self.find(demand, digest) {
            Some(found) => Ok(found),
            None => Ok(Arc::new(Picture { digest, ..decode(&self.source, &content, demand)? })),
        }
    }

    fn find(&self, demand: &Demand, digest: Option<u64>) -> Option<Arc<Picture>> {
        let pictures = lock_ignoring_poison(&self.pictures);
        let sharp = pictures
            .iter()
            .map(|it| &it.picture)
            .filter(|it| it.digest == digest && it.is_sharp_for(demand));
        let smallest = sharp.min_by_key(|it| it.byte_count())?;
        Some(if smallest.suits(demand) {
            smallest.clone()
        } else {
            Arc::new(smallest.reduced_for(demand))
        })
    }
}

/// Drops the unused pictures that exceed the budget, the least recently used first, and then the
/// sources that have neither a picture nor a view.
pub(super) fn trim_cache() {
    SOURCES.with_borrow_mut(|sources| {
        let mut unused = Vec::new();
        for cached in sources.values() {
            let mut pictures = lock_ignoring_poison(&cached.pictures);
            // Raw pixels need no decoding, and the frames of a stream never come back.
            pictures.retain(|it| it.is_in_use() || cached.source.raw_pixel_size().is_none());
            for entry in pictures.iter_mut() {
                let bytes = entry.picture.byte_count() + cached.source.bytes_in_memory();
                match entry.is_in_use() {
                    true => entry.last_use = next_use(),
                    false => unused.push((entry.last_use, bytes.max(MIN_PICTURE_BYTES))),
                }
            }
        }
        unused.sort_unstable();
        let mut total = 0;
        let newest_dropped = unused.into_iter().rev().find_map(|(last_use, bytes)| {
            total += bytes;
            (total > MAX_UNUSED_BYTES).then_some(last_use)
        });
        sources.retain(|_, cached| {
            let mut pictures = lock_ignoring_poison(&cached.pictures);
            pictures.retain(|it| Some(it.last_use) > newest_dropped);
            !pictures.is_empty() || Arc::strong_count(cached) > 1
        });
    });
}
