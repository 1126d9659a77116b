//! The scenes in Masonry, up to a Vello scene. It has no opacity, so cards fade by their colours.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use compare::scenes::*;
use masonry::app::{RenderRoot, RenderRootOptions, RenderRootSignal, WindowSizePolicy};
use masonry::core::{
    NewWidget, PointerEvent, PointerId, PointerInfo, PointerScrollEvent, PointerState, PointerType,
    Properties, ScrollDelta, StyleProperty, Widget, WidgetMut, WidgetRef,
};
use masonry::kurbo::Affine;
use masonry::parley::{FontFamily, FontStack, LineHeight};
use masonry::peniko::{Blob, Color};
use masonry::properties::types::{CrossAxisAlignment, Length};
use masonry::properties::{Background, ContentColor};
use masonry::widgets::{Flex, Label, Portal, SizedBox, VirtualScroll, VirtualScrollAction};

pub struct Masonry {
    scene: Scene,
    root: RenderRoot,
    requests: Receiver<VirtualScrollAction>,
    drawn: masonry::vello::Scene,
}

fn label(text: String, size: f64) -> Label {
    Label::new(text)
        .with_style(StyleProperty::FontStack(FontStack::Single(FontFamily::Named("Inter".into()))))
        .with_style(StyleProperty::FontSize(size as f32))
}

fn row(text: String) -> NewWidget<Label> {
    let height = StyleProperty::LineHeight(LineHeight::Absolute(ROW_HEIGHT as f32));
    label(text, ROW_FONT_SIZE).with_style(height).with_auto_id()
}

fn fill(opacity: f64) -> Background {
    let [red, green, blue] = CARD_COLOR;
    Background::Color(Color::from_rgb8(red, green, blue).with_alpha(opacity as f32))
}

fn flex(
    empty: Flex,
    gap: f64,
    children: impl Iterator<Item = NewWidget<impl Widget>>,
) -> NewWidget<Flex> {
    let empty = empty.with_gap(Length::px(gap)).cross_axis_alignment(CrossAxisAlignment::Start);
    children.fold(empty, Flex::with_child).with_auto_id()
}

fn cards(count: usize) -> NewWidget<Flex> {
    let card = |index| {
        let card = SizedBox::new(label(card_label(index), CARD_FONT_SIZE).with_auto_id());
        let card = card.size(Length::px(CARD.0), Length::px(CARD.1));
        NewWidget::new_with_props(card, Properties::new().with(fill(1.0)))
    };
    let line = |first| flex(Flex::row(), GAP, (first..first + COLUMNS).map(card));
    flex(Flex::column(), GAP, (0..count).step_by(COLUMNS).map(line))
}

fn edit_cards(
    mut root: WidgetMut<'_, dyn Widget>,
    indices: std::ops::Range<usize>,
    edit: impl Fn(usize, WidgetMut<'_, SizedBox>),
) {
    let mut lines = root.downcast::<Flex>();
    for index in indices {
        let mut line = Flex::child_mut(&mut lines, index / COLUMNS).expect("a line");
        let mut line = line.downcast::<Flex>();
        edit(index, Flex::child_mut(&mut line, index % COLUMNS).expect("a card").downcast());
    }
}

impl Masonry {
    pub fn open(scene: Scene) -> Self {
        let view = match scene {
            Scene::OneLabel(count) | Scene::Moving(count) => cards(count).erased(),
            Scene::FirstFrame(..) => SizedBox::new(row(WARM_UP.into())).with_auto_id().erased(),
            Scene::Scrolling(count, _) => {
                VirtualScroll::new(0).with_valid_range(0..count as i64).with_auto_id().erased()
            }
            _ => unreachable!("{scene:?} is not written in Masonry"),
        };
        let options = RenderRootOptions {
            default_properties: Arc::default(),
            use_system_fonts: false,
            size_policy: WindowSizePolicy::User,
            size: (WIDTH as u32, HEIGHT as u32).into(),
            scale_factor: 1.0,
            test_font: Some(Blob::new(Arc::new(FONT))),
        };
        let (sender, requests) = channel();
        let sink = move |signal| {
            if let RenderRootSignal::Action(action, _) = signal
                && let Ok(request) = action.downcast::<VirtualScrollAction>()
            {
                _ = sender.send(*request);
            }
        };
        Self {
            scene,
            root: RenderRoot::new(view, sink, options),
            requests,
            drawn: Default::default(),
        }
    }

    fn scroll(&mut self, number: usize, step: usize) {
        if step > 100 {
            let anchor = (number * step) as i64;
            self.root.edit_base_layer(|mut list| {
                VirtualScroll::overwrite_anchor(&mut list.downcast(), anchor)
            });
        } else if number > 0 {
            self.root.handle_pointer_event(PointerEvent::Scroll(PointerScrollEvent {
                pointer: PointerInfo {
                    pointer_id: Some(PointerId::PRIMARY),
                    persistent_device_id: None,
                    pointer_type: PointerType::Mouse,
                },
                delta: ScrollDelta::PixelDelta((0.0, -(step as f64) * ROW_HEIGHT).into()),
                state: PointerState { position: (100.0, 100.0).into(), ..PointerState::default() },
            }));
        }
        while let Ok(request) = self.requests.try_recv() {
            self.root.edit_base_layer(|mut list| {
                let mut list = list.downcast::<VirtualScroll>();
                VirtualScroll::will_handle_action(&mut list, &request);
                for index in
                    request.old_active.clone().filter(|index| !request.target.contains(index))
                {
                    VirtualScroll::remove_child(&mut list, index);
                }
                for index in
                    request.target.clone().filter(|index| !request.old_active.contains(index))
                {
                    let row = row(row_label(index as usize, Words::Shared));
                    VirtualScroll::add_child(&mut list, index, row.erased());
                }
            });
        }
    }
}

impl Running for Masonry {
    fn frame(&mut self, number: usize) {
        match self.scene {
            Scene::OneLabel(_) => self.root.edit_base_layer(|root| {
                edit_cards(root, CHOSEN..CHOSEN + 1, |_, mut card| {
                    let mut label = SizedBox::child_mut(&mut card).expect("a label");
                    Label::set_text(&mut label.downcast(), changed_label(number));
                });
            }),
            Scene::Moving(count) => self.root.edit_base_layer(|root| {
                edit_cards(root, 0..count, |index, mut card| {
                    let (offset, opacity) = card_motion(index, number);
                    card.set_transform(Affine::translate((offset, 0.0)));
                    card.insert_prop(fill(opacity));
                    let color = ContentColor::new(Color::BLACK.with_alpha(opacity as f32));
                    SizedBox::child_mut(&mut card).expect("a label").insert_prop(color);
                });
            }),
            Scene::FirstFrame(..) if number == 0 => {}
            Scene::FirstFrame(count, words) => self.root.edit_base_layer(|mut root| {
                let rows = flex(Flex::column(), 0.0, (0..count).map(|i| row(row_label(i, words))));
                SizedBox::set_child(&mut root.downcast(), Portal::new(rows).with_auto_id());
            }),
            Scene::Scrolling(_, step) => self.scroll(number, step),
            _ => {}
        }
        self.drawn = self.root.redraw().0;
    }

    fn labels(&mut self) -> usize {
        self.drawn.encoding().resources.glyph_runs.len()
    }

    fn find(&mut self, label: &str) -> Option<(f64, f64)> {
        fn search(widget: WidgetRef<'_, dyn Widget>, label: &str) -> Option<(f64, f64)> {
            match widget.downcast::<Label>() {
                Some(found) => {
                    (**found.text() == *label).then(|| found.ctx().window_origin().into())
                }
                None => widget.children().into_iter().find_map(|child| search(child, label)),
            }
        }
        search(self.root.get_layer_root(0), label)
    }

    fn content_height(&mut self) -> f64 {
        unreachable!("no scene that is checked by its height is written in Masonry")
    }
}
