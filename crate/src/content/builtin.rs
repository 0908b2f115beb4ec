//! The content that the build script has checked and embedded in the program.

use std::sync::{Arc, LazyLock};

use super::Content;

static BUILTIN: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let json = include_str!(concat!(env!("OUT_DIR"), "/content.json"));
    Arc::new(crate::json::read(json).expect("the build script has checked the content"))
});

impl Content {
    /// Returns the embedded content, which is parsed on first use and then shared.
    pub fn builtin() -> Arc<Self> {
        BUILTIN.clone()
    }
}
