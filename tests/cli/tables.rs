use crate::run::Folder;
use serde_json::json;

const SOLVE: &str = "searchlab puzzle '13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6' --goal first --json";

#[test]
fn a_foreign_table_is_reported_and_an_unusable_folder_fails_at_once() {
    let folder = Folder::new();
    folder.run("mkdir cache; echo junk > cache/4x4.tables");
    folder
        .run(SOLVE)
        .exits(0)
        .gives(json!({"length": 55}))
        .says("is ignored");
    folder
        .run("searchlab tables list --json")
        .gives(json!([{"status": "damaged"}, {"status": "not built"}]));
    folder
        .run("SEARCHLAB_CACHE=cache/4x4.tables/below searchlab tables build 4x4")
        .exits(2)
        .says("cannot write");
    folder
        .run("searchlab tables build 4x4 --max-memory 50M")
        .exits(3)
        .says("wrote nothing");
    folder.run("searchlab tables remove").exits(0);
    assert_eq!(folder.run("ls -A cache").exits(0).out, "");
}

#[test]
#[ignore = "builds the large tables three times"]
fn tables_survive_two_builders_a_full_disk_and_damage() {
    let folder = Folder::new();
    folder
        .run("searchlab tables build 4x4 & searchlab tables build 4x4 && wait $!")
        .exits(0);
    folder
        .run("ulimit -f 1000; searchlab tables build 4x4")
        .exits(2)
        .says("cannot write");
    // The checksum pins every byte of format version 1.
    let header = folder.run("head -n 1 cache/4x4.tables").out;
    assert_eq!(header, "searchlab tables 1 4x4 fe,ff00 e6d81742\n");
    assert_eq!(folder.run("ls -A cache").out, "4x4.tables\n");

    folder.run("chmod a-w cache cache/*").exits(0);
    let read_only = folder.run(SOLVE).gives(json!({"length": 55}));
    assert_eq!(read_only.err, "");

    folder.run("chmod u+w cache cache/*").exits(0);
    let damage = "printf damage | dd of=cache/4x4.tables bs=1 seek=99999 conv=notrunc";
    folder.run(damage).exits(0);
    folder
        .run(SOLVE)
        .gives(json!({"length": 55}))
        .says("checksum");
}

#[test]
#[ignore = "builds the large tables"]
fn the_5x5_tables_keep_the_bytes_of_format_version_1() {
    let folder = Folder::new();
    folder.run("searchlab tables build 5x5").exits(0);
    assert_eq!(
        folder.run("head -n 1 cache/5x5.tables").out,
        "searchlab tables 1 5x5 10e6,6318,318c00,1ce0000 945305fd\n"
    );
    folder.run("wc -c < cache/5x5.tables").says("96541696");
    folder
        .run("searchlab tables list --json")
        .gives(json!([{"status": "not built"}, {"status": "built"}]));
}

#[test]
#[ignore = "builds the large tables"]
fn the_large_tables_shorten_the_search_wherever_the_goal_has_its_blank() {
    let folder = Folder::new();
    folder.run("searchlab tables build 4x4").exits(0);
    for goal in [
        "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15",
        "1 5 2 3 4 0 6 7 8 9 10 11 12 13 14 15",
        "1 5 2 3 4 6 10 7 8 9 11 0 12 13 14 15",
    ] {
        let solve = SOLVE.replace("first", &format!("'{goal}'"));
        let [with, without] = ["cache", "empty"].map(|cache| {
            let run = folder.run(format!("SEARCHLAB_CACHE={cache} {solve}").as_str());
            serde_json::from_str::<serde_json::Value>(&run.exits(0).out).unwrap()
        });
        assert_eq!(with["length"], without["length"], "{goal}");
        assert!(with["expanded"].as_u64() < without["expanded"].as_u64());
    }
}
