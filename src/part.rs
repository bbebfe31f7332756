//! Parts of the program that the hosted site downloads only when a page needs them.
//!
//! With the `split` feature, `cargo xtask dist` cuts the wasm at each [`part!`]: whatever is reached only through one goes
//! into that part's file. A part must be loaded, by `host::parts`, before it is touched. Without the feature, and so natively
//! and in the single file, a part is just a reference.

pub struct Part<T: 'static>(pub fn() -> &'static T);

impl<T> Part<T> {
    pub fn get(&self) -> &'static T {
        (self.0)()
    }
}

/// `part!("file", "01", Type, value)`, where the two digits tell the parts of one file apart.
macro_rules! part {
    ($file:literal, $number:literal, $type:ty, $value:expr) => {{
        static VALUE: $type = $value;

        // The splitter pairs an import with an export by these names, and calls from one into the other.
        #[cfg(feature = "split")]
        #[allow(unsafe_code, improper_ctypes, improper_ctypes_definitions)]
        fn reach() -> &'static $type {
            #[unsafe(export_name = concat!("__wasm_split_00", $file, "00_export_000000000000000000000000000000", $number))]
            extern "C" fn inside() -> &'static $type {
                &VALUE
            }
            #[link(wasm_import_module = "__wasm_split_placeholder__")]
            unsafe extern "C" {
                #[link_name = concat!("__wasm_split_00", $file, "00_import_000000000000000000000000000000", $number)]
                safe fn outside() -> &'static $type;
            }
            outside()
        }

        #[cfg(not(feature = "split"))]
        fn reach() -> &'static $type {
            &VALUE
        }

        $crate::part::Part(reach)
    }};
}
