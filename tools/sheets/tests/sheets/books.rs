//! Folders of text files, as readables.

use hollowpack_sheets::books::{BookFormat, BookImport};
use hollowpack_sheets::output_file::Replace;
use hollowpack_sheets::sheet_file::SheetFile;
use hollowpack_sheets::syntax::toml;
use serde_json::{Value, json};

use crate::scratch::{Scratch, assert_says, lines, utf16};

fn library(scratch: &Scratch) -> BookImport {
    BookImport::read(&scratch.0.join("books")).unwrap()
}

fn sheet(library: &BookImport) -> Value {
    serde_json::from_str(&library.to_text(BookFormat::Sheets).unwrap()).unwrap()
}

#[test]
fn two_hundred_and_ten_books_in_utf_8_or_16_make_one_sheet_in_their_order() {
    let scratch = Scratch::new();
    for number in 1..=210 {
        let text = format!("“Café” {number}\r\n\r\nEnd.\r\n");
        let bytes = match number % 3 {
            0 => text.into(),
            1 => utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            _ => format!("\u{feff}{text}").into(),
        };
        scratch.put(&format!("books/tale-{number}.txt"), bytes);
    }
    let library = library(&scratch);
    let sheet = sheet(&library);
    assert_eq!(library.readables.len(), 210);
    for (number, id) in (1..).zip(library.readables.keys()) {
        let expected =
            json!({"name": format!("Tale {number}"), "text": format!("“Café” {number}\n\nEnd.")});
        assert_eq!(sheet["readables"][id], expected);
    }
    let table = toml::parse(&library.to_text(BookFormat::Table).unwrap()).unwrap();
    assert_eq!(table.map(), Some(&library.readables));
}

#[test]
fn every_book_gets_a_plain_id_of_its_own_and_a_name_that_fits() {
    let scratch = Scratch::new();
    for file in ["!!.txt", "Café’s Tale.TXT", "cafes_tale.md", "shelf/cafes-tale", "Сказка.txt"]
    {
        scratch.put(&format!("books/{file}"), "Once.");
    }
    scratch.put("books/z.md", format!("# {}\n\nOnce.", "é".repeat(81)));
    let library = library(&scratch);
    let ids: Vec<_> = library.readables.keys().collect();
    assert_eq!(ids, ["book", "cafes_tale", "cafes_tale_2", "cafes_tale_3", "z", "skazka"]);
    let name = format!("É{}…", "é".repeat(78));
    assert_eq!(sheet(&library)["readables"]["z"], json!({"name": name, "text": "Once."}));
    assert_says(lines(&library.warnings), "z.md: its name is cut to 80 characters");
}

#[test]
fn a_long_book_is_split_between_paragraphs_and_loses_no_word() {
    let scratch = Scratch::new();
    let text = (0..5000).map(|number| format!("Née {number}.")).collect::<Vec<_>>().join("\n\n");
    scratch.put("books/saga.txt", &text).put("books/wall.txt", "é".repeat(20_001));
    let readables = &sheet(&library(&scratch))["readables"];
    let parts =
        [1, 2, 3].map(|part| readables[format!("saga_part_{part}")]["text"].as_str().unwrap());
    assert_eq!(parts.join("\n\n"), text);
    assert_eq!(readables["wall_part_2"], json!({"name": "Wall (2 of 2)", "text": "é"}));
}

#[test]
fn what_is_no_book_is_named_and_the_rest_are_read() {
    let scratch = Scratch::new();
    scratch
        .put("books/.DS_Store", b"\0\0")
        .put("books/blank.txt", " \n")
        .put("books/cover.png", b"\x89PNG")
        .put("books/good.txt", "One.\x0cTwo.\x1a")
        .put("books/log.txt", "One.\n\x1b[1mTwo.");
    let library = library(&scratch);
    assert_eq!(
        sheet(&library)["readables"],
        json!({"good": {"name": "Good", "text": "One.\nTwo."}})
    );
    assert_eq!((library.warnings.len(), library.problems.len()), (1, 2));
    assert_says(&library.warnings[0], "cover.png: skipped");
    assert_says(&library.problems[1], "log.txt, line 2: this line has a control character");
    assert_says(
        library
            .to_files(BookFormat::Table, &scratch.0.join("books/good.txt"), Replace::Anything)
            .unwrap_err(),
        "one of the books",
    );
}

#[test]
fn past_five_hundred_readables_there_is_a_second_sheet() {
    let scratch = Scratch::new();
    for number in 1..=501 {
        scratch.put(&format!("books/{number}.txt"), "Once.");
    }
    let second = &sheet(&library(&scratch))["sheets"][1];
    assert_eq!(second["id"], "books-books-2");
    assert_eq!(second["readables"], json!({"501": {"name": "501", "text": "Once."}}));
}

#[test]
fn past_four_megabytes_there_is_a_second_file() {
    let scratch = Scratch::new();
    for number in 1..=210 {
        scratch.put(&format!("books/{number}.txt"), "a".repeat(20_000));
    }
    let library = library(&scratch);
    assert_says(library.to_text(BookFormat::Sheets).unwrap_err(), "name the first with --out");
    library
        .to_files(BookFormat::Sheets, &scratch.0.join("out/all.json"), Replace::OwnOutput)
        .unwrap();
    let count = |name: &str| {
        let file = SheetFile::read(name, scratch.text(name).as_bytes()).unwrap();
        file.sheets[0].node.get("readables").unwrap().children().count()
    };
    assert_eq!(count("out/all.json") + count("out/all-2.json"), 210);
}

#[test]
fn a_book_in_an_old_encoding_is_named_with_its_line_and_never_garbled() {
    let scratch = Scratch::new();
    scratch
        .put("books/french.txt", encoding_rs::WINDOWS_1252.encode("Un.\nCafé.").0)
        .put("books/good.txt", "Жили-были.")
        .put("books/russian.txt", encoding_rs::WINDOWS_1251.encode("Жили-были.").0);
    let library = library(&scratch);
    assert_eq!(
        sheet(&library)["readables"],
        json!({"good": {"name": "Good", "text": "Жили-были."}})
    );
    let cause = "this line is not UTF-8: save the file as UTF-8";
    assert_says(&library.problems[0], &format!("french.txt, line 2: {cause}"));
    assert_says(&library.problems[1], &format!("russian.txt, line 1: {cause}"));
}

#[test]
fn a_book_is_named_by_the_title_that_it_states() {
    let scratch = Scratch::new();
    let read = |text: &str| {
        scratch.put("books/pg84.txt", text);
        sheet(&library(&scratch))["readables"]["pg84"].take()
    };
    for opening in [
        "# On Gates",
        "#\u{a0}On\u{a0}Gates",
        "\n#\tOn Gates #",
        "On Gates\n========",
        "Title: On Gates",
        "TITLE\u{a0}:\u{a0}\"On Gates\"",
    ] {
        let text = format!("{opening}\n\nKnock.");
        assert_eq!(read(&text), json!({"name": "On Gates", "text": "Knock."}), "{opening}");
    }
    assert_eq!(read("# Notes in C#\nHum.")["name"], "Notes in C#");

    let late = format!("{}Title: Duke", "Knock.\n".repeat(30));
    for (text, name) in [
        ("An eBook of On Gates\n\nTitle: On Gates\n\nAuthor: A Porter\n\nKnock.", "On Gates"),
        ("---\ntitle: 'On Gates'\n---\nKnock.", "On Gates"),
        ("#1 of the rules: knock.", "Pg84"),
        ("Title:\nKnock.", "Pg84"),
        (&late, "Pg84"),
    ] {
        assert_eq!(read(text), json!({"name": name, "text": text}));
    }
}
