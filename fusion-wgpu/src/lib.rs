//! Fusion's pixels and windows: desktop apps in which motion is state
