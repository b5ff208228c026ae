"""Exports through the commands."""

import json

RIS = (
    "TY  - JOUR\nTI  - Walking on very large graphs\nAU  - Lee, A.\nAU  - Chen, B.\nPY  - 2020\n"
    "DO  - 10.1000/walk\nER  - \nTY  - JOUR\nER  - \n"
)
BIBTEX = "@article{k, title={Walking on Very Large {G}raphs}, author={Ann Lee and Bo Chen}, year=2020}"


def test_convert_prints_records_and_reports_skips_without_a_server(cli, tmp_path):
    done = cli("convert", "-", "--home", tmp_path / "home", stdin=RIS)
    (record,) = map(json.loads, done.stdout.splitlines())
    assert (record["year"], [author["name"] for author in record["authors"]]) == (
        2020,
        ["Lee, A.", "Chen, B."],
    )
    assert "line 8: skipped: no title" in done.stderr
    assert not (tmp_path / "home").exists()


def test_lines_of_prose_on_standard_input_are_posts_but_an_unknown_table_is_not(cli):
    done = cli("convert", "-", stdin="Rain, again\nThe sun came out\n")
    assert [json.loads(line)["text"] for line in done.stdout.splitlines()] == [
        "Rain, again",
        "The sun came out",
    ]
    assert "no name column" in cli("convert", "-", stdin="who,role\nAnn,Dean\n", status=1).stderr


def test_a_folder_with_one_paper_in_two_formats_gives_one_publication(graph, tmp_path):
    (tmp_path / "scopus.txt").write_text(RIS)
    (tmp_path / "scholar.txt").write_text(BIBTEX)
    assert list(graph.load(tmp_path)["format"]) == ["bibtex", "ris"]
    mentions = graph.people_mentions()
    assert list(mentions["publication"]) == ["doi:10.1000/walk"] * 2
    assert list(mentions["name"]) == ["Ann Lee", "Bo Chen"]
