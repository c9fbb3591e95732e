//! Runs that are killed, interrupted, out of room or in each other's way.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::{Desk, Files, chunks_in};

/// Two rows through the regions 0.0 to 3.0.
const OPTIONS: &str = "--world Camps --seed 7 --area 0,0,128,2";

/// With the world `whole`, as a run makes it that nothing stops.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.generate(&format!("--out whole {OPTIONS}"));
    desk
}

fn start(desk: &Desk, folder: &str) -> Child {
    let mut command = desk.command(&format!("generate pack --out {folder} {OPTIONS}"));
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Takes a region's lock, as another run would. A run that needs the region cannot end meanwhile.
fn hold(desk: &Desk, folder: &str, region: &str) -> File {
    let path = format!("{folder}/.worldloom/{region}.lock");
    desk.write(&path, "");
    let file = File::options().write(true).open(desk.path(path)).unwrap();
    file.lock().unwrap();
    file
}

/// Until one of these files is in the folder.
fn wait_for(run: &mut Child, folder: &Path, files: &[&str]) {
    while !files.iter().any(|file| folder.join(file).exists()) {
        assert_eq!(run.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn has_draft(files: &Files) -> bool {
    files.keys().any(|path| path.extension().is_some_and(|it| it == "part"))
}

/// Each region file must be whole, and the same command must finish the world. Gives the chunks that it found there.
fn resume(desk: &Desk, folder: &str) -> u64 {
    let (whole, mut found) = (desk.world("whole"), 0);
    for (path, bytes) in desk.files(folder).iter().filter(|(path, _)| path.extension().is_some_and(|it| it == "bin")) {
        let (chunks, expected) = (chunks_in(bytes), chunks_in(&whole[path]));
        assert!(chunks.iter().all(|(slot, chunk)| expected[slot] == *chunk));
        found += chunks.len() as u64;
    }
    assert_eq!(desk.generate(&format!("--out {folder} {OPTIONS}")), [256 - found, found]);
    assert!(desk.world(folder) == whole);
    found
}

#[test]
fn a_run_that_is_killed_resumes() {
    let (desk, mut drafts) = (desk(), 0);
    // Each is a file that shows how far the run is, and a later one in case that is missed.
    let points = [
        [".", "."],
        [".worldloom/world.lock", ".worldloom/world.lock"],
        ["chunks/0.0.region.part", "chunks/0.0.region.bin"],
        ["chunks/0.0.region.bin", "chunks/0.0.region.bin"],
        ["chunks/1.0.region.part", "chunks/2.0.region.bin"],
        ["chunks/2.0.region.part", "chunks/2.0.region.bin"],
    ];
    for (index, files) in points.iter().enumerate() {
        let folder = &format!("killed{index}");
        if index >= 4 {
            desk.generate(&format!("--out {folder} --world Camps --seed 7 --chunk 40,1"));
        }
        let (lock, mut run) = (hold(&desk, folder, "3.0"), start(&desk, folder));
        wait_for(&mut run, &desk.path(folder), files);
        run.kill().unwrap();
        run.wait().unwrap();
        drop(lock);
        drafts += u32::from(has_draft(&desk.files(folder)));
        resume(&desk, folder);
    }
    assert!(drafts > 0, "no run was killed while it wrote");
}

#[test]
fn a_run_waits_for_a_region_and_keeps_what_the_other_run_wrote() {
    let desk = desk();
    let (lock, mut run) = (hold(&desk, "world", "1.0"), start(&desk, "world"));
    let mut log = BufReader::new(run.stderr.take().unwrap()).lines();
    assert!(log.any(|line| line.unwrap().contains("waiting for another run at region 1.0")));
    assert!(!desk.path("world/chunks/1.0.region.bin").exists());
    fs::copy(desk.path("whole/chunks/1.0.region.bin"), desk.path("world/chunks/1.0.region.bin")).unwrap();
    drop(lock);
    let report = String::from_utf8(run.wait_with_output().unwrap().stdout).unwrap();
    assert!(report.contains("wrote 192 chunks") && report.contains("kept 64"), "{report}");
    assert_eq!(resume(&desk, "world"), 256);
}

#[test]
fn two_runs_at_once_write_each_chunk_once() {
    let desk = desk();
    let run = || desk.generate(&format!("--out world {OPTIONS}"))[0];
    assert_eq!(
        std::thread::scope(|scope| [scope.spawn(run), scope.spawn(run)].map(|it| it.join().unwrap()))
            .iter()
            .sum::<u64>(),
        256
    );
    assert_eq!(resume(&desk, "world"), 256);
}

#[cfg(unix)]
mod unix {
    use std::process::Command;

    use super::*;
    use crate::Ran;

    /// Runs a script in which `"$@"` generates the world in `folder`.
    fn script(desk: &Desk, shell: &[&str], script: &str, folder: &str) -> Ran {
        let run = desk.command(&format!("generate pack --out {folder} {OPTIONS}"));
        let mut command = Command::new(shell[0]);
        command.args(&shell[1..]).args(["-c", script, "sh"]).arg(run.get_program()).args(run.get_args());
        Ran::of(command.current_dir(desk.path("")))
    }

    #[test]
    fn ctrl_c_keeps_what_is_done_and_leaves_no_draft() {
        let desk = desk();
        let (lock, mut run) = (hold(&desk, "world", "3.0"), start(&desk, "world"));
        wait_for(&mut run, &desk.path("world/chunks"), &["1.0.region.part", "1.0.region.bin"]);
        assert!(Command::new("sh").arg("-c").arg(format!("kill -INT {}", run.id())).status().unwrap().success());
        let output = run.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        assert!(!has_draft(&desk.files("world")));
        drop(lock);
        let (kept, log) = (resume(&desk, "world"), String::from_utf8(output.stderr).unwrap());
        assert!(kept > 64 && log.contains(&format!("stopped after {kept} chunks; the same command resumes")), "{log}");
    }

    #[test]
    fn a_limit_on_the_size_of_files_loses_nothing() {
        let desk = desk();
        for (blocks, file) in [(0, "config.json"), (4, "0.0.region.bin"), (200, "0.0.region.bin")] {
            let folder = &format!("limited{blocks}");
            if blocks > 0 {
                desk.generate(&format!("--out {folder} --world Camps --seed 7 --area 9,0,2,2"));
            }
            let ran = script(&desk, &["sh"], &format!(r#"trap '' XFSZ; ulimit -f {blocks}; exec "$@""#), folder);
            ran.assert(1, &format!("{file}: it cannot be written"));
            assert!(!has_draft(&desk.files(folder)));
            assert_eq!(resume(&desk, folder), if blocks > 0 { 4 } else { 0 });
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    #[ignore = "it mounts a small disk in a namespace of its own, which not every system allows"]
    fn a_full_disk_loses_nothing() {
        let desk = desk();
        fs::create_dir(desk.path("disk")).unwrap();
        for (size, regions) in [(4, 0), (100, 0), (400, 1), (900, 3)] {
            let folder = &format!("full{size}");
            let fill =
                format!(r#"mount -t tmpfs -o size={size}k none disk && trap 'cp -r disk/world {folder}' EXIT && "$@""#);
            script(&desk, &["unshare", "--map-root-user", "--mount", "sh"], &fill, "disk/world")
                .assert(1, "(os error 28)");
            assert!(!has_draft(&desk.files(folder)));
            assert_eq!(resume(&desk, folder), 64 * regions);
        }
    }
}
