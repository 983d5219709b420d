import codecs
import stat
import subprocess
import sys

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ed25519

from ct25519 import Ed25519PrivateKey, Ed25519PublicKey, X25519PrivateKey, X25519PublicKey

KEY = Ed25519PrivateKey.from_private_bytes(bytes(range(32)))


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(command):
    return subprocess.check_output(command.split())


@pytest.mark.parametrize("format", ["pem", "der"])
@pytest.mark.parametrize(
    ("algorithm", "private", "public"),
    [
        ("ed25519", Ed25519PrivateKey, Ed25519PublicKey),
        ("x25519", X25519PrivateKey, X25519PublicKey),
    ],
)
def test_files_are_those_of_openssl(tmp_path, algorithm, private, public, format):
    run(f"openssl genpkey -algorithm {algorithm} -outform {format} -out theirs")
    run(f"openssl pkey -inform {format} -in theirs -pubout -outform {format} -out theirs.pub")
    key = private.load("theirs")
    assert public.load(tmp_path / "theirs.pub") == key.public_key()
    key.save("ours", format)
    key.public_key().save("ours.pub", format)
    for suffix in "", ".pub":
        ours, theirs = (tmp_path / f"{name}{suffix}" for name in ("ours", "theirs"))
        assert ours.read_bytes() == theirs.read_bytes()


def test_files_are_those_of_openssh(tmp_path):
    subprocess.run(["ssh-keygen", "-qt", "ed25519", "-a1", "-N", "été!", "-f", "id"], check=True)
    key = Ed25519PrivateKey.load("id", "été!")
    assert Ed25519PublicKey.load("id.pub") == key.public_key()
    key.save("ours", "openssh")
    key.public_key().save("ours.pub", "openssh")
    assert run("ssh-keygen -yf ours").split() == (tmp_path / "ours.pub").read_bytes().split()


@pytest.mark.parametrize("format", ["pem", "der"])
def test_a_password_is_needed_and_checked(format):
    KEY.save("key", format, password="right")
    assert Ed25519PrivateKey.load("key", b"right").public_key() == KEY.public_key()
    for password in None, "wrong":
        with pytest.raises(ValueError, match=r"cannot load an Ed25519PrivateKey from key: "):
            Ed25519PrivateKey.load("key", password)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: codecs.BOM_UTF8 + text,
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: text.replace(b"\n", b"  \n"),
        lambda text: b"\n# the release key\n" + text + b"\n\n",
        lambda text: b"01 March\n" + text,
        lambda text: b"  " + text.replace(b"\n", b"\n  "),
        bytes.strip,
    ],
)
@pytest.mark.parametrize("format", ["pem", "openssh"])
def test_text_as_editors_save_it(tmp_path, format, resave):
    path = tmp_path / "key"
    for key in KEY, KEY.public_key():
        key.save(path, format, overwrite=True)
        path.write_bytes(resave(path.read_bytes()))
        loaded = type(key).load(path)
        assert (loaded.public_key() if key is KEY else loaded) == KEY.public_key()


def test_a_file_with_anything_else_is_refused_with_the_cause(tmp_path):
    theirs = ed25519.Ed25519PrivateKey.generate()
    pem = theirs.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    line = theirs.public_key().public_bytes(
        serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH
    )
    for kind, data, cause in [
        (X25519PrivateKey, pem, "holds an Ed25519PrivateKey"),
        (Ed25519PublicKey, pem, "holds a private key"),
        (Ed25519PrivateKey, line, "holds a public key"),
        (Ed25519PrivateKey, pem * 2, "holds 2 keys"),
        (Ed25519PublicKey, line + b"\n" + line, "holds 2 keys"),
        (Ed25519PrivateKey, pem[:60], "no whole key"),
        (Ed25519PrivateKey, b"", "no whole key"),
        (Ed25519PrivateKey, pem.decode().encode("utf-16"), "must be UTF-8"),
        (Ed25519PrivateKey, pem + bytes(1 << 16), "more than 65536 bytes"),
    ]:
        (tmp_path / "key").write_bytes(data)
        with pytest.raises(ValueError, match=cause):
            kind.load("key")
    for contents in pem, pem.decode():
        with pytest.raises(TypeError, match="not its contents"):
            Ed25519PrivateKey.load(contents)


def test_saving_loses_nothing_and_keeps_a_key_private(tmp_path):
    path = tmp_path / "key"
    path.write_text("old")
    with pytest.raises(FileExistsError, match="overwrite=True"):
        KEY.save(path)
    with pytest.raises(ValueError, match="'pem', 'der' or 'openssh'"):
        KEY.save(path, "ssh", overwrite=True)
    with pytest.raises(ValueError, match="no files for X25519"):
        KEY.to_x25519().save(path, "openssh", overwrite=True)
    assert path.read_text() == "old"
    KEY.save(path, overwrite=True)
    KEY.save("new")
    assert {(p.name, stat.S_IMODE(p.stat().st_mode)) for p in tmp_path.iterdir()} == {
        ("key", 0o600),
        ("new", 0o600),
    }


def test_without_cryptography_the_error_names_the_cure(monkeypatch):
    monkeypatch.setitem(sys.modules, "cryptography.hazmat.primitives", None)
    with pytest.raises(ImportError, match="pip install"):
        KEY.save("key")
