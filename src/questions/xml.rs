//! XML as a tree, one child of the root at a time, so that a large file takes little memory.

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::{Format, ImportError, Result, line_finder};

/// Deeper than any quiz. Dropping a tree takes one call for each level.
const MOST_NESTED: usize = 32;
const MAX_ELEMENTS_IN_ONE: usize = 100_000;

#[derive(Debug, Default)]
pub struct Element {
    pub name: String,
    attributes: Vec<(String, String)>,
    pub text: String,
    children: Vec<Element>,
}

impl Element {
    fn of(start: &BytesStart) -> Self {
        let attributes = start.attributes().flatten().take(16);
        let attributes = attributes.map(|it| (it.key.as_ref().to_owned(), it.value.into_owned()));
        Self {
            name: start.local_name().as_ref().into(),
            attributes: attributes.collect(),
            ..Self::default()
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn children(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// The text of the first child with that name.
    pub fn text_of(&self, name: &str) -> &str {
        self.children(name).next().map_or("", |child| child.text.trim())
    }
}

/// Gives each child of the root to `take`, with its line. The root must have that name.
pub fn read(text: &str, root: &str, mut take: impl FnMut(usize, Element) -> Result) -> Result {
    let (mut reader, mut line_at) = (Reader::from_str(text), line_finder(text));
    reader.config_mut().expand_empty_elements = true;
    let damaged = |line| ImportError::Damaged { format: Format::Xml, line };
    let (mut open, mut line, mut elements) = (Vec::<Element>::new(), 0, 0);
    loop {
        let offset = text.floor_char_boundary(reader.buffer_position() as usize);
        let event = reader.read_event().map_err(|_| damaged(Some(line_at(offset))))?;
        let more = match event {
            Event::Start(start) => {
                if open.len() == 1 {
                    (line, elements) = (line_at(offset), 0);
                }
                elements += 1;
                open.push(Element::of(&start));
                if open[0].name != root
                    || open.len() > MOST_NESTED
                    || elements > MAX_ELEMENTS_IN_ONE
                {
                    return Err(ImportError::Foreign(Format::Xml));
                }
                continue;
            }
            Event::End(_) => {
                match (open.pop(), &mut open[..]) {
                    (Some(element), [_]) => take(line, element)?,
                    (Some(element), [.., parent]) => parent.children.push(element),
                    _ => return Ok(()),
                }
                continue;
            }
            Event::Eof => return Err(damaged(None)),
            Event::Text(text) => text.into_inner(),
            Event::CData(text) => text.into_inner(),
            Event::GeneralRef(name) => {
                html_escape::decode_html_entities(&format!("&{};", &*name)).into_owned().into()
            }
            _ => continue,
        };
        if let [_, .., element] = &mut open[..] {
            element.text += &more;
        }
    }
}
