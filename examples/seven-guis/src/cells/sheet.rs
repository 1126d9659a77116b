//! The cells as state. A change reaches only the cells that depend on it.

use fusion_wgpu::prelude::*;

use super::address::Address;
use super::formula::{Content, Fault, Formula};
use super::parser::parse;

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub typed: Value<String>,
    pub content: Computed<Content>,
    formula: Computed<Formula>,
}

#[derive(Clone, Copy)]
pub(super) struct Sheet(Value<Vec<Cell>>);

impl Sheet {
    pub(super) fn new() -> Self {
        let sheet = Self(Value::default());
        // A `Computed` may not read itself, so loops are found before any formula is evaluated.
        let endless = Computed::new(move || sheet.endless());
        let cell = |address: Address| {
            let typed = Value::new(String::new());
            let formula = Computed::new(move || typed.with(|typed| parse(typed)));
            let content = Computed::new(move || match endless.with(|all| all[address.index()]) {
                true => Content::Error(Fault(
                    "#CIRCULAR",
                    "It depends on a formula that needs its own result".into(),
                )),
                false => formula.get().evaluate(&|other| sheet.cell(other).content.get()),
            });
            Cell { typed, content, formula }
        };
        sheet.0.update(|cells| cells.extend(Address::all().map(cell)));
        sheet
    }

    pub(super) fn cell(self, address: Address) -> Cell {
        self.0.with(|cells| cells[address.index()])
    }

    /// For each cell, whether it leads into a loop: it is left over once every cell that reads
    /// only finished ones is finished.
    fn endless(self) -> Vec<bool> {
        let reads: Vec<_> =
            self.0.get().iter().map(|cell| cell.formula.with(Formula::references)).collect();
        let mut readers = vec![Vec::new(); reads.len()];
        for (reader, cells) in reads.iter().enumerate() {
            cells.iter().for_each(|cell| readers[cell.index()].push(reader));
        }
        let mut waits_for: Vec<_> = reads.iter().map(Vec::len).collect();
        let mut finished: Vec<_> = (0..reads.len()).filter(|&cell| waits_for[cell] == 0).collect();
        while let Some(cell) = finished.pop() {
            for &reader in &readers[cell] {
                waits_for[reader] -= 1;
                finished.extend((waits_for[reader] == 0).then_some(reader));
            }
        }
        waits_for.iter().map(|&count| count > 0).collect()
    }
}
