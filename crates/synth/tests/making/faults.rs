use crate::read;

fn check(name: &str, cases: &[(&str, &str)]) {
    for (text, wanted) in cases {
        let Err(fault) = read(name, text.replace('/', "\n")) else { panic!("{text} passes") };
        assert!(fault.file.ends_with(name) && !fault.remedy.is_empty());
        let message = fault.to_string().replace("\n ", "");
        assert!(message.contains(wanted), "{text}: {message}");
    }
}

#[test]
fn a_bad_score_names_its_line_and_a_remedy() {
    let in_section = |lines: &str| format!("beats 1/part flute/section A/{lines}/play A");
    let parts: String = (0..17).map(|part| format!("part p{part} flute/")).collect();
    let sections: String = (0..64).map(|section| format!("section {section} like A/")).collect();
    let crowded = format!("flute {} .", ["C4"; 20_001].join("+"));
    check(
        "a.score",
        &[
            ("", "the score has no play line"),
            ("tempi 90", "line 1: there is no setting \"tempi\" Did you mean \"tempo\"?"),
            ("/tempo fast", "line 2: tempo has no value"),
            ("tempo 1e9", "tempo cannot be \"1e9\" Write a number from 30 to 400"),
            ("swing 0,2", "with a point for any decimals"),
            ("beats 2.5", "Write a whole number"),
            ("tempo 90 100", "tempo has 2 values"),
            ("part", "this part needs a name"),
            ("part tune floot", "no instrument \"floot\" Did you mean \"flute\"?"),
            ("part flute pan 1 pan 0", "pan is given twice"),
            ("part flute/part flute", "line 2: the name \"flute\" is taken"),
            (&parts, "line 17: there are more than 16 parts"),
            ("section my verse", "a section's name is one word"),
            ("section B like A", "there is no section \"a\""),
            (&in_section(""), "line 3: this section has no bars"),
            (&in_section("flute C5 . | C5"), "line 4: bar 2 has 1 steps, and needs 2"),
            (&in_section("flute H5 ."), "\"h5\" is not a note"),
            (&in_section("flute C ."), "an octave from 0 to 8"),
            (&in_section("flute x?"), "\"x?\" is not a note or a pattern"),
            (&in_section("flut x."), "no part \"flut\" Did you mean \"flute\"?"),
            (&in_section("tempo 90"), "tempo is inside a section"),
            (&in_section("chords Cmin"), "\"Cmin\" is not a chord"),
            (&in_section("chords CM7"), "may be major or minor"),
            (&in_section("flute 15"), "line 4: this pattern has no chords"),
            (&in_section("flute -x"), "the first - has no note to hold"),
            (
                &in_section("flute x.|x.|x./chords C|G"),
                "line 5: chords has 2 bars, in a section of 3",
            ),
            (&in_section("flute x./section A like A"), "line 5: the name \"a\" is taken"),
            (&in_section("flute x./play B"), "line 5: there is no section \"b\""),
            (&in_section("flute x."), "the music is too short"),
            (&in_section(&format!("flute {}", "x.|".repeat(361))), "the music is too long"),
            (&in_section("flute ..|.."), "the music has only rests"),
            (&in_section(&format!("flute x./{sections}")), "more than 64 sections"),
            (&in_section(&crowded), "more than 20,000 notes"),
            (&"#".repeat(300_000), "it is larger than 256 KiB"),
        ],
    );
}

#[test]
fn a_bad_recipe_names_its_line_and_a_remedy() {
    check(
        "a.recipes",
        &[
            ("sine", "line 1: this line is not part of a recipe"),
            ("effect a\\b/sine", "this effect needs a name"),
            ("effect a", "this recipe plays nothing"),
            ("effect a/sine/effect a/saw", "line 3: the name \"a\" is taken"),
            ("effect step-1/sine", "is how a variation is named"),
            ("effect a variations 10/sine", "from 1 to 9"),
            ("instrument a sine/sine", "has only its name"),
            (
                "effect a/nose",
                "line 2: there is no wave or instrument \"nose\" Did you mean \"noise\"?",
            ),
            ("effect a/a", "there is no wave or instrument \"a\""),
            ("effect a/sine lenght 1", "Did you mean \"length\"?"),
            ("effect a/sine length 1s", "length cannot be \"1s\""),
            ("effect a/sine pitch 0", "Use 10 to 10000 hertz"),
            ("effect a/sine pitch C4 notes C4", "both pitch and notes"),
            ("effect a/sine vibrato 1", "vibrato has 1 values Give it 2."),
            ("effect a/sine notes . .", "too few or too many notes"),
            ("effect a/tone", "do not suit tone"),
            ("effect a/saw fm 1 1", "do not suit saw"),
            ("samples harb", "line 1: there is no instrument \"harb\" Did you mean \"harp\"?"),
            ("samples harp from H2", "\"h2\" is not a note"),
            ("samples harp from C7", "there are no notes from C7 up to C6"),
            ("samples harp/sine", "line 2: a samples line has no layers"),
            ("samples harp/samples harp", "line 2: harp has samples already"),
            ("effect a/bell at 9", "line 1: this recipe lasts more than 10 seconds"),
            ("effect a/bell repeat 200 gap 0.01", "more than 500 voices"),
        ],
    );
}

#[test]
fn a_file_of_an_unclear_kind_or_a_folder_without_sounds_is_refused() {
    check("theme.score.txt", &[("", "End its name in .score")]);
    assert!(read("notes.md", "").is_err_and(|fault| fault.problem == "it describes no sounds"));
}
