//! A message as data, which is how it crosses from the core to the page.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Message, Value};

/// Each English message's id and the names of its arguments, both sorted.
static CATALOGUE: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

#[derive(Serialize)]
struct Outgoing<'a> {
    id: &'a str,
    arguments: BTreeMap<&'a str, &'a Value>,
}

#[derive(Deserialize)]
struct Incoming {
    id: String,
    arguments: BTreeMap<String, Value>,
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let arguments = self.arguments.iter().map(|(name, value)| (*name, value)).collect();
        Outgoing { id: self.id, arguments }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Incoming { id, arguments } = Incoming::deserialize(deserializer)?;
        let Ok(index) = CATALOGUE.binary_search_by_key(&id.as_str(), |&(known, _)| known) else {
            return Err(D::Error::custom(format_args!("there is no message {id}")));
        };
        let (id, names) = CATALOGUE[index];
        if !arguments.keys().eq(names) {
            return Err(D::Error::custom(format_args!("the message {id} takes the arguments {names:?}")));
        }
        Ok(Self { id, arguments: names.iter().copied().zip(arguments.into_values()).collect() })
    }
}
