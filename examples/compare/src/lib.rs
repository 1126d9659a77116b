//! What the benchmarks share: the method, the report, and the workloads that several of them run.

#[cfg(feature = "pixels")]
pub mod egui_chart;
#[cfg(feature = "toolkits")]
pub mod egui_context;
#[cfg(feature = "graphs")]
pub mod graphs;
pub mod measure;
#[cfg(feature = "pixels")]
pub mod redraws;
pub mod report;
#[cfg(feature = "views")]
pub mod scenes;
#[cfg(feature = "views")]
pub mod views;
