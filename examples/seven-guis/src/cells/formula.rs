//! What a formula is, and what it comes to.

use super::address::Address;

/// What a cell shows.
#[derive(Clone, PartialEq, Default)]
pub(super) enum Content {
    #[default]
    Empty,
    Number(f64),
    Text(String),
    Error(Fault),
}

/// A short code for the cell, and a sentence that says why.
#[derive(Clone, PartialEq)]
pub(super) struct Fault(pub &'static str, pub String);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Function {
    Sum,
    Product,
    Average,
    Min,
    Max,
    Count,
}

#[derive(Clone, PartialEq)]
pub(super) enum Formula {
    Plain(Content),
    Cell(Address),
    /// Only as an argument of a function.
    Block(Address, Address),
    Operation(Box<Formula>, char, Box<Formula>),
    Call(Function, Vec<Formula>),
}

type Read<'a> = &'a dyn Fn(Address) -> Content;

impl Formula {
    /// Every cell that it reads.
    pub(super) fn references(&self) -> Vec<Address> {
        match self {
            Self::Plain(_) => Vec::new(),
            Self::Cell(cell) => vec![*cell],
            Self::Block(from, to) => from.block_to(*to).collect(),
            Self::Operation(left, _, right) => [left.references(), right.references()].concat(),
            Self::Call(_, arguments) => arguments.iter().flat_map(Self::references).collect(),
        }
    }

    pub(super) fn evaluate(&self, read: Read) -> Content {
        let number = match self {
            Self::Plain(content) => return content.clone(),
            Self::Cell(cell) => return read(*cell),
            Self::Block(..) => Err(Fault("#VALUE", "A range needs a function, such as SUM".into())),
            Self::Operation(left, operator, right) => operate(left, *operator, right, read),
            Self::Call(function, arguments) => call(*function, arguments, read),
        };
        match number {
            Ok(number) if number.is_finite() => Content::Number(number),
            Ok(_) => Content::Error(Fault("#NUM", "The result is too large, or not real".into())),
            Err(fault) => Content::Error(fault),
        }
    }

    fn number(&self, read: Read) -> Result<f64, Fault> {
        match self.evaluate(read) {
            Content::Empty => Ok(0.0),
            Content::Number(number) => Ok(number),
            Content::Text(text) => Err(Fault("#VALUE", format!("“{text}” is not a number"))),
            Content::Error(fault) => Err(fault),
        }
    }
}

fn operate(left: &Formula, operator: char, right: &Formula, read: Read) -> Result<f64, Fault> {
    let (left, right) = (left.number(read)?, right.number(read)?);
    match operator {
        '+' => Ok(left + right),
        '-' => Ok(left - right),
        '*' => Ok(left * right),
        '/' => divide(left, right),
        _ => Ok(left.powf(right)),
    }
}

fn divide(left: f64, right: f64) -> Result<f64, Fault> {
    if right == 0.0 { Err(Fault("#DIV/0", "It divides by zero".into())) } else { Ok(left / right) }
}

/// Like any spreadsheet's, the functions pass over empty cells and text.
fn call(function: Function, arguments: &[Formula], read: Read) -> Result<f64, Fault> {
    let contents = arguments.iter().flat_map(|argument| match argument {
        Formula::Block(from, to) => from.block_to(*to).map(read).collect(),
        single => vec![single.evaluate(read)],
    });
    let mut numbers = Vec::new();
    for content in contents {
        match content {
            Content::Number(number) => numbers.push(number),
            Content::Error(fault) => return Err(fault),
            Content::Empty | Content::Text(_) => {}
        }
    }
    let (count, numbers) = (numbers.len() as f64, numbers.into_iter());
    match function {
        Function::Sum => Ok(numbers.sum()),
        Function::Product => Ok(numbers.reduce(|a, b| a * b).unwrap_or(0.0)),
        Function::Average => divide(numbers.sum(), count),
        Function::Min => Ok(numbers.reduce(f64::min).unwrap_or(0.0)),
        Function::Max => Ok(numbers.reduce(f64::max).unwrap_or(0.0)),
        Function::Count => Ok(count),
    }
}
