"""SimRank. The arithmetic is in cypher/simrank/; these modules hand each round's result to the next."""
