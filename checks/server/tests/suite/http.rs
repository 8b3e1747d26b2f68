//! The API's document, the pages and the endpoints for operations.

use super::*;

#[test]
fn every_documented_operation_is_there_and_asks_for_the_key_that_it_says() {
    let site = Site::new(&[]);
    let (document, player, mut ids) = (site.json("/api/openapi.json"), site.join("A"), Vec::new());
    for (path, operations) in document["paths"].as_object().unwrap() {
        let path = path.replace("{game}", "trial").replace("{id}", "999").replace("{other}", "998");
        for method in ["GET", "PUT", "POST", "DELETE"] {
            let (operation, (status, body)) =
                (&operations[method.to_lowercase()], site.raw(method, &path, "", "{}"));
            let security = operation["security"].to_string();
            match (operation.is_null(), security.as_str()) {
                (true, _) => assert_eq!(status, 405, "{method} {path}"),
                (_, "null") => {
                    assert!(status == 200 || body.contains("no such entry"), "{path}: {body}")
                }
                _ => assert_eq!(status, 401, "{method} {path}"),
            }
            if security == "[{\"operator\":[]}]" {
                assert_eq!(site.raw(method, &path, &player.key, "{}").0, 403, "{method} {path}");
            }
            ids.extend(operation["operationId"].as_str());
        }
    }
    assert!(
        ids.len() > 20 && ids.iter().collect::<std::collections::BTreeSet<_>>().len() == ids.len(),
        "{ids:?}"
    );
    for name in document.to_string().split("#/components/schemas/").skip(1) {
        let name = name.split('"').next().unwrap();
        assert!(document["components"]["schemas"][name].is_object(), "{name}");
    }
}

#[test]
fn a_malformed_request_gets_a_refusal_that_names_the_cause() {
    let site = Site::new(&[]);
    let key = site.join("A").key;
    for (method, path, body, status, words) in [
        ("PUT", "/api/me", "{", 400, "line 1 column 1"),
        ("PUT", "/api/me", "{\"name\": 5}", 400, "name"),
        ("POST", "/api/me/seeds", "{\"count\": -1}", 400, "count"),
        ("GET", "/api/games/trial/board?period=ever", "", 400, "period"),
        ("GET", "/api/games/chess/board", "", 404, "trial"),
        ("GET", "/api/entries/first", "", 400, "first"),
        ("GET", "/api/entries/-9223372036854775808", "", 404, "entry"),
        ("GET", "/api/snapshots/0?game=%00", "", 404, "snapshot"),
        ("GET", "/api/nothing", "", 404, "address"),
    ] {
        let (got, body) = site.raw(method, path, &key, body);
        let refusal: Refusal = serde_json::from_str(&body).unwrap();
        assert!(
            got == status && refusal.reason.status() == status && refusal.message.contains(words),
            "{path}: {got} {body}"
        );
    }
    assert_eq!(site.raw("GET", "/api/snapshots?game=%00", &key, "").0, 200);
}

#[test]
fn health_and_metrics_follow_what_happens() {
    let mut site = Site::new(&[]);
    site.instances.truncate(1);
    let player = site.join("Secretive");
    site.score(&player, 1);
    site.refuses(player.post(&scoring(1, 1)), Reason::Unissued, "");
    let metrics = site.raw("GET", "/metrics", "", "").1;
    let (url, headers) =
        (format!("{}/metrics", site.address()), vec![("x-forwarded-for", "203.0.113.9".into())]);
    assert_eq!(
        Request { method: "GET", url, headers, body: Vec::new(), seconds: 60 }.send().unwrap().0,
        404
    );
    for line in [
        "firecrest_submissions_total{result=\"accepted\"} 1\n",
        "firecrest_submissions_total{result=\"unissued\"} 1\n",
        "firecrest_request_seconds_count{route=\"/api/entries\",status=\"201\"} 1\n",
    ] {
        assert!(metrics.contains(line) && !metrics.contains("Secretive"), "{line} in {metrics}");
    }
    assert_eq!(site.raw("GET", "/health", "", "").0, 200);
    sql(&site.database, "ALTER TABLE server RENAME TO away");
    assert_eq!(
        (site.raw("GET", "/health", "", "").0, site.top()),
        (503, vec!["Secretive 1".into()])
    );
    site.refuses(calls::seeds(1).by(&player.key), Reason::Unavailable, "database");
    sql(&site.database, "ALTER TABLE away RENAME TO server");
    assert_eq!(site.score(&player, 2).score, 2);
}

#[test]
fn the_pages_work_without_a_web_build_and_serve_one_that_is_there() {
    // A real web build may lie beside the program, so this one is linked into an empty folder.
    let (mut site, package) =
        (Site::new(&[]), tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    let program = package.path().join("trial").with_extension(std::env::consts::EXE_EXTENSION);
    std::fs::hard_link(&*PROGRAM, &program).unwrap();
    site.instances = vec![site.instance_of(&program)];
    for page in ["/", "/builds.html", "/operator.html", "/api.html"] {
        assert!(site.raw("GET", page, "", "").1.contains("<title>"), "{page}");
    }
    let (status, page) = site.raw("GET", "/play/index.html", "", "");
    assert!(status == 404 && page.contains("scripts/run serve"), "{page}");
    assert_eq!(site.ask(calls::games())[0].page, None);

    let folder = package.path().join("site");
    std::fs::create_dir(&folder).unwrap();
    ["index.html", "game_bg.wasm"]
        .iter()
        .for_each(|name| std::fs::write(folder.join(name), name).unwrap());
    std::fs::write(package.path().join("operator-token"), "beside the site").unwrap();
    assert_eq!(site.ask(calls::games())[0].page.as_deref(), Some("play/index.html"));
    assert_eq!(site.raw("GET", "/play/", "", ""), (200, "index.html".into()));
    assert_eq!(site.raw("GET", "/play", "", "").0, 303);
    for outside in
        ["/play/../operator-token", "/play/%2e%2e/operator-token", "/play/..%2foperator-token"]
    {
        assert_eq!(site.raw("GET", outside, "", "").0, 404, "{outside}");
    }
}
