//! The named fields of a struct or of a variant.

use darling::FromField;
use darling::util::parse_expr::preserve_str_literal;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Expr, Ident, Path, Type};

use crate::doc_line;

#[derive(FromField)]
#[darling(attributes(node), forward_attrs(doc))]
struct Field {
    ident: Option<Ident>,
    ty: Type,
    attrs: Vec<Attribute>,
    key: Option<String>,
    #[darling(default, with = preserve_str_literal, map = Some)]
    default: Option<Expr>,
    above: Option<Expr>,
    min: Option<Expr>,
    max: Option<Expr>,
    check: Option<Path>,
}

impl Field {
    fn key(&self) -> String {
        let capitalise = |word: &str| word[..1].to_uppercase() + &word[1..];
        let name = self.ident.as_ref().map(Ident::to_string).unwrap_or_default();
        self.key.clone().unwrap_or_else(|| name.split('_').map(capitalise).collect())
    }

    fn default(&self) -> TokenStream {
        let ty = &self.ty;
        match &self.default {
            Some(value) => quote!(<#ty as From<_>>::from(#value)),
            None => quote!(<#ty as Default>::default()),
        }
    }

    fn spec(&self) -> TokenStream {
        let (ty, key, doc, default) = (&self.ty, self.key(), doc_line(&self.attrs), self.default());
        let [above, min, max] = [&self.above, &self.min, &self.max]
            .map(|limit| limit.as_ref().map_or(quote!(None), |limit| quote!(Some(#limit as f64))));
        quote! {
            crate::spec::FieldSpec {
                key: #key,
                doc: #doc,
                value: <#ty as crate::read::Field>::VALUE,
                default: || crate::read::Field::to_json(&#default),
                limits: crate::spec::Limits { above: #above, min: #min, max: #max },
            }
        }
    }
}

pub struct Fields(Vec<Field>);

impl Fields {
    pub fn parse(fields: &syn::Fields) -> darling::Result<Self> {
        fields.iter().map(Field::from_field).collect::<Result<_, _>>().map(Self)
    }

    /// A `&[FieldSpec]`.
    pub fn specs(&self) -> TokenStream {
        let specs = self.0.iter().map(Field::spec);
        quote!(&[#(#specs),*])
    }

    /// `{ a: default, … }`, to build a value.
    pub fn defaults(&self) -> TokenStream {
        let (names, defaults) = (self.0.iter().map(|field| &field.ident), self.0.iter().map(Field::default));
        quote!({ #(#names: #defaults),* })
    }

    /// `{ a, … }`, to bind every field by its name.
    pub fn pattern(&self) -> TokenStream {
        let names = self.0.iter().map(|field| &field.ident);
        quote!({ #(#names),* })
    }

    /// Reads `json` into the bound field that `spec` describes.
    pub fn read(&self) -> TokenStream {
        let arms = self.0.iter().map(|field| {
            let (name, key) = (&field.ident, field.key());
            let check = field.check.as_ref().map_or(quote!(|_| Ok(())), |check| quote!(|value| #check(value)));
            quote!(#key => reader.read_into(#name, spec, json, #check))
        });
        quote!(match spec.key { #(#arms,)* _ => {} })
    }

    /// The bound fields as `(key, Option<JSON>)` pairs.
    pub fn to_json(&self) -> TokenStream {
        let (names, keys) = (self.0.iter().map(|field| &field.ident), self.0.iter().map(Field::key));
        quote!([#((#keys, crate::read::Field::to_json(#names))),*])
    }
}
