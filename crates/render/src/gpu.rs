//! Finds a graphics device.

use firecrest_core::{Fault, Filter};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The longest side that a texture may have.
    pub largest_texture: u32,
    /// Whether the processor does the drawing, for want of a graphics card.
    pub is_software: bool,
    lost: Arc<AtomicBool>,
}

pub(crate) fn no_driver(error: impl std::fmt::Display) -> Fault {
    let remedy = "Install or update the graphics driver. On Debian and Ubuntu, mesa-vulkan-drivers works without a graphics card.";
    Fault::new(format!("no graphics driver can draw here: {error}"), remedy)
}

/// Anything that can be drawn on.
pub trait Window: wgpu::DisplayAndWindowHandle + std::fmt::Debug + Send + Sync + 'static {}

impl<W: wgpu::DisplayAndWindowHandle + std::fmt::Debug + Send + Sync + 'static> Window for W {}

/// What the renderer asks of a device that has these limits.
pub fn device_descriptor(most: wgpu::Limits) -> wgpu::DeviceDescriptor<'static> {
    let max_buffer_size = most.max_buffer_size;
    let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(most);
    wgpu::DeviceDescriptor {
        required_limits: wgpu::Limits { max_buffer_size, ..limits },
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..Default::default()
    }
}

type Opened = (Gpu, Option<wgpu::Surface<'static>>);

impl Gpu {
    /// OpenGL is slow to start and WebGL2 is slow to draw, so they are tried when nothing else works.
    pub async fn open(window: Option<Arc<dyn Window>>) -> Result<Opened, Fault> {
        let chosen = wgpu::Backends::from_env();
        match Self::open_with(chosen.unwrap_or(wgpu::Backends::PRIMARY), window.clone()).await {
            Err(_) if chosen.is_none() => Self::open_with(wgpu::Backends::SECONDARY, window).await,
            opened => opened,
        }
    }

    async fn open_with(
        backends: wgpu::Backends,
        window: Option<Arc<dyn Window>>,
    ) -> Result<Opened, Fault> {
        // A game's development build should not pay for debugging the engine: `WGPU_VALIDATION=1` does.
        let flags = wgpu::InstanceFlags::empty().with_env();
        let defaults = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        let display = window.clone().map(|window| Box::new(window) as _);
        let descriptor = wgpu::InstanceDescriptor { backends, flags, display, ..defaults };
        // A canvas that was once asked for WebGPU can no longer give WebGL2, so that is checked first.
        let instance = wgpu::util::new_instance_with_webgpu_detection(descriptor).await;
        let surface =
            window.map(|window| instance.create_surface(window)).transpose().map_err(no_driver)?;
        Ok((Self::request(&instance, surface.as_ref()).await?, surface))
    }

    async fn request(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<Self, Fault> {
        let power_preference =
            wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance);
        let options = wgpu::RequestAdapterOptions {
            power_preference,
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await.map_err(no_driver)?;
        let (device, queue) = adapter
            .request_device(&device_descriptor(adapter.limits()))
            .await
            .map_err(no_driver)?;
        Ok(Self::new(adapter, device, queue))
    }

    pub fn new(adapter: wgpu::Adapter, device: wgpu::Device, queue: wgpu::Queue) -> Self {
        let lost = Arc::new(AtomicBool::new(false));
        let told = lost.clone();
        device.set_device_lost_callback(move |_, _| told.store(true, Ordering::Relaxed));
        Self {
            lost,
            is_software: adapter.get_info().device_type == wgpu::DeviceType::Cpu,
            largest_texture: device.limits().max_texture_dimension_2d,
            adapter,
            device,
            queue,
        }
    }

    pub fn is_lost(&self) -> bool {
        self.lost.load(Ordering::Relaxed)
    }

    pub fn give_up(&self) {
        self.lost.store(true, Ordering::Relaxed);
    }

    pub fn module(&self, wgsl: &str) -> wgpu::ShaderModule {
        let source = wgpu::ShaderSource::Wgsl(wgsl.into());
        self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
    }

    /// From each binding's number, stages and type.
    pub fn layout(
        &self,
        bindings: &[(u32, wgpu::ShaderStages, wgpu::BindingType)],
    ) -> wgpu::BindGroupLayout {
        let entry = |&(binding, visibility, ty)| wgpu::BindGroupLayoutEntry {
            binding,
            visibility,
            ty,
            count: None,
        };
        let entries: Vec<_> = bindings.iter().map(entry).collect();
        self.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &entries,
        })
    }

    /// From each binding's number and resource.
    pub fn bind<const N: usize>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: [(u32, wgpu::BindingResource); N],
    ) -> wgpu::BindGroup {
        let entries =
            &resources.map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
    }

    pub fn sampler(&self, filter: Filter) -> wgpu::Sampler {
        let filter = if filter == Filter::Pixel {
            wgpu::FilterMode::Nearest
        } else {
            wgpu::FilterMode::Linear
        };
        self.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: filter,
            min_filter: filter,
            ..Default::default()
        })
    }

    pub fn wait(&self) {
        // Polling a lost device panics.
        if !self.is_lost() {
            _ = self.device.poll(wgpu::PollType::wait_indefinitely());
        }
    }
}

/// A buffer with some whole words in it. wgpu's own helper panics if the device has just been lost.
pub fn filled_buffer(
    device: &wgpu::Device,
    usage: wgpu::BufferUsages,
    bytes: &[u8],
) -> wgpu::Buffer {
    let (size, mapped_at_creation) = (bytes.len() as u64, !bytes.is_empty());
    let buffer = device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size,
        usage,
        mapped_at_creation,
    });
    if mapped_at_creation
        && let Ok(()) = buffer.get_mapped_range_mut(..).map(|mut all| all.copy_from_slice(bytes))
    {
        buffer.unmap();
    }
    buffer
}

pub(crate) const SAMPLER: wgpu::BindingType =
    wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);

pub(crate) fn texture_binding(
    filterable: bool,
    view_dimension: wgpu::TextureViewDimension,
) -> wgpu::BindingType {
    let sample_type = wgpu::TextureSampleType::Float { filterable };
    wgpu::BindingType::Texture { sample_type, view_dimension, multisampled: false }
}
