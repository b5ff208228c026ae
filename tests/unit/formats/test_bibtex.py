import pytest

from ckg.loaders.formats.latex import to_text


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"M{\"u}ller, Ji{\v r}{\'\i} and H{\aa}kan \c{C}elik", "Müller, Jiří and Håkan Çelik"),
        (r"\"{O}zt\"urk, Stra\ss e, {\L}ukasz, Erd\H{o}s", "Öztürk, Straße, Łukasz, Erdős"),
        (r"50% of R&D, 5\% of A\&B, $5 and $10", "50% of R&D, 5% of A&B, $5 and $10"),
        (r"$\alpha$-helix of \emph{E. coli} in CO$_2$", "α-helix of E. coli in CO2"),
        (r"{{GaN}}--AlN ``wires'' \{x\} of ~5 by J.~Lee", "GaN–AlN “wires” {x} of ~5 by J. Lee"),
        (r"\href{http://a.example}{Link} \unknown{kept}", "Link kept"),
    ],
)
def test_latex(latex, text):
    assert to_text(latex) == text


def test_macros_crossref_and_quoted_values(reading_of):
    paper, _ = reading_of(
        '@string{jn = "Journal of "}\n@comment{ignored}\n'
        '@Article(a, TITLE = "On " # {Graphs}, journal = JN # "Nets", month = mar, crossref = {B},\n'
        "  % a note\n  author = {Ann Lee and {Barnes and Noble} AND van Dijk, Jr., Jan and others})\n"
        "@proceedings{b, title = {Meeting}, year = 2020, editor = {Bo Chen}}"
    ).records
    assert (paper.title, paper.venue, paper.date) == ("On Graphs", "Journal of Nets", "2020-03")
    assert [author.name for author in paper.authors] == ["Ann Lee", "Barnes and Noble", "van Dijk, Jr., Jan"]
    assert (paper.authors[2].family, paper.authors[2].given) == ("van Dijk", "Jan")


def test_repeated_keys_and_fields_a_missing_key_and_a_forgotten_comma_lose_nothing(reading_of):
    reading = reading_of(
        "@article{a, title={One}, note={x}, note={y}}\n@article{a, title={Two}, note={x}, note={y}}\n"
        "@article{\n title={Three}\n author={Lee, Ann},\n date={2021-02-03}}"
    )
    assert [paper.title for paper in reading.records] == ["One", "Two", "Three"]
    assert (reading.records[2].authors[0].name, reading.records[2].date) == ("Lee, Ann", "2021-02-03")


def test_a_broken_entry_is_reported_with_its_line(reading_of):
    reading = reading_of("@misc{a, title={One}}\n\n@misc{b, title={{Two}\n@misc{c, title={Three}}")
    assert [paper.title for paper in reading.records] == ["One", "Three"]
    assert [skip.where for skip in reading.skipped] == ["line 3"]


def test_ids_come_from_fields_links_and_vendors_keys_but_not_from_other_keys(reading_of):
    reading = reading_of(
        r"@misc{DBLP:conf/x/Lee20, title={A}, url={https://doi.org/10.1000/AB\_1}}"
        "\n@misc{lee2020, title={B}}\n"
        "@misc{ WOS:000000000000001, Title={C}, Author={Lee, Ann and Chen, Bo},\n"
        "Affiliation={Lee, A (Corresponding Author), Univ A.\n Chen, Bo, Univ B, Oslo.},\n"
        "ORCID-Numbers={Chen, Bo/0000-0002-1825-0097}, Unique-ID={WOS:000000000000001}}"
    )
    ids = [("dblp:conf/x/Lee20", "doi:10.1000/ab_1"), (), ("wos:000000000000001",)]
    assert [paper.ids for paper in reading.records] == ids
    assert [(author.ids, author.affiliations) for author in reading.records[2].authors] == [
        ((), ("Univ A",)),
        (("orcid:0000-0002-1825-0097",), ("Univ B, Oslo",)),
    ]
