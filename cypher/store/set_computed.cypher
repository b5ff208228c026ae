// Record that a derived result is whole or, with null settings, that it is being rewritten.
// :params {name: 'ties/combined', settings: '{}'}
CYPHER 5
MATCH (marker:CkgMarker {id: 'graph'})
MERGE (result:Computed {id: $name})
SET result.name = $name, result.revision = marker.revision, result.settings = $settings
