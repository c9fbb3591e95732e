//! `releases = 4..`: the updates that have a type or a key.

use darling::FromMeta;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Expr, RangeLimits};

/// Both ends are included, and either may be open.
#[derive(Clone, Copy, Default)]
pub struct Releases {
    pub first: Option<u32>,
    pub last: Option<u32>,
}

impl FromMeta for Releases {
    fn from_expr(expr: &Expr) -> darling::Result<Self> {
        match expr {
            Expr::Range(range) if range.end.is_none() || matches!(range.limits, RangeLimits::Closed(_)) => {
                let number = |end: &Option<Box<Expr>>| end.as_deref().map(u32::from_expr).transpose();
                Ok(Self { first: number(&range.start)?, last: number(&range.end)? })
            }
            _ => Err(darling::Error::custom("write `4..`, `..=3` or `4..=6`").with_span(expr)),
        }
    }
}

impl Releases {
    /// A `spec::Releases`.
    pub fn spec(self) -> TokenStream {
        let first = self.first.map_or(quote!(crate::Release::OLDEST), release);
        let last = self.last.map_or(quote!(crate::Release::NEWEST), release);
        quote!(crate::spec::Releases { first: #first, last: #last })
    }
}

pub fn release(number: u32) -> TokenStream {
    let variant = format_ident!("Update{number}");
    quote!(crate::Release::#variant)
}
