//! An app for tests to drive. It takes orders on stdin, and prints what it sees, a line each.
//!
//! Each of its windows has a square of 100 pixels in its corner, whose red tells the count. The
//! variables that start with `PROBE_` say how the main window opens.

mod frame;
mod spans;

use std::io::stdin;
use std::thread;

use fusion_wgpu::FileDialog;
use fusion_wgpu::prelude::*;

#[derive(Clone, Copy)]
struct Switches {
    count: Value<u8>,
    twin: Value<bool>,
    spinning: Value<bool>,
    guarded: Value<bool>,
    zoom: Value<f64>,
    has_form: Value<bool>,
    is_on_top: Value<bool>,
}

fn main() -> Result<(), fusion_wgpu::Error> {
    spans::count();
    on_error(|report| println!("report: {}", report.message()));
    let [twin, spinning, guarded, has_form, is_on_top] = [false; 5].map(Value::new);
    let switches = Switches {
        count: Value::new(0),
        twin,
        spinning,
        guarded,
        zoom: Value::new(1.0),
        has_form,
        is_on_top,
    };
    let late = switches.count.sender();

    let app = App::new(move || format!("Probe {}", switches.count.get())).size(300.0, 200.0);
    let icon = ImageSource::rgba(1, 1, [0, 0, 255, 255]);
    if let Ok(backends) = std::env::var("PROBE_BROKEN_BACKENDS") {
        fusion_wgpu::faults::break_swapchains(&backends);
    }
    let bounded = switches.count.bounded_sender(1);
    let app = frame::configured(app).always_on_top(is_on_top);
    app.min_size(120.0, 110.0).icon(icon).zoom(switches.zoom).run(|| {
        take_orders(switches);
        tell_what_happens(guarded);
        let title = move || format!("Twin {}", switches.count.get());
        let content = frame::framed(column((square(switches), show(has_form, form))));
        (content, window(title, twin, move || square(switches)).size(200.0, 150.0))
    })?;

    assert!(bounded.update(|_| {}).is_err(), "a producer must not wait for an app that has ended");
    thread::spawn(move || late.set(9)).join().expect("waking a closed app is harmless");
    println!("ended");
    Ok(())
}

fn square(Switches { count, spinning, .. }: Switches) -> impl View {
    let face = block().size(100).background(move || Color::rgb8(40 * count.get(), 10, 200));
    let clock = Clock::presentation();
    let spinner = move || block().size(8).background(Color::BLACK).rotation(clock);
    row((face, show(spinning, spinner)))
        .gap(8)
        .height(100)
        .on_double_click(|| println!("double click"))
        .on_click(move || {
            println!("clicked {}", spans::counts());
            count.update(|count| *count += 1);
        })
}

/// A focused field, and under it a scroll that takes the rest of the window.
fn form() -> impl View {
    let text = Value::new(String::new());
    let scroller = Scroller::new();
    Observer::new(move || println!("text {:?}", text.get()));
    Observer::new(move || println!("offset {:.0}.", scroller.offset().y));
    let field = text_input("Field", text).hide_label().autofocus();
    column((field, scroll(block().height(2_000)).scroller(scroller).grow(1).height(0))).grow(1)
}

fn tell_what_happens(guarded: Value<bool>) {
    let window = Window::current();
    Observer::new(move || println!("size {:.0} at {}", window.size(), window.scale()));
    Observer::new(move || println!("focused {}", window.is_focused()));
    Observer::new(move || println!("under files {}", window.is_under_files()));
    Observer::new(|| println!("dark {}", dark_mode().get()));
    Observer::new(|| println!("reduced {}", reduced_motion().get()));
    Observer::new(move || println!("visible {}", window.is_visible()));
    window.on_file_drop(|paths| println!("dropped {paths:?}"));
    window.on_close_request(move |request| {
        if guarded.get() {
            request.refuse();
            println!("refused");
        }
    });
    app_shortcut("Mod+Q", move || window.close());
}

fn take_orders(switches: Switches) {
    let orders = Value::new(Vec::new());
    let sender = orders.sender();
    thread::spawn(move || {
        for line in stdin().lines().map_while(Result::ok) {
            match line.as_str() {
                // Answered here, so that asking does not wake the app.
                "spans" => println!("spans {}", spans::counts()),
                _ => sender.update(|orders| orders.push(line)),
            }
        }
    });
    let (scope, mut done) = (Scope::current(), 0);
    Observer::on_change(orders, move |orders: Vec<String>| {
        for order in &orders[std::mem::replace(&mut done, orders.len())..] {
            scope.run(|| obey(order, switches));
            println!("done {order}");
        }
    });
}

fn obey(
    order: &str,
    Switches { count, twin, spinning, guarded, zoom, has_form, is_on_top }: Switches,
) {
    let (window, flip) = (Window::current(), |on: &mut bool| *on = !*on);
    match order {
        "add" => count.update(|count| *count += 1),
        "twin" => twin.update(flip),
        "spin" => spinning.update(flip),
        "guard" => guarded.update(flip),
        "full screen" => window.full_screen().update(flip),
        "form" => has_form.update(flip),
        "on top" => is_on_top.update(flip),
        "dark" => dark_mode().set(true),
        "place" => frame::print_place(window),
        "move" => window.position().set(Some(Point::new(500.0, 300.0))),
        "grow" => window.restored_size().set(Size::new(400.0, 250.0)),
        "maximise" => window.maximized().update(flip),
        "minimise" => window.minimize(),
        "tick" => _ = interval(0.2, || println!("tick")),
        "zoom" => zoom.set(2.0),
        "odd title" => window.set_title(format!("Odd\0{}", "é".repeat(9_000))),
        "time" => println!("time {}", Clock::presentation().time()),
        "copy" => _ = clipboard().set_text("copied"),
        "wait" => _ = timeout(0.3, || println!("rang")),
        "work" => _ = spawn(async { println!("worked {}", spawn_blocking(|| 6 * 7).await) }),
        "pick" => {
            let dialog = FileDialog::new().title("Pick").filter("Text", ["*.txt", ".md"]);
            spawn(async { println!("picked {:?}", dialog.open().await) });
        }
        "flood" => flood(),
        "lose" => fusion_wgpu::faults::destroy_device(),
        "fail" => fusion_wgpu::faults::fail_surface(),
        _ => panic!("no such order: {order}"),
    }
}

/// Sends, without end, far more than the app can take.
fn flood() {
    let (set, updated) = (Value::new(0_u64).sender(), Value::new(0_u64).sender());
    thread::spawn(move || (0..u64::MAX).for_each(|number| set.set(number)));
    let slow = |_: &mut u64| thread::sleep(std::time::Duration::from_micros(1));
    thread::spawn(move || (0..2_000_000).for_each(|_| updated.update(slow)));
}
