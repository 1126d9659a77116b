//! Opens the gallery, or renders its pages to PNG files.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use fusion_wgpu::testing::Harness;
use fusion_wgpu::{App, Offscreen};
use gallery::{Page, SIZE, gallery};

/// A tour of Fusion, the framework for desktop apps in which motion is state.
#[derive(Parser)]
struct Options {
    /// The page to open at, or the only one to render
    #[arg(long, value_name = "NAME", ignore_case = true)]
    page: Option<Page>,
    /// The theme to start in
    #[arg(long, default_value = "dark", ignore_case = true)]
    theme: Shade,
    /// Magnify by this factor, from 0.25 to 6
    #[arg(long, value_name = "N", default_value = "1", value_parser = scale, allow_negative_numbers = true)]
    scale: f64,
    /// Open no window, and write one PNG a page into this folder
    #[arg(long, value_name = "DIR")]
    screenshot: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Shade {
    Dark,
    Light,
}

fn scale(typed: &str) -> Result<f64, &'static str> {
    let number = typed.trim().trim_end_matches(['x', 'X', '×']).replace(',', ".");
    number
        .parse()
        .ok()
        .filter(|scale| (0.25..=6.0).contains(scale))
        .ok_or("expected a number from 0.25 to 6")
}

fn main() -> ExitCode {
    let options = Options::parse();
    let outcome = match &options.screenshot {
        Some(folder) => screenshot(&options, folder),
        None => open(&options),
    };
    outcome
        .inspect_err(|error| eprintln!("gallery: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn open(options: &Options) -> Result<(), Box<dyn Error>> {
    let app = App::new("Fusion gallery").size(SIZE.width, SIZE.height).zoom(options.scale);
    Ok(app.run(|| gallery(options.page.unwrap_or_default(), options.theme == Shade::Dark))?)
}

fn screenshot(options: &Options, folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut gpu = Offscreen::new()?;
    std::fs::create_dir_all(folder)
        .map_err(|cause| format!("cannot make the folder {}: {cause}", folder.display()))?;
    for &page in
        Page::value_variants().iter().filter(|&&page| options.page.is_none_or(|only| only == page))
    {
        let mut ui =
            Harness::new(SIZE.width, SIZE.height, || gallery(page, options.theme == Shade::Dark));
        ui.set_scale(options.scale);
        // Long enough for the page to enter, and for what plays by itself to get under way.
        (0..60).for_each(|_| ui.advance(1.0 / 60.0));
        let path = folder.join(page.file_name());
        gpu.render(&mut ui)?.save_png(&path)?;
        println!("{}", path.display());
    }
    Ok(())
}
