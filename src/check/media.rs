//! A mod's pictures, fonts and sounds.

use std::path::Path;

use resvg::usvg::roxmltree::{self, ParsingOptions};

use super::{Checker, Severity};
use crate::assets::art::{Drawing, read_font};
use crate::assets::sound::{Effects, Score};
use crate::files::{Document, FileError, Mod, is_font, is_picture};

impl Checker {
    pub(super) fn check_media(&mut self, checked: &Mod) {
        for asset in checked.assets() {
            let name = checked.file_of(asset);
            let result = match asset {
                _ if !self.is_read(checked, asset) => Ok(()),
                _ if is_picture(asset) => checked.bytes(asset).and_then(|bytes| self.check_picture(&name, &bytes)),
                _ if is_font(asset) => checked.bytes(asset).and_then(|bytes| read_font(&name, bytes)).map(drop),
                Effects::PATH => checked.document(asset).and_then(|file| Effects::parse(&file)).map(drop),
                _ if asset.starts_with("sound/") => {
                    checked.document(asset).and_then(|file| Score::parse(&file)).map(drop)
                }
                _ => Ok(()),
            };
            self.errors(result.err());
        }
    }

    pub(super) fn check_picture(&mut self, name: &Path, bytes: &[u8]) -> Result<(), FileError> {
        Drawing::decode(name, bytes)?;
        if let Ok(file) = Document::decode(name, bytes) {
            self.check_undrawn(&file);
        }
        Ok(())
    }

    fn check_undrawn(&mut self, file: &Document) {
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        let Ok(svg) = roxmltree::Document::parse_with_options(file.text(), options) else { return };
        let holds_svg = |node: &roxmltree::Node| node.attributes().any(|it| it.value().starts_with("data:image/svg"));
        if let Some(image) = svg.descendants().find(|node| node.tag_name().name() == "image" && !holds_svg(node)) {
            let cause = "an <image> in an SVG is not drawn; use the PNG or JPEG itself, which can have the SVG's name";
            self.add(Severity::Error, file.error_at(image.range().start, cause));
        }
        if let Some(text) = svg.descendants().find(|node| node.tag_name().name() == "text") {
            let cause = "<text> in an SVG is not drawn; turn it into paths, or put a Text node over the picture";
            self.add(Severity::Warning, file.error_at(text.range().start, cause));
        }
    }
}
