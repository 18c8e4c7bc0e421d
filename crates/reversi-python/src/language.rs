use std::collections::BTreeMap;

use pyo3::{exceptions::PyTypeError, prelude::*};
use reversi_languages::Parameter;

use crate::convert::invalid;

#[pyclass(module = "reversi_rs._native", frozen)]
pub struct Catalogue(pub reversi_languages::Catalogue);

#[pymethods]
impl Catalogue {
    #[new]
    fn new(locales: Vec<String>) -> Self {
        Self(reversi_languages::Catalogue::for_locales(locales))
    }

    #[staticmethod]
    fn parse(source: &str) -> PyResult<Self> {
        reversi_languages::Catalogue::parse(source).map(Self).map_err(invalid)
    }

    fn tag(&self) -> &str {
        self.0.tag()
    }

    fn name(&self, english: &str) -> String {
        self.0.name(english).into()
    }

    fn say(&self, json: &str) -> PyResult<String> {
        reversi_study::say_json(&self.0, json)
            .ok_or_else(|| PyTypeError::new_err("expected a Hint, a Reason or a ReviewedMove"))
    }

    fn text(&self, id: &str, parameters: &str) -> PyResult<String> {
        let parameters: BTreeMap<String, Parameter> =
            serde_json::from_str(parameters).map_err(invalid)?;
        Ok(self.0.text(id, parameters.iter().map(|(name, it)| (&**name, it.clone()))))
    }
}
