//! Fusion's state: a signal graph with scopes, props, bindings and keyed lists
