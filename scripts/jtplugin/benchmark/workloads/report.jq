# jq's workload: filter and restructure each record of a stream.
select(.available or .price > 400)
| {id, name, key: "\(.category)/\(.sku)", cents: (.price * 100 | floor),
   tags: (.tags | unique | join(",")),
   section: (.link | ltrimstr("https://") | split("/")[1]),
   rating: (if .reviews == [] then null else .reviews | map(.stars) | add / length end),
   reviewers: [.reviews[] | select(.date >= "2020") | .author]}
| with_entries(select(.value != null))
