"""A first look, on invented people."""

from ckg import progress
from ckg.api.base import Base, Frame
from ckg.api.plain import Plain
from ckg.server.home import default_folder
from ckg.store import Store


class DemoApi(Base[Frame]):
    def demo(self) -> Frame:
        """Load an invented community into a home of its own, never this graph, and ask it two questions.

        Columns: question, rank, id, name, score, evidence.
        """
        from ckg.demo import FILES, PERSON, TOPIC

        folder = default_folder("demo")
        progress.note("The people and papers of this demo are invented.")
        with Plain(Store(folder)) as demo:
            demo.store.on_question = self.store.on_question
            try:
                demo.load(FILES, source="invented community", replace=True)
                answers = {
                    f'ckg experts "{TOPIC}"': demo.experts(TOPIC, top=3),
                    f'ckg similar "{PERSON}"': demo.similar(PERSON, top=3),
                }
            finally:
                demo.server_stop()
        progress.note(f'To ask it more, add --home "{folder}" to a command.')
        rows = ({**row, "question": question} for question, answer in answers.items() for row in answer.rows)
        return self._table(("question", "rank", "id", "name", "score", "evidence"), rows)
