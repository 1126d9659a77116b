//! Follows the system's settings for dark mode, reduced motion and double clicks.

use std::sync::mpsc::sync_channel;
use std::time::Duration;

use fusion_core::deliver_sent;
use fusion_ui::host::{double_click_time, system_setting};
use fusion_ui::{dark_mode, reduced_motion};
use mundy::{ColorScheme, Interest, Preferences, ReducedMotion, Subscription};

/// How long start-up waits for the system's settings. If they come later, the window crossfades.
const STARTUP_TIMEOUT: Duration = Duration::from_millis(100);

/// Keeps [`dark_mode`], [`reduced_motion`] and the double-click time up to date until
/// the subscription is dropped.
pub(super) fn watch_system_preferences() -> Subscription {
    let [dark, reduced] =
        [dark_mode(), reduced_motion()].map(|preference| system_setting(preference).sender());
    let (ready_sender, ready) = sync_channel(1);
    let double_click = double_click_time().sender();
    let interests = Interest::ColorScheme | Interest::ReducedMotion | Interest::DoubleClickInterval;
    let subscription = Preferences::subscribe(interests, move |settings| {
        if let Some(time) = settings.double_click_interval.0.filter(|time| !time.is_zero()) {
            double_click.set(time.as_secs_f64());
        }
        dark.set(settings.color_scheme == ColorScheme::Dark);
        reduced.set(settings.reduced_motion == ReducedMotion::Reduce);
        _ = ready_sender.try_send(());
    });
    _ = ready.recv_timeout(STARTUP_TIMEOUT);
    deliver_sent(usize::MAX);
    subscription
}
