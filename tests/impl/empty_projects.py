"""Each binding works from its package, in an empty project outside the checkout, on the examples of
its page in docs/. `make test-packages` builds the packages and runs this; `make test` does not."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest

from tests.impl.builds import ROOT
from tests.impl.header import FUNCTIONS

JAR = ROOT / "build/ct25519.jar"
VERSION = re.search(r'VERSION "(.*)"', (ROOT / "impl/include/ct25519.h").read_text())[1]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*command, **options):
    return subprocess.check_output(command, text=True, **options)


def examples(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)
    assert found
    return found


def rust_project(folder, dependencies, code):
    package = '[package]\nname = "example"\nedition = "2024"\n'
    lints = '[lints.rust]\ndeprecated = "allow"\n'  # as ring's provider is
    (folder / "Cargo.toml").write_text(f"{package}{lints}[dependencies]\n{dependencies}\n")
    body = "".join(f"{{\n{example}}}\n" for example in code) + 'println!("{}", ct25519::backend());'
    (folder / "src").mkdir()
    (folder / "src/main.rs").write_text(
        f"fn main() -> Result<(), Box<dyn std::error::Error>> {{\n{body}\nOk(())\n}}\n"
    )


def best_backend():
    return run(sys.executable, "-c", "import ct25519; print(ct25519.backend())")


def test_the_packaged_crates(tmp_path):
    rust_project(tmp_path, f'ct25519 = "{VERSION}"', examples("rust.md", "rust")[:1])
    patch = ROOT / "build/crates/config.toml"
    assert run("cargo", "run", "--quiet", "--release", "--config", patch) == best_backend()


def test_the_crate_from_a_git_url(tmp_path):
    # A repository of the files as they are now, committed or not.
    repository = tmp_path / "repository"
    run("git", "init", "--quiet", repository)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-C", repository]
    run(*git, "--work-tree", ROOT, "add", "--all")
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--message", "The checkout")
    rust_project(
        tmp_path,
        f'ct25519 = {{ git = "{repository.as_uri()}", features = ["pem", "rustls"] }}\n'
        'rustls = { version = "0.23", default-features = false, features = ["ring", "std"] }',
        examples("rust.md", "rust"),
    )
    assert run("cargo", "run", "--quiet") == best_backend()


def test_the_sys_crate_declares_the_whole_header(tmp_path):
    source = (ROOT / "impl/rust/ct25519-sys/src/lib.rs").read_text()
    declared = re.findall(r"pub fn (\w+)\((.*?)\)", source, re.S)
    assert {name: parameters.count(": ") for name, parameters in declared} == {
        name: len(set(function.parameters) - {"void"}) for name, function in FUNCTIONS.items()
    }
    sizes = {"key": r"opaque: \[u8; (\d+)", "prepared": r"opaque: \[u64; (\d+)"}
    program = "#include <ct25519.h>\n"
    for (name, pattern), width in zip(sizes.items(), [1, 8], strict=True):
        size = width * int(re.search(pattern, source)[1])
        program += f'_Static_assert(sizeof(ct25519_ed25519_{name}) == {size}, "");'
    run("cc", "-fsyntax-only", f"-I{ROOT}/impl/include", "-xc", "-", input=program)


def test_every_package_has_the_headers_version():
    cargo = tomllib.loads((ROOT / "impl/rust/Cargo.toml").read_text())
    assert cargo["workspace"]["package"]["version"] == VERSION
    assert f"<version>{VERSION}</version>" in (ROOT / "impl/java/pom.xml").read_text()
    assert f'"{VERSION}"' in next(ROOT.glob("impl/java/**/Ct25519Provider.java")).read_text()


def test_the_jar(tmp_path):
    def example(*options, name="Example"):
        return run("java", "-XX:TieredStopAtLevel=1", *options, name)

    shutil.copy(JAR, tmp_path)
    (source,) = examples("java.md", "java")
    (tmp_path / "Example.java").write_text(source)
    unchanged = re.sub(r".*insertProviderAt.*", "", source).replace("Example", "Unchanged")
    (tmp_path / "Unchanged.java").write_text(unchanged)
    run("javac", "-Xlint:all", "-Werror", "-cp", JAR.name, "Example.java", "Unchanged.java")

    expected = "true from ct25519\n32 bytes from ct25519\n"
    class_path = ["-cp", f"{JAR.name}:."]
    assert example(*class_path) == expected

    # Here the JDK finds the provider by its name, through ServiceLoader.
    providers = "security.provider.1=ct25519\nsecurity.provider.2=SUN\nsecurity.provider.3=SunEC\n"
    (tmp_path / "java.security").write_text(providers)
    configured = "-Djava.security.properties=java.security"
    assert example(configured, *class_path, name="Unchanged") == expected
    modules = ["--module-path", JAR.name, "--add-modules", "ct25519"]
    assert example(configured, *modules, name="Unchanged") == expected

    # SunEC takes over, and its keys cannot be destroyed.
    with pytest.raises(subprocess.CalledProcessError) as caught:
        run("java", *class_path, "-Dct25519.tmpdir=missing", "Example", stderr=subprocess.PIPE)
    assert "DestroyFailedException" in caught.value.stderr


def test_the_wheel_of_the_binding_alone(tmp_path):
    # This builds the source archive, and the wheel from that.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", ROOT / "impl")
    (wheel,) = tmp_path.glob("dist/*.whl")
    assert {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()} == {
        "ct25519",
        f"ct25519-{VERSION}.dist-info",
    }
    run(sys.executable, "-m", "venv", "--without-pip", "environment")
    python = tmp_path / "environment/bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python]
    code = examples("python.md", "python")

    run(*pip, "install", "--quiet", "--no-index", wheel)
    run(python, "-I", "-c", "".join(example for example in code if ".save(" not in example))
    run(*pip, "install", "--quiet", f"{wheel}[files]")
    run(python, "-I", "-c", "".join(code))


def test_the_cmake_package(tmp_path):
    run("make", "-s", "install", f"DESTDIR={tmp_path}", "PREFIX=/staged", cwd=ROOT)
    prefix = (tmp_path / "staged").rename(tmp_path / "moved prefix")
    (tmp_path / "example.c").write_text(examples("library.md", "c")[0])
    (tmp_path / "CMakeLists.txt").write_text(
        examples("library.md", "cmake")[0]
        + "add_executable(static example.c)\n"
        + "target_link_libraries(static PRIVATE ct25519::static)\n"
        + "find_package(ct25519 1.0 QUIET)\n"
        + 'if(ct25519_FOUND)\nmessage(FATAL_ERROR "a later version was satisfied")\nendif()\n'
    )
    run("cmake", "-B", "out", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", "out", env=os.environ | {"MAKEFLAGS": ""})
    for program in "example", "static":
        assert run(f"out/{program}") == f"valid: ct25519 {VERSION} on {best_backend()}"
        assert ("libct25519" in run("ldd", f"out/{program}")) == (program == "example")
