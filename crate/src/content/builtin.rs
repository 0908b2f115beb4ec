//! The content that the build script has checked and embedded in the program.

use std::sync::{Arc, LazyLock};

use super::Content;

static BUILTIN: LazyLock<Arc<Content>> = LazyLock::new(|| {
    #[cfg(all(test, not(target_arch = "wasm32")))]
    if let Some(folder) = super::source::folder_under_test() {
        let sources = super::source::read(&folder).unwrap_or_else(|fault| panic!("{fault}"));
        return super::source::load(&sources)
            .unwrap_or_else(|all| panic!("{}", all.join("\n")))
            .into();
    }
    let compiled = include_bytes!(concat!(env!("OUT_DIR"), "/content.bin"));
    Arc::new(postcard::from_bytes(compiled).expect("the build script wrote it from the same types"))
});

impl Content {
    /// Returns the embedded content, which is unpacked on first use and then shared.
    pub fn builtin() -> Arc<Self> {
        BUILTIN.clone()
    }
}
