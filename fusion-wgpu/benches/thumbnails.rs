//! Prints the memory that 48 px thumbnails of 12-megapixel photos take, as Linux counts it.
//! `./dev bench thumbnails [COUNT]` runs this in the dev profile.

use std::error::Error;
use std::fs;

use fusion_wgpu::Offscreen;
use fusion_wgpu::prelude::*;
use fusion_wgpu::testing::Harness;
use image::{Rgb, RgbImage};

/// Reads one of the process's memory figures, in MiB.
fn mebibytes(figure: &str) -> Result<f64, Box<dyn Error>> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix(figure)).ok_or(figure)?;
    Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
}

fn main() -> Result<(), Box<dyn Error>> {
    let count: usize = std::env::args().nth(1).map_or(Ok(1000), |count| count.parse())?;
    let folder = tempfile::tempdir()?;
    let photo = folder.path().join("photo.jpg");
    RgbImage::from_fn(4000, 3000, |x, y| Rgb([x as u8, y as u8, (x / 16) as u8])).save(&photo)?;
    // Each path is a source of its own, so each link is decoded and kept as a different photo is.
    let paths = Vec::from_iter((0..count).map(|index| folder.path().join(format!("{index}.jpg"))));
    paths.iter().try_for_each(|path| fs::hard_link(&photo, path))?;

    let shown = Value::new(Vec::new());
    let mut ui = Harness::strict(1920.0, 1200.0, || {
        // One picture is there from the start, so that the driver's shaders are not counted.
        let first = image(ImageSource::rgba(1, 1, [255; 4])).size(48);
        row((first, each(shown, Clone::clone, |path| image(path.get()).size(48)))).wrap(true)
    });
    let mut gpu = Offscreen::new()?;
    // The renderer has made all its window-sized buffers by the second frame.
    for _ in 0..2 {
        gpu.render(&mut ui)?;
    }
    // Writing 5 here restarts the peak, which the encoder has raised.
    fs::write("/proc/self/clear_refs", "5")?;
    let before = mebibytes("VmRSS:")?;

    shown.set(paths);
    ui.settle();
    gpu.render(&mut ui)?;
    let (kept, peak) = (mebibytes("VmRSS:")? - before, mebibytes("VmHWM:")? - before);
    println!("{count} thumbnails add {kept:.1} MiB, and {peak:.1} MiB at the peak.");
    Ok(())
}
