//! Fusion's reactive state: a signal graph with scopes, props, bindings and keyed lists.
//!
//! A [`Value`] (a signal) holds data, a [`Computed`] (a memo) derives data from it, and an
//! [`Observer`] (an effect) acts on it. Each is a `Copy` handle into its thread's graph, and is
//! owned by the [`Scope`] that it was made in.
//!
//! ```
//! use fusion_core::{Computed, Observer, Value};
//!
//! let side = Value::new(2);
//! let area = Computed::new(move || side.get() * side.get());
//! Observer::new(move || println!("area: {}", area.get()));
//!
//! side.set(3);
//! assert_eq!(area.get(), 9);
//! ```
//!
//! The manual's page [State](../fusion_ui/manual/state/index.html) introduces these in order.
//!
//! # State
//!
//! - [`Value`] holds data that can be written.
//! - [`Computed`] derives data from other state, and caches it.
//! - [`Observer`] runs a side effect when state changes.
//! - [`Trigger`] tracks data that is stored outside the graph.
//! - [`State`] is the trait for anything readable, closures included.
//! - [`batch`] groups writes, and [`untrack`] reads without subscribing.
//!
//! # Arguments of components
//!
//! - [`IntoProp`] accepts a constant, a handle or a closure, and gives a read-only [`Prop`].
//! - [`Convert`] lists the implicit conversions that a prop applies.
//! - [`Binding`] is a two-way handle, and [`field!`] makes one for a part of a value.
//! - [`provide`] and [`context()`] pass a value to all descendants.
//!
//! # Ownership
//!
//! - [`Scope`] owns state, and can pause or dispose of it.
//! - [`on_cleanup`] and [`on_pause`] react to the disposal or pausing of a scope.
//! - [`live_nodes`] counts living state, to find leaks.
//!
//! # Lists and undo
//!
//! - [`map_keyed`] maps a [`Collection`] by key, and [`map_entries`] maps an [`IndexMap`].
//! - [`History`] adds undo and redo to a value.
//!
//! # Async and threads
//!
//! - [`spawn`] runs a future on the graph's thread, as a [`Task`].
//! - [`Resource`] loads data again whenever its input changes, and [`Load`] is its status.
//! - [`Sender`] writes to a value from another thread, and a [`BoundedSender`] also makes that thread wait.
//! - [`wake_on_send`] and [`deliver_sent`] connect senders to a custom event loop.
//!
//! # Errors
//!
//! - [`on_error`] handles each [`Report`] of bad data, and [`ReportKind`] is its category.
//! - [`report()`] sends a report from your own code.

mod binding;
mod bounded_sender;
mod computed;
mod context;
mod graph;
mod handle;
mod history;
mod keyed;
mod motion_pause;
mod observer;
mod prop;
mod report;
mod resource;
mod scalar;
mod scope;
mod sender;
mod state;
mod task;
mod trigger;
mod value;

pub use binding::Binding;
pub use bounded_sender::{BoundedSender, Disconnected};
pub use computed::Computed;
pub use context::{context, provide};
pub use graph::{batch, live_nodes, untrack};
pub use history::History;
pub use indexmap::IndexMap;
pub use keyed::{Collection, map_entries, map_keyed};
pub use observer::Observer;
pub use prop::{Convert, IntoProp, Prop};
pub use report::{Report, ReportKind, on_error, report};
pub use resource::{Load, Resource};
pub use scope::{Scope, on_cleanup, on_pause};
pub use sender::{Sender, deliver_sent, wake_on_send};
pub use state::State;
pub use task::{Task, spawn};
pub use trigger::Trigger;
pub use value::Value;

/// Internals that Fusion's other crates use. This module is not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::binding::bind_list_item;
    pub use crate::bounded_sender::disconnect_bounded_senders;
    pub use crate::graph::{current_transaction, with_transaction};
    pub use crate::keyed::{KeyedEntries, KeyedEntry};
    pub use crate::motion_pause::{
        follow_motion, is_motion_paused, motion_trigger, motion_value, pause_except_motion,
        waking_trigger,
    };
    pub use crate::prop::Source;
    pub use crate::report::observe_reports;
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/state.md")]
struct StateManualDoctests;
