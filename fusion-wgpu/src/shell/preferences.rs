//! The desktop's dark mode and reduced motion.

use std::sync::mpsc::sync_channel;
use std::time::Duration;

use fusion_core::deliver_sent;
use fusion_ui::host::system_setting;
use fusion_ui::{dark_mode, reduced_motion};
use mundy::{ColorScheme, Interest, Preferences, ReducedMotion, Subscription};

/// How long a first window waits to learn its colours. After that it would fade to them.
const PATIENCE: Duration = Duration::from_millis(100);

/// Keeps both up to date until the subscription is dropped.
pub(super) fn follow() -> Subscription {
    let [dark, reduced] = [dark_mode(), reduced_motion()].map(|it| system_setting(it).sender());
    let (tell, told) = sync_channel(1);
    let subscription =
        Preferences::subscribe(Interest::ColorScheme | Interest::ReducedMotion, move |now| {
            dark.set(now.color_scheme == ColorScheme::Dark);
            reduced.set(now.reduced_motion == ReducedMotion::Reduce);
            _ = tell.try_send(());
        });
    _ = told.recv_timeout(PATIENCE);
    deliver_sent(usize::MAX);
    subscription
}
