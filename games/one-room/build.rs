//! Embeds the content again when a file is added to it or removed.

fn main() {
    println!("cargo::rerun-if-changed=content");
}
