//! Turns the Fluent files into Rust, so that the compiler checks every use of a text.
//!
//! It writes each language's files as one, and a struct for each text with a field for each of its
//! variables. It fails if a file is not valid Fluent or the languages differ in a text or a variable.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// The variables of each text, by its id.
type Texts = BTreeMap<String, BTreeSet<String>>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let english = read_language("en", &out)?;
    let spanish = read_language("es", &out)?;
    let mut ids = english.keys().chain(spanish.keys());
    if let Some(id) = ids.find(|&id| english.get(id) != spanish.get(id)) {
        return Err(format!("one language lacks the text {id}, or one of its variables").into());
    }
    fs::write(out.join("keys.rs"), structs(&english) + &text_macro(&english))?;
    Ok(())
}

/// Joins a language's files into one in `out`, and gives its texts.
fn read_language(code: &str, out: &Path) -> Result<Texts, Box<dyn Error>> {
    let files = fs::read_dir(Path::new("locales").join(code))?;
    let paths: BTreeSet<PathBuf> =
        files.map(|file| file.map(|file| file.path())).collect::<Result<_, _>>()?;
    let mut texts = Texts::new();
    let mut joined = String::new();
    for path in paths {
        let source = fs::read_to_string(&path)?;
        let resource = fluent_syntax::parser::parse(source.as_str())
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let variables = message.value.iter().flat_map(variables_of_pattern).collect();
            if texts.insert(id.to_owned(), variables).is_some() {
                return Err(format!("{}: {id} is defined twice", path.display()).into());
            }
        }
        joined += &source;
        joined.push('\n');
    }
    fs::write(out.join(format!("{code}.ftl")), joined)?;
    Ok(texts)
}

fn variables_of_pattern(pattern: &Pattern<&str>) -> Vec<String> {
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression } => variables_of_expression(expression),
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn variables_of_expression(expression: &Expression<&str>) -> Vec<String> {
    match expression {
        Expression::Inline(inline) => variables_of_inline(inline),
        Expression::Select { selector, variants } => {
            let in_variants = variants.iter().flat_map(|own| variables_of_pattern(&own.value));
            variables_of_inline(selector).into_iter().chain(in_variants).collect()
        }
    }
}

fn variables_of_inline(inline: &InlineExpression<&str>) -> Vec<String> {
    match inline {
        InlineExpression::VariableReference { id } => vec![id.name.to_owned()],
        InlineExpression::Placeable { expression } => variables_of_expression(expression),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(variables_of_inline).collect()
        }
        _ => Vec::new(),
    }
}

/// The struct of `why-shot` is `why_shot`.
fn struct_name(id: &str) -> String {
    format!("r#{}", id.replace('-', "_"))
}

fn structs(texts: &Texts) -> String {
    let mut code = String::new();
    for (id, variables) in texts {
        let name = struct_name(id);
        let fields: String = variables.iter().map(|own| format!("pub {own}: Value,")).collect();
        let values: String =
            variables.iter().map(|own| format!("({own:?}, self.{own}),")).collect();
        code += &format!(
            "pub struct {name} {{ {fields} }}
             impl {name} {{ pub fn text(self) -> Text {{ Text::new({id:?}, vec![{values}]) }} }}\n"
        );
    }
    code
}

/// The macro has an arm for each text, which fills in its struct.
fn text_macro(texts: &Texts) -> String {
    let arm = |id: &String| {
        let name = struct_name(id);
        format!(
            "({id:?} $(, $name:ident = $value:expr)* $(,)?) => {{
                $crate::keys::{name} {{ $($name: $crate::Value::from($value)),* }}.text()
            }};\n"
        )
    };
    let arms: String = texts.keys().map(arm).collect();
    format!(
        "/// Names a text and gives its variables: `text!(\"winner\", name = player)`.
         #[macro_export]
         macro_rules! text {{
            {arms}
            ($id:literal $($rest:tt)*) => {{ compile_error!(concat!(\"there is no text \", $id)) }};
         }}"
    )
}
