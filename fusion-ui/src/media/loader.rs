//! Follows an image's source, and keeps a picture of it that suits the size at which it shows.

use std::cell::{Cell, RefCell};
use std::panic::Location;
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use fusion_animate::{Size, Timer};
use fusion_core::{
    Computed, IntoProp, Load, Observer, Prop, Report, ReportKind, Value, batch, report, untrack,
};

use super::cache::{CachedSource, trim_cache};
use super::demand::{Demand, Room};
use super::picture::Picture;
use super::queue::{LoadSlot, run_loads};
use super::{ImageError, ImageSource, LoadedImage};
use crate::preference::reduced_motion;

thread_local! {
    /// The loaders whose source, demand or picture has changed in this frame, or that have gone.
    static CHANGED: RefCell<Vec<Weak<ImageLoader>>> = RefCell::default();
}

/// Loads an image on another thread, and again each time `source` changes. The result is state,
/// which also steps through the frames of an animation.
///
/// A bitmap is kept whole, and an SVG is rasterised at its own size and in black. Everything that
/// shows one source shares its pictures: if one is loaded, the state is `Ready` at once. A file is
/// then still read again in the background, and the state follows if the content has changed. A
/// failure is also reported, with the caller's line.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::drawing::load_image;
///
/// # fusion_ui::testing::Harness::strict(100.0, 100.0, || {
/// let sprite = load_image(ImageSource::rgba(1, 1, [255, 0, 0, 255]));
/// canvas(move |painter| {
///     if let Load::Ready(sprite) = sprite.get() {
///         painter.image(&sprite, Rect::new(8.0, 8.0, 40.0, 40.0), Fit::Contain);
///     }
/// })
/// # });
/// ```
#[track_caller]
pub fn load_image<M>(source: impl IntoProp<ImageSource, M>) -> Prop<Load<LoadedImage, ImageError>> {
    let loader = ImageLoader::new(source.into_prop(), Room::Intrinsic);
    loader.set_in_view(true);
    loader.play_while(|| !reduced_motion().get());
    let (status, shown) = (loader.status, loader.shown);
    Computed::new(move || if status.get() == Load::Loading { Load::Loading } else { shown.get() })
        .into()
}

/// Starts the loads that this frame has called for. A host calls this at the end of each frame, when
/// every image's size is known.
pub(crate) fn start_image_loads() {
    let changed = CHANGED.take();
    if !changed.is_empty() {
        run_loads(changed.iter().filter_map(Weak::upgrade).filter(|it| it.enqueue_load()).count());
        trim_cache();
    }
}

/// What a worker hands back. `version` counts the loader's sources.
struct Outcome {
    version: u64,
    demand: Demand,
    picture: Result<Arc<Picture>, ImageError>,
}

/// A loader has one load under way at a time, and shows its result even if the source has moved on.
/// A source that changes faster than it loads so still shows its latest picture that is ready.
pub(crate) struct ImageLoader {
    /// The outcome for the present source, with the image's intrinsic size.
    pub status: Value<Load<Size, ImageError>>,
    /// The latest outcome for any source, which stays while the next source loads.
    pub shown: Value<Load<LoadedImage, ImageError>>,
    outcome: Value<Option<Outcome>>,
    source: RefCell<Option<Arc<CachedSource>>>,
    version: Cell<u64>,
    shown_version: Cell<u64>,
    /// The version and the demand of the latest load that has ended.
    served: Cell<Option<(u64, Demand)>>,
    demand: Cell<Demand>,
    is_loading: Cell<bool>,
    slot: Arc<LoadSlot>,
    created_at: &'static Location<'static>,
}

impl ImageLoader {
    /// Creates a loader, which the current scope keeps at work.
    #[track_caller]
    pub(crate) fn new(source: Prop<ImageSource>, room: Room) -> Rc<Self> {
        let loader = Rc::new(Self {
            status: Value::new(Load::Loading),
            shown: Value::new(Load::Loading),
            outcome: Value::new(None),
            source: RefCell::new(None),
            version: Cell::new(0),
            shown_version: Cell::new(0),
            served: Cell::new(None),
            demand: Cell::new(Demand::new(room)),
            is_loading: Cell::new(false),
            slot: Arc::default(),
            created_at: Location::caller(),
        });
        let source = Computed::new(move || source.get());
        let this = loader.clone();
        Observer::new(move || {
            let source = source.get();
            untrack(|| this.set_source(source));
        });
        let this = loader.clone();
        Observer::new(move || {
            if this.outcome.with(Option::is_some) {
                let mut taken = None;
                this.outcome.update(|outcome| taken = outcome.take());
                untrack(|| taken.into_iter().for_each(|outcome| this.finish_load(outcome)));
            }
        });
        loader
    }

    pub(crate) fn set_in_view(&self, is_in_view: bool) {
        self.slot.is_in_view.store(is_in_view, Ordering::Relaxed);
    }

    /// Changes what the picture is needed for. This writes no state, so a paint pass may call it.
    pub(crate) fn update_demand(self: &Rc<Self>, change: impl FnOnce(&mut Demand)) {
        let mut demand = self.demand.get();
        change(&mut demand);
        if self.demand.replace(demand) != demand {
            self.mark_changed();
        }
    }

    fn mark_changed(self: &Rc<Self>) {
        CHANGED.with_borrow_mut(|changed| changed.push(Rc::downgrade(self)));
    }

    fn set_source(self: &Rc<Self>, source: ImageSource) {
        let cached = CachedSource::of(source);
        let ready = cached.best_picture();
        self.source.replace(Some(cached));
        self.version.set(self.version.get() + 1);
        match ready {
            Some(picture) => self.show(self.version.get(), picture),
            None => self.status.set(Load::Loading),
        }
        self.mark_changed();
    }

    /// Returns the picture that shows, if it is one of the present source.
    fn present_picture(&self) -> Option<Arc<Picture>> {
        match self.shown.try_get()? {
            Load::Ready(image) if self.shown_version.get() == self.version.get() => {
                Some(image.picture)
            }
            _ => None,
        }
    }

    /// Queues a load if one is needed and none is running. Returns whether it did.
    fn enqueue_load(&self) -> bool {
        if self.outcome.is_disposed() || (self.is_loading.get() && !self.slot.withdraw()) {
            return false;
        }
        let Some(cached) = self.source.borrow().clone() else { return false };
        let (version, demand) = (self.version.get(), self.demand.get());
        let served = self.served.get().filter(|(served, _)| *served == version);
        let picture = untrack(|| self.present_picture());
        let is_checked = served.is_some() || !cached.source.is_file();
        let is_done = match &picture {
            Some(picture) => {
                served == Some((version, demand)) || (is_checked && picture.suits(&demand))
            }
            None => served.is_some(),
        };
        self.is_loading.set(!is_done);
        if !is_done {
            let known_digest = served.and(picture).and_then(|picture| picture.digest);
            let sender = self.outcome.sender();
            self.slot.enqueue(Box::new(move || {
                let outcome =
                    Outcome { version, demand, picture: cached.load(&demand, known_digest) };
                sender.update(|slot| *slot = Some(outcome));
            }));
        }
        !is_done
    }

    fn finish_load(self: &Rc<Self>, Outcome { version, demand, picture }: Outcome) {
        self.is_loading.set(false);
        let is_first =
            self.served.replace(Some((version, demand))).is_none_or(|(old, _)| old != version);
        self.mark_changed();
        match picture {
            _ if version < self.shown_version.get() => {}
            Ok(picture) => self.show(version, picture),
            // A picture that shows stays, if a sharper one cannot be had.
            Err(error) if version == self.version.get() && is_first => {
                self.report(error.kind, &format!("cannot be shown: {error}"));
                self.shown_version.set(version);
                self.status.set(Load::Failed(error.clone()));
                self.shown.set(Load::Failed(error));
            }
            Err(_) => {}
        }
    }

    fn show(&self, version: u64, picture: Arc<Picture>) {
        let is_new = self.shown_version.replace(version) != version;
        let frame = match self.shown.get() {
            Load::Ready(old) if !is_new && old.frame < picture.frames.len() => old.frame,
            _ => 0,
        };
        if version == self.version.get() {
            if let Some(omission) = picture.omission.filter(|_| is_new) {
                self.report(ReportKind::InvalidValue, &format!("is shown, but {omission}"));
            }
            self.status.set(Load::Ready(picture.size()));
        }
        self.shown.set(Load::Ready(LoadedImage { picture, frame }));
    }

    fn report(&self, kind: ReportKind, problem: &str) {
        let source = self.source.borrow().as_ref().map(|cached| cached.source.clone());
        if let Some(source) = source {
            report(Report::new(kind, format!("{source:?} {problem}"), self.created_at));
        }
    }

    /// Steps through the frames of an animated picture on the current clock, while `plays` is true.
    pub(crate) fn play_while(self: &Rc<Self>, plays: impl Fn() -> bool + 'static) {
        let shown = self.shown;
        let this = Rc::downgrade(self);
        // The source's version is part of the value, so that a new animation counts its plays anew.
        let animation = Computed::new(move || match shown.get() {
            Load::Ready(image) if image.picture.frames.len() > 1 => {
                Some(this.upgrade()?.shown_version.get())
            }
            _ => None,
        });
        let plays = Rc::new(plays);
        Observer::new(move || {
            if animation.get().is_some() {
                let plays = plays.clone();
                play_frames(shown, move || plays());
            }
        });
    }
}

fn play_frames(shown: Value<Load<LoadedImage, ImageError>>, plays: impl Fn() -> bool + 'static) {
    let finished_plays = Value::new(0);
    let timer = Timer::new(move || {
        let Load::Ready(LoadedImage { picture, frame }) = shown.get() else { return };
        let next = (frame + 1) % picture.frames.len();
        batch(|| {
            finished_plays.update(|count| *count += u32::from(next == 0));
            if picture.plays != Some(finished_plays.get()) {
                shown.set(Load::Ready(LoadedImage { picture, frame: next }));
            }
        });
    });
    let wait = Computed::new(move || match shown.get() {
        Load::Ready(LoadedImage { picture, frame })
            if plays() && picture.plays != Some(finished_plays.get()) =>
        {
            Some((frame, picture.frames[frame].seconds))
        }
        _ => None,
    });
    Observer::new(move || match wait.get() {
        Some((_, seconds)) => timer.start(seconds),
        None => timer.stop(),
    });
}

impl Drop for ImageLoader {
    fn drop(&mut self) {
        // The cache is trimmed after any frame in which a loader has changed.
        _ = CHANGED.try_with(|changed| changed.borrow_mut().push(Weak::new()));
    }
}
