//! What one language's messages define and what they use, without their words.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::PathBuf,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

use crate::Result;

/// Those of `src/functions.rs`.
const FUNCTIONS: [&str; 5] = ["CAPITAL", "FORM", "ID", "LIST", "NUMBER"];

/// What one message uses, in its value and in its attributes.
#[derive(Default)]
struct Uses {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
    functions: BTreeSet<String>,
    /// The attributes that it asks of its arguments, with `FORM`.
    forms: BTreeSet<String>,
    /// The messages that it compares an argument's `ID` with.
    compared: BTreeSet<String>,
}

#[derive(Default)]
pub(crate) struct Outline {
    messages: BTreeMap<String, Uses>,
    attributes: BTreeSet<String>,
}

impl Outline {
    pub(crate) fn read(files: &[PathBuf]) -> Result<Self> {
        let mut outline = Self::default();
        for file in files {
            outline.add(&fs::read_to_string(file)?).map_err(|fault| format!("{}: {fault}", file.display()))?;
        }
        Ok(outline)
    }

    fn add(&mut self, source: &str) -> Result<()> {
        let resource = parser::parse(source).map_err(|(_, errors)| {
            let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
            format!("line {line}: {}", errors[0])
        })?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut uses = Uses::default();
            if let Some(value) = &message.value {
                uses.add_pattern(value);
            }
            for attribute in &message.attributes {
                uses.add_pattern(&attribute.value);
                self.attributes.insert(attribute.id.name.into());
            }
            if self.messages.insert(message.id.name.into(), uses).is_some() {
                return Err(format!("{} is defined twice", message.id.name).into());
            }
        }
        Ok(())
    }

    /// Fails on a use of something that is not defined, and on a form that nothing uses.
    pub(crate) fn check(&self) -> Result<()> {
        for (id, uses) in &self.messages {
            let message = uses.messages.union(&uses.compared).find(|&other| !self.messages.contains_key(other));
            let function = uses.functions.iter().find(|name| !FUNCTIONS.contains(&name.as_str()));
            let form = uses.forms.difference(&self.attributes).next();
            if let Some(missing) = message.or(function).or(form) {
                return Err(format!("{id} uses {missing}, which is not defined").into());
            }
        }
        match self.attributes.iter().find(|&form| !self.messages.values().any(|uses| uses.forms.contains(form))) {
            Some(form) => Err(format!("no message uses the form {form}").into()),
            None => Ok(()),
        }
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        self.messages.keys().map(String::as_str)
    }

    /// Returns the variables of a message, and of the messages that it refers to, which share them.
    pub(crate) fn arguments<'a>(&'a self, id: &'a str) -> BTreeSet<&'a str> {
        let mut arguments = BTreeSet::new();
        let mut seen = BTreeSet::new();
        let mut waiting = vec![id];
        while let Some(id) = waiting.pop() {
            if seen.insert(id) {
                arguments.extend(self.messages[id].variables.iter().map(String::as_str));
                waiting.extend(self.messages[id].messages.iter().map(String::as_str));
            }
        }
        arguments
    }

    /// Returns the messages that no other refers to, which only the code can have a use for.
    pub(crate) fn unreferenced(&self) -> Vec<&str> {
        self.ids().filter(|&id| !self.messages.values().any(|uses| uses.messages.contains(id))).collect()
    }
}

impl Uses {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                let is_by_id = matches!(selector, InlineExpression::FunctionReference { id, .. } if id.name == "ID");
                for variant in variants {
                    self.add_pattern(&variant.value);
                    if let VariantKey::Identifier { name } = variant.key
                        && is_by_id
                        && name != "other"
                    {
                        self.compared.insert(name.into());
                    }
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => _ = self.messages.insert(id.name.into()),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::FunctionReference { id, arguments } => {
                self.functions.insert(id.name.into());
                if let ("FORM", [_, InlineExpression::StringLiteral { value }]) = (id.name, &arguments.positional[..]) {
                    self.forms.insert((*value).into());
                }
                for argument in &arguments.positional {
                    self.add_inline(argument);
                }
            }
            _ => {}
        }
    }
}
