//! The JSON Schemas in `assets/phones/types`, from which the page's types are generated.

use std::{borrow::Cow, fs};

use schemars::{JsonSchema, Schema, SchemaGenerator, generate::SchemaSettings};

use super::{
    board::GamePart,
    evening::{Request, Verdict},
    room::PhoneSecret,
};
use crate::{
    rules::{PromptId, settlers::Settlers, sold::Sold},
    table::{Colour, Name, Token},
};

macro_rules! plain {
    ($($type:ident: $json:ty),+) => {$(
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                <$json>::json_schema(generator)
            }
        }
    )+};
}

plain!(Name: String, Colour: String, Token: String, PhoneSecret: String, PromptId: u64);

/// Both ways between a phone and the laptop.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Traffic {
    request: Request,
    verdict: Verdict,
}

/// With `TAFELRUNDE_REWRITE_SCHEMAS=1` it writes them, one type a line.
#[test]
fn the_pages_schemas_are_those_of_the_types() {
    fn check<T: JsonSchema>(name: &str) {
        let generator = SchemaSettings::draft07().for_serialize().into_generator();
        let mut schema = generator.into_root_schema_for::<T>();
        let types = schema.remove("definitions").unwrap();
        let types = types.as_object().unwrap().iter().map(|(name, it)| format!("{name:?}:{it}"));
        let (root, types) = (schema.as_value().to_string(), Vec::from_iter(types).join(",\n"));
        let text = format!("{{\"definitions\":{{\n{types}\n}},\n{}\n", &root[1..]);
        let path = format!("{}/assets/phones/types/{name}.json", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("TAFELRUNDE_REWRITE_SCHEMAS").is_some() {
            fs::write(&path, &text).unwrap();
        }
        assert!(fs::read_to_string(&path).unwrap() == text, "{path} is out of date");
    }
    check::<Traffic>("room");
    check::<GamePart<Sold>>("sold");
    check::<GamePart<Settlers>>("settlers");
}
