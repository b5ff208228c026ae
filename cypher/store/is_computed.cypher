// One row if a derived result is stored for this revision of the graph, with these settings.
// Columns: name
// :params {name: 'ties/combined', settings: '{}'}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'}), (result:Computed {id: $name})
WHERE result.revision = marker.revision AND result.settings = $settings
RETURN result.name AS name
