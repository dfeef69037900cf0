//! Binds and links gint, when the `gint` feature is on and the target is the calculator.

#[cfg(feature = "gint")]
mod bind;

fn main() {
    println!("cargo::rerun-if-changed=c");
    #[cfg(feature = "gint")]
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("none")
        && let Err(error) = bind::run()
    {
        println!("cargo::error={error:#}");
    }
}
