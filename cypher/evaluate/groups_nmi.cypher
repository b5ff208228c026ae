// Normalised mutual information of found groups and true labels, averaged over names.
//   NMI = 2 (H(groups) + H(labels) - H(both)) / (H(groups) + H(labels)), and 1 when both entropies are 0
// An item with several groups or labels is shared equally among them.
// Columns: nmi
// :params {items: [{name: "", groups: [1], labels: ["a"]}, {name: "", groups: [2], labels: ["a", "b"]}]}
CYPHER 5
UNWIND $items AS item
UNWIND item.groups AS group
UNWIND item.labels AS label
WITH item.name AS name, group, label, sum(1.0 / size(item.groups) / size(item.labels)) AS weight
UNWIND [['groups', group], ['labels', label], ['both', group, label]] AS outcome
WITH name, outcome, sum(weight) AS weight
WITH name, outcome[0] AS side,
     CASE count(*) WHEN 1 THEN 0.0 ELSE log(sum(weight)) - sum(weight * log(weight)) / sum(weight) END AS entropy
WITH name,
     sum(CASE side WHEN 'both' THEN 0.0 ELSE entropy END) AS apart,
     sum(CASE side WHEN 'both' THEN entropy ELSE 0.0 END) AS joint
RETURN avg(CASE WHEN apart = 0 THEN 1.0 ELSE 2 * abs(apart - joint) / apart END) AS nmi
