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
    export_key: Option<String>,
    /// Those of all its types.
    releases: Option<Releases>,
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
    fn of_variant(variant: &Variant, of_family: Option<Releases>) -> darling::Result<Self> {
        let (ident, doc) = (&variant.ident, doc_line(&variant.attrs));
        let TypeOptions { name, releases, deprecated } = TypeOptions::from_variant(variant)?;
        let (name, releases) = (name.unwrap_or_else(|| ident.to_string()), of_family.unwrap_or(releases).spec());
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

    fn of_record(releases: Releases) -> Self {
        let releases = releases.spec();
        Self {
            spec: quote!(crate::spec::TypeSpec { releases: #releases, ..*<Self as crate::read::Record>::SPEC }),
            blank: quote!(<Self as crate::read::Record>::blank(release)),
            pattern: quote!(record),
            read: quote!(crate::read::Record::read_field(record, spec, json, reader)),
            visit: quote!(crate::read::Field::each_node(record, "", visit)),
        }
    }
}

pub fn expand(input: &DeriveInput) -> darling::Result<TokenStream> {
    let FamilyOptions { family, skip, export, export_key, releases, inputs } = FamilyOptions::from_derive_input(input)?;
    let (export_key, of_variant) = (export_key.unwrap_or("ExportAs".into()), |it| NodeType::of_variant(it, releases));
    let (typed, types) = match &input.data {
        Data::Enum(data) => (true, data.variants.iter().map(of_variant).collect::<Result<_, _>>()?),
        _ => (false, vec![NodeType::of_record(releases.unwrap_or_default())]),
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
    let has_import_name = |field: &syn::Field| field.ident.as_ref().is_some_and(|ident| ident == "import_name");
    let import = match &input.data {
        Data::Struct(data) if data.fields.iter().any(has_import_name) => {
            Some(quote!(if !self.import_name.is_empty() {
                return Some(&self.import_name);
            }))
        }
        _ => import,
    };
    Ok(quote! {
        #[allow(unused_variables)]
        impl crate::read::Family for #ident {
            const FAMILY: &'static crate::spec::FamilySpec = &crate::spec::FamilySpec {
                name: #family,
                doc: #doc,
                typed: #typed,
                skip: #skip,
                export: #export,
                export_key: #export_key,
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
