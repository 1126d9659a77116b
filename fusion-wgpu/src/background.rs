//! Work that would stall a frame.

/// Starts a job on another thread, and gives its result to whoever awaits it.
///
/// If the future is dropped, a job that has not begun is skipped, and one that has runs on with its
/// result unheard. If the job panics, so does the code that awaits it.
///
/// ```
/// # use fusion_wgpu::prelude::*;
/// let path = Value::new("notes.txt");
/// let notes = Resource::new(path, |path| spawn_blocking(move || std::fs::read_to_string(path)));
/// ```
pub fn spawn_blocking<T: Send + 'static>(
    job: impl FnOnce() -> T + Send + 'static,
) -> impl Future<Output = T> + Send {
    blocking::unblock(job)
}
