//! A state as JSON, but with each time in seconds. Only a serializer is told which numbers are times.

use fairstep_sim::{Span, Time};
use serde::ser::{self, Serialize};
use serde_json::{Error, Result, Value, json};

const SECONDS: &str = " s";

pub(super) fn of(value: &(impl Serialize + ?Sized)) -> Result<Value> {
    value.serialize(Writer)
}

/// What is plotted of a value, if it can be.
pub(super) fn number(value: &Value) -> Option<f64> {
    let seconds = || value.as_str()?.strip_suffix(SECONDS)?.parse().ok();
    value.as_f64().or(value.as_bool().map(f64::from)).or_else(seconds)
}

struct Writer;

/// The parts of a list or a map so far, and the variant that they are of.
#[derive(Default)]
struct Parts {
    variant: Option<&'static str>,
    keys: Vec<String>,
    values: Vec<Value>,
}

impl Parts {
    fn add(&mut self, key: Option<&str>, value: &(impl Serialize + ?Sized)) -> Result<()> {
        self.keys.extend(key.map(str::to_owned));
        of(value).map(|value| self.values.push(value))
    }

    fn finish(self) -> Result<Value> {
        let whole = match self.keys.is_empty() {
            true => Value::Array(self.values),
            false => self.keys.into_iter().zip(self.values).collect(),
        };
        Ok(if let Some(variant) = self.variant { json!({ variant: whole }) } else { whole })
    }
}

type Word = &'static str;

/// Methods of which each is one expression.
macro_rules! methods {
    ($out:ty: $($name:ident($($argument:tt: $kind:ty),*) => $result:expr;)*) => {
        $(fn $name(self, $($argument: $kind),*) -> Result<$out> { Ok($result) })*
    };
}

macro_rules! plain {
    ($($name:ident: $kind:ty),*) => { methods! { Value: $($name(value: $kind) => json!(value);)* } };
}

impl ser::Serializer for Writer {
    type Ok = Value;
    type Error = Error;
    type SerializeSeq = Parts;
    type SerializeTuple = Parts;
    type SerializeTupleStruct = Parts;
    type SerializeTupleVariant = Parts;
    type SerializeMap = Parts;
    type SerializeStruct = Parts;
    type SerializeStructVariant = Parts;

    plain!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    plain!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);
    plain!(serialize_f32: f32, serialize_f64: f64, serialize_bool: bool, serialize_char: char);
    plain!(serialize_str: &str, serialize_bytes: &[u8]);
    methods! { Value:
        serialize_i128(value: i128) => value.to_string().into();
        serialize_u128(value: u128) => value.to_string().into();
        serialize_none() => Value::Null;
        serialize_unit() => Value::Null;
        serialize_unit_struct(_: Word) => Value::Null;
        serialize_unit_variant(_: Word, _: u32, variant: Word) => variant.into();
    }
    methods! { Parts:
        serialize_seq(_: Option<usize>) => Parts::default();
        serialize_map(_: Option<usize>) => Parts::default();
        serialize_tuple(_: usize) => Parts::default();
        serialize_struct(_: Word, _: usize) => Parts::default();
        serialize_tuple_struct(_: Word, _: usize) => Parts::default();
        serialize_tuple_variant(_: Word, _: u32, name: Word, _: usize) =>
            Parts { variant: Some(name), ..Parts::default() };
        serialize_struct_variant(_: Word, _: u32, name: Word, _: usize) =>
            Parts { variant: Some(name), ..Parts::default() };
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<Value> {
        of(value)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: Word, it: &T) -> Result<Value> {
        let inner = of(it)?;
        Ok(match inner.as_i64().filter(|_| matches!(name, "Time" | "Span")) {
            Some(units) if Time(units) == Time::NEVER => "never".into(),
            Some(units) => format!("{:.3}{SECONDS}", Span(units).seconds()).into(),
            None => inner,
        })
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Word,
        _: u32,
        variant: Word,
        value: &T,
    ) -> Result<Value> {
        Ok(json!({ variant: of(value)? }))
    }
}

macro_rules! parts {
    ($($kind:ident: $method:ident($($key:ident)?) $({ $extra:item })?;)*) => {$(
        impl ser::$kind for Parts {
            type Ok = Value;
            type Error = Error;
            fn $method<T: Serialize + ?Sized>(&mut self, $($key: Word,)? value: &T) -> Result<()> {
                self.add(None$(.or(Some($key)))?, value)
            }
            fn end(self) -> Result<Value> {
                self.finish()
            }
            $($extra)?
        }
    )*};
}

parts! {
    SerializeSeq: serialize_element();
    SerializeTuple: serialize_element();
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeStruct: serialize_field(key);
    SerializeStructVariant: serialize_field(key);
    SerializeMap: serialize_value() {
        fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
            let key = of(key)?;
            self.keys.push(key.as_str().map_or_else(|| key.to_string(), str::to_owned));
            Ok(())
        }
    };
}

#[test]
fn times_are_in_seconds_and_all_else_is_as_in_json() {
    #[derive(serde::Serialize)]
    enum Kind {
        Bare,
        One(u64),
        Two(i8, Option<bool>),
        Named { counts: std::collections::BTreeMap<u8, f32> },
    }
    let named = Kind::Named { counts: [(3, 0.5)].into() };
    let others = (Kind::Bare, Kind::One(6_068_160_000), [Kind::Two(-1, None), named]);
    assert_eq!(of(&others).unwrap(), json!(others));
    let times = of(&(Time(6_068_160_000), Some(Span::millis(5)), Time::NEVER)).unwrap();
    assert_eq!(times, json!(["8.600 s", "0.005 s", "never"]));
    assert_eq!(number(&times[0]), Some(8.6));
}
