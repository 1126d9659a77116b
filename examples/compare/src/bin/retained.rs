//! Small changes beside Slint, which is retained and fine-grained too, from the change to the pixels.
//!
//! Slint has no finished scene to stop at, so its own software renderer draws into a buffer, and
//! repaints only what changed.

use std::rc::Rc;

use compare::measure::{Contestant, Lap, race};
use compare::redraws::{Redraw, mean_frame};
use compare::report::{Target, figure, heading, row};
use compare::scenes::{HEIGHT, WIDTH, changed_label};
use slint::platform::software_renderer::{
    MinimalSoftwareWindow, PremultipliedRgbaColor, RepaintBufferType,
};
use slint::platform::{Platform, WindowAdapter};
use slint::{Color, ComponentHandle, PhysicalSize, PlatformError};

slint::slint! {
    import "../../../../fusion-ui/fonts/Inter-Regular.otf";

    export component Cards inherits Window {
        in property <int> count;
        in property <color> fill: white;
        in property <string> label: "c512";
        in property <bool> has-caret;
        background: fill;
        default-font-family: "Inter";
        default-font-size: 10px;
        for index in count: Rectangle {
            x: mod(index, 25) * 50px;
            y: floor(index / 25) * 19px;
            width: 48px;
            height: 17px;
            background: #c8d2f0;
            Text { x: 0; y: 0; text: index == 512 ? label : "c" + index; color: black; }
        }
        Rectangle { x: 640px; y: 381px; width: 1px; height: 14px; background: black; visible: has-caret; }
    }
}

struct Headless(Rc<MinimalSoftwareWindow>);

impl Platform for Headless {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(self.0.clone())
    }
}

/// Returns the mean time of a frame. Checks that a frame changes the picture.
fn in_slint(count: i32, change: fn(&Cards, usize)) -> Lap {
    let window = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
    slint::platform::set_platform(Box::new(Headless(window.clone()))).expect("the thread is new");
    let cards = Cards::new().expect("the platform has a window");
    cards.set_count(count);
    window.set_size(PhysicalSize::new(WIDTH as u32, HEIGHT as u32));
    cards.show().expect("the window shows");

    let draw = |pixels: &mut [PremultipliedRgbaColor], frame| {
        change(&cards, frame);
        window.draw_if_needed(|renderer| _ = renderer.render(pixels, WIDTH as usize));
    };
    let mut pixels = vec![PremultipliedRgbaColor::default(); (WIDTH * HEIGHT) as usize];
    let nanoseconds = mean_frame(|frame| draw(&mut pixels, frame));
    let [before, after] = [100, 101].map(|frame| {
        draw(&mut pixels, frame);
        Vec::from_iter(pixels.iter().map(|pixel| pixel.red))
    });
    assert!(before != after, "a frame changed nothing");
    Lap { nanoseconds, result: () }
}

fn compare(name: &str, redraw: Redraw, count: i32, change: fn(&Cards, usize)) {
    let contestants: [Contestant; 2] = [
        Box::new(move || Lap { nanoseconds: redraw.run().nanoseconds, result: () }),
        Box::new(move || in_slint(count, change)),
    ];
    let laps = race(name, &contestants);
    let verdict = Target::None.judge(laps[1].nanoseconds / laps[0].nanoseconds);
    row(name, laps.iter().map(|lap| figure(lap.nanoseconds / 1e6)).chain(verdict));
}

fn main() {
    let columns = ["Frame", "Fusion", "Slint", "Speed ÷ Slint's", "Target"];
    heading("Milliseconds of process CPU time, from the change to the pixels", &columns);
    compare("an empty window", Redraw::Empty, 0, |cards, frame| {
        cards.set_fill(Color::from_rgb_u8(frame as u8, 0, 0));
    });
    compare("a label changes among 1,000 cards", Redraw::Label, 1_000, |cards, frame| {
        cards.set_label(changed_label(frame).into());
    });
    compare("a caret blinks among 1,000 cards", Redraw::Caret, 1_000, |cards, frame| {
        cards.set_has_caret(frame % 2 == 0);
    });
}
