// Names the people for whom there is room: whoever is tapped and their co-authors, then the rest in order of rank.
const { x_range: across, y_range: up, inner_width: width, inner_height: height } = plot;
const pen = document.createElement("canvas").getContext("2d");
pen.font = "11px sans-serif";
const dots = spots.map(([x, y], i) => ({
  x: ((x - across.start) / (across.end - across.start)) * width,
  y: ((up.end - y) / (up.end - up.start)) * height,
  w: people.data.size[i] - 4,
  h: people.data.size[i] - 4,
}));
const meet = (a, b) => 2 * Math.abs(a.x - b.x) < a.w + b.w && 2 * Math.abs(a.y - b.y) < a.h + b.h;
const inside = (a) => a.x >= a.w / 2 && a.x <= width - a.w / 2 && a.y >= a.h / 2 && a.y <= height - a.h / 2;

const tapped = [...people.selected.indices];
const near = [...links.data.start].flatMap((start, i) => {
  const ends = [start, links.data.end[i]];
  return ends.some((end) => tapped.includes(end)) ? ends : [];
});
const taken = [...dots];
const data = { x: [], y: [], text: [], dx: [], dy: [] };
for (const i of new Set([...tapped, ...near, ...dots.keys()])) {
  const name = people.data.name[i];
  const text = name.length > 28 ? name.slice(0, 27) + "…" : name;
  const dot = dots[i];
  const w = pen.measureText(text).width + 4;
  const [aside, below] = [dot.w / 2 + w / 2 + 3, dot.h / 2 + 10];
  const places = [[0, below], [0, -below], [aside, 0], [-aside, 0], [w / 3, below], [-w / 3, below], [w / 3, -below], [-w / 3, -below]];
  const box = places
    .map(([dx, dy]) => ({ x: dot.x + dx, y: dot.y + dy, w, h: 13, dx, dy }))
    .find((box) => inside(box) && !taken.some((other) => meet(box, other)));
  if (!box) continue;
  taken.push(box);
  const label = { x: spots[i][0], y: spots[i][1], text, dx: box.dx, dy: box.dy };
  for (const column in data) data[column].push(label[column]);
}
names.data = data;
