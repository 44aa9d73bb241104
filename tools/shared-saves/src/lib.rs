//! Real save files are not ours to publish. They may lie in `../shared/saves`, beside the repository.

use std::path::Path;

use proc_macro::{Literal, TokenStream, TokenTree};

const FOLDER: &str = env!("SHARED_SAVES");

/// Like `#[test]`, but the test shows as ignored where the real saves are absent.
#[proc_macro_attribute]
pub fn test(_: TokenStream, function: TokenStream) -> TokenStream {
    let attributes = if Path::new(FOLDER).is_dir() {
        "#[test]"
    } else {
        r#"#[test] #[ignore = "needs the real saves in ../shared/saves"]"#
    };
    let mut test: TokenStream = attributes.parse().expect("these are attributes");
    test.extend(function);
    test
}

/// The folder's path, as a string literal.
#[proc_macro]
pub fn folder(_: TokenStream) -> TokenStream {
    TokenTree::from(Literal::string(FOLDER)).into()
}
