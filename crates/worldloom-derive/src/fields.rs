//! The named fields of a struct or of a variant.

use darling::util::parse_expr::preserve_str_literal;
use darling::{FromField, FromMeta};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Expr, Ident, Path, Type};

use crate::doc_line;
use crate::releases::{Releases, release};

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
    #[darling(default)]
    releases: Releases,
    #[darling(multiple, rename = "change")]
    changes: Vec<Change>,
}

/// Another key or default, from a release on.
#[derive(FromMeta)]
struct Change {
    from: u32,
    key: Option<String>,
    #[darling(default, with = preserve_str_literal, map = Some)]
    default: Option<Expr>,
}

/// A field as it is over a run of releases.
#[derive(Clone)]
struct Form {
    releases: Releases,
    key: String,
    default: TokenStream,
}

impl Field {
    fn key(&self) -> String {
        let capitalise = |word: &str| word[..1].to_uppercase() + &word[1..];
        let name = self.ident.as_ref().map(Ident::to_string).unwrap_or_default();
        self.key.clone().unwrap_or_else(|| name.split('_').map(capitalise).collect())
    }

    /// Oldest first.
    fn forms(&self) -> Vec<Form> {
        let ty = &self.ty;
        let value = |value: &Expr| quote!(<#ty as From<_>>::from(#value));
        let default = self.default.as_ref().map_or(quote!(<#ty as Default>::default()), value);
        let (mut forms, mut form) = (Vec::new(), Form { releases: self.releases, key: self.key(), default });
        for change in &self.changes {
            forms.push(Form { releases: Releases { last: Some(change.from - 1), ..form.releases }, ..form.clone() });
            form.releases.first = Some(change.from);
            form.key = change.key.clone().unwrap_or(form.key);
            form.default = change.default.as_ref().map_or(form.default, value);
        }
        forms.push(form);
        forms
    }

    /// The default in the `release` that is in scope.
    fn default(&self) -> TokenStream {
        self.forms().into_iter().fold(TokenStream::new(), |earlier, Form { releases, default, .. }| {
            match releases.first.map(release).filter(|_| !earlier.is_empty()) {
                Some(first) => quote!(if release >= #first { #default } else { #earlier }),
                None => default,
            }
        })
    }

    fn specs(&self, slot: usize) -> impl Iterator<Item = TokenStream> {
        let (ty, doc) = (&self.ty, doc_line(&self.attrs));
        let [above, min, max] = [&self.above, &self.min, &self.max]
            .map(|limit| limit.as_ref().map_or(quote!(None), |limit| quote!(Some(#limit as f64))));
        self.forms().into_iter().map(move |Form { releases, key, default }| {
            let releases = releases.spec();
            quote! {
                crate::spec::FieldSpec {
                    key: #key,
                    slot: #slot,
                    releases: #releases,
                    doc: #doc,
                    value: <#ty as crate::read::Field>::VALUE,
                    default: || crate::read::Field::to_json(&#default),
                    limits: crate::spec::Limits { above: #above, min: #min, max: #max },
                }
            }
        })
    }
}

pub struct Fields(Vec<Field>);

impl Fields {
    pub fn parse(fields: &syn::Fields) -> darling::Result<Self> {
        fields.iter().map(Field::from_field).collect::<Result<_, _>>().map(Self)
    }

    /// A `&[FieldSpec]`.
    pub fn specs(&self) -> TokenStream {
        let specs = self.0.iter().enumerate().flat_map(|(slot, field)| field.specs(slot));
        quote!(&[#(#specs),*])
    }

    /// `{ a: default, … }`, to build a value for the `release` that is in scope.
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
        let arms = self.0.iter().enumerate().map(|(slot, field)| {
            let name = &field.ident;
            let check = field.check.as_ref().map_or(quote!(|_| Ok(())), |check| quote!(|value| #check(value)));
            quote!(#slot => reader.read_into(#name, spec, json, #check))
        });
        quote!(match spec.slot { #(#arms,)* _ => {} })
    }

    /// Passes the nodes in the bound fields to the `visit` that is in scope.
    pub fn visit(&self) -> TokenStream {
        let (names, keys) = (self.0.iter().map(|field| &field.ident), self.0.iter().map(Field::key));
        quote!({ #(crate::read::Field::each_node(#names, #keys, visit);)* })
    }

    /// The bound fields as `(key, Option<JSON>)` pairs.
    pub fn to_json(&self) -> TokenStream {
        let (names, keys) = (self.0.iter().map(|field| &field.ident), self.0.iter().map(Field::key));
        quote!([#((#keys, crate::read::Field::to_json(#names))),*])
    }
}
