use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{self, Command};
use std::sync::Mutex;

/// How many checks have started. One runs at a time, or it would disturb another's timing.
static STARTED: Mutex<u32> = Mutex::new(0);

/// One run of `ct-check` on the crate whose test this is.
///
/// The command is `ct-check` on `PATH`, or the one that `CT_CHECK_COMMAND` names.
///
/// ```no_run
/// ct_check::Check::call("mycrate::Key::verify(key, public[32])")
///     .setup("mycrate::Key::new(secret[32]) as key")
///     .args(["--without", "timing"])
///     .assert_clean();
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is checked before `assert_clean`"]
pub struct Check {
    arguments: Vec<OsString>,
}

impl Check {
    /// Checks one call, such as `mycrate::tag::verify(secret[32], public[32])`.
    pub fn call(call: &str) -> Self {
        Self::configured().args(["Cargo.toml", "--call", call])
    }

    /// Checks the targets in the crate's `ct-check.toml`.
    pub fn configured() -> Self {
        Check {
            arguments: Vec::new(),
        }
    }

    /// Makes this call first.
    pub fn setup(self, call: &str) -> Self {
        self.args(["--setup", call])
    }

    /// Adds options of `ct-check run`. The test's own features count only if `--features` names them.
    pub fn args(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        let arguments = arguments.into_iter().map(|each| each.as_ref().into());
        self.arguments.extend(arguments);
        self
    }

    /// Panics with the diagnostics unless the verdict is clean. Then the report is kept, too.
    #[track_caller]
    pub fn assert_clean(self) {
        let folder = env::var_os("CARGO_MANIFEST_DIR").expect("run this test through cargo");
        let program = env::var_os("CT_CHECK_COMMAND").unwrap_or_else(|| "ct-check".into());
        let mut started = STARTED.lock().unwrap_or_else(|held| held.into_inner());
        *started += 1;
        let out = env::temp_dir().join(format!("ct-report-{}-{started}", process::id()));
        let finished = Command::new(&program)
            .current_dir(folder)
            .args([OsStr::new("run"), OsStr::new("--out"), out.as_os_str()])
            .args(&self.arguments)
            .output();
        drop(started);

        let finished = finished.unwrap_or_else(|error| {
            let program = Path::new(&program).display();
            panic!("cannot run {program}: {error}; install it, or set CT_CHECK_COMMAND")
        });
        assert!(
            finished.status.success(),
            "ct-check did not find the code clean ({})\n{}{}",
            finished.status,
            String::from_utf8_lossy(&finished.stderr),
            String::from_utf8_lossy(&finished.stdout),
        );
        let _ = std::fs::remove_dir_all(out);
    }
}
