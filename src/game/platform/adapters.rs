//! Which graphics adapter to draw with.

use std::env;

use bevy::{tasks::block_on, winit::DisplayHandleWrapper};
use wgpu::{
    Adapter, AdapterInfo, Backend, Backends, DeviceType, Instance, InstanceDescriptor,
    InstanceFlags, PowerPreference,
};

use super::{machine::Machine, trial};

const BACKENDS: [Backend; 4] = [Backend::Vulkan, Backend::Metal, Backend::Dx12, Backend::Gl];

/// Names an adapter with its driver, so that a new driver gets a new chance. DirectX gives the
/// version in `driver`, the others in `driver_info`, and Metal in neither.
pub fn label(adapter: &AdapterInfo) -> String {
    let AdapterInfo { name, backend, driver, driver_info, .. } = adapter;
    format!("{name} ({backend}) {driver} {driver_info}").trim().into()
}

#[derive(Default)]
pub struct Wishes {
    /// Part of the adapter's name, in lower case.
    name: Option<String>,
    backends: Option<Backends>,
    wants_power: bool,
    /// The labels of those that failed in earlier launches.
    distrusted: Vec<String>,
}

/// From the worst to the least bad.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    has_other_name: bool,
    has_other_backend: bool,
    is_distrusted: bool,
    is_software: bool,
    has_other_power: bool,
}

impl Wishes {
    pub fn from_env(distrusted: Vec<String>) -> Self {
        Self {
            name: env::var("WGPU_ADAPTER_NAME").ok().map(|name| name.to_lowercase()),
            backends: Backends::from_env(),
            wants_power: PowerPreference::from_env() == Some(PowerPreference::HighPerformance),
            distrusted,
        }
    }

    fn drawbacks(&self, adapter: &AdapterInfo) -> Drawbacks {
        let is_named = |name: &String| adapter.name.to_lowercase().contains(name);
        let wanted_kind =
            if self.wants_power { DeviceType::DiscreteGpu } else { DeviceType::IntegratedGpu };
        Drawbacks {
            has_other_name: !self.name.as_ref().is_none_or(is_named),
            has_other_backend: !self.allows(adapter.backend),
            is_distrusted: self.distrusted.contains(&label(adapter)),
            is_software: adapter.device_type == DeviceType::Cpu,
            has_other_power: adapter.device_type != wanted_kind,
        }
    }

    fn allows(&self, backend: Backend) -> bool {
        self.backends.is_none_or(|wanted| wanted.contains(backend.into()))
    }

    fn distrusts(&self, backend: Backend) -> bool {
        self.distrusted.contains(&backend.to_string())
    }

    fn order(&self) -> [Backend; 4] {
        let mut order = BACKENDS;
        order.sort_by_key(|&backend| (!self.allows(backend), self.distrusts(backend)));
        order
    }

    /// Whether there is no point in loading more drivers, each of which costs time and memory.
    fn is_met_by(&self, adapter: &AdapterInfo, may_have_gpu: bool) -> bool {
        let tolerated =
            Drawbacks { is_software: !may_have_gpu, has_other_power: true, ..Default::default() };
        self.drawbacks(adapter) <= tolerated
    }

    /// The best adapter that is not among the `failed`.
    pub fn choose(
        &self,
        machine: &Machine,
        display: &DisplayHandleWrapper,

        failed: &[String],
    ) -> Option<(Instance, Adapter)> {
        let mut found = Vec::new();
        for backend in
            self.order().into_iter().filter(|backend| !failed.contains(&backend.to_string()))
        {
            if self.distrusts(backend) && !found.is_empty() {
                continue;
            }
            // A driver can fail before it has named its adapters.
            trial::begin(machine, backend.to_string());
            let backends = backend.into();
            // Bevy's own start-up does not tell wgpu about the display, and OpenGL needs that.
            let plain = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
            let flags = InstanceFlags::empty();
            let instance = Instance::new(InstanceDescriptor { backends, flags, ..plain });
            for adapter in block_on(instance.enumerate_adapters(backends)) {
                if !failed.contains(&label(&adapter.get_info())) {
                    found.push((instance.clone(), adapter));
                }
            }
            trial::end(machine);
            if found.iter().any(|(_, adapter)| self.is_met_by(&adapter.get_info(), may_have_gpu()))
            {
                break;
            }
        }
        found.into_iter().min_by_key(|(_, adapter)| self.drawbacks(&adapter.get_info()))
    }
}

fn may_have_gpu() -> bool {
    let devices = ["/dev/dri", "/dev/nvidia0", "/dev/dxg"];
    !cfg!(target_os = "linux") || devices.iter().any(|path| std::path::Path::new(path).exists())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapter(name: &str, backend: Backend, device_type: DeviceType) -> AdapterInfo {
        AdapterInfo {
            name: name.into(),
            backend,
            device_type,
            vendor: 0,
            device: 0,
            device_pci_bus_id: String::new(),
            driver: String::new(),
            driver_info: "1.0".into(),
            subgroup_min_size: 4,
            subgroup_max_size: 128,
            transient_saves_memory: false,
        }
    }

    #[test]
    fn hardware_beats_software_and_the_players_wishes_beat_both() {
        let all = [
            adapter("llvmpipe", Backend::Vulkan, DeviceType::Cpu),
            adapter("Big", Backend::Vulkan, DeviceType::DiscreteGpu),
            adapter("Small", Backend::Vulkan, DeviceType::IntegratedGpu),
            adapter("Old", Backend::Gl, DeviceType::Other),
        ];
        let best = |wishes: Wishes| {
            &*all.iter().min_by_key(|adapter| wishes.drawbacks(adapter)).unwrap().name
        };
        let any = Wishes::default;
        assert_eq!(best(any()), "Small");
        assert_eq!(best(Wishes { wants_power: true, ..any() }), "Big");
        assert_eq!(best(Wishes { name: Some("pipe".into()), ..any() }), "llvmpipe");
        assert_eq!(best(Wishes { name: Some("absent".into()), ..any() }), "Small");
        assert_eq!(best(Wishes { backends: Some(Backends::GL), ..any() }), "Old");
        assert_eq!(
            best(Wishes { distrusted: all[1..3].iter().map(label).collect(), ..any() }),
            "Old"
        );

        let wary = Wishes { distrusted: vec![Backend::Vulkan.to_string()], ..any() };
        assert_eq!((any().order()[0], wary.order()[3]), (Backend::Vulkan, Backend::Vulkan));

        assert!(!any().is_met_by(&all[0], true), "OpenGL may reach the hardware");
        assert!(any().is_met_by(&all[0], false) && any().is_met_by(&all[1], true));
    }
}
