//! `#[derive(Family)]`.

use darling::{FromDeriveInput, FromVariant};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Variant};

use crate::doc_line;
use crate::fields::Fields;
use crate::releases::Releases;

#[derive(Default, FromDeriveInput)]
#[darling(attributes(node), default)]
struct FamilyOptions {
    family: String,
    skip: bool,
    export: bool,
    inputs: bool,
}

#[derive(FromVariant)]
#[darling(attributes(node))]
struct TypeOptions {
    /// The `Type`, where it is not the variant's name.
    name: Option<String>,
    #[darling(default)]
    releases: Releases,
    deprecated: Option<String>,
}

/// What one node type adds to its family's implementation.
struct NodeType {
    spec: TokenStream,
    blank: TokenStream,
    pattern: TokenStream,
    read: TokenStream,
    visit: TokenStream,
}

impl NodeType {
    fn of_variant(variant: &Variant) -> darling::Result<Self> {
        let (ident, doc) = (&variant.ident, doc_line(&variant.attrs));
        let TypeOptions { name, releases, deprecated } = TypeOptions::from_variant(variant)?;
        let (name, releases) = (name.unwrap_or_else(|| ident.to_string()), releases.spec());
        let replaced_by = deprecated.map_or(quote!(None), |advice| quote!(Some(#advice)));
        let spec = |fields| {
            quote! {
                crate::spec::TypeSpec {
                    name: #name,
                    doc: #doc,
                    releases: #releases,
                    replaced_by: #replaced_by,
                    fields: #fields,
                }
            }
        };
        if let syn::Fields::Unnamed(unnamed) = &variant.fields {
            let record = &unnamed.unnamed[0].ty;
            return Ok(Self {
                spec: spec(quote!(<#record as crate::read::Record>::SPEC.fields)),
                blank: quote!(Self::#ident(crate::read::Record::blank(release))),
                pattern: quote!(Self::#ident(record)),
                read: quote!(crate::read::Record::read_field(record, spec, json, reader)),
                visit: quote!(crate::read::Field::each_node(record, "", visit)),
            });
        }
        let fields = Fields::parse(&variant.fields)?;
        let (defaults, pattern) = (fields.defaults(), fields.pattern());
        Ok(Self {
            spec: spec(fields.specs()),
            blank: quote!(Self::#ident #defaults),
            pattern: quote!(Self::#ident #pattern),
            read: fields.read(),
            visit: fields.visit(),
        })
    }

    fn of_record() -> Self {
        Self {
            spec: quote!(*<Self as crate::read::Record>::SPEC),
            blank: quote!(<Self as crate::read::Record>::blank(release)),
            pattern: quote!(record),
            read: quote!(crate::read::Record::read_field(record, spec, json, reader)),
            visit: quote!(crate::read::Field::each_node(record, "", visit)),
        }
    }
}

pub fn expand(input: &DeriveInput) -> darling::Result<TokenStream> {
    let FamilyOptions { family, skip, export, inputs } = FamilyOptions::from_derive_input(input)?;
    let (typed, types) = match &input.data {
        Data::Enum(data) => (true, data.variants.iter().map(NodeType::of_variant).collect::<Result<_, _>>()?),
        _ => (false, vec![NodeType::of_record()]),
    };
    let (ident, doc) = (&input.ident, doc_line(&input.attrs));
    let indices: Vec<_> = (0..types.len()).collect();
    let patterns: Vec<_> = types.iter().map(|ty| &ty.pattern).collect();
    let specs = types.iter().map(|ty| &ty.spec);
    let blanks = types.iter().map(|ty| &ty.blank);
    let reads = types.iter().map(|ty| &ty.read);
    let visits = types.iter().map(|ty| &ty.visit);
    let imports = matches!(&input.data, Data::Enum(data) if data.variants.iter().any(|it| it.ident == "Imported"));
    let import = imports.then(|| {
        quote!(if let Self::Imported(import) = self {
            return Some(&import.name);
        })
    });
    Ok(quote! {
        #[allow(unused_variables)]
        impl crate::read::Family for #ident {
            const FAMILY: &'static crate::spec::FamilySpec = &crate::spec::FamilySpec {
                name: #family,
                doc: #doc,
                typed: #typed,
                skip: #skip,
                export: #export,
                inputs: #inputs,
                types: &[#(#specs),*],
            };

            fn blank(type_index: usize, release: crate::Release) -> Option<Self> {
                match type_index { #(#indices => Some(#blanks),)* _ => None }
            }

            fn type_index(&self) -> usize {
                match self { #(#patterns => #indices,)* }
            }

            fn imported_name(&self) -> Option<&str> {
                #import
                None
            }

            fn each_child<'a>(&'a self, visit: &mut crate::read::Visit<'a, '_>) {
                match self { #(#patterns => #visits,)* }
            }

            fn read_field(&mut self, spec: &crate::spec::FieldSpec, json: &crate::Json, reader: &mut crate::Reader) {
                match self { #(#patterns => #reads,)* }
            }
        }
    })
}
