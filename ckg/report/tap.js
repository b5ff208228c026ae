// A touch screen has no hovering, so the person who is tapped is also described under the picture.
const [i] = people.selected.indices;
const { start, end, papers } = links.data;
const partners = [...start.keys()]
  .filter((link) => start[link] === i || end[link] === i)
  .map((link) => `${people.data.name[start[link] + end[link] - i]} (${papers[link]})`);
document.getElementById("tapped").textContent =
  i === undefined
    ? ""
    : `${people.data.name[i]} · ${people.data.detail[i]}.` + (partners.length ? ` Wrote with ${partners.join(", ")}.` : "");
