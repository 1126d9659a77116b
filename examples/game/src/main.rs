//! A game that owns its event loop and its device, and that embeds Fusion for its HUD.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod graphics;

use std::collections::HashSet;
use std::error::Error;
use std::sync::Arc;
use std::time::Instant;

use fusion_wgpu::embedding::winit::application::ApplicationHandler;
use fusion_wgpu::embedding::winit::dpi::LogicalSize;
use fusion_wgpu::embedding::winit::event::{ElementState, MouseButton, WindowEvent};
use fusion_wgpu::embedding::winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use fusion_wgpu::embedding::winit::keyboard::{KeyCode, PhysicalKey};
use fusion_wgpu::embedding::winit::window::{CursorIcon, Window, WindowId};
use fusion_wgpu::embedding::{EmbeddedUi, WinitAdapter};
use fusion_wgpu::prelude::{Point, Theme, Vec2};
use game::{SIZE, World, hud};

use crate::graphics::Graphics;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

struct Game {
    world: World,
    ui: EmbeddedUi,
    adapter: WinitAdapter,
    window: Option<Arc<Window>>,
    /// All that lives on the device, or `None` until the next frame opens one.
    graphics: Option<Graphics>,
    pointer: Point,
    held_keys: HashSet<KeyCode>,
    outcome: Outcome,
}

impl Game {
    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Outcome {
        let size = LogicalSize::new(SIZE.width, SIZE.height);
        let attributes = Window::default_attributes().with_title("Crystals").with_inner_size(size);
        self.window = Some(Arc::new(event_loop.create_window(attributes)?));
        self.adapter.set_host_cursor(CursorIcon::Crosshair);
        Ok(())
    }

    /// Acts on an event that the views did not use.
    fn play(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => self.world.fly_to(self.pointer),
            WindowEvent::KeyboardInput { event, .. } => {
                let PhysicalKey::Code(code) = event.physical_key else { return };
                match event.state {
                    ElementState::Pressed => self.held_keys.insert(code),
                    ElementState::Released => self.held_keys.remove(&code),
                };
            }
            WindowEvent::Focused(false) => self.held_keys.clear(),
            _ => {}
        }
    }

    fn steering(&self) -> Vec2 {
        let held = |code| f64::from(self.held_keys.contains(&code));
        let x = held(KeyCode::ArrowRight) - held(KeyCode::ArrowLeft);
        let y = held(KeyCode::ArrowDown) - held(KeyCode::ArrowUp);
        Vec2::new(x, y)
    }

    fn run_frame(&mut self, event_loop: &ActiveEventLoop, window: &Arc<Window>) -> Outcome {
        self.ui.resize(window.inner_size().into(), window.scale_factor());
        // This advances the simulation clock too, so the rules come after it.
        self.ui.advance(Instant::now());
        self.world.step(self.ui.window().size(), self.steering());
        self.adapter.update_window(&self.ui, window);

        // The views and the world keep nothing on the device, so they outlive a lost one.
        self.graphics.take_if(|graphics| graphics.is_lost());
        let graphics = match &mut self.graphics {
            Some(graphics) => graphics,
            None => self.graphics.insert(Graphics::open(event_loop, window.clone())?),
        };
        graphics.draw(self.world, &mut self.ui)
    }

    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Outcome) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for Game {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            let outcome = self.open_window(event_loop);
            self.stop_on_error(event_loop, outcome);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = self.window.clone() else { return };
        match event {
            WindowEvent::RedrawRequested => {
                let outcome = self.run_frame(event_loop, &window);
                return self.stop_on_error(event_loop, outcome);
            }
            WindowEvent::CursorMoved { position, .. } => {
                let position = position.to_logical(window.scale_factor());
                self.pointer = Point::new(position.x, position.y);
            }
            _ => {}
        }
        if !self.adapter.handle_event(&mut self.ui, &event) {
            self.play(event);
        }
        window.request_redraw();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.ui.is_closed() {
            return event_loop.exit();
        }
        // A running game draws every frame, and a paused one only when its views need one.
        let now = Instant::now();
        let due = if self.world.is_paused().get() { self.ui.next_frame() } else { Some(now) };
        if let Some(window) = &self.window
            && due.is_some_and(|due| due <= now)
        {
            window.request_redraw();
        }
        let wake_at = due.filter(|&due| due > now);
        event_loop.set_control_flow(wake_at.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while the connection to the display is still open.
        self.graphics = None;
        self.window = None;
    }
}

fn main() -> Outcome {
    let world = World::start();
    let mut game = Game {
        world,
        ui: EmbeddedUi::new(Theme::dark(), || hud(world)),
        adapter: WinitAdapter::new(),
        window: None,
        graphics: None,
        pointer: Point::ZERO,
        held_keys: HashSet::new(),
        outcome: Ok(()),
    };
    EventLoop::new()?.run_app(&mut game)?;
    game.outcome
}
