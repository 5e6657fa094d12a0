//! Reads the declarations into the model.

use proc_macro2::{TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Attribute, Error, Expr, ExprLit, FnArg, ForeignItem, Ident, Item, Lit, LitInt, Pat};
use syn::{LitStr, Result, Token, Type};

use crate::model::*;

const OWNERSHIP: [&str; 6] = ["retains", "releases", "lends", "reuses", "allocates", "frees"];

impl Api {
    /// Parses the declarations.
    ///
    /// # Panics
    /// If one is malformed, quoting it. Only build scripts and tests call this.
    pub fn load() -> Api {
        let mut api = Api::default();
        for source in crate::SOURCES {
            let added = syn::parse_file(source)
                .and_then(|file| file.items.into_iter().try_for_each(|item| api.add(item)));
            if let Err(error) = added {
                let line = source.lines().nth(error.span().start().line.saturating_sub(1));
                panic!("bad declaration: {error}: {}", line.unwrap_or_default());
            }
        }
        api
    }

    fn add(&mut self, item: Item) -> Result<()> {
        let (name, attrs, shape) = match item {
            Item::ForeignMod(block) => {
                for item in block.items {
                    self.functions.push(function(item)?);
                }
                return Ok(());
            }
            Item::Const(item) => {
                let value = string(&item.expr).ok_or_else(|| unexpected(&item))?;
                self.strings.push(StringConst { name: item.ident, docs: docs(&item.attrs), value });
                return Ok(());
            }
            Item::Struct(item) if item.ident == "ur_dditable_t" => {
                for Field { name, ty, .. } in fields(&item.fields)? {
                    let ty = type_name(&ty).ok_or_else(|| unexpected(&ty))?.clone();
                    self.tables.push(Table { name, ty });
                }
                return Ok(());
            }
            Item::Struct(item) if has(&item.attrs, "handle") => {
                (item.ident, item.attrs, Shape::Handle)
            }
            Item::Struct(item) => {
                let shape = Shape::Struct {
                    fields: fields(&item.fields)?,
                    stype: argument(&item.attrs, "stype")?,
                    rules: rules(&item.attrs)?,
                };
                (item.ident, item.attrs, shape)
            }
            Item::Union(item) => {
                (item.ident, item.attrs, Shape::Union(fields(&item.fields.named)?))
            }
            Item::Enum(item) => {
                let bits = item.variants.iter().map(enumerator).collect::<Result<_>>()?;
                match argument(&item.attrs, "flags")? {
                    Some(name) => {
                        let reserved: Option<syn::LitInt> = argument(&item.attrs, "reserved")?;
                        let reserved = reserved.map_or(Ok(0), |bits| bits.base10_parse())?;
                        (name, item.attrs, Shape::Flags { bit_type: item.ident, bits, reserved })
                    }
                    None => (item.ident, item.attrs, Shape::Enum(bits)),
                }
            }
            Item::Type(item) => match *item.ty {
                Type::BareFn(signature) => (item.ident, item.attrs, Shape::Callback(signature)),
                ty => (item.ident, item.attrs, Shape::Alias(ty)),
            },
            other => return Err(unexpected(&other)),
        };
        self.types.push(TypeDef { name, docs: docs(&attrs), shape });
        Ok(())
    }
}

fn function(item: ForeignItem) -> Result<Function> {
    let ForeignItem::Fn(item) = item else { return Err(unexpected(&item)) };
    let param = |input: &FnArg| match input {
        FnArg::Typed(typed) if let Pat::Ident(name) = &*typed.pat => {
            field(&name.ident, &typed.ty, &typed.attrs)
        }
        _ => Err(unexpected(input)),
    };
    Ok(Function {
        params: item.sig.inputs.iter().map(param).collect::<Result<_>>()?,
        name: item.sig.ident,
        docs: docs(&item.attrs),
        slot: argument(&item.attrs, "slot")?,
        rules: rules(&item.attrs)?,
    })
}

fn fields<'a>(members: impl IntoIterator<Item = &'a syn::Field>) -> Result<Vec<Field>> {
    let named = |member: &syn::Field| {
        field(member.ident.as_ref().ok_or_else(|| unexpected(member))?, &member.ty, &member.attrs)
    };
    members.into_iter().map(named).collect()
}

fn field(name: &Ident, ty: &Type, attrs: &[Attribute]) -> Result<Field> {
    let (is_wait_list, is_info) = (has(attrs, "waits"), has(attrs, "info"));
    Ok(Field {
        name: name.clone(),
        docs: docs(attrs),
        ty: ty.clone(),
        optional: has(attrs, "optional") || is_wait_list || is_info,
        out: has(attrs, "out") || is_info,
        len: argument(attrs, if is_wait_list { "waits" } else { "len" })?,
        is_wait_list,
        is_info,
        is_unchecked: has(attrs, "unchecked"),
        is_cleared: has(attrs, "cleared"),
        tagged_by: argument(attrs, "tagged_by")?,
        tag: argument(attrs, "tag")?,
        ownership: OWNERSHIP.into_iter().find(|name| has(attrs, name)),
        bounds: match named(attrs, "bounds").next() {
            Some(attr) => {
                Vec::from_iter(attr.parse_args_with(Punctuated::<_, Token![,]>::parse_terminated)?)
            }
            None => Vec::new(),
        },
    })
}

fn enumerator(variant: &syn::Variant) -> Result<Enumerator> {
    let (_, value) = variant.discriminant.as_ref().ok_or_else(|| unexpected(variant))?;
    let answer: Option<Answer> = argument(&variant.attrs, "value")?;
    Ok(Enumerator {
        name: variant.ident.clone(),
        docs: docs(&variant.attrs),
        value: integer(value)?,
        optional: answer.as_ref().is_some_and(|answer| answer.optional),
        answer: answer.map(|answer| answer.ty),
    })
}

fn integer(expr: &Expr) -> Result<u32> {
    match expr {
        Expr::Lit(ExprLit { lit: Lit::Int(literal), .. }) => literal.base10_parse(),
        Expr::Binary(shift) if matches!(shift.op, syn::BinOp::Shl(_)) => {
            Ok(integer(&shift.left)? << integer(&shift.right)?)
        }
        _ => Err(unexpected(expr)),
    }
}

fn string(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Lit(ExprLit { lit: Lit::Str(literal), .. }) => Some(literal.value()),
        _ => None,
    }
}

fn named<'a>(attrs: &'a [Attribute], name: &'a str) -> impl Iterator<Item = &'a Attribute> {
    attrs.iter().filter(move |attr| attr.path().is_ident(name))
}

fn has(attrs: &[Attribute], name: &str) -> bool {
    named(attrs, name).next().is_some()
}

fn argument<T: Parse>(attrs: &[Attribute], name: &str) -> Result<Option<T>> {
    named(attrs, name).next().map(Attribute::parse_args).transpose()
}

fn rules(attrs: &[Attribute]) -> Result<Vec<Rule>> {
    named(attrs, "fails").map(Attribute::parse_args).collect()
}

fn docs(attrs: &[Attribute]) -> Vec<String> {
    named(attrs, "doc")
        .filter_map(|attr| string(&attr.meta.require_name_value().ok()?.value))
        .collect()
}

fn unexpected(syntax: &impl Spanned) -> Error {
    Error::new(syntax.span(), "not part of the declaration language")
}

struct Answer {
    ty: Type,
    optional: bool,
}

impl Parse for Answer {
    fn parse(input: ParseStream) -> Result<Self> {
        let ty = input.parse()?;
        let optional = input.parse::<Option<Token![,]>>()?.is_some();
        if optional && input.parse::<Ident>()? != "optional" {
            return Err(input.error("expected `optional`"));
        }
        Ok(Answer { ty, optional })
    }
}

impl Parse for Slot {
    fn parse(input: ParseStream) -> Result<Self> {
        let table = input.parse()?;
        input.parse::<Token![.]>()?;
        let field = input.parse()?;
        input.parse::<Token![=]>()?;
        Ok(Slot { table, field, index: input.parse::<LitInt>()?.base10_parse()? })
    }
}

impl Parse for Rule {
    fn parse(input: ParseStream) -> Result<Self> {
        let code = input.parse()?;
        input.parse::<Token![if]>()?;
        let mut condition = TokenStream::new();
        while !input.is_empty() && !input.peek(Token![,]) {
            condition.extend([input.parse::<TokenTree>()?]);
        }
        let text = match input.parse::<Option<Token![,]>>()? {
            Some(_) => input.parse::<LitStr>()?.value(),
            None => condition.span().source_text().unwrap_or_default(),
        };
        Ok(Rule { code, condition, text })
    }
}
