//! A Tiled map's custom properties as the lines under a level's grid.

use std::collections::BTreeMap;

use tiled::{Properties, PropertyValue};

use crate::Diagnostic;
use crate::level::Problem;

/// The property whose text is copied as it is, for lines whose order matters or that repeat a name.
const VERBATIM: &str = "settings";

/// A `name: value` line for each property, in the order of their names, then the verbatim lines.
pub fn text(properties: &Properties) -> Result<String, Diagnostic> {
    let (mut lines, mut verbatim) = (String::new(), String::new());
    for (name, property) in properties.iter().collect::<BTreeMap<_, _>>() {
        let refusal = || Problem::TiledProperty.with(&[name]);
        let value = value(property).ok_or_else(refusal)?;
        if name.eq_ignore_ascii_case(VERBATIM) {
            verbatim += &format!("{value}\n");
        } else if [name, value.trim()]
            .iter()
            .any(|text| text.contains(['\n', '\r']))
        {
            return Err(refusal());
        } else {
            lines += &format!("{name}: {}\n", value.trim());
        }
    }
    Ok(lines + &verbatim)
}

/// A string or an int, as text.
pub fn value(property: &PropertyValue) -> Option<String> {
    match property {
        PropertyValue::StringValue(text) => Some(text.clone()),
        PropertyValue::IntValue(number) => Some(number.to_string()),
        _ => None,
    }
}
