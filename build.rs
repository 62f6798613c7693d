//! Builds the C shim of the foreign library, against the installed SWI-Prolog's headers.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "prolog")]
    build_shim();
}

#[cfg(feature = "prolog")]
fn build_shim() {
    const SHIM: &str = "src/prolog/version_guard.c";
    println!("cargo::rerun-if-changed={SHIM}");
    println!("cargo::rerun-if-env-changed=SWIPL");

    let swipl = std::env::var_os("SWIPL").unwrap_or("swipl".into());
    let home = std::process::Command::new(swipl).arg("--home").output();
    let home = home.expect("swipl on PATH or in $SWIPL").stdout;
    let headers = format!("{}/include", String::from_utf8_lossy(&home).trim_end());
    cc::Build::new().file(SHIM).include(headers).compile("version_guard");
}
