//! Internal to worldloom, with no stable API: the macros that declare node types.
//!
//! One declaration gives a type its reader and its description (`worldloom_pack::spec`). A key or `Type` is the Rust
//! name in Pascal case, and the doc comment is its line in the reference. The macros work only inside `worldloom-pack`.

mod choice;
mod family;
mod fields;
mod record;
mod releases;

use proc_macro::TokenStream;
use syn::{Attribute, DeriveInput, Expr, ExprLit, Lit, parse_macro_input};

/// A JSON object without a `Type`, or the fields of one node type.
///
/// A field takes `#[node(key = "…", default = …, above = …, min = …, max = …, check = function)]`, and `releases = 4..`
/// if not all releases have it. `change(from = 6, key = "…", default = …)` gives it another key or default from a release
/// on. Where a release changed the kind of a value, two fields share one key and each has its `releases`.
#[proc_macro_derive(Record, attributes(node))]
pub fn derive_record(input: TokenStream) -> TokenStream {
    finish(record::expand(&parse_macro_input!(input)))
}

/// The node types that can stand in one place, a variant each: with fields of its own, or holding one `Record`.
/// On a `Record` struct, a family whose objects have no `Type`.
///
/// Takes `#[node(family = "…")]`, and `skip`, `export` and `inputs` for the keys that all its types share.
/// `export_key = "…"` renames `ExportAs`, and `releases = 6..` holds for all its types. A variant
/// takes `name = "…"`, `releases = ..=3`, and `deprecated = "…"` with what replaces it from Update 4 on.
#[proc_macro_derive(Family, attributes(node))]
pub fn derive_family(input: TokenStream) -> TokenStream {
    finish(family::expand(&parse_macro_input!(input)))
}

/// A string out of a fixed set. Takes `#[node(spelling = …)]`, a variant of `spec::Spelling`.
#[proc_macro_derive(Choice, attributes(node))]
pub fn derive_choice(input: TokenStream) -> TokenStream {
    finish(choice::expand(&parse_macro_input!(input as DeriveInput)))
}

fn finish(expansion: darling::Result<proc_macro2::TokenStream>) -> TokenStream {
    expansion.unwrap_or_else(darling::Error::write_errors).into()
}

/// The doc comment as one line.
fn doc_line(attributes: &[Attribute]) -> String {
    let docs = attributes.iter().filter(|attribute| attribute.path().is_ident("doc"));
    let lines = docs.filter_map(|attribute| match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value().trim().to_owned()),
        _ => None,
    });
    lines.collect::<Vec<_>>().join(" ")
}
