//! The options with which a window opens.

use std::panic::Location;

use fusion_animate::{Point, Size};
use fusion_core::{Binding, Prop};

use crate::media::ImageSource;
use crate::tree::CallSite;

/// The settings with which a host opens a window.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "`__window_options!` sets and describes each")]
pub struct WindowSettings {
    pub title: Prop<String>,
    pub size: Size,
    pub min_size: Size,
    pub icon: Option<ImageSource>,
    pub decorations: Option<Prop<bool>>,
    pub always_on_top: Option<Prop<bool>>,
    pub is_transparent: bool,
    pub position: Option<Binding<Option<Point>>>,
    pub restored_size: Option<Binding<Size>>,
    pub maximized: Option<Binding<bool>>,
    pub created_at: CallSite,
}

impl WindowSettings {
    /// Returns the default settings: 800 by 600 and decorated, wherever the desktop puts the window.
    #[track_caller]
    pub fn new(title: Prop<String>) -> Self {
        Self {
            title,
            size: Size::new(800.0, 600.0),
            min_size: Size::ZERO,
            icon: None,
            decorations: None,
            always_on_top: None,
            is_transparent: false,
            position: None,
            restored_size: None,
            maximized: None,
            created_at: Location::caller(),
        }
    }

    /// Returns the size that the window opens at: the stored one, if a window can have that size.
    pub fn initial_size(&self) -> Size {
        let is_usable = |size: &Size| size.is_finite() && size.min_side() >= 1.0;
        self.restored_size.map(Binding::peek).filter(is_usable).unwrap_or(self.size)
    }
}

/// Defines the options that `App` and `ChildWindow` share. The type needs a method
/// `with_settings(self, impl FnOnce(&mut WindowSettings)) -> Self`, and the names in the signatures.
#[doc(hidden)]
#[macro_export]
macro_rules! __window_options {
    () => {
        /// Sets the window's initial size, in logical pixels. The default is 800 by 600.
        pub fn size(self, width: impl Convert<f64>, height: impl Convert<f64>) -> Self {
            self.with_settings(|it| it.size = Size::new(width.convert(), height.convert()))
        }

        /// Sets the smallest size that the user can resize the window to, in logical pixels.
        pub fn min_size(self, width: impl Convert<f64>, height: impl Convert<f64>) -> Self {
            self.with_settings(|it| it.min_size = Size::new(width.convert(), height.convert()))
        }

        /// Sets the window's icon, which X11 and Windows show. Any source of an `image` works.
        pub fn icon(self, icon: impl Convert<ImageSource>) -> Self {
            self.with_settings(|it| it.icon = Some(icon.convert()))
        }

        /// While false, takes away the desktop's title bar and border. Put the views in a
        /// `window_frame`, with a `title_bar`, so that the user can still move and resize the window.
        #[doc(alias("frameless", "borderless", "undecorated"))]
        #[track_caller]
        pub fn decorations<M>(self, has_decorations: impl IntoProp<bool, M>) -> Self {
            let decorations = Some(has_decorations.into_prop());
            self.with_settings(|it| it.decorations = decorations)
        }

        /// While true, keeps the window above those of other apps. Wayland has no way to ask for this.
        #[doc(alias = "topmost")]
        #[track_caller]
        pub fn always_on_top<M>(self, is_on_top: impl IntoProp<bool, M>) -> Self {
            let always_on_top = Some(is_on_top.into_prop());
            self.with_settings(|it| it.always_on_top = always_on_top)
        }

        /// Leaves out the theme's background, so that the desktop shows wherever no view is drawn.
        /// If the graphics driver cannot do that, it is reported and the background stays.
        pub fn transparent(self) -> Self {
            self.with_settings(|it| it.is_transparent = true)
        }

        /// Binds the top left corner of the window's frame on the desktop, for an app to store.
        ///
        /// `None` lets the desktop place the window, and a window that would be off every screen is
        /// brought back. The binding keeps its value while the window is maximised or minimised.
        /// Wayland neither takes nor tells a position.
        pub fn position(self, position: impl Into<Binding<Option<Point>>>) -> Self {
            self.with_settings(|it| it.position = Some(position.into()))
        }

        /// Binds the size that the window has while it is neither maximised nor in full screen, for
        /// an app to store. While the value is no usable size, such as zero, `size` applies.
        #[doc(alias("normal_size", "geometry"))]
        pub fn restored_size(self, size: impl Into<Binding<Size>>) -> Self {
            self.with_settings(|it| it.restored_size = Some(size.into()))
        }

        /// Binds whether the window is maximised, for an app to store.
        pub fn maximized(self, is_maximized: impl Into<Binding<bool>>) -> Self {
            self.with_settings(|it| it.maximized = Some(is_maximized.into()))
        }
    };
}
