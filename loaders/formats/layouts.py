"""The headers that each field goes by in a plain sheet, normalised. The first that a sheet has is used."""

from collections.abc import Collection, Mapping

from ckg.files.sheets import ROLES

Layout = Mapping[str, str]  # field: its other headers, parted by spaces

PEOPLE: Layout = {
    "name": "full_name fullname display_name person_name staff_name employee_name faculty_name "
    f"researcher_name member_name author_name preferred_name {' '.join(ROLES)}",
    "id": "person_id",
    "orcid": "orcid_id orcid_i_d orcid_url",
    "scopus": "scopus_id scopus_author_id",
    "openalex": "openalex_id open_alex_id",
}
NAME_PARTS: Layout = {
    "family": "last_name lastname family_name surname last nachname",
    "given": "first_name firstname given_name given_names forename forenames first vorname",
    "middle": "middle_name middle_names middle_initial",
}
PUBLICATIONS: Layout = {
    "title": "article_title paper_title document_title item_title primary_title work_title submission_title "
    "publication_title paper",
    "authors": "author_full_names author author_names author_list author_name first_authors creators creator",
    "id": "paper_id publication_id submission_id",
    "abstract": "abstract_note summary",
    "year": "publication_year pub_year year_published published_year",
    "date": "publication_date date_published published pub_date",
    "venue": "journal source_title journal_title journal_name journal_book publication_title publication "
    "conference booktitle secondary_title source",
    "keywords": "author_keywords key_words keyword manual_tags tags",
    "url": "link article_url",
    "doi": "doi_link",
    "pmid": "pubmed_id pub_med_id",
    "wos": "ut_unique_wos_id ut_unique_id",
    "affiliations": "affiliation author_affiliations",
    "references": "",
    "volume": "",
    "issue": "",
    "pages": "",
}
PAGES: Layout = {
    "query": "search search_query search_term",
    "url": "link href",
    "names": "",
    "keywords": "",
    "rank": "position",
    "title": "",
    "snippet": "description",
    "text": "content body",
}
POSTS: Layout = {
    "text": "full_text tweet post message content body headline",
    "id": "post_id tweet_id",
    "title": "headline subject",
    "date": "created_at timestamp datetime published posted created time",
    "topic": "tag",
}


def pick(headers: Collection[str], layout: Layout) -> dict[str, str]:
    """For each field that the sheet has, its header."""
    chosen: dict[str, str] = {}
    for field, others in layout.items():
        free = (name for name in (field, *others.split()) if name in headers and name not in chosen.values())
        if header := next(free, None):
            chosen[field] = header
    return chosen


def has(headers: Collection[str], layout: Layout, *fields: str) -> bool:
    return all(any(name in headers for name in (field, *layout[field].split())) for field in fields)


FIELDS = frozenset({*PEOPLE, *NAME_PARTS, *PUBLICATIONS, *PAGES, *POSTS})
