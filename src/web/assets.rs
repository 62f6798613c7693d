//! The style sheets, scripts and icon, embedded in the program.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;

use super::refusal::Refusal;

const SCRIPT: &str = "text/javascript; charset=utf-8";

/// Name, media type and content.
const ASSETS: [(&str, &str, &str); 5] = [
    (
        "style.css",
        "text/css; charset=utf-8",
        concat!(include_str!("assets/page.css"), include_str!("assets/board.css")),
    ),
    ("editor.js", SCRIPT, include_str!("assets/editor.js")),
    ("steps.js", SCRIPT, include_str!("assets/steps.js")),
    ("print.js", SCRIPT, include_str!("assets/print.js")),
    ("icon.svg", "image/svg+xml", include_str!("assets/icon.svg")),
];

/// The address of an asset. It changes with the content, so browsers may keep it for ever.
pub fn address(name: &str) -> String {
    static VERSION: LazyLock<u64> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        ASSETS.hash(&mut hasher);
        hasher.finish()
    });
    format!("/assets/{name}?{:x}", *VERSION)
}

pub async fn get(Path(wanted): Path<String>) -> Result<impl IntoResponse, Refusal> {
    let asset = ASSETS.into_iter().find(|(name, ..)| *name == wanted);
    let (_, media_type, content) = asset.ok_or(Refusal::NotFound)?;
    Ok(([(CONTENT_TYPE, media_type), (CACHE_CONTROL, "max-age=31536000, immutable")], content))
}
