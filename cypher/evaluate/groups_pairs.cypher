// B-cubed and pairwise agreement of found groups with true labels, averaged over names.
// An item may have several of either (Amigó et al. 2009). For items a and b with G groups and L labels in common:
//   B-cubed precision of a = mean of min(G, L) / G over the b with G > 0, a included; recall likewise with L
//   pairwise precision     = pairs with G > 0 and L > 0 / pairs with G > 0; recall likewise
// Give every item the same name to score them all together.
// Columns: bcubed_precision, bcubed_recall, bcubed_f, pairwise_precision, pairwise_recall, pairwise_f
// :params {items: [{name: "", groups: [1], labels: ["a"]}, {name: "", groups: [1], labels: ["a", "b"]}]}
CYPHER 5
UNWIND $items AS item
// Items with equal groups and labels score alike, so cells of them are compared, not items.
WITH item.name AS name, item.groups AS groups, item.labels AS labels, count(*) AS items
WITH collect({name: name, groups: groups, labels: labels, items: items}) AS cells
CALL (cells) {
  UNWIND cells AS cell
  UNWIND cell.groups AS group
  UNWIND cell.labels AS label
  WITH cell.name AS name, group, label, collect(cell) AS meeting
  UNWIND meeting AS cell
  UNWIND meeting AS other
  WITH DISTINCT cell, other
  WITH cell, other.items AS items,
       toFloat(size([group IN cell.groups WHERE group IN other.groups])) AS groups,
       toFloat(size([label IN cell.labels WHERE label IN other.labels])) AS labels
  WITH cell, items, groups, labels, CASE WHEN groups < labels THEN groups ELSE labels END AS both
  RETURN cell, {agreeing: items, precise: items * both / groups, recalled: items * both / labels} AS mates
  UNION ALL
  UNWIND ['groups', 'labels'] AS side
  UNWIND cells AS cell
  WITH side, cell.name AS name, cell[side] AS values, sum(cell.items) AS items, collect(cell) AS members
  UNWIND values AS value
  WITH side, name, value, collect({values: values, items: items, members: members}) AS meeting
  UNWIND meeting AS one
  UNWIND meeting AS other
  WITH DISTINCT side, one, other.values AS values, other.items AS items
  WITH side, one, sum(items) AS items
  UNWIND one.members AS cell
  RETURN cell, CASE side WHEN 'groups' THEN {grouped: items} ELSE {labelled: items} END AS mates
}
WITH cell, sum(mates.agreeing) AS agreeing, sum(mates.precise) AS precise, sum(mates.recalled) AS recalled,
     sum(mates.grouped) AS grouped, sum(mates.labelled) AS labelled
WITH cell.name AS name,
     sum(cell.items * precise / grouped) / sum(cell.items) AS precision,
     sum(cell.items * recalled / labelled) / sum(cell.items) AS recall,
     toFloat(sum(cell.items * (agreeing - 1))) AS right_pairs,
     sum(cell.items * (grouped - 1)) AS found_pairs,
     sum(cell.items * (labelled - 1)) AS true_pairs
RETURN avg(precision) AS bcubed_precision,
       avg(recall) AS bcubed_recall,
       avg(2 * precision * recall / (precision + recall)) AS bcubed_f,
       avg(right_pairs / nullIf(found_pairs, 0)) AS pairwise_precision,
       avg(right_pairs / nullIf(true_pairs, 0)) AS pairwise_recall,
       avg(2 * right_pairs / nullIf(found_pairs + true_pairs, 0)) AS pairwise_f
