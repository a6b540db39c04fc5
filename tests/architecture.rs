//! Keeps the dependencies pointing one way, and the core deterministic.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use tafelrunde::internals::RULEBOOKS;

/// What each module may use, besides itself.
const ARROWS: [(&str, &[&str]); 18] = [
    ("codec", &[]),
    ("identity", &["codec"]),
    ("os", &[]),
    ("plain_text", &["rules"]),
    ("rules", &["codec"]),
    ("seat", &["rules", "table"]),
    ("bots", &["seat", "table", "rules"]),
    ("questions", &["rules", "plain_text"]),
    ("table", &["rules", "identity", "codec"]),
    ("net", &["identity", "codec"]),
    ("store", &["identity", "plain_text"]),
    ("library", &["questions", "store", "table", "rules"]),
    ("peer", &["table", "net", "store", "bots", "rules", "identity", "codec"]),
    ("text", &["peer", "bots", "library", "questions", "table", "net", "store", "rules"]),
    ("console", &["text", "library", "store", "rules", "plain_text"]),
    ("phones", &["text", "bots", "seat", "peer", "questions", "table", "net", "store", "rules"]),
    (
        "ui",
        &[
            "os",
            "phones",
            "peer",
            "seat",
            "text",
            "library",
            "questions",
            "table",
            "store",
            "bots",
            "rules",
        ],
    ),
    (
        "cli",
        &[
            "ui",
            "console",
            "os",
            "phones",
            "peer",
            "text",
            "library",
            "questions",
            "table",
            "net",
            "store",
            "bots",
            "rules",
            "identity",
        ],
    ),
];

/// The parts of `table`. Each may use only those before it.
const TABLE_LAYERS: &str = "guard ids allowance label setup excerpts player record presence wire output \
     directory door transfer lobby play past approach activity";

/// Clocks, sockets, files, threads, floats, hash maps and outside randomness.
const IMPURE: [&str; 20] = [
    "Instant",
    "SystemTime",
    "fs",
    "io",
    "net",
    "env",
    "process",
    "thread",
    "f32",
    "f64",
    "as_secs_f32",
    "as_secs_f64",
    "HashMap",
    "HashSet",
    "tokio",
    "libp2p",
    "macroquad",
    "egui",
    "getrandom",
    "rayon",
];

fn source_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each file of the module with its code, less comments and tests.
fn code_of(module: &str) -> Vec<(PathBuf, String)> {
    let folder = source_root().join(module);
    let mut unread = vec![if folder.is_dir() { folder } else { folder.with_extension("rs") }];
    let mut files = Vec::new();
    while let Some(path) = unread.pop() {
        if matches!(path.file_stem().unwrap().to_str(), Some("tests" | "playout")) {
            continue;
        }
        if path.is_dir() {
            unread.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let lines =
            text.lines().take_while(|line| !["mod tests {", "pub mod memo {"].contains(line));
        files.push((
            path,
            lines.map(|line| line.split("//").next().unwrap()).collect::<Vec<_>>().join("\n"),
        ));
    }
    assert!(!files.is_empty());
    files
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn has_float(code: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let mut tokens = code.split(|c: char| !c.is_alphanumeric() && !"_.)]".contains(c));
    tokens.any(|token| {
        token.split_once('.').is_some_and(|(whole, rest)| {
            is_number(whole) && rest.starts_with(|c: char| c.is_ascii_digit())
        })
    })
}

/// The modules named after `crate::`, also inside `crate::{a::b, c}`.
fn modules_used(code: &str) -> BTreeSet<&str> {
    let mut used = BTreeSet::new();
    for rest in code.split("crate::").skip(1) {
        used.extend(words(rest).next());
        let mut depth = 0;
        for (index, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (..=0, _) => break,
                (1, ',') if !rest[index + 1..].trim_start().starts_with('}') => {
                    used.extend(words(&rest[index..]).next())
                }
                _ => {}
            }
        }
    }
    used
}

#[test]
fn the_checks_see_what_they_look_for() {
    let code = "use crate::{\n a::{x, y},\n b,\n};\nfn f() { crate::c::g(z, w) }";
    assert_eq!(modules_used(code), BTreeSet::from(["a", "b", "c"]));
    assert_eq!(
        paths_in("a::{b::{c, d}, e}"),
        [vec!["a", "b", "c"], vec!["a", "b", "d"], vec!["a", "e"]]
    );
    assert!(has_float("x * 0.5") && !has_float("pair.0.1 + (0..5).len()"));
}

#[test]
fn dependencies_point_one_way() {
    for entry in fs::read_dir(source_root()).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main", "internals", "simulator"].contains(&module) {
            continue;
        }
        let (_, allowed) =
            ARROWS.iter().find(|(name, _)| *name == module).expect("a new module needs its arrows");
        for (path, code) in code_of(module) {
            for used in modules_used(&code) {
                assert!(
                    used == module || allowed.contains(&used),
                    "{} uses {used}",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn the_parts_of_the_table_form_no_circle() {
    let layers: Vec<_> =
        words(TABLE_LAYERS).map(|name| (name, code_of(&format!("table/{name}")))).collect();
    for (place, (_, files)) in layers.iter().enumerate() {
        for (later, later_files) in &layers[place + 1..] {
            // Its types can also be reached through the parent, without naming it.
            let mut names = vec![*later];
            for (_, code) in later_files {
                let all: Vec<_> = words(code).collect();
                let declared =
                    all.windows(3).filter(|w| w[0] == "pub" && ["struct", "enum"].contains(&w[1]));
                names.extend(declared.map(|w| w[2]));
            }
            for (path, code) in files {
                let imports =
                    code.split(';').filter(|statement| statement.trim_start().starts_with("use "));
                let from_table =
                    imports.filter(|import| import.contains("super") || import.contains("table::"));
                let used = from_table.flat_map(words).find(|word| names.contains(word));
                assert_eq!(used, None, "{} uses {later}", path.display());
            }
        }
    }
}

/// The paths that a `use` tree names.
fn paths_in(tree: &str) -> Vec<Vec<&str>> {
    let (mut paths, mut path, mut groups) = (Vec::new(), Vec::new(), vec![0]);
    for piece in tree.split_inclusive(['{', '}', ',']) {
        path.extend(words(piece));
        if piece.ends_with('{') {
            groups.push(path.len());
            continue;
        }
        paths.extend(words(piece).next().map(|_| path.clone()));
        groups.pop_if(|_| piece.ends_with('}'));
        path.truncate(groups[groups.len() - 1]);
    }
    paths
}

/// What the file imports from this crate, each as a path from the source root.
fn imports(file: &Path, code: &str) -> Vec<PathBuf> {
    let module =
        if file.ends_with("mod.rs") { file.parent().unwrap() } else { &file.with_extension("") };
    let trees =
        code.split(';').filter_map(|it| it.trim().trim_start_matches("pub ").strip_prefix("use "));
    let resolve = |path: Vec<&str>| {
        path.iter().fold(module.to_owned(), |so_far, &word| match word {
            "crate" => source_root(),
            "super" => so_far.parent().unwrap().into(),
            "self" => so_far,
            name => so_far.join(name),
        })
    };
    trees.flat_map(paths_in).map(resolve).collect()
}

#[test]
fn the_parts_of_these_folders_form_no_circle() {
    let in_window = ["ui", "ui/kit", "ui/bluff", "ui/menus", "ui/session", "ui/sold/art"];
    for folder in ["table/play", "library", "questions", "rules/bluff", "bots/settlers"]
        .into_iter()
        .chain(in_window)
    {
        let (root, files) = (source_root().join(folder), code_of(folder));
        let part = |path: &Path| {
            Some(Path::new(path.strip_prefix(&root).ok()?.iter().next()?).with_extension(""))
        };
        let all = Vec::from_iter(files.iter().flat_map(|(file, code)| {
            let user = part(file).unwrap();
            imports(file, code).into_iter().map(move |import| (user.clone(), import))
        }));
        // A name that the folder's `mod.rs` passes on belongs to the part that it comes from.
        let (passed_on, by_parts): (Vec<_>, Vec<_>) =
            all.iter().partition(|it| it.0 == Path::new("mod"));
        let owner = |import: &Path| {
            let name = part(import)?;
            let source = passed_on.iter().find(|(_, it)| it.ends_with(&name));
            Some(source.and_then(|(_, it)| part(it)).unwrap_or(name))
        };
        let arrows =
            by_parts.iter().filter_map(|(user, import)| Some((user.clone(), owner(import)?)));
        let mut arrows = BTreeSet::from_iter(arrows.filter(|(user, used)| user != used));
        assert!(arrows.len() > 3, "{arrows:?}");
        // An arrow to a part that uses nothing lies on no circle.
        for _ in 0..files.len() {
            let users = BTreeSet::from_iter(arrows.iter().map(|(user, _)| user.clone()));
            arrows.retain(|(_, used)| users.contains(used));
        }
        assert_eq!(arrows, BTreeSet::new(), "in {folder}");
    }
}

#[test]
fn no_test_benchmark_or_fuzzer_compiles_a_source_file_again() {
    for (path, code) in [
        "../tests/lan",
        "../tests/window",
        "../tests/commands",
        "../tests/support",
        "../tests/fuzz",
        "../benches",
    ]
    .into_iter()
    .flat_map(code_of)
    {
        let again = code.lines().find(|line| line.starts_with("#[path") && line.contains("src/"));
        assert_eq!(again, None, "in {}", path.display());
    }
}

#[test]
fn no_page_knows_the_app_that_shows_it() {
    for (path, code) in ["ui/menus", "ui/session", "ui/kit"].into_iter().flat_map(code_of) {
        assert!(!code.contains("app::"), "in {}", path.display());
    }
}

#[test]
fn rules_and_table_are_pure() {
    for (path, code) in [
        "rules",
        "table",
        "seat",
        "codec",
        "identity",
        "phones/room",
        "phones/bluff",
        "phones/board",
    ]
    .into_iter()
    .flat_map(code_of)
    {
        assert_eq!(words(&code).find(|word| IMPURE.contains(word)), None, "in {}", path.display());
        assert!(!has_float(&code), "{} has a float", path.display());
    }
}

#[test]
fn rules_and_table_use_none_of_the_compilers_unicode_tables() {
    let by_table = "to_uppercase to_lowercase is_uppercase is_lowercase is_alphabetic is_alphanumeric \
                    is_numeric is_whitespace split_whitespace trim trim_start trim_end";
    for (path, code) in ["rules", "table"].into_iter().flat_map(code_of) {
        let used = words(&code).find(|word| words(by_table).any(|banned| banned == *word));
        assert_eq!(used, None, "in {}", path.display());
    }
}

#[test]
fn the_engine_and_the_kit_know_no_game_by_name() {
    let games = Vec::from_iter(RULEBOOKS.iter().map(|rulebook| rulebook.id).chain(["magic"]));
    for (path, code) in ["table", "net", "store", "peer", "ui/kit", "ui/session", "phones/room"]
        .into_iter()
        .flat_map(code_of)
    {
        let named =
            words(&code).find(|word| games.iter().any(|game| word.eq_ignore_ascii_case(game)));
        assert_eq!(named, None, "in {}", path.display());
    }
}
