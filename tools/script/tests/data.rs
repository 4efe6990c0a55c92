//! The data folder behaves alike in memory and on disk.

use kubb_script::{DataError, DataFolder, Device, Fault};

fn on_both(check: fn(DataFolder)) {
    check(DataFolder::in_memory());
    let folder = tempfile::tempdir().unwrap();
    check(DataFolder::on_disk(folder.path().join("new/data")).unwrap());
}

#[test]
fn files_are_written_replaced_moved_and_listed() {
    on_both(|mut data| {
        assert_eq!(data.read("save"), Err(DataError::Missing));
        assert!(data.write("games/1", b"no folder yet").is_err());
        (0..2).for_each(|_| data.make_folder("games").unwrap());
        data.write("games/1", b"old").unwrap();
        data.write("save", b"a long one").unwrap();
        data.write("save", b"new").unwrap();
        assert!(data.make_folder("save").is_err() && data.write("games", b"").is_err());
        data.rename("save", "games/1").unwrap();
        assert_eq!(data.rename("save", "other"), Err(DataError::Missing));
        assert_eq!(data.read("games/1").unwrap(), b"new");
        assert_eq!([data.list("").unwrap(), data.list("games/").unwrap()], [["games"], ["1"]]);
    });
}

#[test]
fn a_path_that_the_device_cannot_hold_is_refused() {
    on_both(|mut data| {
        for path in ["", "../out", ".", "a:b", "a\\b", "what?", "line\n", "dot."] {
            assert!(matches!(data.write(path, b"x"), Err(DataError::Failed(_))), "{path}");
        }
    });
}

#[test]
fn a_full_disk_stays_full_and_a_short_write_happens_once() {
    on_both(|mut data| {
        data.set_fault(Some(Fault::DiskFull { after: 5 }));
        data.write("a", b"123").unwrap();
        assert!(data.write("b", b"456").is_err() && data.write("c", b"7").is_err());
        assert_eq!((data.read("b").unwrap(), data.bytes_written()), (b"45".to_vec(), 5));

        data.set_fault(Some(Fault::ShortWrite { after: 1 }));
        assert_eq!([0, 1].map(|_| data.append("a", b"xy")), [Ok(1), Ok(2)]);
        assert_eq!(data.read("a").unwrap(), b"123xxy");

        data.set_fault(Some(Fault::Unreadable));
        assert!(matches!(data.read("a"), Err(DataError::Failed(_))));
        assert_eq!(data.read("absent"), Err(DataError::Missing));
    });
}

#[test]
fn after_a_power_cut_nothing_changes_until_the_next_launch() {
    on_both(|data| {
        let mut device = Device::new(data);
        device.data.set_fault(Some(Fault::PowerCut { after: 2 }));
        assert!(device.data.write("a", b"123").is_err() && !device.data.has_power());
        assert!(device.data.write("a", b"4").is_err() && device.data.rename("a", "b").is_err());
        device.reboot();
        assert_eq!(device.data.read("a").unwrap(), b"12");
        device.data.write("a", b"whole").unwrap();
    });
}

#[test]
#[cfg(target_os = "linux")]
fn bytes_that_cannot_be_synced_do_not_count_as_written() {
    let folder = tempfile::tempdir().unwrap();
    // It takes every write, and refuses a sync.
    std::os::unix::fs::symlink("/dev/null", folder.path().join("save")).unwrap();
    let mut data = DataFolder::on_disk(folder.path()).unwrap();
    assert!(matches!(data.write("save", b"kubb"), Err(DataError::Failed(_))));
    assert_eq!(data.bytes_written(), 0);
}
