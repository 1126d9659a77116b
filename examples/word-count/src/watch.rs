//! Watching a file from tokio, of which Fusion knows nothing.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use fusion_wgpu::prelude::*;
use tokio::runtime::{Builder, Handle};

/// When the file was last saved, as state.
pub(crate) fn last_saved(file: Value<Option<PathBuf>>) -> Value<Option<SystemTime>> {
    let (tokio, saved) = (start_tokio(), Value::new(None));
    Observer::new(move || {
        let (Some(path), saved) = (file.get(), saved.sender()) else { return };
        let task = tokio.spawn(async move {
            loop {
                saved.set(path.metadata().and_then(|file| file.modified()).ok());
                tokio::time::sleep(Duration::from_millis(250)).await;
            }
        });
        on_cleanup(move || task.abort());
    });
    saved
}

fn start_tokio() -> Handle {
    let runtime = Builder::new_current_thread().enable_time().build().expect("tokio starts");
    let handle = runtime.handle().clone();
    std::thread::spawn(move || runtime.block_on(std::future::pending::<()>()));
    handle
}
