//! The headers: cbindgen's rendering of the declarations in `ur-spec`, and C++ stream operators.

use std::path::{Path, PathBuf};

use anyhow::Result;
use cbindgen::{Builder, Config, DocumentationStyle, Language, Layout, Style};
use ur_spec::Api;
use ur_spec::generate::headers::{self, Header};

/// The directory that C programs put on their include path.
pub fn include_directory() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../include")
}

/// The path of each header below the include directory, and its text.
pub fn render() -> Result<Vec<(String, String)>> {
    let api = Api::load();
    let macros = include_str!("macros.h").to_owned() + &headers::defines(&api);
    let include_api = "#include \"ur_api.h\"";
    let streams =
        banner("C++17 stream operators for what ur_print.h prints. Link with the loader.")
            + "\n\n"
            + &include_str!("streams.hpp").replace("OPERATORS", &headers::stream_operators(&api));
    [
        ("ur_api", "The Unified Runtime API.", macros.as_str(), headers::api(&api)),
        (
            "ur_ddi",
            "The dispatch tables that an adapter fills.",
            include_api,
            headers::tables(&api),
        ),
        (
            "ur_print",
            "Unified Runtime values and calls as text.",
            include_api,
            headers::printers(&api),
        ),
    ]
    .into_iter()
    .map(|(name, summary, preamble, header)| {
        Ok((format!("unified-runtime/{name}.h"), translate(name, summary, preamble, header)?))
    })
    .chain([Ok(("unified-runtime/ur_print.hpp".into(), streams))])
    .collect()
}

fn banner(summary: &str) -> String {
    format!(
        "// {summary}\n//\n// Generated from crates/ur-spec by `cargo run -p ur-headers`. Do not edit.\n\
         // SPDX-License-Identifier: {}",
        env!("CARGO_PKG_LICENSE")
    )
}

fn translate(name: &str, summary: &str, preamble: &str, header: Header) -> Result<String> {
    let mut config = Config {
        language: Language::C,
        header: Some(banner(summary)),
        include_guard: Some(format!("{}_H_INCLUDED", name.to_uppercase())),
        no_includes: true,
        after_includes: Some(preamble.into()),
        cpp_compat: true,
        usize_is_size_t: true,
        style: Style::Both,
        documentation_style: DocumentationStyle::Cxx,
        ..Config::default()
    };
    config.function.args = Layout::Auto;
    config.function.prefix = Some("UR_APIEXPORT".into());
    config.export.include = header.types;

    let source = tempfile::Builder::new().prefix("api").suffix(".rs").tempfile()?;
    std::fs::write(&source, header.source.to_string())?;
    let mut text = Vec::new();
    Builder::new().with_config(config).with_src(&source).generate()?.write(&mut text);
    Ok(String::from_utf8(text)?)
}
