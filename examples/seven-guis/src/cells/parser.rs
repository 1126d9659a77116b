//! From what was typed into a cell to a formula.

use fusion_wgpu::prelude::{ParseNumberError, parse_number};

use super::address::Address;
use super::formula::{Content, Fault, Formula, Function};

/// A longer formula could nest deeply enough to overflow the stack.
const MAX_LENGTH: usize = 256;

pub(super) fn parse(typed: &str) -> Formula {
    let typed = typed.trim();
    let parsed = match (typed.strip_prefix('='), parse_number(typed)) {
        _ if typed.is_empty() => Ok(Formula::Plain(Content::Empty)),
        (Some(formula), _) => Parser::whole(formula),
        (_, Err(ParseNumberError::NotANumber)) => Ok(Formula::Plain(Content::Text(typed.into()))),
        _ => number(typed),
    };
    parsed.unwrap_or_else(|why| Formula::Plain(Content::Error(Fault("#ERROR", why))))
}

fn number(typed: &str) -> Result<Formula, String> {
    match parse_number(typed).map_err(|why| why.to_string())? {
        number if number.is_finite() => Ok(Formula::Plain(Content::Number(number))),
        _ => Err("That number is too large".into()),
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn whole(formula: &str) -> Result<Formula, String> {
        if formula.chars().count() > MAX_LENGTH {
            return Err(format!("A formula has at most {MAX_LENGTH} characters"));
        }
        let plain = formula.replace('−', "-").replace(['×', '·'], "*").replace('÷', "/");
        let mut parser = Parser { rest: &plain };
        let formula = parser.sum(false)?;
        if parser.rest.trim().is_empty() {
            Ok(formula)
        } else {
            Err(parser.expected("an operator"))
        }
    }

    fn sum(&mut self, in_call: bool) -> Result<Formula, String> {
        self.chain("+-", |parser| parser.chain("*/", |parser| parser.power(in_call)))
    }

    fn chain(
        &mut self,
        operators: &str,
        operand: impl Fn(&mut Self) -> Result<Formula, String>,
    ) -> Result<Formula, String> {
        let mut left = operand(self)?;
        while let Some(operator) = self.take(operators) {
            left = Formula::Operation(left.into(), operator, operand(self)?.into());
        }
        Ok(left)
    }

    fn power(&mut self, in_call: bool) -> Result<Formula, String> {
        let (left, operator) = match self.take("+-") {
            Some(sign) => (Formula::Plain(Content::Empty), sign),
            None => match (self.atom(in_call)?, self.take("^")) {
                (base, None) => return Ok(base),
                (base, Some(operator)) => (base, operator),
            },
        };
        Ok(Formula::Operation(left.into(), operator, self.power(in_call)?.into()))
    }

    fn atom(&mut self, in_call: bool) -> Result<Formula, String> {
        if self.take("(").is_some() {
            let inner = self.sum(false)?;
            return self.close(inner);
        }
        let word = self.word();
        if word.is_empty() {
            Err(self.expected("a number or a cell"))
        } else if !word.starts_with(|c: char| c.is_alphabetic() || c == '$') {
            // Among arguments, 1,5 could be one number or two. A semicolon anywhere settles it.
            match word.split_once(',') {
                Some((a, b)) if in_call => {
                    Err(format!("{word} is ambiguous: write {a}.{b} or {a}; {b}"))
                }
                _ => number(word),
            }
        } else if self.take("(").is_some() {
            self.call(word)
        } else if self.take(":").is_some() {
            Ok(Formula::Block(cell(word)?, cell(self.word())?))
        } else {
            cell(word).map(Formula::Cell)
        }
    }

    fn call(&mut self, name: &str) -> Result<Formula, String> {
        let function = match name.to_lowercase().as_str() {
            "sum" => Function::Sum,
            "product" => Function::Product,
            "average" | "avg" => Function::Average,
            "min" => Function::Min,
            "max" => Function::Max,
            "count" => Function::Count,
            _ => return Err(format!("{name} is not SUM, PRODUCT, AVERAGE, MIN, MAX or COUNT")),
        };
        let commas_separate = !self.rest.contains(';');
        let mut arguments = vec![self.sum(commas_separate)?];
        while self.take(",;").is_some() {
            arguments.push(self.sum(commas_separate)?);
        }
        self.close(Formula::Call(function, arguments))
    }

    /// Brackets that are still open at the end close themselves.
    fn close(&mut self, inner: Formula) -> Result<Formula, String> {
        let is_closed = self.take(")").is_some() || self.rest.is_empty();
        if is_closed { Ok(inner) } else { Err(self.expected("a closing bracket")) }
    }

    fn take(&mut self, any_of: &str) -> Option<char> {
        self.rest = self.rest.trim_start();
        let next = self.rest.chars().next().filter(|&next| any_of.contains(next))?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    /// A name or a number, which may hold a decimal comma or the sign of an exponent.
    fn word(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        let is_number = text.starts_with(|c: char| c.is_numeric() || c == '.');
        let ends_it = |&(at, c): &(usize, char)| match c {
            ',' => !(is_number && text[at + 1..].starts_with(char::is_numeric)),
            '+' | '-' => !(is_number && text[..at].ends_with(['e', 'E'])),
            _ => !(c.is_alphanumeric() || ".$".contains(c)),
        };
        let (word, rest) =
            text.split_at(text.char_indices().find(ends_it).map_or(text.len(), |end| end.0));
        self.rest = rest;
        word
    }

    fn expected(&self, what: &str) -> String {
        match self.rest.trim() {
            "" => format!("It ends where {what} should come"),
            rest => format!("Expected {what} at “{rest}”"),
        }
    }
}

fn cell(name: &str) -> Result<Address, String> {
    Address::parse(name).ok_or_else(|| format!("“{name}” is not a cell from A0 to Z99"))
}
