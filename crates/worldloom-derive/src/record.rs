//! `#[derive(Record)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput};

use crate::doc_line;
use crate::fields::Fields;

pub fn expand(input: &DeriveInput) -> darling::Result<TokenStream> {
    let Data::Struct(data) = &input.data else {
        return Err(darling::Error::unsupported_shape("enum"));
    };
    let fields = Fields::parse(&data.fields)?;
    let (ident, name, doc) = (&input.ident, input.ident.to_string(), doc_line(&input.attrs));
    let (specs, defaults, pattern) = (fields.specs(), fields.defaults(), fields.pattern());
    let (read, to_json, visit) = (fields.read(), fields.to_json(), fields.visit());
    Ok(quote! {
        impl Default for #ident {
            fn default() -> Self {
                crate::read::Record::blank(crate::Release::OLDEST)
            }
        }

        impl crate::read::Record for #ident {
            const SPEC: &'static crate::spec::TypeSpec = &crate::spec::TypeSpec {
                name: #name,
                doc: #doc,
                releases: crate::spec::Releases::ALL,
                replaced_by: None,
                fields: #specs,
            };

            #[allow(unused_variables)]
            fn blank(release: crate::Release) -> Self {
                Self #defaults
            }

            fn read_field(&mut self, spec: &crate::spec::FieldSpec, json: &crate::Json, reader: &mut crate::Reader) {
                let Self #pattern = self;
                #read
            }
        }

        #[allow(unused_variables)]
        impl crate::read::Field for #ident {
            const VALUE: crate::spec::ValueSpec = crate::spec::ValueSpec::Record(|| <Self as crate::read::Record>::SPEC);

            fn read(json: &crate::Json, reader: &mut crate::Reader) -> Option<Self> {
                reader.read_record(json)
            }

            fn each_node<'a>(&'a self, _: &'static str, visit: &mut crate::read::Visit<'a, '_>) {
                let Self #pattern = self;
                #visit
            }

            fn to_json(&self) -> Option<serde_json::Value> {
                let Self #pattern = self;
                Some(#to_json.into_iter().filter_map(|(key, value)| Some((key, value?))).collect())
            }
        }
    })
}
