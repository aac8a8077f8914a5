//! What one language's messages define and what they use, without their words.

use std::{
    collections::{BTreeMap, BTreeSet},
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource, VariantKey},
    parser, serializer,
};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Those of `oakboard-text`.
const FUNCTIONS: [&str; 5] = ["CAPITAL", "FORM", "ID", "LIST", "NUMBER"];

/// Returns the Fluent files of a folder, by name.
pub fn files_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();
    Ok(files)
}

/// What one message has, and what it uses in its value and in its attributes.
#[derive(Default)]
struct Uses {
    /// Without its comment, and laid out in one way.
    source: String,
    has_value: bool,
    attributes: BTreeSet<String>,
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
    functions: BTreeSet<String>,
    /// The attributes that it asks for with `FORM`, each after its argument.
    forms: BTreeSet<(String, String)>,
    /// The attributes of other messages that it refers to, each after that message.
    referred_forms: BTreeSet<(String, String)>,
    /// The messages that it compares an argument's `ID` with.
    compared: BTreeSet<String>,
}

#[derive(Default)]
pub struct Outline {
    messages: BTreeMap<String, Uses>,
}

impl Outline {
    pub fn read(files: &[PathBuf]) -> Result<Self> {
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
            let Entry::Message(mut message) = entry else { continue };
            message.comment = None;
            let source = serializer::serialize(&Resource { body: vec![Entry::Message(message.clone())] });
            let mut uses = Uses { source, has_value: message.value.is_some(), ..Uses::default() };
            if let Some(value) = &message.value {
                uses.add_pattern(value);
            }
            for attribute in &message.attributes {
                uses.add_pattern(&attribute.value);
                uses.attributes.insert(attribute.id.name.into());
            }
            if self.messages.insert(message.id.name.into(), uses).is_some() {
                return Err(format!("{} is defined twice", message.id.name).into());
            }
        }
        Ok(())
    }

    /// Returns each use of something that is not defined, and each form that nothing uses.
    pub fn faults(&self) -> Vec<String> {
        let all = || self.messages.values();
        let defined: BTreeSet<_> = all().flat_map(|uses| &uses.attributes).collect();
        let used: BTreeSet<_> =
            all().flat_map(|uses| uses.forms.union(&uses.referred_forms)).map(|(_, form)| form).collect();
        let mut faults: Vec<_> =
            defined.difference(&used).map(|form| format!("no message uses the form {form}")).collect();
        for (id, uses) in &self.messages {
            let messages = uses.messages.union(&uses.compared).filter(|&other| !self.messages.contains_key(other));
            let functions = uses.functions.iter().filter(|name| !FUNCTIONS.contains(&name.as_str()));
            let forms = uses.forms.iter().map(|(_, form)| form).filter(|form| !defined.contains(form));
            let referred =
                uses.referred_forms.iter().filter(|(other, form)| !self.has(other, Some(form))).map(|(_, form)| form);
            let missing = messages.chain(functions).chain(forms).chain(referred);
            faults.extend(missing.map(|missing| format!("{id} uses {missing}, which is not defined")));
        }
        faults
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.messages.keys().map(String::as_str)
    }

    /// Returns whether a message has this form, or else a value.
    pub fn has(&self, id: &str, form: Option<&str>) -> bool {
        self.messages.get(id).is_some_and(|uses| form.map_or(uses.has_value, |form| uses.attributes.contains(form)))
    }

    pub fn source(&self, id: &str) -> Option<&str> {
        Some(&self.messages.get(id)?.source)
    }

    /// Returns the variables of a message, and of the messages that it refers to, which share them.
    pub fn arguments(&self, id: &str) -> BTreeSet<&str> {
        self.with_referred(id).into_iter().flat_map(|uses| &uses.variables).map(String::as_str).collect()
    }

    /// Returns the forms that a message and those that it refers to ask for, each after its argument.
    pub fn forms_asked(&self, id: &str) -> BTreeSet<&(String, String)> {
        self.with_referred(id).into_iter().flat_map(|uses| &uses.forms).collect()
    }

    fn with_referred(&self, id: &str) -> Vec<&Uses> {
        let mut found = BTreeMap::new();
        let mut waiting = vec![id];
        while let Some(id) = waiting.pop() {
            if let Some(uses) = self.messages.get(id)
                && found.insert(id, uses).is_none()
            {
                waiting.extend(uses.messages.iter().map(String::as_str));
            }
        }
        found.into_values().collect()
    }

    /// Returns the messages that no other refers to, which only the code can have a use for.
    pub fn unreferenced(&self) -> Vec<&str> {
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
            InlineExpression::MessageReference { id, attribute } => {
                self.messages.insert(id.name.into());
                self.referred_forms.extend(attribute.iter().map(|form| (id.name.into(), form.name.into())));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::FunctionReference { id, arguments } => {
                self.functions.insert(id.name.into());
                if let ("FORM", [of, InlineExpression::StringLiteral { value }]) = (id.name, &arguments.positional[..])
                {
                    // Anything but an argument is text already, and so has a name that no argument has.
                    let argument = if let InlineExpression::VariableReference { id } = of { id.name } else { "" };
                    self.forms.insert((argument.into(), (*value).into()));
                }
                for argument in &arguments.positional {
                    self.add_inline(argument);
                }
            }
            _ => {}
        }
    }
}
