//! Files that other people made, from the folder that `FIRECREST_CORPUS` names.

use super::*;
use std::path::PathBuf;

fn corpus(folder: &str, extensions: &[&str]) -> Vec<PathBuf> {
    let corpus = PathBuf::from(std::env::var_os("FIRECREST_CORPUS").expect("set FIRECREST_CORPUS"));
    let paths = walkdir::WalkDir::new(corpus.join(folder))
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    paths
        .filter(|path| {
            extensions.iter().any(|&extension| path.extension() == Some(extension.as_ref()))
        })
        .collect()
}

#[test]
#[ignore = "needs FIRECREST_CORPUS"]
fn every_orthogonal_map_opens() {
    let is_map = |path: &PathBuf| path.with_added_extension("ref.png").exists();
    let results: Vec<_> = corpus("tiled", &["tmx", "json", "tmj"])
        .into_iter()
        .filter(is_map)
        .map(|path| load_level(&path))
        .collect();
    let faults = results.iter().filter_map(|result| result.as_ref().err());
    let faults: Vec<_> = faults
        .filter(|fault| !fault.problem.contains("only orthogonal"))
        .map(Fault::to_string)
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(results.iter().filter(|result| result.is_ok()).count() > 50);
}

#[test]
#[ignore = "needs FIRECREST_CORPUS"]
fn every_sound_and_picture_opens_unless_it_is_meant_to_be_broken() {
    let paths =
        [corpus("audio", &["wav", "ogg"]), corpus("png", &["png"]), corpus("sheets", &["png"])]
            .concat();
    assert!(paths.len() > 100);
    for path in paths {
        let name = path.file_name().unwrap().to_str().unwrap();
        let result = load(&[(name, &std::fs::read(&path).unwrap())]);
        // PngSuite's broken files begin with an x.
        assert_eq!(result.is_err(), name.starts_with('x'), "{name}: {:?}", result.err());
    }
}
