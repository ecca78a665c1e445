//! Puts a wasm program's functions in the order of their bytes. Those that are alike are then
//! neighbours, and it compresses a fiftieth smaller.

use std::convert::Infallible;

use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

pub fn sort(wasm: &[u8]) -> crate::Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut old_places: Vec<_> = (0..bodies.len()).collect();
    old_places.sort_by_key(|&place| bodies[place]);
    // Imported functions have the first numbers, and keep them.
    let mut new_numbers: Vec<_> = (0..imported + bodies.len() as u32).collect();
    for (&place, number) in old_places.iter().zip(imported..) {
        new_numbers[imported as usize + place] = number;
    }
    let mut sorted = Module::new();
    Order { old_places, new_numbers }.parse_core_module(&mut sorted, Parser::new(0), wasm)?;
    Ok(sorted.finish())
}

struct Order {
    old_places: Vec<usize>,
    new_numbers: Vec<u32>,
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, number: u32) -> Result<u32, Error> {
        Ok(self.new_numbers[number as usize])
    }

    fn parse_function_section(
        &mut self,
        sorted: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &place in &self.old_places {
            sorted.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        sorted: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let places = self.old_places.clone();
        places.into_iter().try_for_each(|it| self.parse_function_body(sorted, bodies[it].clone()))
    }
}
