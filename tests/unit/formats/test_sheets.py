import gzip
import io

import openpyxl
import pandas as pd
import pytest

from ckg.errors import InputError, UsageError
from ckg.files.sheets import read_rows
from ckg.loaders.formats import read_all, read_frame
from ckg.loaders.formats.names import split_authors

PAPERS = "id,title,authors,date\n1,Über graphs,Jö Müller and Ann Lee,2020-03-04\n2,Trees,Bo Chen,2021-11-25\n"


@pytest.mark.parametrize(
    "saved",
    [
        PAPERS.encode("cp1252"),
        PAPERS.encode("utf-8-sig"),
        PAPERS.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        gzip.compress(PAPERS.encode()),
        "sep=;\n" + PAPERS.replace(",", ";"),
        "Our papers,,,\n\n" + PAPERS.replace("\n2", "\n,,,\n2") + "Total,2,,\n",
        PAPERS.replace("title,authors", " TITLE , Author(s) "),
        PAPERS.replace("2020-03-04", "04/03/2020").replace("2021-11-25", "25/11/2021"),
        PAPERS.replace("2020-03-04", "3/4/2020").replace("2021-11-25", "11/25/2021"),
        PAPERS.replace("2020-03-04", "43894").replace("2021-11-25", "25 Nov 2021"),
        PAPERS.replace("\n1", "\n1.0").replace("\n2", "\n2.0").replace("Ü", "U\u0308").replace(" Lee", "\xa0Lee"),
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(reading_of, saved):
    clean = reading_of(PAPERS).records
    assert [(paper.year, len(paper.authors)) for paper in clean] == [(2020, 2), (2021, 1)]
    assert reading_of(saved).records == clean


def test_short_utf8_is_not_taken_for_windows_text(reading_of):
    assert reading_of("name,bio\nИван,abc def ").records[0].name == "Иван"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Lee, Ann; Chen, Bo", ["Lee, Ann", "Chen, Bo"]),
        ("Ann Lee, Bo Chen, and Jo Diaz", ["Ann Lee", "Bo Chen", "Jo Diaz"]),
        ("Lee, A., van Dijk, J. C., & Chen, B.", ["Lee, A.", "van Dijk, J. C.", "Chen, B."]),
        ("Lee A.B., Chen B., Jr., Diaz J. et al.", ["Lee A.B.", "Chen B., Jr.", "Diaz J."]),
        ("Lee AB, Chen B", ["Lee AB", "Chen B"]),
        ("Lee, Ann", ["Lee, Ann"]),
        ("王伟, 李娜", ["王伟", "李娜"]),
        ("[No author name available]", []),
    ],
)
def test_typed_author_lists(text, names):
    assert split_authors(text) == names


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("who,role\nAnn Lee,Researcher\nBo Chen,Dean\n", "no name column"),
        ("paper name,author\nOne,Ann Lee\n", "no title column"),
        ("name,bio\nAnn Lee,graphs, trees\n", "line 2: the row has 3 cells"),
        ('name,bio\nAnn Lee,"graphs\nBo Chen,trees\n', "line 2: a quoted cell is not closed"),
        ("text,date\nHi,01/02/2024\n", "line 2: '01/02/2024' could be day/month or month/day"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(reading_of, text, message):
    with pytest.raises(InputError, match=message):
        reading_of(text)


def test_column_and_as_override_what_the_header_suggests(reading_of):
    assert reading_of("Wer,Rolle\nAnn Lee,Dean\n", columns=("wer=name",)).records[0].name == "Ann Lee"
    both = "name,title,author\nAnn Lee,Dean,yes\n"
    assert [reading_of(both, format=name).format for name in (None, "people")] == [
        "publication-sheet",
        "people-sheet",
    ]
    with pytest.raises(UsageError, match="Choose from"):
        reading_of(both, format="word")


def test_private_columns_stay_out_unless_asked_for(reading_of):
    staff = "Name,Research Interests,Salary,Reach,Office\n"
    staff += "Ann Lee,Graphs; ann@example.org,90000,a@example.org,B12\n"
    reading = reading_of(staff)
    assert reading.records[0].sections == (("interests", "Graphs;"),)
    assert "Salary (pay), Reach (contact), Office (address)" in reading.notes[0]
    assert ("office", "B12") in reading_of(staff, columns=("Office",)).records[0].sections


def test_every_sheet_of_a_workbook_with_a_name_column_is_read(reading_of):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Read me"])
    for title, name in (("Staff", "Ann Lee"), ("Alumni", "Bo Chen")):
        sheet = book.create_sheet(title)
        for row in (["Our people"], ["id", "Name"], [len(title), name]):
            sheet.append(row)
    book.save(saved)
    assert [(one.id, one.name) for one in reading_of(saved.getvalue()).records] == [
        ("5", "Ann Lee"),
        ("6", "Bo Chen"),
    ]
    assert [one.name for one in reading_of(saved.getvalue(), sheets=("alumni",)).records] == ["Bo Chen"]


def test_scopus_gives_each_author_an_id_and_addresses(reading_of):
    (paper,) = reading_of(
        "Authors,Author(s) ID,Title,Affiliations,Authors with affiliations,Abstract,Funding Text 1,EID\n"
        '"Lee A., Chen B.",1000001;1000002;,One,"Univ A, Oslo; Lab, Univ A, Oslo",'
        '"Lee, A., Lab, Univ A, Oslo; Chen, B., Univ A, Oslo",[No abstract available],x,y,2-s2.0-1234567\n'
    ).records
    assert (paper.ids, paper.abstract) == (("scopus:1234567",), None)
    assert [(a.family, a.ids, a.affiliations) for a in paper.authors] == [
        ("Lee", ("scopus:1000001",), ("Lab, Univ A, Oslo",)),
        ("Chen", ("scopus:1000002",), ("Univ A, Oslo",)),
    ]


@pytest.mark.parametrize(
    "header",
    [
        "id,display_name,authorships.author.display_name,authorships.author.id,authorships.institutions.display_name",
        "Work ID,Title,Author,Author IDs,Institution",
    ],
)
def test_openalex_institutions_are_not_lined_up_with_authors(reading_of, header):
    mixed, alike = reading_of(f"{header}\nW1,One,Ann Lee|Bo Chen,None|A2,U|V\nW2,Two,Ann Lee|Bo Chen,A2,U|V|U").records
    assert [(a.ids, a.affiliations) for a in mixed.authors] == [((), ()), (("openalex:A2",), ())]
    assert [(a.ids, a.affiliations) for a in alike.authors] == [((), ("U",))] * 2


def test_a_data_frame_reads_as_its_file_does(reading_of):
    frame = pd.read_csv(io.StringIO(PAPERS), parse_dates=["date"])
    assert read_frame(frame, "frame").records == reading_of(PAPERS).records


def test_rows_are_parted_by_the_separator_that_fits_them_all(tmp_path):
    (tmp_path / "ties.csv").write_text(",b,labels\nx,y,p; q; r; s; t\nz,y,p; q\n")
    assert [row["labels"] for row in read_rows(tmp_path / "ties.csv")] == ["p; q; r; s; t", "p; q"]


def test_prose_is_posts_only_where_it_fills_a_folder(tmp_path):
    (tmp_path / "2024-01-02 rain.md").write_text("# Rain\nIt rained, again.")
    (tmp_path / "people.csv").write_text("name\nAnn Lee\n")
    assert [reading.format for reading in read_all([tmp_path])] == ["people-sheet"]
    (tmp_path / "sun.txt").write_text("The sun came out.")
    _, posts = read_all([tmp_path])
    assert [(post.id.partition("/")[2], post.title, post.date) for post in posts.records] == [
        ("2024-01-02 rain.md", "Rain", "2024-01-02"),
        ("sun.txt", None, None),
    ]
