//! The time to an app's first frame beside a bare wgpu window's, and what the app uses when idle.
//!
//! It takes the app's path, and needs an empty X display with no window manager.

use std::error::Error;
use std::process::{Child, Command};
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use compare::measure::{Contestant, Lap, race};
use compare::report::{Target, figure, heading, row};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

const BARE: &str = "--bare-window";
const PATIENCE: Duration = Duration::from_secs(20);
const IDLE: Duration = Duration::from_secs(3);

/// A window that is cleared once.
struct Bare(Option<(wgpu::Surface<'static>, wgpu::Device)>);

impl Bare {
    fn open(events: &ActiveEventLoop) -> Result<Self, Box<dyn Error>> {
        let window = Arc::new(events.create_window(Window::default_attributes())?);
        let (size, backends) = (window.inner_size(), wgpu::Backends::PRIMARY);
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor });
        let surface = instance.create_surface(window)?;
        let options = wgpu::RequestAdapterOptions {
            compatible_surface: Some(&surface),
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options))?;
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
        let config = surface.get_default_config(&adapter, size.width, size.height);
        surface.configure(&device, &config.ok_or("the surface is not supported")?);

        let wgpu::CurrentSurfaceTexture::Success(frame) = surface.get_current_texture() else {
            return Err("the surface gave no frame".into());
        };
        let ops = wgpu::Operations {
            load: wgpu::LoadOp::Clear(wgpu::Color::WHITE),
            store: wgpu::StoreOp::Store,
        };
        let view = &frame.texture.create_view(&Default::default());
        let target =
            wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let mut encoder = device.create_command_encoder(&Default::default());
        let pass =
            wgpu::RenderPassDescriptor { color_attachments: &[Some(target)], ..Default::default() };
        drop(encoder.begin_render_pass(&pass));
        queue.submit([encoder.finish()]);
        queue.present(frame);
        Ok(Self(Some((surface, device))))
    }
}

impl ApplicationHandler for Bare {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.0.is_none() {
            *self = Self::open(events).expect("a bare window opens");
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

/// A program that shows its first frame. Dropping it ends the program.
struct Shown(Child);

impl Shown {
    /// Starts it, and times how long the display's corner stays black.
    fn start(command: &[String]) -> Lap<Self> {
        let (display, screen) = x11rb::connect(None).expect("an X display");
        let root = display.setup().roots[screen].root;
        let wait_until_lit = |lit: bool| {
            let began = Instant::now();
            loop {
                let request = display.get_image(ImageFormat::Z_PIXMAP, root, 4, 4, 1, 1, !0);
                let pixel = request.expect("the display lives").reply().expect("a pixel").data;
                if (pixel[..3] != [0; 3]) == lit {
                    return;
                }
                assert!(began.elapsed() < PATIENCE, "the display's corner does not change");
                sleep(Duration::from_millis(1));
            }
        };
        wait_until_lit(false);
        let began = Instant::now();
        let shown = Self(Command::new(&command[0]).args(&command[1..]).spawn().expect("it starts"));
        wait_until_lit(true);
        Lap { nanoseconds: began.elapsed().as_nanos() as f64, result: shown }
    }

    /// The CPU time of all its threads, by Linux's scheduler.
    fn nanoseconds_run(&self) -> u64 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.0.id())).expect("it runs");
        let run = |thread: std::fs::DirEntry| {
            let counts = std::fs::read_to_string(thread.path().join("schedstat")).ok()?;
            counts.split(' ').next()?.parse::<u64>().ok()
        };
        threads.flatten().map(run).sum::<Option<u64>>().expect("the scheduler keeps counts")
    }
}

impl Drop for Shown {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let app = std::env::args().nth(1).ok_or("give the path of an app")?;
    if app == BARE {
        return Ok(EventLoop::new()?.run_app(&mut Bare(None))?);
    }
    let commands = [vec![app], vec![std::env::current_exe()?.display().to_string(), BARE.into()]];
    let contestants = commands.each_ref().map(|command| {
        Box::new(move || Lap { nanoseconds: Shown::start(command).nanoseconds, result: () })
            as Contestant
    });
    let laps = race("first frame", &contestants);
    heading("Milliseconds", &["", "The counter", "A bare window", "Ratio", "Target"]);
    let verdict = Target::AtMost(1.3).judge(laps[0].nanoseconds / laps[1].nanoseconds);
    row(
        "wall time to the first frame",
        laps.iter().map(|lap| figure(lap.nanoseconds / 1e6)).chain(verdict),
    );

    let idle = commands.each_ref().map(|command| {
        let shown = Shown::start(command).result;
        sleep(IDLE);
        let before = shown.nanoseconds_run();
        sleep(IDLE);
        figure(shown.nanoseconds_run().saturating_sub(before) as f64 / 1e6)
    });
    row("CPU time in 3 idle seconds", idle);
    Ok(())
}
