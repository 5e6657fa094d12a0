//! The declarations in the form that generators read.

use proc_macro2::TokenStream;
use quote::format_ident;
use syn::ext::IdentExt;
use syn::{Ident, Type, TypeBareFn};

/// Everything that the API declares.
#[derive(Default)]
pub struct Api {
    pub types: Vec<TypeDef>,
    pub strings: Vec<StringConst>,
    pub functions: Vec<Function>,
    /// The members of `ur_dditable_t`, in order.
    pub tables: Vec<Table>,
}

pub struct TypeDef {
    pub name: Ident,
    pub docs: Vec<String>,
    pub shape: Shape,
}

pub enum Shape {
    Alias(Type),
    Handle,
    Callback(TypeBareFn),
    Enum(Vec<Enumerator>),
    /// An integer whose bits are named by the C enum `bit_type`.
    Flags {
        bit_type: Ident,
        bits: Vec<Enumerator>,
        /// Bits with no name that the C mask of unknown bits leaves out all the same.
        reserved: u32,
    },
    Struct {
        fields: Vec<Field>,
        stype: Option<Ident>,
        rules: Vec<Rule>,
    },
    Union(Vec<Field>),
}

pub struct Enumerator {
    pub name: Ident,
    pub docs: Vec<String>,
    pub value: u32,
    /// For a query key, the type of its answer.
    pub answer: Option<Type>,
    pub optional: bool,
}

pub struct StringConst {
    pub name: Ident,
    pub docs: Vec<String>,
    pub value: String,
}

/// A struct member or a function parameter.
pub struct Field {
    pub name: Ident,
    pub docs: Vec<String>,
    pub ty: Type,
    pub optional: bool,
    pub out: bool,
    pub len: Option<Ident>,
    pub is_wait_list: bool,
    pub is_info: bool,
    /// A query that has only the rules written beside it.
    pub is_unchecked: bool,
    pub is_cleared: bool,
    pub tagged_by: Option<Ident>,
    pub tag: Option<Ident>,
    /// The attribute, such as `releases`, that says what the call does to the caller's ownership.
    pub ownership: Option<&'static str>,
    /// The parameters that give the part of this memory that the call touches.
    pub bounds: Vec<Ident>,
}

pub struct Function {
    pub name: Ident,
    pub docs: Vec<String>,
    pub params: Vec<Field>,
    pub slot: Option<Slot>,
    pub rules: Vec<Rule>,
}

pub struct Slot {
    pub table: Ident,
    pub field: Ident,
    pub index: usize,
}

pub struct Table {
    pub name: Ident,
    pub ty: Ident,
}

/// The call fails with `UR_RESULT_ERROR_<code>` if `condition` holds.
pub struct Rule {
    pub code: Ident,
    pub condition: TokenStream,
    /// The fault in words, or else the condition as it is written.
    pub text: String,
}

impl Api {
    /// How a declared type is defined; `None` for pointers and built-in types.
    pub fn shape(&self, ty: &Type) -> Option<&Shape> {
        let name = type_name(ty)?;
        self.types.iter().find(|def| def.name == *name).map(|def| &def.shape)
    }

    /// The functions of one dispatch table, in slot order.
    pub fn slots(&self, table: &Table) -> Vec<(&Slot, &Function)> {
        let mut slots: Vec<_> = (self.functions.iter())
            .filter_map(|function| Some((function.slot.as_ref()?, function)))
            .filter(|(slot, _)| slot.table == table.name)
            .collect();
        slots.sort_by_key(|(slot, _)| slot.index);
        let dense = slots.iter().enumerate().all(|(index, (slot, _))| slot.index == index);
        assert!(dense, "the slots of table {} have a gap or a duplicate", table.name);
        slots
    }
}

impl Field {
    pub fn c_name(&self) -> String {
        self.name.unraw().to_string()
    }
}

impl Function {
    /// The name without `ur`, in snake case: `urEnqueueUSMFill2D` gives `enqueue_usm_fill_2d`.
    pub fn snake_name(&self) -> Ident {
        let letters: Vec<char> = self.name.to_string().chars().skip(2).collect();
        let mut snake = String::new();
        for (i, letter) in letters.iter().enumerate() {
            let after_lower = i > 0 && letters[i - 1].is_lowercase();
            let before_lower = i > 0 && letters.get(i + 1).is_some_and(|next| next.is_lowercase());
            if !letter.is_lowercase() && (after_lower || before_lower) {
                snake.push('_');
            }
            snake.push(letter.to_ascii_lowercase());
        }
        format_ident!("{snake}")
    }

    /// The struct that holds a pointer to each argument of a call.
    pub fn params_type(&self) -> Ident {
        format_ident!("ur_{}_params_t", self.snake_name())
    }
}

impl Table {
    /// The function that an adapter exports to fill this table.
    pub fn getter(&self) -> Ident {
        format_ident!("urGet{}ProcAddrTable", self.name)
    }
}

/// The function that prints a type: `ur_mem_flags_t` gives `urPrintMemFlags`.
pub fn printer_name(ty: &Ident) -> Ident {
    let name = ty.to_string();
    let words = name.trim_start_matches("ur_").trim_end_matches("_t").split('_');
    let capitalised = |word: &str| match word.split_at(1) {
        (digit, _) if digit.parse::<u8>().is_ok() => format!("_{word}"),
        (first, rest) => first.to_uppercase() + rest,
    };
    format_ident!("urPrint{}", words.map(capitalised).collect::<String>())
}

/// The name of a type that is a plain identifier.
pub fn type_name(ty: &Type) -> Option<&Ident> {
    match ty {
        Type::Path(path) => path.path.get_ident(),
        _ => None,
    }
}

/// What a pointer type points to.
pub fn pointee(ty: &Type) -> Option<&Type> {
    match ty {
        Type::Ptr(pointer) => Some(&pointer.elem),
        _ => None,
    }
}

impl TypeDef {
    /// Whether the type has a `urPrint*` function.
    pub fn is_printable(&self) -> bool {
        matches!(self.shape, Shape::Enum(_) | Shape::Flags { .. } | Shape::Struct { .. })
    }
}
