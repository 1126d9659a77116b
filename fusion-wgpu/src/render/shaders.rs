//! The sources of the renderer's shaders.

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) enum Shader {
    Scene,
    Filters,
    Erase,
    /// The passes that cover their target. `is_linear` says whether that holds linear light.
    FullScreen {
        is_linear: bool,
    },
}

impl Shader {
    pub(super) fn file_name(self) -> &'static str {
        match self {
            Self::Scene => "scene.wgsl",
            Self::Filters => "filters.wgsl",
            Self::Erase => "erase.wgsl",
            Self::FullScreen { .. } => "full_screen.wgsl",
        }
    }

    /// Returns the shader's WGSL, with the declarations that its file leaves out.
    pub(super) fn source(self) -> String {
        const CLIPS: &str = include_str!("clips.wgsl");
        match self {
            Self::Scene => [include_str!("scene.wgsl"), CLIPS].concat(),
            Self::Filters => [include_str!("layers/filters.wgsl"), CLIPS].concat(),
            Self::Erase => include_str!("erase.wgsl").into(),
            Self::FullScreen { is_linear } => {
                format!("{}const IS_LINEAR = {is_linear};", include_str!("full_screen.wgsl"))
            }
        }
    }
}

#[cfg(all(test, feature = "__shader-tests"))]
mod tests {
    use std::path::{Path, PathBuf};

    use naga::back::{glsl, hlsl, msl};
    use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

    use super::*;

    const ALL: [Shader; 5] = [
        Shader::Scene,
        Shader::Filters,
        Shader::Erase,
        Shader::FullScreen { is_linear: false },
        Shader::FullScreen { is_linear: true },
    ];

    fn shader_files(folder: &Path) -> Vec<PathBuf> {
        let paths = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
        let files = |path: PathBuf| match path.extension() {
            Some(extension) if extension == "wgsl" => vec![path],
            _ => shader_files(&path),
        };
        paths.flat_map(files).collect()
    }

    /// Translates each entry point of the renderer's and the examples' shaders, which may use no
    /// optional capability. `translate` returns the code and the entry point's name in it.
    fn assert_all_translate(
        translate: fn(&naga::Module, &ModuleInfo, &naga::EntryPoint) -> (String, String),
    ) {
        let examples = Path::new("../examples").read_dir().unwrap();
        let files = examples.flat_map(|example| shader_files(&example.unwrap().path().join("src")));
        let sources = files.map(|file| std::fs::read_to_string(file).unwrap());
        for source in ALL.map(Shader::source).into_iter().chain(sources) {
            let module = naga::front::wgsl::parse_str(&source).unwrap();
            let mut validator = Validator::new(ValidationFlags::all(), Capabilities::empty());
            let info = validator.validate(&module).unwrap();
            assert!(module.entry_points.len() >= 2);
            for entry in &module.entry_points {
                let (code, name) = translate(&module, &info, entry);
                assert!(code.contains(&format!(" {name}(")), "{name} is missing from:\n{code}");
            }
        }
    }

    #[test]
    fn the_translated_shaders_include_every_file() {
        for file in shader_files(Path::new("src")) {
            let text = std::fs::read_to_string(&file).unwrap();
            assert!(ALL.iter().any(|shader| shader.source().contains(&text)), "{file:?}");
        }
    }

    #[test]
    fn every_shader_translates_to_hlsl_for_shader_model_5_1() {
        assert_all_translate(|module, info, entry| {
            let options =
                hlsl::Options { shader_model: hlsl::ShaderModel::V5_1, ..Default::default() };
            let pipeline =
                hlsl::PipelineOptions { entry_point: Some((entry.stage, entry.name.clone())) };
            let mut code = String::new();
            let written =
                hlsl::Writer::new(&mut code, &options, &pipeline).write(module, info, None);
            (code, written.unwrap().entry_point_names.remove(0).unwrap())
        });
    }

    #[test]
    fn every_shader_translates_to_msl_2_0() {
        assert_all_translate(|module, info, entry| {
            let options = msl::Options { lang_version: (2, 0), ..Default::default() };
            let entry_point = Some((entry.stage, entry.name.clone()));
            let pipeline = msl::PipelineOptions { entry_point, ..Default::default() };
            let (code, mut written) = msl::write_string(module, info, &options, &pipeline).unwrap();
            (code, written.entry_point_names.remove(0).unwrap())
        });
    }

    #[test]
    fn every_shader_translates_to_glsl_es_3_0() {
        assert_all_translate(|module, info, entry| {
            let options =
                glsl::Options { version: glsl::Version::new_gles(300), ..Default::default() };
            let pipeline = glsl::PipelineOptions {
                shader_stage: entry.stage,
                entry_point: entry.name.clone(),
                multiview: None,
            };
            let mut code = String::new();
            let writer =
                glsl::Writer::new(&mut code, module, info, &options, &pipeline, Default::default());
            writer.unwrap().write().unwrap();
            (code, "main".into())
        });
    }
}
