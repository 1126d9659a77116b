//! Opens the wgpu device of an app or an `Offscreen`, and watches for its loss.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use wgpu::{Adapter, Backends, Instance, InstanceDescriptor};

use crate::adapters::AdapterPolicy;
use crate::error::Error;
use crate::render::Gpu;

/// A wgpu device that Fusion opened itself. Clones share the device.
#[derive(Clone)]
pub(crate) struct OwnedDevice {
    pub instance: Instance,
    pub adapter: Adapter,
    pub gpu: Gpu,
    lost: Arc<AtomicBool>,
    /// The first error since [`take_error`](Self::take_error) was last called.
    error: Arc<Mutex<Option<String>>>,
}

thread_local! {
    /// The thread that is loading the first backend's drivers, until `OwnedDevice::open` joins it.
    static DRIVER_LOADER: Cell<Option<JoinHandle<Instance>>> = const { Cell::new(None) };
}

/// A guard that joins the driver-loading thread on drop: a process must not end while it runs.
pub(crate) struct DriverLoadGuard;

impl Drop for DriverLoadGuard {
    fn drop(&mut self) {
        _ = DRIVER_LOADER.take().map(JoinHandle::join);
    }
}

impl OwnedDevice {
    /// Starts loading the drivers on another thread, for the next [`open`](Self::open). Loading
    /// takes as long as connecting to the display, and only OpenGL needs the display first.
    pub(crate) fn load_drivers(descriptor: InstanceDescriptor) -> DriverLoadGuard {
        let first =
            AdapterPolicy::from_env(true).backends().next().filter(|&it| it != Backends::GL);
        let load = |backends| std::thread::spawn(move || start_backend(backends, descriptor));
        DRIVER_LOADER.set(first.map(load));
        DriverLoadGuard
    }

    /// Opens a device on the best adapter that `accept` can use, and returns what `accept` made.
    ///
    /// # Errors
    /// Fails with the best adapter's error if none will do.
    pub(crate) fn open<T>(
        policy: AdapterPolicy,
        descriptor: impl Fn() -> InstanceDescriptor,
        mut accept: impl FnMut(&Self) -> Result<T, Error>,
    ) -> Result<(Self, T), Error> {
        let list_adapters = |backend| {
            let loaded = DRIVER_LOADER.take().and_then(|loading| loading.join().ok());
            let instance = loaded.unwrap_or_else(|| start_backend(backend, descriptor()));
            let adapters = pollster::block_on(instance.enumerate_adapters(backend)).into_iter();
            let with_kind = |adapter: Adapter| {
                let kind = adapter.get_info().device_type;
                ((instance.clone(), adapter), kind)
            };
            adapters.map(with_kind).collect()
        };
        let mut first_failure = None;
        for (instance, adapter) in policy.candidates(list_adapters) {
            let opened = Self::request_device(instance, adapter);
            match opened.and_then(|device| Ok((accept(&device)?, device))) {
                Ok((made, device)) => return Ok((device, made)),
                Err(failure) => _ = first_failure.get_or_insert(failure),
            }
        }
        Err(first_failure.unwrap_or_else(|| Error::NoAdapter("no driver offers an adapter".into())))
    }

    fn request_device(instance: Instance, adapter: Adapter) -> Result<Self, Error> {
        let descriptor = wgpu::DeviceDescriptor {
            // An adapter may offer more bind groups than wgpu itself can hold.
            required_limits: wgpu::Limits { max_bind_groups: 4, ..adapter.limits() },
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|cause| Error::Gpu(cause.into()))?;
        let lost = Arc::new(AtomicBool::new(false));
        let flag = lost.clone();
        device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
        Ok(Self { instance, adapter, gpu: Gpu::new(device, queue), lost, error: Arc::default() })
    }

    /// Keeps the device's errors for [`take_error`](Self::take_error). By default wgpu panics.
    pub(crate) fn catch_errors(&self) {
        let first = self.error.clone();
        self.gpu.device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            first.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error.to_string());
        }));
    }

    /// Returns the first error that was caught since the last call.
    pub(crate) fn take_error(&self) -> Result<(), Error> {
        let error = self.error.lock().unwrap_or_else(PoisonError::into_inner).take();
        error.map_or(Ok(()), |message| Err(Error::Gpu(message.trim().into())))
    }

    /// Whether the device was lost with all its resources, so that a new one must be opened.
    pub(crate) fn is_lost(&self) -> bool {
        // Polling to find out would panic on a device that is lost.
        self.lost.load(Ordering::Relaxed)
    }

    #[cfg(any(test, feature = "__faults"))]
    pub(crate) fn destroy(&self) {
        self.gpu.device.destroy();
        _ = self.gpu.device.poll(wgpu::PollType::wait_indefinitely());
    }

    /// Calls `record` with a new encoder, and submits what it recorded.
    pub(crate) fn submit<R>(&self, record: impl FnOnce(&mut wgpu::CommandEncoder) -> R) -> R {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let result = record(&mut encoder);
        self.gpu.queue.submit([encoder.finish()]);
        result
    }
}

fn start_backend(backends: Backends, descriptor: InstanceDescriptor) -> Instance {
    Instance::new(InstanceDescriptor { backends, ..descriptor.with_env() })
}
