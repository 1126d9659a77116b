//! Just inside each limit it works, on a small stack too; past it, it refuses in little memory.

use std::cell::Cell;
use std::rc::Rc;

use fusion_wgpu::Offscreen;
use fusion_wgpu::prelude::*;
use fusion_wgpu::state::ReportKind;
use fusion_wgpu::testing::Harness;

use crate::reader::Reader;

const MEBIBYTE: usize = 1 << 20;

fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(MEBIBYTE).spawn(test).unwrap().join().unwrap();
}

#[track_caller]
fn within_memory(mebibytes: usize, work: impl FnOnce()) {
    let most = allocation_counter::measure(work).bytes_max as usize / MEBIBYTE;
    assert!(most < mebibytes, "it took {most} MiB");
}

fn limits_among(reports: Vec<fusion_wgpu::state::Report>) -> usize {
    assert!(reports.iter().all(|report| report.kind() == ReportKind::Limit), "{reports:?}");
    reports.len()
}

#[test]
fn views_of_every_kind_nest_to_the_limit_and_no_further() {
    on_a_small_stack(|| {
        let mut gpu = Offscreen::new().unwrap();
        type Wrap = fn(AnyView) -> AnyView;
        let kinds: [Wrap; 4] = [column, grid, stack, |inner| {
            row(inner).clip(true).offset_x(0.01).isolate().opacity(0.9999)
        }];
        for wrap in kinds {
            for (depth, shows) in [(1_020, true), (20_000, false)] {
                let clicks = Value::new(0);
                let deepest =
                    || text("deep").on_click(move || clicks.update(|clicks| *clicks += 1));
                let mut ui = Harness::strict(80.0, 40.0, || {
                    (0..depth).fold(deepest(), |inner, _| wrap(inner))
                });
                ui.pointer_down((20.0, 10.0));
                ui.pointer_up();
                Reader::new(&mut ui);
                assert_eq!(
                    (clicks.get() == 1, limits_among(ui.take_reports())),
                    (shows, usize::from(!shows))
                );
                gpu.render(&mut ui).unwrap();
            }
        }
    });
}

struct Counted(Rc<Cell<usize>>);

impl Widget for Counted {
    fn measure(&mut self, room: &Room) -> Size {
        self.0.set(self.0.get() + 1);
        Size::new(room.max.width.min(50.0), 10.0)
    }

    fn paint(&mut self, _: &mut Painter<'_>) {}
}

#[test]
fn nested_wrapping_boxes_are_laid_out_or_refused_in_bounded_work() {
    on_a_small_stack(|| {
        for (depth, is_exact) in [(16, true), (300, false)] {
            let measures = Rc::new(Cell::new(0));
            let leaf = || widget(Counted(measures.clone())).any();
            let wrapping = |inner, level: usize| {
                let direction =
                    if level.is_multiple_of(2) { Direction::Row } else { Direction::Column };
                column((inner, leaf())).direction(direction).wrap(true).padding(1)
            };
            let mut ui =
                Harness::strict(400.0, 400.0, || (0..depth).fold(leaf(), wrapping).name("outer"));

            assert!(ui.bounds("outer").is_finite());
            assert!(measures.get() < 1_000 * depth, "{} measures at depth {depth}", measures.get());
            assert_eq!(limits_among(ui.take_reports()), usize::from(!is_exact));
        }
    });
}

#[test]
fn a_text_shows_a_mebibyte_and_of_a_hundred_no_more() {
    on_a_small_stack(|| {
        let height_of = |bytes: usize| {
            let long = "seven words on each of these lines\n".repeat(bytes / 35);
            let mut height = 0.0;
            let mut limits = 0;
            // The string is copied once or twice, and the rest is for the part that shows.
            within_memory(3 * bytes / MEBIBYTE + 400, || {
                let mut ui = Harness::strict(400.0, 100.0, || scroll(text(long).name("long")));
                height = ui.bounds("long").height();
                limits = limits_among(ui.take_reports());
            });
            (height, limits)
        };

        let (whole, cut) = (height_of(MEBIBYTE), height_of(100_000_000));

        assert_eq!((whole.1, cut), (0, (whole.0, 1)));
    });
}

#[test]
fn a_hundred_megabytes_are_neither_pasted_nor_edited() {
    let note = Value::new("kept".to_owned());
    let huge = "x".repeat(100_000_000);
    let mut ui = Harness::strict(200.0, 100.0, move || text_input("Note", note).autofocus());
    ui.clipboard().set_text(huge);

    within_memory(320, || ui.key("Mod+V"));

    assert_eq!((note.get().as_str(), limits_among(ui.take_reports())), ("kept", 1));
}

#[test]
fn an_image_that_claims_sixty_thousand_pixels_a_side_is_refused_from_its_header() {
    let mut header = Vec::new();
    let mut writer = png::Encoder::new(&mut header, 60_000, 60_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[]).unwrap();
    drop(writer);
    let source = ImageSource::bytes(header);

    // An icon is decoded as any image is, but on this thread, where memory is counted.
    within_memory(1, || {
        assert!(fusion_wgpu::ui::host::load_icon(&source).unwrap_err().contains("60000×60000"))
    });

    let mut ui = Harness::strict(50.0, 50.0, || image(source));
    assert_eq!(limits_among(ui.take_reports()), 1);
}

#[test]
fn movers_and_recipes_nest_to_their_limits_and_no_further() {
    on_a_small_stack(|| {
        let (x, clock) = (Value::new(0.0), Clock::presentation());
        let mover = |depth| (0..depth).fold(Mover::linear(1.0), |inner, _| inner.delay(0.001));
        let step = || Tween::to(x, 1.0, mover(64));
        let deep = |depth| (1..depth).fold(step(), |inner, _| Tween::sequence([inner]));
        let wide = |nodes| Tween::sequence((1..nodes).map(|_| Tween::delay(0.0)));

        clock.play(&deep(64)).unwrap();
        clock.play(&wide(4_096)).unwrap();
        clock.advance(2.0).unwrap();
        assert_eq!(x.get(), 1.0);

        within_memory(16, || {
            assert!([65, 100_000].into_iter().all(|depth| mover(depth).validate().is_err()));
            assert!(
                [deep(65), deep(100_000), wide(4_097)]
                    .iter()
                    .all(|recipe| clock.play(recipe).is_err())
            );
        });
    });
}
