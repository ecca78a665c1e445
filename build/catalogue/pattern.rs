//! Validates one Fluent message, and compiles it to a one-line template (see `src/i18n/table.rs`).

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

use super::{
    Result,
    arguments::{ArgumentRegistry, ArgumentType, SelectorKind},
};

/// A message's template and the names of its arguments.
pub struct CompiledMessage {
    /// The argument names, in the order of their indices in the template.
    pub arguments: Vec<String>,
    pub template: String,
}

/// Compiles the messages of one language.
pub struct MessageCompiler<'a> {
    pub arguments: &'a ArgumentRegistry,
    pub plural_forms: BTreeSet<&'static str>,
    pub is_right_to_left: bool,
}

/// A piece of a template, before the arguments have been given indices.
enum TemplatePiece<'a> {
    Verbatim(String),
    Argument(&'a str),
}

type Pieces<'a> = Vec<TemplatePiece<'a>>;

impl MessageCompiler<'_> {
    pub fn compile(&self, pattern: &Pattern<&str>) -> Result<CompiledMessage> {
        let mut pieces = Vec::new();
        self.compile_pattern(pattern, &mut pieces)?;
        let names = pieces.iter().filter_map(|piece| match piece {
            TemplatePiece::Argument(name) => Some(name.to_string()),
            TemplatePiece::Verbatim(_) => None,
        });
        let arguments = Vec::from_iter(names.collect::<BTreeSet<_>>());
        if arguments.len() > 10 {
            return Err("a message takes ten arguments at most".into());
        }
        let write = |piece| match piece {
            TemplatePiece::Verbatim(text) => text,
            TemplatePiece::Argument(name) => {
                format!("{{{}", arguments.partition_point(|argument| argument.as_str() < name))
            }
        };
        let template = pieces.into_iter().map(write).collect();
        Ok(CompiledMessage { arguments, template })
    }

    fn compile_pattern<'a>(&self, pattern: &Pattern<&'a str>, pieces: &mut Pieces<'a>) -> Result {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => pieces.push(verbatim_piece(value)?),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.compile_inline(inline, pieces)?;
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => self.compile_select(variable_name(selector)?, variants, pieces)?,
            }
        }
        Ok(())
    }

    fn compile_inline<'a>(
        &self,
        inline: &InlineExpression<&'a str>,
        pieces: &mut Pieces<'a>,
    ) -> Result {
        let (name, suffix) = match inline {
            InlineExpression::StringLiteral { value } if !value.contains('\\') => {
                pieces.push(verbatim_piece(value)?);
                return Ok(());
            }
            InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
                let ([number], []) = (&arguments.positional[..], &arguments.named[..]) else {
                    return Err("NUMBER takes one argument".into());
                };
                (variable_name(number)?, "#}")
            }
            expression => (variable_name(expression)?, "}"),
        };
        let kind = self.arguments.type_of(name)?;
        match kind {
            ArgumentType::Flag | ArgumentType::ChatLine => {
                return Err(format!("`${name}` can only choose words").into());
            }
            ArgumentType::Number => {}
            _ if suffix == "}" => {}
            _ => return Err(format!("`${name}` is not a number").into()),
        }
        // Without bidi isolation, right-to-left text would reverse a signed score or a list of
        // moves.
        let is_isolated = self.is_right_to_left && matches!(kind, ArgumentType::Text);
        let [open, close] = if is_isolated { ["\u{2068}", "\u{2069}"] } else { [""; 2] };
        pieces.push(TemplatePiece::Verbatim(open.into()));
        pieces.push(TemplatePiece::Argument(name));
        pieces.push(TemplatePiece::Verbatim(format!("{suffix}{close}")));
        Ok(())
    }

    fn compile_select<'a>(
        &self,
        name: &'a str,
        variants: &[Variant<&'a str>],
        pieces: &mut Pieces<'a>,
    ) -> Result {
        let key = |variant: &Variant<&'a str>| match variant.key {
            VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name } => name,
        };
        self.check_keys(name, variants.iter().map(key).collect())?;

        // The first matching case wins, so put exact numbers before plural forms, and the default
        // last.
        let mut variants: Vec<_> = variants.iter().collect();
        variants.sort_by_key(|variant| (variant.default, key(variant).parse::<i64>().is_err()));
        pieces.push(TemplatePiece::Argument(name));
        for variant in variants {
            let label = if variant.default { "*" } else { key(variant) };
            pieces.push(TemplatePiece::Verbatim(format!("|{label}:")));
            self.compile_pattern(&variant.value, pieces)?;
        }
        pieces.push(TemplatePiece::Verbatim("}".into()));
        Ok(())
    }

    /// Checks that a select expression covers every case. A select on a number may instead list
    /// only exact numbers and `other`, for messages where no word is inflected.
    fn check_keys(&self, name: &str, mut keys: BTreeSet<&str>) -> Result {
        let expected = match self.arguments.type_of(name)?.selector() {
            SelectorKind::None => return Err(format!("words cannot be chosen by `${name}`").into()),
            SelectorKind::Cases(cases) => cases.iter().copied().collect(),
            SelectorKind::Plural => {
                let count = keys.len();
                keys.retain(|key| key.parse::<i64>().is_err());
                let is_exact = keys.len() == 1 && count > 1;
                if is_exact { BTreeSet::from(["other"]) } else { self.plural_forms.clone() }
            }
        };
        if keys == expected {
            Ok(())
        } else {
            Err(format!("the choice by `${name}` needs exactly the cases {expected:?}").into())
        }
    }
}

fn variable_name<'a>(inline: &InlineExpression<&'a str>) -> Result<&'a str> {
    match inline {
        InlineExpression::VariableReference { id } => Ok(id.name),
        _ => Err("only arguments and NUMBER can stand in braces: write each message whole".into()),
    }
}

/// Converts literal text. A message that is wrapped in its file still compiles to one line.
fn verbatim_piece<'a>(text: &str) -> Result<TemplatePiece<'a>> {
    if text.contains(['{', '}', '|']) {
        return Err("a message cannot hold a brace or a bar".into());
    }
    Ok(TemplatePiece::Verbatim(text.replace('\r', "").replace('\n', " ")))
}
