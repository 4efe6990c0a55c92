//! `pdxinfo`: checked against the bundle, and stamped as the SDK's compiler would.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::Files;

/// SDK 2.0.0: the first whose C games run on every Playdate, and it has all that the shell calls.
const PDX_VERSION: u32 = 20000;
const REQUIRED: [&str; 7] =
    ["name", "author", "description", "bundleID", "version", "buildNumber", "imagePath"];
const OPTIONAL: [&str; 3] = ["launchSoundPath", "contentWarning", "contentWarning2"];
const LAUNCHER_IMAGES: [&str; 3] = ["card", "icon", "launchImage"];

/// The bundle's `pdxinfo`, from the project's. `build_time` is in seconds since 2000-01-01.
pub fn stamp_info(source: &str, files: &Files, build_time: u32) -> Result<String> {
    let source = with_plain_lines(source);
    let mut values = BTreeMap::new();
    let mut stamped = String::new();
    for (line, number) in source.lines().zip(1..) {
        if line.trim().is_empty() {
            continue;
        }
        let (key, value) =
            line.split_once('=').with_context(|| format!("line {number} is not key=value"))?;
        let (key, value) = (key.trim(), value.trim());
        let is_known = REQUIRED.contains(&key) || OPTIONAL.contains(&key);
        ensure!(is_known, "line {number}: `{key}` is not a key that a project sets");
        ensure!(!value.is_empty(), "line {number}: {key} is empty");
        ensure!(values.insert(key, value).is_none(), "line {number}: {key} is set twice");
        stamped += &format!("{key}={value}\n");
    }
    check(&values, files)?;
    Ok(format!("{stamped}pdxversion={PDX_VERSION}\nbuildtime={build_time}\n"))
}

/// Adds the seconds from the start of 2026 and the count of commits to `buildNumber`, so that a
/// later commit is always an update. A line with no good number is left for [`stamp_info`] to refuse.
pub fn raise_build_number(source: &str, build_time: u32, commits: u32) -> String {
    const START_OF_2026: u32 = 820_540_800;
    let raised = |line: &str| {
        let (key, value) = line.split_once('=')?;
        let number = value.trim().parse::<u32>().ok().filter(|&number| number > 0)?;
        let number = number.saturating_add(build_time.saturating_sub(START_OF_2026) + commits);
        (key.trim() == "buildNumber").then(|| format!("buildNumber={number}"))
    };
    with_plain_lines(source)
        .lines()
        .map(|line| raised(line).unwrap_or_else(|| line.to_owned()) + "\n")
        .collect()
}

fn with_plain_lines(source: &str) -> String {
    source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn check(values: &BTreeMap<&str, &str>, files: &Files) -> Result<()> {
    for key in REQUIRED {
        ensure!(values.contains_key(key), "{key} is missing");
    }
    ensure!(
        values["buildNumber"].parse::<u32>().is_ok_and(|number| number > 0),
        "buildNumber must be a whole number from 1 up"
    );
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|it| it.is_ascii_alphanumeric() || it == '-')
    };
    let id = values["bundleID"];
    ensure!(
        id.contains('.') && id.split('.').all(is_label),
        "bundleID must look like com.name.game"
    );
    let folder = values["imagePath"].trim_end_matches('/');
    let images = LAUNCHER_IMAGES.map(|name| ("imagePath", format!("{folder}/{name}.pdi")));
    let sound =
        values.get("launchSoundPath").map(|path| ("launchSoundPath", format!("{path}.pda")));
    for (key, path) in images.into_iter().chain(sound) {
        ensure!(files.contains_key(&path), "{key} calls for {path}, which the bundle lacks");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const GOOD: &str = "name=A: b\nauthor=C\ndescription=D=E\nbundleID=f.g\nversion=1\nbuildNumber=2\nimagePath=h\n";

    fn stamp(source: &str) -> Result<String> {
        let files = LAUNCHER_IMAGES.map(|name| (format!("h/{name}.pdi"), Vec::new())).into();
        stamp_info(source, &files, 7)
    }

    #[test]
    fn it_is_stamped_however_an_editor_saved_it() {
        let expected = format!("{GOOD}pdxversion=20000\nbuildtime=7\n");
        assert_eq!(stamp(GOOD).unwrap(), expected);
        assert_eq!(stamp(&GOOD.replace('\n', "\r")).unwrap(), expected);
        assert_eq!(
            stamp(&format!("\u{feff}{}", GOOD.replace('\n', " \r\n\r\n"))).unwrap(),
            expected
        );
    }

    #[test]
    fn a_later_commit_has_a_higher_build_number() {
        assert_eq!(raise_build_number(GOOD, 7, 0), GOOD);
        for (second, commits, number) in [(60, 5, 67), (60, 6, 68), (61, 7, 70)] {
            let raised = raise_build_number(GOOD, 820_540_800 + second, commits);
            assert_eq!(raised, GOOD.replace("buildNumber=2", &format!("buildNumber={number}")));
        }
    }

    #[test]
    fn each_fault_is_named() {
        for (old, new, cause) in [
            ("author=C\n", "", "author is missing"),
            ("author=C", "author", "line 2 is not key=value"),
            ("author=C", "name=C", "line 2: name is set twice"),
            ("bundleID", "bundleId", "line 4: `bundleId` is not a key"),
            ("f.g", "f g", "bundleID must"),
            ("=2", "=1.1", "buildNumber must"),
            ("=h", "=i", "i/card.pdi, which the bundle lacks"),
            ("=h", "=h\nlaunchSoundPath=j", "j.pda, which the bundle lacks"),
        ] {
            let error = stamp(&GOOD.replace(old, new)).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
