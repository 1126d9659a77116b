//! The code that the macro writes.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{DeriveInput, Generics, Path, parse_quote};

use crate::model::{Field, Model, Moves};

pub(crate) fn expand(input: &DeriveInput, model: &Model) -> TokenStream {
    let generics = bounded(input, model);
    if model.fields.is_empty() {
        discrete(input, &generics, &model.animate)
    } else {
        field_by_field(input, &generics, model)
    }
}

/// Adds the bounds that a generic type needs. A concrete one gets its errors at its fields.
fn bounded(input: &DeriveInput, Model { animate, fields }: &Model) -> Generics {
    let mut generics = input.generics.clone();
    if generics.params.is_empty() {
        return generics;
    }
    let (name, (_, arguments, _)) = (&input.ident, input.generics.split_for_impl());
    let plain = quote!(::core::clone::Clone + ::core::cmp::PartialEq + 'static);
    let predicates = &mut generics.make_where_clause().predicates;
    predicates.push(parse_quote!(#name #arguments: #plain));
    for Field { ty, moves, .. } in fields {
        predicates.push(match moves {
            Moves::Discretely => parse_quote!(#ty: #plain),
            _ => parse_quote!(#ty: #animate::Animatable),
        });
    }
    generics
}

fn discrete(input: &DeriveInput, generics: &Generics, animate: &Path) -> TokenStream {
    let (name, (parameters, arguments, bounds)) = (&input.ident, generics.split_for_impl());
    quote! {
        #[automatically_derived]
        impl #parameters #animate::Animatable for #name #arguments #bounds {
            type Velocity = ();

            fn space() -> impl #animate::Space<Self> {
                #animate::Discrete
            }

            fn component_count(_: #animate::Leg<'_, Self>) -> usize {
                1
            }

            fn join_velocity(&self, _: &[f64]) {}

            fn split_velocity(&self, _: &(), _: &mut [f64]) {}
        }
    }
}

/// The pieces of code for one field. They carry the span of its type, where errors then point.
struct Parts {
    count: TokenStream,
    walker: TokenStream,
    epsilon: TokenStream,
    is_spoilt: TokenStream,
    finite: TokenStream,
}

fn parts(Field { member, ty, moves }: &Field, animate: &Path) -> Parts {
    let this = quote!(self.#member);
    let own = quote_spanned!(ty.span()=> <#ty as #animate::Animatable>);
    let walker = |count: &TokenStream, space: TokenStream| {
        let space = quote_spanned!(space.span()=> &#space);
        quote!(#animate::__private::Field::<#ty>::new(#count, #space))
    };
    let space = match moves {
        Moves::InOwnSpace => quote!(#own::space()),
        Moves::InSpace(space) => quote_spanned!(space.span()=> ::core::convert::identity(#space)),
        Moves::Discretely => {
            let count = quote!(#animate::__private::one_component::<#ty>);
            return Parts {
                walker: walker(&count, quote!(#animate::Discrete)),
                count,
                epsilon: quote!(<bool as #animate::Animatable>::EPSILON),
                is_spoilt: quote!(false),
                finite: quote!(::core::clone::Clone::clone(&#this)),
            };
        }
    };
    let count = quote!(#own::component_count);
    Parts {
        walker: walker(&count, space),
        count,
        epsilon: quote!(#own::EPSILON),
        is_spoilt: quote!(#own::finite_substitute(&#this).is_some()),
        finite: quote!(#own::finite_substitute(&#this)
            .unwrap_or_else(|| ::core::clone::Clone::clone(&#this))),
    }
}

fn field_by_field(input: &DeriveInput, generics: &Generics, model: &Model) -> TokenStream {
    let (name, (parameters, arguments, bounds)) = (&input.ident, generics.split_for_impl());
    let (animate, whole) = (&model.animate, quote!(#name #arguments));
    let member: Vec<_> = model.fields.iter().map(|field| &field.member).collect();
    let parts: Vec<_> = model.fields.iter().map(|field| parts(field, animate)).collect();
    let each = |pick: fn(&Parts) -> &TokenStream| parts.iter().map(pick).collect::<Vec<_>>();
    let (count, walker, epsilon) = (each(|p| &p.count), each(|p| &p.walker), each(|p| &p.epsilon));
    let (is_spoilt, finite) = (each(|p| &p.is_spoilt), each(|p| &p.finite));
    let leg = quote!(#animate::Leg<'_, #whole>);
    quote! {
        const _: () = {
            struct __FieldByField;

            #[automatically_derived]
            impl #parameters #animate::Space<#whole> for __FieldByField #bounds {
                fn displacement(&self, __leg: #leg, mut __out: &mut [f64]) {
                    #(#walker.displacement(__leg.map(|__all| &__all.#member), &mut __out);)*
                }

                fn position(&self, __leg: #leg, mut __rest: &[f64]) -> #whole {
                    #name {
                        #(#member: #walker.position(__leg.map(|__all| &__all.#member), &mut __rest),)*
                    }
                }

                fn carry(
                    &self,
                    __from: #leg,
                    mut __motion: &[#animate::Motion],
                    __to: #leg,
                    mut __out: &mut [#animate::Motion],
                ) {
                    #(#walker.carry(
                        __from.map(|__all| &__all.#member),
                        &mut __motion,
                        __to.map(|__all| &__all.#member),
                        &mut __out,
                    );)*
                }
            }

            #[automatically_derived]
            impl #parameters #animate::Animatable for #whole #bounds {
                type Velocity = ::std::vec::Vec<f64>;

                const EPSILON: f64 = f64::INFINITY #(.min(#epsilon))*;

                fn space() -> impl #animate::Space<Self> {
                    __FieldByField
                }

                fn component_count(__leg: #leg) -> usize {
                    #(#count(__leg.map(|__all| &__all.#member)))+*
                }

                fn join_velocity(&self, __rates: &[f64]) -> Self::Velocity {
                    __rates.to_vec()
                }

                fn split_velocity(&self, __velocity: &Self::Velocity, __rates: &mut [f64]) {
                    #animate::__private::copy_rates(__velocity, __rates);
                }

                fn finite_substitute(&self) -> ::core::option::Option<Self> {
                    (#(#is_spoilt)||*).then(|| Self { #(#member: #finite,)* })
                }
            }
        };
    }
}
