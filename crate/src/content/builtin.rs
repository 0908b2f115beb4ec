use std::sync::{Arc, LazyLock};

use super::Content;

static BUILTIN: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let json = include_str!(concat!(env!("OUT_DIR"), "/content.json"));
    Arc::new(crate::json::read(json).expect("the build script has checked the content"))
});

impl Content {
    /// The game's own content.
    pub fn builtin() -> Arc<Self> {
        BUILTIN.clone()
    }
}
