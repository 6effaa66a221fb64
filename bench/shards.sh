#!/bin/sh
# Runs a sweep in four shards under GNU parallel, kills one, lets it resume, and compares the merged
# result with the sweep run in one piece.
set -eu
nnlab=$(realpath "${NNLAB:-build/nnlab}")
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"
set -- sweep 'dataset=spiral&epochs=300' --vary networkShape=4,8,4-4,8-8 --vary learningRate --seeds 256

# Each shard notes its process id, and then becomes nnlab.
parallel --quote --retries 3 --jobs 4 sh -c 'echo $$ >"pid$0"; exec "$@"' {} \
  "$nnlab" "$@" --threads 1 --shard {}/4 ::: 1 2 3 4 &
until [ -f sweep-3-of-4.jsonl ] && [ "$(wc -l <sweep-3-of-4.jsonl)" -gt 1 ]; do sleep 0.02; done
kill -KILL "$(cat pid3)"
wait

"$nnlab" merge sweep-*-of-4.jsonl --json >merged.json
"$nnlab" "$@" --json >whole.json
cmp merged.json whole.json
echo "The same $(wc -c <whole.json) bytes."
