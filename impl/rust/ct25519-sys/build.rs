//! Compiles the library as `impl/library.mk` does: the common sources once, and the group level
//! once for each backend that a `backend.mk` declares for the target.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

const SOURCE: &str = "library/src";

/// Tables that only x86-64's backends read.
const X86_TABLES: [&str; 2] = ["lanes_table.c", "eight_table.c"];

/// The variables that the `backend.mk` files set, each as its words.
struct Backends(BTreeMap<String, Vec<String>>);

impl Backends {
    fn read() -> Self {
        let mut variables = BTreeMap::<String, Vec<String>>::new();
        let files = entries("field").into_iter().map(|f| f.join("backend.mk"));
        for file in files.filter(|file| file.exists()) {
            let text = fs::read_to_string(&file).unwrap().replace("\\\n", " ");
            for line in text.lines().filter(|line| !line.starts_with('#')) {
                match line.split_whitespace().collect::<Vec<_>>()[..] {
                    [] => {}
                    [name, "+=" | ":=", ref words @ ..] if !line.contains('$') => variables
                        .entry(name.into())
                        .or_default()
                        .extend(words.iter().map(|word| word.to_string())),
                    _ => panic!("{}: `{line}` is not a plain list", file.display()),
                }
            }
        }
        Self(variables)
    }

    fn get(&self, prefix: &str, suffix: &str) -> &[String] {
        let words = self.0.get(&format!("{prefix}_{suffix}"));
        words.map_or(&[], Vec::as_slice)
    }
}

/// Sorted, so that builds are reproducible.
fn entries(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(SOURCE).join(folder);
    let listing = fs::read_dir(&folder).unwrap_or_else(|e| panic!("{}: {e}", folder.display()));
    let mut paths: Vec<_> = listing.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn sources(folders: &[&str]) -> impl Iterator<Item = PathBuf> {
    let paths = folders.iter().flat_map(|folder| entries(folder));
    paths.filter(|path| path.extension().is_some_and(|e| e == "c" || e == "S"))
}

/// Every profile gets the same code: that which is checked, and whose stack is wiped deep enough.
fn compiler(arch: &str, backends: &[String]) -> cc::Build {
    let mut build = cc::Build::new();
    build
        .opt_level(2)
        .debug(false)
        .force_frame_pointer(false)
        .inherit_rustflags(false)
        .pic(true)
        .use_plt(false) // the lazy binder would spill registers to the stack
        .std("gnu11")
        .includes(["library/include", SOURCE])
        .flags(["-fvisibility=hidden", "-gdwarf-4"]);
    match arch {
        "x86_64" => build.flag("-fcf-protection=full"),
        "aarch64" => build.flag("-mbranch-protection=bti"),
        _ => &mut build,
    };
    for name in backends {
        build.define(&format!("CT25519_HAVE_{name}"), None);
    }

    // `cc` puts CFLAGS last, so they cannot be overruled here.
    let tool = build.get_compiler();
    let mut flags = tool.args().iter().filter_map(|flag| flag.to_str());
    let lto = flags.rfind(|flag| *flag == "-fno-lto" || flag.split('=').next() == Some("-flto"));
    assert!(
        lto.is_none_or(|flag| flag == "-fno-lto"),
        "link-time inlining could move secrets into frames that are not wiped: \
         end CFLAGS with -fno-lto"
    );
    build
}

/// Backends share source files, so each object is named for its backend as well.
fn compile(mut build: cc::Build, label: &str) -> impl Iterator<Item = PathBuf> {
    let folder = Path::new(&env::var_os("OUT_DIR").unwrap()).join(label);
    let objects = build.out_dir(folder).compile_intermediates();
    objects.into_iter().map(move |object| {
        let name = object.file_name().unwrap().to_string_lossy();
        let renamed = object.with_file_name(format!("{label}-{name}"));
        fs::rename(&object, &renamed).unwrap();
        renamed
    })
}

fn main() {
    println!("cargo::rerun-if-changed=library");
    println!("cargo::rerun-if-env-changed=DOCS_RS");
    if env::var_os("DOCS_RS").is_some() {
        return; // nothing will be linked
    }
    let target = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap();
    assert!(
        target("OS") == "linux" && target("POINTER_WIDTH") == "64",
        "ct25519 needs a 64-bit Linux target"
    );

    let (arch, declared) = (target("ARCH"), Backends::read());
    let backends = ["any", &arch].map(|a| declared.get("BACKENDS", a)).concat();
    let base = compiler(&arch, &backends);
    let operations = Path::new(SOURCE).join("operations.c");

    let is_unused =
        |path: &PathBuf| arch != "x86_64" && X86_TABLES.iter().any(|t| path.ends_with(t));
    let mut common = base.clone();
    common.files(sources(&["", "tables"]).filter(|path| *path != operations && !is_unused(path)));
    let mut objects: Vec<_> = compile(common, "common").collect();

    for name in &backends {
        let folder = format!("field/{name}");
        let borrowed = declared.get("BACKEND_SOURCES", name).iter();
        let mut build = base.clone();
        build
            .define("CT25519_BACKEND", name.as_str())
            .include(Path::new(SOURCE).join(&folder))
            .flags(declared.get("BACKEND_FLAGS", name))
            .files(borrowed.map(|path| path.replacen("impl/src", SOURCE, 1)))
            .files(sources(&[&folder, "field", "group", "vartime"]))
            .file(&operations);
        objects.extend(compile(build, name));
    }
    base.clone().objects(objects).compile("ct25519");
}
