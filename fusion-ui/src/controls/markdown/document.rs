//! Parses Markdown into blocks that can be compared, so that only those which change are shown anew.

use std::iter::Peekable;

use pulldown_cmark::{Alignment, Event, LinkType, Options, Parser, Tag, TagEnd};

use crate::prelude::TextAlign;

/// How deeply quotes and lists nest. The content of deeper ones shows at this depth.
const MAX_DEPTH: usize = 16;

#[derive(Clone, PartialEq)]
pub(super) enum Block {
    /// A paragraph, or a heading of a level from 1 to 6.
    Text {
        heading: Option<u8>,
        content: Vec<Inline>,
    },
    Quote(Vec<Block>),
    List(Vec<ListItem>),
    /// Code, or HTML.
    Code(String),
    Table(Table),
    Rule,
}

#[derive(Clone, PartialEq)]
pub(super) struct ListItem {
    pub marker: Marker,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Marker {
    Bullet,
    Number(u64),
    Task { is_done: bool },
}

#[derive(Clone, PartialEq, Default)]
pub(super) struct Table {
    pub columns: Vec<TextAlign>,
    /// The cells row by row, starting with the headers.
    pub cells: Vec<Vec<Inline>>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Inline {
    Words(Vec<(String, Format)>),
    Image(InlineImage),
}

pub(super) fn has_no_words(content: &[Inline]) -> bool {
    content.iter().all(|inline| matches!(inline, Inline::Image(_)))
}

#[derive(Clone, PartialEq, Default)]
pub(super) struct InlineImage {
    pub url: String,
    pub description: String,
    pub link: Option<String>,
}

#[derive(Clone, PartialEq, Default)]
pub(super) struct Format {
    pub is_italic: bool,
    pub is_bold: bool,
    pub is_struck: bool,
    pub is_code: bool,
    pub link: Option<String>,
}

/// Parses a document. Unless `has_images`, an image is its description.
pub(super) fn parse(source: &str, has_images: bool) -> Vec<Block> {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
    let events =
        Parser::new_ext(source.strip_prefix('\u{feff}').unwrap_or(source), options).peekable();
    Reader { events, has_images, task: None }.read_blocks(0)
}

struct Reader<'a> {
    events: Peekable<Parser<'a>>,
    has_images: bool,
    /// The marker of the list item that is being read, if that is a task.
    task: Option<Marker>,
}

fn is_inline(event: &Event<'_>) -> bool {
    use TagEnd::{Emphasis, Image, Link, Strikethrough, Strong};
    let end = match event {
        Event::Start(tag) => tag.to_end(),
        Event::End(end) => *end,
        Event::Rule | Event::Html(_) => return false,
        _ => return true,
    };
    matches!(end, Emphasis | Strong | Strikethrough | Link | Image)
}

impl Reader<'_> {
    /// Reads blocks up to the end of their container, and consumes that end.
    fn read_blocks(&mut self, depth: usize) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut flattened = 0;
        while let Some(next) = self.events.peek() {
            // The items of a tight list hold their text with no paragraph around it.
            if is_inline(next) {
                blocks.push(Block::Text { heading: None, content: self.read_inlines() });
                continue;
            }
            match self.events.next() {
                Some(Event::Start(Tag::Paragraph)) => {
                    blocks.push(Block::Text { heading: None, content: self.read_leaf() })
                }
                Some(Event::Start(Tag::Heading { level, .. })) => blocks
                    .push(Block::Text { heading: Some(level as u8), content: self.read_leaf() }),
                Some(Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock)) => {
                    blocks.push(self.read_code())
                }
                Some(Event::Start(Tag::Table(columns))) => blocks.push(self.read_table(&columns)),
                Some(Event::Start(Tag::BlockQuote(_))) if depth < MAX_DEPTH => {
                    blocks.push(Block::Quote(self.read_blocks(depth + 1)))
                }
                Some(Event::Start(Tag::List(first))) if depth < MAX_DEPTH => {
                    blocks.push(self.read_list(first, depth + 1))
                }
                Some(Event::Rule) => blocks.push(Block::Rule),
                Some(Event::Start(_)) => flattened += 1,
                _ if flattened > 0 => flattened -= 1,
                _ => break,
            }
        }
        blocks
    }

    fn read_list(&mut self, first_number: Option<u64>, depth: usize) -> Block {
        let outer_task = self.task.take();
        let mut items = Vec::new();
        while let Some(Event::Start(Tag::Item)) = self.events.next() {
            let blocks = self.read_blocks(depth);
            let number = first_number.map(|first| Marker::Number(first + items.len() as u64));
            items.push(ListItem {
                marker: self.task.take().or(number).unwrap_or(Marker::Bullet),
                blocks,
            });
        }
        self.task = outer_task;
        Block::List(items)
    }

    fn read_code(&mut self) -> Block {
        let mut code = String::new();
        while let Some(Event::Text(text) | Event::Html(text)) = self.events.next() {
            code += &text;
        }
        Block::Code(code.strip_suffix('\n').unwrap_or(&code).into())
    }

    fn read_table(&mut self, columns: &[Alignment]) -> Block {
        let align = |alignment: &Alignment| match alignment {
            Alignment::Center => TextAlign::Center,
            Alignment::Right => TextAlign::End,
            Alignment::Left | Alignment::None => TextAlign::Start,
        };
        let mut cells = Vec::new();
        while let Some(event) = self.events.next().filter(|it| *it != Event::End(TagEnd::Table)) {
            if event == Event::Start(Tag::TableCell) {
                cells.push(self.read_leaf());
            }
        }
        Block::Table(Table { columns: columns.iter().map(align).collect(), cells })
    }

    /// Reads the content of a paragraph, a heading or a cell, and consumes its end.
    fn read_leaf(&mut self) -> Vec<Inline> {
        let content = self.read_inlines();
        self.events.next();
        content
    }

    fn read_inlines(&mut self) -> Vec<Inline> {
        let mut content = Vec::new();
        let mut formats = Vec::new();
        let mut format = Format::default();
        while let Some(event) = self.events.next_if(is_inline) {
            match event {
                Event::Start(Tag::Image { dest_url, .. }) => {
                    let description = self.read_description();
                    match self.has_images {
                        true => content.push(Inline::Image(InlineImage {
                            url: dest_url.into_string(),
                            description,
                            link: format.link.clone(),
                        })),
                        false => add_words(&mut content, &description, &format),
                    }
                }
                Event::Start(tag) => {
                    formats.push(format.clone());
                    format.apply(tag);
                }
                Event::End(_) => format = formats.pop().unwrap_or_default(),
                Event::Code(code) => {
                    add_words(&mut content, &code, &Format { is_code: true, ..format.clone() })
                }
                Event::TaskListMarker(is_done) => self.task = Some(Marker::Task { is_done }),
                other => add_words(&mut content, plain_text(&other), &format),
            }
        }
        if content.len() > 1 {
            content.retain_mut(trim_words);
        }
        content
    }

    /// Reads an image's description as plain text, and consumes the image's end.
    fn read_description(&mut self) -> String {
        let mut description = String::new();
        let mut depth = 1;
        while depth > 0
            && let Some(event) = self.events.next()
        {
            depth += i32::from(matches!(event, Event::Start(_)))
                - i32::from(matches!(event, Event::End(_)));
            description += plain_text(&event);
        }
        description
    }
}

impl Format {
    fn apply(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::Emphasis => self.is_italic = true,
            Tag::Strong => self.is_bold = true,
            Tag::Strikethrough => self.is_struck = true,
            Tag::Link { link_type: LinkType::Email, dest_url, .. } => {
                self.link = Some(format!("mailto:{dest_url}"))
            }
            Tag::Link { dest_url, .. } => self.link = Some(dest_url.into_string()),
            _ => {}
        }
    }
}

/// Removes the spaces at the ends of words that lie beside an image. Returns whether anything is left.
fn trim_words(inline: &mut Inline) -> bool {
    let Inline::Words(words) = inline else { return true };
    if let Some((first, _)) = words.first_mut() {
        *first = first.trim_start().into();
    }
    if let Some((last, _)) = words.last_mut() {
        last.truncate(last.trim_end().len());
    }
    words.iter().any(|(text, _)| !text.is_empty())
}

fn plain_text<'a>(event: &'a Event<'_>) -> &'a str {
    match event {
        Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => text,
        Event::SoftBreak => " ",
        Event::HardBreak => "\n",
        _ => "",
    }
}

fn add_words(content: &mut Vec<Inline>, text: &str, format: &Format) {
    match content.last_mut() {
        Some(Inline::Words(words)) => match words.last_mut() {
            Some((last, last_format)) if last_format == format => *last += text,
            _ => words.push((text.into(), format.clone())),
        },
        _ => content.push(Inline::Words(vec![(text.into(), format.clone())])),
    }
}
