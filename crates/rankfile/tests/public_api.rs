//! The public API as a snapshot. It may gain lines, and never lose or change one.

use std::path::Path;
use std::process::Command;

#[test]
fn the_public_api_is_as_promised() {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("api");
    // rustdoc's JSON is unstable, so this crate alone is allowed to ask a stable toolchain for it.
    let built = Command::new(env!("CARGO"))
        .args(["rustdoc", "--quiet", "--locked", "--lib", "--all-features", "--target-dir"])
        .arg(&target)
        .args(["--", "-Z", "unstable-options", "--output-format", "json", "-D", "warnings"])
        .env("RUSTC_BOOTSTRAP", "rankfile")
        .status();
    assert!(built.unwrap().success(), "the documentation does not build cleanly");
    let api = public_api::Builder::from_rustdoc_json(target.join("doc/rankfile.json"))
        .omit_blanket_impls(true)
        .omit_auto_trait_impls(true)
        .omit_auto_derived_impls(true)
        .build()
        .expect("the crate public-api must know this toolchain's JSON: update it");
    insta::assert_snapshot!(api.to_string().replace("rankfile::", ""));
}
