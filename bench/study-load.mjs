// Many participants at once on loopback, each from the opening page's call to the end screen.
//   node bench/study-load.mjs [PARTICIPANTS] [MILLISECONDS BETWEEN ANSWERS]
// The page itself pauses for 1,000 ms after each answer. With 0, the server is never idle.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lostAnswers, newPerson, sit, startServer, study } from './study-crowd.mjs';

const [count = 500, pause = 1000] = process.argv.slice(2).map(Number);
const folder = mkdtempSync(join(tmpdir(), 'nnlab-'));
const database = join(folder, 'studies.db');
const { id } = study(database, 'create', 'Load');
const server = await startServer(database);

const times = { all: [] };
const onReply = (path, time) =>
  [times.all, (times[path] ??= [])].forEach((list) => list.push(time));
const people = Array.from({ length: count }, (_, index) => newPerson(index % 2 ? 0.5 : 0));
const began = Date.now();
const ends = await Promise.allSettled(
  people.map((person) => sit(server.port, id, person, { pause, onReply })),
);
const seconds = (Date.now() - began) / 1000;
const [user, system] = readFileSync(`/proc/${server.pid}/stat`, 'utf8').split(' ').slice(13, 15);
await server.stop();

for (const [path, list] of Object.entries(times)) {
  list.sort((a, b) => a - b);
  const at = (share) => list[Math.ceil(share * list.length) - 1].toFixed(1);
  console.log(
    `${path}: ${list.length} replies, median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, most ${at(1)} ms`,
  );
}
const errors = ends.filter(({ status }) => status === 'rejected').length;
const lost = lostAnswers(database, id, people).length;
console.log(`${count - errors} finished in ${seconds} s, ${errors} errors, ${lost} answers lost`);
console.log(`The server used ${(Number(user) + Number(system)) / 100} s of processor time.`);
rmSync(folder, { recursive: true });
process.exitCode = errors + lost > 0 ? 1 : 0;
