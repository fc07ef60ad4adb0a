//! Which language a command speaks, and what stays the same in all of them.

use crate::run::{Folder, Run, searchlab};
use serde_json::Value;

const CHINESE_LOCALE: &str = "LC_ALL=zh_CN.UTF-8";

fn is_chinese(run: &Run) -> bool {
    let is_hanzi = |symbol| ('一'..='龥').contains(&symbol);
    run.out.contains(is_hanzi) || run.err.contains(is_hanzi)
}

#[test]
fn the_flag_comes_before_the_locale_and_ascii_before_both() {
    let cases = [
        ("LANG=zh_CN.UTF-8", "", true),
        ("LANG=zh_CN.UTF-8 LC_MESSAGES=en_GB.UTF-8", "", false),
        ("LANG=en_GB.UTF-8 LC_MESSAGES=zh_CN.UTF-8", "", true),
        ("LC_MESSAGES=zh_CN.UTF-8 LC_ALL=C", "", false),
        ("LANG=de_DE.UTF-8", "", false),
        ("LANG=zh_CN.UTF-8", "--lang en", false),
        ("LANG=C", "--lang=zh", true),
        ("LANG=zh_CN.UTF-8", "--lang zh --ascii", false),
    ];
    for (locale, flags, expected) in cases {
        let line = format!("LC_ALL= LC_MESSAGES= {locale} searchlab graph romania {flags}");
        let run = Folder::new().run(&line).exits(0);
        assert_eq!(is_chinese(&run), expected, "{run}");
    }
    searchlab("puzzle --lang fr").exits(2).says("en, zh");
}

#[test]
fn a_stored_choice_comes_between_the_flag_and_the_locale() {
    let folder = Folder::new();
    folder.run("mkdir state");
    folder.write("state/preferences.json", r#"{"version":1,"language":"zh"}"#);
    assert!(is_chinese(&folder.run("searchlab queens 4")));
    assert!(!is_chinese(&folder.run("searchlab queens 4 --lang en")));
    folder.write("state/preferences.json", "{");
    assert!(!is_chinese(&folder.run("searchlab queens 4").exits(0)));
}

#[test]
fn json_and_csv_are_the_same_in_every_language() {
    let without_times = |run: Run| {
        let mut objects = run.objects();
        for object in objects.iter_mut().filter_map(Value::as_object_mut) {
            object.remove("seconds");
        }
        objects
    };
    let folder = Folder::new();
    folder.write("graph.py", "graph = {'S': ['A', 'G'], 'A': ['G']}");
    for command in [
        "graph graph.py --from S --to G --algo bfs --steps",
        "graph romania --algo astar --check Arad,Zerind",
        "tree '((3 5) (2 9))'",
        "csp australia",
        "queens 6 --seed 1",
    ] {
        let run = |locale| folder.run(&format!("{locale} searchlab {command} --json"));
        let english = without_times(run(""));
        assert!(!english.is_empty(), "{command}");
        assert_eq!(without_times(run(CHINESE_LOCALE)), english);
    }
    let table = "searchlab graph romania --algo ucs --steps --format csv";
    let in_chinese = folder.run(&format!("{CHINESE_LOCALE} {table}")).exits(0);
    assert_eq!(in_chinese.out, folder.run(table).out);
}

#[test]
fn protocols_and_records_stay_in_english() {
    for line in [
        "printf 'START 99\\nNONSENSE\\nEND\\n' | searchlab gomocup --lang zh",
        "echo nonsense | searchlab checkers engine --lang zh",
        "searchlab go solve ladder --sgf --lang zh",
    ] {
        let run = Folder::new().run(line);
        assert!(!run.out.is_empty() && !is_chinese(&run), "{run}");
    }
}

#[test]
fn help_and_mistakes_in_the_arguments_are_translated() {
    let help = searchlab("graph --help --lang zh").exits(0).says("用法：");
    for english in ["Usage", "Options", "default", "possible", " the "] {
        assert!(!help.out.contains(english), "{english} in {help}");
    }
    let widest = help.out.lines().map(unicode_width::UnicodeWidthStr::width);
    assert!(widest.max() <= Some(100), "{help}");
    searchlab("--lang zh puzzle --alg bfs")
        .exits(2)
        .says("无法识别参数“--alg”")
        .says("“--algo”");
    searchlab("--lang zh puzzle --seed x").exits(2).says("整数");
    searchlab("--lang zh graph no.txt")
        .exits(2)
        .says("没有这个文件");
}
