"""RIS, MEDLINE and Web of Science."""

ORCID = "0000-0002-1825-0097"
RIS = "TY  - JOUR\nTI  - One\n  wrapped\nAU  - Lee, Ann\nAU  - Chen, Bo\n"
RIS += "PY  - 2020/03/05/\nKW  - a\nb\nER  - \n"
WOS = (
    "FN Clarivate\nVR 1.0\nPT J\nAU Lee, A\n   Lee, B\nAF Lee, Ann\n   Lee, Bo\nTI One\n   wrapped\n"
    f"C1 [Lee, Bo] Univ B, Oslo.\nOI Lee, B./{ORCID}\nPD MAR 5\nPY 2020\nUT WOS:000000000000001\nER\n\nEF"
)


def test_ris(reading_of):
    (paper,) = reading_of(f"1.\n{RIS}\nLink to the full text").records
    assert (paper.title, paper.date, paper.keywords) == ("One wrapped", "2020-03-05", ("a", "b"))
    assert [author.family for author in paper.authors] == ["Lee", "Chen"]


def test_addresses_without_names_are_given_only_where_they_are_certain(reading_of):
    def places(lines):
        return [author.affiliations for author in reading_of(RIS.replace("ER", lines + "ER")).records[0].authors]

    assert places("AD  - Univ A\n") == [("Univ A",), ("Univ A",)]
    assert places("AD  - Univ A\nAD  - Univ B\n") == [("Univ A",), ()]
    assert places("AD  - Chen, Bo: Univ B, bo@example.org\n") == [(), ("Univ B",)]


def test_joined_files_lose_no_record(reading_of):
    assert reading_of(f"\ufeff{RIS}\ufeff{RIS}").kept == 2
    assert reading_of(f"\ufeff{WOS}\ufeff{WOS}").kept == 2
    assert reading_of(RIS.replace("ER  - \n", "") + RIS).kept == 2


def test_a_record_that_is_cut_short_or_empty_is_reported(reading_of):
    reading = reading_of(f"{RIS}\nTY  - JOUR\nER  - \n{RIS[:40]}")
    assert reading.kept == 1
    assert [(skip.where, skip.reason) for skip in reading.skipped] == [
        ("line 11", "no title, abstract or authors"),
        ("line 13", "the file ends before the record's ER line"),
    ]


def test_web_of_science_is_the_same_in_plain_tab_and_excel_layouts(reading_of):
    row = f"J\tLee, Ann; Lee, Bo\tOne wrapped\t[Lee, Bo] Univ B, Oslo\tLee, B./{ORCID}\t"
    row += f"MAR 5\t2020\tWOS:{1:015}"
    titles = "Type,Author Full Names,Article Title,Addresses,ORCIDs,Publication Date,Publication Year"
    (paper,) = reading_of(WOS).records
    assert [(author.ids, author.affiliations) for author in paper.authors] == [
        ((), ()),
        ((f"orcid:{ORCID}",), ("Univ B, Oslo",)),
    ]
    assert reading_of(f"PT\tAF\tTI\tC1\tOI\tPD\tPY\tUT\n{row}\t\n".encode("utf-16")).records == [paper]
    assert reading_of(f"{titles},UT (Unique WOS ID)\n".replace(",", "\t") + row).records == [paper]


def test_quotes_in_a_tab_export_swallow_no_rows(reading_of):
    reading = reading_of('PT\tAU\tTI\nJ\tLee, A\t"Open\nJ\tChen, B\tClosed"\n')
    assert [paper.title for paper in reading.records] == ['"Open', 'Closed"']


def test_medline_gives_each_author_their_own_address_and_orcid(reading_of):
    new, old = reading_of(
        "PMID- 7\nDP  - 2019 Mar\nTI  - One\n      wrapped.\nLID - 10.1000/X [doi]\n"
        "FAU - Lee, Ann\nAU  - Lee A\n"
        f"AUID- ORCID: {ORCID}\nAD  - Univ A. ann@example.org.\nFAU - Chen, Bo\nAU  - Chen B\n"
        "CN  - A Group\nAD  - Univ C\nMH  - *Graphs/methods\n\n"
        "PMID- 8\nTI  - Two\nAD  - Univ D\nAU  - Diaz JC\nAU  - van Dijk J\n"
    ).records
    assert (new.title, new.ids, new.keywords) == ("One wrapped.", ("doi:10.1000/x", "pmid:7"), ("Graphs",))
    assert [(a.family, a.given, a.ids, a.affiliations) for a in new.authors + old.authors] == [
        ("Lee", "Ann", (f"orcid:{ORCID}",), ("Univ A",)),
        ("Chen", "Bo", (), ()),
        ("Diaz", "JC", (), ("Univ D",)),
        ("van Dijk", "J", (), ()),
    ]
