//! Messages as lists of numbered fields, so that what the runtime has no type for passes through unchanged.

use bytes::{Buf, Bytes};
use prost::Message;
use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, encode_key, encode_varint, skip_field};

#[derive(Clone, Debug, Default)]
pub struct Fields(pub Vec<Field>);

#[derive(Clone, Debug)]
pub struct Field {
    pub number: u32,
    kind: WireType,
    /// Without the length that goes before text and messages.
    pub value: Bytes,
}

type Result<T> = std::result::Result<T, prost::DecodeError>;

impl Fields {
    pub fn parse(mut rest: Bytes) -> Result<Self> {
        let mut fields = Vec::new();
        while rest.has_remaining() {
            let (number, kind) = decode_key(&mut rest)?;
            let mut after = &rest[..];
            skip_field(kind, number, &mut after, DecodeContext::default())?;
            let mut value = rest.split_to(rest.len() - after.len());
            if kind == WireType::LengthDelimited {
                decode_varint(&mut value)?;
            }
            fields.push(Field { number, kind, value });
        }
        Ok(Fields(fields))
    }

    pub fn to_bytes(&self) -> Bytes {
        let mut bytes = Vec::with_capacity(self.0.iter().map(|field| field.value.len() + 8).sum());
        for field in &self.0 {
            encode_key(field.number, field.kind, &mut bytes);
            if field.kind == WireType::LengthDelimited {
                encode_varint(field.value.len() as u64, &mut bytes);
            }
            bytes.extend_from_slice(&field.value);
        }
        bytes.into()
    }

    pub fn all(&self, number: u32) -> impl Iterator<Item = &Field> {
        self.0.iter().filter(move |field| field.number == number)
    }

    /// Empty if the field is absent.
    pub fn bytes(&self, number: u32) -> Bytes {
        self.all(number).last().map(|field| field.value.clone()).unwrap_or_default()
    }

    pub fn text(&self, number: u32) -> String {
        String::from_utf8_lossy(&self.bytes(number)).into_owned()
    }

    pub fn flag(&self, number: u32) -> bool {
        self.bytes(number).iter().any(|byte| *byte != 0)
    }

    pub fn nested(&self, number: u32) -> Result<Fields> {
        Fields::parse(self.bytes(number))
    }

    pub fn messages<T: Message + Default>(&self, number: u32) -> Result<Vec<T>> {
        self.all(number).map(|field| T::decode(field.value.clone())).collect()
    }

    /// Adds text or a message, beside any that has the same number.
    pub fn and(mut self, number: u32, value: impl Into<Bytes>) -> Self {
        self.0.push(Field { number, kind: WireType::LengthDelimited, value: value.into() });
        self
    }

    pub fn and_messages(self, number: u32, messages: &[impl Message]) -> Self {
        messages.iter().fold(self, |fields, message| fields.and(number, message.encode_to_vec()))
    }

    pub fn and_flag(mut self, number: u32, flag: bool) -> Self {
        self.0.push(Field { number, kind: WireType::Varint, value: vec![u8::from(flag)].into() });
        self
    }

    pub fn without(mut self, number: u32) -> Self {
        self.0.retain(|field| field.number != number);
        self
    }

    pub fn with(self, number: u32, value: impl Into<Bytes>) -> Self {
        self.without(number).and(number, value)
    }

    /// A message of some of these fields, each pair a number here and its number there.
    pub fn renumbered(&self, numbers: &[(u32, u32)]) -> Self {
        let moved = |&(from, number): &(u32, u32)| self.all(from).map(move |field| Field { number, ..field.clone() });
        Fields(numbers.iter().flat_map(moved).collect())
    }
}

impl Field {
    /// The key, if this is an entry of a map.
    pub fn key(&self) -> String {
        Fields::parse(self.value.clone()).map(|entry| entry.text(1)).unwrap_or_default()
    }
}
