//! A tour of Fusion
