//! Rewrites the headers in `include/unified-runtime`.

fn main() -> anyhow::Result<()> {
    for (name, text) in ur_headers::render()? {
        std::fs::write(ur_headers::include_directory().join(name), text)?;
    }
    Ok(())
}
