fn main() {
    println!("cargo::rerun-if-changed=baseline.c");
    cc::Build::new()
        .file("baseline.c")
        .include("../../../impl/include")
        .compile("baseline");
}
