//! Exposes an editor's text as runs that a screen reader can move and select in.

use std::ops::Range;

use accesskit::{Action, Node, NodeId, Role, TextDirection, TextPosition, TextSelection};
use fusion_animate::Affine;
use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

use super::{NodeUpdates, ids, set_transform};
use crate::editor::{DocumentLayout, EditorMode};
use crate::text::VisualRow;
use crate::tree::{EditorLink, Tree, ViewId, content_to_view_transform};

/// The most bytes in a character, and characters in a text run, since AccessKit counts both in a
/// `u8`.
const MAX_RUN_LENGTH: usize = u8::MAX as usize;

/// The text runs that were last sent to assistive technology for an editor. They share a container
/// node, whose transform scrolls them all.
pub(super) struct LastSentText {
    container_id: NodeId,
    container: Node,
    paragraphs: Vec<LastSentParagraph>,
    /// The revisions of the editor's text and layout when its text runs were last sent to assistive
    /// technology.
    revision: Option<(u64, u64)>,
}

/// The cache key that decides whether a paragraph's text runs must be sent to assistive technology
/// again.
#[derive(PartialEq)]
struct ParagraphKey {
    id: u64,
    first_row: usize,
    break_length: usize,
}

struct LastSentParagraph {
    key: ParagraphKey,
    start: usize,
    runs: Vec<TextRun>,
}

struct TextRun {
    id: NodeId,
    /// Where each character starts in the paragraph, and where the last one ends.
    bounds: Vec<usize>,
}

struct TextRunCharacter {
    bytes: Range<usize>,
    left: f64,
    right: f64,
    right_to_left: bool,
}

impl Default for LastSentText {
    fn default() -> Self {
        Self {
            container_id: ids::allocate_node_id(),
            container: Node::new(Role::GenericContainer),
            paragraphs: Vec::new(),
            revision: None,
        }
    }
}

impl LastSentText {
    pub(super) fn update_text_nodes(
        &mut self,
        tree: &Tree,
        id: ViewId,
        link: &EditorLink,
        field: &mut Node,
        nodes: &mut NodeUpdates,
    ) {
        let mut editor = link.editor.borrow_mut();
        let mut container = self.container.clone();
        if self.update_runs(&mut editor.document, nodes) {
            let runs = self.paragraphs.iter().flat_map(|paragraph| &paragraph.runs);
            container.set_children(runs.map(|run| run.id).collect::<Vec<_>>());
        }
        let corner = content_to_view_transform(tree, link.content)
            * Affine::translate(editor.document_origin());
        let around = tree.ancestors(link.content).take_while(|&outer| outer != id);
        set_transform(
            &mut container,
            around.fold(corner, |inner, outer| tree.affine_to_parent(outer) * inner),
        );
        if container != self.container {
            self.container = container.clone();
            nodes.push((self.container_id, container));
        }
        field.push_child(self.container_id);

        let (anchor, caret) = editor.selection_in_display_text();
        if let (Some(anchor), Some(focus)) =
            (self.text_position_at(anchor), self.text_position_at(caret))
        {
            field.set_text_selection(TextSelection { anchor, focus });
        }
        if editor.is_password() {
            field.set_role(Role::PasswordInput);
        } else if editor.mode == EditorMode::MultiLine {
            field.set_role(Role::MultilineTextInput);
            // The runs hold the text. A copy in the value would be sent whole at every key.
            field.clear_value();
        }
        if !field.is_disabled() {
            field.add_action(Action::SetTextSelection);
            if editor.is_editable() {
                field.add_action(Action::SetValue);
                field.add_action(Action::ReplaceSelectedText);
            }
        }
    }

    /// Sends assistive technology the text runs of the paragraphs that changed or moved. Returns
    /// false if the document is unchanged.
    fn update_runs(&mut self, document: &mut DocumentLayout, nodes: &mut NodeUpdates) -> bool {
        let revision = (document.revision, document.layout_revision);
        let old = self.revision.replace(revision);
        if old == Some(revision) {
            return false;
        }
        let has_same_layout =
            old.is_some_and(|(_, layout_revision)| layout_revision == document.layout_revision);
        let mut kept: FxHashMap<_, _> =
            self.paragraphs.drain(..).map(|sent| (sent.key.id, sent)).collect();
        document.measure();
        for index in 0..document.paragraphs.len() {
            let paragraph = &document.paragraphs[index];
            let start = paragraph.start;
            let break_length =
                document.paragraph_end(index) - start - paragraph.layout.text().len();
            let key =
                ParagraphKey { id: paragraph.id, first_row: paragraph.first_row, break_length };
            let runs = match kept.remove(&key.id) {
                Some(sent) if sent.key == key && has_same_layout => sent.runs,
                sent => paragraph_runs(
                    document,
                    index,
                    break_length > 0,
                    sent.map_or(Vec::new(), |sent| sent.runs),
                    nodes,
                ),
            };
            self.paragraphs.push(LastSentParagraph { key, start, runs });
        }
        true
    }

    fn text_position_at(&self, offset: usize) -> Option<TextPosition> {
        let paragraph = self.paragraphs.iter().rfind(|paragraph| paragraph.start <= offset)?;
        let offset = offset - paragraph.start;
        let run = paragraph.runs.iter().rfind(|run| run.bounds[0] <= offset)?;
        let character_index = run.bounds.partition_point(|&bound| bound <= offset) - 1;
        Some(TextPosition { node: run.id, character_index })
    }

    pub(super) fn byte_offset_of(&self, position: TextPosition) -> Option<usize> {
        self.paragraphs.iter().find_map(|paragraph| {
            let run = paragraph.runs.iter().find(|run| run.id == position.node)?;
            Some(paragraph.start + run.bounds.get(position.character_index)?)
        })
    }
}

/// Builds a paragraph's AccessKit text runs, one for each stretch of one text direction in a row.
/// The node ids of the `old` runs are reused.
fn paragraph_runs(
    document: &mut DocumentLayout,
    index: usize,
    has_break: bool,
    old: Vec<TextRun>,
    nodes: &mut NodeUpdates,
) -> Vec<TextRun> {
    let paragraph = &document.paragraphs[index];
    let leading = document.style.leading();
    let first_row = paragraph.first_row;
    let mut text = paragraph.layout.text().to_owned();
    let words: Vec<_> = text.unicode_word_indices().map(|(start, _)| start).collect();
    text.extend(has_break.then_some('\n'));
    let mut node_ids =
        old.into_iter().map(|run| run.id).chain(std::iter::repeat_with(ids::allocate_node_id));
    let row_count = document.row_count_of(index);
    let mut runs = Vec::new();
    for number in 0..row_count {
        let row = document.positioned_row(first_row + number).row;
        let end = if number + 1 == row_count { text.len() } else { row.bytes.end };
        let characters = row_characters(&text, row.bytes.start..end, row);
        let direction_runs = characters.chunk_by(|a, b| a.right_to_left == b.right_to_left);
        let mut pieces: Vec<_> =
            direction_runs.flat_map(|direction_run| direction_run.chunks(MAX_RUN_LENGTH)).collect();
        pieces.extend(characters.is_empty().then_some(&[][..]));
        let line: Vec<_> = node_ids.by_ref().take(pieces.len()).collect();
        let top = (first_row + number) as f64 * leading;
        for (at, piece) in pieces.into_iter().enumerate() {
            let start = piece.first().map_or(row.bytes.start, |first| first.bytes.start);
            let bounds: Vec<_> =
                [start].into_iter().chain(piece.iter().map(|each| each.bytes.end)).collect();
            let mut node = text_run_node(piece, row, top..top + leading);
            node.set_value(&text[start..bounds[piece.len()]]);
            let starts_word = |&at: &usize| words.binary_search(&bounds[at]).is_ok();
            node.set_word_starts(
                (0..piece.len()).filter(starts_word).map(|at| at as u8).collect::<Vec<_>>(),
            );
            if let Some(&previous) = line[..at].last() {
                node.set_previous_on_line(previous);
            }
            if let Some(&next) = line.get(at + 1) {
                node.set_next_on_line(next);
            }
            nodes.push((line[at], node));
            runs.push(TextRun { id: line[at], bounds });
        }
    }
    runs
}

/// Returns the characters of a text row in logical order, for assistive technology. A character
/// with no box stands where the previous one ends.
fn row_characters(text: &str, bytes: Range<usize>, row: &VisualRow) -> Vec<TextRunCharacter> {
    let boxes: FxHashMap<_, _> =
        row.boxes.iter().map(|grapheme_box| (grapheme_box.bytes.start, grapheme_box)).collect();
    let mut x = row.horizontal_extent().0;
    let mut right_to_left = row.right_to_left;
    let mut characters = Vec::new();
    for (at, grapheme) in text[bytes.clone()].grapheme_indices(true) {
        let mut start = bytes.start + at;
        let end = start + grapheme.len();
        while start < end {
            let cut = text.floor_char_boundary(end.min(start + MAX_RUN_LENGTH));
            let grapheme_box = boxes.get(&start);
            let (left, right) =
                grapheme_box.map_or((x, x), |grapheme_box| (grapheme_box.left, grapheme_box.right));
            right_to_left =
                grapheme_box.map_or(right_to_left, |grapheme_box| grapheme_box.right_to_left);
            x = if right_to_left { left } else { right };
            characters.push(TextRunCharacter { bytes: start..cut, left, right, right_to_left });
            start = cut;
        }
    }
    characters
}

fn text_run_node(characters: &[TextRunCharacter], row: &VisualRow, height: Range<f64>) -> Node {
    let right_to_left = characters.first().is_some_and(|first| first.right_to_left);
    let left = characters
        .iter()
        .map(|each| each.left)
        .reduce(f64::min)
        .unwrap_or(row.horizontal_extent().0);
    let right = characters.iter().map(|each| each.right).fold(left, f64::max);
    let each = |read: &dyn Fn(&TextRunCharacter) -> f64| -> Vec<_> {
        characters.iter().map(|each| read(each) as f32).collect()
    };
    let mut node = Node::new(Role::TextRun);
    node.set_bounds(accesskit::Rect::new(left, height.start, right, height.end));
    node.set_text_direction(if right_to_left {
        TextDirection::RightToLeft
    } else {
        TextDirection::LeftToRight
    });
    node.set_character_lengths(
        characters.iter().map(|each| each.bytes.len() as u8).collect::<Vec<_>>(),
    );
    node.set_character_positions(each(&|it| {
        if right_to_left { right - it.right } else { it.left - left }
    }));
    node.set_character_widths(each(&|it| it.right - it.left));
    node
}
