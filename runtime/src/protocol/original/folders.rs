//! The folders in which Terraform and OpenTofu keep providers.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use regex_lite::{Captures, Regex};

/// The variables and the working folder that the CLI has, and so passed on.
pub struct Environment {
    pub variables: BTreeMap<String, OsString>,
    pub working: PathBuf,
}

impl Environment {
    pub fn current() -> Self {
        let named = env::vars_os().filter_map(|(name, value)| Some((name.into_string().ok()?, value)));
        Environment { variables: named.collect(), working: env::current_dir().unwrap_or_default() }
    }

    pub fn get(&self, name: &str) -> Option<&OsString> {
        let is_it = |other: &str| if cfg!(windows) { other.eq_ignore_ascii_case(name) } else { other == name };
        self.variables.iter().find(|(other, value)| is_it(other) && !value.is_empty()).map(|(_, value)| value)
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.get(name).map(|path| self.working.join(path))
    }

    fn in_home(&self, path: &str) -> Option<PathBuf> {
        Some(self.path("HOME").or_else(|| self.path("USERPROFILE"))?.join(path))
    }

    pub fn cache(&self) -> Option<PathBuf> {
        self.path("XDG_CACHE_HOME").or_else(|| self.path("LOCALAPPDATA")).or_else(|| self.in_home(".cache"))
    }

    /// Where `init` puts what it installs.
    pub fn data(&self) -> PathBuf {
        self.path("TF_DATA_DIR").unwrap_or_else(|| self.working.join(".terraform"))
    }

    /// In the order of search: what `init` installed, what the user named, the usual mirrors, and the plugin cache.
    pub fn plugin_folders(&self) -> Vec<PathBuf> {
        let mut folders = vec![self.data().join("providers")];
        let given_to_init = fs::read(self.data().join("plugin_path")).unwrap_or_default();
        folders.extend(serde_json::from_slice::<Vec<PathBuf>>(&given_to_init).unwrap_or_default());
        let texts: Vec<String> = self.cli_files().iter().filter_map(|file| fs::read_to_string(file).ok()).collect();
        let named = |key| texts.iter().flat_map(move |text| values(text, key)).map(|path| self.expanded(&path));
        // Only a `filesystem_mirror` has a `path`.
        folders.extend(named("path"));
        folders.extend(self.usual_mirrors());
        folders.extend(self.path("TF_PLUGIN_CACHE_DIR").into_iter().chain(named("plugin_cache_dir")));
        folders.into_iter().map(|folder| self.working.join(folder)).collect()
    }

    fn usual_mirrors(&self) -> Vec<PathBuf> {
        let mut folders = vec![self.working.join("terraform.d/plugins")];
        folders.extend(self.in_home(".terraform.d/plugins"));
        if let Some(data) = self.path("APPDATA") {
            folders.extend(["terraform.d/plugins", "HashiCorp/Terraform/plugins"].map(|path| data.join(path)));
        }
        if cfg!(target_os = "macos") {
            let path = "Library/Application Support/io.terraform/plugins";
            folders.extend(self.in_home(path).into_iter().chain([Path::new("/").join(path)]));
        }
        let own = self.path("XDG_DATA_HOME").or_else(|| self.in_home(".local/share"));
        let shared = self.get("XDG_DATA_DIRS").cloned().unwrap_or("/usr/local/share:/usr/share".into());
        for data in own.into_iter().chain(env::split_paths(&shared)) {
            folders.extend(["terraform/plugins", "opentofu/plugins"].map(|path| data.join(path)));
        }
        folders
    }

    fn cli_files(&self) -> Vec<PathBuf> {
        if let Some(file) = self.path("TF_CLI_CONFIG_FILE").or_else(|| self.path("TERRAFORM_CONFIG")) {
            return vec![file];
        }
        let tofu = self.path("XDG_CONFIG_HOME").map(|folder| folder.join("opentofu/tofurc"));
        let windows = ["terraform.rc", "tofu.rc"].map(|name| Some(self.path("APPDATA")?.join(name)));
        let folders = [self.in_home(".terraform.d"), self.path("APPDATA").map(|folder| folder.join("terraform.d"))];
        let parts = folders.into_iter().flatten().flat_map(|folder| entries(&folder));
        let parts = parts.filter(|file| [".tfrc", ".tfrc.json"].iter().any(|end| name_of(file).ends_with(end)));
        let main = [self.in_home(".terraformrc"), self.in_home(".tofurc"), tofu].into_iter().chain(windows);
        main.flatten().chain(parts).collect()
    }

    fn expanded(&self, path: &str) -> PathBuf {
        let value =
            |name: &Captures| self.get(&name[1]).map(|text| text.to_string_lossy().into_owned()).unwrap_or_default();
        pattern(r"\$\{?(\w+)\}?").replace_all(path, value).into_owned().into()
    }
}

/// The texts that a key has, at any depth. The CLI's configuration is JSON or the first HCL, which no current parser reads.
fn values(text: &str, key: &str) -> Vec<String> {
    let quoted = r#""(?:[^"\\]|\\.)*""#;
    let token = pattern(&format!(r#"#.*|//.*|(?s:/\*.*?\*/)|"?\b{key}"?\s*[=:]\s*({quoted})|{quoted}"#));
    token.captures_iter(text).filter_map(|found| serde_json::from_str(found.get(1)?.as_str()).ok()).collect()
}

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// Sorted, and none if the folder cannot be read.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|one| one.path()).collect();
    entries.sort();
    entries
}

pub fn name_of(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}
