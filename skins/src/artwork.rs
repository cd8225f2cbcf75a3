//! A skin's SVG: where its screen and keys are, and how it looks with a key pressed.

use candybar_midp::{Key, Rect};
use resvg::tiny_skia::{self, Pixmap, Transform};
use resvg::usvg::{self, ImageHrefResolver, Node, Options, Resolvers, Tree, roxmltree};

use crate::FileError;
use crate::description::Paint;

/// The longest side of a drawing, so that the window for it is one that a desktop can have.
const MAX_SIDE: f32 = 4096.0;

pub struct Artwork {
    plain: Tree,
    /// The same drawing with every key pressed.
    pressed: Tree,
    screen: tiny_skia::Rect,
}

/// Why artwork can't be used.
pub enum Fault {
    InSvg(FileError),
    /// The drawing has no gradient with the id that `skin.toml` gives.
    NoGradient(String),
}

fn id_of(key: Key) -> String {
    format!("key-{key}")
}

impl Artwork {
    pub fn parse(file: &str, svg: &str, pressed: &Paint) -> Result<Self, Fault> {
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(svg, options).map_err(|error| {
            let line = Some(error.pos().row as usize);
            Fault::InSvg(FileError { line, ..FileError::whole(file, error) })
        })?;
        let fault = |node: roxmltree::Node, cause: &str| {
            Fault::InSvg(FileError::at(file, svg, node.range().start, cause))
        };
        let with_id =
            |id: &str| document.descendants().find(|node| node.attribute("id") == Some(id));
        if let Some((node, cause)) =
            document.descendants().find_map(|node| Some((node, complaint(node)?)))
        {
            return Err(fault(node, &cause));
        }
        let fill = match pressed {
            Paint::Color(rgb) => format!("#{:06x}", rgb.0.to_argb() & 0xFF_FFFF),
            Paint::Gradient(id) if with_id(id).is_some() => format!("url(#{id})"),
            Paint::Gradient(id) => return Err(Fault::NoGradient(id.clone())),
        };
        let keys: Vec<String> = Key::all().map(|key| format!("#{0}, #{0} *", id_of(key))).collect();
        let style = format!(
            "{} {{ fill: {fill} !important; fill-opacity: 1 !important }}",
            keys.join(", ")
        );

        let root = document.root_element();
        let tree = |style_sheet: Option<String>| {
            // A skin is only what is in its two files.
            let image_href = ImageHrefResolver {
                resolve_string: Box::new(|_, _, _| None),
                ..Default::default()
            };
            let options = Options { style_sheet, ..Options::default() };
            Tree::from_xmltree(&document, &options, &Resolvers { image_href })
                .map_err(|error| fault(root, &error.to_string()))
        };
        let (plain, pressed) = (tree(None)?, tree(Some(style))?);
        if plain.size().width().max(plain.size().height()) > MAX_SIDE {
            return Err(fault(
                root,
                &format!("the drawing is more than {MAX_SIDE} pixels wide or high"),
            ));
        }
        let screen = plain.node_by_id("screen").and_then(Node::abs_bounding_box);
        let is_inside = |screen: &tiny_skia::Rect| {
            let page = plain.size().to_rect(0.0, 0.0);
            screen.width().min(screen.height()) >= 1.0
                && page.and_then(|page| page.intersect(screen)) == Some(*screen)
        };
        let screen = screen.filter(is_inside).ok_or_else(|| {
            fault(
                with_id("screen").unwrap_or(root),
                "the drawing needs a shape with id=\"screen\" inside its page",
            )
        })?;
        Ok(Self { plain, pressed, screen })
    }

    pub fn size(&self) -> usvg::Size {
        self.plain.size()
    }

    /// Where the screen is, in the pixels of a `view`.
    pub fn screen(&self, view: Transform) -> Rect {
        let area = self.screen.transform(view).and_then(|area| area.round());
        area.map(pixels).unwrap_or_default()
    }

    /// The pixels of a `view` that a key touches, if the drawing has that key.
    pub fn key_area(&self, key: Key, view: Transform) -> Option<Rect> {
        let node = self.pressed.node_by_id(&id_of(key))?;
        node.abs_stroke_bounding_box()?.transform(view)?.round_out().map(pixels)
    }

    /// An `area` of a `view` of the drawing, with its keys plain or all pressed.
    pub fn render(&self, view: Transform, area: Rect, pressed: bool) -> Option<Pixmap> {
        let (mut pixmap, view) = canvas(area, view)?;
        resvg::render(
            if pressed { &self.pressed } else { &self.plain },
            view,
            &mut pixmap.as_mut(),
        );
        Some(pixmap)
    }

    /// An `area` of a `view` of one key alone.
    fn render_key(&self, key: Key, view: Transform, area: Rect) -> Option<Pixmap> {
        let (mut pixmap, view) = canvas(area, view)?;
        let node = self.pressed.node_by_id(&id_of(key))?;
        // resvg applies a group's own transform but no ancestor's, and moves the node to the origin.
        let own =
            if let Node::Group(group) = node { group.transform() } else { Transform::identity() };
        let bounds = node.abs_layer_bounding_box()?;
        let view = view.pre_concat(node.abs_transform()).pre_concat(own.invert()?);
        resvg::render_node(node, view.pre_translate(bounds.x(), bounds.y()), &mut pixmap.as_mut())?;
        Some(pixmap)
    }

    /// The key at each pixel of an `area` of a `view`. Where shapes overlap, as a centre key does
    /// the arrows around it, the smallest has the pixel.
    pub fn keys_in(&self, area: Rect, view: Transform) -> Vec<Option<Key>> {
        let keys = Key::all().filter_map(|key| Some((key, self.key_area(key, view)?)));
        let mut keys: Vec<_> =
            keys.filter(|(_, bounds)| !bounds.intersection(area).is_empty()).collect();
        keys.sort_by_key(|(_, bounds)| bounds.size().area());
        let mut owners = vec![None; area.size().area()];
        for (key, shape) in
            keys.into_iter().filter_map(|(key, _)| Some((key, self.render_key(key, view, area)?)))
        {
            for (owner, _) in
                owners.iter_mut().zip(shape.pixels()).filter(|(_, pixel)| pixel.alpha() > 0)
            {
                owner.get_or_insert(key);
            }
        }
        owners
    }
}

/// What is wrong with an element that would otherwise be left out without a word.
fn complaint(node: roxmltree::Node) -> Option<String> {
    match (node.tag_name().name(), node.attribute("id").and_then(|id| id.strip_prefix("key-"))) {
        ("text", _) => Some("text is not drawn; convert it to paths".into()),
        ("image", _) => Some("embedded pictures are not drawn; use shapes".into()),
        (_, Some(name)) => match name.parse::<Key>() {
            Ok(key) if key.to_string() == name => None,
            Ok(key) => Some(format!("write this id as \"{}\"", id_of(key))),
            Err(no_key) => Some(no_key),
        },
        _ => None,
    }
}

/// A clear pixmap for an `area`, and the `view` moved to draw on it.
fn canvas(area: Rect, view: Transform) -> Option<(Pixmap, Transform)> {
    let pixmap = Pixmap::new(area.width.try_into().ok()?, area.height.try_into().ok()?)?;
    Some((pixmap, view.post_translate(-area.x as f32, -area.y as f32)))
}

fn pixels(area: tiny_skia::IntRect) -> Rect {
    Rect::new(area.x(), area.y(), area.width() as i32, area.height() as i32)
}
