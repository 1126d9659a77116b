//! Fusion's motion: curves, movers, clocks and transitions
