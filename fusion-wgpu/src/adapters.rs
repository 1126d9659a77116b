//! The order in which graphics adapters are tried.

use std::collections::VecDeque;

use fusion_ui::platform::Platform;
use wgpu::{Backends, DeviceType, PowerPreference};

/// Says which adapter to try first, and which next.
#[derive(Clone, Copy)]
pub(crate) struct AdapterPolicy {
    pub platform: Platform,
    /// The backends that the user allows, through `WGPU_BACKEND`.
    pub allowed: Backends,
    /// The user's choice through `WGPU_POWER_PREF`.
    pub power: Option<PowerPreference>,
    /// Whether every backend is started to look for a GPU before a software adapter is taken. That is
    /// slow, and pays only for a window.
    pub is_thorough: bool,
}

impl AdapterPolicy {
    pub(crate) fn from_env(is_thorough: bool) -> Self {
        Self {
            platform: Platform::current(),
            allowed: Backends::from_env().unwrap_or(Backends::all()),
            power: PowerPreference::from_env(),
            is_thorough,
        }
    }

    /// Returns the backends, best first.
    pub(crate) fn backends(self) -> impl Iterator<Item = Backends> {
        let all = match self.platform {
            // This backend draws nothing, and serves benchmarks that ask for it.
            _ if self.allowed == Backends::NOOP => &[Backends::NOOP][..],
            // The Vulkan drivers of older Intel GPUs crash or draw wrongly on Windows.
            Platform::Windows => &[Backends::DX12, Backends::VULKAN, Backends::GL],
            Platform::MacOs => &[Backends::METAL, Backends::VULKAN, Backends::GL],
            _ => &[Backends::VULKAN, Backends::GL],
        };
        all.iter().copied().filter(move |&backend| self.allowed.intersects(backend))
    }

    /// Returns the adapters in the order in which to try them. `list` starts a backend and gives its
    /// adapters, and is called only when those before have been tried.
    pub(crate) fn candidates<A>(
        self,
        mut list: impl FnMut(Backends) -> Vec<(A, DeviceType)>,
    ) -> impl Iterator<Item = A> {
        let mut backends = self.backends();
        let mut next = VecDeque::new();
        let mut software = VecDeque::new();
        std::iter::from_fn(move || {
            while next.is_empty() {
                let Some(backend) = backends.next() else { return software.pop_front() };
                let mut adapters = list(backend);
                adapters.sort_by_key(|&(_, kind)| self.rank(kind));
                for (adapter, kind) in adapters {
                    let waits = kind == DeviceType::Cpu && self.is_thorough;
                    if waits { &mut software } else { &mut next }.push_back(adapter);
                }
            }
            next.pop_front()
        })
    }

    /// Returns an adapter's rank within its backend. Those of equal rank keep the driver's order.
    fn rank(self, kind: DeviceType) -> u8 {
        // On Linux the driver lists the compositor's GPU first, and another may draw a black window.
        let default = match self.platform {
            Platform::Windows | Platform::MacOs => PowerPreference::LowPower,
            _ => PowerPreference::None,
        };
        match (self.power.unwrap_or(default), kind) {
            (_, DeviceType::Cpu) => 2,
            (PowerPreference::LowPower, DeviceType::IntegratedGpu)
            | (PowerPreference::HighPerformance, DeviceType::DiscreteGpu) => 0,
            _ => 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn policy(platform: Platform) -> AdapterPolicy {
        AdapterPolicy { platform, allowed: Backends::all(), power: None, is_thorough: true }
    }

    /// Lists the adapters of a laptop with two GPUs, whose discrete one drives the screen.
    fn laptop(backend: Backends) -> Vec<(&'static str, DeviceType)> {
        use DeviceType::*;
        match backend {
            Backends::VULKAN => {
                vec![("lavapipe", Cpu), ("vk fast", DiscreteGpu), ("vk frugal", IntegratedGpu)]
            }
            Backends::DX12 => {
                vec![("dx fast", DiscreteGpu), ("dx frugal", IntegratedGpu), ("warp", Cpu)]
            }
            _ => vec![("gl", Other)],
        }
    }

    fn order(policy: AdapterPolicy) -> String {
        policy.candidates(laptop).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn windows_tries_dx12_first_and_software_last() {
        let expected = "dx frugal, dx fast, vk frugal, vk fast, gl, warp, lavapipe";
        assert_eq!(order(policy(Platform::Windows)), expected);
    }

    #[test]
    fn linux_keeps_the_drivers_order_and_prefers_opengl_on_a_gpu_to_software_vulkan() {
        assert_eq!(order(policy(Platform::Linux)), "vk fast, vk frugal, gl, lavapipe");
    }

    #[test]
    fn the_users_choices_come_before_the_platforms() {
        let power = Some(PowerPreference::LowPower);
        let chosen = AdapterPolicy { allowed: Backends::VULKAN, power, ..policy(Platform::Linux) };
        assert_eq!(order(chosen), "vk frugal, vk fast, lavapipe");
    }

    #[test]
    fn no_backend_is_started_until_those_before_it_are_used_up() {
        let mut started = Vec::new();
        let list = |backend| {
            started.push(backend);
            laptop(backend)
        };
        let quick = AdapterPolicy { is_thorough: false, ..policy(Platform::Linux) };

        assert_eq!(quick.candidates(list).nth(2), Some("lavapipe"));
        assert_eq!(started, [Backends::VULKAN]);
    }
}
