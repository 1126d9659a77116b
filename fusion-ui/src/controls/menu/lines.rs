//! The lines that a menu's items amount to at one moment.

use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::item::MenuItem;
use crate::prelude::*;

/// The identity of a menu's line, which stays the same while other lines come and go.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct LineId(u64);

/// An item in its place in a menu. Clones of one item are different entries.
#[derive(Clone)]
pub(super) struct MenuEntry {
    id: LineId,
    item: Rc<MenuItem>,
}

impl MenuEntry {
    pub(super) fn new(item: MenuItem) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self { id: LineId(NEXT_ID.fetch_add(1, Ordering::Relaxed)), item: Rc::new(item) }
    }

    pub(super) fn list(items: impl IntoIterator<Item = MenuItem>) -> Rc<[Self]> {
        items.into_iter().map(Self::new).collect()
    }
}

/// A command, a submenu or a divider that shows.
#[derive(Clone)]
pub(super) struct MenuLine {
    pub id: LineId,
    pub item: Rc<MenuItem>,
    pub can_be_chosen: bool,
}

impl PartialEq for MenuLine {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.can_be_chosen == other.can_be_chosen
    }
}

impl MenuLine {
    fn is_divider(&self) -> bool {
        self.item.label.is_none()
    }
}

/// Returns the lines of a menu, with groups opened and with no divider that separates nothing.
pub(super) fn lines_of(entries: &[MenuEntry]) -> Vec<MenuLine> {
    let mut lines = Vec::new();
    add_lines(entries, true, &mut lines);
    lines.pop_if(|line| line.is_divider());
    lines
}

fn add_lines(entries: &[MenuEntry], is_group_enabled: bool, lines: &mut Vec<MenuLine>) {
    for MenuEntry { id, item } in
        entries.iter().filter(|entry| entry.item.visible.is_none_or(Prop::get))
    {
        let is_enabled = is_group_enabled && item.enabled.is_none_or(Prop::get);
        if let Some(members) = item.members {
            members.with(|members| add_lines(members, is_enabled, lines));
        } else if item.label.is_some() || lines.last().is_some_and(|last| !last.is_divider()) {
            let leads_somewhere = item.children.as_deref().is_none_or(has_labelled_line);
            let can_be_chosen = is_enabled && item.label.is_some() && leads_somewhere;
            lines.push(MenuLine { id: *id, item: item.clone(), can_be_chosen });
        }
    }
}

fn has_labelled_line(entries: &[MenuEntry]) -> bool {
    entries.iter().any(|MenuEntry { item, .. }| {
        item.visible.is_none_or(Prop::get)
            && item
                .members
                .map_or(item.label.is_some(), |members| members.with(|it| has_labelled_line(it)))
    })
}

/// Returns the line with this identity, if it shows and can be chosen.
pub(super) fn find_line(lines: Computed<Vec<MenuLine>>, id: Option<LineId>) -> Option<MenuLine> {
    lines.with(|lines| lines.iter().find(|line| Some(line.id) == id && line.can_be_chosen).cloned())
}

/// Returns `id` if its line has a submenu that can be opened.
pub(super) fn if_submenu(lines: Computed<Vec<MenuLine>>, id: Option<LineId>) -> Option<LineId> {
    find_line(lines, id).filter(|line| line.item.children.is_some()).and(id)
}

/// Returns the lines that can be chosen, in the order in which the keys reach them from `from`, and
/// round the end.
pub(super) fn lines_after(
    lines: &[MenuLine],
    from: Option<LineId>,
    is_forwards: bool,
) -> Vec<LineId> {
    in_order_from(lines, from, is_forwards)
        .filter(|line| line.can_be_chosen)
        .map(|line| line.id)
        .collect()
}

/// Like [`lines_after`], with the disabled lines too. The arrow keys stop on those, so that a user of
/// a screen reader learns of them.
pub(super) fn stops_after(
    lines: &[MenuLine],
    from: Option<LineId>,
    is_forwards: bool,
) -> Vec<LineId> {
    in_order_from(lines, from, is_forwards)
        .filter(|line| !line.is_divider())
        .map(|line| line.id)
        .collect()
}

fn in_order_from(
    lines: &[MenuLine],
    from: Option<LineId>,
    is_forwards: bool,
) -> impl Iterator<Item = &MenuLine> {
    let mut order: Vec<_> = lines.iter().collect();
    if !is_forwards {
        order.reverse();
    }
    let passed = order.iter().position(|line| Some(line.id) == from).map_or(0, |at| at + 1);
    order.rotate_left(passed);
    order.into_iter()
}
