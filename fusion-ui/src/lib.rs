//! Fusion's views: a retained tree, its passes, input and widgets
