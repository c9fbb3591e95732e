//! `#[derive(Choice)]`.

use darling::FromDeriveInput;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Ident};

#[derive(FromDeriveInput)]
#[darling(attributes(node))]
struct ChoiceOptions {
    spelling: Ident,
}

pub fn expand(input: &DeriveInput) -> darling::Result<TokenStream> {
    let Data::Enum(data) = &input.data else {
        return Err(darling::Error::unsupported_shape("struct"));
    };
    let ChoiceOptions { spelling } = ChoiceOptions::from_derive_input(input)?;
    let ident = &input.ident;
    let variants: Vec<_> = data.variants.iter().map(|variant| &variant.ident).collect();
    let names = variants.iter().map(ToString::to_string);
    Ok(quote! {
        const _: () = {
            const SPEC: crate::spec::ChoiceSpec =
                crate::spec::ChoiceSpec { names: &[#(#names),*], spelling: crate::spec::Spelling::#spelling };

            impl crate::read::Field for #ident {
                const VALUE: crate::spec::ValueSpec = crate::spec::ValueSpec::Choice(SPEC);

                fn read(json: &crate::Json, reader: &mut crate::Reader) -> Option<Self> {
                    reader.read_choice(SPEC, json).map(|index| [#(Self::#variants),*][index])
                }

                fn to_json(&self) -> Option<serde_json::Value> {
                    SPEC.spellings().nth(*self as usize).map(Into::into)
                }
            }
        };
    })
}
