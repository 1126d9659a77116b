//! The theme that views see as context, and the functions that read it as state.

use std::cell::RefCell;
use std::rc::Rc;

use fusion_animate::{Animatable, Color, Mover, Transition};
use fusion_core::{Computed, Prop, Scope, context, provide};
use rustc_hash::FxHashMap;

use super::{Metrics, Movers, Palette, Part, PartState, PartStyle, StyleRules, Theme};
use crate::preference::reduced_motion;

/// The context value that holds the current theme, with reduced motion applied.
#[derive(Clone)]
pub(crate) struct ActiveTheme {
    /// The theme with the colours and sizes that a crossfade has reached.
    shown: Prop<Theme>,
    /// The theme that any crossfade ends at. Parts follow this, and glide by themselves.
    pub goal: Computed<Theme>,
    shared_styles: Rc<SharedStyles>,
}

/// A part's style, or `None` if it has a number that is not finite.
pub(crate) type CheckedStyle = Option<Rc<PartStyle>>;

/// The styles of the states in which views were built. The controls of a form share a few.
struct SharedStyles {
    scope: Scope,
    styles: RefCell<FxHashMap<(Part, PartState), Computed<CheckedStyle>>>,
}

impl ActiveTheme {
    #[track_caller]
    pub(crate) fn current() -> Self {
        context().expect("the theme is known only while views are built")
    }

    /// Returns a part's style in the goal theme, under the rules that a view inherits, as state.
    pub(crate) fn style(&self, rules: &StyleRules, part: Part, state: PartState) -> CheckedStyle {
        let shared = self.shared_styles.styles.borrow().get(&(part, state)).copied();
        match shared {
            Some(shared) if rules.is_empty() => shared.get(),
            _ => checked_style(self.goal, rules, part, state),
        }
    }

    /// Returns a part's style under no rules, as state. All views that ask for this part in this
    /// state from now on share one computation of it.
    pub(crate) fn share_style(&self, part: Part, state: PartState) -> CheckedStyle {
        let SharedStyles { scope, styles } = &*self.shared_styles;
        let goal = self.goal;
        let compute = move || checked_style(goal, &StyleRules::default(), part, state);
        let create = || scope.run(|| Computed::new(compute));
        let shared = *styles.borrow_mut().entry((part, state)).or_insert_with(create);
        shared.get()
    }
}

fn checked_style(
    theme: Computed<Theme>,
    rules: &StyleRules,
    part: Part,
    state: PartState,
) -> CheckedStyle {
    let style = theme.with(|theme| theme.style_under(rules, part, state));
    style.values.finite_substitute().is_none().then(|| Rc::new(style))
}

/// Returns the current theme, as reactive state. Its colours and sizes glide when the theme
/// changes, and its movers for movement are instant under [`reduced_motion`].
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let theme = theme();
/// text("Themed").color(move || theme.with(|theme| theme.colors.accent))
/// # });
/// ```
///
/// # Panics
/// Panics outside the scope of an app or a harness.
#[track_caller]
pub fn theme() -> Prop<Theme> {
    ActiveTheme::current().shown
}

/// Returns a closure that reads all the current theme's colours, for a property that also depends
/// on other state.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let colors = palette();
/// let is_late = Value::new(true);
/// text("Due today").color(move || if is_late.get() { colors().danger } else { colors().muted })
/// # });
/// ```
#[track_caller]
pub fn palette() -> impl Fn() -> Palette + Copy {
    let theme = theme();
    move || theme.with(|theme| theme.colors)
}

/// Returns a closure that reads one colour of the current theme, for use as a property.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// text("Saved").color(theme_color(|colors| colors.muted))
/// # });
/// ```
#[track_caller]
pub fn theme_color(pick: impl Fn(&Palette) -> Color + Copy + 'static) -> impl Fn() -> Color + Copy {
    let theme = theme();
    move || theme.with(|theme| pick(&theme.colors))
}

/// Returns a closure that reads one animation spec of the current theme, for use as a property.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// text("Moves").animate_layout(theme_mover(|movers| &movers.travel))
/// # });
/// ```
#[track_caller]
pub fn theme_mover(pick: fn(&Movers) -> &Mover) -> impl Fn() -> Mover + Copy {
    let theme = theme();
    move || theme.with(|theme| pick(&theme.movers).clone())
}

/// Returns a closure that reads one size of the current theme, for use as a property.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// text("A card").radius(theme_metric(|metrics| 1.5 * metrics.radius))
/// # });
/// ```
#[track_caller]
pub fn theme_metric(pick: impl Fn(&Metrics) -> f64 + Copy + 'static) -> impl Fn() -> f64 + Copy {
    let theme = theme();
    move || theme.with(|theme| pick(&theme.metrics))
}

/// Returns the app's own [tokens](Theme::with_tokens) of the current theme as state, which glides
/// when the theme changes.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::theming::theme_tokens;
///
/// #[derive(Animatable, Clone, PartialEq, Default)]
/// struct Brand {
///     success: Color,
/// }
///
/// # fusion_ui::testing::Harness::strict(100.0, 100.0, || {
/// themed(Theme::light().with_tokens(Brand { success: Color::hsl(140.0, 0.7, 0.3) }), || {
///     let brand = theme_tokens::<Brand>();
///     text("Paid").color(move || brand.get().success)
/// })
/// # });
/// ```
#[track_caller]
pub fn theme_tokens<T: Animatable + Default>() -> Transition<T> {
    let goal = ActiveTheme::current().goal;
    Transition::new(move || goal.with(Theme::tokens), theme_mover(|movers| &movers.crossfade))
}

/// Runs `build` with a current theme that follows `wanted`, and glides to each new one.
pub(crate) fn provide_theme<R>(wanted: Prop<Theme>, build: impl FnOnce() -> R) -> R {
    let reduced = reduced_motion();
    let wanted = Computed::new(move || wanted.get());
    let goal = Computed::new(move || {
        let theme = wanted.get();
        if reduced.get() {
            Theme { movers: theme.movers.for_reduced_motion(), ..theme }
        } else {
            theme
        }
    });
    let crossfade = move || goal.with(|theme| theme.movers.crossfade.clone());
    let colors = Transition::new(move || goal.with(|theme| theme.colors), crossfade);
    let sizes = Transition::new(
        move || goal.with(|theme| theme.metrics.to_sizes()),
        move || if reduced.get() { Mover::instant() } else { crossfade() },
    );
    let shown = Computed::new(move || {
        let theme = goal.get();
        let metrics = Metrics::from_sizes(sizes.get(), theme.metrics.font);
        Theme { colors: colors.get(), metrics, ..theme }
    });
    let shared_styles = Rc::new(SharedStyles { scope: Scope::new(), styles: RefCell::default() });
    provide(ActiveTheme { shown: shown.into(), goal, shared_styles }, build)
}
