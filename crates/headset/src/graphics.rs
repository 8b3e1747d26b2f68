//! OpenXR has to make the Vulkan device and the images itself. This hands them to wgpu.
#![expect(unsafe_code, reason = "two libraries share raw Vulkan handles")]

use crate::Failure;
use ash::vk::{self, Handle};
use firecrest_core::UVec2;
use openxr as xr;
use wgpu::hal::{self, api::Vulkan};

pub struct Device {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

type Session = (xr::Session<xr::Vulkan>, xr::FrameWaiter, xr::FrameStream<xr::Vulkan>);

/// The device has to outlive the session.
pub fn open(runtime: &xr::Instance, system: xr::SystemId) -> Result<(Device, Session), Failure> {
    // A session can be made only after this has been asked.
    runtime.graphics_requirements::<xr::Vulkan>(system)?;
    // wgpu uses all that a device has up to this version. An older device takes it too.
    let version = vk::API_VERSION_1_3;
    let (flags, features) = (wgpu::InstanceFlags::empty(), wgpu::Features::empty());
    // SAFETY: each handle is fresh from the runtime, is made with just the extensions and features
    // that wgpu asks for, and has wgpu as its one owner. Each create info outlives its call.
    unsafe {
        let entry = ash::Entry::load()?;
        let find: xr::sys::platform::VkGetInstanceProcAddr =
            std::mem::transmute(entry.static_fn().get_instance_proc_addr);
        let extensions = hal::vulkan::Instance::desired_extensions(&entry, version, flags)?;
        let names: Vec<_> = extensions.iter().map(|name| name.as_ptr()).collect();
        let application = vk::ApplicationInfo::default().api_version(version);
        let info = vk::InstanceCreateInfo::default()
            .application_info(&application)
            .enabled_extension_names(&names);
        let raw_instance = runtime
            .create_vulkan_instance(system, find, (&raw const info).cast())?
            .map_err(vk::Result::from_raw)?;
        let vulkan =
            ash::Instance::load(entry.static_fn(), vk::Instance::from_raw(raw_instance as u64));
        let (budget, swapchains) = Default::default();
        let instance = hal::vulkan::Instance::from_raw(
            entry,
            vulkan.clone(),
            version,
            0,
            None,
            extensions,
            flags,
            budget,
            false,
            swapchains,
            None,
            None,
        )?;

        let raw_physical = runtime.vulkan_graphics_device(system, raw_instance)?;
        let physical = vk::PhysicalDevice::from_raw(raw_physical as u64);
        let exposed = instance.expose_adapter(physical).ok_or("its graphics device is too old")?;
        let families = vulkan.get_physical_device_queue_family_properties(physical);
        let family = families
            .iter()
            .position(|family| family.queue_flags.contains(vk::QueueFlags::GRAPHICS));
        let family = family.ok_or("its graphics device cannot draw")? as u32;
        let extensions = exposed.adapter.required_device_extensions(features);
        let names: Vec<_> = extensions.iter().map(|name| name.as_ptr()).collect();
        let queues = [vk::DeviceQueueCreateInfo::default()
            .queue_family_index(family)
            .queue_priorities(&[1.0])];
        let mut enabled = exposed.adapter.physical_device_features(&extensions, features);
        let info = enabled.add_to_device_create(
            vk::DeviceCreateInfo::default()
                .queue_create_infos(&queues)
                .enabled_extension_names(&names),
        );
        let raw_device = runtime
            .create_vulkan_device(system, find, raw_physical, (&raw const info).cast())?
            .map_err(vk::Result::from_raw)?;
        let loaded = ash::Device::load(vulkan.fp_v1_0(), vk::Device::from_raw(raw_device as u64));
        let wanted = firecrest_render::device_descriptor(exposed.capabilities.limits.clone());
        let (limits, hints) = (&wanted.required_limits, &wanted.memory_hints);
        let opened = exposed.adapter.device_from_raw(
            loaded,
            None,
            &extensions,
            features,
            limits,
            hints,
            family,
            0,
        )?;

        let adapter = wgpu::Instance::from_hal::<Vulkan>(instance).create_adapter_from_hal(exposed);
        let (device, queue) = adapter.create_device_from_hal(opened, &wanted)?;
        let info = xr::vulkan::SessionCreateInfo {
            instance: raw_instance,
            physical_device: raw_physical,
            device: raw_device,
            queue_family_index: family,
            queue_index: 0,
        };
        Ok((Device { adapter, device, queue }, runtime.create_session(system, &info)?))
    }
}

/// The renderer's colours are sRGB already, so they are copied into these as they are.
pub fn swapchain(
    device: &wgpu::Device,
    session: &xr::Session<xr::Vulkan>,
    size: UVec2,
) -> Result<(xr::Swapchain<xr::Vulkan>, Vec<wgpu::Texture>), Failure> {
    let swapchain = session.create_swapchain(&xr::SwapchainCreateInfo {
        create_flags: xr::SwapchainCreateFlags::EMPTY,
        usage_flags: xr::SwapchainUsageFlags::COLOR_ATTACHMENT
            | xr::SwapchainUsageFlags::TRANSFER_DST,
        format: vk::Format::R8G8B8A8_SRGB.as_raw() as u32,
        sample_count: 1,
        width: size.x,
        height: size.y,
        face_count: 1,
        array_size: 1,
        mip_count: 1,
    })?;
    let size = wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let (dimension, format) = (wgpu::TextureDimension::D2, wgpu::TextureFormat::Rgba8UnormSrgb);
    let raw = hal::TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension,
        format,
        usage: wgpu::TextureUses::COLOR_TARGET | wgpu::TextureUses::COPY_DST,
        memory_flags: hal::MemoryFlags::empty(),
        texture_binding_view_dimension: None,
        view_formats: Vec::new(),
    };
    let own = wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
        texture_binding_view_dimension: None,
    };
    // SAFETY: the images are this device's, and are as described. With a callback for its drop,
    // wgpu leaves each to the swapchain to destroy.
    let wrap = |image: u64| unsafe {
        let (image, memory) = (vk::Image::from_raw(image), hal::vulkan::TextureMemory::External);
        let texture =
            device.as_hal::<Vulkan>()?.texture_from_raw(image, &raw, Some(Box::new(|| {})), memory);
        Some(device.create_texture_from_hal::<Vulkan>(
            texture,
            &own,
            wgpu::TextureUses::COLOR_TARGET,
            true,
        ))
    };
    let images = swapchain.enumerate_images()?.into_iter().map(wrap).collect::<Option<_>>();
    Ok((swapchain, images.ok_or("the device is not Vulkan's")?))
}
