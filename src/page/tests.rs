//! The page's scripts import the snapshot of this test, so their types cannot drift from ours.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::json::{Frame, Sight};
use crate::text::page;

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        let is_ours = T::output_path().is_some();
        if is_ours && self.0.insert(T::ident(&config), T::decl(&config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_typescript_is_up_to_date() {
    let mut declarations = Declarations::default();
    declarations.visit::<Frame>();
    declarations.visit::<Sight>();
    let names = page::WORDS.map(|(name, _)| format!("{name:?}")).join(" | ");
    let mut typescript = format!("export type Words = Record<{names}, string>;\n");
    for declaration in declarations.0.values() {
        // The comments are read where they were written.
        let code = declaration.lines().filter(|line| !line.starts_with([' ', '/']));
        typescript += &format!("export {}\n", code.collect::<String>());
    }
    insta::with_settings!({ prepend_module_to_snapshot => false }, {
        insta::assert_binary_snapshot!("json.ts", typescript.into_bytes());
    });
}
