//! Finds an adapter, opens a device on it, and keeps the device's errors from becoming panics.

use crate::Error;
use std::sync::{Arc, OnceLock};

/// What every device is asked for, and so all that a shader may count on.
pub(crate) const LIMITS: wgpu::Limits = wgpu::Limits::downlevel_webgl2_defaults();

/// The adapter that wgpu prefers, for drawing with no window.
pub(crate) fn request_adapter(instance: &wgpu::Instance) -> Result<wgpu::Adapter, Error> {
    let options = wgpu::RequestAdapterOptions::default();
    pollster::block_on(instance.request_adapter(&options)).map_err(Error::no_adapter)
}

/// All that can draw to a surface: hardware first, and otherwise as the system lists them.
pub(crate) fn adapters_in_order(
    instance: &wgpu::Instance,
    surface: &wgpu::Surface,
) -> Vec<wgpu::Adapter> {
    let mut adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all()));
    adapters.retain(|adapter| adapter.is_surface_supported(surface));
    adapters.sort_by_key(|adapter| adapter.get_info().device_type == wgpu::DeviceType::Cpu);
    adapters
}

/// An open device and its queue.
pub(crate) struct Gpu {
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    /// The first error that no scope caught. wgpu would otherwise panic on it.
    first_error: Arc<OnceLock<String>>,
}

impl Gpu {
    /// Asks for no more than OpenGL ES 3 has, but for the size of textures.
    pub(crate) fn new(adapter: &wgpu::Adapter) -> Result<Self, Error> {
        let limits = LIMITS.using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&descriptor)).map_err(Error::device)?;

        let first_error = Arc::new(OnceLock::new());
        let on_error = Arc::clone(&first_error);
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error.get_or_init(|| error.to_string());
        }));
        let on_loss = Arc::clone(&first_error);
        device.set_device_lost_callback(move |_, detail| {
            on_loss.get_or_init(|| format!("the device was lost. {detail}"));
        });
        Ok(Self { device, queue, first_error })
    }

    /// Fails for good once the device has reported an error, or has been lost.
    pub(crate) fn check(&self) -> Result<(), Error> {
        match self.first_error.get() {
            Some(error) => Err(Error::device(error)),
            None => Ok(()),
        }
    }

    /// The longest side that a texture may have, in pixels.
    pub(crate) fn max_texture_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }
}
